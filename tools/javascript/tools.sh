# shellcheck shell=bash
# Installs ESLint and TypeScript, as package-lock.json here lists them.
: "${root:?}" "${builds:?}"

javascript_tools=$root/tools/javascript

install_javascript_tools() {
    local lock=$javascript_tools/package-lock.json done=$javascript_tools/node_modules/installed.json
    ! cmp -s "$lock" "$done" || return 0
    say "installing ESLint and TypeScript into tools/javascript"
    quietly npm ci --prefix "$javascript_tools" --ignore-scripts --no-audit --no-fund
    cp "$lock" "$done"
}

install_node() {
    [[ ! -e $builds/node/complete ]] || return 0
    if ! has_command micromamba; then
        say "please install Node.js 20 or later, or micromamba: this is $(node --version)"
        exit 1
    fi
    say "installing with micromamba: nodejs"
    quietly micromamba create --yes --prefix "$builds/node" --override-channels \
        --channel conda-forge nodejs=20
    touch "$builds/node/complete"
}

need npm
# Debian 12's own is 18.
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    one_at_a_time install_node
    PATH=$builds/node/bin:$PATH
fi
one_at_a_time install_javascript_tools
