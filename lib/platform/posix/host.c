#include "platform/host.h"

#include "platform/system.h"

#include <limits.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wctype.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

void cgi_host_name_file(const char *absolute_path, char *name, size_t size)
{
    char host[256] = "";
    char real[PATH_MAX];
    bool is_known =
        CGI_HAS_FILES && gethostname(host, sizeof host - 1) == 0 && realpath(absolute_path, real);
    snprintf(name, size, "%s:%s", host, is_known ? real : absolute_path);
}

#ifdef __EMSCRIPTEN__

/* Emscripten's only locale knows the case of every letter. */
uint32_t cgi_host_fold_case(uint32_t character) { return towlower(towupper(character)); }

#else

/* Made once, and kept until the process ends. NULL if the system has none. */
static locale_t utf8_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"};
    static _Atomic(locale_t) kept;
    for (size_t i = 0; !kept && i < sizeof names / sizeof *names; i++) {
        locale_t none = (locale_t)0;
        locale_t made = newlocale(LC_CTYPE_MASK, names[i], none);
        if (made && !atomic_compare_exchange_strong(&kept, &none, made))
            freelocale(made);
    }
    return kept;
}

uint32_t cgi_host_fold_case(uint32_t character)
{
    locale_t locale = utf8_locale();
    return locale ? (uint32_t)towlower_l(towupper_l((wint_t)character, locale), locale) : character;
}

#endif

void cgi_host_load_time_zone(void) { tzset(); }

bool cgi_host_local_time(int64_t seconds, struct tm *local)
{
    time_t time = (time_t)seconds;
    return time == seconds && localtime_r(&time, local);
}
