/* Filters, takings and leaderboards, which every kind of repository answers alike. */
#include "samples.h"

#include "core/random.h"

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

/* Its visit gives these records, and its summary counts as many. */
static void assert_chooses(const cg_query *query, const char *expected)
{
    cg_scores *copies;
    cg_summary *summary;
    assert_ok(cg_scores_new_memory(&copies));
    assert_ok(cg_query_visit(query, copy_to, copies, NULL));
    assert_holds(copies, expected);
    assert_ok(cg_query_summarize(query, &summary, NULL));
    ck_assert_uint_eq(cg_summary_get_high_score_count(summary), count_high_scores(copies));
    ck_assert_uint_eq(cg_summary_get_wins(summary, CG_SIDE_PLAYER), !!strstr(expected, "player"));
    cg_summary_free(summary);
    cg_scores_free(copies);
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

TEST_EACH(a_player_is_matched_byte_for_byte, ALL_KINDS)
{
    cg_query *query = query_of(_i, week, COUNT(week));
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Ada", NULL));
    assert_chooses(query, "Ada=900,Ada=1500");
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Bo", NULL));
    ck_assert_str_eq(ranking(query, 10), "Bo=700 / ");
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "A%' OR '1", NULL));
    assert_chooses(query, "");
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, NULL, NULL));
    assert_chooses(query, "Ada=900,Bo=700,Ada=1500,500,ada=player");
    cg_query_free(query);
}

/* Text is the first kind. */
#define TEST_WITH_EVERY_FIELD(name) TEST_EACH(name, ALL_KINDS - 1)
#define KIND (_i + 1)

TEST_WITH_EVERY_FIELD(stations_periods_and_ids_choose_records_alone_and_together)
{
    cg_query *query = query_of(KIND, week, COUNT(week));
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

TEST_WITH_EVERY_FIELD(a_record_of_unknown_time_is_in_no_period)
{
    cg_scores *scores = open_keeping(KIND);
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

TEST(a_text_file_asked_for_what_it_does_not_keep_says_so)
{
    cg_query *query = query_of(TEXT, week, COUNT(week));
    cg_summary *summary;
    cg_leaderboard *board;
    cg_error *error;
    assert_ok(cg_query_summarize(query, &summary, NULL));
    assert_status(cg_summary_get_takings(summary, NULL, NULL), CG_NOT_AVAILABLE);
    cg_summary_free(summary);
    assert_ok(cg_query_match(query, CG_FIELD_STATION, "Bar", NULL));
    assert_status(cg_query_summarize(query, &summary, &error), CG_UNSUPPORTED);
    assert_says(error, "keeps no stations");
    assert_ok(cg_query_set_dates(query, NULL, "2026-01-01", NULL));
    assert_status(cg_query_rank(query, 1, &board, &error), CG_UNSUPPORTED);
    assert_says(error, "keeps no dates");
    ck_assert(!summary && !board);
    cg_query_free(query);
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
        cg_query_match(query, CG_FIELD_RULES, "suits=4", NULL),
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
    assert_chooses(query, "");
    cg_query_free(query);
}

TEST_WITH_EVERY_FIELD(takings_and_leaderboards_leave_out_practice_unless_it_is_counted)
{
    cg_query *query = query_of(KIND, week, COUNT(week));
    assert_takings(query, 2, 310);
    ck_assert_str_eq(ranking(query, 2), "Ada=900 Bo=700 / ada=1-0 ");
    assert_ok(cg_query_include_practice(query, true));
    assert_takings(query, 3, -690);
    ck_assert_str_eq(ranking(query, 2), "Ada=1500 Bo=700 / ada=1-0 ");
    assert_ok(cg_query_match(query, CG_FIELD_STATION, "Door", NULL));
    assert_takings(query, 1, -190);
    cg_query_free(query);
}

TEST_WITH_EVERY_FIELD(takings_are_exact_or_refused_however_large_the_balances)
{
    static sample games[3000];
    for (int i = 0; i < COUNT(games); i++)
        games[i] = (sample){.player = i < 1500 ? "Ada" : "Bo",
                            .starting_balance = i < 1500 ? CG_BANK_LIMIT : 1,
                            .final_balance = i < 1500 ? 0 : CG_BANK_LIMIT};
    cg_query *query = query_of(KIND, games, COUNT(games));
    cg_summary *summary;
    assert_takings(query, 3000, 1500);
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Bo", NULL));
    assert_ok(cg_query_summarize(query, &summary, NULL));
    assert_status(cg_summary_get_takings(summary, NULL, NULL), CG_BUFFER_TOO_SMALL);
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
    char expected[128];
    snprintf(expected, sizeof expected,
             "Ada=900 %s -=700 -=700 / Di=2-2 Ada=1-0 Bo=1-0 Cy=1-1 Ed=0-1 ",
             _i == TEXT ? "Bo=700 Cy=700" : "Cy=700 Bo=700");
    ck_assert_str_eq(ranking(query, SIZE_MAX), expected);
    ck_assert_str_eq(ranking(query, 1), "Ada=900 / Di=2-2 ");
    ck_assert_str_eq(ranking(query, 0), "/ ");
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
