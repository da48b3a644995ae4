#include "samples.h"

#include "core/writer.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

cg_record *make_record(sample fields)
{
    cg_record *record;
    char id[33];
    snprintf(id, sizeof id, "%08" PRIx32 "%08" PRIx32 "%08" PRIx32 "%08" PRIx32, fields.id,
             fields.id, fields.id, fields.id);
    require(cg_record_new(&record, fields.winner ? CG_RECORD_WIN : CG_RECORD_HIGH_SCORE,
                          fields.winner ? fields.winner : fields.score, NULL) == CG_OK);
    const char *texts[CG_FIELD_VOID_CORRECTED + 1] = {[CG_FIELD_PLAYER] = fields.player,
                                                      [CG_FIELD_ID] = fields.id ? id : NULL,
                                                      [CG_FIELD_STATION] = fields.station,
                                                      [CG_FIELD_RULES] = fields.rules,
                                                      [CG_FIELD_HISTORY] = fields.history};
    const int64_t numbers[COUNT(texts)] = {[CG_FIELD_TIME] = fields.time,
                                           [CG_FIELD_STARTING_BALANCE] = fields.starting_balance,
                                           [CG_FIELD_FINAL_BALANCE] = fields.final_balance,
                                           [CG_FIELD_PRACTICE] = fields.practice,
                                           [CG_FIELD_WAGERED] = fields.wagered,
                                           [CG_FIELD_VOID] = fields.is_void,
                                           [CG_FIELD_PLAYER_CORRECTED] = fields.player_corrected,
                                           [CG_FIELD_VOID_CORRECTED] = fields.void_corrected};
    for (cg_field field = CG_FIELD_TIME; *cg_field_name(field); field++) {
        if (texts[field])
            require(cg_record_set_text(record, field, texts[field], NULL) == CG_OK);
        if (numbers[field])
            require(cg_record_set_number(record, field, numbers[field], NULL) == CG_OK);
    }
    return record;
}

void add_sample(cg_scores *scores, sample fields)
{
    cg_record *record = make_record(fields);
    require(cg_scores_add(scores, record, NULL) == CG_OK);
    cg_record_free(record);
}

void add_samples(cg_scores *scores, const sample *samples, int count)
{
    cg_records *records = make_run(0, 0);
    for (int i = 0; i < count; i++) {
        cg_record *record = make_record(samples[i]);
        require(cg_records_add(records, record) == CG_OK);
        cg_record_free(record);
    }
    require(cg_scores_add_all(scores, records, NULL) == CG_OK);
    require(cg_records_get_count(records) == 0);
    cg_records_free(records);
}

cg_scores *open_memory_with(const sample *samples, int count)
{
    cg_scores *scores;
    require(cg_scores_new_memory(&scores) == CG_OK);
    add_samples(scores, samples, count);
    return scores;
}

static cg_status add(void *list, const cg_record *record, cg_error **error)
{
    (void)error;
    return cg_records_add(list, record);
}

static cg_status add_all(void *list, const cg_records *records, cg_error **error)
{
    for (size_t i = 0; i < cg_records_get_count(records); i++)
        require(add(list, cg_records_get(records, i), error) == CG_OK);
    return CG_OK;
}

static cg_status visit(void *list, cg_sink *sink, cg_error **error)
{
    (void)error;
    for (size_t i = 0; i < cg_records_get_count(list); i++) {
        if (!cg_sink_put_record(sink, cg_records_get(list, i)))
            break;
    }
    return CG_OK;
}

static cg_status has_id(void *list, const char *id, bool *found, cg_error **error)
{
    (void)error;
    *found = false;
    for (size_t i = 0; i < cg_records_get_count(list); i++) {
        const char *other = cg_record_get_text(cg_records_get(list, i), CG_FIELD_ID);
        *found |= other && strcmp(id, other) == 0;
    }
    return CG_OK;
}

static void destroy(void *list) { cg_records_free(list); }

cg_scores *open_archive(bool adds_all, bool knows_ids)
{
    cg_scores *scores;
    cg_scores_backend backend = {.add = add,
                                 .visit = visit,
                                 .destroy = destroy,
                                 .add_all = adds_all ? add_all : NULL,
                                 .has_id = knows_ids ? has_id : NULL};
    require(cg_scores_new_custom(&scores, &backend, sizeof backend, make_run(0, 0)) == CG_OK);
    return scores;
}

