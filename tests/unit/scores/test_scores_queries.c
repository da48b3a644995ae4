/* Filters, takings and leaderboards, which every kind of repository answers alike. */
#include "samples.h"
#if HAS_SERVER
#include "server.h"
#endif

#include "core/random.h"
#include "core/writer.h"
#include "scores/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DAY = 86400, NEW_YEAR = 1767225600 };

static const sample week[] = {
    {"Ada", 900, NEW_YEAR - 1, .station = "Bar", .starting_balance = 500, .id = 0xA1},
    {"Bo", 700, NEW_YEAR, .station = "Door", .starting_balance = 500, .final_balance = 690,
     .id = 0xA2},
    {"Ada", 1500, NEW_YEAR + DAY - 1, .station = "Bar", .starting_balance = 500,
     .final_balance = 1500, .practice = true},
    {NULL, 500, NEW_YEAR + DAY, .id = 0xB1},
    {"ada", .winner = CG_SIDE_PLAYER, .time = NEW_YEAR + DAY, .station = "Door"},
};

/* The query alone keeps the repository alive. */
static cg_query *query_of(int kind, const sample *samples, int count)
{
    cg_scores *scores = open_keeping(kind);
    cg_query *query;
    add_samples(scores, samples, count);
    assert_ok(cg_query_new(&query, scores));
    cg_scores_free(scores);
    return query;
}

static bool copy_to(const cg_record *record, void *scores)
{
    return cg_scores_add(scores, record, NULL) == CG_OK;
}

/* Its visit gives these records, and its summary, with practice, counts as many. */
static void assert_chooses(cg_query *query, const char *expected)
{
    cg_scores *copies = open_memory_with(NULL, 0);
    cg_summary *summary;
    assert_ok(cg_query_visit(query, copy_to, copies, NULL));
    assert_holds(copies, expected);
    assert_ok(cg_query_include_practice(query, true));
    assert_ok(cg_query_summarize(query, &summary, NULL));
    assert_ok(cg_query_include_practice(query, false));
    cg_records *shown = records_of(copies);
    uint64_t wins = cg_summary_get_wins(summary, CG_SIDE_PLAYER);
    ck_assert_uint_eq(wins, !!strstr(expected, "player"));
    ck_assert_uint_eq(cg_summary_get_high_score_count(summary) + wins, cg_records_get_count(shown));
    cg_records_free(shown);
    cg_summary_free(summary);
    cg_scores_free(copies);
}

/* Such as "2 to 900, 1-0, took 310, 1 left out". Valid until the next call. */
static const char *words_of(const cg_summary *summary)
{
    static char text[200];
    cgi_writer out = {.buffer = text, .size = sizeof text};
    int64_t highest = 0;
    int64_t taken;
    cg_summary_get_high_scores(summary, &highest, NULL, NULL);
    require(cg_summary_get_takings(summary, NULL, &taken) == CG_OK);
    cgi_write(&out, "%" PRIu64 " to %" PRId64 "%s, ", cg_summary_get_high_score_count(summary),
              highest,
              cg_summary_is_of_practice(summary, CG_RECORD_HIGH_SCORE) ? " of practice" : "");
    cgi_write(&out, "%" PRIu64 "-%" PRIu64 "%s, ", cg_summary_get_wins(summary, CG_SIDE_PLAYER),
              cg_summary_get_wins(summary, CG_SIDE_COMPUTER),
              cg_summary_is_of_practice(summary, CG_RECORD_WIN) ? " of practice" : "");
    cgi_write(&out, "took %" PRId64 ", %" PRIu64 " left out", taken,
              cg_summary_get_practice_left_out(summary));
    return text;
}

/* The whole, and then each group on a line. Valid until the next call. */
static const char *summary_of(const cg_query *query)
{
    static char text[1000];
    cgi_writer out = {.buffer = text, .size = sizeof text};
    cg_summary *summary;
    assert_ok(cg_query_summarize(query, &summary, NULL));
    cgi_write(&out, "%s", words_of(summary));
    const cg_summary *group;
    const char *key;
    for (size_t i = 0; (group = cg_summary_group_at(summary, i, &key)); i++)
        cgi_write(&out, "\n%s: %s", key ? key : "none", words_of(group));
    cg_summary_free(summary);
    return text;
}

