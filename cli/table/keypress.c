/* Decodes escape sequences itself. Curses knows only those of $TERM, which under tmux leave out the
 * keypad and the mouse's newer form, and would hand over an unknown sequence as letters. */
#include "table/keypress.h"

#include "table/buttons.h"

#include <stdlib.h>
#include <string.h>

enum { SEQUENCE_MS = 100, PASTE_MS = 2000, ASCII_DELETE = 0x7F };
enum { LEFT_BUTTON = 0, ANY_BUTTON_UP = 3, OLD_MOUSE_OFFSET = 32 };

static keypress plain(int key)
{
    if (key == '\r')
        key = PRESSED_ENTER;
    else if (key == '\b' || key == ASCII_DELETE)
        key = PRESSED_BACKSPACE;
    keypress press = {.key = key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key};
    if (key >= ' ' && key <= 0xFF)
        press.text[0] = (char)key;
    return press;
}

/* Negative if none comes in time. */
static int next_byte(int timeout_ms)
{
    int byte;
    do
        byte = terminal_read_byte(timeout_ms);
    while (byte == PRESSED_NOTHING);
    return byte;
}

static keypress read_paste(void)
{
    static const char end[] = "\033[201~";
    keypress press = {.key = PRESSED_PASTE};
    size_t length = 0, matched = 0;
    for (int byte; end[matched] && (byte = next_byte(PASTE_MS)) >= 0;) {
        matched = byte == end[matched] ? matched + 1 : (size_t)(byte == end[0]);
        if (matched == 0 && length < sizeof press.text - 1)
            press.text[length++] = (char)(byte ? byte : '?');
    }
    while (length > 0 && strchr("\r\n", press.text[length - 1]))
        press.text[--length] = '\0';
    return press;
}

/* A click is the left button going down and up on the same button of ours, which must be live by
 * then. The wheel and the other buttons do nothing. */
static keypress mouse(long which, long column, long row, bool up)
{
    static int held;
    keypress press = {.clicked = true, .row = (int)row - 1, .column = (int)column - 1};
    bool live;
    press.key = buttons_key_at(press.row, press.column, &live);
    bool clicked = up && live && press.key == held;
    held = which == LEFT_BUTTON && !up ? press.key : 0;
    return clicked ? press : plain(PRESSED_NOTHING);
}

static keypress read_old_mouse(void)
{
    int which = next_byte(SEQUENCE_MS) - OLD_MOUSE_OFFSET;
    int column = next_byte(SEQUENCE_MS) - OLD_MOUSE_OFFSET;
    int row = next_byte(SEQUENCE_MS) - OLD_MOUSE_OFFSET;
    return mouse(which, column, row, which == ANY_BUTTON_UP);
}

static keypress parse_mouse(const char *parameters, bool up)
{
    long numbers[3];
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        char *end;
        numbers[i] = strtol(parameters, &end, 10);
        parameters = end + (*end == ';');
    }
    return mouse(numbers[0], numbers[1], numbers[2], up);
}

static int keypad_key(int last)
{
    if (last >= 'j' && last <= 'y')
        return "*+,-./0123456789"[last - 'j'];
    return last == 'M' ? PRESSED_ENTER : PRESSED_OTHER;
}

static keypress read_sequence(int kind)
{
    char parameters[32] = "";
    int last;
    for (size_t length = 0; (last = next_byte(SEQUENCE_MS)) >= ' ' && last < '@';) {
        if (length < sizeof parameters - 1)
            parameters[length++] = (char)last;
    }
    bool bare = !parameters[0];
    if (bare && (last == 'A' || last == 'B'))
        return plain(last == 'A' ? PRESSED_UP : PRESSED_DOWN);
    if (bare && last == 'Z')
        return plain(PRESSED_BACK_TAB);
    if (kind == 'O')
        return plain(bare ? keypad_key(last) : PRESSED_OTHER);
    if (parameters[0] == '<')
        return parse_mouse(parameters + 1, last == 'm');
    if (bare && last == 'M')
        return read_old_mouse();
    if (bare && last == '[') /* a function key of the Linux console, with a letter to come */
        next_byte(SEQUENCE_MS);
    if (last == '~' && strcmp(parameters, "200") == 0)
        return read_paste();
    return plain(last == '~' && strcmp(parameters, "3") == 0 ? PRESSED_BACKSPACE : PRESSED_OTHER);
}

keypress keypress_read(int timeout_ms)
{
    int byte = terminal_read_byte(timeout_ms);
    if (byte != PRESSED_ESCAPE)
        return plain(byte == CONTROL('D') ? PRESSED_LEAVE : byte);
    while (byte == PRESSED_ESCAPE)
        byte = next_byte(SEQUENCE_MS);
    if (byte == '[' || byte == 'O')
        return read_sequence(byte);
    return plain(byte < 0 ? PRESSED_ESCAPE : PRESSED_OTHER);
}

bool keypress_is_one_of(keypress press, const char *letters)
{
    return press.key > 0 && press.key < ASCII_DELETE && strchr(letters, press.key);
}
