/* Options as data. The walk names none, so a new option is covered without a new test. */
#include "tables.h"

#include <string.h>

static text_of value_of(const cg_game *game, const char *name)
{
    text_of value;
    require(cg_game_get_option(game, name, value.text, 24, NULL) == CG_OK);
    return value;
}

static text_of rules_of(const cg_game *game)
{
    text_of rules;
    require(cg_game_get_rules(game, rules.text, 256, NULL) == CG_OK);
    return rules;
}

/* By way of its saved text; NULL for a game with no simulator. */
static cg_result *simulated(const cg_game *game, uint64_t seed)
{
    cg_simulation *settings;
    cg_policy *policy;
    cg_result *result;
    text_of save;
    require(cg_simulation_new(&settings) == CG_OK &&
            cg_policy_parse(&policy, "stick-at-17") == CG_OK);
    cg_simulation_set_policy(settings, policy);
    cg_simulation_set_games(settings, 10);
    cg_simulation_set_seed(settings, seed);
    if (cg_game_simulate(game, settings, &result) != CG_UNSUPPORTED) {
        assert_ok(cg_result_save(result, save.text, sizeof save.text, NULL));
        cg_result_free(result);
        assert_ok(cg_result_load(&result, save.text, strlen(save.text), NULL));
    }
    cg_simulation_free(settings);
    cg_policy_free(policy);
    return result;
}

static void assert_merges_only_with_its_like(const cg_game *game, const cg_game *usual)
{
    cg_result *results[] = {simulated(game, 1), simulated(game, 2), simulated(usual, 3)};
    cg_error *error = NULL;
    if (results[0]) {
        assert_ok(cg_result_merge(results[0], results[1], NULL));
        assert_status(cg_result_merge(results[0], results[2], &error), CG_INVALID_ARGUMENT);
        ck_assert_str_eq(cg_error_get_message(error), "The results are for different rules.");
    }
    cg_error_free(error);
    for (int i = 0; i < 3; i++)
        cg_result_free(results[i]);
}

static void assert_change_shows(const cg_game *usual, const char *name, const char *value)
{
    cg_game *game = new_game(cg_game_get_name(usual), "", NULL);
    assert_ok(cg_game_set_option(game, name, value, NULL));
    text_of expected = edited("NAME=VALUE", "NAME", name);
    expected = edited(expected.text, "VALUE", value);
    assert_text(rules_of(game), expected.text);
    assert_merges_only_with_its_like(game, usual);

    cg_game *copies[3];
    text_of text = saved_game(game);
    copies[0] = loaded_game(text.text);
    assert_ok(cg_game_clone(&copies[1], game, CG_CLONE_FRESH_SOURCE));
    assert_ok(cg_game_keep_history(game, true));
    text = history_of(game);
    assert_ok(cg_game_new_replay(&copies[2], text.text, strlen(text.text), NULL));
    for (int i = 0; i < 3; i++) {
        assert_text(value_of(copies[i], name), value);
        cg_game_free(copies[i]);
    }
    cg_game_free(game);
}

TEST(a_change_to_any_option_of_any_game_shows_in_saves_histories_clones_and_merges)
{
    for (size_t kind = 0; cg_game_name_at(kind); kind++) {
        cg_game *usual = new_game(cg_game_name_at(kind), "", NULL);
        const cg_option *option;
        assert_text(rules_of(usual), "");
        for (size_t i = 0; (option = cg_game_option_at(usual, i)) != NULL; i++) {
            const char *name = cg_option_get_name(option);
            assert_text(value_of(usual, name), cg_option_get_default(option));
            ck_assert(*cg_option_get_help(option) && cg_option_suggestion_at(option, 1));
            for (size_t other = 1; cg_option_suggestion_at(option, other); other++)
                assert_change_shows(usual, name, cg_option_suggestion_at(option, other));
            cg_error *error;
            assert_status(cg_game_set_option(usual, name, "?", &error), CG_INVALID_ARGUMENT);
            ck_assert_ptr_nonnull(
                strstr(cg_error_get_message(error), cg_option_get_allowed(option)));
            cg_error_free(error);
        }
        cg_game_free(usual);
    }
}