/* Such as "1 1 3 [suits=4] 1 / 1 ", for the high scores and the players. */
static const char *places(const cg_query *query, size_t count)
{
    static char text[400];
    cgi_writer out = {.buffer = text, .size = sizeof text};
    cg_leaderboard *board;
    assert_ok(cg_query_rank(query, count, &board, NULL));
    for (cg_record_kind kind = CG_RECORD_HIGH_SCORE; kind <= CG_RECORD_WIN; kind++) {
        const char *rules;
        const char *last = "";
        for (size_t i = 0; (rules = cg_leaderboard_rules_at(board, kind, i)); i++, last = rules) {
            if (strcmp(rules, last) != 0)
                cgi_write(&out, "[%s] ", rules);
            cgi_write(&out, "%" PRIu64 " ", cg_leaderboard_place_at(board, kind, i));
        }
        cgi_write(&out, "%s", kind == CG_RECORD_WIN ? "" : "/ ");
    }
    cg_leaderboard_free(board);
    return text;
}

static void assert_takings(const cg_query *query, uint64_t games, int64_t total)
{
    cg_summary *summary;
    uint64_t found_games;
    int64_t found_total;
    assert_ok(cg_query_summarize(query, &summary, NULL));
    assert_ok(cg_summary_get_takings(summary, &found_games, &found_total));
    ck_assert_uint_eq(found_games, games);
    ck_assert_int_eq(found_total, total);
    cg_summary_free(summary);
}

/* Such as "Ada=900 -=500 / Bo=3-1 ". Valid until the next call. */
static const char *ranking(const cg_query *query, size_t count)
{
    static char text[4096];
    size_t used = 0;
    cg_leaderboard *board;
    require(cg_query_rank(query, count, &board, NULL) == CG_OK);
    const cg_record *record;
    for (size_t i = 0; (record = cg_records_get(cg_leaderboard_get_high_scores(board), i)); i++) {
        const char *player = cg_record_get_text(record, CG_FIELD_PLAYER);
        require(!cg_record_has(record, CG_FIELD_HISTORY));
        used += (size_t)snprintf(text + used, sizeof text - used, "%s=%" PRId64 " ",
                                 player ? player : "-", cg_record_get_value(record));
    }
    used += (size_t)snprintf(text + used, sizeof text - used, "/ ");
    const char *player;
    uint64_t wins;
    uint64_t losses;
    for (size_t i = 0; (player = cg_leaderboard_player_at(board, i, &wins, &losses)); i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s=%" PRIu64 "-%" PRIu64 " ",
                                 player, wins, losses);
    cg_leaderboard_free(board);
    return text;
}

TEST_EACH(a_player_is_matched_in_any_spelling, ALL_KINDS)
{
    cg_query *query = query_of(_i, week, COUNT(week));
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Ada", NULL));
    assert_chooses(query, "Ada=900,Ada=1500,ada=player");
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Bo", NULL));
    ck_assert_str_eq(ranking(query, 10), "Bo=700 / ");
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "A%' OR '1", NULL));
    assert_chooses(query, "");
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, NULL, NULL));
    assert_chooses(query, "Ada=900,Bo=700,Ada=1500,500,ada=player");
    cg_query_free(query);
}

TEST_EACH(stations_periods_and_ids_choose_records_alone_and_together, ALL_KINDS)
{
    cg_query *query = query_of(_i, week, COUNT(week));
    assert_ok(cg_query_set_period(query, NEW_YEAR, NEW_YEAR + DAY - 1, NULL));
    assert_chooses(query, "Bo=700,Ada=1500");
    assert_ok(cg_query_match(query, CG_FIELD_STATION, "Door", NULL));
    assert_chooses(query, "Bo=700");
    assert_ok(cg_query_set_period(query, NEW_YEAR, CG_TIME_UNKNOWN, NULL));
    assert_chooses(query, "Bo=700,ada=player");
    ck_assert_str_eq(ranking(query, 10), "Bo=700 / ada=1-0 ");
    assert_ok(cg_query_match(query, CG_FIELD_STATION, NULL, NULL));
    assert_ok(cg_query_set_period(query, CG_TIME_UNKNOWN, CG_TIME_UNKNOWN, NULL));
    assert_ok(cg_query_match(query, CG_FIELD_ID, "000000A2", NULL));
    assert_chooses(query, "Bo=700");
    assert_ok(cg_query_match(query, CG_FIELD_ID, "000000b1000000b1000000b1000000b1", NULL));
    assert_chooses(query, "500");
    cg_query_free(query);
}

