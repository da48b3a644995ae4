#include "scores/sqlite/reading.h"

#include "platform/clock.h"
#include "scores/sqlite/checkpoint.h"
#include "scores/sqlite/schema.h"

#include <string.h>

/* A reader takes turns with writers. Its turns are long, since a steady writer makes the lock slow
 * to get back, but far shorter than any writer's timeout. */
enum { TURN_MS = 500, ROWS_BETWEEN_GLANCES = 1024 };

/* A visitor runs with no lock held, so its records are put aside, this many in one turn. */
enum { MOST_PUT_ASIDE = 16384, MOST_HISTORY_PUT_ASIDE = 2 << 20 };

typedef struct {
    cgi_connection connection;
    cg_sink *sink;
    cgi_rows rows;
    int64_t last; /* later rows have come since the read began */
    cgi_checkpoint checkpoint;
    int64_t digest; /* of the rows that the checkpoint covers, so far */
    cg_records aside;
    size_t history_aside;
} reader;

/* Returns false if the turn must end. */
static bool pass_on(reader *read, const cg_record *record)
{
    cg_sink *sink = read->sink;
    if (!sink->visitor)
        return cgi_sink_take(sink, record);
    if (sink->filter && !cgi_filter_accepts(sink->filter, record))
        return true;
    if (cgi_records_add(&read->aside, record) != CG_OK)
        cgi_connection_report_no_memory(&read->connection);
    read->history_aside += record->history ? strlen(record->history) : 0;
    return read->aside.count < MOST_PUT_ASIDE && read->history_aside < MOST_HISTORY_PUT_ASIDE;
}

/* Returns true if there may be more. It goes on past `last`, which a damaged page can get wrong. */
static bool take_turn(reader *read)
{
    cgi_rows *rows = &read->rows;
    uint64_t end_ms = cgi_clock_steady_ms() + TURN_MS;
    for (unsigned count = 1; cgi_rows_next_record(rows); count++) {
        if (read->checkpoint.row_count > 0 && rows->id <= read->checkpoint.through)
            read->digest = cgi_checkpoint_digest_row(read->digest, rows);
        if (rows->id <= read->last && !pass_on(read, &rows->record))
            return true;
        if (count % ROWS_BETWEEN_GLANCES == 0 && cgi_clock_steady_ms() >= end_ms)
            return true;
    }
    return false;
}

/* If the checkpoint is no longer the same, an admin may have changed rows between our turns. */
static void check_digest(reader *read)
{
    cgi_checkpoint now;
    if (read->digest != read->checkpoint.row_digest &&
        cgi_checkpoint_load(&read->connection, &now) && now.seal == read->checkpoint.seal)
        cgi_connection_report_damage(&read->connection, "rows have changed by themselves");
}

static void show_visitor(reader *read)
{
    cgi_forks_allow();
    for (size_t i = 0; i < read->aside.count && read->connection.status == CG_OK; i++) {
        if (!cgi_sink_take(read->sink, &read->aside.items[i]))
            break;
    }
    cgi_forks_hold();
    cgi_records_truncate(&read->aside, 0);
    read->history_aside = 0;
}

static void read_to_the_end(reader *read)
{
    for (;;) {
        bool more = take_turn(read);
        if (!more)
            check_digest(read);
        cgi_rows_pause(&read->rows);
        cgi_connection_commit(&read->connection);
        show_visitor(read);
        if (!more || read->sink->stopped)
            return;
        cgi_connection_begin_reading(&read->connection);
    }
}

/* Where the checkpoint has the answer for the rows that it covers, gives that and skips them. */
static void take_short_cut(reader *read)
{
    cg_sink *sink = read->sink;
    const cgi_checkpoint *checkpoint = &read->checkpoint;
    if (checkpoint->row_count == 0 || sink->filter)
        return;
    if (sink->only_wins) {
        sink->summary->wins[CG_SIDE_PLAYER] += (uint64_t)checkpoint->player_wins;
        sink->summary->wins[CG_SIDE_COMPUTER] += (uint64_t)checkpoint->computer_wins;
    } else if (sink->leaderboard && sink->leaderboard->count <= CGI_MOST_LEADERS &&
               !sink->counts_practice) {
        cgi_checkpoint_rank(checkpoint, &read->rows, sink);
    } else {
        return;
    }
    cgi_rows_skip_through(&read->rows, checkpoint->through);
    read->digest = checkpoint->row_digest;
}

cg_status cgi_sqlite_read(cgi_call call, cg_sink *sink)
{
    reader read = {.sink = sink};
    cgi_connection *connection = &read.connection;
    if (!cgi_connection_open(connection, call, false))
        return connection->status;
    cgi_connection_begin_reading(connection);
    if (cgi_schema_exists(connection)) {
        read.last = cgi_connection_ask(connection, "SELECT max(rowid) FROM records");
        read.rows = cgi_rows_open(connection, sink->ignores);
        cgi_checkpoint_load(connection, &read.checkpoint);
        take_short_cut(&read);
        read_to_the_end(&read);
    }
    cgi_records_release(&read.aside);
    return cgi_connection_close(connection);
}
