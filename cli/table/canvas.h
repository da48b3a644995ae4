/* A board of 80 by 24 cells in the middle of the terminal, and text on it. */
#ifndef CLI_TABLE_CANVAS_H
#define CLI_TABLE_CANVAS_H

#include "messages.h"

enum { BOARD_WIDTH = 80, BOARD_HEIGHT = 24 };

typedef enum {
    STYLE_FELT,
    STYLE_STRONG,
    STYLE_QUIET,
    STYLE_DIMMED,
    STYLE_GOLD,
    STYLE_WARNING,
    STYLE_BAR,
    STYLE_BAR_GOLD,
    STYLE_BAR_DIMMED,
    STYLE_FOCUS,
    STYLE_BUTTON,
    STYLE_FIELD,
    STYLE_CARD_FOOT,
    STYLE_BLACK_SUIT,
    STYLE_RED_SUIT,
    STYLE_CARD_BACK,
    STYLE_COUNT
} text_style;

/* Chooses the colours and the character set. Call it once curses has started. */
void canvas_open(void);

bool canvas_has_colour(void);
bool canvas_has_unicode(void);
bool canvas_fits(void);

/* Whichever of the two the terminal can show. */
const char *canvas_glyph(const char *unicode, const char *ascii);

/* Clears the screen and draws the title bar. If the board does not fit, it says so instead and
 * returns false. Screens use buttons_begin(). */
bool canvas_begin(const char *title, int title_width);

/* Adds a line to the message that the board does not fit. */
void canvas_add_notice(const char *question, const char *answers);

/* Where a row or column of the board lies in the terminal. */
int canvas_screen_row(int row);
int canvas_screen_column(int column);

PRINTF_LIKE(4) void canvas_print(int row, int column, text_style style, const char *format, ...);
PRINTF_LIKE(3) void canvas_centre(int row, text_style style, const char *format, ...);

/* Cuts the text short at `width` cells. */
void canvas_clip(int row, int column, int width, text_style style, const char *text);

void canvas_repeat(int row, int column, text_style style, const char *glyph, int count);

/* Fills a cell with the style's ink. Unlike a block character, it leaves no seam in any font. */
void canvas_solid(int row, int column, text_style style);

/* Fills a row from one edge of the terminal to the other. */
void canvas_band(int row, text_style style);

/* A band of `text` over and over. At `shift` 0 one copy is in the middle. */
void canvas_ticker(int row, const char *text, int shift);

typedef struct {
    int row;
    int column;
    int height;
    int width;
} text_box;

/* Wraps any text. If it is too long it loses its middle, since an error's cause comes last. */
void canvas_paragraph(text_box box, text_style style, const char *text);

/* The same, centred at the foot of the board. */
void canvas_footer(int most_lines, text_style style, const char *text);

#endif