TEST_EACH(a_record_of_unknown_time_is_in_no_period, ALL_KINDS)
{
    cg_scores *scores = open_keeping(_i);
    cg_scores *list;
    cg_query *query;
    write_file("list", BYTES("500"));
    assert_ok(cg_scores_open_for_import(&list, "list", CG_DATE_ORDER_NONE, NULL));
    assert_ok(import_from(list, scores, NULL, NULL));
    assert_ok(cg_query_new(&query, scores));
    assert_chooses(query, "500");
    assert_ok(cg_query_set_period(query, CG_TIME_UNKNOWN, INT64_MAX, NULL));
    assert_chooses(query, "");
    assert_ok(cg_query_set_dates(query, "1970-01-01T00:00Z", NULL, NULL));
    assert_chooses(query, "");
    cg_query_free(query);
    cg_scores_free(list);
    cg_scores_free(scores);
}

TEST(a_date_is_a_whole_local_day_and_a_time_may_have_a_zone)
{
    struct tm midnight = {.tm_year = 126, .tm_mday = 1, .tm_isdst = -1};
    int64_t start = mktime(&midnight);
    const sample edges[] = {{NULL, 1, start - 1, .id = 1},
                            {NULL, 2, start, .id = 2},
                            {NULL, 3, start + DAY - 1, .id = 3},
                            {NULL, 4, start + DAY, .id = 4}};
    cg_query *query = query_of(FILE_KINDS, edges, COUNT(edges));
    assert_ok(cg_query_set_dates(query, "2026-01-01", "2026-01-01", NULL));
    assert_chooses(query, "2,3");
    assert_ok(cg_query_set_dates(query, NULL, "2026-01-01 00:00", NULL));
    assert_chooses(query, "1,2");
    cg_query_free(query);
    query = query_of(FILE_KINDS, week, COUNT(week));
    assert_ok(cg_query_set_dates(query, "2026-01-01T02:00+02:00", "2026-01-01 00:00:00 UTC", NULL));
    assert_chooses(query, "Bo=700");
    cg_query_free(query);
}

