# shellcheck shell=bash
# The Python package, on the newest release of each dependency and then on the oldest.
: "${root:?}" "${builds:?}"

need locales libpq-dev postgresql
need_python_package
build_program
run_pytest tests/python

# Each "name>=version" in pyproject.toml becomes "name==version".
read -ra oldest <<<"$(grep -oE '[a-z-]+>=[0-9.]+' pyproject.toml | sort -u | tr '>\n' '= ')"
echo "== tests/python on ${oldest[*]}"
old_venv=$builds/oldest-python
quietly python3 -m venv "$old_venv"
quietly "$old_venv/bin/pip" install "${oldest[@]}" pytest
PATH=$old_venv/bin:$PATH quietly "$old_venv/bin/pip" install --force-reinstall --no-deps \
    --no-build-isolation --config-settings cmake.build-type=None "$root"
"$old_venv/bin/pytest" -q tests/python/test_gym.py tests/python/test_gym_batches.py
