# shellcheck shell=bash
# The JavaScript package, installed from its tarball outside the checkout.
: "${root:?}"

# shellcheck source=tools/javascript/tools.sh
source "$root/tools/javascript/tools.sh"
build_program
tarball=$(CARDGAMES_WERROR=ON "$root/dev" javascript)

consumer=$(mktemp -d)
trap 'rm -rf "$consumer"' EXIT
cp tests/javascript/* "$consumer"
cd "$consumer" || exit
quietly npm install --prefix . --offline --no-audit --no-fund "$tarball"
echo "== tests/javascript"
CARDGAMES_CHECKOUT=$root node --test --test-reporter=spec ./*.test.mjs
