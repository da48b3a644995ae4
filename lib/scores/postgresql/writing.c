/* Adding records to the table, and correcting them. */
#include "scores/postgresql/rows.h"
#include "scores/postgresql/store.h"
#include "scores/postgresql/table.h"
#include "scores/record/list.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COLUMNS                                                                                    \
    "recorded_at, high_score, winner, starting_balance, final_balance, practice, record_id, "      \
    "player, station, rules, history, wagered, void, player_corrected_at, void_corrected_at"

#define INSERT "INSERT INTO cardgames_records (" COLUMNS ") "

/* Any other conflict, such as over an `id` that an admin has taken, must fail. */
#define UNLESS_A_REPEAT " ON CONFLICT (record_id) DO NOTHING"

/* What stands before and after a list of rows. */
typedef struct {
    const char *start;
    const char *end;
} statement;

static const statement insertion = {INSERT "VALUES ",
                                    UNLESS_A_REPEAT " RETURNING replace(record_id::text, '-', '')"};

static const statement correction = {
    "UPDATE cardgames_records AS stored SET player = given.player, history = given.history, "
    "void = given.void, player_corrected_at = given.player_corrected_at, "
    "void_corrected_at = given.void_corrected_at FROM (VALUES ",
    ") AS given (" COLUMNS ") WHERE stored.record_id = given.record_id"};

typedef struct {
    cgi_change *change;
    bool in_doubt; /* an earlier try may have stored the records without our hearing of it */
    cgi_session *session;
    cgi_table table;
    bool has_begun;
    bool has_inserted;
} transaction;

static void begin(transaction *work)
{
    if (!work->has_begun)
        cgi_session_execute(work->session, "BEGIN");
    work->has_begun = true;
    cgi_session_note_progress(work->session);
}

/* How many of the records one statement takes. */
static size_t chunk_size(const cg_record *records, size_t count)
{
    enum { MOST_ROWS = 500, MOST_HISTORY = 2 << 20 };
    size_t rows = 0;
    for (size_t history = 0; rows < count && rows < MOST_ROWS && history < MOST_HISTORY; rows++)
        history += records[rows].history ? strlen(records[rows].history) : 0;
    return rows;
}

static void write_parameter(cgi_writer *sql, cgi_column column, size_t number)
{
    static const char *const casts[] = {
        [CGI_HOLDS_NUMBER] = "bigint", [CGI_HOLDS_MARK] = "boolean", [CGI_HOLDS_TEXT] = "text"};
    cgi_column_type type = cgi_columns[column].type;
    if (type == CGI_HOLDS_TIME)
        cgi_write(sql, "to_timestamp($%zu)", number);
    else
        cgi_write(sql, "$%zu::%s", number, column == CGI_COLUMN_RECORD_ID ? "uuid" : casts[type]);
}

typedef char digits[sizeof "9223372036854775807"];

static void spell_out(const cg_record *record, digits *numbers, const char **values)
{
    cgi_cell cells[CGI_COLUMNS];
    cgi_cells_of(record, cells);
    for (int column = 0; column < CGI_COLUMNS; column++) {
        values[column] = cells[column].text;
        if (cells[column].present && !cells[column].text) {
            snprintf(numbers[column], sizeof(digits), "%" PRId64, cells[column].number);
            values[column] = numbers[column];
        }
    }
}

static void send_rows(cgi_session *session, const statement *form, const cg_record *records,
                      size_t rows)
{
    size_t count = rows * CGI_COLUMNS;
    cgi_writer sql = {.size = CGI_SQL_SIZE + count * sizeof "),(to_timestamp($0000)"};
    sql.buffer = malloc(sql.size);
    digits *numbers = calloc(count, sizeof *numbers);
    const char **values = (const char **)calloc(count, sizeof(char *));
    if (sql.buffer && numbers && values) {
        cgi_write(&sql, "%s", form->start);
        for (size_t i = 0; i < count; i++) {
            cgi_write(&sql, "%s", i == 0 ? "(" : i % CGI_COLUMNS == 0 ? "),(" : ",");
            write_parameter(&sql, (cgi_column)(i % CGI_COLUMNS), i + 1);
        }
        cgi_write(&sql, ")%s", form->end);
        for (size_t row = 0; row < rows; row++)
            spell_out(&records[row], &numbers[row * CGI_COLUMNS], &values[row * CGI_COLUMNS]);
        if (form == &insertion && rows == 1)
            cgi_session_send_usual(session, sql.buffer, (int)count, values);
        else
            cgi_session_send(session, sql.buffer, (int)count, values);
    } else {
        cgi_session_report_no_memory(session);
    }
    free(sql.buffer);
    free((void *)numbers);
    free((void *)values);
}

