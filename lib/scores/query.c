/* Filters, and the questions that can be asked of one repository or of several. */
#include "scores/queries.h"

#include "core/array.h"
#include "core/utf8.h"
#include "scores/dates.h"
#include "scores/scores.h"

#include <string.h>

static bool matches(const char *wanted, const char *text)
{
    return !*wanted || (text && strcmp(wanted, text) == 0);
}

bool cgi_filter_accepts(const cgi_filter *filter, const cg_record *record)
{
    const char *prefix = filter->id_prefix;
    if (*prefix && (!record->id || strncmp(record->id, prefix, strlen(prefix)) != 0))
        return false;
    if (record->time < filter->since)
        return false;
    if (filter->until && (record->time == CG_TIME_UNKNOWN || record->time > filter->until))
        return false;
    return matches(filter->player, record->player) && matches(filter->station, record->station);
}

cgi_fields cgi_filter_fields(const cgi_filter *filter)
{
    if (!filter)
        return 0;
    return (*filter->player ? CGI_FIELD(CG_FIELD_PLAYER) : 0) |
           (*filter->station ? CGI_FIELD(CG_FIELD_STATION) : 0) |
           (*filter->id_prefix ? CGI_FIELD(CG_FIELD_ID) : 0) |
           (filter->since || filter->until ? CGI_FIELD(CG_FIELD_TIME) : 0);
}

cg_status cg_query_new(cg_query **query, cg_scores *scores)
{
    if (!query)
        return CG_INVALID_ARGUMENT;
    *query = calloc(1, sizeof **query);
    if (*query && scores && cg_query_add_scores(*query, scores) != CG_OK) {
        free(*query);
        *query = NULL;
    }
    return *query ? CG_OK : CG_OUT_OF_MEMORY;
}

void cg_query_free(cg_query *query)
{
    if (!query)
        return;
    for (size_t i = 0; i < query->count; i++)
        cgi_scores_release(query->sources[i]);
    free((void *)query->sources);
    free(query);
}

bool cgi_query_has(const cg_query *query, const cg_scores *scores)
{
    const char *path = cg_scores_get_path(scores);
    for (size_t i = 0; i < query->count; i++) {
        const char *other = cg_scores_get_path(query->sources[i]);
        if (query->sources[i] == scores || (path && other && cgi_path_is_same(path, other)))
            return true;
    }
    return false;
}

cg_status cg_query_add_scores(cg_query *query, cg_scores *scores)
{
    if (!query || !scores)
        return CG_INVALID_ARGUMENT;
    if (cgi_query_has(query, scores))
        return CG_OK;
    void *sources = cgi_array_grow((void *)query->sources, &query->capacity, query->count + 1,
                                   sizeof(cg_scores *));
    if (!sources)
        return CG_OUT_OF_MEMORY;
    query->sources = (cg_scores **)sources;
    query->sources[query->count++] = cgi_scores_retain(scores);
    return CG_OK;
}

static cg_status match_id(cgi_filter *filter, const char *text, cg_error **error)
{
    enum { LEAST_DIGITS = 8 };
    size_t length = text ? strlen(text) : 0;
    if (text && (length < LEAST_DIGITS || length > CGI_ID_DIGITS ||
                 strspn(text, "0123456789abcdefABCDEF") != length)) {
        char excerpt[CGI_EXCERPT_SIZE];
        return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                           "\"%s\" is not the first 8 to 32 hex digits of an id",
                           cgi_excerpt(excerpt, text, length));
    }
    for (size_t i = 0; i < length; i++)
        filter->id_prefix[i] = cgi_lower(text[i]);
    filter->id_prefix[length] = '\0';
    return cgi_report(error, CG_OK);
}

