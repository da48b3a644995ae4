# shellcheck shell=bash
# ./dev bench
: "${builds:?}" "${venv:?}" "${library_packages:?}"

need "${library_packages[@]}" mawk python3-venv python3-dev ca-certificates
need_python_tools bench
need_python_package
build "$builds/bench" -DCMAKE_BUILD_TYPE=Release -DCARDGAMES_BENCH=ON -DCARDGAMES_CLI=OFF

# On the checkout's own disk: a temporary folder may be in memory, where a sync costs nothing.
scratch=$(mktemp -d "$builds/bench/scores-XXXXXX")
trap 'rm -rf "$scratch"' EXIT

echo "== Play and simulation"
"$builds/bench/tests/bench/bench_play"
echo "== Unseeded play"
"$builds/bench/tests/bench/bench_unseeded"
# Debian 13's C library needs no system call for random bytes. It runs a program by its own loader.
newer=$builds/debian-13
if [[ ! -d $newer/usr ]]; then
    say "fetching Debian 13's libc6 into ${newer#"${root:?}/"}"
    download_from_debian "$newer" deb trixie download libc6
    dpkg-deb --extract "$newer"/libc6_*.deb "$newer"
fi
loaders=("$newer"/usr/lib/*/ld-linux-*)
"${loaders[0]}" --library-path "${loaders[0]%/*}" "$builds/bench/tests/bench/bench_unseeded"
echo "== Kept games"
"$builds/bench/tests/bench/bench_saves" "$scratch"
echo "== Scores"
"$builds/bench/tests/bench/bench_scores" "$scratch"
echo "== Databases"
need postgresql
TEST_SERVER_FSYNC=on tests/postgresql/server.sh run "$builds/bench/tests/bench/bench_databases" "$scratch"
echo "== JavaScript"
need make cmake emscripten
# shellcheck source=tools/javascript/tools.sh
source tools/javascript/tools.sh
node tests/bench/javascript.mjs "$builds"
echo "== Python"
"$venv/bin/python" tests/bench/python_play.py
"$venv/bin/python" tests/bench/python_batches.py
