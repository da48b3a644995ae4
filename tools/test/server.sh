# shellcheck shell=bash
# The server example, on both databases, and its page.

need postgresql chromium chromium-headless-shell fonts-dejavu-core
need_server
need_python_tools test
echo "== tests/server"
tests/postgresql/server.sh run "${venv:?}/bin/pytest" -q --numprocesses 2 --dist loadfile tests/server
