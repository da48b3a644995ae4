#include "scores/repositories.h"
#include "tables.h"

#include <stdio.h>
#include <string.h>

static cg_house *new_house(void)
{
    cg_house *house;
    assert_ok(cg_house_new(&house, "etc/house.ini"));
    return house;
}

static text_of rules_in(const cg_house *house, const char *name)
{
    text_of rules;
    cg_game *game;
    assert_ok(cg_house_new_game(house, &game, name, NULL));
    assert_ok(cg_game_get_rules(game, rules.text, sizeof rules.text, NULL));
    cg_game_free(game);
    return rules;
}

TEST(a_house_with_no_settings_has_the_defaults)
{
    cg_house *house;
    assert_ok(cg_house_new(&house, NULL));
    assert_ok(cg_house_check(house, NULL));
    assert_text(rules_in(house, "high-or-low"), "");
    ck_assert(cg_house_offers_hints(house) && cg_house_offers_admin(house));
    ck_assert_ptr_null(cg_house_note_at(house, 0));
    cg_house_free(house);
}

TEST(settings_come_in_any_order_and_spelling_and_reach_new_games)
{
    cg_house *house = new_house();
    assert_ok(cg_house_set(house, " High or Low ", "MIN_BET", "1000", 1, NULL));
    assert_ok(cg_house_set(house, "high-or-low", "balance", "5000", 2, NULL));
    assert_ok(cg_house_set(house, "stick-or-twist", "computer draws", "To-17", 3, NULL));
    assert_ok(cg_house_set(house, "General", "station", "the bar", 4, NULL));
    assert_ok(cg_house_set(house, "general", "hints", "OFF", 5, NULL));
    assert_ok(cg_house_set(house, "general", "admin", "1", 6, NULL));
    assert_ok(cg_house_set(house, "general", NULL, NULL, 7, NULL));
    assert_ok(cg_house_check(house, NULL));
    assert_text(rules_in(house, "high-or-low"), "balance=5000 min-bet=1000");
    assert_text(rules_in(house, "stick-or-twist"), "computer-draws=to-17");
    ck_assert(!cg_house_offers_hints(house) && cg_house_offers_admin(house));
    cg_game *game;
    assert_ok(cg_house_new_game(house, &game, "high-or-low", NULL));
    ck_assert_str_eq(cg_game_get_station(game), "the bar");
    cg_game_free(game);
    cg_house_free(house);
}

static const char *const spaced[] = {u8"\u00A0bar\u00A0", u8"bar\u00A0; ours",
                                     u8"\u3000 bar\t\u202F", "bar ; ours"};

TEST_EACH(any_kind_of_space_is_dropped_with_the_comment_after_it, COUNT(spaced))
{
    cg_house *house = new_house();
    assert_ok(cg_house_set(house, u8"\u00A0general", u8"station\u00A0", spaced[_i], 1, NULL));
    cg_game *game;
    assert_ok(cg_house_new_game(house, &game, "high-or-low", NULL));
    ck_assert_str_eq(cg_game_get_station(game), "bar");
    cg_game_free(game);
    cg_house_free(house);
}

static const struct {
    const char *section, *key, *value, *complaint;
} faults[] = {
    {"poker", NULL, NULL, "no section \"poker\"; choose from general, high-or-low"},
    {"high-or-low ;", NULL, NULL, "no section"},
    {"", "suits", "4", "must follow its section"},
    {"general", "suits", "4", "choose from scores, station, hints, admin"},
    {"general", "postgresql://u:secret@h/db", "", "no key \"(an address)\""},
    {"high-or-low", "Suits", "1", "this suits or the suits on line 1"},
    {"high-or-low", "house-edge", "3", "the payout on line 2"},
    {"high-or-low", "ties", "postgres://u:secret@h/db", "only scores can be an address"},
    {"general", "hints", "never", "hints must be yes or no"},
    {"general", "station", "", "give 1 to 64 bytes"},
    {"general", "station", "caf\xE9", "save the file as UTF-8"},
    {"general", "station", "'bar'", "without quotes"},
    {"general", "scores", "", "a file's path"},
    {"general", "scores", "~/s.db", "without ~"},
    {"general", "scores", u8"s.db\u00A0# ours", "with ; and not #"},
};

