/* A server's address, which may hold a password. */
#ifndef CGI_POSTGRESQL_ADDRESS_H
#define CGI_POSTGRESQL_ADDRESS_H

#include <stdbool.h>

/* Also true for a near miss such as "Postgres:/" or "postgresql+psycopg://", which as a file's name
 * would show its password in the first error. */
bool cgi_is_postgresql_address(const char *text);

/* Copies the address without its secrets into `shown`, which has room for all of it. Returns NULL,
 * or else why it cannot tell which part is secret. */
const char *cgi_postgresql_address_show(const char *address, char *shown);

#endif
