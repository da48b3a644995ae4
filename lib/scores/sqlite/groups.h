/* Answers from the index of groups, without reading every row. A group is the rows that have the
 * same winner, player, rules, practice mark and void mark. */
#ifndef CGI_SQLITE_GROUPS_H
#define CGI_SQLITE_GROUPS_H

#include "scores/sqlite/rows.h"

/* Each needs a current layout. The first two need every row to have been checked, too. */

/* The store's two short cuts. */
void cgi_groups_count_wins(cgi_rows *rows, cgi_scan *scan);
void cgi_groups_read_best(cgi_rows *rows, cgi_scan *scan);

bool cgi_groups_have_kind(cgi_connection *connection, cg_record_kind kind);

/* Damage can hide rows from a reading of the table, but hardly from the index as well. */
void cgi_groups_check_row_count(cgi_connection *connection);

#endif