cg_scores *open_keeping(int kind)
{
    return kind_at(kind) == CG_SCORES_CUSTOM ? open_archive(true, true) : open_kind(kind);
}

static bool keep(const cg_record *record, void *list) { return add(list, record, NULL) == CG_OK; }

cg_records *records_of(cg_scores *scores)
{
    cg_records *list = make_run(0, 0);
    cg_error *error;
    cg_status status = cg_scores_visit(scores, keep, list, &error);
    ck_assert_msg(status == CG_OK, "%s", cg_error_get_message(error));
    return list;
}

bool same_record(const cg_record *a, const cg_record *b, cg_field except)
{
    bool same = cg_record_get_kind(a) == cg_record_get_kind(b) &&
                cg_record_get_value(a) == cg_record_get_value(b);
    for (cg_field field = CG_FIELD_TIME; *cg_field_name(field); field++) {
        const char *first = cg_record_get_text(a, field);
        const char *second = cg_record_get_text(b, field);
        same &=
            field == except || (cg_record_get_number(a, field) == cg_record_get_number(b, field) &&
                                (first && second ? strcmp(first, second) == 0 : first == second));
    }
    return same;
}

cg_status import_from(cg_scores *source, cg_scores *scores, cg_import **report, cg_error **error)
{
    cg_query *query;
    require(cg_query_new(&query, source) == CG_OK);
    cg_status status = cg_scores_import(scores, query, report, error);
    cg_query_free(query);
    return status;
}

const char *counts_of(const cg_import *report)
{
    static const char *const names[] = {"added",     "there",     "without id",
                                        "corrected", "histories", "not taken"};
    static char text[200];
    uint64_t counts[COUNT(names)];
    require(cg_import_get_counts(report, &counts[0], &counts[1], &counts[2]) == CG_OK);
    require(cg_import_get_merge_counts(report, &counts[3], &counts[4], &counts[5]) == CG_OK);
    cgi_writer out = {.buffer = text, .size = sizeof text};
    text[0] = '\0';
    for (int i = 0; i < COUNT(names); i++) {
        if (counts[i] > 0)
            cgi_write(&out, "%s%s %" PRIu64, out.length ? ", " : "", names[i], counts[i]);
    }
    return text;
}

const char *import_counts(cg_scores *source, cg_scores *scores)
{
    cg_import *report;
    cg_error *error;
    cg_status status = import_from(source, scores, &report, &error);
    ck_assert_msg(status == CG_OK, "%s", cg_error_get_message(error));
    const char *counts = counts_of(report);
    cg_import_free(report);
    return counts;
}

static bool write_row(const cg_record *record, void *file)
{
    char row[2048];
    require(cg_record_write_csv(record, true, row, sizeof row, NULL) == CG_OK);
    return fputs(row, file) >= 0;
}

cg_scores *open_csv_of(cg_scores *scores, const char *path)
{
    write_file(path, text_bytes(cg_csv_header(true)));
    FILE *file = fopen(path, "ab");
    require(file);
    assert_ok(cg_scores_visit(scores, write_row, file, NULL));
    require(fclose(file) == 0);
    cg_scores *csv;
    assert_ok(cg_scores_open_for_import(&csv, path, CG_DATE_ORDER_NONE, NULL));
    return csv;
}

int check_samples(const char *folder, void (*check)(bytes content, const char *expected))
{
    char path[4096];
    snprintf(path, sizeof path, "%s/expected.tsv", folder);
    const char *table = read_file(path).at;
    int samples = 0;
    for (const char *row = strchr(table, '\n') + 1; *row; row = strchr(row, '\n') + 1, samples++) {
        char expected[128];
        int name = (int)strcspn(row, "\t");
        snprintf(path, sizeof path, "%s/%.*s", folder, name, row);
        snprintf(expected, sizeof expected, "%.*s", (int)strcspn(row + name + 1, "\n"),
                 row + name + 1);
        check(read_file(path), expected);
    }
    return samples;
}
