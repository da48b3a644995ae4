# shellcheck shell=bash
# ./dev mutate
: "${library_packages:?}"

need "${library_packages[@]}" g++ check pkg-config python3 libpq-dev postgresql
python3 tools/mutate.py
