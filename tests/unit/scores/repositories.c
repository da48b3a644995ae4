#include "repositories.h"

#include "ledger.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

cg_scores *(*open_server_kind)(void);

cg_scores_kind kind_at(int index)
{
    if (index == SERVER)
        return CG_SCORES_POSTGRESQL;
    if (index < FILE_KINDS)
        return index == TEXT ? CG_SCORES_TEXT : CG_SCORES_SQLITE;
    return index == FILE_KINDS ? CG_SCORES_MEMORY : CG_SCORES_CUSTOM;
}

cg_status open_file(int kind, cg_scores **scores, const char *path, cg_error **error)
{
    enter_scratch_folder();
    return (kind == TEXT ? cg_scores_open_text : cg_scores_open_sqlite)(scores, path, error);
}

cg_scores *open_kind(int kind)
{
    static ledger book;
    cg_scores *scores;
    if (kind == SERVER)
        return open_server_kind();
    if (kind_at(kind) == CG_SCORES_CUSTOM) {
        book.count = 0;
        return open_ledger(&book, &plain_ledger);
    }
    if (kind_at(kind) == CG_SCORES_MEMORY)
        require(cg_scores_new_memory(&scores) == CG_OK);
    else
        require(open_file(kind, &scores, SCORES, NULL) == CG_OK);
    return scores;
}

cg_scores *open_text(bytes content)
{
    write_file(SCORES, content);
    return open_kind(TEXT);
}

cg_records *make_run(int64_t first, size_t count)
{
    cg_records *records;
    require(cg_records_new(&records) == CG_OK);
    for (size_t i = 0; i < count; i++)
        require(cg_records_append(records, CG_RECORD_HIGH_SCORE, first++, CG_TIME_UNKNOWN) ==
                CG_OK);
    return records;
}

void add_run(cg_scores *scores, int64_t first, size_t count)
{
    cg_records *records = make_run(first, count);
    require(cg_scores_add_all(scores, records, NULL) == CG_OK);
    cg_records_free(records);
}

static bool is_next(const cg_record *record, void *context)
{
    int64_t *next = context;
    require(cg_record_get_kind(record) == CG_RECORD_HIGH_SCORE);
    require(cg_record_get_value(record) == *next);
    ++*next;
    return true;
}

void assert_holds_run(cg_scores *scores, int64_t first, size_t count)
{
    int64_t next = first;
    assert_ok(cg_scores_visit(scores, is_next, &next, NULL));
    ck_assert_int_eq(next - first, (int64_t)count);
}

enum { LISTING_SIZE = 1024 };

static void list_item(char *list, const char *item)
{
    size_t length = strlen(list);
    require(length + strlen(item) + 2 <= LISTING_SIZE);
    snprintf(list + length, LISTING_SIZE - length, "%s%s", length ? "," : "", item);
}

static bool list_record(const cg_record *record, void *list)
{
    char digits[24];
    int64_t value = cg_record_get_value(record);
    snprintf(digits, sizeof digits, "%" PRId64, value);
    bool is_win = cg_record_get_kind(record) == CG_RECORD_WIN;
    const char *player = cg_record_get_text(record, CG_FIELD_PLAYER);
    char item[96];
    snprintf(item, sizeof item, "%s%s%s", player ? player : "", player ? "=" : "",
             is_win ? cg_side_name((cg_side)value) : digits);
    list_item(list, item);
    return true;
}

const char *listing(cg_scores *scores)
{
    static char list[LISTING_SIZE];
    list[0] = '\0';
    cg_error *error;
    cg_status status = cg_scores_visit(scores, list_record, list, &error);
    char bad_line[40];
    snprintf(bad_line, sizeof bad_line, "error at line %" PRIu64, cg_error_get_line(error));
    if (status == CG_BAD_FORMAT && cg_error_get_line(error) > 0)
        list_item(list, bad_line);
    else if (status != CG_OK)
        list_item(list, cg_status_name(status));
    cg_error_free(error);
    return list;
}

uint64_t count_high_scores(cg_scores *scores)
{
    cg_summary *summary;
    require(cg_scores_summarize(scores, &summary, NULL) == CG_OK);
    uint64_t count = cg_summary_get_high_score_count(summary);
    cg_summary_free(summary);
    return count;
}

void assert_says(cg_error *error, const char *words)
{
    const char *message = cg_error_get_message(error);
    ck_assert_msg(strstr(message, words), "\"%s\" does not say \"%s\"", message, words);
    cg_error_free(error);
}
