/* The work of many writers and one reader, whether they are processes or threads. */
#ifndef TESTS_CROWD_H
#define TESTS_CROWD_H

#include "suite.h"

/* Under Wine a write or a new process costs many times more, so the same races run fewer times. */
#ifdef _WIN32
#define REPEATS(usual) ((usual) / 5)
#else
#define REPEATS(usual) (usual)
#endif

enum { WRITERS = 16, RECORDS_EACH = REPEATS(100), CROWD_RECORDS = WRITERS * RECORDS_EACH };

void write_share(cg_scores *scores, int writer);

/* Returns how many records there are, having checked that each writer's are whole, in order, and
 * neither missing nor doubled. */
int check_shares(cg_scores *scores);

#endif
