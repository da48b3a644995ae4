#include "table/canvas.h"

#include <curses.h>
#include <langinfo.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { LONGEST_TEXT = 1024 };

/* From the 256-colour palette. */
enum {
    INK = 16,
    FELT = 22,
    NAVY = 25,
    MOSS = 65,
    SKY = 153,
    SAGE = 151,
    RED = 160,
    GOLD = 220,
    PEACH = 223,
    PAPER = 231,
    NIGHT = 233
};

typedef struct {
    short ink;
    short ground;
    attr_t attributes;
} look;

static const struct {
    look rich;
    look basic; /* eight colours, whose green is too bright for white, and blue too dark to see */
    attr_t plain;
} looks[STYLE_COUNT] = {
    [STYLE_FELT] = {{PAPER, FELT, 0}, {COLOR_WHITE, COLOR_BLACK, 0}, 0},
    [STYLE_STRONG] = {{PAPER, FELT, A_BOLD}, {COLOR_WHITE, COLOR_BLACK, A_BOLD}, A_BOLD},
    [STYLE_QUIET] = {{SAGE, FELT, 0}, {COLOR_GREEN, COLOR_BLACK, 0}, 0},
    [STYLE_DIMMED] = {{MOSS, FELT, 0}, {COLOR_WHITE, COLOR_BLACK, A_DIM}, A_DIM},
    [STYLE_GOLD] = {{GOLD, FELT, A_BOLD}, {COLOR_YELLOW, COLOR_BLACK, A_BOLD}, A_BOLD},
    [STYLE_WARNING] = {{PEACH, FELT, A_BOLD}, {COLOR_YELLOW, COLOR_BLACK, A_BOLD}, A_BOLD},
    [STYLE_BAR] = {{PAPER, NIGHT, 0}, {COLOR_BLACK, COLOR_GREEN, 0}, A_REVERSE},
    [STYLE_BAR_GOLD] = {{GOLD, NIGHT, A_BOLD}, {COLOR_BLACK, COLOR_GREEN, 0}, A_REVERSE},
    [STYLE_BAR_DIMMED] = {{MOSS, NIGHT, 0}, {COLOR_BLACK, COLOR_GREEN, A_DIM}, A_REVERSE | A_DIM},
    [STYLE_FOCUS] = {{INK, PAPER, A_BOLD}, {COLOR_BLACK, COLOR_WHITE, 0}, A_REVERSE | A_BOLD},
    [STYLE_BUTTON] = {{INK, GOLD, A_BOLD}, {COLOR_BLACK, COLOR_YELLOW, 0}, A_REVERSE},
    [STYLE_FIELD] = {{INK, PAPER, 0}, {COLOR_BLACK, COLOR_WHITE, 0}, A_UNDERLINE},
    [STYLE_CARD_FOOT] = {{FELT, PAPER, 0}, {COLOR_BLACK, COLOR_WHITE, 0}, 0},
    [STYLE_BLACK_SUIT] = {{INK, PAPER, A_BOLD}, {COLOR_BLACK, COLOR_WHITE, 0}, A_BOLD},
    [STYLE_RED_SUIT] = {{RED, PAPER, A_BOLD}, {COLOR_RED, COLOR_WHITE, 0}, A_BOLD},
    [STYLE_CARD_BACK] = {{SKY, NAVY, 0}, {COLOR_WHITE, COLOR_RED, 0}, 0},
};

static attr_t attributes[STYLE_COUNT];
static bool colour;
static bool utf8;

void canvas_open(void)
{
    const char *no_color = getenv("NO_COLOR");
    utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    colour = !(no_color && no_color[0]) && has_colors() && start_color() == OK && COLORS >= 8 &&
             COLOR_PAIRS > STYLE_COUNT;
    for (int style = 0; style < STYLE_COUNT; style++) {
        attributes[style] = looks[style].plain;
        if (colour) {
            /* Above 256 colours, a number is no longer an index into the palette. */
            look chosen = COLORS == 256 ? looks[style].rich : looks[style].basic;
            init_pair((short)(style + 1), chosen.ink, chosen.ground);
            attributes[style] = (attr_t)COLOR_PAIR(style + 1) | chosen.attributes;
        }
    }
    bkgd(' ' | attributes[STYLE_FELT]);
}

bool canvas_has_colour(void) { return colour; }

bool canvas_has_unicode(void) { return utf8; }

bool canvas_fits(void) { return COLS >= BOARD_WIDTH && LINES >= BOARD_HEIGHT; }

const char *canvas_glyph(const char *unicode, const char *ascii) { return utf8 ? unicode : ascii; }

int canvas_screen_row(int row) { return (LINES - BOARD_HEIGHT) / 2 + row; }

int canvas_screen_column(int column) { return (COLS - BOARD_WIDTH) / 2 + column; }

typedef struct {
    wchar_t letters[LONGEST_TEXT];
    int length;
} wide_text;

