/* Linked with --wrap=cgi_entropy_fill. */
#include "tables.h"

#include <string.h>

static int calls_left;
static size_t usable_bytes;
static uint16_t piece = 0x5A5A;

bool __wrap_cgi_entropy_fill(void *buffer, size_t size);

/* Most draws must refuse a piece that is all zeros. */
bool __wrap_cgi_entropy_fill(void *buffer, size_t size)
{
    memset(buffer, 0, size);
    for (size_t at = 0; at < usable_bytes && at < size; at += sizeof piece)
        memcpy((char *)buffer + at, &piece, sizeof piece);
    return calls_left-- > 0;
}

TEST(each_card_has_the_same_share_of_the_pieces_that_are_not_refused)
{
    int shares[CG_CARD_COUNT] = {0};
    usable_bytes = SIZE_MAX;
    for (int bits = 0; bits <= UINT16_MAX; bits++) {
        cg_card card;
        piece = (uint16_t)bits;
        calls_left = 1;
        if (cg_card_random(&card) == CG_OK)
            shares[card]++;
    }
    piece = 0x5A5A;
    for (int card = 0; card < CG_CARD_COUNT; card++)
        ck_assert_int_eq(shares[card], 65536 / CG_CARD_COUNT);
}

TEST(each_command_asks_the_system_once_and_keeps_nothing_for_the_next)
{
    cg_sticktwist *game;
    assert_ok(cg_sticktwist_new(&game));
    usable_bytes = SIZE_MAX;
    calls_left = 1;
    assert_ok(cg_sticktwist_start(game));
    assert_status(cg_sticktwist_twist(game), CG_NO_ENTROPY);
    calls_left = 1;
    assert_ok(cg_sticktwist_twist(game));
    cg_sticktwist_free(game);
}

TEST_EACH(a_deal_that_runs_out_of_entropy_changes_nothing, 4)
{
    cg_sticktwist *game;
    text_of log = {0};
    assert_ok(cg_sticktwist_new(&game));
    assert_ok(cg_sticktwist_listen(game, log_event, &log, NULL));
    text_of before = saved_sticktwist(game);
    usable_bytes = sizeof piece; /* one card a call */
    calls_left = _i;
    assert_status(cg_sticktwist_start(game), CG_NO_ENTROPY);
    text_of after = saved_sticktwist(game);
    ck_assert_str_eq(after.text, before.text);
    assert_heard(log, "");
    cg_sticktwist_free(game);
}

TEST(everything_else_that_needs_entropy_says_so)
{
    cg_highlow *game;
    cg_result *result;
    cg_card card;
    calls_left = 0;
    assert_ok(cg_highlow_new(&game));
    assert_status(cg_highlow_begin(game), CG_NO_ENTROPY);
    assert_status(cg_highlow_simulate(game, NULL, &result), CG_NO_ENTROPY);
    assert_status(cg_card_random(&card), CG_NO_ENTROPY);
    ck_assert_int_eq(card, CG_CARD_NONE);
    cg_highlow_free(game);
}
