# shellcheck shell=bash
# ./dev baseline
: "${builds:?}" "${venv:?}" "${library_packages:?}"

need "${library_packages[@]}" abigail-tools
need_python_tools test
need_python_package
tools/dump_abi.sh . "$builds/abi"
cp "$builds/abi/libcardgames.abi" "$builds/abi/constants.txt" tests/samples/abi/
"$venv/bin/python" tests/python/api_surface.py >tests/samples/python/api.txt
say "recorded tests/samples/abi and tests/samples/python/api.txt"
