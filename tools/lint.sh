# shellcheck shell=bash
# ./dev lint
: "${builds:?}" "${venv:?}" "${jobs:?}" "${program_packages:?}"

need "${program_packages[@]}" git g++ check pkg-config clang clang-format clang-tidy libclang-rt-dev \
    libpq-dev gcc-mingw-w64-x86-64-win32 shellcheck python3-venv python3-tk ca-certificates
need_python_tools lint
need_python_tools serve
# shellcheck source=tools/javascript/tools.sh
source tools/javascript/tools.sh

# Give way to other work, such as tests that run beside this.
renice -n 19 -p $$ >/dev/null

sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

echo "== clang-format"
sources '*.c' '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror

echo "== shellcheck"
sources '*.sh' '*.bash' dev .ci/run | xargs -0 shellcheck --external-sources

echo "== ruff"
"$venv/bin/ruff" check
"$venv/bin/ruff" format --check

echo "== mypy"
"$venv/bin/mypy" --strict

echo "== ESLint"
sources '*.js' '*.mjs' |
    xargs -0 "$javascript_tools/node_modules/.bin/eslint" --config "$javascript_tools/eslint.config.js"

echo "== tsc"
"$javascript_tools/node_modules/.bin/tsc" --project "$javascript_tools"

echo "== Compiler warnings"
build "$builds/warnings" -DCARDGAMES_WERROR=ON -DCARDGAMES_BENCH=ON -DCMAKE_C_COMPILER=gcc

echo "== clang-tidy"
quietly cmake -S . -B "$builds/tidy" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_COMPILER=clang -DCARDGAMES_WERROR=ON -DCARDGAMES_TESTS=ON -DCARDGAMES_FUZZ=ON \
    -DCARDGAMES_BENCH=ON
# One file a run: given several, clang-tidy 14 carries state between them and reports false faults.
tidy() { xargs -0 -P "$jobs" -I FILE clang-tidy --quiet --extra-arg=-fno-caret-diagnostics FILE "$@"; }

windows_files=('*/windows/*.c' '*_windows.c')
sources '*.c' '*.cpp' "${windows_files[@]/#/:!}" | tidy -p "$builds/tidy"
mingw=(--target=x86_64-w64-mingw32 -std=c11 -D_GNU_SOURCE -D_WIN32_WINNT=0x0A00 -DCG_STATIC -Iinclude)
sources "${windows_files[@]/#/cli*}" | tidy -- "${mingw[@]}" -Icli
sources "${windows_files[@]}" ':!cli' |
    tidy -- "${mingw[@]}" -DHAS_SQLITE=1 -Ilib -Itests/unit -idirafter /usr/include
echo "All clean."
