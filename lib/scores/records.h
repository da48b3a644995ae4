/* The inside of a record and of a list of them. */
#ifndef CGI_RECORDS_H
#define CGI_RECORDS_H

#include "scores/record/list.h"

#define CGI_TAKINGS_FIELDS                                                                         \
    (CGI_FIELD(CG_FIELD_STARTING_BALANCE) | CGI_FIELD(CG_FIELD_FINAL_BALANCE) |                    \
     CGI_FIELD(CG_FIELD_PRACTICE))

/* For a cgi_lookup over an array of records. */
static inline const char *cgi_id_of(const void *records, size_t position)
{
    return ((const cg_record *)records)[position].id;
}

#endif
