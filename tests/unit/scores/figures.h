/* Every answer that a repository gives, as text, so that two can be compared. */
#ifndef TESTS_FIGURES_H
#define TESTS_FIGURES_H

#include "suite.h"

typedef enum { ASK_SUMMARY, ASK_WINS, ASK_TOP, ASK_RECORDS, QUESTIONS } question;

typedef struct {
    cg_status status;
    char text[4096]; /* or else the error's message */
} figures;

/* ASK_TOP is for three places, and ASK_RECORDS gives a count and a hash of every field. */
figures ask(cg_scores *scores, question which);

/* The same for a query, but for ASK_WINS. */
figures ask_query(const cg_query *query, question which, size_t places);

/* Makes record `number` of an endless, varied series, in which scores and times often tie. Most
 * have an id. */
cg_record *make_varied(int number);
void add_varied(cg_scores *scores, int first, int count);

/* Checks each answer against those of a memory repository that is given the same records. */
void assert_figures_follow_records(cg_scores *scores);

#endif