/* Keeps the end of a long text. What the terminal cannot show becomes a question mark. */
static wide_text widen(const char *text)
{
    wide_text wide = {.length = 0};
    size_t left = strlen(text);
    for (size_t at = left > LONGEST_TEXT ? left - LONGEST_TEXT : 0; text[at];) {
        wchar_t letter = L'?';
        bool readable = utf8 || (unsigned char)text[at] < 0x80;
        int used = readable ? mbtowc(&letter, text + at, left - at) : -1;
        wide.letters[wide.length++] = used > 0 && wcwidth(letter) >= 0 ? letter : L'?';
        at += used > 0 ? (size_t)used : 1;
    }
    return wide;
}

static int width_of(const wchar_t *letters, int count) { return wcswidth(letters, (size_t)count); }

static void put(int row, int column, text_style style, const wchar_t *letters, int count)
{
    attrset((int)attributes[style]);
    mvaddnwstr(canvas_screen_row(row), canvas_screen_column(column), letters, count);
}

__attribute__((format(printf, 1, 0))) static wide_text compose(const char *format, va_list values)
{
    char text[LONGEST_TEXT];
    vsnprintf(text, sizeof text, format, values);
    return widen(text);
}

void canvas_print(int row, int column, text_style style, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    wide_text text = compose(format, values);
    va_end(values);
    put(row, column, style, text.letters, text.length);
}

void canvas_centre(int row, text_style style, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    wide_text text = compose(format, values);
    va_end(values);
    int column = (BOARD_WIDTH - width_of(text.letters, text.length)) / 2;
    put(row, column, style, text.letters, text.length);
}

void canvas_clip(int row, int column, int width, text_style style, const char *text)
{
    wide_text wide = widen(text);
    int count = wide.length;
    while (count > 0 && width_of(wide.letters, count) > width)
        count--;
    put(row, column, style, wide.letters, count);
}

void canvas_repeat(int row, int column, text_style style, const char *glyph, int count)
{
    wide_text text = widen(glyph);
    for (int i = 0; i < count; i++)
        put(row, column + i, style, &text.letters[i % text.length], 1);
}

void canvas_solid(int row, int column, text_style style)
{
    attrset((int)((attributes[style] & A_COLOR) | A_REVERSE));
    mvaddch(canvas_screen_row(row), canvas_screen_column(column), ' ');
}

void canvas_band(int row, text_style style)
{
    canvas_repeat(row, -canvas_screen_column(0), style, " ", COLS);
}

void canvas_ticker(int row, const char *text, int shift)
{
    char lap[LONGEST_TEXT];
    snprintf(lap, sizeof lap, "%s    %s    ", text, canvas_glyph("♦", "*"));
    wide_text loop = widen(lap);
    int start = (BOARD_WIDTH - (int)strlen(text)) / 2 + shift;
    for (int column = -canvas_screen_column(0); canvas_screen_column(column) < COLS; column++) {
        int at = ((column - start) % loop.length + loop.length) % loop.length;
        put(row, column, STYLE_BAR_GOLD, &loop.letters[at], 1);
    }
}

void canvas_add_notice(const char *question, const char *answers)
{
    printw("\n%s %s", question, answers);
}

bool canvas_begin(const char *title, int title_width)
{
    erase();
    if (!canvas_fits()) {
        attrset((int)attributes[STYLE_STRONG]);
        mvprintw(0, 0, "The table needs %dx%d, and this window is %dx%d.\n", BOARD_WIDTH,
                 BOARD_HEIGHT, COLS, LINES);
        addstr("Enlarge it, or press Q and play with --plain.");
        return false;
    }
    canvas_band(0, STYLE_BAR);
    canvas_clip(0, 2, title_width, STYLE_BAR_GOLD, title);
    return true;
}

/* Where the line that starts at `from` ends: at a space, if it has one. */
static int line_end(const wide_text *text, int from, int width)
{
    int end = from;
    for (int used = 0; end < text->length; end++) {
        used += wcwidth(text->letters[end]);
        if (used > width)
            break;
    }
    for (int space = end; end < text->length && space > from; space--) {
        if (text->letters[space] == L' ')
            return space;
    }
    return end;
}

/* Breaks the text into lines, and draws them unless `row` is negative. Gives their number. */
static int flow(const wide_text *text, int row, text_box box, bool centred, text_style style)
{
    int lines = 0;
    for (int from = 0; from < text->length; lines++) {
        int end = line_end(text, from, box.width);
        int indent = centred ? (box.width - width_of(&text->letters[from], end - from)) / 2 : 0;
        if (row >= 0)
            put(row + lines, box.column + indent, style, &text->letters[from], end - from);
        from = end + (end < text->length && text->letters[end] == L' ');
    }
    return lines;
}

static void wrap(text_box box, bool is_footer, text_style style, const char *text)
{
    wide_text wide = widen(text);
    int cut = box.width * box.height / 4, lines;
    while ((lines = flow(&wide, -1, box, false, style)) > box.height) {
        wmemmove(&wide.letters[cut], &wide.letters[cut + 1], (size_t)(--wide.length - cut));
        wmemset(&wide.letters[cut], L'.', 3);
    }
    flow(&wide, is_footer ? BOARD_HEIGHT - lines : box.row, box, is_footer, style);
}

void canvas_paragraph(text_box box, text_style style, const char *text)
{
    wrap(box, false, style, text);
}

void canvas_footer(int most_lines, text_style style, const char *text)
{
    wrap((text_box){0, 1, most_lines, BOARD_WIDTH - 2}, true, style, text);
}
