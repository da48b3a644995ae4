#!/bin/sh
# Builds the package and prints its folder. Usage: build.sh OUT_DIR [CMAKE_OPTION]...
set -eu

here=$(cd "$(dirname "$0")" && pwd)

if ! command -v emcmake >/dev/null; then
    echo "The package needs Emscripten (Debian: apt install emscripten)." >&2
    exit 1
fi

mkdir -p -- "${1:?Usage: build.sh OUT_DIR}"
out=$(cd -- "$1" && pwd)
shift
if ! {
    emcmake cmake -S "$here" -B "$out" -DCMAKE_BUILD_TYPE=Release \
        -DCARDGAMES_WERROR="${CARDGAMES_WERROR:-OFF}" "$@" &&
        cmake --build "$out" --parallel "$(getconf _NPROCESSORS_ONLN)"
} >"$out/build.log" 2>&1; then
    cat "$out/build.log" >&2
    exit 1
fi
# As text in a script, the module needs no fetch and no help from a bundler.
printf 'export default "%s";\n' "$(base64 <"$out/module.wasm" | tr -d '\n')" >"$out/package/binary.js"
printf '%s\n' "$out/package"
