/* The questions that the server answers. */
#include "scores/postgresql/rows.h"
#include "scores/postgresql/store.h"
#include "scores/postgresql/table.h"

#include <inttypes.h>
#include <stdio.h>

/* The columns after a record's cells. Only grouped answers have those after ROW_NUMBER. */
enum { ROW_NUMBER = CGI_COLUMNS, COPIES, HIGHEST, SCORES, STARTING, FINAL, WAGERED };

typedef enum { EACH_ROW, ALIKE_ROWS_TOGETHER, BEST_ROWS } answer_form;

typedef struct {
    cgi_scan *scan;
    answer_form form;
    cg_record_kind kind; /* or none, for both */
    cgi_fields wanted;
} question;

/* An array compares as a high score ranks, so one pass finds each named player's best. */
static const char best_rows[] =
    ", entries AS NOT MATERIALIZED (SELECT rules, player, ARRAY[-high_score, recorded_at, id] AS "
    "merit FROM chosen WHERE practice = 0 AND void IS DISTINCT FROM 1), "
    "best AS (SELECT min(merit) AS merit FROM entries WHERE player IS NOT NULL "
    "GROUP BY rules, player UNION ALL SELECT merit FROM (SELECT merit, row_number() OVER "
    "(PARTITION BY rules ORDER BY merit) FROM entries WHERE player IS NULL) AS nameless "
    "WHERE row_number <= %zu) "
    "SELECT chosen.* FROM best JOIN chosen ON id = merit[3] ORDER BY id";

/* The library judges the other conditions. $1 is the station and $2 the start of an id; the server
 * plans with their values, so they cost nothing when they are NULL. */
static void write_conditions(cgi_writer *sql, int version, cg_record_kind kind,
                             const cgi_filter *filter)
{
    cgi_write(sql,
              " WHERE ($1::text IS NULL OR station = $1) AND ($2::text IS NULL OR %s "
              "BETWEEN rpad($2, 32, '0')::uuid AND rpad($2, 32, 'f')::uuid)",
              version > 1 ? "record_id" : CGI_ID_OF_OLD_ROW);
    if (kind != CG_RECORD_NONE)
        cgi_write(sql, " AND winner IS %sNULL", kind == CG_RECORD_WIN ? "NOT " : "");
    if (filter->since || filter->until)
        cgi_write(sql,
                  " AND (recorded_at BETWEEN to_timestamp(%" PRId64 ") AND to_timestamp(%" PRId64
                  ") OR recorded_at NOT BETWEEN 'epoch' AND '9999-12-31 23:59:59Z')",
                  filter->since, filter->until ? filter->until : CGI_LATEST_TIME);
}

/* What the rows of a group share in that column: the answer to a test, the value itself (""), or
 * nothing (NULL). It is as little as will do, since a server that expects many groups sorts. */
static const char *shared_test(cgi_column column, cgi_fields wanted, bool may_add_up)
{
    cgi_column_facts facts = cgi_columns[column];
    if (column == CGI_COLUMN_WINNER)
        return " = 'player'";
    if (facts.type == CGI_HOLDS_NUMBER && may_add_up)
        return " > 0";
    return facts.type == CGI_HOLDS_TIME && !(wanted & CGI_FIELD(facts.field)) ? NULL : "";
}

/* A group gives the least of each other column, so a bad (negative) cell is still reported. */
static void write_grouping(cgi_writer *sql, cgi_fields wanted, bool may_add_up)
{
    cgi_write(sql, " SELECT ");
    for (cgi_column column = 0; column < CGI_COLUMNS; column++) {
        const char *test = shared_test(column, wanted, may_add_up);
        cgi_write(sql, test && !*test ? "%s, " : "min(%s), ", cgi_columns[column].name);
    }
    cgi_write(sql, "coalesce(min(id) FILTER (WHERE 0 > least(high_score, starting_balance, "
                   "final_balance, wagered, recorded_at, player_corrected_at, void_corrected_at)), "
                   "min(id)), count(*), max(high_score), sum(high_score), sum(starting_balance), "
                   "sum(final_balance), sum(wagered) FROM chosen GROUP BY ()");
    for (cgi_column column = 0; column < CGI_COLUMNS; column++) {
        const char *test = shared_test(column, wanted, may_add_up);
        if (test)
            cgi_write(sql, ", %s%s", cgi_columns[column].name, test);
    }
}

static void ask(cgi_session *session, int version, const question *asked)
{
    const cgi_filter *filter = asked->scan->filter ? asked->scan->filter : &(cgi_filter){0};
    cgi_fields wanted = asked->wanted | cgi_filter_fields(filter);
    char text[CGI_SQL_SIZE];
    cgi_writer sql = {.buffer = text, .size = sizeof text};
    cgi_write(&sql, "WITH chosen AS NOT MATERIALIZED (SELECT ");
    cgi_write_cells(&sql, version, wanted);
    cgi_write(&sql, " FROM cardgames_records");
    write_conditions(&sql, version, asked->kind ? asked->kind : filter->kind, filter);
    cgi_write(&sql, ")");
    if (asked->form == EACH_ROW)
        cgi_write(&sql, " SELECT * FROM chosen ORDER BY id");
    else if (asked->form == BEST_ROWS)
        cgi_write(&sql, best_rows, asked->scan->best);
    else
        write_grouping(&sql, wanted, asked->scan->may_add_up);
    const char *values[] = {filter->station[0] ? filter->station : NULL,
                            filter->id_prefix[0] ? filter->id_prefix : NULL};
    cgi_session_send(session, text, 2, values);
}

