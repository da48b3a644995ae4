#include "scores/lists/choice.h"

#include "scores/lists/table.h"
#include "scores/text/score_text.h"

static cg_status note_id(cgi_scan *scan, const cg_record *record, uint64_t copies)
{
    (void)copies;
    *(bool *)scan->context |= record->id != NULL;
    return CG_OK;
}

/* A header is then only skipped, and the rows show the separator. */
static cgi_layout layout_with(cgi_text *text, cgi_layout found, const cgi_columns *columns)
{
    cgi_layout layout = {.columns = *columns, .is_overridden = true, .order = found.order};
    bool may_be_a_row = columns->places[CGI_WINNER] != 0; /* as "player,Ada" is */
    if (found.columns.places[CGI_SCORE] ||
        (found.header_line && !cgi_is_weak(found.separator) && !may_be_a_row))
        layout.header_line = found.header_line;
    cgi_find_separator(text, &layout);
    if (!layout.separator || columns->width == 1) {
        layout.separator = "\t";
        layout.comma_is_unclear = false;
    }
    return layout;
}

cg_status cgi_read_list(cgi_text *text, const cgi_columns *columns, cg_date_order order,
                        cgi_scan *scan, cg_error **error)
{
    cgi_layout table = cgi_find_header(text);
    table.order = order;
    if (columns->width > 0)
        return cgi_read_table(text, layout_with(text, table, columns), scan, error).status;

    bool has_ids = false;
    cgi_scan trial = {.ignores = CGI_ALL_FIELDS, .take = note_id, .context = &has_ids};
    cgi_progress as_ours = cgi_read_score_text(text, CGI_FOR_IMPORT, &trial, NULL);
    /* "Rank,Score" above "1,500" is a table, though it could be read as score text. */
    if (table.header_line && !cgi_is_weak(table.separator) && !has_ids)
        return cgi_read_table(text, table, scan, error).status;
    if (as_ours.status == CG_OK || has_ids)
        return cgi_read_score_text(text, CGI_FOR_IMPORT, scan, error).status;

    /* "Player scores" is a header only if the rows are parted as it is. */
    cgi_layout rows = table;
    cgi_find_separator(text, &rows);
    if (table.header_line && rows.separator == table.separator)
        return cgi_read_table(text, table, scan, error).status;
    cgi_layout pairs = {0};
    cgi_find_separator(text, &pairs);
    cgi_progress as_pairs = {.status = CG_BAD_FORMAT};
    if (pairs.separator)
        as_pairs = cgi_read_table(text, pairs, &trial, NULL);
    /* If neither way works, the one that got further explains why, and offers no records. */
    if (pairs.separator && (as_pairs.status == CG_OK || as_pairs.records >= as_ours.records))
        return cgi_read_table(text, pairs, as_pairs.status == CG_OK ? scan : &trial, error).status;
    return cgi_read_score_text(text, CGI_FOR_IMPORT, &trial, error).status;
}
