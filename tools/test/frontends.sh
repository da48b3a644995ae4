# shellcheck shell=bash
# The terminal table, the desktop window and the phone page.

need locales tmux python3-tk xvfb jwm xdotool chromium chromium-headless-shell fonts-dejavu-core
need_python_package
build_program
build_phone_page >/dev/null
run_pytest tests/frontends
