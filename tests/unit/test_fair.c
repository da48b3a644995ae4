/* The fair deal. This program stands in for the system's generator, so its keys are known. */
#include "core/random.h"
#include "platform/entropy.h"
#include "platform/hash.h"
#include "scores/repositories.h"
#include "tables.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEY "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
#define COMMITMENT "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
#define HISTORY "formats/history-v2.txt"
#define SAVE "formats/stick-or-twist-v3.txt"

static uint64_t fills;
static bool generator_is_broken;

/* The first key counts from 0 to 31, and the rest are seeded. */
bool cgi_entropy_fill(void *buffer, size_t size)
{
    cgi_random random = cgi_random_from_seed(fills);
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)buffer)[i] = (uint8_t)(fills == 0 ? i : cgi_random_word(&random));
    fills++;
    return !generator_is_broken;
}

static cg_game *fair_game(const char *name, const char *options, const char *phrase)
{
    cg_game *game = new_game(name, options, NULL);
    fills = 0;
    assert_ok(cg_game_set_fair(game, NULL));
    assert_ok(cg_game_set_phrase(game, phrase, NULL));
    return game;
}

static text_of copy_of(const char *text) { return edited("*", "*", text ? text : ""); }

static struct {
    text_of key, history, commitment;
} shown;

static void note_proof(const cg_event *event, void *context)
{
    (void)context;
    if (cg_event_get_kind(event) == CG_EVENT_GAME_OVER) {
        shown.key = copy_of(cg_event_get_key(event));
        shown.history = copy_of(cg_event_get_history(event));
    } else {
        require(!cg_event_get_key(event) && !cg_event_get_history(event));
    }
    if (cg_event_get_commitment(event))
        shown.commitment = copy_of(cg_event_get_commitment(event));
}

static cg_status verify(const char *history, const char *commitment, const char *phrase,
                        cg_error **error)
{
    return cg_history_verify(history, strlen(history), commitment, phrase, error);
}

TEST(the_manuals_key_and_phrase_deal_the_manuals_cards)
{
    cg_game *game = fair_game("stick-or-twist", "", "lucky");
    ck_assert_str_eq(cg_game_get_commitment(game), COMMITMENT);
    play_moves(game, "start");
    assert_text(history_of(game), "cardgames history 2\ngame stick-or-twist\ncommitment " COMMITMENT
                                  "\nphrase lucky\nkey " KEY "\nstart QH KS 10D AD\nend\n");
    ck_assert_str_eq(cg_game_get_key(game), KEY);
    cg_game_free(game);
}

TEST(reset_reveals_the_key_and_the_history_and_commits_to_another_key_with_no_phrase)
{
    text_of stored = sample(HISTORY);
    cg_game *game = fair_game("high-or-low", "suits 4", "first");
    assert_ok(cg_game_set_phrase(game, "lucky", NULL));
    assert_ok(cg_game_listen(game, note_proof, NULL, NULL));
    play_moves(game, "begin 100 higher");
    assert_status(cg_game_run(game, CG_COMMAND_HIGHER, NULL, 0, NULL), CG_NOT_AVAILABLE);
    play_moves(game, "50 lower reset");
    ck_assert_str_eq(shown.key.text, KEY);
    ck_assert_str_eq(shown.history.text, stored.text);
    ck_assert_str_eq(shown.commitment.text, cg_game_get_commitment(game));
    ck_assert_str_ne(shown.commitment.text, COMMITMENT);
    ck_assert_str_eq(cg_game_get_phrase(game), "");
    ck_assert_ptr_null(cg_game_get_key(game));
    cg_game_free(game);
}

TEST(a_hand_that_is_left_reveals_its_key_even_with_no_repository)
{
    text_of stored = sample(SAVE);
    cg_game *game = fair_game("stick-or-twist", "", "Grün  7");
    assert_ok(cg_game_listen(game, note_proof, NULL, NULL));
    play_moves(game, "start");
    assert_ok(cg_game_leave(game, NULL));
    assert_ok(verify(shown.history.text, COMMITMENT, "Grün  7", NULL));
    cg_game_free(game);

    game = loaded_game(stored.text);
    assert_text(saved_game(game), stored.text);
    assert_text(history_of(game), shown.history.text);
    cg_game_free(game);
}

static void require_secret(const char *text, const char *key)
{
    char start[9] = "";
    memcpy(start, key, 8);
    require(!text || !strstr(text, start));
}

