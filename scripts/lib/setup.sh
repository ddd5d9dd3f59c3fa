# shellcheck shell=sh
# What the scripts share: finding Rust, and installing the system packages that are missing.
# The caller sets `root` to the repository's folder.
: "${root:?}"

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$(basename "$0"): $*"
    exit 1
}

usage() {
    say "Usage: $0 $1"
    exit 2
}

has() { command -v "$1" >/dev/null 2>&1; }

need_cargo() {
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    # A shell that was open while rustup installed does not know its folder yet.
    has cargo || PATH="$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin"
    has cargo || fail "cargo was not found. Install Rust $wanted or newer from https://rustup.rs and try again."
    found=$(cargo --version | cut -d ' ' -f 2)
    [ -n "$found" ] || fail "cargo does not run. With rustup, 'rustup default stable' installs a toolchain."
    oldest=$(printf '%s\n' "$wanted" "$found" | sort -t . -k 1,1n -k 2,2n | head -n 1)
    [ "$oldest" = "$wanted" ] ||
        fail "Rust $found is too old: shakki needs $wanted. Run 'rustup update stable', or see https://rustup.rs."
}

# One need a line: its name, then the package that meets it under apt, dnf, pacman and Homebrew. A dash is no package.
PACKAGES='
cc                    gcc                 gcc                   gcc               -
libc                  libc6-dev           glibc-devel           glibc             -
pkg-config            pkg-config          pkgconf-pkg-config    pkgconf           pkgconf
sdl2                  libsdl2-dev         SDL2-devel            sdl2-compat       sdl2
SDL2_ttf              libsdl2-ttf-dev     SDL2_ttf-devel        sdl2_ttf          sdl2_ttf
libudev               libudev-dev         systemd-devel         systemd-libs      -
Xvfb                  xvfb                xorg-x11-server-Xvfb  xorg-server-xvfb  -
xdotool               xdotool             xdotool               xdotool           -
pdftotext             poppler-utils       poppler-utils         poppler           poppler
python3               python3             python3               python            python
venv                  python3-venv        python3               python            python
shellcheck            shellcheck          ShellCheck            shellcheck        shellcheck
debootstrap           debootstrap         debootstrap           debootstrap       -
mke2fs                e2fsprogs           e2fsprogs             e2fsprogs         -
'

is_met() {
    case $1 in
    libudev | Xvfb | xdotool) [ "$(uname)" = Linux ] || return 0 ;;
    esac
    case $1 in
    libc) echo '#include <stdio.h>' | cc -E - >/dev/null 2>&1 ;;
    sdl2 | SDL2_ttf | libudev) pkg-config --exists "$1" 2>/dev/null ;;
    venv) python3 -c 'import ensurepip, venv' 2>/dev/null ;;
    *) has "$1" ;;
    esac
}

# packages COLUMN NEED...: the packages of one system, on one line.
packages() {
    column=$1
    shift
    printf '%s' "$PACKAGES" | awk -v column="$column" -v needs=" $* " \
        'NF && index(needs, " " $1 " ") && $column != "-" { printf "%s%s", gap, $column; gap = " " }'
}

apt_install() {
    absent=
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || absent="$absent $package"
    done
    [ -n "$absent" ] || return 0
    by_hand="Run this as root, and try again: apt-get update && apt-get install$absent"
    sudo=
    if [ "$(id -u)" != 0 ]; then
        has sudo || fail "some system packages are missing. $by_hand"
        sudo=sudo
    fi
    say "Installing with ${sudo:+sudo }apt-get:$absent"
    # One broken source fails the update, though the others may have all that is wanted.
    $sudo apt-get update -qq </dev/null >&2 || true
    # Standard input and output belong to the program that runs next.
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends --no-remove \
        -o DPkg::Lock::Timeout=120 $absent </dev/null >&2 || fail "the installation failed. $by_hand"
}

# need NEED...: installs what is missing on Debian and its kin; elsewhere stops with the command that would.
need() {
    missing=
    for each; do is_met "$each" || missing="$missing $each"; done
    [ -n "$missing" ] || return 0
    if has dnf && [ ! -e /etc/debian_version ]; then
        install="sudo dnf install $(packages 3 "$missing")"
    elif has pacman && [ ! -e /etc/debian_version ]; then
        install="sudo pacman -S --needed $(packages 4 "$missing")"
    elif [ "$(uname)" = Darwin ]; then
        install="brew install $(packages 5 "$missing")"
        is_met libc || install="xcode-select --install"
    elif has apt-get; then
        # shellcheck disable=SC2046
        apt_install $(packages 2 "$missing")
        return
    else
        fail "install your system's equivalents of these Debian packages, and try again: $(packages 2 "$missing")"
    fi
    fail "some system packages are missing. Run this, and try again: $install"
}

# Rust, and the libraries that shakki links to.
need_to_build() {
    need_cargo
    need cc libc pkg-config sdl2 SDL2_ttf libudev
    # On Apple silicon the linker does not look in Homebrew's folder.
    if [ "$(uname)" = Darwin ] && has brew; then
        LIBRARY_PATH="${LIBRARY_PATH:+$LIBRARY_PATH:}$(brew --prefix)/lib"
        export LIBRARY_PATH
    fi
}
