#!/usr/bin/env bash
# dump_abi.sh SOURCE FOLDER: writes libcardgames.abi and constants.txt into FOLDER.
set -euo pipefail
source=$(cd "$1" && pwd)
folder=$2

# Without debug information abidw sees only names, and every change would pass.
cmake -S "$source" -B "$folder" -DCARDGAMES_CLI=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=gcc \
    -DCMAKE_C_FLAGS="-ffile-prefix-map=$source/=" >/dev/null
cmake --build "$folder" --target cardgames_shared --parallel 2 >/dev/null
# abidw knows public headers by file name alone, so none in lib/ that defines a struct may share one.
abidw --headers-dir "$source/include" --drop-private-types --drop-undefined-syms \
    --exported-interfaces-only --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed \
    --no-architecture --type-id-style hash "$folder/lib/libcardgames.so" >"$folder/libcardgames.abi"

# Macros are compiled into callers, but are not in the library for abidw to see.
gcc -dM -E -I "$source/include" "$source/include/cardgames/cardgames.h" |
    grep -E '^#define CG_[A-Z_]+ [(0-9]' | grep -v CG_VERSION_ | LC_ALL=C sort >"$folder/constants.txt"
