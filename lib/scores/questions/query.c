#include "scores/questions/query.h"

#include "core/array.h"
#include "core/error.h"
#include "core/utf8.h"
#include "platform/path.h"
#include "scores/dates.h"
#include "scores/scores.h"

#include <string.h>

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
    if (!query ||
        (field != CG_FIELD_PLAYER && field != CG_FIELD_STATION && field != CG_FIELD_RULES))
        return cgi_report(error, CG_INVALID_ARGUMENT);
    cg_status status = cgi_field_check(field, text, error);
    if (status != CG_OK)
        return status;
    cgi_filter *filter = &query->filter;
    char *wanted = field == CG_FIELD_PLAYER ? filter->player : filter->station;
    if (field == CG_FIELD_RULES) {
        wanted = filter->rules;
        filter->has_rules = text != NULL;
        filter->or_no_rules = false;
    }
    memcpy(wanted, text ? text : "", text ? strlen(text) + 1 : 1);
    return CG_OK;
}

cg_status cg_query_match_rules_or_none(cg_query *query, const char *rules, cg_error **error)
{
    cg_status status = cg_query_match(query, CG_FIELD_RULES, rules, error);
    if (status == CG_OK)
        query->filter.or_no_rules = rules != NULL;
    return status;
}

cg_status cg_query_match_kind(cg_query *query, cg_record_kind kind)
{
    if (!query || (unsigned)kind > CG_RECORD_WIN)
        return CG_INVALID_ARGUMENT;
    query->filter.kind = kind;
    return CG_OK;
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
