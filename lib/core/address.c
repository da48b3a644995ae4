#include "core/address.h"

#include "core/error.h"
#include "core/utf8.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

/* A word that ends in * stands for all that start so. */
static const char schemes[] = "postgre* pgsql* pg psql";
static const char secret_keywords[] =
    "password sslpassword oauth_client_secret scram_* pgpassword pwd";
static const char other_keywords[] =
    "host hostaddr port dbname user passfile service options replication connect_timeout "
    "client_encoding application_name fallback_application_name keepalives* tcp_user_timeout "
    "ssl* require* channel_binding gss* krbsrvname target_session_attrs load_balance_hosts "
    "oauth_* min_protocol_version max_protocol_version";

/* Whether the first `length` bytes of `text` are one of `words`, in any letter case. */
static bool is_listed(const char *words, const char *text, size_t length)
{
    for (const char *word = words; *word; word += strspn(word, " ")) {
        size_t same = 0;
        while (same < length && cgi_lower(text[same]) == word[same])
            same++;
        size_t word_length = strcspn(word, " ");
        if (word[same] == '*' || (same == length && same == word_length))
            return true;
        word += word_length;
    }
    return false;
}

static size_t word_length(const char *text) { return strspn(text, LETTERS CAPITALS DIGITS "_+"); }

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* An escaped = counts, since libpq would print it as a plain one. */
static bool starts_with_pair(const char *text, const char *keywords)
{
    size_t length = word_length(text);
    const char *next = text + length + strspn(text + length, " \t");
    return (*next == '=' || starts_with(next, "%3D") || starts_with(next, "%3d")) &&
           is_listed(keywords, text, length);
}

static bool is_plainly_a_path(const char *text)
{
    bool has_drive = text[0] && strchr(LETTERS CAPITALS, text[0]) && text[1] == ':';
    text += has_drive ? 2 : text[0] == '.';
    return (text[0] == '/' || text[0] == '\\') && !(has_drive && text[1] == '/');
}

/* As in "user:password@host", whose scheme was forgotten. */
static bool starts_with_login(const char *text)
{
    size_t user = strcspn(text, ":@/\\");
    return text[user] == ':' && text[user + strcspn(text + user, "@/\\")] == '@';
}

bool cg_is_address(const char *text)
{
    if (!text || is_plainly_a_path(text))
        return false;
    if (strstr(text, "://") || starts_with_login(text))
        return true;
    static const char separators[] = " \t\n\"';,&?:=";
    for (const char *word = text; *word; word += strspn(word, separators)) {
        size_t length = word_length(word);
        if ((word[length] == ':' && is_listed(schemes, word, length)) ||
            starts_with_pair(word, secret_keywords) || starts_with_pair(word, other_keywords))
            return true;
        word += strcspn(word, separators);
    }
    return false;
}

cg_status cgi_refuse_address_as_path(const char *path, cg_error **error)
{
    if (!cg_is_address(path))
        return cgi_report(error, CG_OK);
    return cg_error_set(error, CG_INVALID_ARGUMENT,
                        "This is a PostgreSQL address, or looks like one, where a file's path is "
                        "needed. If it is a file's name, put ./ before it.");
}

cg_status cgi_refuse_bad_address(const char *cause, size_t length, cg_error **error)
{
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                       "the PostgreSQL address is not valid: %.*s", (int)length, cause);
}

static bool holds_secret_pair(const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        if (strchr("pPoOsS", text[at]) && starts_with_pair(text + at, secret_keywords))
            return true;
    }
    return false;
}

/* In "user:secret/db", with the host forgotten, libpq takes the secret for a port and prints it. */
static bool has_only_numbers_for_ports(const char *hosts)
{
    for (const char *at = hosts; *at && !strchr("/?", *at); at++) {
        if (*at == '[')
            at += strcspn(at + 1, "]");
        else if (*at == ':' && !strchr(",/?", at[1 + strspn(at + 1, DIGITS)]))
            return false;
    }
    return true;
}

static bool holds_escaped_colon(const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        if (starts_with(text + at, "%3A") || starts_with(text + at, "%3a"))
            return true;
    }
    return false;
}

/* Returns NULL, or else why some part that libpq or the server would print may be a password. */
static const char *write_without_password(cgi_writer *writer, const char *address)
{
    static const char misplaced[] = "give a password as user:password@host, or as ?password=";
    if (!starts_with(address, "postgresql://") && !starts_with(address, "postgres://"))
        return "it must start with postgresql://, and a file of that name with ./";
    const char *user = strchr(address, '/') + 2;
    const char *at = strrchr(user, '@');
    if (at && at != user + strcspn(user, "@/?"))
        return "within a name or a password, write @ as %40, / as %2F and ? as %3F";
    size_t user_length = at ? strcspn(user, ":@") : 0;
    const char *hosts = at ? at + 1 : user;
    size_t length = strcspn(hosts, "?");
    if (holds_escaped_colon(user, user_length) ||
        holds_escaped_colon(hosts, strcspn(hosts, "/?")) || holds_secret_pair(user, user_length) ||
        holds_secret_pair(hosts, length))
        return misplaced;
    if (!has_only_numbers_for_ports(hosts))
        return "a port must be a number, and a password goes before @host";
    cgi_write(writer, "%.*s%s%.*s", (int)(user + user_length - address), address, at ? "@" : "",
              (int)length, hosts);

    char joint = '?';
    for (const char *pair = hosts + length; *pair; pair += length) {
        length = strcspn(++pair, "&");
        /* An unknown name may be "password" escaped, or the rest of a password that holds an &. */
        if (!starts_with_pair(pair, other_keywords) || starts_with_pair(pair, secret_keywords))
            continue;
        if (holds_secret_pair(pair, length))
            return misplaced;
        cgi_write(writer, "%c%.*s", joint, (int)length, pair);
        joint = '&';
    }
    return NULL;
}

cg_status cg_address_without_password(const char *address, char *buffer, size_t size,
                                      size_t *needed, cg_error **error)
{
    enum { LONGEST = 4096 };
    cgi_writer writer;
    if (!cgi_writer_open(&writer, address, buffer, size, needed))
        return cgi_report(error, CG_INVALID_ARGUMENT);
    const char *fault = strlen(address) > LONGEST ? "it is longer than 4,096 bytes"
                                                  : write_without_password(&writer, address);
    if (!fault)
        return cgi_report(error, cgi_writer_close(&writer, needed));
    if (size > 0)
        buffer[0] = '\0';
    return cgi_refuse_bad_address(fault, strlen(fault), error);
}
