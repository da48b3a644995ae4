/* Records with fields, and repositories that keep them. */
#ifndef TESTS_SAMPLES_H
#define TESTS_SAMPLES_H

#include "repositories.h"

/* A win has a `winner`; anything else is a high score. An `id` other than 0 is repeated to fill its
 * 32 digits. */
typedef struct {
    const char *player;
    int64_t score;
    int64_t time;
    cg_side winner;
    uint32_t id;
    const char *station, *rules, *history;
    int64_t starting_balance, final_balance, wagered;
    int64_t player_corrected, void_corrected;
    bool practice, is_void;
} sample;

cg_record *make_record(sample fields);
void add_sample(cg_scores *scores, sample fields);
void add_samples(cg_scores *scores, const sample *samples, int count);

/* Like open_kind(), but the custom repository keeps every field, and knows its ids. */
cg_scores *open_keeping(int kind);

cg_scores *open_memory_with(const sample *samples, int count);

/* A custom repository that keeps every field, with or without `add_all` and `has_id`. */
cg_scores *open_archive(bool adds_all, bool knows_ids);

/* A copy of every record. The caller frees the list. */
cg_records *records_of(cg_scores *scores);

/* Whether two records have the same kind, value and fields, leaving aside `except`. */
bool same_record(const cg_record *a, const cg_record *b, cg_field except);

/* Imports one repository into another. */
cg_status import_from(cg_scores *source, cg_scores *scores, cg_import **report, cg_error **error);

/* Imports it, and gives the report's counts that are not 0, such as "added 3, there 1". Valid until
 * the next call. */
const char *import_counts(cg_scores *source, cg_scores *scores);
const char *counts_of(const cg_import *report);
#define assert_import(source, scores, expected)                                                    \
    ck_assert_str_eq(import_counts(source, scores), expected)

/* Writes a full CSV of its records, and opens that to be imported. */
cg_scores *open_csv_of(cg_scores *scores, const char *path);

/* Runs `check` on each file that a folder's expected.tsv lists, and returns how many there are. */
int check_samples(const char *folder, void (*check)(bytes content, const char *expected));

#endif
