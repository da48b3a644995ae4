#include "scores/postgresql/address.h"

#include "core/utf8.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool cgi_is_postgresql_address(const char *text)
{
    if (strstr(text, " dbname=") || strstr(text, " password=")) /* libpq's other form */
        return true;
    text += strspn(text, " \t\"'");
    if (starts_with(text, "jdbc:"))
        text += strlen("jdbc:");
    for (const char *wanted = "postgres"; *wanted; wanted++, text++) {
        if (cgi_lower(*text) != *wanted)
            return false;
    }
    return starts_with(text + strspn(text, LETTERS "QL0123456789+"), ":/");
}

/* libpq decodes a parameter's name, so one that is not in plain letters could be anything. */
static bool is_secret(const char *parameter)
{
    static const char *const secrets[] = {
        "password=", "sslpassword=", "oauth_client_secret=", "scram_"};
    for (size_t i = 0; i < sizeof secrets / sizeof *secrets; i++) {
        if (starts_with(parameter, secrets[i]))
            return true;
    }
    return parameter[strspn(parameter, LETTERS "_")] != '=';
}

static char *copy(char *to, const char *from, size_t length)
{
    memcpy(to, from, length);
    to[length] = '\0';
    return to + length;
}

const char *cgi_postgresql_address_show(const char *address, char *shown)
{
    if (!starts_with(address, "postgresql://") && !starts_with(address, "postgres://"))
        return "it must start with postgresql://";
    const char *rest = strchr(address, '/') + 2;
    shown = copy(shown, address, (size_t)(rest - address));

    /* Any other @ may end a password, part of which libpq would take for the host, and print. */
    const char *at = strrchr(rest, '@');
    if (at && at != rest + strcspn(rest, "@/?"))
        return "within a name or a password, write @ as %40, / as %2F and ? as %3F";
    if (at) {
        shown = copy(shown, rest, strcspn(rest, ":@"));
        rest = at;
    }
    size_t length = strcspn(rest, "?");
    shown = copy(shown, rest, length);

    const char *joint = "?";
    for (rest += length; *rest; rest += length) {
        length = strcspn(++rest, "&");
        if (!is_secret(rest)) {
            shown = copy(copy(shown, joint, 1), rest, length);
            joint = "&";
        }
    }
    return NULL;
}
