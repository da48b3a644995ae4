#include "art/shapes.h"

const char *cgi_suit_shape(cg_suit suit)
{
    static const char *const shapes[] = {
        [CG_SUIT_CLUBS] = "M0 -102 Q44 -100 46 -56 Q46 -32 22 -10 Q38 -24 56 -24 Q98 -22 100 22 "
                          "Q98 66 56 68 Q24 68 9 36 Q10 80 36 100 L-36 100 Q-10 80 -9 36 "
                          "Q-24 68 -56 68 Q-98 66 -100 22 Q-98 -22 -56 -24 Q-38 -24 -22 -10 "
                          "Q-46 -32 -46 -56 Q-44 -100 0 -102 Z",
        [CG_SUIT_DIAMONDS] = "M0 -108 Q36 -48 84 0 Q36 48 0 108 Q-36 48 -84 0 Q-36 -48 0 -108 Z",
        [CG_SUIT_HEARTS] = "M0 100 Q-20 62 -62 18 Q-96 -16 -96 -48 Q-94 -94 -48 -95 Q-12 -95 0 -55 "
                           "Q12 -95 48 -95 Q94 -94 96 -48 Q96 -16 62 18 Q20 62 0 100 Z",
        [CG_SUIT_SPADES] = "M0 -108 Q22 -70 60 -36 Q92 -6 92 24 Q90 65 52 66 Q24 66 9 42 "
                           "Q10 80 36 100 L-36 100 Q-10 80 -9 42 Q-24 66 -52 66 Q-90 65 -92 24 "
                           "Q-92 -6 -60 -36 Q-22 -70 0 -108 Z",
    };
    return shapes[suit];
}

const char *cgi_rank_shape(cg_rank rank)
{
    static const char *const shapes[] = {
        [CG_RANK_TWO] = "M-28 -26 Q-26 -50 0 -50 Q28 -50 28 -24 Q28 -6 4 12 Q-26 34 -28 50 L30 50",
        [CG_RANK_THREE] = "M-26 -50 L26 -50 L-4 -10 Q30 -10 30 20 Q30 50 0 50 Q-22 50 -30 34",
        [CG_RANK_FOUR] = "M16 50 L16 -50 L-32 22 L34 22",
        [CG_RANK_FIVE] = "M24 -50 L-22 -50 L-26 -4 Q-14 -14 2 -14 Q30 -12 30 18 Q30 50 0 50 "
                         "Q-20 50 -28 36",
        [CG_RANK_SIX] = "M18 -50 Q-30 -42 -30 16 Q-30 50 0 50 Q30 50 30 19 Q30 -12 0 -12 "
                        "Q-24 -12 -30 14",
        [CG_RANK_SEVEN] = "M-30 -50 L30 -50 Q0 -6 -8 50",
        [CG_RANK_EIGHT] = "M0 -5 Q-25 -7 -25 -28 Q-25 -50 0 -50 Q25 -50 25 -28 Q25 -7 0 -5 "
                          "Q-30 -3 -30 22 Q-30 50 0 50 Q30 50 30 22 Q30 -3 0 -5",
        [CG_RANK_NINE] = "M-18 50 Q30 42 30 -16 Q30 -50 0 -50 Q-30 -50 -30 -19 Q-30 12 0 12 "
                         "Q24 12 30 -14",
        [CG_RANK_TEN] = "M-36 -50 L-36 50 M18 -50 Q-4 -50 -4 -20 L-4 20 Q-4 50 18 50 Q40 50 40 20 "
                        "L40 -20 Q40 -50 18 -50",
        [CG_RANK_JACK] = "M22 -50 L22 22 Q22 50 -3 50 Q-28 50 -28 24",
        [CG_RANK_QUEEN] = "M0 -50 Q-32 -50 -32 -10 L-32 8 Q-32 48 0 48 Q32 48 32 8 L32 -10 "
                          "Q32 -50 0 -50 M4 20 L36 56",
        [CG_RANK_KING] = "M-26 -50 L-26 50 M28 -50 L-26 16 M-4 -10 L32 50",
        [CG_RANK_ACE] = "M-34 50 L0 -50 L34 50 M-22 22 L22 22",
    };
    return shapes[rank];
}

