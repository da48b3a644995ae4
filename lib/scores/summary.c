#include "scores/summary.h"

#include "core/array.h"
#include "core/optional_out.h"

#include <string.h>

struct cgi_heading {
    uint64_t line;
    char text[CGI_EXCERPT_SIZE];
    char path[];
};

cg_status cgi_summary_add_heading(cg_summary *summary, const char *path, uint64_t line,
                                  const char *text, size_t length)
{
    void *headings = cgi_array_grow((void *)summary->headings, &summary->heading_capacity,
                                    summary->heading_count + 1, sizeof(cgi_heading *));
    if (!headings)
        return CG_OUT_OF_MEMORY;
    summary->headings = (cgi_heading **)headings;
    cgi_heading *heading = malloc(sizeof *heading + strlen(path) + 1);
    if (!heading)
        return CG_OUT_OF_MEMORY;
    heading->line = line;
    cgi_excerpt(heading->text, text, length);
    memcpy(heading->path, path, strlen(path) + 1);
    summary->headings[summary->heading_count++] = heading;
    return CG_OK;
}

void cgi_summary_release(cg_summary *summary)
{
    for (size_t i = 0; i < summary->heading_count; i++)
        free(summary->headings[i]);
    free((void *)summary->headings);
}

void cg_summary_free(cg_summary *summary)
{
    if (summary)
        cgi_summary_release(summary);
    free(summary);
}

uint64_t cg_summary_get_high_score_count(const cg_summary *summary)
{
    return summary ? summary->count : 0;
}

cg_status cg_summary_get_high_scores(const cg_summary *summary, int64_t *highest, double *average,
                                     int64_t *lowest)
{
    if (!summary)
        return CG_INVALID_ARGUMENT;
    if (summary->count == 0)
        return CG_NOT_AVAILABLE;
    CGI_SET_IF_WANTED(highest, summary->highest);
    CGI_SET_IF_WANTED(average, cgi_uint256_mean(&summary->sum, summary->count));
    CGI_SET_IF_WANTED(lowest, summary->lowest);
    return CG_OK;
}

uint64_t cg_summary_get_wins(const cg_summary *summary, cg_side side)
{
    return summary && cgi_is_side(side) ? summary->wins[side] : 0;
}

cg_status cg_summary_get_takings(const cg_summary *summary, uint64_t *games, int64_t *total)
{
    if (!summary)
        return CG_INVALID_ARGUMENT;
    if (!summary->has_takings)
        return CG_NOT_AVAILABLE;
    /* No sum reaches 2^127, so two words hold their difference in two's complement. */
    const uint64_t *in = summary->starting_sum.words;
    const uint64_t *out = summary->final_sum.words;
    uint64_t low = in[0] - out[0];
    uint64_t high = in[1] - out[1] - (in[0] < out[0]);
    if (high != (low > INT64_MAX ? UINT64_MAX : 0))
        return CG_BUFFER_TOO_SMALL;
    CGI_SET_IF_WANTED(games, summary->games);
    CGI_SET_IF_WANTED(total, (int64_t)low);
    return CG_OK;
}

const char *cg_summary_get_heading(const cg_summary *summary, size_t index, uint64_t *line)
{
    bool exists = summary && index < summary->heading_count;
    CGI_SET_IF_WANTED(line, exists ? summary->headings[index]->line : 0);
    return exists ? summary->headings[index]->text : NULL;
}

const char *cg_summary_get_heading_path(const cg_summary *summary, size_t index)
{
    return summary && index < summary->heading_count ? summary->headings[index]->path : NULL;
}
