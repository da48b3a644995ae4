# shellcheck shell=bash
# The installed library as its consumers see it, the ABI and the manual.
: "${c_test_packages:?}"

need "${c_test_packages[@]}" abigail-tools doxygen doxygen-awesome-css groff-base
need_python_package
build_program
run_pytest tests/package
