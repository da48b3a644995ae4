#include "table/screens.h"

#include "table/cards.h"
#include "table/input.h"
#include "views/views.h"

#include <string.h>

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

static void draw(const menu *list, const text_field *player, bool editing, const char *news)
{
    button bar[] = {{'N', "Name", .off = editing}, {0}};
    if (!buttons_begin("Card Games", bar, input_dimming()))
        return;
    const cg_card show[] = {
        cg_card_make(CG_RANK_TEN, CG_SUIT_SPADES), cg_card_make(CG_RANK_JACK, CG_SUIT_DIAMONDS),
        cg_card_make(CG_RANK_QUEEN, CG_SUIT_CLUBS), cg_card_make(CG_RANK_KING, CG_SUIT_HEARTS),
        cg_card_make(CG_RANK_ACE, CG_SUIT_SPADES)};
    draw_card_row(2, show, COUNT_OF(show));
    if (editing)
        field_draw(player, NAME_ROW, COLUMN, BOARD_WIDTH - 2 * COLUMN, " Player ");
    else if (player->text[0])
        canvas_print(NAME_ROW, COLUMN, STYLE_GOLD, " Player %.64s", escaped(player->text).text);
    for (int i = 0; i < list->count; i++) {
        int row = FIRST_ROW + (2 * list->count <= ROWS ? 2 : 1) * i;
        button choice = list->lines[i].choice;
        choice.off = editing;
        button_draw(choice, row, COLUMN, BUTTON_WIDTH);
        canvas_print(row, COLUMN + BUTTON_WIDTH + 2, STYLE_QUIET, "%s", list->lines[i].blurb);
    }
    const char *advice = editing ? "Enter keeps the name, and Escape goes back."
                                 : "Press a number, or use Up, Down and Enter.";
    const char *note = input_note()[0] ? input_note() : news;
    canvas_footer(4, note[0] ? STYLE_WARNING : STYLE_QUIET, note[0] ? note : advice);
}

/* Trims the spaces off the name, and says whether a game would accept it. */
static cg_status check_name(text_field *name, cg_error **error)
{
    const char *start = name->text + strspn(name->text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(name->text, start, length);
    name->text[length] = '\0';

    cg_game *game;
    cg_game_new(&game, cg_game_name_at(0));
    cg_status status = cg_game_set_player(game, length > 0 ? name->text : NULL, error);
    cg_game_free(game);
    return status;
}

/* False when it is time to leave. */
static bool ask_name(const menu *list, text_field *player)
{
    text_field typed = *player;
    cg_error *refusal = NULL;
    for (;;) {
        draw(list, &typed, true, cg_error_get_message(refusal));
        keypress press = input_read("", TAKES_NAME, NEVER);
        if (press.key == PRESSED_NOTHING)
            continue;
        cg_error_free(refusal);
        refusal = NULL;
        field_edit(&typed, press);
        bool accepted = press.key == PRESSED_ENTER && check_name(&typed, &refusal) == CG_OK;
        if (accepted)
            *player = typed;
        if (accepted || press.key == PRESSED_ESCAPE || press.key == PRESSED_LEAVE)
            return press.key != PRESSED_LEAVE;
    }
}

menu_item run_menu_screen(menu_item chosen, bool offers_scores, text_field *player,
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
