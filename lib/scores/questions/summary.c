#include "scores/questions/summary.h"

#include "core/error.h"
#include "core/optional_out.h"
#include "scores/questions/figures.h"
#include "scores/questions/reading.h"
#include "scores/record/table.h"
#include "scores/scores.h"

#include <cardgames/score_list.h>
#include <stdlib.h>
#include <string.h>

struct cg_summary {
    cgi_results counted;
    bool counts_practice;
    cgi_results practice;                   /* unless it is counted */
    bool is_of_practice[CG_RECORD_WIN + 1]; /* by kind */
    cgi_money takings;                      /* of the counted games that have balances */
    cgi_money wagers;                       /* of those that also say what was wagered */

    /* A group has none of these. */
    cgi_grouping grouping;
    cgi_table groups;
    cgi_headings headings;
    uint64_t *seen;
    size_t source_count;
};

typedef struct {
    char key[CGI_NAME_KEY_SIZE]; /* NO_KEY for the records that have none */
    char shown[CGI_LONGEST_NAME + 1];
    cg_summary summary;
} group;

/* No UTF-8 has this byte, and it sorts after all that do. */
static const char NO_KEY[] = "\xFF";

static void count(cg_summary *summary, const cg_record *record, uint64_t copies,
                  const cgi_sums *sums)
{
    if (record->practice && !summary->counts_practice) {
        cgi_results_add(&summary->practice, record, copies, sums);
        return;
    }
    cgi_results_add(&summary->counted, record, copies, sums);
    if (record->starting_balance != 0)
        cgi_money_add(&summary->takings, record, copies, sums);
    if (record->wagered != 0)
        cgi_money_add(&summary->wagers, record, copies, sums);
}

static cg_status count_in_group(cg_summary *summary, const cg_record *record, uint64_t copies,
                                const cgi_sums *sums)
{
    char key[CGI_NAME_KEY_SIZE];
    summary->grouping.write_key(record, key);
    group *own = cgi_table_get(&summary->groups, *key ? key : NO_KEY);
    if (!own)
        return CG_OUT_OF_MEMORY;
    const char *spelling = cg_record_get_text(record, summary->grouping.field);
    if (!spelling)
        spelling = key;
    if (cgi_is_better_spelling(spelling, own->shown))
        memcpy(own->shown, spelling, strlen(spelling) + 1);
    own->summary.counts_practice = summary->counts_practice;
    count(&own->summary, record, copies, sums);
    return CG_OK;
}

static cg_status take(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    cg_summary *summary = scan->context;
    if (summary->seen)
        summary->seen[scan->source] += copies;
    if (record->is_void)
        return CG_OK;
    count(summary, record, copies, scan->sums);
    return summary->grouping.write_key ? count_in_group(summary, record, copies, scan->sums)
                                       : CG_OK;
}

static cg_status count_all(const cg_query *query, cgi_scan scan, cg_summary *summary,
                           cg_error **error)
{
    summary->grouping = query->grouping;
    summary->counts_practice = query->counts_practice;
    scan.ignores &= ~(CGI_FIELD(CG_FIELD_PRACTICE) | CGI_FIELD(CG_FIELD_VOID));
    scan.may_add_up = true;
    scan.take = take;
    scan.context = summary;
    return cgi_query_read(query, &scan, NULL, error);
}

static const cgi_scan ONLY_COUNTS = {.ignores = CGI_ALL_FIELDS, .may_count_wins = true};

/* The one exception to leaving practice out: the repositories, before any filter, hold no real game
 * of that kind. It keeps tests and examples simple. */
static cg_status allow_for_practice(const cg_query *query, cg_summary *summary, cg_record_kind kind,
                                    cg_error **error)
{
    if (summary->counted.count[kind] > 0 || summary->practice.count[kind] == 0)
        return CG_OK;
    cg_query unfiltered = {.sources = query->sources,
                           .count = query->count,
                           .filter.kind = kind,
                           .is_unmerged = query->is_unmerged};
    cg_summary whole = {0};
    cg_status status = CG_OK;
    if (cgi_filter_fields(&query->filter))
        status = count_all(&unfiltered, ONLY_COUNTS, &whole, error);
    bool stands_in = whole.counted.count[kind] == 0;
    summary->is_of_practice[kind] = stands_in;
    for (size_t i = 0; i < summary->groups.count; i++)
        ((group *)cgi_table_at(&summary->groups, i))->summary.is_of_practice[kind] = stands_in;
    return status;
}

