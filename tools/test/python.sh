# shellcheck shell=bash
# The Python package.

need git locales libpq-dev postgresql
need_python_package
build_program
build_released
run_pytest tests/python
