#include "scores/sqlite/identify.h"

#include <errno.h>
#include <string.h>

enum { HEADER_SIZE = 100 };

static const char magic[] = "SQLite format 3";

cg_status cgi_sqlite_damaged(cgi_call call, const char *symptom)
{
    const cgi_score_file *file = call.state;
    return cgi_fail_at(call.error, CG_BAD_FORMAT, (cgi_where){.path = file->given},
                       "the database is damaged (%s); restore a backup, or save what is left "
                       "with: sqlite3 DAMAGED \".clone NEW\"",
                       symptom);
}

cg_status cgi_sqlite_check_marks(cgi_call call, int64_t application_id, int64_t version)
{
    if (application_id != CGI_APPLICATION_ID || version < 1)
        return cgi_score_file_refuse(call, "another program's database, not a score file");
    if (version > CGI_SCHEMA_VERSION)
        return cgi_score_file_refuse(call, "a score database from a later version of libcardgames");
    return CG_OK;
}

static int64_t big_endian(const unsigned char *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* Goes by the header. An ordinary query would replay another program's journal, or give its
 * database a write-ahead log. */
static cg_status judge_database(cgi_call call, const unsigned char *header)
{
    enum { VERSION_AT = 60, APPLICATION_ID_AT = 68 };
    const cgi_score_file *file = call.state;
    int64_t application_id = big_endian(header + APPLICATION_ID_AT);
    int64_t version = big_endian(header + VERSION_AT);
    if (application_id == 0 && version == 0) {
        if (cgi_sqlite_has_our_table(file->absolute))
            return CG_OK;
        /* That took no lock, so a first writer may have been in the way. */
        unsigned char now[HEADER_SIZE];
        if (cgi_sqlite_peek(file->absolute, now, sizeof now) == 0 &&
            memcmp(now, header, sizeof now) != 0)
            return CG_NOT_AVAILABLE;
    }
    return cgi_sqlite_check_marks(call, application_id, version);
}

/* A power cut while a database was being created can leave zeros, which its journal repairs. */
static cg_status judge_zeros(cgi_call call)
{
    const cgi_score_file *file = call.state;
    if (cgi_path_has_companion(file->absolute, "-journal"))
        return CG_OK;
    return cgi_score_file_refuse(call, "not a score file, or a damaged one: it starts with zeros; "
                                       "restore a backup");
}

/* For a regular file that is not empty. Gives CG_NOT_AVAILABLE, with no error, if it has just been
 * moved or cut, so that it takes another look. */
static cg_status judge_start(cgi_call call, uint64_t size, cgi_content *content)
{
    static const unsigned char zeros[HEADER_SIZE] = {0};
    const cgi_score_file *file = call.state;
    unsigned char header[HEADER_SIZE];
    size_t length = size < sizeof header ? (size_t)size : sizeof header;
    int code = cgi_sqlite_peek(file->absolute, header, length);
    if (code == ENODATA || code == ENOENT)
        return CG_NOT_AVAILABLE;
    if (code != 0)
        return cgi_score_file_fail(call, code, "cannot reach the scores");

    *content = CGI_CONTENT_DATABASE;
    if (memcmp(header, magic, length < sizeof magic ? length : sizeof magic) == 0)
        return length < sizeof header ? cgi_sqlite_damaged(call, "it is cut short")
                                      : judge_database(call, header);
    if (length == sizeof header && memcmp(header, zeros, length) == 0)
        return judge_zeros(call);
    *content = CGI_CONTENT_MAYBE_TEXT;
    return CG_OK;
}

static cg_status look(cgi_call call, cgi_content *content)
{
    const cgi_score_file *file = call.state;
    cgi_path_facts facts;
    *content = CGI_CONTENT_NOTHING;
    int code = cgi_path_inspect(file->absolute, &facts);
    if (code != 0)
        return cgi_score_file_fail(call, code, "cannot reach the scores");
    if (facts.kind == CGI_PATH_FOLDER)
        return cgi_score_file_refuse(call, "a folder, not a score file");
    if (facts.kind == CGI_PATH_SPECIAL)
        return cgi_score_file_refuse(call, "a pipe, socket or device, not a score file");
    return facts.size > 0 ? judge_start(call, facts.size, content) : CG_OK;
}

/* During a look the file may be moved, or cut back by a writer that failed. */
cg_status cgi_identify_file(cgi_call call, cgi_content *content)
{
    enum { MOST_LOOKS = 100 };
    for (int looks = 0; looks < MOST_LOOKS; looks++) {
        cg_status status = look(call, content);
        if (status != CG_NOT_AVAILABLE)
            return status;
    }
    return cgi_score_file_fail(call, ENODATA, "cannot reach the scores");
}

cg_status cgi_sqlite_check_file(cgi_call call, cgi_content *content)
{
    cg_status status = cgi_identify_file(call, content);
    if (status != CG_OK || *content != CGI_CONTENT_MAYBE_TEXT)
        return status;
    /* This also keeps SQLite from a one-byte file, which it would take for empty and overwrite. */
    return cgi_score_file_refuse(call, "not an SQLite database");
}