TEST(a_bad_filter_is_refused_with_its_cause)
{
    cg_query *query;
    cg_error *error;
    cg_summary *summary;
    cg_leaderboard *board;
    assert_ok(cg_query_new(&query, NULL));
    assert_status(cg_query_set_dates(query, "01/02/2026", NULL, &error), CG_INVALID_ARGUMENT);
    assert_says(error, "\"01/02/2026\" is not a date");
    assert_status(cg_query_set_dates(query, "2026-01-02", "2026-01-01", &error),
                  CG_INVALID_ARGUMENT);
    assert_says(error, "ends before it starts");
    assert_status(cg_query_match(query, CG_FIELD_ID, "abcdef1", &error), CG_INVALID_ARGUMENT);
    assert_says(error, "8 to 32 hex digits");
    const cg_status statuses[] = {
        cg_query_new(NULL, NULL),
        cg_query_add_scores(query, NULL),
        cg_query_match(query, CG_FIELD_PLAYER, "", NULL),
        cg_query_match(query, CG_FIELD_HISTORY, "moves", NULL),
        cg_query_match_rules_or_none(NULL, "", NULL),
        cg_query_match_kind(query, (cg_record_kind)3),
        cg_query_group_by(query, (cg_grouping)4),
        cg_query_group_by(NULL, CG_GROUPING_DAY),
        cg_query_find(query, NULL, NULL, NULL),
        cg_summary_get_wagered(NULL, NULL, NULL),
        cg_summary_get_edge(NULL, NULL),
        cg_query_match(NULL, CG_FIELD_ID, NULL, NULL),
        cg_query_set_period(query, -1, 0, NULL),
        cg_query_set_period(NULL, 0, 0, NULL),
        cg_query_include_practice(NULL, true),
        cg_query_visit(query, NULL, NULL, NULL),
        cg_query_summarize(NULL, &summary, NULL),
        cg_query_rank(NULL, 1, &board, NULL),
        cg_summary_get_takings(NULL, NULL, NULL),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        ck_assert_msg(statuses[i] == CG_INVALID_ARGUMENT, "call %d gave %d", i, statuses[i]);
    ck_assert(!cg_leaderboard_get_high_scores(NULL) &&
              !cg_leaderboard_player_at(NULL, 0, NULL, NULL));
    ck_assert(!cg_leaderboard_place_at(NULL, CG_RECORD_WIN, 0) &&
              !cg_leaderboard_rules_at(NULL, CG_RECORD_HIGH_SCORE, 0));
    ck_assert(!cg_summary_group_at(NULL, 0, NULL) && !cg_summary_get_practice_left_out(NULL));
    ck_assert(!cg_summary_is_of_practice(NULL, CG_RECORD_WIN) && !cg_summary_includes(NULL, NULL));
    assert_chooses(query, "");
    cg_query_free(query);
}

TEST_EACH(every_figure_leaves_out_practice_unless_it_is_counted, ALL_KINDS)
{
    cg_query *query = query_of(_i, week, COUNT(week));
    ck_assert_str_eq(summary_of(query), "3 to 900, 1-0, took 310, 1 left out");
    ck_assert_str_eq(ranking(query, 2), "Ada=900 Bo=700 / ada=1-0 ");
    assert_ok(cg_query_include_practice(query, true));
    ck_assert_str_eq(summary_of(query), "4 to 1500, 1-0, took -690, 0 left out");
    ck_assert_str_eq(ranking(query, 2), "Ada=1500 Bo=700 / ada=1-0 ");
    assert_ok(cg_query_match(query, CG_FIELD_STATION, "Door", NULL));
    assert_takings(query, 1, -190);
    cg_query_free(query);
}

TEST_EACH(takings_are_exact_or_refused_however_large_the_balances, ALL_KINDS)
{
    static sample games[3000];
    for (int i = 0; i < COUNT(games); i++)
        games[i] = (sample){.player = i < 1500 ? "Ada" : "Bo",
                            .starting_balance = i < 1500 ? CG_BANK_LIMIT : 1,
                            .final_balance = i < 1500 ? 0 : CG_BANK_LIMIT,
                            .wagered = CG_BANK_LIMIT};
    cg_query *query = query_of(_i, games, COUNT(games));
    cg_summary *summary;
    assert_takings(query, 3000, 1500);
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Bo", NULL));
    assert_ok(cg_query_summarize(query, &summary, NULL));
    assert_status(cg_summary_get_takings(summary, NULL, NULL), CG_BUFFER_TOO_SMALL);
    assert_status(cg_summary_get_wagered(summary, NULL, NULL), CG_BUFFER_TOO_SMALL);
    cg_summary_free(summary);
    cg_query_free(query);
}

#define WON(name)                                                                                  \
    {                                                                                              \
        .player = (name), .winner = CG_SIDE_PLAYER                                                 \
    }
#define LOST(name)                                                                                 \
    {                                                                                              \
        .player = (name), .winner = CG_SIDE_COMPUTER                                               \
    }

TEST_EACH(a_named_player_ranks_once_and_equals_rank_by_age, ALL_KINDS)
{
    const sample games[] = {
        {"Bo", 700, 30, .history = "moves"},
        {"Cy", 700, 10, .id = 1},
        {"Ada", 900, 20, .id = 2},
        {"Ada", 800, 20, .id = 3},
        {NULL, 700, 30, .id = 4},
        {NULL, 700, 30, .id = 5},
        WON("Cy"),
        LOST("Cy"),
        WON("Bo"),
        WON("Ada"),
        WON("Di"),
        WON("Di"),
        LOST("Di"),
        LOST("Di"),
        LOST("Ed"),
        WON(NULL),
    };
    cg_query *query = query_of(_i, games, COUNT(games));
    ck_assert_str_eq(ranking(query, SIZE_MAX),
                     "Ada=900 Cy=700 Bo=700 -=700 -=700 / Di=2-2 Ada=1-0 Bo=1-0 Cy=1-1 Ed=0-1 ");
    ck_assert_str_eq(places(query, SIZE_MAX), "1 2 2 2 2 / 1 2 2 4 5 ");
    ck_assert_str_eq(ranking(query, 1), "Ada=900 / Di=2-2 ");
    ck_assert_str_eq(ranking(query, 0), "/ ");
    cg_query_free(query);
}

TEST_EACH(practice_stands_in_only_for_a_kind_that_has_no_real_game_at_all, ALL_KINDS)
{
    const sample games[] = {
        {"Ada", 9000, .starting_balance = 500, .final_balance = 9000, .practice = true},
        {"Ada", 700, .is_void = true},
        {"Ada", .winner = CG_SIDE_PLAYER, .practice = true},
        LOST("Bo")};
    cg_query *query = query_of(_i, games, COUNT(games));
    ck_assert_str_eq(summary_of(query), "1 to 9000 of practice, 0-1, took 0, 1 left out");
    ck_assert_str_eq(ranking(query, 5), "/ Bo=0-1 ");
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Ada", NULL));
    ck_assert_str_eq(summary_of(query), "1 to 9000 of practice, 0-0, took 0, 1 left out");

    cg_summary *summary;
    assert_ok(cg_query_summarize(query, &summary, NULL));
    for (int i = 0; i < 3; i++) {
        cg_record *record = make_record(games[i]);
        ck_assert_int_eq(cg_summary_includes(summary, record), i == 0);
        cg_record_free(record);
    }
    cg_summary_free(summary);

    cg_scores *other = open_memory_with(&(sample){.player = "Cy", .score = 500}, 1);
    assert_ok(cg_query_add_scores(query, other));
    ck_assert_str_eq(summary_of(query), "0 to 0, 0-0, took 0, 2 left out");
    cg_scores_free(other);
    cg_query_free(query);
}

TEST_EACH(practice_that_went_by_way_of_a_text_file_is_still_left_out, ALL_KINDS)
{
    cg_scores *text;
    cg_scores *scores = open_keeping(_i);
    cg_query *query;
    assert_ok(open_file(TEXT, &text, "terminal", NULL));
    add_samples(text, week, COUNT(week));
    assert_import(text, scores, "added 5");
    assert_ok(cg_query_new(&query, scores));
    for (int pass = 0; pass < 2; pass++) { /* and both files together hold each game once */
        ck_assert_str_eq(summary_of(query), "3 to 900, 1-0, took 310, 1 left out");
        ck_assert_str_eq(ranking(query, 5), "Ada=900 Bo=700 -=500 / ada=1-0 ");
        assert_ok(cg_query_add_scores(query, text));
    }
    cg_query_free(query);
    cg_scores_free(scores);
    cg_scores_free(text);
}

TEST_EACH(old_lines_count_once_beside_the_repository_that_they_were_merged_into, ALL_KINDS)
{
    cg_scores *text;
    cg_scores *scores = open_keeping(_i);
    cg_query *query;
    write_file("terminal", BYTES("500\n500\nwinner: player\n"));
    assert_ok(cg_scores_open(&text, "terminal", NULL));
    assert_import(text, scores, "added 3");
    add_run(text, 600, 1);
    assert_ok(cg_query_new(&query, text));
    assert_ok(cg_query_add_scores(query, scores));
    assert_chooses(query, "500,500,player,600");
    cg_query_free(query);
    cg_scores_free(scores);
    cg_scores_free(text);
}

#if HAS_SERVER
TEST(one_table_by_two_addresses_counts_each_game_once)
{
    cg_query *query = query_of(SERVER, week, COUNT(week));
    cg_scores *again;
    char address[300];
    snprintf(address, sizeof address, "%s&keepalives=1", server_address("admin", server_port()));
    assert_ok(cg_scores_open(&again, address, NULL));
    assert_ok(cg_query_add_scores(query, again));
    ck_assert_str_eq(summary_of(query), "3 to 900, 1-0, took 310, 1 left out");
    cg_scores_free(again);
    cg_query_free(query);
}
#endif

static const char *wins_of(cg_scores *scores, const char *player)
{
    static char text[48];
    uint64_t wins[CGI_SIDE_SLOTS];
    assert_ok(cgi_scores_get_wins(scores, player, wins, NULL));
    snprintf(text, sizeof text, "%" PRIu64 "-%" PRIu64, wins[CG_SIDE_PLAYER],
             wins[CG_SIDE_COMPUTER]);
    return text;
}

TEST_EACH(the_scores_command_counts_the_named_players_real_games_or_everyones, ALL_KINDS)
{
    const sample games[] = {{"Cy", .winner = CG_SIDE_PLAYER, .practice = true},
                            {"Ada", .winner = CG_SIDE_PLAYER, .is_void = true},
                            WON("Ada"),
                            WON("ADA"),
                            LOST("ada"),
                            LOST("Bo"),
                            WON(NULL)};
    cg_scores *scores = open_keeping(_i);
    add_samples(scores, games, 2);
    ck_assert_str_eq(wins_of(scores, "Cy"), "1-0");
    add_samples(scores, games + 2, COUNT(games) - 2);
    ck_assert_str_eq(wins_of(scores, NULL), "3-2");
    ck_assert_str_eq(wins_of(scores, "Ada"), "2-1");
    ck_assert_str_eq(wins_of(scores, "Cy"), "0-0");
    ck_assert_str_eq(wins_of(scores, "Di"), "0-0");
    cg_scores_free(scores);
}

TEST_EACH(the_spellings_of_a_name_rank_as_one_player, ALL_KINDS)
{
    const sample games[] = {{.player = "zoë b", .score = 900},
                            {.player = "ZOË B", .score = 800},
                            {.player = "Zoë\302\240B", .score = 700},
                            {.player = "Bo", .score = 600},
                            WON("zoë b"),
                            WON("Zoë B"),
                            LOST("zoË b"),
                            WON("Bo")};
    cg_query *query = query_of(_i, games, COUNT(games));
    ck_assert_str_eq(ranking(query, 2), "zoë b=900 Bo=600 / Zoë B=2-1 Bo=1-0 ");
    cg_query_free(query);
}

TEST_EACH(each_set_of_rules_has_its_own_ranking, ALL_KINDS)
{
    const sample games[] = {{"Ada", 1000000, .rules = "balance=1000000"},
                            {"Ada", 600, .rules = "house-edge=3"},
                            {"Bo", 800, .rules = "house-edge=3"},
                            {"Cy", 550, .rules = "house-edge=3"},
                            {"Ada", 700, .rules = NULL},
                            {"Bo", .winner = CG_SIDE_PLAYER, .rules = "computer-cards=1"},
                            WON("Bo")};
    cg_query *query = query_of(_i, games, COUNT(games));
    ck_assert_str_eq(ranking(query, 2), "Ada=700 Ada=1000000 Bo=800 Ada=600 / Bo=1-0 Bo=1-0 ");
    ck_assert_str_eq(places(query, 2),
                     "1 [balance=1000000] 1 [house-edge=3] 1 2 / 1 [computer-cards=1] 1 ");
    assert_ok(cg_query_match_rules_or_none(query, "house-edge=3", NULL));
    ck_assert_str_eq(ranking(query, 2), "Bo=800 Ada=700 / Bo=1-0 ");
    ck_assert_str_eq(places(query, 2), "[house-edge=3] 1 2 / [house-edge=3] 1 ");
    assert_ok(cg_query_match(query, CG_FIELD_RULES, "house-edge=3", NULL));
    ck_assert_str_eq(ranking(query, 5), "Bo=800 Ada=600 Cy=550 / ");
    assert_ok(cg_query_match(query, CG_FIELD_RULES, "", NULL));
    assert_chooses(query, "Ada=700,Bo=player");
    assert_ok(cg_query_match_kind(query, CG_RECORD_HIGH_SCORE));
    ck_assert_str_eq(ranking(query, 5), "Ada=700 / ");
    assert_ok(cg_query_match(query, CG_FIELD_RULES, NULL, NULL));
    assert_ok(cg_query_match_kind(query, CG_RECORD_WIN));
    ck_assert_str_eq(ranking(query, 5), "/ Bo=1-0 Bo=1-0 ");
    cg_query_free(query);
}

TEST_EACH(one_players_ranking_shows_their_place_among_everyone, ALL_KINDS)
{
    const sample games[] = {{"Ada", 900, .rules = NULL},
                            {"ADA", 800, .rules = NULL},
                            {NULL, 750, .rules = NULL},
                            {NULL, 750, .rules = NULL},
                            {"Bo", 700, .rules = NULL},
                            {"Cy", 700, .rules = NULL},
                            {"Di", 990, .practice = true},
                            {"Ed", 990, .is_void = true},
                            {"Cy", 10, .rules = "suits=4"},
                            {"Di", 10, .rules = "suits=2"},
                            WON("Ada"),
                            WON("ada"),
                            WON("Bo"),
                            WON("Cy"),
                            LOST("Cy")};
    cg_query *query = query_of(_i, games, COUNT(games));
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "cy", NULL));
    ck_assert_str_eq(ranking(query, 1), "Cy=700 Cy=10 / Cy=1-1 ");
    ck_assert_str_eq(places(query, 1), "4 [suits=4] 1 / 3 ");
    cg_query_free(query);
}

