#include "scores/sqlite/schema.h"

#include <stdio.h>

static const char first_table[] =
    "CREATE TABLE records (\n"
    "    id          INTEGER PRIMARY KEY,\n"
    "    recorded_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')), -- UTC\n"
    "    high_score  INTEGER CHECK (high_score IS NULL OR (typeof(high_score) = 'integer'\n"
    "                               AND high_score BETWEEN 0 AND 9000000000000000)),\n"
    "    winner      TEXT CHECK (winner IN ('player', 'computer')),\n"
    "    CHECK ((high_score IS NULL) <> (winner IS NULL))\n"
    ")";

/* They have no CHECK, since SQLite would scan the table for each. The id follows the numbers so
 * that zeros which begin among them spoil it too, and show. */
static const struct {
    const char *name;
    const char *type;
} details[] = {
    {"starting_balance", "INTEGER"},
    {"final_balance", "INTEGER"},
    {"practice", "INTEGER NOT NULL DEFAULT 0"},
    {"record_id", "TEXT"},
    {"player", "TEXT"},
    {"station", "TEXT"},
    {"rules", "TEXT"},
    {"history", "TEXT"},
};

enum { DETAILS = sizeof details / sizeof *details };

/* Any change to the rows that the checkpoint covers, by any program, takes the checkpoint away. */
#define GUARD(name, event)                                                                         \
    "DROP TRIGGER IF EXISTS " name ";\n"                                                           \
    "CREATE TRIGGER " name " " event "\n"                                                          \
    "BEGIN DELETE FROM records_checkpoint; END;\n"

/* clang-format off */
static const char additions[] =
    "CREATE UNIQUE INDEX IF NOT EXISTS records_by_id ON records (record_id)\n"
    "WHERE record_id IS NOT NULL;\n"

    "DROP TABLE IF EXISTS records_checkpoint;\n"
    "CREATE TABLE records_checkpoint (\n"
    "    through, row_count, row_digest, player_wins, computer_wins, standings_digest,\n"
    "    least_leading_score, leaders, seal\n"
    ");\n"

    "DROP TABLE IF EXISTS records_standings;\n"
    "CREATE TABLE records_standings (player TEXT PRIMARY KEY, wins, losses) WITHOUT ROWID;\n"

    GUARD("records_deleted", "AFTER DELETE ON records")
    GUARD("records_updated", "AFTER UPDATE ON records")
    GUARD("records_backdated", "AFTER INSERT ON records\n"
          "WHEN new.id <= (SELECT through FROM records_checkpoint)")
    /* INSERT OR REPLACE deletes a row without running the triggers for that. */
    GUARD("records_replaced", "BEFORE INSERT ON records\n"
          "WHEN new.record_id IS NOT NULL\n"
          "AND EXISTS (SELECT 1 FROM records WHERE record_id = new.record_id)");
/* clang-format on */

bool cgi_schema_exists(cgi_connection *connection)
{
    int64_t application_id = cgi_connection_ask(connection, "PRAGMA application_id");
    int64_t version = cgi_connection_ask(connection, "PRAGMA user_version");
    if (application_id == 0 && version == 0) {
        if (cgi_connection_ask(connection, "SELECT count(*) FROM sqlite_master") == 0)
            return false;
        if (cgi_connection_ask(connection, "SELECT 1 " CGI_OUR_TABLE))
            return true;
    }
    if (connection->status == CG_OK)
        connection->status = cgi_sqlite_check_marks(connection->call, application_id, version);
    return connection->status == CG_OK;
}

/* A bit for each of `details`. */
static unsigned missing_details(cgi_connection *connection)
{
    unsigned missing = (1U << DETAILS) - 1;
    sqlite3_stmt *all = cgi_connection_prepare(connection, "SELECT * FROM records");
    for (int column = 0; column < sqlite3_column_count(all); column++) {
        const char *name = sqlite3_column_name(all, column);
        if (!name)
            cgi_connection_report_no_memory(connection);
        for (int i = 0; i < DETAILS; i++) {
            if (sqlite3_stricmp(name, details[i].name) == 0)
                missing &= ~(1U << i);
        }
    }
    sqlite3_finalize(all);
    return missing;
}

bool cgi_schema_has_details(cgi_connection *connection) { return missing_details(connection) == 0; }

void cgi_schema_stamp(cgi_connection *connection)
{
    char sql[80];
    snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             CGI_APPLICATION_ID, CGI_SCHEMA_VERSION);
    cgi_connection_run(connection, sql);
}

void cgi_schema_create(cgi_connection *connection) { cgi_connection_run(connection, first_table); }

void cgi_schema_upgrade(cgi_connection *connection)
{
    cgi_schema_stamp(connection);
    unsigned missing = missing_details(connection);
    for (int i = 0; i < DETAILS; i++) {
        char sql[80];
        snprintf(sql, sizeof sql, "ALTER TABLE records ADD COLUMN %s %s", details[i].name,
                 details[i].type);
        if (missing & 1U << i)
            cgi_connection_run(connection, sql);
    }
    cgi_connection_run(connection, additions);
}
