#include "tables.h"

#include <stdio.h>
#include <string.h>

TEST(every_card_reads_back_from_its_name_and_its_parts)
{
    for (cg_card card = 0; card < CG_CARD_COUNT; card++) {
        cg_card read;
        char name[16];
        assert_ok(cg_card_parse(&read, cg_card_name(card)));
        ck_assert_int_eq(read, card);
        ck_assert_int_eq(cg_card_make(cg_card_rank(card), cg_card_suit(card)), card);
        snprintf(name, sizeof name, "%s%s", cg_rank_name(cg_card_rank(card)),
                 cg_suit_name(cg_card_suit(card)));
        ck_assert_str_eq(name, cg_card_name(card));
    }
    ck_assert_str_eq(cg_card_name(0), "2C");
    ck_assert_str_eq(cg_card_name(51), "AS");
    ck_assert_str_eq(cg_card_label(21), "ten of diamonds");
    ck_assert_str_eq(cg_suit_sign(CG_SUIT_HEARTS), "♥");
}

static const char *const spellings[][2] = {
    {"th", "10H"}, {"TS", "10S"}, {"10c", "10C"},           {"a♠", "AS"},
    {"Q♦", "QD"},  {"7♡", "7H"},  {"k♣\xEF\xB8\x8F", "KC"},
};

TEST_EACH(reading_takes_t_either_case_and_the_suit_signs, COUNT(spellings))
{
    cg_card card;
    assert_ok(cg_card_parse(&card, spellings[_i][0]));
    ck_assert_str_eq(cg_card_name(card), spellings[_i][1]);
}

static const char *const not_cards[] = {"",    "7",   "S",   "1S",  "11S",       "7X",
                                        " 7S", "7S ", "7SS", "07S", "7\xE2\x99", NULL};

TEST_EACH(other_text_is_not_a_card, COUNT(not_cards))
{
    cg_card card = 5;
    assert_status(cg_card_parse(&card, not_cards[_i]), CG_INVALID_ARGUMENT);
    ck_assert_int_eq(card, CG_CARD_NONE);
}

TEST(values_out_of_range_get_neutral_answers)
{
    ck_assert_int_eq(cg_card_make(CG_RANK_NONE, CG_SUIT_CLUBS), CG_CARD_NONE);
    ck_assert_int_eq(cg_card_make((cg_rank)15, CG_SUIT_CLUBS), CG_CARD_NONE);
    ck_assert_int_eq(cg_card_make(CG_RANK_ACE, (cg_suit)5), CG_CARD_NONE);
    for (cg_card card = -1; card <= 52; card += 53) {
        ck_assert_int_eq(cg_card_rank(card), CG_RANK_NONE);
        ck_assert_int_eq(cg_card_suit(card), CG_SUIT_NONE);
        ck_assert_int_eq(cg_sticktwist_card_value(card), 0);
        ck_assert_str_eq(cg_card_name(card), "");
        ck_assert_str_eq(cg_card_label(card), "");
    }
    assert_status(cg_card_random(NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_card_parse(NULL, "7S"), CG_INVALID_ARGUMENT);
}

/* The chance that a fair generator misses a card here is below 1e-40. */
TEST(a_random_card_can_be_any_card)
{
    uint64_t seen = 0;
    for (int i = 0; i < 5200; i++) {
        cg_card card;
        require(cg_card_random(&card) == CG_OK);
        seen |= UINT64_C(1) << card;
    }
    ck_assert_uint_eq(seen, (UINT64_C(1) << CG_CARD_COUNT) - 1);
}

TEST(every_status_has_a_name_and_a_sentence)
{
    for (cg_status status = CG_OK; status <= CG_NO_ENTROPY; status++) {
        const char *message = cg_status_message(status);
        ck_assert_str_ne(cg_status_name(status), "");
        ck_assert_int_eq(message[strlen(message) - 1], '.');
    }
    ck_assert_str_eq(cg_status_name((cg_status)99), "");
    ck_assert_str_eq(cg_status_message((cg_status)-1), "");
}

TEST(every_phase_has_a_label_and_every_command_has_help)
{
    for (cg_phase phase = CG_PHASE_IDLE; phase <= CG_PHASE_EXITED; phase++)
        ck_assert_str_ne(cg_phase_label(phase), "");
    for (cg_command command = CG_COMMAND_BEGIN; command <= CG_COMMAND_EXIT; command++)
        ck_assert_str_ne(cg_command_help(command), "");
    ck_assert_str_eq(cg_command_label((cg_command)14), "");
}

static const char *const command_spellings[][2] = {
    {"play_again", "play_again"},
    {"PLAY-AGAIN", "play_again"},
    {"Play Again", "play_again"},
    {"place_bet", "bet"},
    {"next card", "next"},
    {"Begin Game", "begin"},
    {"exit", "exit"},
    {"playagain", ""},
    {" exit", ""},
    {"", ""},
    {"exits", ""},
};

TEST_EACH(a_command_is_read_from_its_name_or_label, COUNT(command_spellings))
{
    const char *text = command_spellings[_i][0];
    cg_command command;
    assert_status(cg_command_parse(&command, text, strlen(text)),
                  command_spellings[_i][1][0] ? CG_OK : CG_INVALID_ARGUMENT);
    ck_assert_str_eq(cg_command_name(command), command_spellings[_i][1]);
}

TEST(an_error_message_is_always_safe_to_print)
{
    cg_error *error;
    assert_status(cg_error_set(&error, CG_IO_ERROR,
                               "é\x1B[2J\n\xFF\xC2\x9B\xED\xA0\x80\xE2\x80\xAE\xE2\x80\xAC😀"),
                  CG_IO_ERROR);
    ck_assert_str_eq(cg_error_get_message(error),
                     "é\\x1B[2J\\x0A\\xFF\\xC2\\x9B\\xED\\xA0\\x80\\xE2\\x80\\xAE\\xE2\\x80\\xAC😀");
    cg_error_free(error);
}

TEST(the_version_is_the_headers)
{
    char expected[32];
    snprintf(expected, sizeof expected, "%d.%d.%d", CG_VERSION_MAJOR, CG_VERSION_MINOR,
             CG_VERSION_PATCH);
    ck_assert_str_eq(cg_version(), expected);
}