/* Makes a random move, legal or not. While the game is not over, nothing may show `key`. */
static void make_secret_move(cg_game *game, cgi_random *random, const char *key)
{
    text_of log = {0};
    cg_token token;
    cg_error *error;
    cg_command command = cg_game_command_at(game, cgi_random_below(random, 6));
    require(cg_game_listen(game, log_event, &log, &token) == CG_OK);
    const char *bet = cgi_random_below(random, 4) ? "100" : "15";
    cg_game_run(game, command == CG_COMMAND_EXIT ? CG_COMMAND_SCORES : command, bet, strlen(bet),
                &error);
    require(cg_game_unlisten(game, token) == CG_OK);
    if (!*shown.key.text) {
        text_of history = history_of(game);
        require(!cg_game_get_key(game));
        require_secret(history.text, key);
        require_secret(log.text, key);
        require_secret(cg_error_get_message(error), key);
    }
    cg_error_free(error);
}

TEST_EACH(every_game_passes_the_players_check_and_its_key_shows_nowhere_before_its_end, 2)
{
    cgi_random random = cgi_random_from_seed(3);
    cg_game *game = fair_game(cg_game_name_at((size_t)_i), "", NULL);
    for (int round = 0; round < 100; round++) {
        const char *phrase = round % 2 ? "a:1" : NULL;
        require(cg_game_set_phrase(game, phrase, NULL) == CG_OK);
        text_of commitment = copy_of(cg_game_get_commitment(game));
        text_of save = saved_game(game);
        text_of key = copy_of(strstr(save.text, "\nkey ") + strlen("\nkey "));
        for (shown.key.text[0] = '\0'; !*shown.key.text;) {
            save = saved_game(game); /* as a server does between requests */
            cg_game_free(game);
            game = loaded_game(save.text);
            require(cg_game_listen(game, note_proof, NULL, NULL) == CG_OK);
            make_secret_move(game, &random, key.text);
        }
        require(strncmp(shown.key.text, key.text, 64) == 0);
        require(verify(shown.history.text, commitment.text, phrase, NULL) == CG_OK);
        require(cg_game_clear_table(game) == CG_OK);
        require(strcmp(cg_game_get_commitment(game), commitment.text) != 0);
    }
    cg_game_free(game);
}

TEST(no_damage_to_one_byte_of_a_save_makes_its_error_show_the_key)
{
    text_of stored = sample(SAVE);
    for (size_t at = 0; stored.text[at]; at++) {
        for (const char *byte = "x \n"; *byte; byte++) {
            cg_game *game;
            cg_error *error;
            text_of damaged = stored;
            damaged.text[at] = *byte;
            cg_game_load(&game, damaged.text, strlen(damaged.text), &error);
            require_secret(cg_error_get_message(error), &KEY[2]);
            require_secret(cg_error_get_message(error), &KEY[54]);
            cg_error_free(error);
            cg_game_free(game);
        }
    }
}

static const struct {
    const char *old, *replacement, *complaint;
} tampering[] = {
    {"begin QH", "begin QS", "line 7: the key deals another card there"},
    {"higher KS", "higher KH", "line 9: the key deals another card there"},
    {"lower 10D", "lower 10C", "line 11: the key deals another card there"},
    {"suits 4", "suits 1", "line 7: a card there is on the table already, or is not in this deck"},
    {"phrase lucky", "phrase Lucky", "line 7: the key deals another card there"},
    {"phrase lucky\n", "", "line 6: the key deals another card there"},
    {"phrase lucky", "phrase \x1B", "line 5: the phrase "},
    {"key 00", "key 10", "line 6: the key does not fit the commitment"},
    {"key 00", "key 0", "line 6: expected 64 hex digits"},
    {"commitment 63", "commitment 64", "line 6: the key does not fit the commitment"},
    {"reset\n", "", "line 12: moves are missing"},
    {"begin QH\nbet 100\nhigher KS\nbet 50\nlower 10D\nreset\n", "", "line 7: moves are missing"},
    {"key " KEY "\n", "", "The deal cannot be checked: the history ends before its key"},
    {"commitment " COMMITMENT "\nphrase lucky\nkey " KEY "\n", "", "This history holds no proof"},
};

