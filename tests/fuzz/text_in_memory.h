/* Drives the readers of text directly, since a disk would be too slow. */
#ifndef TESTS_TEXT_IN_MEMORY_H
#define TESTS_TEXT_IN_MEMORY_H

#include "fuzz.h"
#include "scores/text/lines.h"

static inline int read_memory(const void *source, uint64_t offset, void *buffer, size_t size)
{
    memcpy(buffer, (const char *)source + offset, size);
    return 0;
}

static inline cgi_text text_of(const char *bytes, size_t size)
{
    size_t head_size = size < CGI_TEXT_HEAD_SIZE ? size : CGI_TEXT_HEAD_SIZE;
    cgi_text text = {.path = "scores", .size = size, .read = read_memory, .source = bytes};
    require(cgi_text_head_of(bytes, head_size, &text.head) == 0);
    return text;
}

/* Sums up every field of a record, after those before it. */
static inline void digest_record(const cg_record *record, uint64_t *digest)
{
    char row[1024];
    require(cgi_record_is_valid(record));
    require(cg_record_write_csv(record, true, row, sizeof row, NULL) == CG_OK);
    for (const char *at = row; *at; at++)
        *digest = *digest * UINT64_C(0x100000001B3) + (unsigned char)*at;
}

static inline cg_status take_digest(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    digest_record(record, scan->context);
    return CG_OK;
}

/* Lines get no ids from their positions. */
static inline cgi_scan scan_into(void *digest)
{
    return (cgi_scan){.ignores = CGI_FIELD(CG_FIELD_ID), .take = take_digest, .context = digest};
}

#endif
