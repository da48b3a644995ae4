# shellcheck shell=bash
# Windows under Wine, macOS and 32-bit Linux as far as linking, and WebAssembly.
: "${root:?}" "${builds:?}" "${jobs:?}"
# shellcheck source=tools/cross.sh
source "$root/tools/cross.sh"

need check pkg-config clang llvm emscripten nodejs
strict=(-DCARDGAMES_WERROR=ON)

build_windows "${strict[@]}" -DCARDGAMES_TESTS=ON
start_wine

# The suites spend much of their time waiting on Wine, so the other builds go on beside them.
need_zig
{
    unoptimised=("${strict[@]}" -DCMAKE_BUILD_TYPE=None)
    library=(-DCARDGAMES_CLI=OFF -DCARDGAMES_SQLITE=OFF)
    build_macos aarch64 osx-arm64 "${unoptimised[@]}"
    build_macos x86_64 osx-64 "${unoptimised[@]}"
    build "$builds/i686" --toolchain "$root/cmake/zig.cmake" -DZIG_TARGET=x86-linux-gnu \
        "${unoptimised[@]}" "${library[@]}" -DBUILD_SHARED_LIBS=OFF
    quietly emcmake cmake -S "$root" -B "$builds/wasm" "${strict[@]}" "${library[@]}"
    build "$builds/wasm"
    build_program
} &
other_builds=$!

echo "== C tests: Windows, under Wine"
status=0
ctest --test-dir "$builds/windows" --parallel $((2 * jobs)) --output-on-failure --no-tests=error ||
    status=$?
wait "$other_builds"
run_pytest tests/ports
exit "$status"
