# shellcheck shell=sh
# Building for another target. Follows setup.sh.
: "${root:?}"

cross=${CARGO_TARGET_DIR:-$root/target}/cross

has_target() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

# A copy of this toolchain that has the standard library's source, from conda-forge.
toolchain_with_source() {
    version=$(rustc --version | cut -d ' ' -f 2)
    toolchain=$cross/rust-$version
    [ ! -d "$toolchain/lib/rustlib/src" ] || return 0
    has micromamba || fail "Rust has no target $1. Run 'rustup target add $1', or put micromamba on the PATH."
    say "rustup has no target $1: its standard library is built from conda-forge's rust-src"
    rm -rf "$toolchain" "$toolchain-source"
    mkdir -p "$toolchain"
    micromamba create --quiet --yes --prefix "$toolchain-source" --channel conda-forge --no-deps "rust-src=$version" >&2
    sysroot=$(rustc --print sysroot)
    cp -al "$sysroot/bin" "$sysroot/lib" "$toolchain/" 2>/dev/null || cp -af "$sysroot/bin" "$sysroot/lib" "$toolchain/"
    cp -a "$toolchain-source/lib/rustlib/src" "$toolchain/lib/rustlib/"
    rm -rf "$toolchain-source"
}

# cargo_for TARGET COMMAND ARGUMENT...: what it builds lies in $cross/TARGET.
cargo_for() (
    triple=$1 command=$2
    shift 2
    need_cargo
    has_target "$triple" || timeout 120 rustup target add "$triple" >/dev/null 2>&1 || true
    if ! has_target "$triple"; then
        toolchain_with_source "$triple"
        export PATH="$toolchain/bin:$PATH" RUSTC_BOOTSTRAP=1
        case $triple in
        wasm32-*) set -- -Zbuild-std=std,panic_abort "$@" ;;
        *) set -- -Zbuild-std=std,panic_unwind "$@" ;;
        esac
    fi
    cargo "$command" --locked --manifest-path "$root/Cargo.toml" --target-dir "$cross" --target "$triple" "$@" >&2
)

# fetch FOLDER ARCHITECTURE COMMAND NAME...: apt's download or source, of this release, with a state of its own.
fetch() (
    folder=$1 architecture=$2 state=$cross/apt-$2
    shift 2
    mkdir -p "$folder" "$state/lists/partial" "$state/parts" "$state/cache/archives/partial"
    : >"$state/status"
    # shellcheck source=/dev/null
    release=$(. /etc/os-release && echo "$VERSION_CODENAME")
    for kind in deb deb-src; do
        echo "$kind ${SHAKKI_MIRROR:-http://deb.debian.org/debian} $release main"
    done >"$state/sources.list"
    own_apt() {
        apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" \
            -o "Dir::Cache=$state/cache" -o "Dir::State::Lists=$state/lists" -o "Dir::State::status=$state/status" \
            -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts" \
            -o APT::Sandbox::User=root "$@" >&2
    }
    cd "$folder" && own_apt update && own_apt "$@"
)

# The crates that a target's build holds, and the texts of their licences, each text once.
crate_licences() {
    crates=$(cargo tree --quiet --locked --manifest-path "$root/Cargo.toml" --package shakki --target "$1" \
        --edges normal,no-proc-macro --prefix none --format '{p} {l}' | grep -v '^shakki\|(\*)$' | sort -u)
    echo "$crates"
    echo "$crates" | while read -r name version _; do
        find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}" -maxdepth 1 -type f \
            \( -iname 'licen[cs]e*' -o -iname 'copying*' \) -exec cksum {} +
    done | sort -u -k 1,2 | while read -r _ _ file; do
        printf '\n==== %s\n\n' "$(basename "$(dirname "$file")")"
        cat "$file"
    done
}