TEST_EACH(the_real_edge_is_worked_only_from_games_that_say_what_was_wagered, ALL_KINDS)
{
    const sample games[] = {
        {"Ada", 500, .starting_balance = 500, .final_balance = 300, .wagered = 600},
        {"Bo", 600, .starting_balance = 500, .final_balance = 600, .wagered = 200},
        {"Cy", 500, .starting_balance = 500}};
    static const double edges[] = {0.125, -0.5};
    cg_query *query = query_of(_i, games, COUNT(games));
    cg_summary *summary;
    uint64_t count;
    int64_t wagered;
    double edge;
    assert_takings(query, 3, 600);
    for (int i = 0; i < COUNT(edges); i++) {
        assert_ok(cg_query_summarize(query, &summary, NULL));
        assert_ok(cg_summary_get_wagered(summary, &count, &wagered));
        assert_ok(cg_summary_get_edge(summary, &edge));
        ck_assert(count == (i ? 1 : 2) && wagered == (i ? 200 : 800) && edge == edges[i]);
        cg_summary_free(summary);
        assert_ok(cg_query_match(query, CG_FIELD_PLAYER, games[i + 1].player, NULL));
    }
    assert_ok(cg_query_summarize(query, &summary, NULL));
    assert_status(cg_summary_get_edge(summary, &edge), CG_NOT_AVAILABLE);
    cg_summary_free(summary);
    cg_query_free(query);
}

