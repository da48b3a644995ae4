/* A record as a row, in either database. See docs/databases.md. */
#ifndef CGI_COLUMNS_H
#define CGI_COLUMNS_H

#include "scores/record/record.h"

/* In the order in which they were added. Stored checksums depend on it. */
typedef enum {
    CGI_COLUMN_TIME,
    CGI_COLUMN_HIGH_SCORE,
    CGI_COLUMN_WINNER,
    CGI_COLUMN_STARTING_BALANCE,
    CGI_COLUMN_FINAL_BALANCE,
    CGI_COLUMN_PRACTICE,
    CGI_COLUMN_RECORD_ID,
    CGI_COLUMN_PLAYER,
    CGI_COLUMN_STATION,
    CGI_COLUMN_RULES,
    CGI_COLUMN_HISTORY,
    CGI_COLUMN_WAGERED, /* the first of version 2 */
    CGI_COLUMN_VOID,
    CGI_COLUMN_PLAYER_CORRECTED,
    CGI_COLUMN_VOID_CORRECTED,
    CGI_COLUMNS
} cgi_column;

typedef enum { CGI_HOLDS_NUMBER, CGI_HOLDS_MARK, CGI_HOLDS_TIME, CGI_HOLDS_TEXT } cgi_column_type;

typedef struct {
    const char *name;
    cgi_column_type type;
    cg_field field; /* none for the score and the winner */
} cgi_column_facts;

extern const cgi_column_facts cgi_columns[CGI_COLUMNS];

/* A zeroed cell is SQL's NULL. A time is in seconds. */
typedef struct {
    bool present;
    int64_t number; /* CGI_BAD_CELL if it holds what its column may not */
    const char *text;
} cgi_cell;

enum { CGI_BAD_CELL = -1 };

/* The cells borrow the record's text. */
void cgi_cells_of(const cg_record *record, cgi_cell cells[CGI_COLUMNS]);

/* Returns NULL, or why the row is no record, in words that follow "the row with id 7". */
const char *cgi_record_of(const cgi_cell cells[CGI_COLUMNS], cg_record *record);

#endif