TEST_EACH(a_bad_setting_is_refused_with_its_file_and_line, COUNT(faults))
{
    cg_house *house = new_house();
    cg_error *error;
    assert_ok(cg_house_set(house, "high-or-low", "suits", "4", 1, NULL));
    assert_ok(cg_house_set(house, "high-or-low", "payout", "1", 2, NULL));
    assert_status(
        cg_house_set(house, faults[_i].section, faults[_i].key, faults[_i].value, 9, &error),
        CG_BAD_FORMAT);
    ck_assert_ptr_nonnull(strstr(cg_error_get_message(error), "etc/house.ini:9: "));
    ck_assert_ptr_null(strstr(cg_error_get_message(error), "secret"));
    assert_says(error, faults[_i].complaint);
    assert_text(rules_in(house, "high-or-low"), "suits=4 payout=1");
    cg_house_free(house);
}

TEST(rules_that_clash_are_refused_by_the_check_and_make_no_game)
{
    cg_house *house = new_house();
    cg_error *error;
    cg_game *game;
    assert_ok(cg_house_set(house, "high-or-low", "max-bet", "20", 2, NULL));
    assert_ok(cg_house_set(house, "high-or-low", "min-bet", "50", 3, NULL));
    assert_status(cg_house_check(house, &error), CG_BAD_FORMAT);
    assert_says(error, "etc/house.ini:2: max-bet must be");
    assert_status(cg_house_new_game(house, &game, "high-or-low", NULL), CG_BAD_FORMAT);
    ck_assert_ptr_null(game);
    cg_house_free(house);
}

static void assert_scores_end_with(const cg_house *house, const char *end)
{
    cg_scores *scores;
    assert_ok(cg_house_open_scores(house, &scores, "high-or-low", false, NULL));
    const char *path = cg_scores_get_path(scores);
    ck_assert_str_eq(path + strlen(path) - strlen(end), end);
    cg_scores_free(scores);
}

TEST(scores_start_from_the_settings_folder_unless_they_are_named_outright)
{
    enter_scratch_folder();
    cg_house *house = new_house();
    assert_ok(cg_house_set(house, "general", "scores", "a;b#c.txt", 1, NULL));
    assert_scores_end_with(house, ON_POSIX ? "/etc/a;b#c.txt" : "\\etc\\a;b#c.txt");
    assert_ok(cg_house_set_scores_path(house, "named.txt", NULL));
    assert_scores_end_with(house, "named.txt");
    ck_assert_int_eq(count_files(), 0);
    cg_house_free(house);
}

TEST(null_and_overlong_arguments_are_refused)
{
    static char long_path[5000];
    memset(long_path, 'x', sizeof long_path - 1);
    cg_house *house;
    assert_status(cg_house_new(NULL, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_house_new(&house, long_path), CG_INVALID_ARGUMENT);
    house = new_house();
    cg_game *game;
    cg_scores *scores;
    const cg_status statuses[] = {
        cg_house_set(NULL, "general", "hints", "no", 0, NULL),
        cg_house_set(house, NULL, "hints", "no", 0, NULL),
        cg_house_set(house, "general", "hints", NULL, 0, NULL),
        cg_house_check(NULL, NULL),
        cg_house_set_scores_path(house, "", NULL),
        cg_house_set_scores_path(house, long_path, NULL),
        cg_house_set_station(NULL, "bar", NULL),
        cg_house_set_station(house, " bar", NULL),
        cg_house_open_scores(NULL, &scores, "high-or-low", false, NULL),
        cg_house_open_scores(house, NULL, "high-or-low", false, NULL),
        cg_house_open_scores(house, &scores, "poker", false, NULL),
        cg_house_new_game(NULL, &game, "high-or-low", NULL),
        cg_house_find_interrupted(house, &game, NULL),
        cg_house_start(house, NULL, &scores, NULL),
        cg_house_leave(house, NULL, NULL),
        cg_house_settle(NULL, false, NULL, NULL),
        cg_house_count_open_games(house, NULL, NULL),
        cg_house_default_settings_path(NULL, 1, NULL),
    };
    for (int i = 0; i < COUNT(statuses); i++)
        ck_assert_msg(statuses[i] == CG_INVALID_ARGUMENT, "call %d", i);
    ck_assert(!cg_house_offers_hints(NULL) && !cg_house_offers_admin(NULL));
    cg_house_free(house);
    cg_house_free(NULL);
}