cg_status cg_query_match(cg_query *query, cg_field field, const char *text, cg_error **error)
{
    if (query && field == CG_FIELD_ID)
        return match_id(&query->filter, text, error);
    if (!query || (field != CG_FIELD_PLAYER && field != CG_FIELD_STATION))
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_status status = cgi_field_check(field, text, error);
    const char *name = text ? text : "";
    if (status == CG_OK)
        memcpy(field == CG_FIELD_PLAYER ? query->filter.player : query->filter.station, name,
               strlen(name) + 1);
    return status;
}

cg_status cg_query_set_period(cg_query *query, int64_t since, int64_t until, cg_error **error)
{
    if (!query)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    if (since < 0 || until < 0)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "no record is from before 1970");
    if (until != CG_TIME_UNKNOWN && until < since)
        return cg_error_set(error, CG_INVALID_ARGUMENT, "the period ends before it starts");
    /* A server's calendar ends long before an int64_t does. */
    query->filter.since = since > CGI_LATEST_TIME ? CGI_LATEST_TIME + 1 : since;
    query->filter.until = until > CGI_LATEST_TIME ? CGI_LATEST_TIME : until;
    return cgi_report(error, CG_OK);
}

static cg_status read_end(const char *text, bool is_last, int64_t *time, cg_error **error)
{
    cgi_date date;
    *time = CG_TIME_UNKNOWN;
    if (!text)
        return CG_OK;
    if (cgi_date_read(text, strlen(text), CG_DATE_ORDER_NONE, &date) == CGI_DATE_READ &&
        cgi_date_in_local_time(&date, is_last, time)) {
        if (*time < 1)
            *time = 1; /* still a condition, as 0 would not be */
        return CG_OK;
    }
    char excerpt[CGI_EXCERPT_SIZE];
    return cgi_fail_at(error, CG_INVALID_ARGUMENT, (cgi_where){0},
                       "\"%s\" is not a date from 1970 on, such as 2026-01-31, or a time such as "
                       "2026-01-31T18:00:00Z",
                       cgi_excerpt(excerpt, text, strlen(text)));
}

cg_status cg_query_set_dates(cg_query *query, const char *since, const char *until,
                             cg_error **error)
{
    int64_t first;
    int64_t last;
    if (read_end(since, false, &first, error) != CG_OK ||
        read_end(until, true, &last, error) != CG_OK)
        return CG_INVALID_ARGUMENT;
    return cg_query_set_period(query, first, last, error);
}

cg_status cg_query_include_practice(cg_query *query, bool include)
{
    if (!query)
        return CG_INVALID_ARGUMENT;
    query->counts_practice = include;
    return CG_OK;
}

/* Checked for every repository first, so that a visitor is not shown half of an answer. */
static cg_status check_fields(const cg_query *query, cgi_fields asked, cg_error **error)
{
    for (size_t i = 0; i < query->count; i++) {
        cgi_fields missing = asked & cgi_scores_store(query->sources[i])->lacks;
        for (cg_field field = CG_FIELD_TIME; field <= CGI_LAST_FIELD; field++) {
            if (missing & CGI_FIELD(field))
                return cgi_fail_at(error, CG_UNSUPPORTED,
                                   (cgi_where){.path = cg_scores_get_path(query->sources[i])},
                                   "a text file keeps no %ss to choose records by; a database does",
                                   field == CG_FIELD_TIME ? "date" : cg_field_name(field));
        }
    }
    return cgi_report(error, CG_OK);
}

cg_status cgi_query_read(const cg_query *query, cg_sink *sink, cg_error **error)
{
    if (!query)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cgi_filter filter = query->filter;
    cgi_fields asked = cgi_filter_fields(&filter);
    sink->filter = asked ? &filter : NULL;
    sink->ignores &= ~asked;
    sink->counts_practice = query->counts_practice;
    cg_status status = check_fields(query, asked, error);
    for (size_t i = 0; status == CG_OK && !sink->stopped && i < query->count; i++) {
        status = cgi_scores_read(query->sources[i], sink, error);
        cg_summary *summary = sink->summary;
        if (summary && summary->totals)
            summary->totals[summary->total_count++] =
                summary->count + summary->wins[CG_SIDE_PLAYER] + summary->wins[CG_SIDE_COMPUTER];
    }
    sink->filter = NULL;
    return status;
}