TEST_EACH(groups_by_station_or_player_add_up_to_the_whole, ALL_KINDS)
{
    cg_query *query = query_of(_i, week, COUNT(week));
    assert_ok(cg_query_group_by(query, CG_GROUPING_STATION));
    ck_assert_str_eq(summary_of(query), "3 to 900, 1-0, took 310, 1 left out\n"
                                        "Bar: 1 to 900, 0-0, took 500, 1 left out\n"
                                        "Door: 1 to 700, 1-0, took -190, 0 left out\n"
                                        "none: 1 to 500, 0-0, took 0, 0 left out");
    assert_ok(cg_query_group_by(query, CG_GROUPING_PLAYER));
    assert_ok(cg_query_include_practice(query, true));
    ck_assert_str_eq(summary_of(query), "4 to 1500, 1-0, took -690, 0 left out\n"
                                        "Ada: 2 to 1500, 1-0, took -500, 0 left out\n"
                                        "Bo: 1 to 700, 0-0, took -190, 0 left out\n"
                                        "none: 1 to 500, 0-0, took 0, 0 left out");
    assert_ok(cg_query_group_by(query, CG_GROUPING_NONE));
    ck_assert_ptr_null(strchr(summary_of(query), '\n'));
    ck_assert_str_eq(cg_grouping_name(CG_GROUPING_STATION), "station");
    cg_query_free(query);
}

