# shellcheck shell=bash
# ./dev docs
: "${root:?}"

need doxygen doxygen-awesome-css
CARDGAMES_DOCS_OUTPUT=$root/build-docs quietly doxygen docs/Doxyfile
echo "$root/build-docs/html/index.html"
