# shellcheck shell=bash
# The program on a PostgreSQL server, and beside other users of one SQLite file.

need postgresql sqlite3
build_program
need_python_tools test
echo "== tests/databases"
tests/postgresql/server.sh run "${venv:?}/bin/pytest" -q tests/databases