TEST_EACH(the_players_check_refuses_a_history_that_was_tampered_with, COUNT(tampering))
{
    cg_error *error;
    text_of history = sample(HISTORY);
    history = edited(history.text, tampering[_i].old, tampering[_i].replacement);
    assert_status(verify(history.text, COMMITMENT, "lucky", &error), CG_BAD_FORMAT);
    assert_error_starts(error, tampering[_i].complaint);
}

TEST(the_players_check_takes_only_the_whole_history_and_what_the_player_noted)
{
    cg_error *error;
    text_of history = sample(HISTORY);
    text_of noted = edited(COMMITMENT, "dcd", "DCD");
    assert_ok(verify(history.text, noted.text, "lucky", NULL));
    for (size_t length = 0; length + 1 < strlen(history.text); length++)
        require(cg_history_verify(history.text, length, COMMITMENT, "lucky", NULL) ==
                CG_BAD_FORMAT);
    assert_status(verify(history.text, KEY, "lucky", &error), CG_BAD_FORMAT);
    assert_error_starts(error, "This game was dealt under another commitment.");
    assert_status(verify(history.text, COMMITMENT, NULL, &error), CG_BAD_FORMAT);
    assert_error_starts(error, "This game was dealt under another phrase.");
    assert_status(verify(history.text, "630dcd29", "lucky", NULL), CG_INVALID_ARGUMENT);
    assert_status(verify(history.text, COMMITMENT " ", "lucky", NULL), CG_INVALID_ARGUMENT);
}

TEST(the_check_can_rest_on_the_callers_own_hashes)
{
    uint8_t key[CG_HASH_SIZE];
    uint8_t hashes[5][CG_HASH_SIZE];
    for (int i = 0; i < CG_HASH_SIZE; i++)
        key[i] = (uint8_t)i;
    require(cgi_hash_key(key, hashes[0]));
    for (int i = 0; i < 4; i++)
        require(cgi_hash_text(key, (char[]){'l', 'u', 'c', 'k', 'y', ':', (char)('0' + i)}, 7,
                              hashes[i + 1]));
    ck_assert_mem_eq(hashes[1], "\xb5\x19\x9f\x08\x4c\xd7\x92\xe9", 8);
    text_of history = sample(HISTORY);
    const uint8_t *given = (const uint8_t *)hashes;
    size_t length = strlen(history.text);
    assert_ok(cg_history_verify_hashed(history.text, length, COMMITMENT, "lucky", given, 4, NULL));
    assert_status(
        cg_history_verify_hashed(history.text, length, COMMITMENT, "lucky", given, 3, NULL),
        CG_INVALID_ARGUMENT);

    /* A word of zeros would favour a card, so it is passed over. */
    memmove(hashes[2], hashes[1], 3 * sizeof *hashes);
    memset(hashes[1], 0, sizeof *hashes);
    assert_ok(cg_history_verify_hashed(history.text, length, COMMITMENT, "lucky", given, 5, NULL));
    hashes[0][0] ^= 1;
    assert_status(
        cg_history_verify_hashed(history.text, length, COMMITMENT, "lucky", given, 5, NULL),
        CG_BAD_FORMAT);
}

TEST(a_replay_says_what_it_found_of_the_proof)
{
    cg_game *replay;
    text_of history = sample(HISTORY);
    assert_ok(cg_game_new_replay(&replay, history.text, strlen(history.text), NULL));
    while (cg_game_replay_move(replay, NULL) == CG_OK) {
    }
    ck_assert_int_eq(cg_game_get_proof(replay), CG_PROOF_CHECKED);
    ck_assert_str_eq(cg_game_get_key(replay), KEY);
    ck_assert_str_eq(cg_game_get_phrase(replay), "lucky");
    assert_ok(cg_game_set_seed(replay, 1));
    ck_assert(!cg_game_get_proof(replay) && !cg_game_get_commitment(replay));
    cg_game_free(replay);

    history = edited(history.text, "key " KEY "\n", "");
    assert_ok(cg_game_new_replay(&replay, history.text, strlen(history.text), NULL));
    ck_assert_int_eq(cg_game_get_proof(replay), CG_PROOF_UNREVEALED);
    cg_game_free(replay);
}

