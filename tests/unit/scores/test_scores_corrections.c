/* Corrections, and how they travel between repositories. */
#include "samples.h"

#include "platform/clock.h"

#include <cardgames/corrections.h>

#define ADAS_ID "000000a1"
#define FAR_FUTURE INT64_C(4000000000)

static const sample games[] = {
    {"Ada", 900, 10, .id = 0xA1, .starting_balance = 500, .history = "moves"},
    {"ADA", .winner = CG_SIDE_PLAYER, .time = 20, .id = 0xA2},
    {"Bo", 700, 30, .id = 0xB1},
};

static bool can_correct(int kind) { return kind != TEXT && kind_at(kind) != CG_SCORES_CUSTOM; }

/* Counts the kinds that can: the databases and memory. */
enum { CORRECTABLE_KINDS = ALL_KINDS - 2 };

static cg_scores *open_correctable(int index)
{
    int kind = 0;
    while (!can_correct(kind) || index-- > 0)
        kind++;
    return open_kind(kind);
}

static cg_scores *open_games(int index)
{
    cg_scores *scores = open_correctable(index);
    add_samples(scores, games, COUNT(games));
    return scores;
}

/* Ada's high score, as the repositories hold it between them. `other` may be NULL. */
static cg_record *find_in(cg_scores *scores, cg_scores *other)
{
    cg_query *query;
    cg_record *record;
    assert_ok(cg_query_new(&query, scores));
    if (other)
        assert_ok(cg_query_add_scores(query, other));
    assert_ok(cg_query_find(query, ADAS_ID, &record, NULL));
    cg_query_free(query);
    return record;
}

static void assert_finds(cg_scores *scores, cg_scores *other, sample expected)
{
    cg_record *found = find_in(scores, other);
    cg_record *wanted = make_record(expected);
    ck_assert(same_record(found, wanted, CG_FIELD_NONE));
    cg_record_free(found);
    cg_record_free(wanted);
}

TEST_EACH(a_void_record_stays_and_counts_in_no_figure_until_it_is_restored, CORRECTABLE_KINDS)
{
    cg_scores *scores = open_games(_i);
    cg_record *record;
    int64_t before = cgi_clock_unix_seconds();
    assert_ok(cg_scores_correct(scores, ADAS_ID, NULL, CG_VOIDING_VOID, &record, NULL));
    sample expected = games[0];
    expected.is_void = true;
    expected.void_corrected = cg_record_get_number(record, CG_FIELD_VOID_CORRECTED);
    ck_assert(before <= expected.void_corrected &&
              expected.void_corrected <= cgi_clock_unix_seconds());
    assert_finds(scores, NULL, expected);
    ck_assert_uint_eq(count_high_scores(scores), 1);
    assert_holds(scores, "Ada=900,ADA=player,Bo=700");

    assert_ok(cg_scores_correct(scores, ADAS_ID, "", CG_VOIDING_RESTORE, NULL, NULL));
    ck_assert_uint_eq(count_high_scores(scores), 2);
    assert_holds(scores, "900,ADA=player,Bo=700");
    cg_record_free(record);
    cg_scores_free(scores);
}

TEST_EACH(a_correction_comes_after_the_last_even_if_the_clock_is_behind, CORRECTABLE_KINDS)
{
    cg_scores *scores = open_correctable(_i);
    sample game = games[0];
    game.player_corrected = FAR_FUTURE;
    add_sample(scores, game);
    assert_ok(cg_scores_correct(scores, ADAS_ID, "Cy", CG_VOIDING_NONE, NULL, NULL));
    game.player = "Cy";
    game.player_corrected++;
    assert_finds(scores, NULL, game);
    cg_scores_free(scores);
}

TEST_EACH(a_rename_covers_every_spelling_however_many_records_there_are, CORRECTABLE_KINDS)
{
    static sample more[1200];
    for (int i = 0; i < COUNT(more); i++)
        more[i] = (sample){.player = "ada", .score = i};
    cg_scores *scores = open_games(_i);
    uint64_t renamed;
    assert_ok(cg_scores_rename(scores, "ada", "ada", &renamed, NULL));
    assert_holds(scores, "ada=900,ada=player,Bo=700");
    add_samples(scores, more, COUNT(more));
    assert_ok(cg_scores_rename(scores, "Ada", "Bo", &renamed, NULL));
    ck_assert_uint_eq(renamed, 1202);
    assert_ok(cg_scores_rename(scores, "Ada", "Bo", &renamed, NULL));
    ck_assert_uint_eq(renamed, 0);
    assert_ok(cg_scores_rename(scores, "Bo", "Cy", &renamed, NULL));
    ck_assert_uint_eq(renamed, 1203);
    cg_scores_free(scores);
}

