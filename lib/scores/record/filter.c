#include "scores/record/filter.h"

#include <string.h>

static bool has_rules(const cgi_filter *filter, const cg_record *record)
{
    if (!record->rules)
        return filter->or_no_rules || !*filter->rules;
    return strcmp(filter->rules, record->rules) == 0;
}

bool cgi_filter_accepts(const cgi_filter *filter, const cg_record *record)
{
    const char *prefix = filter->id_prefix;
    if (filter->kind != CG_RECORD_NONE && record->kind != filter->kind)
        return false;
    if (*prefix && (!record->id || strncmp(record->id, prefix, strlen(prefix)) != 0))
        return false;
    if (record->time < filter->since)
        return false;
    if (filter->until && (record->time == CG_TIME_UNKNOWN || record->time > filter->until))
        return false;
    if (*filter->station && (!record->station || strcmp(filter->station, record->station) != 0))
        return false;
    if (filter->has_rules && !has_rules(filter, record))
        return false;
    return !*filter->player || cg_name_is_same(filter->player, record->player);
}

cgi_fields cgi_filter_fields(const cgi_filter *filter)
{
    if (!filter)
        return 0;
    return (*filter->player ? CGI_FIELD(CG_FIELD_PLAYER) : 0) |
           (*filter->station ? CGI_FIELD(CG_FIELD_STATION) : 0) |
           (*filter->id_prefix ? CGI_FIELD(CG_FIELD_ID) : 0) |
           (filter->has_rules ? CGI_FIELD(CG_FIELD_RULES) : 0) |
           (filter->since || filter->until ? CGI_FIELD(CG_FIELD_TIME) : 0);
}
