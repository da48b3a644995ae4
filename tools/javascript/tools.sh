# shellcheck shell=bash
# Installs ESLint and TypeScript, as package-lock.json here lists them.
: "${root:?}"

javascript_tools=$root/tools/javascript

install_javascript_tools() {
    local lock=$javascript_tools/package-lock.json done=$javascript_tools/node_modules/installed.json
    ! cmp -s "$lock" "$done" || return 0
    say "installing ESLint and TypeScript into tools/javascript"
    quietly npm ci --prefix "$javascript_tools" --ignore-scripts --no-audit --no-fund
    cp "$lock" "$done"
}

need npm
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    say "please install Node.js 20 or later: this is $(node --version)"
    exit 1
fi
one_at_a_time install_javascript_tools
