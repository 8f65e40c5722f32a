# Installing what a script lacks. The other scripts source this.
lacks_tool=69

fail() {
    echo "$1" >&2
    exit 1
}

lack() {
    echo "Please install $1, and run this again." >&2
    exit $lacks_tool
}

run() {
    echo "==> $*"
    "$@"
}

# Installs Debian packages, if this machine has apt and lets us use it without a password.
apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    command -v apt-get >/dev/null || return 1
    if ((EUID != 0)); then
        sudo -n true 2>/dev/null || return 1
        apt=(sudo -n "${apt[@]}")
    fi
    run "${apt[@]}" update && run "${apt[@]}" install -y --no-install-recommends "$@"
}

# need TEST WHAT PACKAGE...
need() {
    local test=$1 what=$2
    shift 2
    "$test" &>/dev/null && return
    { apt_install "$@" && "$test" &>/dev/null; } || lack "$what"
}

has_cc() { command -v "${CC:-cc}"; }

set_up_rust() {
    command -v cargo >/dev/null || lack "Rust (https://rustup.rs)"
    need has_cc "a C compiler (build-essential on Debian, xcode-select --install on macOS)" build-essential
}

has_node() { npm --version && node -e 'process.exit(+(parseInt(process.versions.node) < 20))'; }

set_up_node() {
    need has_node "Node.js 20 or later, with npm (https://nodejs.org)" nodejs npm
    cmp -s package-lock.json node_modules/.installed && return
    run npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json node_modules/.installed
}
