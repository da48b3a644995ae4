# shellcheck shell=bash
# Builds for other systems, each in build-dev/SYSTEM with its dependencies in build-dev/for/SYSTEM.
: "${root:?}" "${builds:?}" "${venv:?}" "${jobs:?}"

# need_conda_packages SYSTEM CONDA_PLATFORM PACKAGE...
need_conda_packages() {
    local folder=$builds/for/$1/conda platform=$2
    shift 2
    [[ ! -e $folder/complete ]] || return 0
    if ! has_command micromamba; then
        say "please install micromamba, which fetches conda-forge's builds for $platform of: $*"
        exit 1
    fi
    say "installing with micromamba, for $platform: $*"
    quietly micromamba create --yes --prefix "$folder" --platform "$platform" --no-deps \
        --override-channels --channel conda-forge "$@"
    touch "$folder/complete"
}

# fetch_source PACKAGE: Debian 13's, so that every machine builds the same version.
fetch_source() {
    local folder=$builds/for/sources
    [[ ! -d $folder/$1 ]] || return 0
    say "fetching Debian's source package $1"
    mkdir -p "$folder/unpacked"
    download_from_debian "$folder" deb-src trixie source --download-only "$1"
    tar -xf "$folder/$1"_*.orig.tar.gz -C "$folder/unpacked" --strip-components 1
    mv "$folder/unpacked" "$folder/$1"
}

# need_jansson SYSTEM CMAKE_OPTIONS...: neither Debian nor conda-forge offers it ready for these.
need_jansson() {
    local folder=$builds/for/$1
    shift
    [[ ! -e $folder/include/jansson.h ]] || return 0
    one_at_a_time fetch_source jansson
    quietly cmake -S "$builds/for/sources/jansson" -B "$folder/jansson" "$@" \
        -DCMAKE_INSTALL_PREFIX="$folder" -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON \
        -DJANSSON_EXAMPLES=OFF
    quietly cmake --build "$folder/jansson" --parallel "$jobs" --target install
}

# need_inih SYSTEM CMAKE_OPTIONS...: likewise. It is one file, and has no CMake project of its own.
need_inih() {
    local folder=$builds/for/$1
    shift
    [[ ! -e $folder/include/ini.h ]] || return 0
    one_at_a_time fetch_source libinih
    quietly cmake -S "$root/cmake/inih" -B "$folder/inih" "$@" -DCMAKE_INSTALL_PREFIX="$folder" \
        -DINIH_SOURCE="$builds/for/sources/libinih"
    quietly cmake --build "$folder/inih" --target install
}

# build_windows [CMAKE OPTIONS]: installs into build-dev/windows/cardgames, ready to be copied.
build_windows() {
    need make cmake gcc-mingw-w64-x86-64-win32
    local folder=$builds/for/windows toolchain=(--toolchain "$root/cmake/mingw-w64.cmake")
    need_conda_packages windows win-64 libsqlite
    need_jansson windows "${toolchain[@]}"
    need_inih windows "${toolchain[@]}"
    build "$builds/windows" "${toolchain[@]}" \
        "-DCMAKE_FIND_ROOT_PATH=$folder;$folder/conda/Library" "$@"
    quietly cmake --install "$builds/windows" --prefix "$builds/windows/cardgames"
    cp "$folder/conda/Library/bin/sqlite3.dll" "$builds/windows/cardgames/bin"
}

need_zig() {
    need make cmake llvm
    need_python_tools ports
    PATH=$("$venv/bin/python" -c 'import ziglang; print(ziglang.__path__[0])'):$PATH
}

# describe_library INSTALL_NAME SYMBOLS: the form in which Apple ships its libraries to linkers.
describe_library() {
    printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' 'targets: [arm64-macos, x86_64-macos]' \
        "install-name: '$1'" 'exports:' \
        '  - targets: [arm64-macos, x86_64-macos]' "    symbols: [$2]" ...
}

# build_macos ZIG_PROCESSOR CONDA_PLATFORM [CMAKE OPTIONS]
build_macos() {
    local system=macos-$1 platform=$2
    local folder=$builds/for/$system
    local toolchain=(--toolchain "$root/cmake/zig.cmake" "-DZIG_TARGET=$1-macos")
    shift 2
    need_zig
    need_conda_packages "$system" "$platform" libsqlite ncurses
    need_jansson "$system" "${toolchain[@]}"
    need_inih "$system" "${toolchain[@]}"
    # zig's linker crashes on a library that re-exports another, as ncurses does. And zig lacks
    # Apple's description of the system's iconv.
    describe_library @rpath/libncursesw.6.dylib "$(llvm-nm --defined-only --extern-only \
        --just-symbol-name "$folder/conda/lib/libncursesw.dylib" | paste -sd ,)" >"$folder/libncursesw.tbd"
    describe_library /usr/lib/libiconv.2.dylib _iconv,_iconv_open,_iconv_close >"$folder/libiconv.tbd"
    build "$builds/$system" "${toolchain[@]}" "-DCMAKE_FIND_ROOT_PATH=$folder;$folder/conda" \
        "-DCURSES_NCURSES_LIBRARY=$folder/libncursesw.tbd" \
        -DCMAKE_{EXE,SHARED}_LINKER_FLAGS="-L$folder" "$@"
}

# Starts a Wine of the project's own, which ends with this shell.
start_wine() {
    need wine wine64 wine64-preloader
    export WINEPREFIX=$builds/wine WINEDEBUG=-all WINEPATH=$builds/windows/cardgames/bin
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' DISPLAY='' LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    wine_temporary=$(mktemp -d -p /dev/shm)
    trap stop_wine EXIT
    # Left to the first test, these would hold its output open for as long as any test ran.
    wineserver --persistent=300 </dev/null >/dev/null 2>&1 || true
    wine wineboot </dev/null >"$builds/wine.log" 2>&1 || { cat "$builds/wine.log" >&2 && return 1; }

    # One server makes every process's syncs in turn, so on a disk the suites would take minutes.
    local link
    link=$WINEPREFIX/drive_c/users/$(id -un)/Temp
    rm -rf "$link"
    ln -s "$wine_temporary" "$link"
}

stop_wine() {
    wineserver --kill || true
    rm -rf "$wine_temporary"
}
