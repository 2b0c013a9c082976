# shellcheck shell=sh
# Shared by the scripts: puts a Rust with the wasm target on PATH.

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/brickfall
TARGET_DIR=${CARGO_TARGET_DIR:-target}
LONG_BUILD="Building Brickfall. The first build takes many minutes, and is quiet while it makes the wasm."

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# Whether the rustc called $1 can build for the browser.
builds_wasm() {
    has "$1" && [ -d "$("$1" --print target-libdir --target $WASM_TARGET 2>/dev/null)" ]
}

# Installs conda-forge packages into the folder $1 of the cache.
conda_install() {
    prefix=$CACHE/$1
    shift
    say "Installing $* from conda-forge into $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
}

# Sets TOOL to the program $1: from PATH, or from conda-forge if micromamba is at hand.
find_tool() {
    TOOL=$(command -v "$1" || echo "$CACHE/$1/bin/$1")
    [ -x "$TOOL" ] || { has micromamba && conda_install "$1" "$1"; }
}

find_rust() {
    own=$CACHE/rust-$CONDA_RUST/bin
    has cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    builds_wasm rustc && return
    if ! builds_wasm "$own/rustc" && has micromamba; then
        conda_install "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
            say "conda-forge did not work; trying rustup"
    fi
    if builds_wasm "$own/rustc"; then
        PATH=$own:$PATH
    elif has rustup; then
        say "Downloading the wasm target: rustup target add $WASM_TARGET"
        rustup target add $WASM_TARGET || fail "rustup could not add $WASM_TARGET"
    else
        fail "Brickfall needs Rust with the $WASM_TARGET target. Install it from https://rustup.rs and try again."
    fi
}

# Builds the release binary and sets BINARY to its absolute path. Call it in the repository's root.
build_release() {
    find_rust
    say "$LONG_BUILD"
    cargo build --release --locked -p brickfall
    # shellcheck disable=SC2034 # for the caller
    BINARY=$(cd "$TARGET_DIR/release" && pwd)/brickfall
}
