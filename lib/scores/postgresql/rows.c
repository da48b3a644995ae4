#include "scores/postgresql/rows.h"

#include "scores/postgresql/table.h"

static void write_cell(cgi_writer *sql, int version, cgi_column column, bool wanted)
{
    const char *name = cgi_columns[column].name;
    cgi_column_type type = cgi_columns[column].type;
    bool exists = version > 1 || column < CGI_COLUMN_WAGERED;
    if (exists && type == CGI_HOLDS_TIME) /* a bad one is reported, wanted or not */
        cgi_write(sql,
                  "CASE WHEN %s NOT BETWEEN 'epoch' AND '9999-12-31 23:59:59Z' THEN %d "
                  "WHEN %s THEN date_part('epoch', %s)::bigint END",
                  name, CGI_BAD_CELL, wanted ? "true" : "false", name);
    else if (!exists || !wanted)
        cgi_write(sql, type == CGI_HOLDS_TEXT ? "NULL::text" : "NULL::bigint");
    else if (column == CGI_COLUMN_RECORD_ID)
        cgi_write(sql, "replace(%s::text, '-', '')", version > 1 ? name : CGI_ID_OF_OLD_ROW);
    else if (type == CGI_HOLDS_TEXT)
        cgi_write(sql, "nullif(%s, '')", name);
    else
        cgi_write(sql, "%s%s", name, type == CGI_HOLDS_MARK ? "::int" : "");
    cgi_write(sql, " AS %s, ", name);
}

void cgi_write_cells(cgi_writer *sql, int version, cgi_fields wanted)
{
    /* None of these is valid without the others. */
    cgi_fields money = CGI_FIELD(CG_FIELD_STARTING_BALANCE) | CGI_FIELD(CG_FIELD_FINAL_BALANCE) |
                       CGI_FIELD(CG_FIELD_WAGERED);
    wanted |= CGI_FIELD(CG_FIELD_NONE) | (wanted & money ? money : 0);
    for (cgi_column column = 0; column < CGI_COLUMNS; column++)
        write_cell(sql, version, column, wanted & CGI_FIELD(cgi_columns[column].field));
    cgi_write(sql, "id");
}

const char *cgi_read_cells(const cgi_session *session, cg_record *record)
{
    cgi_cell cells[CGI_COLUMNS] = {{0}};
    for (int column = 0; column < CGI_COLUMNS; column++) {
        const char *text = cgi_session_cell(session, column);
        if (text && cgi_columns[column].type == CGI_HOLDS_TEXT)
            cells[column] = (cgi_cell){true, .text = text};
        else if (text)
            cells[column] = (cgi_cell){true, .number = cgi_session_number(session, column)};
    }
    return cgi_record_of(cells, record);
}