/* The ids come back in the order sent, without the repeats. */
static void note_repeats(const transaction *work, cg_record *records, size_t rows)
{
    bool has_id = cgi_session_next_row(work->session);
    for (size_t i = 0; i < rows; i++) {
        bool added = has_id && strcmp(records[i].id, cgi_session_cell(work->session, 0)) == 0;
        records[i].repeat = !added && !work->in_doubt;
        if (added)
            has_id = cgi_session_next_row(work->session);
    }
    while (has_id)
        has_id = cgi_session_next_row(work->session);
}

/* An add that fits in one statement needs no transaction of ours, and so only one round trip. */
cg_status cgi_postgresql_insert(void *context, cg_record *records, size_t count)
{
    transaction *work = context;
    for (size_t done = 0, rows; done < count && work->session->status == CG_OK; done += rows) {
        rows = chunk_size(records + done, count - done);
        if (work->has_begun || rows < count)
            begin(work);
        send_rows(work->session, &insertion, records + done, rows);
        note_repeats(work, records + done, rows);
        work->has_inserted = true;
    }
    return work->session->status;
}

cg_status cgi_postgresql_update(void *context, const cg_record *records, size_t count)
{
    transaction *work = context;
    begin(work);
    /* We bring our own times of correction, which the table's trigger must leave alone. */
    cgi_session_execute(work->session, "SET LOCAL cardgames.own_change = 'on'");
    for (size_t done = 0, rows; done < count; done += rows) {
        rows = chunk_size(records + done, count - done);
        send_rows(work->session, &correction, records + done, rows);
        cgi_session_next_row(work->session);
        cgi_session_note_progress(work->session);
    }
    return work->session->status;
}

/* It passes over an invalid row, which must not stop an import. A role that may only add cannot
 * lock rows, and has no need to. */
cg_status cgi_postgresql_find(void *context, const cg_record *wanted, size_t count,
                              cg_records *found)
{
    transaction *work = context;
    cgi_session *session = work->session;
    cgi_writer sql = {.size = CGI_SQL_SIZE + count * (CGI_ID_DIGITS + 1)};
    sql.buffer = malloc(sql.size);
    if (!sql.buffer) {
        cgi_session_report_no_memory(session);
        return session->status;
    }
    cgi_write(&sql, "SELECT ");
    cgi_write_cells(&sql, work->table.version, CGI_ALL_FIELDS);
    cgi_write(&sql, " FROM cardgames_records WHERE record_id = ANY ('{");
    for (size_t i = 0; i < count; i++) /* an id is only hex digits */
        cgi_write(&sql, "%s%s", i ? "," : "", wanted[i].id);
    cgi_write(&sql, "}')%s", work->table.may_update ? " FOR UPDATE" : "");
    begin(work);
    cgi_session_send(session, sql.buffer, 0, NULL);
    free(sql.buffer);
    while (cgi_session_next_row(session)) {
        cg_record record;
        if (!cgi_read_cells(session, &record) && cg_records_add(found, &record) != CG_OK)
            cgi_session_report_no_memory(session);
        cgi_session_note_progress(session);
    }
    return session->status;
}

static void run_change(transaction *work)
{
    cgi_session *session = work->session;
    work->has_begun = work->has_inserted = false;
    if (!work->change->is_one_insert)
        begin(work);
    cg_status status = session->status == CG_OK ? work->change->run(work->change, work) : CG_OK;
    if (status != CG_OK && session->status == CG_OK)
        cgi_session_abandon(session, status);
    if (work->has_begun) {
        cgi_session_note_progress(session); /* the time that the sources took is not the server's */
        cgi_session_execute(session, "COMMIT");
    }
}

/* A plain add saves a round trip: it inspects the table only after the insert has failed. */
static void try_change(cgi_session *session, void *context)
{
    transaction *work = context;
    work->session = session;
    bool hopeful = work->change->is_one_insert;
    if (hopeful)
        run_change(work);
    if (!hopeful || cgi_session_forgive_wrong_table(session)) {
        if (hopeful)
            cgi_session_execute(session, "ROLLBACK");
        work->table = cgi_table_make_current(session);
        run_change(work);
    }
    work->in_doubt |= work->has_inserted;
}

cg_status cgi_postgresql_write(cgi_call call, cgi_change *change)
{
    return cgi_session_run(call, CGI_SESSION_ADD, try_change, &(transaction){.change = change});
}

static void check_can_insert(cgi_session *session, void *unused)
{
    (void)unused;
    cgi_table_make_current(session);
    cgi_session_execute(session, INSERT "SELECT " COLUMNS
                                        " FROM cardgames_records WHERE false" UNLESS_A_REPEAT);
}

cg_status cgi_postgresql_prepare(cgi_call call)
{
    return cgi_session_run(call, CGI_SESSION_PREPARE, check_can_insert, NULL);
}