static int by_key(const void *first, const void *second)
{
    return strcmp(((const group *)first)->key, ((const group *)second)->key);
}

static cg_status add_up(const cg_query *query, cgi_scan scan, cg_summary *summary, cg_error **error)
{
    cg_status status = count_all(query, scan, summary, error);
    for (cg_record_kind kind = CG_RECORD_HIGH_SCORE; kind <= CG_RECORD_WIN; kind++) {
        if (status == CG_OK)
            status = allow_for_practice(query, summary, kind, error);
    }
    cgi_table_sort(&summary->groups, by_key);
    return status;
}

cg_status cg_query_summarize(const cg_query *query, cg_summary **summary, cg_error **error)
{
    if (summary)
        *summary = NULL;
    if (!query || !summary)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_summary *made = calloc(1, sizeof *made + query->count * sizeof *made->seen);
    if (!made)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    made->seen = (uint64_t *)(made + 1);
    made->source_count = query->count;
    made->groups = CGI_TABLE_OF(group);
    cgi_fields needed = CGI_FIELD(CG_FIELD_STARTING_BALANCE) | CGI_FIELD(CG_FIELD_FINAL_BALANCE) |
                        CGI_FIELD(CG_FIELD_WAGERED) | CGI_FIELD(query->grouping.field);
    cgi_scan scan = {.ignores = CGI_ALL_FIELDS & ~needed, .headings = &made->headings};
    cg_status status = add_up(query, scan, made, error);
    if (status == CG_OK)
        *summary = made;
    else
        cg_summary_free(made);
    return status;
}

cg_status cg_scores_summarize(cg_scores *scores, cg_summary **summary, cg_error **error)
{
    return cg_query_summarize(CGI_QUERY_OF(scores), summary, error);
}

cg_status cgi_scores_get_wins(cg_scores *scores, const char *player, uint64_t wins[CGI_SIDE_SLOTS],
                              cg_error **error)
{
    cg_query query = {.sources = &scores, .count = 1, .filter.kind = CG_RECORD_WIN};
    cg_summary summary = {0};
    cg_status status = cg_query_match(&query, CG_FIELD_PLAYER, player, error);
    if (status == CG_OK)
        status = add_up(&query, ONLY_COUNTS, &summary, error);
    for (cg_side side = CG_SIDE_PLAYER; status == CG_OK && side <= CG_SIDE_COMPUTER; side++)
        wins[side] = cg_summary_get_wins(&summary, side);
    return status;
}

void cg_summary_free(cg_summary *summary)
{
    if (!summary)
        return;
    cgi_table_release(&summary->groups);
    cgi_headings_release(&summary->headings);
    free(summary);
}

const uint64_t *cgi_summary_seen(const cg_summary *summary, size_t count)
{
    return summary->source_count == count ? summary->seen : NULL;
}

bool cg_summary_is_of_practice(const cg_summary *summary, cg_record_kind kind)
{
    return summary && (unsigned)kind <= CG_RECORD_WIN && summary->is_of_practice[kind];
}

bool cg_summary_includes(const cg_summary *summary, const cg_record *record)
{
    return summary && record && !record->is_void &&
           (!record->practice || summary->counts_practice || summary->is_of_practice[record->kind]);
}

static const cgi_results *results_of(const cg_summary *summary, cg_record_kind kind)
{
    return summary->is_of_practice[kind] ? &summary->practice : &summary->counted;
}

uint64_t cg_summary_get_practice_left_out(const cg_summary *summary)
{
    uint64_t left_out = 0;
    for (cg_record_kind kind = CG_RECORD_HIGH_SCORE; summary && kind <= CG_RECORD_WIN; kind++)
        left_out += summary->is_of_practice[kind] ? 0 : summary->practice.count[kind];
    return left_out;
}

