/* The table's two versions, and the way to the present one. See docs/databases.md. */
#ifndef CGI_POSTGRESQL_TABLE_H
#define CGI_POSTGRESQL_TABLE_H

#include "scores/postgresql/session.h"

/* The id of a row of version 1. Its `retry_key` is random, and stood in for a missing id. */
#define CGI_UUID_FROM(text) "left(encode(sha256(convert_to(" text ", 'UTF8')), 'hex'), 32)::uuid"
#define CGI_ID_OF_OLD_ROW                                                                          \
    "coalesce(record_id, retry_key, " CGI_UUID_FROM(                                               \
        "concat_ws(' ', id, date_part('epoch', recorded_at), high_score, winner, "                 \
        "CASE WHEN recorded_at = 'epoch' THEN current_database() END)") ")"

typedef struct {
    int version; /* 0 if there is no table yet, or on failure */
    bool may_alter;
    bool may_update;
} cgi_table;

/* Fails if the only table is one that the role's search_path does not reach. */
cgi_table cgi_table_inspect(cgi_session *session);

/* Makes or migrates the table if it must, in a transaction of its own. */
cgi_table cgi_table_make_current(cgi_session *session);

#endif
