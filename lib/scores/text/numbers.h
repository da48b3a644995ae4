/* A score as people and spreadsheets write it. */
#ifndef CGI_NUMBERS_H
#define CGI_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    CGI_NUMBER_READ,
    CGI_NUMBER_UNKNOWN, /* not like a number at all */
    CGI_NUMBER_NEGATIVE,
    CGI_NUMBER_ROUNDED,
    CGI_NUMBER_FRACTION,
    CGI_NUMBER_POINT,
    CGI_NUMBER_LIST,
    CGI_NUMBER_SEVERAL,
    CGI_NUMBER_TOO_BIG
} cgi_number_fault;

/* Reads simplified text with nothing around it. `quoted` says that it stood in quotes. */
cgi_number_fault cgi_text_number(const char *text, size_t length, bool quoted, int64_t *score);

/* The cause, to follow the quoted line. */
const char *cgi_number_fault_text(cgi_number_fault fault);

#endif
