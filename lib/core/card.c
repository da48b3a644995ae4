#include "core/card.h"

#include "core/names.h"
#include "core/utf8.h"

#include <string.h>

#define NAMES(s)                                                                                   \
    "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "10" s, "J" s, "Q" s, "K" s, "A" s
#define LABELS(s)                                                                                  \
    "two of " s, "three of " s, "four of " s, "five of " s, "six of " s, "seven of " s,            \
        "eight of " s, "nine of " s, "ten of " s, "jack of " s, "queen of " s, "king of " s,       \
        "ace of " s

cg_card cg_card_make(cg_rank rank, cg_suit suit)
{
    if (rank < CG_RANK_TWO || rank > CG_RANK_ACE || suit < CG_SUIT_CLUBS || suit > CG_SUIT_SPADES)
        return CG_CARD_NONE;
    return (cg_card)(CGI_RANKS * (suit - CG_SUIT_CLUBS) + (rank - CG_RANK_TWO));
}

cg_rank cg_card_rank(cg_card card) { return cgi_is_card(card) ? cgi_rank_of(card) : CG_RANK_NONE; }

cg_suit cg_card_suit(cg_card card)
{
    return cgi_is_card(card) ? (cg_suit)(card / CGI_RANKS + CG_SUIT_CLUBS) : CG_SUIT_NONE;
}

const char *cg_card_name(cg_card card)
{
    static const char *const names[] = {NAMES("C"), NAMES("D"), NAMES("H"), NAMES("S")};
    return CGI_NAME(names, card);
}

const char *cg_card_label(cg_card card)
{
    static const char *const labels[] = {LABELS("clubs"), LABELS("diamonds"), LABELS("hearts"),
                                         LABELS("spades")};
    return CGI_NAME(labels, card);
}

const char *cg_rank_name(cg_rank rank)
{
    static const char *const names[] = {[CG_RANK_TWO] = NAMES("")};
    return CGI_NAME(names, rank);
}

const char *cg_suit_name(cg_suit suit)
{
    static const char *const names[] = {[CG_SUIT_CLUBS] = "C", "D", "H", "S"};
    return CGI_NAME(names, suit);
}

const char *cg_suit_sign(cg_suit suit)
{
    static const char *const signs[] = {[CG_SUIT_CLUBS] = "♣", "♦", "♥", "♠"};
    return CGI_NAME(signs, suit);
}

/* Moves past `word`, in either letter case, if the text starts with it. */
static bool take(const char **text, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i < length; i++) {
        if (cgi_lower((*text)[i]) != cgi_lower(word[i]))
            return false;
    }
    *text += length;
    return true;
}

static cg_rank take_rank(const char **text)
{
    for (cg_rank rank = CG_RANK_TWO; rank <= CG_RANK_ACE; rank++) {
        if (take(text, cg_rank_name(rank)))
            return rank;
    }
    return take(text, "T") ? CG_RANK_TEN : CG_RANK_NONE;
}

static cg_suit take_suit(const char **text)
{
    static const char *const outlines[] = {[CG_SUIT_CLUBS] = "♧", "♢", "♡", "♤"};
    for (cg_suit suit = CG_SUIT_CLUBS; suit <= CG_SUIT_SPADES; suit++) {
        if (take(text, cg_suit_name(suit)))
            return suit;
        if (take(text, cg_suit_sign(suit)) || take(text, outlines[suit])) {
            take(text, "\xEF\xB8\x8F"); /* phone keyboards add this "draw as emoji" mark */
            return suit;
        }
    }
    return CG_SUIT_NONE;
}

cg_status cg_card_parse(cg_card *card, const char *text)
{
    if (card)
        *card = CG_CARD_NONE;
    if (!card || !text)
        return CG_INVALID_ARGUMENT;
    cg_rank rank = take_rank(&text);
    cg_suit suit = take_suit(&text);
    if (*text == '\0')
        *card = cg_card_make(rank, suit);
    return *card == CG_CARD_NONE ? CG_INVALID_ARGUMENT : CG_OK;
}