/* A sum can pass 64 bits. */
static cgi_uint256 read_sum(const cgi_session *session, int column)
{
    cgi_uint256 sum = {0};
    for (const char *digit = cgi_session_cell(session, column); digit && *digit; digit++) {
        sum = cgi_uint256_multiply(&sum, &(cgi_uint256){{10}});
        cgi_uint256_add_at(&sum, 0, (uint64_t)(*digit - '0'));
    }
    return sum;
}

static void offer_alike(const cgi_session *session, const cg_record *least, cgi_scan *scan)
{
    cgi_sums sums = {.highest = cgi_session_number(session, HIGHEST),
                     .scores = read_sum(session, SCORES),
                     .starting = read_sum(session, STARTING),
                     .final = read_sum(session, FINAL),
                     .wagered = read_sum(session, WAGERED)};
    scan->sums = &sums;
    cgi_scan_offer_many(scan, least, (uint64_t)cgi_session_number(session, COPIES));
    scan->sums = NULL;
}

static void offer_row(cgi_session *session, const question *asked)
{
    cg_record record;
    const char *fault = cgi_read_cells(session, &record);
    if (fault) {
        char cause[200];
        snprintf(cause, sizeof cause, "the row with id %s %s; correct or delete it",
                 cgi_session_cell(session, ROW_NUMBER), fault);
        cgi_session_fail(session, CG_BAD_FORMAT, cause);
        return;
    }
    session->committed_to_rows = true;
    if (asked->form == ALIKE_ROWS_TOGETHER)
        offer_alike(session, &record, asked->scan);
    else
        cgi_scan_offer(asked->scan, &record);
}

/* Stopping early means closing the connection, so a short answer is read to its end. */
static void answer(cgi_session *session, void *context)
{
    const question *asked = context;
    bool streams = session->aim == CGI_SESSION_STREAM;
    int version = cgi_table_inspect(session).version;
    if (version == 0)
        return;
    ask(session, version, asked);
    while (!(streams && asked->scan->stopped) && cgi_session_next_row(session)) {
        if (!asked->scan->stopped)
            offer_row(session, asked);
        if (streams)
            cgi_session_note_progress(session);
    }
}

static cg_status put_question(cgi_call call, question asked)
{
    /* Few games have the same time, so an answer that tells times apart is as long as the table. */
    bool has_times = asked.form != BEST_ROWS && asked.wanted & CGI_FIELD(CG_FIELD_TIME);
    bool streams = asked.form == EACH_ROW || has_times || asked.scan->may_call_out;
    return cgi_session_run(call, streams ? CGI_SESSION_STREAM : CGI_SESSION_READ, answer, &asked);
}

cg_status cgi_postgresql_read(cgi_call call, cgi_scan *scan)
{
    answer_form form = scan->ignores & CGI_FIELD(CG_FIELD_ID) ? ALIKE_ROWS_TOGETHER : EACH_ROW;
    return put_question(call, (question){scan, form, CG_RECORD_NONE, ~scan->ignores});
}

cg_status cgi_postgresql_count_wins(cgi_call call, cgi_scan *scan)
{
    cgi_fields wanted = CGI_FIELD(CG_FIELD_PLAYER) | CGI_FIELD(CG_FIELD_RULES) |
                        CGI_FIELD(CG_FIELD_PRACTICE) | CGI_FIELD(CG_FIELD_VOID);
    return put_question(call, (question){scan, ALIKE_ROWS_TOGETHER, CG_RECORD_WIN, wanted});
}

cg_status cgi_postgresql_read_best(cgi_call call, cgi_scan *scan)
{
    cgi_fields wanted = CGI_ALL_FIELDS & ~CGI_FIELD(CG_FIELD_HISTORY);
    return put_question(call, (question){scan, BEST_ROWS, CG_RECORD_HIGH_SCORE, wanted});
}

/* The start time tells a server from a restored copy of it, which has the same numbers. */
static void locate(cgi_session *session, void *context)
{
    cgi_place *place = context;
    cgi_session_send(session,
                     "SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()), oid, "
                     "found) FROM pg_database, CAST(to_regclass('cardgames_records') AS oid) AS "
                     "found WHERE datname = current_database() AND found IS NOT NULL",
                     0, NULL);
    while (cgi_session_next_row(session))
        snprintf(place->text, sizeof place->text, "%s", cgi_session_cell(session, 0));
}

cg_status cgi_postgresql_locate(cgi_call call, cgi_place *place)
{
    return cgi_session_run(call, CGI_SESSION_READ, locate, place);
}
