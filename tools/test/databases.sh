# shellcheck shell=bash
# The program on a PostgreSQL server, and beside release 1.0.0 on one SQLite file.

need postgresql sqlite3
build_program
build_released
need_python_tools test
echo "== tests/databases"
tests/postgresql/server.sh run "${venv:?}/bin/pytest" -q tests/databases
