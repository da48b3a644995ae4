#include "server.h"

#include "repositories.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char schema[32];
static PGconn *admin;

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    ck_assert_msg(value, "run this with tests/postgresql/server.sh run");
    return value;
}

int server_port(void) { return (int)strtol(setting("TEST_SERVER_PORT"), NULL, 10); }

static const char *address_of(const char *role, int port)
{
    static char address[200];
    snprintf(address, sizeof address,
             "postgresql://%s:%s@127.0.0.1:%d/postgres"
             "?application_name=%s&options=-csearch_path%%3D%s",
             role, setting("TEST_SERVER_PASSWORD"), port, schema, schema);
    return address;
}

PGconn *server_admin(void)
{
    bool is_first = !schema[0];
    if (is_first)
        snprintf(schema, sizeof schema, "test_%d", (int)getpid());
    if (!admin) {
        admin = PQconnectdb(address_of("admin", server_port()));
        PQclear(PQexec(admin, "SET client_min_messages = error"));
    }
    require(PQstatus(admin) == CONNECTION_OK);
    if (is_first) {
        /* The library would notice the table that an earlier test has left. */
        char sql[300];
        snprintf(sql, sizeof sql,
                 "DO $$ DECLARE old name; BEGIN FOR old IN SELECT nspname FROM pg_namespace "
                 "WHERE nspname LIKE 'test_%%' LOOP EXECUTE 'DROP SCHEMA ' || old || ' CASCADE'; "
                 "END LOOP; END $$; DROP TABLE IF EXISTS public.cardgames_records; "
                 "CREATE SCHEMA %s",
                 schema);
        PQclear(PQexec(admin, sql));
    }
    return admin;
}

const char *server_address(const char *role, int port)
{
    if (!schema[0])
        server_admin();
    return address_of(role, port);
}

cg_scores *open_server_at(int port)
{
    cg_scores *scores;
    require(cg_scores_open(&scores, server_address("admin", port), NULL) == CG_OK);
    return scores;
}

cg_scores *open_server(void) { return open_server_at(server_port()); }

__attribute__((constructor)) static void offer_as_a_kind(void) { open_server_kind = open_server; }

const char *server_query(const char *sql)
{
    static char answer[1024];
    PGresult *result = PQexec(server_admin(), sql);
    snprintf(answer, sizeof answer, "%s", PQresultErrorMessage(result));
    for (int cell = 0; cell < PQntuples(result) * PQnfields(result); cell++) {
        size_t length = strlen(answer);
        snprintf(answer + length, sizeof answer - length, "%s%s", cell ? "|" : "",
                 PQgetvalue(result, cell / PQnfields(result), cell % PQnfields(result)));
    }
    PQclear(result);
    return answer;
}

void control_server(const char *action)
{
    PQfinish(admin);
    admin = NULL;
    char *arguments[] = {(char *)setting("TEST_SERVER_SCRIPT"), (char *)action, NULL};
    pid_t child;
    int status;
    require(posix_spawn(&child, arguments[0], NULL, NULL, arguments, environ) == 0);
    require(waitpid(child, &status, 0) == child && status == 0);
}
