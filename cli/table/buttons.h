/* The buttons of the screen that was drawn last, and the one that Tab has reached. */
#ifndef CLI_TABLE_BUTTONS_H
#define CLI_TABLE_BUTTONS_H

#include "table/canvas.h"

/* A list of them ends with one that is all zeros. */
typedef struct {
    int key;
    const char *label;
    bool is_move; /* it is dimmed for a moment after a click, and during a deal */
    bool off;
} button;

typedef enum { DIM_NOTHING, DIM_MOVES, DIM_ALL } dimming;

/* Starts a screen, as canvas_begin() does. The title bar shows those of `bar` that are not off. */
bool buttons_begin(const char *title, const button *bar, dimming dimmed);

/* "[K] Label", dimmed and without the brackets unless it can be pressed now. */
void button_draw(button one, int row, int column, int width);

/* Words and then buttons, in the middle of the row. */
void buttons_draw_row(int row, const char *words, const button *list);

/* The key of the button at that cell of the terminal, or 0. A dimmed one is not `live`. */
int buttons_key_at(int terminal_row, int terminal_column, bool *live);

/* The focus cycles through the board's buttons, then the title bar's. No focus gives key 0. */
void buttons_move_focus(int steps);
void buttons_clear_focus(void);
void buttons_draw_focus(void);
int buttons_focused_key(void);

#endif
