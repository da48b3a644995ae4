#include "messages.h"

#include "platform/system.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

/* The library escapes an error's message, so the program needs no escaping of its own. */
VPRINTF_LIKE(3)
static void set_error_from(cg_error **error, cg_status status, const char *format,
                           va_list arguments)
{
    char text[4 * LONGEST_PATH];
    vsnprintf(text, sizeof text, format, arguments);
    cg_error_set(error, status, text);
}

cg_status set_error(cg_error **error, cg_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_error_from(error, status, format, arguments);
    va_end(arguments);
    return status;
}

void note(const char *format, ...)
{
    cg_error *safe;
    va_list arguments;
    va_start(arguments, format);
    set_error_from(&safe, CG_OUT_OF_MEMORY, format, arguments);
    va_end(arguments);
    /* On Windows both streams wait for a flush, even on a terminal. */
    if (system_is_terminal(stdout))
        fflush(stdout);
    fprintf(stderr, "cardgames: %s\n", cg_error_get_message(safe));
    fflush(stderr);
    cg_error_free(safe);
}

void note_house(const cg_house *house)
{
    for (size_t i = 0; cg_house_note_at(house, i); i++)
        note("%s", cg_house_note_at(house, i));
}

/* The library's messages name no flag. */
static const char *remedy_for(const cg_error *error)
{
    switch (cg_error_get_remedy(error)) {
    case CG_REMEDY_COLUMNS:
        return " (as in --columns name,score,date, where - skips a column)";
    case CG_REMEDY_DATE_ORDER:
        return " (give --date-order dmy or --date-order mdy)";
    case CG_REMEDY_SOURCE:
        return " (give --source NAME)";
    case CG_REMEDY_IMPORT:
        return " (see 'cardgames import --help')";
    default:
        return "";
    }
}

int report_failure(cg_status status, cg_error *error)
{
    note("%s%s", error ? cg_error_get_message(error) : cg_status_message(status),
         remedy_for(error));
    cg_error_free(error);
    return EXIT_FAILED;
}

int finish_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    int cause = errno;
    if (system_reader_has_gone(cause))
        return EXIT_DONE;
    note("cannot write the output: %s", strerror(cause));
    return EXIT_FAILED;
}
