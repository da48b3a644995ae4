# shellcheck shell=bash
# The program, in plain and JSON mode.

need groff-base locales postgresql
build_program
run_pytest tests/cli
