# shellcheck shell=bash
# Installs and builds what a command of ./dev needs. Set-up talk goes to standard error, and nothing
# here reads standard input, which may be a game's.

: "${root:?is set by ./dev}"
venv=$root/.venv
# shellcheck disable=SC2034
builds=$root/build-dev
jobs=$(getconf _NPROCESSORS_ONLN)

say() { echo "dev: $*" >&2; }

# Shows a command's output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1 </dev/null); then
        echo "$output" >&2
        say "this failed: $*"
        return 1
    fi
}

has_command() { command -v "$1" >/dev/null; }

# CMake looks in Homebrew's folder too.
has_header() { echo "#include <$1>" | "${CC:-cc}" -I/opt/homebrew/include -E - >/dev/null 2>&1; }

# Debian keeps the server's programs off the PATH.
has_postgresql() {
    has_command initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null ||
        [[ -x $(pg_config --bindir 2>/dev/null)/initdb ]]
}

python_can() { python3 -c "$1" >/dev/null 2>&1; }

# Whether what a Debian package provides is here, however it was installed.
has() {
    case $1 in
    gcc) has_command "${CC:-cc}" ;;
    libc6-dev) has_header stdio.h ;;
    libsqlite3-dev) has_header sqlite3.h ;;
    libinih-dev) has_header ini.h ;;
    libjansson-dev) has_header jansson.h ;;
    libncurses-dev) has_header curses.h ;;
    libsodium-dev) has_header sodium.h ;;
    libpq-dev) [[ -e $(pg_config --includedir 2>/dev/null)/libpq-fe.h ]] || has_header libpq-fe.h ;;
    libpq5) has libpq-dev || python_can 'import ctypes; ctypes.CDLL("libpq.so.5")' ;;
    postgresql) has_postgresql ;;
    librsvg2-bin) has_command rsvg-convert ;;
    doxygen-awesome-css) [[ -d /usr/share/doxygen-awesome-css ]] ;;
    check) has_header check.h ;;
    python3-venv) python_can 'import ensurepip' ;;
    python3-dev) python_can 'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")' ;;
    python3-tk) python_can 'import tkinter' ;;
    libclang-rt-dev) echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -xc -fsanitize=fuzzer -o /dev/null - 2>/dev/null ;;
    abigail-tools) has_command abidiff ;;
    emscripten) has_command emcmake ;;
    gcc-mingw-w64-x86-64-win32) has_command x86_64-w64-mingw32-gcc ;;
    llvm) has_command llvm-nm ;;
    nodejs) has_command node ;;
    graphviz) has_command dot ;;
    groff-base) has_command groff ;;
    imagemagick) has_command convert && has_command import ;;
    xvfb) has_command Xvfb ;;
    locales) [[ -e /usr/share/i18n/locales/de_DE ]] ;;
    ca-certificates) [[ -d /etc/ssl/certs ]] ;;
    fonts-dejavu-core) compgen -G '/usr/share/fonts/*/*/DejaVuSansMono.ttf' >/dev/null ;;
    *) has_command "$1" || [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
    esac
}

# Two commands may run at once, but only one of them installs.
one_at_a_time() {
    {
        ! has_command flock || flock 9
        "$@" 9<&-
    } 9<"$root/dev"
}

need() { one_at_a_time install_packages "$@"; }

install_packages() {
    local package missing=() as_root=()
    for package; do
        [[ " ${missing[*]} " == *" $package "* ]] || has "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ! has_command apt-get; then
        say "please install your system's equivalents of these Debian packages: ${missing[*]}"
        exit 1
    fi
    if ((EUID != 0)); then
        if ! has_command sudo; then
            say "please run this as root, then try again: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "installing with apt: ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
    # One unreachable source need not stop the install.
    quietly "${apt[@]}" update || true
    quietly "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}

# download_from_debian FOLDER deb|deb-src RELEASE APT_COMMAND...: with lists of our own, so that apt's
# settings stay as they are.
download_from_debian() {
    local folder=$1 keys=/usr/share/keyrings/debian-archive-keyring.gpg
    local apt=(apt-get -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder")
    mkdir -p "$folder/lists/partial"
    # The system's lists may be empty, as in most containers. One unreachable source does no harm.
    quietly "${apt[@]}" update || true
    "${apt[@]}" indextargets 'Label: Debian' 'Identifier: Packages' --format \
        "$2 [signed-by=$keys] \$(REPO_URI) $3 main" | sort -u >"$folder/sources.list"
    apt+=(-o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-)
    quietly "${apt[@]}" update
    (cd "$folder" && quietly "${apt[@]}" "${@:4}")
}

library_packages=(gcc libc6-dev make cmake libsqlite3-dev libsodium-dev)
program_packages=("${library_packages[@]}" libinih-dev libjansson-dev libncurses-dev)

# [targets="NAME..."] build FOLDER [CMAKE OPTIONS]
build() {
    local folder=$1 chosen
    shift
    read -ra chosen <<<"${targets:-all}"
    [[ -e $folder/CMakeCache.txt ]] || say "building in ${folder#"$root/"}"
    quietly cmake -S "$root" -B "$folder" "$@"
    quietly cmake --build "$folder" --parallel "$jobs" --target "${chosen[@]}"
}

build_program() {
    need "${program_packages[@]}"
    build "$root/build"
}

build_phone_page() {
    need make cmake emscripten esbuild
    "$root/examples/phone/build.sh" "$root/build-phone"
}

# The example's page checks each deal with the JavaScript package.
need_server() {
    need make cmake emscripten libpq5
    need_python_package
    need_python_tools serve
    SERVER_JAVASCRIPT_PACKAGE=$("$root/bindings/javascript/build.sh" "$builds/javascript")
    export SERVER_JAVASCRIPT_PACKAGE
}

make_venv() {
    [[ ! -x $venv/bin/pip ]] || return 0
    say "making a virtual environment in .venv"
    quietly python3 -m venv "$venv"
}

# Installs the Python tools that tools/requirements/NAME.txt lists.
need_python_tools() {
    need python3-venv ca-certificates
    one_at_a_time install_python_tools "$1"
}

install_python_tools() {
    local list=$root/tools/requirements/$1.txt done=$venv/installed-$1.txt
    make_venv
    ! cmp -s "$list" "$done" || return 0
    say "installing into .venv: $(grep -v '^#' "$list" | tr '\n' ' ')"
    quietly "$venv/bin/pip" install --requirement "$list"
    cp "$list" "$done"
}

# Installs this checkout's own package, again whenever its sources have changed.
need_python_package() {
    need "${library_packages[@]}" python3-venv python3-dev ca-certificates
    one_at_a_time install_python_package
}

install_python_package() {
    local done=$venv/installed-cardgames sources
    make_venv
    sources=$(cd "$root" && find CMakeLists.txt pyproject.toml cmake include lib bindings -type f \
        ! -name '*.pyc' -exec cksum {} + | sort | cksum)
    [[ ! -e $done || $(<"$done") != "$sources" ]] || return 0
    say "installing the cardgames package into .venv"
    quietly "$venv/bin/pip" install --force-reinstall --no-deps "$root"
    echo "$sources" >"$done"
}
