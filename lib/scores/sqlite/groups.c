/* An index has no checksums. But a search that damage has misled always ends beside the damaged
 * entry, so we hold the entries on both sides of each search to the rows that they stand for. */
#include "scores/sqlite/groups.h"

#include "core/array.h"

#include <stdlib.h>
#include <string.h>

#define ENTRIES_WHOSE_KEY "FROM records INDEXED BY cardgames_groups WHERE " CGI_GROUP_KEY

/* How the keys start. */
#define REAL_HIGH_SCORES "000"
#define WINS "1"

enum { KEY_SIZE = sizeof "100computer\t\t" + CGI_LONGEST_RULES + CGI_LONGEST_NAME };

typedef struct {
    cgi_rows *rows;
    sqlite3_stmt *after;  /* the entries after a key */
    sqlite3_stmt *before; /* the last entry up to a key */
    sqlite3_stmt *row;    /* what the table says that an entry should hold */
    char key[KEY_SIZE];   /* of the group that we are in; at first, just the start of one */
    bool in_group;
    int64_t number; /* of the row that `after` is at */
} group_walk;

static group_walk start_walk(cgi_rows *rows, const char *start)
{
    cgi_connection *connection = rows->connection;
    group_walk walk = {.rows = rows};
    walk.after = cgi_connection_prepare(connection, "SELECT _rowid_, high_score " ENTRIES_WHOSE_KEY
                                                    " > ? ORDER BY " CGI_GROUP_KEY
                                                    ", high_score DESC, recorded_at, _rowid_");
    walk.before = cgi_connection_prepare(
        connection, "SELECT _rowid_, high_score " ENTRIES_WHOSE_KEY " <= ? ORDER BY " CGI_GROUP_KEY
                    " DESC, high_score, recorded_at DESC, _rowid_ DESC");
    walk.row = cgi_connection_prepare(connection, "SELECT " CGI_GROUP_KEY ", high_score "
                                                  "FROM records WHERE _rowid_ = ?");
    memcpy(walk.key, start, strlen(start) + 1);
    return walk;
}

static void report_disagreement(cgi_connection *connection)
{
    cgi_connection_report_damage(connection, "its index and its table disagree");
}

/* Steps to the next of the `entries`, and gives the key of its row. NULL at the end. */
static const char *next_key(group_walk *walk, sqlite3_stmt *entries)
{
    cgi_connection *connection = walk->rows->connection;
    if (!cgi_connection_step(connection, entries))
        return NULL;
    walk->number = sqlite3_column_int64(entries, 0);
    sqlite3_reset(walk->row);
    sqlite3_bind_int64(walk->row, 1, walk->number);
    if (!cgi_connection_step(connection, walk->row) ||
        sqlite3_column_int64(walk->row, 1) != sqlite3_column_int64(entries, 1) ||
        sqlite3_column_bytes(walk->row, 0) >= KEY_SIZE) {
        report_disagreement(connection);
        return NULL;
    }
    const char *key = (const char *)sqlite3_column_text(walk->row, 0);
    if (!key)
        cgi_connection_report_no_memory(connection);
    return key;
}

static void search(const group_walk *walk, sqlite3_stmt *entries)
{
    cgi_connection *connection = walk->rows->connection;
    sqlite3_reset(entries);
    if (connection->status == CG_OK)
        cgi_connection_note(connection,
                            sqlite3_bind_text(entries, 1, walk->key, -1, SQLITE_TRANSIENT));
}

/* Goes to the first row of the next group, if its key has that `start`. */
static bool next_group(group_walk *walk, const char *start)
{
    search(walk, walk->before);
    const char *key = next_key(walk, walk->before);
    int order = key ? strcmp(key, walk->key) : -1;
    bool sound = walk->in_group ? order == 0 : order < 0;

    search(walk, walk->after);
    key = next_key(walk, walk->after);
    if (!sound || (key && strcmp(key, walk->key) <= 0))
        report_disagreement(walk->rows->connection);
    if (!key || walk->rows->connection->status != CG_OK)
        return false;
    memcpy(walk->key, key, strlen(key) + 1);
    walk->in_group = true;
    return strncmp(key, start, strlen(start)) == 0;
}

static bool next_in_group(group_walk *walk)
{
    const char *key = next_key(walk, walk->after);
    return key && strcmp(key, walk->key) == 0;
}

static void check_total(cgi_connection *connection, int64_t entries)
{
    if (cgi_connection_ask(connection, "SELECT count(*) FROM records NOT INDEXED") != entries)
        report_disagreement(connection);
}

void cgi_groups_check_row_count(cgi_connection *connection)
{
    check_total(connection,
                cgi_connection_ask(connection, "SELECT count(*) " ENTRIES_WHOSE_KEY " >= ''"));
}

bool cgi_groups_have_kind(cgi_connection *connection, cg_record_kind kind)
{
    return cgi_connection_ask(
        connection, kind == CG_RECORD_WIN ? "SELECT 1 " ENTRIES_WHOSE_KEY " > '" WINS "' LIMIT 1"
                                          : "SELECT 1 " ENTRIES_WHOSE_KEY " < '" WINS "' LIMIT 1");
}

static void offer(cgi_rows *rows, int64_t number, int64_t copies, cgi_scan *scan)
{
    if (cgi_rows_fetch(rows, number) && cgi_rows_require_record(rows) && copies > 0)
        cgi_scan_offer_many(scan, &rows->record, (uint64_t)copies);
}

void cgi_groups_count_wins(cgi_rows *rows, cgi_scan *scan)
{
    cgi_connection *connection = rows->connection;
    group_walk walk = start_walk(rows, WINS);
    sqlite3_stmt *count =
        cgi_connection_prepare(connection, "SELECT count(*) " ENTRIES_WHOSE_KEY " = ?");
    int64_t total =
        cgi_connection_ask(connection, "SELECT count(*) " ENTRIES_WHOSE_KEY " < '" WINS "'");
    while (next_group(&walk, WINS)) {
        search(&walk, count);
        int64_t copies =
            cgi_connection_step(connection, count) ? sqlite3_column_int64(count, 0) : 0;
        offer(rows, walk.number, copies, scan);
        total += copies;
    }
    check_total(connection, total);
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* The rows are offered in the table's order, which settles ties. */
void cgi_groups_read_best(cgi_rows *rows, cgi_scan *scan)
{
    group_walk walk = start_walk(rows, REAL_HIGH_SCORES);
    int64_t *numbers = NULL;
    size_t count = 0;
    size_t capacity = 0;
    while (next_group(&walk, REAL_HIGH_SCORES)) {
        bool nameless = walk.key[strlen(walk.key) - 1] == '\t';
        size_t wanted = nameless ? scan->best : 1;
        for (bool more = wanted > 0; more; more = --wanted > 0 && next_in_group(&walk)) {
            int64_t *grown = cgi_array_grow(numbers, &capacity, count + 1, sizeof *numbers);
            if (grown)
                (numbers = grown)[count++] = walk.number;
            else
                cgi_connection_report_no_memory(rows->connection);
        }
    }
    if (numbers)
        qsort(numbers, count, sizeof *numbers, compare_numbers);
    for (size_t i = 0; i < count; i++)
        offer(rows, numbers[i], 1, scan);
    free(numbers);
}
