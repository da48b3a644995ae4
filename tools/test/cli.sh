# shellcheck shell=bash
# The program, in plain and JSON mode.

need groff-base locales sqlite3
build_program
build_released
run_pytest tests/cli
