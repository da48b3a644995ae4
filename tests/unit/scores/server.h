/* The PostgreSQL server that tests/postgresql/server.sh has started. Each test has a schema of its
 * own there, which is empty at first. */
#ifndef TESTS_SERVER_H
#define TESTS_SERVER_H

#include "suite.h"

#include <libpq-fe.h>

int server_port(void);

/* The test's schema by way of a loopback `port`. Valid until the next call. */
const char *server_address(const char *role, int port);
cg_scores *open_server_at(int port);
cg_scores *open_server(void);

/* An admin's own connection. */
PGconn *server_admin(void);

/* Runs `sql` there, and gives the cells of its last rows joined by "|", or the server's complaint.
 * Valid until the next call. */
const char *server_query(const char *sql);
#define server_run(sql) ck_assert_str_eq(server_query(sql), "")

/* "kill" or "start". */
void control_server(const char *action);

#endif