#define SKIN "#f3c9a2"
#define SILVER "#9aa1b0"
#define BROWN "#74431f"

#define ROBE "M-48 0 L-48 -14 Q-46 -36 -16 -42 L16 -42 Q46 -36 48 -14 L48 0 Z"
#define FACE "M-19 -90 L19 -90 L19 -66 Q17 -44 0 -43 Q-17 -44 -19 -66 Z"
#define EYES "M-8 -72 L-8 -70 M8 -72 L8 -70"
#define SMILE "M-5 -55 Q0 -51 5 -55"

static const cgi_layer jack[] = {
    {ROBE, NULL, 0},
    {"M-32 -32 L-32 -2 M32 -32 L32 -2", CGI_GOLD, 5},
    {"M-22 -90 L22 -90 Q26 -70 32 -58 Q22 -50 0 -54 Q-22 -50 -32 -58 Q-26 -70 -22 -90 Z", BROWN, 0},
    {"M-14 -48 L14 -48 L24 -38 L12 -28 L0 -38 L-12 -28 L-24 -38 Z", CGI_PAPER, 0}, /* collar */
    {FACE, SKIN, 0},
    {"M6 -94 Q12 -118 43 -115 Q36 -94 6 -94 Z", CGI_GOLD, 0}, /* feather */
    {"M-22 -80 Q-40 -86 -32 -98 Q-18 -110 6 -104 Q30 -98 23 -83 Q0 -88 -22 -80 Z", NULL, 0},
    {EYES, CGI_BLACK, 5},
    {SMILE, BROWN, 3},
    {0},
};

static const cgi_layer queen[] = {
    {ROBE, NULL, 0},
    {"M0 -96 Q28 -96 28 -68 Q28 -54 36 -42 Q34 -28 18 -32 L-18 -32 Q-34 -28 -36 -42 "
     "Q-28 -54 -28 -68 Q-28 -96 0 -96 Z",
     BROWN, 0},
    {"M-7 -48 L7 -48 Q8 -38 19 -34 Q0 -22 -19 -34 Q-8 -38 -7 -48 Z", SKIN, 0}, /* neck */
    {"M-19 -33 Q0 -22 19 -33", CGI_GOLD, 4},
    {"M0 -88 Q6 -78 19 -74 Q18 -45 0 -44 Q-18 -45 -19 -74 Q-6 -78 0 -88 Z", SKIN, 0},
    {"M-20 -88 L-27 -106 Q-12 -94 0 -113 Q12 -94 27 -106 L20 -88 Q0 -95 -20 -88 Z", CGI_GOLD, 0},
    {"M-27 -108 L-27 -107 M0 -113 L0 -112 M27 -108 L27 -107", NULL, 7}, /* jewels */
    {EYES, CGI_BLACK, 5},
    {SMILE, CGI_RED, 4},
    {0},
};

static const cgi_layer king[] = {
    {ROBE, NULL, 0},
    {"M-24 -38 Q-34 -22 -32 -2 M24 -38 Q34 -22 32 -2", CGI_PAPER, 11}, /* ermine */
    {"M-29 -28 L-30 -25 M-32 -13 L-32 -10 M29 -28 L30 -25 M32 -13 L32 -10", CGI_BLACK, 3},
    {"M-23 -88 L23 -88 Q32 -62 24 -50 Q16 -32 0 -26 Q-16 -32 -24 -50 Q-32 -62 -23 -88 Z", SILVER,
     0},
    {"M-18 -88 L18 -88 L18 -64 Q12 -56 0 -62 Q-12 -56 -18 -64 Z", SKIN, 0},
    {"M-24 -83 L-31 -112 L-14 -99 L0 -116 L14 -99 L31 -112 L24 -83 Z", CGI_GOLD, 0},
    {"M-13 -90 L-12 -90 M0 -91 L0 -90 M12 -90 L13 -90", NULL, 6}, /* jewels */
    {EYES, CGI_BLACK, 5},
    {"M-5 -51 L5 -51", CGI_BLACK, 3},
    {0},
};

const cgi_layer *cgi_portrait(cg_rank rank)
{
    return rank == CG_RANK_JACK ? jack : rank == CG_RANK_QUEEN ? queen : king;
}