/* A query of one repository, on the stack. */
#define ONLY(scores) (&(cg_query){.sources = &(scores), .count = 1})

cg_status cg_query_visit(const cg_query *query, cg_visitor visitor, void *context, cg_error **error)
{
    if (!visitor)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    return cgi_query_read(query, &(cg_sink){.visitor = visitor, .context = context}, error);
}

cg_status cg_scores_visit(cg_scores *scores, cg_visitor visitor, void *context, cg_error **error)
{
    return cg_query_visit(scores ? ONLY(scores) : NULL, visitor, context, error);
}

cg_status cg_query_summarize(const cg_query *query, cg_summary **summary, cg_error **error)
{
    if (!summary)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    *summary = calloc(1, sizeof **summary + (query ? query->count : 0) * sizeof(uint64_t));
    if (!*summary)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    (*summary)->totals = (uint64_t *)(*summary + 1);
    cg_sink sink = {.summary = *summary, .ignores = CGI_ALL_FIELDS & ~CGI_TAKINGS_FIELDS};
    cg_status status = cgi_query_read(query, &sink, error);
    if (status != CG_OK) {
        cg_summary_free(*summary);
        *summary = NULL;
    }
    return status;
}

cg_status cg_scores_summarize(cg_scores *scores, cg_summary **summary, cg_error **error)
{
    return cg_query_summarize(scores ? ONLY(scores) : NULL, summary, error);
}

typedef struct {
    cg_visitor visitor;
    void *context;
    uint64_t left;
    bool wants_more;
} limited_visit;

static bool visit_within_limit(const cg_record *record, void *context)
{
    limited_visit *visit = context;
    visit->wants_more = visit->visitor(record, visit->context);
    return visit->wants_more && --visit->left > 0;
}

cg_status cg_query_revisit(const cg_query *query, const cg_summary *summary, cg_visitor visitor,
                           void *context, cg_error **error)
{
    if (!query || !summary || !visitor || summary->total_count != query->count)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    limited_visit visit = {visitor, context, .wants_more = true};
    cg_status status = cgi_report(error, CG_OK);
    for (size_t i = 0; status == CG_OK && visit.wants_more && i < summary->total_count; i++) {
        cg_query part = *query;
        part.sources += i;
        part.count = 1;
        visit.left = summary->totals[i] - (i > 0 ? summary->totals[i - 1] : 0);
        if (visit.left > 0)
            status = cg_query_visit(&part, visit_within_limit, &visit, error);
    }
    return status;
}

cg_status cgi_scores_count_wins(cg_scores *scores, uint64_t wins[CGI_SIDE_SLOTS], cg_error **error)
{
    cg_summary summary = {0};
    cg_sink sink = {.summary = &summary, .only_wins = true, .ignores = CGI_ALL_FIELDS};
    cg_status status = cgi_scores_read(scores, &sink, error);
    if (status == CG_OK)
        memcpy(wins, summary.wins, sizeof summary.wins);
    cgi_summary_release(&summary);
    return status;
}

cg_status cg_query_rank(const cg_query *query, size_t count, cg_leaderboard **leaderboard,
                        cg_error **error)
{
    if (leaderboard)
        *leaderboard = NULL;
    if (!query || !leaderboard)
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_leaderboard *board = calloc(1, sizeof *board);
    if (!board)
        return cgi_report(error, CG_OUT_OF_MEMORY);
    board->count = count;
    board->needs_every_player = query->count > 1;
    cg_sink sink = {.leaderboard = board, .ignores = CGI_FIELD(CG_FIELD_HISTORY)};
    cg_status status = cgi_query_read(query, &sink, error);
    if (status == CG_OK)
        status = cgi_report(error, cgi_leaderboard_finish(board));
    if (status == CG_OK)
        *leaderboard = board;
    else
        cg_leaderboard_free(board);
    return status;
}
