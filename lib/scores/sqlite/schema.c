#include "scores/sqlite/schema.h"

#include <stdio.h>

#define BIT(column) (1U << (column))

enum {
    FIRST_COLUMNS = BIT(CGI_COLUMN_STARTING_BALANCE) - 1, /* version 1, at first */
    NAMED_COLUMNS = BIT(CGI_COLUMN_WAGERED) - 1,          /* version 1, once it had names */
    ALL_COLUMNS = BIT(CGI_COLUMN_CHECKSUM + 1) - 1
};

/* A new database starts with this and is migrated, so that all of them have one schema. */
static const char first_table[] =
    "CREATE TABLE records (\n"
    "    id          INTEGER PRIMARY KEY,\n"
    "    recorded_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')), -- UTC\n"
    "    high_score  INTEGER CHECK (high_score IS NULL OR (typeof(high_score) = 'integer'\n"
    "                               AND high_score BETWEEN 0 AND 9000000000000000)),\n"
    "    winner      TEXT CHECK (winner IN ('player', 'computer')),\n"
    "    CHECK ((high_score IS NULL) <> (winner IS NULL))\n"
    ")";

static const char drop_checkpoint[] = "DROP TRIGGER IF EXISTS records_deleted;"
                                      "DROP TRIGGER IF EXISTS records_updated;"
                                      "DROP TRIGGER IF EXISTS records_backdated;"
                                      "DROP TRIGGER IF EXISTS records_replaced;"
                                      "DROP TABLE IF EXISTS records_checkpoint;"
                                      "DROP TABLE IF EXISTS records_standings";

/* clang-format off */
#define FIELDS_OF(row)                                                                             \
    "(" row "recorded_at, " row "high_score, " row "winner, " row "starting_balance,\n     "       \
    row "final_balance, " row "practice, " row "record_id, " row "player, " row "station,\n     "  \
    row "rules, " row "history, " row "wagered, " row "void, " row "player_corrected_at,\n     "   \
    row "void_corrected_at)"

/* Unless the edit gives its own time, that is the present, or just after the last correction. */
#define NOTE_CORRECTION(column)                                                                    \
    "    " column "_corrected_at = CASE WHEN new." column " IS old." column "\n"                   \
    "        OR new." column "_corrected_at IS NOT old." column "_corrected_at\n"                  \
    "        THEN " column "_corrected_at ELSE "                                                   \
    CGI_TIME_TEXT("max(strftime('%s', 'now') + 0,\n"                                               \
    "            ifnull(strftime('%s', " column "_corrected_at) + 1, 0))") " END,\n"

static const char id_index[] =
    "CREATE UNIQUE INDEX IF NOT EXISTS records_by_id ON records (record_id)\n"
    "WHERE record_id IS NOT NULL";

static const char indexes[] =
    "CREATE INDEX IF NOT EXISTS cardgames_groups ON records\n"
    "(" CGI_GROUP_KEY ", high_score DESC, recorded_at);\n"

    "CREATE INDEX IF NOT EXISTS cardgames_unchecked ON records (checksum) WHERE checksum IS NULL;\n"

    /* Our own changes bring a new checksum. */
    "CREATE TRIGGER IF NOT EXISTS cardgames_edited AFTER UPDATE ON records\n"
    "WHEN new.checksum IS old.checksum AND\n"
    "    " FIELDS_OF("new.") " IS NOT\n"
    "    " FIELDS_OF("old.") "\n"
    "BEGIN UPDATE records SET\n"
    NOTE_CORRECTION("player")
    NOTE_CORRECTION("void")
    "    checksum = NULL WHERE _rowid_ = new._rowid_;\n"
    "END";
/* clang-format on */

enum { OUR_OBJECTS = 4 };
static const char count_our_objects[] =
    "SELECT count(*) FROM sqlite_master WHERE name IN "
    "('records_by_id', 'cardgames_groups', 'cardgames_unchecked', 'cardgames_edited')";

static const char *name_of(int column)
{
    return column == CGI_COLUMN_CHECKSUM ? "checksum" : cgi_columns[column].name;
}

const char *cgi_schema_column(cgi_layout layout, int column)
{
    return layout.columns & BIT(column) ? name_of(column) : "NULL";
}

/* Added columns have no CHECK, since SQLite would scan the whole table to add each one. */
static const char *type_of(int column)
{
    static const char *const types[] = {[CGI_HOLDS_NUMBER] = "INTEGER",
                                        [CGI_HOLDS_MARK] = "INTEGER NOT NULL DEFAULT 0",
                                        [CGI_HOLDS_TIME] = "TEXT",
                                        [CGI_HOLDS_TEXT] = "TEXT"};
    return column == CGI_COLUMN_CHECKSUM ? "INTEGER" : types[cgi_columns[column].type];
}

