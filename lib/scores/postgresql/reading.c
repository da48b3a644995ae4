/* The questions that the server answers. */
#include "scores/postgresql/session.h"
#include "scores/postgresql/store.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Every question takes the same parameters, in which NULL is no condition. The server plans with
 * their values, so the conditions that are off cost nothing. */
#define CHOSEN                                                                                     \
    "WITH asked AS (SELECT $7::bigint, $8::bigint), chosen AS NOT MATERIALIZED ("                  \
    "SELECT *, (NOT practice OR $1::boolean) AS counts, "                                          \
    "CASE WHEN recorded_at BETWEEN 'epoch' AND '9999-12-31 23:59:59Z' "                            \
    "THEN date_part('epoch', recorded_at)::bigint ELSE 0 END AS seconds "                          \
    "FROM cardgames_records "                                                                      \
    "WHERE ($2::text IS NULL OR player = $2) AND ($3::text IS NULL OR station = $3) "              \
    "AND ($4::text IS NULL OR record_id IS NOT NULL AND " CGI_ROW_KEY                              \
    " BETWEEN rpad($4, 32, '0')::uuid AND rpad($4, 32, 'f')::uuid) "                               \
    "AND ($5::bigint IS NULL OR recorded_at BETWEEN to_timestamp($5) AND to_timestamp($6))) "

#define RECORD                                                                                     \
    "id, seconds, high_score, winner, starting_balance, final_balance, practice, "                 \
    "replace(record_id::text, '-', ''), player, station, rules"

enum {
    ROW_ID,
    TIME,
    HIGH_SCORE,
    WINNER,
    STARTING_BALANCE,
    FINAL_BALANCE,
    PRACTICE,
    RECORD_ID,
    PLAYER,
    STATION,
    RULES,
    HISTORY
};

static const char *unless_empty(const char *text) { return text && *text ? text : NULL; }

static void ask(cgi_session *session, const cg_sink *sink, const char *sql)
{
    const cgi_filter *filter = sink->filter ? sink->filter : &(cgi_filter){0};
    const cg_leaderboard *board = sink->leaderboard;
    char since[24];
    char until[24];
    char places[24];
    snprintf(since, sizeof since, "%" PRId64, filter->since ? filter->since : 1);
    snprintf(until, sizeof until, "%" PRId64, filter->until ? filter->until : CGI_LATEST_TIME);
    snprintf(places, sizeof places, "%zu", board ? board->count : 0);
    bool is_limited = board && board->count < INT32_MAX;
    const char *values[] = {sink->counts_practice ? "true" : "false",
                            unless_empty(filter->player),
                            unless_empty(filter->station),
                            unless_empty(filter->id_prefix),
                            filter->since || filter->until ? since : NULL,
                            until,
                            is_limited ? places : NULL,
                            is_limited && !board->needs_every_player ? places : NULL};
    cgi_session_send(session, sql, sizeof values / sizeof *values, values);
}

/* A server that has no table yet has no scores. */
static bool next_row(cgi_session *session)
{
    bool found = cgi_session_next_row(session);
    session->committed_to_rows |= found;
    cgi_session_forgive_missing_table(session);
    return found;
}

static int64_t number(const cgi_session *session, int column)
{
    const char *cell = cgi_session_cell(session, column);
    return cell ? strtoll(cell, NULL, 10) : 0;
}

static const char *text(const cgi_session *session, int column)
{
    return unless_empty(cgi_session_cell(session, column));
}

static bool says(const cgi_session *session, int column, const char *word)
{
    return text(session, column) && strcmp(text(session, column), word) == 0;
}

static cg_record read_record(const cgi_session *session)
{
    cg_record record = {.kind = CG_RECORD_WIN,
                        .time = number(session, TIME),
                        .starting_balance = number(session, STARTING_BALANCE),
                        .final_balance = number(session, FINAL_BALANCE),
                        .practice = says(session, PRACTICE, "t"),
                        .id = text(session, RECORD_ID),
                        .player = text(session, PLAYER),
                        .station = text(session, STATION),
                        .rules = text(session, RULES),
                        .history = text(session, HISTORY)};
    if (text(session, HIGH_SCORE)) {
        record.kind = CG_RECORD_HIGH_SCORE;
        record.value = number(session, HIGH_SCORE);
    } else if (says(session, WINNER, "player")) {
        record.value = CG_SIDE_PLAYER;
    } else if (says(session, WINNER, "computer")) {
        record.value = CG_SIDE_COMPUTER;
    }
    return record;
}

static void refuse_row(cgi_session *session)
{
    char cause[100];
    snprintf(cause, sizeof cause, "the row with id %s is not a valid record; correct or delete it",
             text(session, ROW_ID));
    cgi_session_fail(session, CG_BAD_FORMAT, cause);
}

static void pour(cgi_session *session, cg_sink *sink)
{
    while (!sink->stopped && next_row(session)) {
        cg_record record = read_record(session);
        if (cgi_record_is_valid(&record))
            cgi_sink_take(sink, &record);
        else
            refuse_row(session);
        if (session->aim == CGI_SESSION_STREAM)
            cgi_session_note_progress(session);
    }
}