static const struct {
    const char *before, *name, *typed, *rules; /* NULL rules: refused */
} values[] = {
    {"", "HOUSE_EDGE", "2.50%", "house-edge=2.5"},
    {"", "house-edge", ".05", "house-edge=0.05"},
    {"", "house-edge", "0", "house-edge=0"},
    {"", "house-edge", "50", "house-edge=50"},
    {"house-edge 2", "house-edge", "None", ""},
    {"payout 5", "house-edge", "2", "house-edge=2"},
    {"payout 5", "house-edge", "none", "payout=5"},
    {"house-edge 2", "payout", "2", ""},
    {"suits 04 min-bet 500", "max-bet", "500", "suits=4 min-bet=500 max-bet=500"},
    {"", "house-edge", "50.01", NULL},
    {"", "house-edge", "2.555", NULL},
    {"", "house-edge", "2,5", NULL},
    {"", "house-edge", "2.", NULL},
    {"", "house-edge", "2.-1", NULL},
    {"", "house-edge", "-1", NULL},
    {"", "house-edge", "%", NULL},
    {"", "house-edge", "99999999999999999999", NULL},
    {"", "suits", "", NULL},
    {"", "suits", "+4", NULL},
    {"", "ties", "1", NULL},
    {"", "min-bet", "510", NULL},
    {"", "min-bet", "15", NULL},
    {"", "max-bet", "0", NULL},
    {"max-bet 100", "min-bet", "110", NULL},
    {"min-bet 100", "max-bet", "90", NULL},
    {"min-bet 100", "balance", "90", NULL},
    {"", "balance", "9000000000000000", NULL},
};

TEST_EACH(a_value_is_read_as_typed_or_refused_with_nothing_changed, COUNT(values))
{
    cg_game *game = new_game("high-or-low", values[_i].before, NULL);
    text_of before = rules_of(game);
    assert_status(cg_game_set_option(game, values[_i].name, values[_i].typed, NULL),
                  values[_i].rules ? CG_OK : CG_INVALID_ARGUMENT);
    assert_text(rules_of(game), values[_i].rules ? values[_i].rules : before.text);
    cg_game_free(game);
}

TEST(an_unknown_name_or_a_running_game_is_refused_with_the_cause)
{
    cg_error *error;
    cg_game *game = new_game("stick-or-twist", "", "7H 4C 8D 6S");
    assert_status(cg_game_get_option(game, "suits", NULL, 0, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_game_set_option(game, "suits", "4", &error), CG_INVALID_ARGUMENT);
    ck_assert_ptr_nonnull(
        strstr(cg_error_get_message(error),
               "no option \"suits\"; choose from computer-cards, computer-draws"));
    cg_error_free(error);
    play_moves(game, "start");
    assert_status(cg_game_set_option(game, "computer-cards", "1", &error), CG_NOT_AVAILABLE);
    ck_assert_str_eq(cg_error_get_message(error), "The rules can be changed only between games.");
    cg_error_free(error);
    cg_game_free(game);
}

TEST(the_typed_payout_takes_the_place_of_an_edge)
{
    cg_game *game = new_game("high-or-low", "house-edge 3", NULL);
    ck_assert_str_eq(cg_option_get_replaces(cg_game_option_at(game, 6)), "payout");
    assert_ok(cg_highlow_set_payout(cg_game_as_highlow(game), 1));
    assert_text(rules_of(game), "payout=1");
    cg_game_free(game);
}

static const struct {
    const char *given, *outcome;
} whole_rules[] = {
    {"", ""},
    {" MAX_BET=2000\tmin-bet=1000  balance=5000\n", "balance=5000 min-bet=1000 max-bet=2000"},
    {"balance=10", "balance=10"},
    {"payout=3 house-edge=2%", "house-edge=2"},
    {"house-edge=2 payout=3", "payout=3"},
    {"payout=3 house-edge=none suits=4 suits=1", "payout=3"},
};

TEST_EACH(several_options_are_set_in_any_order_and_the_rest_go_back_to_their_defaults,
          COUNT(whole_rules))
{
    cg_game *game = new_game("high-or-low", "suits 4 min-bet 50", NULL);
    assert_ok(cg_game_set_rules(game, whole_rules[_i].given, NULL));
    assert_text(rules_of(game), whole_rules[_i].outcome);
    assert_ok(cg_game_set_rules(game, whole_rules[_i].outcome, NULL));
    assert_text(rules_of(game), whole_rules[_i].outcome);
    cg_game_free(game);
}

static const struct {
    const char *given, *complaint;
} bad_rules[] = {
    {"payout=3 colour=red", "there is no option \"colour\"; choose from suits, "},
    {"payout=3 suits 4", "suits needs a value, as in suits=1"},
    {"payout=3 suits=", "suits must be 1 or 4, not \"\""},
    {"min-bet=200 balance=100", "min-bet must be a multiple of 10, no more than the starting"},
    {"max-bet=20 min-bet=50",
     "max-bet must be none, or a multiple of 10 no less than min-bet, not \"20\""},
};

TEST_EACH(one_bad_option_among_several_is_named_and_none_is_set, COUNT(bad_rules))
{
    cg_error *error;
    cg_game *game = new_game("high-or-low", "suits 4", "7S");
    assert_status(cg_game_set_rules(game, bad_rules[_i].given, &error), CG_INVALID_ARGUMENT);
    assert_error_starts(error, bad_rules[_i].complaint);
    play_moves(game, "begin");
    assert_status(cg_game_set_rules(game, "", NULL), CG_NOT_AVAILABLE);
    assert_text(rules_of(game), "suits=4");
    cg_game_free(game);
}