uint64_t cg_summary_get_high_score_count(const cg_summary *summary)
{
    return summary ? results_of(summary, CG_RECORD_HIGH_SCORE)->count[CG_RECORD_HIGH_SCORE] : 0;
}

cg_status cg_summary_get_high_scores(const cg_summary *summary, int64_t *highest, double *average,
                                     int64_t *lowest)
{
    if (!summary)
        return CG_INVALID_ARGUMENT;
    uint64_t games = cg_summary_get_high_score_count(summary);
    if (games == 0)
        return CG_NOT_AVAILABLE;
    const cgi_results *results = results_of(summary, CG_RECORD_HIGH_SCORE);
    CGI_SET_IF_WANTED(highest, results->highest);
    CGI_SET_IF_WANTED(average, cgi_uint256_mean(&results->sum, games));
    CGI_SET_IF_WANTED(lowest, results->lowest);
    return CG_OK;
}

uint64_t cg_summary_get_wins(const cg_summary *summary, cg_side side)
{
    return summary && cgi_is_side(side) ? results_of(summary, CG_RECORD_WIN)->wins[side] : 0;
}

cg_status cg_summary_get_takings(const cg_summary *summary, uint64_t *games, int64_t *total)
{
    int64_t taken;
    if (!summary)
        return CG_INVALID_ARGUMENT;
    if (!cgi_subtract(&summary->takings.starting, &summary->takings.final, &taken))
        return CG_BUFFER_TOO_SMALL;
    CGI_SET_IF_WANTED(games, summary->takings.games);
    CGI_SET_IF_WANTED(total, taken);
    return CG_OK;
}

cg_status cg_summary_get_wagered(const cg_summary *summary, uint64_t *games, int64_t *total)
{
    int64_t wagered;
    if (!summary)
        return CG_INVALID_ARGUMENT;
    if (!cgi_subtract(&summary->wagers.wagered, &(cgi_uint256){{0}}, &wagered))
        return CG_BUFFER_TOO_SMALL;
    CGI_SET_IF_WANTED(games, summary->wagers.games);
    CGI_SET_IF_WANTED(total, wagered);
    return CG_OK;
}

cg_status cg_summary_get_edge(const cg_summary *summary, double *edge)
{
    if (!summary || !edge)
        return CG_INVALID_ARGUMENT;
    const cgi_money *money = &summary->wagers;
    if (money->games == 0)
        return CG_NOT_AVAILABLE;
    double taken = cgi_uint256_excess(&money->starting, &money->final) -
                   cgi_uint256_excess(&money->final, &money->starting);
    *edge = taken / cgi_uint256_excess(&money->wagered, &(cgi_uint256){{0}});
    return CG_OK;
}

const cg_summary *cg_summary_group_at(const cg_summary *summary, size_t index, const char **key)
{
    bool exists = summary && index < summary->groups.count;
    const group *found = exists ? cgi_table_at(&summary->groups, index) : NULL;
    CGI_SET_IF_WANTED(key, found && *found->shown ? found->shown : NULL);
    return found ? &found->summary : NULL;
}

static const cgi_heading *heading_at(const cg_summary *summary, size_t index)
{
    return summary && index < summary->headings.count ? &summary->headings.items[index] : NULL;
}

const char *cg_summary_get_heading(const cg_summary *summary, size_t index, uint64_t *line)
{
    const cgi_heading *heading = heading_at(summary, index);
    CGI_SET_IF_WANTED(line, heading ? heading->line : 0);
    return heading ? heading->text : NULL;
}

const char *cg_summary_get_heading_path(const cg_summary *summary, size_t index)
{
    const cgi_heading *heading = heading_at(summary, index);
    return heading ? heading->path : NULL;
}

bool cg_summary_heading_is_column(const cg_summary *summary, size_t index)
{
    const cgi_heading *heading = heading_at(summary, index);
    return heading && heading->is_column;
}
