# shellcheck shell=bash
# ./dev test [c]
: "${root:?}" "${builds:?}" "${venv:?}" "${jobs:?}" "${library_packages:?}" "${program_packages:?}"

# check_build NAME "CTEST OPTIONS" [CMAKE OPTIONS]
check_build() {
    local name=$1 choice
    read -ra choice <<<"$2"
    shift 2
    build "$builds/$name" -DCARDGAMES_WERROR=ON -DCARDGAMES_CLI=OFF "$@"
    echo "== C tests: $name"
    find "$builds/$name" -name '*.gcda' -delete
    ctest --test-dir "$builds/$name" "${choice[@]}" --parallel "$jobs" --output-on-failure \
        --no-tests=error
}

test_c() {
    local suites=(-DCARDGAMES_TESTS=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1)
    check_build sanitized "" "${suites[@]}" -DCARDGAMES_SANITIZE=address,undefined
    check_build threads "-R threads" "${suites[@]}" -DCARDGAMES_SANITIZE=thread
    check_build no-sqlite "" -DCARDGAMES_TESTS=ON -DCARDGAMES_SQLITE=OFF -DCMAKE_C_COMPILER=clang
    check_build fuzz "" -DCARDGAMES_FUZZ=ON -DCMAKE_BUILD_TYPE=RelWithDebInfo \
        -DCMAKE_C_COMPILER=clang -DCARDGAMES_SANITIZE=address,undefined
}

test_coverage() {
    # The suites that repeat the same lines millions of times are slow to count, and add little.
    check_build coverage "-E ^(simulation|random_play|scores_processes)$" -DCARDGAMES_TESTS=ON \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=gcc \
        -DCMAKE_C_FLAGS="--coverage -fprofile-update=atomic"
    local data=$builds/coverage/lines.json
    "$venv/bin/gcovr" "$builds/coverage/lib" --filter lib/ --merge-lines --json "$data" -j "$jobs"
    local report=("$venv/bin/gcovr" --add-tracefile "$data" --merge-lines)
    echo "== Coverage of lib/: at least 95% of the lines"
    "${report[@]}" --filter lib/ --fail-under-line 95 --txt "$builds/coverage/lib.txt" --txt-summary
    echo "== Coverage of the rules: every line"
    "${report[@]}" --filter 'lib/.*rules\.h' --fail-under-line 100
}

c_packages=("${library_packages[@]}" g++ check pkg-config clang libclang-rt-dev)
case ${1:-all} in
c)
    need "${c_packages[@]}"
    test_c
    ;;
all)
    need "${c_packages[@]}" "${program_packages[@]}" git abigail-tools doxygen \
        groff-base locales python3-venv python3-dev python3-tk ca-certificates xvfb xdotool emscripten \
        chromium fonts-dejavu-core
    # The C tests spend much of their time waiting for the disk, so the rest is set up beside them.
    trap wait EXIT
    {
        need_python_tools test
        need_python_package
        build_program
        build_released
        build_phone_page >/dev/null
    } &
    set_up=$!
    test_c
    wait "$set_up"
    test_coverage
    echo "== The program, packaging, Python and the front ends"
    # The slow files go first, so that the workers finish together.
    "$venv/bin/pytest" -q --numprocesses "$jobs" --maxprocesses 4 --dist loadfile \
        --no-loadscope-reorder tests/python tests/package tests/frontends tests/cli
    ;;
*)
    say "./dev test takes \"c\" or nothing, not \"$1\""
    exit 2
    ;;
esac
