#include "tables.h"

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

static cg_deck *new_deck(void)
{
    cg_deck *deck;
    assert_ok(cg_deck_new(&deck));
    return deck;
}

static cg_card draw(cg_deck *deck)
{
    cg_card card;
    assert_ok(cg_deck_draw(deck, &card));
    return card;
}

TEST_EACH(a_deck_gives_each_of_its_cards_once_and_then_runs_out, 2)
{
    cg_deck *deck = new_deck();
    ck_assert_int_eq(cg_deck_get_suits(deck), 4);
    ck_assert_int_eq(cg_deck_get_source(deck), CG_SOURCE_UNSEEDED);
    size_t size = _i ? 52 : 13;
    assert_ok(cg_deck_set_suits(deck, _i ? 4 : 1));
    uint64_t seen = 0;
    for (size_t left = size; left > 0; left--) {
        ck_assert_uint_eq(cg_deck_get_remaining(deck), left);
        seen |= UINT64_C(1) << draw(deck);
    }
    ck_assert_uint_eq(seen, ((UINT64_C(1) << size) - 1) << (52 - size));
    cg_card card = 0;
    assert_status(cg_deck_draw(deck, &card), CG_NO_MORE_CARDS);
    ck_assert_int_eq(card, CG_CARD_NONE);
    assert_status(cg_deck_set_suits(deck, 4), CG_NOT_AVAILABLE);
    assert_ok(cg_deck_shuffle(deck));
    ck_assert_uint_eq(cg_deck_get_remaining(deck), size);
    assert_status(cg_deck_set_suits(deck, 2), CG_INVALID_ARGUMENT);
    cg_deck_free(deck);
}

TEST(a_stacked_list_runs_on_across_a_shuffle_and_stops_at_a_card_that_is_out)
{
    cg_deck *deck = new_deck();
    card_list list = cards_of("7H 7H");
    text_of log = {0};
    cg_card card;
    assert_ok(cg_deck_set_cards(deck, list.cards, list.count));
    assert_ok(cg_deck_listen(deck, log_event, &log, NULL));
    draw(deck);
    assert_status(cg_deck_draw(deck, &card), CG_CARD_UNAVAILABLE);
    assert_ok(cg_deck_shuffle(deck));
    draw(deck);
    assert_status(cg_deck_draw(deck, &card), CG_NO_MORE_CARDS);
    assert_heard(log, "card_drawn: 7H deck_shuffled: card_drawn: 7H");
    assert_ok(cg_deck_set_unseeded(deck));
    draw(deck);
    cg_deck_free(deck);
}

TEST(a_bad_list_leaves_the_source_alone)
{
    cg_deck *deck = new_deck();
    cg_card cards[] = {3, 52};
    assert_ok(cg_deck_set_seed(deck, 0));
    assert_status(cg_deck_set_cards(deck, cards, 2), CG_INVALID_ARGUMENT);
    assert_status(cg_deck_set_cards(deck, NULL, 1), CG_INVALID_ARGUMENT);
    ck_assert_int_eq(cg_deck_get_source(deck), CG_SOURCE_SEEDED);
    cg_deck_free(deck);
}

#ifndef _WIN32
TEST(a_forked_child_does_not_share_an_unseeded_decks_future)
{
    cg_deck *deck = new_deck();
    cg_card cards[2][20];
    int ends[2];
    draw(deck);
    ck_assert_int_eq(pipe(ends), 0);
    pid_t child = fork();
    for (int i = 0; i < 20; i++)
        require(cg_deck_draw(deck, &cards[0][i]) == CG_OK);
    if (child == 0)
        _exit(write(ends[1], cards[0], sizeof cards[0]) < 0);
    ck_assert_int_eq(read(ends[0], cards[1], sizeof cards[1]), sizeof cards[1]);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    ck_assert_mem_ne(cards[0], cards[1], sizeof cards[0]);
    cg_deck_free(deck);
}
#endif
