/* The inside of a query: its repositories and its conditions. */
#ifndef CGI_QUERY_H
#define CGI_QUERY_H

#include "scores/record/filter.h"
#include "scores/record/names.h"

#include <cardgames/query.h>

/* How records fall into groups. It holds a function so that a game, which only counts wins, links
 * none of the calendar: a bare WebAssembly module has no time zone. */
typedef struct {
    cg_field field; /* text, or the time; CG_FIELD_NONE for no groups */
    void (*write_key)(const cg_record *record, char key[CGI_NAME_KEY_SIZE]); /* "" for none */
} cgi_grouping;

/* A copy on the stack borrows the repositories, and may be given other conditions. */
struct cg_query {
    cg_scores **sources;
    size_t count;
    size_t capacity;
    cgi_filter filter;
    bool counts_practice;
    bool is_unmerged; /* an id comes once for each repository that has it, in constant memory */
    cgi_grouping grouping;
};

/* Such a query for all of one repository. NULL if that is. */
#define CGI_QUERY_OF(scores) ((scores) ? &(cg_query){.sources = &(scores), .count = 1} : NULL)

/* Whether one of its repositories is `scores`, or has the same file. */
bool cgi_query_has(const cg_query *query, const cg_scores *scores);

#endif
