#include "table/buttons.h"

#include "format.h"
#include "table/keypress.h"

#include <string.h>

enum { MOST_BUTTONS = 32, GAP = 2 };

static struct drawn_button {
    int key;
    int row;
    int column;
    figure face;
    bool live;
} drawn[MOST_BUTTONS];
static int count;
static int count_in_bar;
static dimming dimmed_now;

/* The focus is a count of Tabs, not a button: a key can change the buttons before they are drawn.
 */
static bool has_focus;
static int focus;

static bool is_live(button one)
{
    return !one.off && dimmed_now < (one.is_move ? DIM_MOVES : DIM_ALL);
}

static void put(button one, int row, int column, text_style style, figure face)
{
    canvas_print(row, column, style, "%s", face.text);
    if (!one.off && count < MOST_BUTTONS)
        drawn[count++] = (struct drawn_button){one.key, row, column, face, is_live(one)};
}

static int width_of(figure face) { return (int)strlen(face.text); }

static figure face_in_bar(button one)
{
    figure face = {""};
    if (!one.off)
        snprintf(face.text, sizeof face.text, " %c %s ", one.key, one.label);
    return face;
}

static figure face_of(button one, int width)
{
    const char letter[] = {(char)one.key, '\0'};
    const char *key = one.key == PRESSED_ENTER ? "Enter" : letter;
    const char *brackets = is_live(one) ? "[]" : "  ";
    int room = width - (int)strlen(key) - (int)strlen(" []  ");
    figure face;
    snprintf(face.text, sizeof face.text, " %c%s%c %-*s ", brackets[0], key, brackets[1],
             room > 0 ? room : 0, one.label);
    return face;
}

bool buttons_begin(const char *title, const button *bar, dimming dimmed)
{
    dimmed_now = dimmed;
    count = 0;
    int column = BOARD_WIDTH - 1;
    for (const button *one = bar; one->key; one++)
        column -= width_of(face_in_bar(*one));
    if (!canvas_begin(title, column - 2))
        return false;
    for (const button *one = bar; one->key; column += width_of(face_in_bar(*one++)))
        put(*one, 0, column, is_live(*one) ? STYLE_BAR : STYLE_BAR_DIMMED, face_in_bar(*one));
    count_in_bar = count;
    return true;
}

void button_draw(button one, int row, int column, int width)
{
    put(one, row, column, is_live(one) ? STYLE_BUTTON : STYLE_DIMMED, face_of(one, width));
}

void buttons_draw_row(int row, const char *words, const button *list)
{
    int width = words[0] ? (int)strlen(words) : -GAP;
    int column = width + GAP;
    for (const button *one = list; one->key; one++)
        width += GAP + width_of(face_of(*one, 0));
    canvas_print(row, (BOARD_WIDTH - width) / 2, STYLE_FIELD, "%s", words);
    column += (BOARD_WIDTH - width) / 2;
    for (const button *one = list; one->key; column += width_of(face_of(*one++, 0)) + GAP)
        button_draw(*one, row, column, 0);
}

int buttons_key_at(int terminal_row, int terminal_column, bool *live)
{
    for (const struct drawn_button *one = drawn; one < drawn + count; one++) {
        int across = terminal_column - canvas_screen_column(one->column);
        *live = one->live;
        if (terminal_row == canvas_screen_row(one->row) && across >= 0 &&
            across < width_of(one->face))
            return one->key;
    }
    *live = false;
    return 0;
}

void buttons_move_focus(int steps)
{
    focus = has_focus ? focus + steps : steps - (steps > 0);
    has_focus = true;
}

void buttons_clear_focus(void) { has_focus = false; }

static const struct drawn_button *focused(void)
{
    return has_focus && count > 0 ? &drawn[(focus % count + count + count_in_bar) % count] : NULL;
}

void buttons_draw_focus(void)
{
    const struct drawn_button *one = focused();
    if (one && one->live)
        canvas_print(one->row, one->column, STYLE_FOCUS, ">%.*s<", width_of(one->face) - 2,
                     one->face.text + 1);
}

int buttons_focused_key(void) { return focused() ? focused()->key : 0; }
