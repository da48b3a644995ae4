/* The keys by which a summary's records fall into groups. */
#include "core/names.h"
#include "platform/host.h"
#include "scores/questions/query.h"

#include <stdio.h>

static void write_day(const cg_record *record, char key[CGI_NAME_KEY_SIZE])
{
    struct tm day;
    *key = '\0';
    if (record->time != CG_TIME_UNKNOWN && cgi_host_local_time(record->time, &day))
        snprintf(key, CGI_NAME_KEY_SIZE, "%04d-%02d-%02d", day.tm_year + 1900, day.tm_mon + 1,
                 day.tm_mday);
}

static void write_station(const cg_record *record, char key[CGI_NAME_KEY_SIZE])
{
    snprintf(key, CGI_NAME_KEY_SIZE, "%s", record->station ? record->station : "");
}

static void write_player(const cg_record *record, char key[CGI_NAME_KEY_SIZE])
{
    cgi_name_key(record->player, key);
}

const char *cg_grouping_name(cg_grouping grouping)
{
    static const char *const names[] = {[CG_GROUPING_DAY] = "day",
                                        [CG_GROUPING_STATION] = "station",
                                        [CG_GROUPING_PLAYER] = "player"};
    return CGI_NAME(names, grouping);
}

cg_status cg_query_group_by(cg_query *query, cg_grouping grouping)
{
    static const cgi_grouping ways[] = {[CG_GROUPING_DAY] = {CG_FIELD_TIME, write_day},
                                        [CG_GROUPING_STATION] = {CG_FIELD_STATION, write_station},
                                        [CG_GROUPING_PLAYER] = {CG_FIELD_PLAYER, write_player}};
    if (!query || (unsigned)grouping >= CGI_COUNT(ways))
        return CG_INVALID_ARGUMENT;
    cgi_host_load_time_zone();
    query->grouping = ways[grouping];
    return CG_OK;
}