static unsigned columns_with_our_names(cgi_connection *connection)
{
    unsigned found = 0;
    sqlite3_stmt *all = cgi_connection_prepare(connection, "SELECT * FROM records");
    for (int i = 0; i < sqlite3_column_count(all); i++) {
        const char *name = sqlite3_column_name(all, i);
        if (!name)
            cgi_connection_report_no_memory(connection);
        for (int column = 0; column <= CGI_COLUMN_CHECKSUM; column++)
            found |= sqlite3_stricmp(name, name_of(column)) == 0 ? BIT(column) : 0;
    }
    return found;
}

static void require_columns(cgi_connection *connection, unsigned missing)
{
    const cgi_score_file *file = connection->call.state;
    for (int column = 0; column <= CGI_COLUMN_CHECKSUM && connection->status == CG_OK; column++) {
        if (missing & BIT(column))
            connection->status =
                cgi_fail_at(connection->call.error, CG_BAD_FORMAT, (cgi_where){.path = file->given},
                            "the table of records lacks its column %s; put that back, or restore "
                            "a backup",
                            name_of(column));
    }
}

/* A dump loses the header's marks, and version 1 had two layouts, so the schema must tell. */
static unsigned columns_of_its_release(cgi_connection *connection, unsigned found, int64_t version)
{
    bool has_corrections =
        found & (BIT(CGI_COLUMN_PLAYER_CORRECTED) | BIT(CGI_COLUMN_VOID_CORRECTED));
    if (version == CGI_SCHEMA_VERSION || (version == 0 && has_corrections))
        return ALL_COLUMNS;
    bool has_names = (found & NAMED_COLUMNS) == NAMED_COLUMNS ||
                     cgi_connection_ask(connection, "SELECT 1 FROM sqlite_master "
                                                    "WHERE name = 'records_checkpoint'");
    return has_names ? NAMED_COLUMNS : FIRST_COLUMNS;
}

cgi_layout cgi_schema_inspect(cgi_connection *connection)
{
    int64_t application_id = cgi_connection_ask(connection, "PRAGMA application_id");
    int64_t version = cgi_connection_ask(connection, "PRAGMA user_version");
    bool unmarked = application_id == 0 && version == 0;
    if (unmarked && cgi_connection_ask(connection, "SELECT count(*) FROM sqlite_master") == 0)
        return (cgi_layout){0};
    bool is_dump = unmarked && cgi_connection_ask(connection, "SELECT 1 " CGI_OUR_TABLE);
    if (!is_dump && connection->status == CG_OK)
        connection->status = cgi_sqlite_check_marks(connection->call, application_id, version);

    unsigned found = columns_with_our_names(connection);
    unsigned ours = columns_of_its_release(connection, found, version);
    require_columns(connection, (ours == ALL_COLUMNS ? ours : FIRST_COLUMNS) & ~found);
    return (cgi_layout){.columns = found & ours,
                        .namesakes = found & ~ours,
                        .is_current =
                            version == CGI_SCHEMA_VERSION &&
                            cgi_connection_ask(connection, count_our_objects) == OUR_OBJECTS};
}

void cgi_schema_stamp(cgi_connection *connection)
{
    char sql[80];
    snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             CGI_APPLICATION_ID, CGI_SCHEMA_VERSION);
    cgi_connection_run(connection, sql);
}

void cgi_schema_add_columns(cgi_connection *connection, cgi_layout layout)
{
    if (!layout.columns)
        cgi_connection_run(connection, first_table);
    for (int column = CGI_COLUMN_STARTING_BALANCE; column <= CGI_COLUMN_CHECKSUM; column++) {
        const char *name = name_of(column);
        char sql[100];
        snprintf(sql, sizeof sql, "ALTER TABLE records RENAME COLUMN %s TO own_%s", name, name);
        if (layout.namesakes & BIT(column))
            cgi_connection_run(connection, sql);
        snprintf(sql, sizeof sql, "ALTER TABLE records ADD COLUMN %s %s", name, type_of(column));
        if (!(layout.columns & BIT(column)))
            cgi_connection_run(connection, sql);
    }
    if (layout.columns != ALL_COLUMNS && layout.columns > FIRST_COLUMNS)
        cgi_connection_run(connection, drop_checkpoint);
    cgi_connection_run(connection, id_index);
    cgi_schema_stamp(connection);
}

void cgi_schema_add_indexes(cgi_connection *connection)
{
    cgi_connection_run(connection, id_index);
    cgi_connection_run(connection, indexes);
}

bool cgi_schema_drop_indexes_if_unused(cgi_connection *connection)
{
    if (cgi_connection_ask(connection, "SELECT 1 FROM records LIMIT 1") ||
        cgi_connection_ask(connection, "SELECT count(*) FROM sqlite_master") != 1 + OUR_OBJECTS)
        return false;
    /* Adding now needs no cache, and the sort that makes an index takes as much memory again. */
    cgi_connection_run(connection, "DROP INDEX records_by_id; DROP INDEX cardgames_groups;"
                                   "PRAGMA cache_size = -4000");
    return true;
}