TEST(a_fair_game_is_real_and_a_restored_save_of_its_clear_table_cannot_count_twice)
{
    cg_scores *scores = open_kind(TEXT);
    cg_game *game = fair_game("high-or-low", "suits 4", "lucky");
    assert_ok(cg_game_set_scores(game, scores));
    text_of save = saved_game(game);
    assert_ok(cg_game_hold_scores(game, true));
    play_moves(game, "begin 100 higher reset");
    const cg_record *record = cg_records_get(cg_game_get_unsaved(game), 0);
    ck_assert_str_eq(cg_record_get_text(record, CG_FIELD_ID), "630dcd2966c4336691125448bbb25b4f");
    ck_assert_int_eq(cg_record_get_number(record, CG_FIELD_PRACTICE), 0);
    assert_ok(cg_history_check_record(record, NULL));
    text_of forged = saved_game(game);
    assert_ok(cg_game_leave(game, NULL));
    cg_game_free(game);

    game = loaded_game(save.text);
    assert_ok(cg_game_set_scores(game, scores));
    play_moves(game, "begin 500 higher exit");
    assert_holds(scores, "700");
    cg_game_free(game);
    cg_scores_free(scores);

    cg_error *error;
    forged = edited(forged.text, "with id 63", "with id 00");
    game = loaded_game(forged.text);
    assert_status(cg_history_check_record(cg_records_get(cg_game_get_unsaved(game), 0), &error),
                  CG_BAD_FORMAT);
    assert_error_starts(error, "The record has 000dcd2966c4336691125448bbb25b4f as its id");
    cg_game_free(game);
}

TEST(a_running_fair_game_keeps_its_source_its_phrase_and_its_history)
{
    cg_game *game = fair_game("high-or-low", "", "lucky");
    assert_status(cg_game_set_phrase(game, " padded", NULL), CG_INVALID_ARGUMENT);
    play_moves(game, "begin");
    assert_ok(cg_game_set_fair(game, NULL));
    const cg_status statuses[] = {
        cg_game_set_seed(game, 1),         cg_game_set_cards(game, NULL, 0),
        cg_game_set_unseeded(game),        cg_game_set_phrase(game, "late", NULL),
        cg_game_keep_history(game, false), cg_game_undo(game)};
    for (int i = 0; i < COUNT(statuses); i++)
        ck_assert_msg(statuses[i] == CG_NOT_AVAILABLE, "call %d", i);
    ck_assert_str_eq(cg_game_get_commitment(game), COMMITMENT);
    ck_assert_str_eq(cg_game_get_phrase(game), "lucky");

    play_moves(game, "reset");
    assert_ok(cg_game_set_unseeded(game));
    ck_assert_ptr_null(cg_game_get_commitment(game));
    assert_status(cg_game_set_phrase(game, "lucky", NULL), CG_NOT_AVAILABLE);
    play_moves(game, "begin");
    assert_status(cg_game_set_fair(game, NULL), CG_NOT_AVAILABLE);
    cg_game_free(game);
}

TEST(a_change_of_options_draws_a_key_that_the_ended_game_on_the_table_does_not_reveal)
{
    cg_game *game = fair_game("stick-or-twist", "", "lucky");
    assert_ok(cg_game_set_option(game, "computer-cards", "2", NULL));
    play_moves(game, "start");
    ck_assert_str_eq(cg_game_get_key(game), KEY);
    assert_ok(cg_game_set_option(game, "computer-cards", "1", NULL));
    text_of save = saved_game(game);
    cg_game_free(game);
    game = loaded_game(save.text);
    ck_assert_str_ne(cg_game_get_commitment(game), COMMITMENT);
    ck_assert(!cg_game_get_key(game) && !*cg_game_get_phrase(game));
    cg_game_free(game);

    game = new_game("stick-or-twist", "", "AH 2C JD 3S");
    assert_ok(cg_game_keep_history(game, true));
    play_moves(game, "start");
    assert_ok(cg_game_set_fair(game, NULL));
    ck_assert_ptr_null(cg_game_get_key(game));
    cg_game_free(game);
}

TEST(a_clone_with_the_same_source_deals_on_and_a_fresh_one_drops_the_proof)
{
    cg_game *same;
    cg_game *fresh;
    cg_game *game = fair_game("high-or-low", "suits 4", "lucky");
    play_moves(game, "begin 100");
    assert_ok(cg_game_clone(&same, game, CG_CLONE_SAME_SOURCE));
    assert_ok(cg_game_clone(&fresh, game, CG_CLONE_FRESH_SOURCE));
    cg_game_free(game);
    play_moves(same, "higher");
    ck_assert_str_eq(cg_card_name(cg_game_get_card(same, CG_PLACE_RIGHT, 0)), "KS");
    ck_assert_int_eq(cg_game_get_source(fresh), CG_SOURCE_UNSEEDED);
    text_of save = saved_game(fresh);
    ck_assert(!cg_game_get_commitment(fresh) && !strstr(save.text, "630dcd29"));
    require_secret(save.text, KEY);
    cg_game_free(same);
    cg_game_free(fresh);
}

