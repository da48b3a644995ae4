# shellcheck shell=bash
# ./dev serve [UVICORN OPTIONS]
: "${root:?}" "${venv:?}"

need_server
exec "$venv/bin/uvicorn" --app-dir "$root/examples/server" --host 127.0.0.1 app:app "$@"
