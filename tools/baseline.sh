# shellcheck shell=bash
# ./dev baseline
: "${builds:?}" "${venv:?}" "${library_packages:?}"

need "${library_packages[@]}" abigail-tools
need_python_tools test
need_python_package
tools/dump_abi.sh . "$builds/abi"
"$venv/bin/python" tests/python/api_surface.py >"$builds/abi/api.txt"

# Each release keeps its own. Those of 1.0.0 have no version in their names.
version=$("$venv/bin/python" -c 'import cardgames; print(cardgames.__version__)')
mkdir -p "tests/samples/abi/$version"
cp "$builds/abi/libcardgames.abi" "$builds/abi/constants.txt" "tests/samples/abi/$version/"
cp "$builds/abi/api.txt" "tests/samples/python/api-$version.txt"
say "recorded $version in tests/samples/abi and tests/samples/python"
