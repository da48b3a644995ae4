#include "table/menu_screen.h"

#include "format.h"
#include "table/cards.h"
#include "table/input.h"
#include "views/views.h"

enum { NAME_ROW = 10, FIRST_ROW = 12, ROWS = 8, COLUMN = 6, BUTTON_WIDTH = 20, MOST_ITEMS = 9 };

typedef struct {
    struct menu_line {
        menu_item item;
        button choice;
        const char *blurb;
    } lines[MOST_ITEMS];
    int count;
} menu;

static const char *view_title(const game_view *view)
{
    size_t index = 0;
    while (cg_game_name_at(index) && !same(cg_game_name_at(index), view->name))
        index++;
    return cg_game_title_at(index);
}

static void add_line(menu *list, menu_item item, const char *label, const char *blurb)
{
    button choice = {.key = item == MENU_QUIT ? 'Q' : '1' + list->count, .label = label};
    list->lines[list->count++] = (struct menu_line){item, choice, blurb};
}

static void draw_name(const name_field *player, bool editing)
{
    paragraph line = {""};
    append(&line, "%s%s%*s", escaped(player->text).text, editing ? "_" : "", BOARD_WIDTH, "");
    if (editing || player->text[0])
        canvas_print(NAME_ROW, COLUMN + 1, STYLE_QUIET, "Player");
    canvas_clip(NAME_ROW, COLUMN + 8, BOARD_WIDTH - COLUMN - 9, editing ? STYLE_FIELD : STYLE_GOLD,
                line.text);
}

static void draw(const menu *list, const name_field *player, bool editing, const char *news)
{
    button bar[] = {{'N', "Name", .off = editing}, {0}};
    if (!buttons_begin("Card Games", bar, input_dimming()))
        return;
    const cg_card show[] = {
        cg_card_make(CG_RANK_TEN, CG_SUIT_SPADES), cg_card_make(CG_RANK_JACK, CG_SUIT_DIAMONDS),
        cg_card_make(CG_RANK_QUEEN, CG_SUIT_CLUBS), cg_card_make(CG_RANK_KING, CG_SUIT_HEARTS),
        cg_card_make(CG_RANK_ACE, CG_SUIT_SPADES)};
    draw_card_row(2, show, COUNT_OF(show));
    draw_name(player, editing);
    for (int i = 0; i < list->count; i++) {
        int row = FIRST_ROW + (2 * list->count <= ROWS ? 2 : 1) * i;
        button choice = list->lines[i].choice;
        choice.off = editing;
        button_draw(choice, row, COLUMN, BUTTON_WIDTH);
        canvas_print(row, COLUMN + BUTTON_WIDTH + 2, STYLE_QUIET, "%s", list->lines[i].blurb);
    }
    text_box footer = {20, 1, 4, BOARD_WIDTH - 2, true};
    if (input_note()[0] || news[0])
        canvas_paragraph(footer, STYLE_WARNING, input_note()[0] ? input_note() : news);
    else
        canvas_paragraph(footer, STYLE_QUIET,
                         editing ? "Enter keeps the name, and Escape goes back."
                                 : "Press a number, or use Up, Down and Enter.");
}

/* False when it is time to leave. */
static bool ask_name(const menu *list, name_field *player)
{
    name_field typed = *player;
    cg_error *refusal = NULL;
    for (;;) {
        draw(list, &typed, true, cg_error_get_message(refusal));
        keypress press = input_read("", TAKES_NAME, NEVER);
        if (press.key == PRESSED_NOTHING)
            continue;
        cg_error_free(refusal);
        refusal = NULL;
        name_field_edit(&typed, press);
        bool accepted = press.key == PRESSED_ENTER && name_field_check(&typed, &refusal) == CG_OK;
        if (accepted)
            *player = typed;
        if (accepted || press.key == PRESSED_ESCAPE || press.key == PRESSED_LEAVE)
            return press.key != PRESSED_LEAVE;
    }
}

menu_item run_menu_screen(menu_item chosen, bool offers_scores, name_field *player,
                          const char *news)
{
    menu list = {0};
    for (int i = 0; views[i] && i < MOST_ITEMS - 2; i++)
        add_line(&list, i, view_title(views[i]), views[i]->summary);
    int first = chosen == MENU_SCORES ? list.count : chosen;
    if (offers_scores)
        add_line(&list, MENU_SCORES, "Scores", "see the high scores and wins so far");
    add_line(&list, MENU_QUIT, "Quit", "");
    for (;;) {
        draw(&list, player, false, news);
        if (!buttons_focused_key()) {
            buttons_clear_focus();
            buttons_move_focus(first + 1);
        }
        keypress press = input_read("NQ", TAKES_ARROWS, NEVER);
        if (press.key == PRESSED_LEAVE || (press.key == 'N' && !ask_name(&list, player)))
            return MENU_QUIT;
        for (int i = 0; i < list.count; i++) {
            if (press.key == list.lines[i].choice.key)
                return list.lines[i].item;
        }
        if (press.key != 'N')
            input_unused(press);
    }
}