TEST_EACH(a_days_group_is_a_local_day, ALL_KINDS)
{
    static char zone[] = "TZ=CST6";
    require(putenv(zone) == 0);
    const sample games[] = {{NULL, 3, NEW_YEAR + DAY / 4, .practice = true},
                            {NULL, 1, NEW_YEAR + DAY / 4 - 1, .practice = true},
                            {NULL, 2, NEW_YEAR - DAY / 2, .practice = true}};
    cg_query *query = query_of(_i, games, COUNT(games));
    assert_ok(cg_query_group_by(query, CG_GROUPING_DAY));
    ck_assert_str_eq(summary_of(query), "3 to 3 of practice, 0-0, took 0, 0 left out\n"
                                        "2025-12-31: 2 to 2 of practice, 0-0, took 0, 0 left out\n"
                                        "2026-01-01: 1 to 3 of practice, 0-0, took 0, 0 left out");
    cg_query_free(query);
}

TEST_EACH(several_repositories_are_ranked_and_summed_as_one, ALL_KINDS)
{
    const sample here[] = {{"Ada", 900, 1, .id = 1}, WON("Ada"), WON("Ada"), WON("Bo")};
    const sample there[] = {
        {"Ada", 1000, 2, .starting_balance = 500}, {"Bo", 100, 2, .id = 2}, WON("Bo"), WON("Bo")};
    cg_query *query = query_of(_i, here, COUNT(here));
    cg_scores *other;
    assert_ok(cg_scores_new_memory(&other));
    add_samples(other, there, COUNT(there));
    assert_ok(cg_query_add_scores(query, other));
    assert_ok(cg_query_add_scores(query, other));
    ck_assert_str_eq(ranking(query, 1), "Ada=1000 / Bo=3-0 ");
    assert_takings(query, 1, 500);
    cg_summary *summary;
    int64_t lowest;
    double average;
    assert_ok(cg_query_summarize(query, &summary, NULL));
    assert_ok(cg_summary_get_high_scores(summary, NULL, &average, &lowest));
    ck_assert(lowest == 100 && average == 2000.0 / 3);
    cg_summary_free(summary);
    cg_scores_free(other);
    cg_query_free(query);
}

