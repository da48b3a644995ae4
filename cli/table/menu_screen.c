#include "table/menu_screen.h"

#include "format.h"
#include "table/canvas.h"
#include "table/cards.h"
#include "table/input.h"
#include "views/views.h"

enum { NAME_ROW = 10, FIRST_ROW = 12, ROWS = 8, COLUMN = 4, LABEL_WIDTH = 14, MOST_ITEMS = 9 };

typedef struct {
    struct {
        menu_item item;
        int key;
        const char *label;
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
    int at = list->count++;
    list->lines[at].item = item;
    list->lines[at].key = item == MENU_QUIT ? 'Q' : '1' + at;
    list->lines[at].label = label;
    list->lines[at].blurb = blurb;
}

static void draw_name(const name_field *player, bool editing)
{
    paragraph line = {""};
    append(&line, "%s%s%*s", player->text, editing ? "_" : "", BOARD_WIDTH, "");
    if (editing || player->text[0])
        canvas_print(NAME_ROW, COLUMN + 3, STYLE_QUIET, "Player");
    canvas_clip(NAME_ROW, COLUMN + 10, BOARD_WIDTH - COLUMN - 11,
                editing ? STYLE_FIELD : STYLE_GOLD, line.text);
}

/* `chosen` is -1 while the name is being typed. */
static void draw(const menu *list, int chosen, const name_field *player, const char *problem)
{
    bool editing = chosen < 0;
    if (!canvas_begin("Card Games", editing ? "Enter keeps the name   Escape goes back"
                                            : "Up, Down and Enter, or a number   N Name"))
        return;
    const cg_card show[] = {
        cg_card_make(CG_RANK_TEN, CG_SUIT_SPADES), cg_card_make(CG_RANK_JACK, CG_SUIT_DIAMONDS),
        cg_card_make(CG_RANK_QUEEN, CG_SUIT_CLUBS), cg_card_make(CG_RANK_KING, CG_SUIT_HEARTS),
        cg_card_make(CG_RANK_ACE, CG_SUIT_SPADES)};
    draw_card_row(2, show, sizeof show / sizeof *show);
    draw_name(player, editing);
    for (int item = 0; item < list->count; item++) {
        int row = FIRST_ROW + (2 * list->count <= ROWS ? 2 : 1) * item;
        canvas_print(row, COLUMN, STYLE_GOLD, "%s", item == chosen ? ">" : "");
        canvas_print(row, COLUMN + 2, item == chosen ? STYLE_BUTTON : STYLE_STRONG, " [%c] %-*s ",
                     list->lines[item].key, LABEL_WIDTH, list->lines[item].label);
        canvas_print(row, COLUMN + LABEL_WIDTH + BUTTON_TRIM + 4, STYLE_QUIET, "%s",
                     list->lines[item].blurb);
        canvas_add_target(row, COLUMN + 2, LABEL_WIDTH + BUTTON_TRIM, list->lines[item].key);
    }
    canvas_paragraph((text_box){20, 1, 4, BOARD_WIDTH - 2, true}, STYLE_WARNING, problem);
}

/* False when it is time to leave. */
static bool ask_name(const menu *list, name_field *player)
{
    name_field typed = *player;
    cg_error *refusal = NULL;
    for (;;) {
        draw(list, -1, &typed, cg_error_get_message(refusal));
        keypress press = input_read(-1);
        if (press.key == PRESSED_NOTHING)
            continue;
        cg_error_free(refusal);
        refusal = NULL;
        name_field_edit(&typed, press);
        bool accepted = press.key == PRESSED_ENTER && name_field_check(&typed, &refusal) == CG_OK;
        if (accepted)
            *player = typed;
        if (accepted || press.key == PRESSED_ESCAPE || press.key == PRESSED_LEAVE) {
            input_drop_repeats(press);
            return press.key != PRESSED_LEAVE;
        }
    }
}

menu_item run_menu_screen(menu_item chosen, bool offers_scores, name_field *player,
                          const char *problem)
{
    menu list = {0};
    for (int i = 0; views[i] && i < MOST_ITEMS - 2; i++)
        add_line(&list, i, view_title(views[i]), views[i]->summary);
    int at = chosen == MENU_SCORES ? list.count : chosen;
    if (offers_scores)
        add_line(&list, MENU_SCORES, "Scores", "see the high scores and wins so far");
    add_line(&list, MENU_QUIT, "Quit", "");
    for (;;) {
        draw(&list, at, player, problem);
        keypress press = input_read(-1);
        int key = press.key;
        if (key == PRESSED_LEAVE || (key == 'N' && !ask_name(&list, player)))
            return MENU_QUIT;
        if (key == PRESSED_UP || key == PRESSED_DOWN)
            at = (at + (key == PRESSED_UP ? list.count - 1 : 1)) % list.count;
        for (int i = 0; i < list.count; i++) {
            if (key == list.lines[i].key || (key == PRESSED_ENTER && i == at)) {
                input_drop_repeats_and_enter(press);
                return list.lines[i].item;
            }
        }
        if (keypress_is_letter(press) && key != 'N')
            input_drop_word();
    }
}
