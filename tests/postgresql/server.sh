#!/usr/bin/env bash
# A private PostgreSQL server for tests and benchmarks, on a free loopback port.
#
#   server.sh run COMMAND...   starts one, runs the command, and removes the server
#   server.sh kill             within that command: ends the server as a crash would
#   server.sh start            within that command: starts it again
#
# The command finds the port in TEST_SERVER_PORT, the password of the role "admin" in
# TEST_SERVER_PASSWORD, this script in TEST_SERVER_SCRIPT, and psql and pgbench on its PATH. The
# server skips its syncs unless TEST_SERVER_FSYNC is "on".
set -euo pipefail

# Debian keeps the server's programs off the PATH.
programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
[[ -d $programs ]] || programs=$(pg_config --bindir 2>/dev/null) || programs=
PATH=${programs:+$programs:}$PATH
if ! command -v initdb >/dev/null; then
    echo "$0: PostgreSQL's server is not installed, or its initdb is not on the PATH" >&2
    exit 1
fi

# The server refuses to run as root.
as_owner() {
    if ((EUID == 0)); then
        (cd / && setpriv --reuid=nobody --regid=nogroup --clear-groups "$@")
    else
        "$@"
    fi
}

control() { as_owner pg_ctl --pgdata "$TEST_SERVER_FOLDER/data" --silent --wait "$@"; }

start() {
    control start --log "$TEST_SERVER_FOLDER/log" --options "-p $TEST_SERVER_PORT \
        -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=${TEST_SERVER_FSYNC:-off}"
}

# Only binding a port proves it free. These are below the ones that the system hands to clients, so
# none is taken while the server is down.
start_on_a_free_port() {
    for _ in {1..20}; do
        export TEST_SERVER_PORT=$((20000 + RANDOM % 12000))
        ! start 2>/dev/null || return 0
    done
    cat "$TEST_SERVER_FOLDER/log" >&2
    return 1
}

remove() {
    control stop --mode immediate 2>/dev/null || true
    rm -rf "$TEST_SERVER_FOLDER"
}

run() {
    unset "${!PG@}" # the user's own server is none of our business
    TEST_SERVER_SCRIPT=$(cd "$(dirname "$0")" && pwd)/$(basename "$0")
    TEST_SERVER_FOLDER=$(mktemp -d /var/tmp/cardgames-postgresql-XXXXXX)
    TEST_SERVER_PASSWORD=secret$(od -An -N8 -tx1 /dev/urandom | tr -d ' \n')
    export TEST_SERVER_SCRIPT TEST_SERVER_FOLDER TEST_SERVER_PASSWORD
    trap remove EXIT
    echo "$TEST_SERVER_PASSWORD" >"$TEST_SERVER_FOLDER/password"
    ((EUID != 0)) || chown -R nobody "$TEST_SERVER_FOLDER"
    as_owner initdb --pgdata "$TEST_SERVER_FOLDER/data" --username admin --no-sync --no-locale \
        --encoding UTF8 --auth scram-sha-256 --pwfile "$TEST_SERVER_FOLDER/password" >/dev/null
    start_on_a_free_port
    "$@"
}

case ${1-} in
run) run "${@:2}" ;;
kill) control stop --mode immediate ;;
start) start ;;
*)
    echo "usage: $0 run COMMAND... | kill | start" >&2
    exit 2
    ;;
esac
