#!/bin/sh
# Builds the phone page and prints its path. Usage: build.sh [OUT_DIR]
set -eu

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
out=${1:-$root/build-phone}

if ! command -v esbuild >/dev/null; then
    echo "The phone page needs esbuild (Debian: apt install esbuild)." >&2
    exit 1
fi
package=$("$root/bindings/javascript/build.sh" "$root/build-dev/javascript")

mkdir -p -- "$out"
out=$(cd -- "$out" && pwd)
cd "$here"
esbuild start.js --bundle --alias:cardgames="$package/index.js" --target=es2021 --log-level=warning \
    --outfile="$out/script.js"
cmake -Dscript="$out/script.js" -Dpage="$out/stick-or-twist.html" -P bundle.cmake
rm "$out/script.js"
cp hosted/* "$out"
printf '%s\n' "$out/stick-or-twist.html"
