/* The fair deal in a build that has no hash: this program's own copy of that file is linked. */
#include "platform/hash/absent.c" /* NOLINT(bugprone-suspicious-include) */
#include "tables.h"

#define NAMES_THE_PACKAGE                                                                          \
    "A fair deal needs libsodium, which this build lacks. Install it (Debian: libsodium-dev"

TEST(choosing_a_fair_deal_or_loading_one_names_the_package)
{
    cg_error *error;
    cg_game *game = new_game("high-or-low", "", NULL);
    assert_status(cg_game_set_fair(game, &error), CG_UNSUPPORTED);
    assert_error_starts(error, NAMES_THE_PACKAGE);
    ck_assert_int_eq(cg_game_get_source(game), CG_SOURCE_UNSEEDED);
    cg_game_free(game);
    text_of save = sample("formats/stick-or-twist-v3.txt");
    assert_status(cg_game_load(&game, save.text, strlen(save.text), &error), CG_UNSUPPORTED);
    assert_error_starts(error, NAMES_THE_PACKAGE);
}

TEST(a_fair_history_replays_unchecked_and_fails_the_players_check)
{
    cg_game *replay;
    cg_error *error;
    text_of history = sample("formats/history-v2.txt");
    size_t length = strlen(history.text);
    assert_ok(cg_game_new_replay(&replay, history.text, length, NULL));
    ck_assert_int_eq(cg_game_get_proof(replay), CG_PROOF_UNCHECKED);
    assert_status(
        cg_history_verify(history.text, length, cg_game_get_commitment(replay), "lucky", &error),
        CG_UNSUPPORTED);
    assert_error_starts(error, NAMES_THE_PACKAGE);
    cg_game_free(replay);
}
