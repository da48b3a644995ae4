# shellcheck shell=bash
# ./dev test [PART]. A part is a script in tools/test that installs and builds what it needs.
: "${root:?}" "${builds:?}" "${venv:?}" "${jobs:?}" "${program_packages:?}"

# shellcheck disable=SC2034
c_test_packages=("${program_packages[@]}" g++ check pkg-config clang libclang-rt-dev libpq-dev
    postgresql)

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

# run_pytest FOLDER...
run_pytest() {
    need_python_tools test
    echo "== $*"
    "$venv/bin/pytest" -q --numprocesses "$jobs" --maxprocesses 4 --dist loadfile "$@"
}

test_every_part_but_ports() {
    local part failed=()
    for part in "${parts[@]}"; do
        [[ $part == ports ]] || "$root/dev" test "$part" || failed+=("$part")
    done
    ((${#failed[@]})) || return 0
    say "these parts failed: ${failed[*]}"
    return 1
}

parts=(tools/test/*.sh)
parts=("${parts[@]##*/}")
parts=("${parts[@]%.sh}")

if (($# == 0)); then
    test_every_part_but_ports
elif (($# == 1)) && [[ -f tools/test/$1.sh ]]; then
    # shellcheck source=/dev/null
    source "tools/test/$1.sh"
else
    say "./dev test takes nothing or one of these, not \"$*\": ${parts[*]}"
    exit 2
fi
