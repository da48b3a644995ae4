# shellcheck shell=bash
# The C suites under the sanitizers and without SQLite, and the fuzz targets.
: "${c_test_packages:?}"

need "${c_test_packages[@]}"
suites=(-DCARDGAMES_TESTS=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1)
check_build sanitized "" "${suites[@]}" -DCARDGAMES_SANITIZE=address,undefined
targets="test_scores_threads test_simulation_threads" \
    check_build threads "-R threads" "${suites[@]}" -DCARDGAMES_SANITIZE=thread
check_build no-sqlite "" -DCARDGAMES_TESTS=ON -DCARDGAMES_SQLITE=OFF -DCMAKE_C_COMPILER=clang
check_build fuzz "" -DCARDGAMES_FUZZ=ON -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -DCMAKE_C_COMPILER=clang -DCARDGAMES_SANITIZE=address,undefined
