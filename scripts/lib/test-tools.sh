# shellcheck shell=sh
# What the checks need beside Rust. With apt it is installed; elsewhere it is named.

# Debian keeps PostgreSQL's server programs off PATH.
find_postgres() {
    for folder in /usr/lib/postgresql/*/bin; do
        if [ -x "$folder/initdb" ]; then PATH=$PATH:$folder; fi
    done
}

find_programs() {
    find_postgres
    missing=
    [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || missing="$missing chromium"
    [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || missing="$missing firefox-esr"
    has initdb || missing="$missing postgresql"
    has pgbouncer || [ -x /usr/sbin/pgbouncer ] || missing="$missing pgbouncer"
    has redis-server || missing="$missing redis-server"
    has nginx || [ -x /usr/sbin/nginx ] || missing="$missing nginx"
    has openssl || missing="$missing openssl"
    has shellcheck || missing="$missing shellcheck"
    has npm || missing="$missing nodejs npm"
    # Without a Chinese font, the layout tests would measure empty boxes that are narrower than the characters.
    [ "$(uname)" != Linux ] || fc-list :lang=zh 2>/dev/null | grep -q . || missing="$missing fonts-wqy-microhei"
    [ -n "$missing" ] || return 0

    has apt-get || fail "the checks need these installed:$missing (Node.js 20 or later)"
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    say "Installing with ${sudo:+sudo }apt-get:$missing"
    $sudo apt-get update -qq
    # It only saves time, and not every system has it.
    if apt-cache show chromium-headless-shell >/dev/null 2>&1; then missing="$missing chromium-headless-shell"; fi
    # shellcheck disable=SC2086 # a list of words
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    find_postgres
}

find_npm_packages() {
    node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' || fail "the browser tests need Node.js 20 or later"
    if ! cmp -s end2end/package-lock.json end2end/node_modules/.installed; then
        say "Installing the npm packages of end2end/"
        (cd end2end && npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed)
    fi
}
