#include "suite.h"

#include <cardgames/card_art.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[CG_CARD_SVG_SIZE];
} drawing;

static drawing drawn(cg_card card)
{
    drawing svg;
    require(cg_card_svg(card, svg.text, sizeof svg.text, NULL) == CG_OK);
    return svg;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

/* Only M, L, Q and Z, each with its own number of points, and every point on the card. */
static void check_path(const char *path)
{
    require(*path == 'M');
    while (*path != '"') {
        char letter = *path++;
        require(strchr("MLQZ", letter));
        for (int i = 0; i < (letter == 'Z' ? 0 : letter == 'Q' ? 4 : 2); i++) {
            char *end;
            double number = strtod(path, &end);
            require(end > path && number >= 0 && number <= (i % 2 ? 140 : 100));
            path = end;
        }
        path += *path == ' ';
    }
}

TEST(every_drawing_is_simple_paths_that_stay_on_the_card)
{
    for (cg_card card = CG_CARD_NONE; card < CG_CARD_COUNT; card++) {
        drawing svg = drawn(card);
        ck_assert_ptr_nonnull(strstr(svg.text, "viewBox=\"0 0 100 140\""));
        ck_assert_int_eq(count_of(svg.text, "<"), count_of(svg.text, "<path d=\"") + 2);
        for (const char *at = svg.text; (at = strstr(at, " d=\"")) != NULL; at++)
            check_path(at + 4);
    }
}

TEST(no_two_cards_look_alike)
{
    static drawing all[CG_CARD_COUNT + 1];
    for (int i = 0; i < COUNT(all); i++) {
        all[i] = drawn(i - 1);
        for (int k = 0; k < i; k++)
            require(strcmp(strstr(all[i].text, "<path"), strstr(all[k].text, "<path")) != 0);
    }
}

TEST(a_number_has_that_many_pips_of_its_colour_besides_the_two_in_its_corners)
{
    for (cg_card card = 0; card < CG_CARD_COUNT; card++) {
        int pips = cg_card_rank(card) == CG_RANK_ACE ? 1 : (int)cg_card_rank(card);
        bool is_red = strchr("DH", cg_suit_name(cg_card_suit(card))[0]) != NULL;
        drawing svg = drawn(card);
        if (pips <= 10)
            ck_assert_int_eq(count_of(svg.text, is_red ? "fill=\"#c2182b" : "fill=\"#1b1d26"),
                             pips + 2);
    }
}

TEST(a_screen_reader_hears_the_cards_name)
{
    drawing ace = drawn(51), back = drawn(CG_CARD_NONE);
    ck_assert_ptr_nonnull(strstr(ace.text, "aria-label=\"ace of spades\""));
    ck_assert_ptr_nonnull(strstr(back.text, "aria-label=\"face-down card\""));
}

TEST(a_number_that_is_no_card_or_a_short_buffer_gets_no_drawing)
{
    char text[16] = "old";
    size_t needed;
    assert_status(cg_card_svg(-2, text, sizeof text, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_card_svg(CG_CARD_COUNT, text, sizeof text, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_card_svg(0, NULL, 1, NULL), CG_INVALID_ARGUMENT);
    assert_status(cg_card_svg(0, text, sizeof text, &needed), CG_BUFFER_TOO_SMALL);
    ck_assert_str_eq(text, "");
    drawing whole = drawn(0);
    ck_assert_uint_eq(needed, strlen(whole.text) + 1);
}
