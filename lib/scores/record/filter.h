/* Conditions on records. */
#ifndef CGI_FILTER_H
#define CGI_FILTER_H

#include "scores/record/record.h"

/* "" and 0 stand for no condition. */
typedef struct {
    cg_record_kind kind;
    char player[CGI_LONGEST_NAME + 1]; /* in any spelling: only cg_name_is_same() can judge it */
    char station[CGI_LONGEST_NAME + 1];
    char id_prefix[CGI_ID_DIGITS + 1]; /* in lower case */
    int64_t since; /* both are inclusive, and with either an unknown time is out */
    int64_t until;
    bool has_rules; /* `rules` is a condition, in which "" is the defaults */
    bool or_no_rules;
    char rules[CGI_LONGEST_RULES + 1];
} cgi_filter;

bool cgi_filter_accepts(const cgi_filter *filter, const cg_record *record);

/* The fields that a filter, which may be NULL, has conditions on. */
cgi_fields cgi_filter_fields(const cgi_filter *filter);

#endif
