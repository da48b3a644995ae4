/* Stands in for table/ on Windows, which has no ncurses. */
#include "table/table.h"

#include "messages.h"

bool table_is_available(void) { return false; }

int table_play(play_session *session)
{
    (void)session;
    return EXIT_FAILED;
}

int table_menu(const arguments *given)
{
    (void)given;
    return EXIT_FAILED;
}
