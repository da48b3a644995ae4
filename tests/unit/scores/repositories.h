/* Opening each kind of repository, filling it and seeing what it holds. */
#ifndef TESTS_REPOSITORIES_H
#define TESTS_REPOSITORIES_H

#include "files.h"

/* The file behind open_kind(). */
#define SCORES "scores"

#ifndef HAS_SERVER
#define HAS_SERVER 0
#endif

/* Kinds are counted from 0 for TEST_EACH, with the kinds of file first, and PostgreSQL last in the
 * one program that has a server. */
enum { TEXT = 0, DATABASE = 1, FILE_KINDS = 1 + HAS_SQLITE, SERVER = FILE_KINDS + 2 };
enum { ALL_KINDS = SERVER + HAS_SERVER };
extern cg_scores *(*open_server_kind)(void);

cg_scores_kind kind_at(int index);
cg_status open_file(int kind, cg_scores **scores, const char *path, cg_error **error);
cg_scores *open_kind(int kind);

/* Opens SCORES as text, after giving it this content. */
cg_scores *open_text(bytes content);

/* `count` high scores that rise by 1 from `first`. */
cg_records *make_run(int64_t first, size_t count);
void add_run(cg_scores *scores, int64_t first, size_t count);
void assert_holds_run(cg_scores *scores, int64_t first, size_t count);

/* The records, such as "500,player,Ada=700", then the failure if there is one, such as "error at
 * line 2" for a bad line or "busy". Valid until the next call. */
const char *listing(cg_scores *scores);
#define assert_holds(scores, expected) ck_assert_str_eq(listing(scores), expected)

uint64_t count_high_scores(cg_scores *scores);

/* Checks that the message has `words` in it, and frees the error. */
void assert_says(cg_error *error, const char *words);

#endif
