/* Drives the readers of text directly, since a disk would be too slow. */
#ifndef TESTS_TEXT_IN_MEMORY_H
#define TESTS_TEXT_IN_MEMORY_H

#include "fuzz.h"
#include "scores/text/text.h"

static inline int read_memory(const void *source, uint64_t offset, void *buffer, size_t size)
{
    memcpy(buffer, (const char *)source + offset, size);
    return 0;
}

static inline cgi_text text_of(const char *bytes, size_t size)
{
    size_t head_size = size < CGI_TEXT_HEAD_SIZE ? size : CGI_TEXT_HEAD_SIZE;
    return (cgi_text){.path = "scores",
                      .head = cgi_text_head_of(bytes, head_size),
                      .size = size,
                      .read = read_memory,
                      .source = bytes};
}

/* A visitor that sums up every field of the records, in order, in a uint64_t. */
static inline bool digest_record(const cg_record *record, void *context)
{
    uint64_t *digest = context;
    char row[1024];
    require(cgi_record_is_valid(record));
    require(cg_record_write_csv(record, true, row, sizeof row, NULL) == CG_OK);
    for (const char *at = row; *at; at++)
        *digest = *digest * UINT64_C(0x100000001B3) + (unsigned char)*at;
    return true;
}

#endif
