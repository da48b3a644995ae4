/* One ordered list: the high scores, or the players by their wins, under one set of rules. */
#ifndef CGI_RANKING_H
#define CGI_RANKING_H

#include "scores/record/names.h"
#include "scores/record/table.h"

/* A player, or a score with no name. */
typedef struct {
    char key[CGI_NAME_KEY_SIZE];
    cg_record record; /* the best score; among wins, it only holds the name */
    uint64_t arrival; /* settles a tie between scores that have the same time */
    uint64_t wins;
    uint64_t losses;
    uint64_t place;
} cgi_ranked;

typedef struct {
    char key[1 + CGI_LONGEST_RULES + 1]; /* a digit for the kind, and then the rules */
    cg_record_kind kind;
    size_t length; /* how many rows are wanted; it may be SIZE_MAX */
    cgi_table rows;
    size_t sorted;       /* how many rows the last sort left */
    int64_t least_score; /* once that many were wanted: the last row's score and time */
    int64_t least_time;
    uint64_t arrivals;
} cgi_ranking;

cg_status cgi_ranking_add(cgi_ranking *ranking, const cg_record *record, uint64_t copies);

/* Orders the rows, gives them places, and drops those that are not wanted. */
void cgi_ranking_sort(cgi_ranking *ranking);

/* Whether `row` has a better place than `other`. */
bool cgi_is_ahead(const cgi_ranked *row, const cgi_ranked *other);

void cgi_ranking_release(cgi_ranking *ranking);

#endif
