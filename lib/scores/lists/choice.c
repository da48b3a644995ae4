#include "scores/lists/choice.h"

#include "scores/lists/layout.h"
#include "scores/text/score_text.h"

static cg_status note_id(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    *(bool *)scan->context |= record->id != NULL;
    return CG_OK;
}

/* The named columns replace the header's, and the rows show the separator. */
static cgi_layout layout_with(cgi_text *text, cgi_layout layout, const cgi_columns *columns)
{
    layout.columns = *columns;
    layout.source = CGI_BY_CALLER;
    cgi_find_separator(text, &layout);
    if (!layout.separator || columns->width == 1) {
        layout.separator = "\t";
        layout.comma_is_unclear = false;
    }
    return layout;
}

/* "Player scores" is a header only if the rows are parted as it is. Otherwise they may be pairs. */
static cgi_layout layout_without(cgi_text *text, cgi_layout found)
{
    cgi_layout rows = found;
    if (found.header_line && cgi_is_weak(found.separator))
        cgi_find_separator(text, &rows);
    if (found.header_line && rows.separator == found.separator)
        return found;
    cgi_layout pairs = {.source = CGI_AS_PAIRS};
    cgi_find_separator(text, &pairs);
    return pairs;
}

static bool is_score_text(cgi_text *text, cgi_layout layout)
{
    if (!layout.separator)
        return true;
    bool has_ids = false;
    cgi_scan trial = {.ignores = CGI_ALL_FIELDS, .take = note_id, .context = &has_ids};
    cgi_progress as_ours = cgi_read_score_text(text, CGI_FOR_IMPORT, &trial, NULL);
    if (has_ids)
        return true;
    /* "Rank,Score" above "1,500" is a table, though it could be read as score text. */
    if (layout.header_line)
        return as_ours.status == CG_OK && cgi_is_weak(layout.separator);
    /* If neither way works, the one that gets further explains why. */
    return as_ours.status == CG_OK ||
           as_ours.records > cgi_read_table(text, layout, &trial, NULL).records;
}

cg_status cgi_read_list(cgi_text *text, const cgi_columns *columns, cg_date_order order,
                        cgi_scan *scan, cg_error **error)
{
    cgi_layout layout = cgi_find_header(text);
    if (layout.is_blank)
        return CG_OK;
    layout = columns->width ? layout_with(text, layout, columns) : layout_without(text, layout);
    layout.order = order;
    if (layout.source != CGI_BY_CALLER && is_score_text(text, layout))
        return cgi_read_score_text(text, CGI_FOR_IMPORT, scan, error).status;
    return cgi_read_table(text, layout, scan, error).status;
}