TEST(without_a_new_key_the_table_stays_as_it_is)
{
    cg_game *game = fair_game("stick-or-twist", "", "lucky");
    play_moves(game, "start");
    text_of before = saved_game(game);
    generator_is_broken = true;
    assert_status(cg_game_clear_table(game), CG_NO_ENTROPY);
    assert_status(cg_game_set_option(game, "computer-cards", "1", NULL), CG_NO_ENTROPY);
    assert_text(saved_game(game), before.text);
    cg_game_free(game);
    game = new_game("stick-or-twist", "", NULL);
    assert_status(cg_game_set_fair(game, NULL), CG_NO_ENTROPY);
    generator_is_broken = false;
    cg_game_free(game);
}

static const struct {
    const char *old, *replacement, *complaint;
} bad_saves[] = {
    {"key " KEY "\n", "", "line 10: the commitment or the key is missing"},
    {"phrase Grün  7", "phrase Grün 7", "line 13: the key deals another card there"},
    {"history\nstart 4D QH JH 5D\nforfeit\n", "", "line 11: a fair game needs its history"},
};

TEST_EACH(a_fair_save_must_hold_its_whole_proof, COUNT(bad_saves))
{
    cg_game *game;
    cg_error *error;
    text_of save = sample(SAVE);
    save = edited(save.text, bad_saves[_i].old, bad_saves[_i].replacement);
    assert_status(cg_game_load(&game, save.text, strlen(save.text), &error), CG_BAD_FORMAT);
    assert_error_starts(error, bad_saves[_i].complaint);
}

static void verify_at_the_end(const cg_event *event, void *status)
{
    if (cg_event_get_history(event))
        *(cg_status *)status = verify(cg_event_get_history(event), COMMITMENT, NULL, NULL);
}

TEST(the_longest_fair_game_can_only_be_ended_and_keeps_its_proof)
{
    cg_status verified = CG_NOT_AVAILABLE;
    cg_game *game = fair_game("high-or-low", "balance 10000000", NULL);
    play_moves(game, "begin");
    for (int moves = 1; moves + 1 < CG_HISTORY_MAX_MOVES; moves += 2)
        play_moves(game, "10 higher");
    assert_status(cg_game_run(game, CG_COMMAND_NEXT, NULL, 0, NULL), CG_NOT_AVAILABLE);
    assert_ok(cg_game_listen(game, verify_at_the_end, &verified, NULL));
    assert_ok(cg_game_leave(game, NULL));
    assert_ok(verified);
    cg_game_free(game);
}

TEST_EACH(fair_cards_pass_a_chi_square_test_over_keys_and_over_phrases, 2)
{
    enum { DEALS = 10400, PLACES = 4 };
    int counts[PLACES][CG_CARD_COUNT] = {{0}};
    cg_game *game = fair_game("stick-or-twist", "", NULL);
    for (int deal = 0; deal < DEALS; deal++) {
        char phrase[16];
        snprintf(phrase, sizeof phrase, "%d", deal);
        require(cg_game_set_phrase(game, _i ? phrase : NULL, NULL) == CG_OK);
        play_moves(game, "start");
        for (size_t at = 0; at < PLACES; at++)
            counts[at]
                  [cg_game_get_card(game, at % 2 ? CG_PLACE_COMPUTER : CG_PLACE_PLAYER, at / 2)]++;
        fills = _i ? 0 : fills;
        require(cg_game_clear_table(game) == CG_OK);
    }
    cg_game_free(game);
    double expected = (double)DEALS / CG_CARD_COUNT;
    double statistic = 0;
    for (int at = 0; at < PLACES; at++) {
        for (int card = 0; card < CG_CARD_COUNT; card++)
            statistic += pow(counts[at][card] - expected, 2) / expected;
    }
    double freedom = PLACES * (CG_CARD_COUNT - 1);
    ck_assert_double_lt(fabs(statistic - freedom) / sqrt(2 * freedom), 4);
}