TEST_EACH(a_bad_correction_is_refused_with_its_cause_and_changes_nothing, CORRECTABLE_KINDS)
{
    cg_scores *scores = open_games(_i);
    cg_record *record = make_record(games[2]);
    cg_error *error;
    assert_ok(cg_record_set_text(record, CG_FIELD_ID, ADAS_ID "000000000000000000000000", NULL));
    assert_ok(cg_scores_add(scores, record, NULL));
    cg_record_free(record);
    const struct {
        const char *id, *player, *cause;
        cg_status status;
    } cases[] = {{ADAS_ID, "Cy", "give more digits", CG_INVALID_ARGUMENT},
                 {"000000c1", "Cy", "no record has an id", CG_NOT_AVAILABLE},
                 {"b1", "Cy", "8 to 32 hex digits", CG_INVALID_ARGUMENT},
                 {"000000b1", " Cy", "starts or ends with a space", CG_INVALID_ARGUMENT},
                 {"000000b1", NULL, "must give a player", CG_INVALID_ARGUMENT}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_status(cg_scores_correct(scores, cases[i].id, cases[i].player, CG_VOIDING_NONE,
                                        &record, &error),
                      cases[i].status);
        assert_says(error, cases[i].cause);
        ck_assert_ptr_null(record);
    }
    assert_status(cg_scores_correct(NULL, ADAS_ID, "Cy", CG_VOIDING_NONE, NULL, NULL),
                  CG_INVALID_ARGUMENT);
    assert_status(cg_scores_rename(scores, "Ada", "", NULL, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_scores_rename(scores, NULL, "Cy", NULL, NULL), CG_INVALID_ARGUMENT);
    assert_holds(scores, "Ada=900,ADA=player,Bo=700,Bo=700");
    cg_scores_free(scores);
}

TEST_EACH(a_rename_survives_a_second_backup_to_one_place_or_the_report_says_not, ALL_KINDS)
{
    cg_scores *house = open_memory_with(games, COUNT(games));
    cg_scores *backup = open_keeping(_i);
    cg_scores *restored = open_memory_with(NULL, 0);
    assert_import(house, backup, "added 3");
    assert_ok(cg_scores_rename(house, "Ada", "Cy", NULL, NULL));
    assert_import(house, backup, can_correct(_i) ? "there 3, corrected 2" : "there 3, not taken 2");
    assert_import(backup, restored, "added 3");
    assert_holds(restored,
                 can_correct(_i) ? "Cy=900,Cy=player,Bo=700" : "Ada=900,ADA=player,Bo=700");
    assert_import(backup, house, "there 3");
    assert_holds(house, "Cy=900,Cy=player,Bo=700");
    assert_status(cg_scores_rename(backup, "Bo", "Di", NULL, NULL),
                  can_correct(_i) ? CG_OK : CG_UNSUPPORTED);
    cg_scores_free(restored);
    cg_scores_free(backup);
    cg_scores_free(house);
}

/* Between them: the latest name, the latest mark, the history, and two ties. */
static const sample copies[] = {
    {"Cy", 900, 10, .id = 0xA1, .player_corrected = 200, .void_corrected = 100},
    {"Bo", 900, 10, .id = 0xA1, .player_corrected = 200, .void_corrected = 100, .is_void = true},
    {"Ed", 900, 10, .id = 0xA1, .player_corrected = 100, .history = "moves"},
};
static const sample merged = {"Cy",
                              900,
                              10,
                              .id = 0xA1,
                              .player_corrected = 200,
                              .void_corrected = 100,
                              .is_void = true,
                              .history = "moves"};

TEST_EACH(imports_keep_the_later_of_each_correction_in_any_order, 6 * CORRECTABLE_KINDS)
{
    cg_scores *scores = open_correctable(_i / 6);
    for (int turn = 0; turn < 3; turn++) {
        cg_scores *source = open_memory_with(&copies[(_i + turn * (1 + _i % 2)) % 3], 1);
        assert_ok(import_from(source, scores, NULL, NULL));
        cg_scores_free(source);
    }
    assert_finds(scores, NULL, merged);
    cg_scores_free(scores);
}

TEST_EACH(several_repositories_show_a_record_with_its_latest_corrections_and_history, ALL_KINDS)
{
    cg_scores *scores = open_keeping(_i);
    cg_scores *other = open_archive(false, false); /* which takes one id twice */
    add_sample(scores, copies[0]);
    add_sample(other, copies[1]);
    add_sample(other, copies[2]);
    assert_finds(scores, other, merged);
    assert_finds(other, scores, merged);

    cg_query *query;
    cg_record *record;
    assert_ok(cg_query_new(&query, other));
    assert_ok(cg_query_add_scores(query, scores));
    assert_ok(cg_query_match(query, CG_FIELD_PLAYER, "Bo", NULL));
    assert_status(cg_query_find(query, ADAS_ID, &record, NULL), CG_NOT_AVAILABLE);
    cg_query_free(query);
    cg_scores_free(other);
    cg_scores_free(scores);
}

TEST_EACH(one_source_that_has_an_id_several_times_is_merged_as_it_is_imported, CORRECTABLE_KINDS)
{
    cg_scores *source = open_archive(false, false);
    cg_scores *scores = open_correctable(_i);
    for (int i = 0; i < COUNT(copies); i++)
        add_sample(source, copies[i]);
    assert_import(source, scores, "added 1, there 2");
    assert_finds(scores, NULL, merged);
    cg_scores_free(scores);
    cg_scores_free(source);
}

TEST_EACH(a_record_regains_its_own_history_but_not_that_of_another_ending, CORRECTABLE_KINDS)
{
    sample stale = games[0];
    stale.player = "Zed";
    stale.final_balance = 100;
    cg_scores *house = open_memory_with(games, COUNT(games));
    cg_scores *other = open_memory_with(&stale, 1);
    cg_scores *csv = open_csv_of(house, "backup.csv");
    cg_scores *scores = open_correctable(_i);
    assert_import(csv, scores, "added 3");
    assert_import(other, scores, "there 1");
    assert_import(house, scores, "there 3, histories 1");
    assert_finds(scores, NULL, games[0]);
    cg_scores_free(scores);
    cg_scores_free(csv);
    cg_scores_free(other);
    cg_scores_free(house);
}
