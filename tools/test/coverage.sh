# shellcheck shell=bash
# How much of lib/ the C suites run.
: "${builds:?}" "${venv:?}" "${jobs:?}" "${c_test_packages:?}"

need "${c_test_packages[@]}"
need_python_tools test
# The suites that repeat the same lines millions of times are slow to count, and add little.
check_build coverage "-E ^(simulation|random_play|scores_processes)$" -DCARDGAMES_TESTS=ON \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=gcc \
    -DCMAKE_C_FLAGS="--coverage -fprofile-update=atomic"
data=$builds/coverage/lines.json
"$venv/bin/gcovr" "$builds/coverage/lib" --filter lib/ --merge-lines --json "$data" -j "$jobs"
report=("$venv/bin/gcovr" --add-tracefile "$data" --merge-lines)
echo "== Coverage of lib/: at least 95% of the lines"
"${report[@]}" --filter lib/ --fail-under-line 95 --txt "$builds/coverage/lib.txt" --txt-summary
echo "== Coverage of the rules: every line"
"${report[@]}" --filter 'lib/.*rules\.h' --fail-under-line 100