static void visit(cgi_session *session, void *context)
{
    cg_sink *sink = context;
    ask(session, sink, CHOSEN "SELECT " RECORD ", history FROM chosen ORDER BY id");
    pour(session, sink);
}

/* A sum can pass 64 bits. */
static void add_sum(cgi_uint256 *total, const char *digits)
{
    cgi_uint256 sum = {0};
    for (; digits && *digits; digits++) {
        sum = cgi_uint256_multiply(&sum, &(cgi_uint256){{10}});
        cgi_uint256_add_at(&sum, 0, (uint64_t)(*digits - '0'));
    }
    cgi_uint256_add(total, &sum);
}

static void summarize(cgi_session *session, void *context)
{
    enum { COUNT, HIGHEST, LOWEST, SUM, PLAYER_WINS, COMPUTER_WINS, GAMES, STARTING, FINAL };
    const cg_sink *sink = context;
    cg_summary *summary = sink->summary;
    ask(session, sink,
        CHOSEN "SELECT count(high_score), max(high_score), min(high_score), sum(high_score), "
               "count(*) FILTER (WHERE winner = 'player'), "
               "count(*) FILTER (WHERE winner = 'computer'), "
               "count(starting_balance) FILTER (WHERE counts), "
               "sum(starting_balance) FILTER (WHERE counts), "
               "sum(final_balance) FILTER (WHERE counts) FROM chosen");
    while (next_row(session)) {
        if (number(session, COUNT) > 0)
            cgi_summary_add_range(summary, (uint64_t)number(session, COUNT),
                                  number(session, HIGHEST), number(session, LOWEST));
        add_sum(&summary->sum, text(session, SUM));
        summary->wins[CG_SIDE_PLAYER] += (uint64_t)number(session, PLAYER_WINS);
        summary->wins[CG_SIDE_COMPUTER] += (uint64_t)number(session, COMPUTER_WINS);
        summary->games += (uint64_t)number(session, GAMES);
        add_sum(&summary->starting_sum, text(session, STARTING));
        add_sum(&summary->final_sum, text(session, FINAL));
    }
}

/* An array compares as a high score ranks, so one pass finds each player's best. */
static void rank_high_scores(cgi_session *session, cg_sink *sink)
{
    ask(session, sink,
        CHOSEN ", entries AS NOT MATERIALIZED ("
               "SELECT player AS name, ARRAY[-high_score, seconds, id] AS place FROM chosen "
               "WHERE counts AND high_score IS NOT NULL), "
               "best AS (SELECT min(place) AS place FROM entries WHERE name <> '' GROUP BY name "
               "UNION ALL SELECT place FROM entries WHERE name IS NULL OR name = '' "
               "ORDER BY place LIMIT $7) "
               "SELECT " RECORD ", NULL FROM best JOIN chosen ON id = place[3] ORDER BY place");
    pour(session, sink);
}

static void rank_players(cgi_session *session, cg_sink *sink)
{
    enum { NAME = ROW_ID + 1, WINS, LOSSES };
    ask(session, sink,
        CHOSEN "SELECT min(id), player, count(*) FILTER (WHERE winner = 'player') AS wins, "
               "count(*) FILTER (WHERE winner = 'computer') AS losses FROM chosen "
               "WHERE counts AND winner IS NOT NULL AND player <> '' "
               "GROUP BY player ORDER BY wins DESC, losses, player LIMIT $8");
    while (next_row(session)) {
        const char *name = text(session, NAME);
        if (cgi_name_fault(name, strlen(name)))
            refuse_row(session);
        else if (cgi_leaderboard_add_wins(sink->leaderboard, name, (uint64_t)number(session, WINS),
                                          (uint64_t)number(session, LOSSES)) != CG_OK)
            cgi_session_report_no_memory(session);
    }
}

static void rank(cgi_session *session, void *sink)
{
    rank_players(session, sink);
    rank_high_scores(session, sink);
}

/* The start time tells a server from a restored copy of it, which has the same numbers. */
static void locate(cgi_session *session, void *context)
{
    cgi_place *place = context;
    cgi_session_send(session,
                     "SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()), oid, "
                     "'cardgames_records'::regclass::oid) "
                     "FROM pg_database WHERE datname = current_database()",
                     0, NULL);
    while (next_row(session))
        snprintf(place->text, sizeof place->text, "%s", cgi_session_cell(session, 0));
}

cg_status cgi_postgresql_locate(cgi_call call, cgi_place *place)
{
    return cgi_session_run(call, CGI_SESSION_READ, locate, place);
}

cg_status cgi_postgresql_visit(cgi_call call, cg_sink *sink)
{
    return cgi_session_run(call, CGI_SESSION_STREAM, visit, sink);
}

cg_status cgi_postgresql_summarize(cgi_call call, cg_sink *sink)
{
    return cgi_session_run(call, CGI_SESSION_READ, summarize, sink);
}

cg_status cgi_postgresql_rank(cgi_call call, cg_sink *sink)
{
    return cgi_session_run(call, CGI_SESSION_READ, rank, sink);
}
