/* One record, for people and for JSON. */
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "format.h"

/* "2026-01-31 19:00:00" in local time, or "2026-01-31T18:00:00Z"; "" if it is not known. */
figure time_of(const cg_record *record, bool for_people);

/* Prints a line with its id, time, result, player and station. False if the output is lost. */
bool print_record(const cg_record *record);

struct json_t *record_json(const cg_record *record);

/* Skips the apostrophe that the CSV puts before an id, for spreadsheets. */
static inline const char *id_as_typed(const char *id) { return id && id[0] == '\'' ? id + 1 : id; }

#endif