TEST_EACH(a_revisit_shows_just_what_its_summary_counted, ALL_KINDS)
{
    cg_scores *scores[] = {open_keeping(_i), open_archive(false, false),
                           open_archive(false, false)};
    cg_scores *copies = open_archive(false, false);
    cg_query *query;
    cg_summary *summary;
    assert_ok(cg_query_new(&query, NULL));
    for (int i = 0; i < 3; i++)
        assert_ok(cg_query_add_scores(query, scores[i]));
    add_run(scores[0], 1, 2);
    add_run(scores[2], 3, 1);
    assert_ok(cg_query_summarize(query, &summary, NULL));
    for (int i = 0; i < 3; i++) {
        add_run(scores[i], 500, 1);
        cg_scores_free(scores[i]);
    }
    assert_ok(cg_query_revisit(query, summary, copy_to, copies, NULL));
    assert_holds(copies, "1,2,3");
    assert_ok(cg_query_add_scores(query, copies));
    assert_status(cg_query_revisit(query, summary, copy_to, copies, NULL), CG_INVALID_ARGUMENT);
    cg_summary_free(summary);
    cg_query_free(query);
    cg_scores_free(copies);
}

/* The plain way: again and again, take the best game of those left whose player is not yet there.
 */
static void rank_by_search(const sample *games, int count, int places, char *text, size_t size)
{
    bool *taken = calloc((size_t)count, sizeof *taken);
    require(taken);
    for (size_t used = 0; places-- > 0;) {
        int best = -1;
        for (int i = 0; i < count; i++) {
            if (!taken[i] && (best < 0 || games[i].score > games[best].score))
                best = i;
        }
        const char *player = games[best].player;
        for (int i = 0; i < count; i++)
            taken[i] |= i == best || (player && games[i].player == player);
        used += (size_t)snprintf(text + used, size - used, "%s=%" PRId64 " %s",
                                 player ? player : "-", games[best].score, places ? "" : "/ ");
    }
    free(taken);
}

TEST_EACH(a_leaderboard_of_many_games_is_what_a_plain_search_finds, ALL_KINDS)
{
    static char names[300][8];
    static sample games[3000];
    cgi_random random = cgi_random_from_seed(7);
    for (int i = 0; i < COUNT(games); i++) {
        unsigned who = cgi_random_below(&random, 1 + cgi_random_below(&random, COUNT(names)));
        snprintf(names[who], sizeof names[who], "p%u", who);
        /* They rise, so that the board keeps changing, and they often tie. */
        games[i] = (sample){.player = who % 20 == 5 ? NULL : names[who],
                            .score = i / 50 + (int64_t)cgi_random_below(&random, 20),
                            .time = 1 + i / 7};
    }
    cg_query *query = query_of(_i, games, COUNT(games));
    for (int places = 1; places <= 250; places *= 3) {
        char expected[4096];
        rank_by_search(games, COUNT(games), places, expected, sizeof expected);
        ck_assert_str_eq(ranking(query, (size_t)places), expected);
    }
    cg_query_free(query);
}
