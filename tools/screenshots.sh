# shellcheck shell=bash
# ./dev screenshots
: "${venv:?}" "${program_packages:?}"

need "${program_packages[@]}" python3-venv python3-dev python3-tk ca-certificates emscripten \
    chromium xvfb xterm xdotool imagemagick graphviz fonts-dejavu-core
need_python_tools screenshots
need_python_package
build_program
build_phone_page >/dev/null
"$venv/bin/python" tools/screenshots.py
"$venv/bin/python" tools/plot_policies.py build/cardgames docs/images/policies.png
"$venv/bin/python" tools/plot_edge.py build/cardgames docs/images/edge.png
"$venv/bin/python" tools/plot_whole_game.py build/cardgames docs/images/whole-game.png
for game in high-or-low stick-or-twist; do
    dot -Tsvg "docs/diagrams/$game.dot" -o "docs/images/$game.svg"
done
