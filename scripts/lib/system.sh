# shellcheck shell=sh
# Debian systems for the images and their tests, kept between runs. Follows setup.sh.
: "${root:?}"

# They belong to root, so in target/ they would break `cargo clean`.
systems=${SHAKKI_RELEASE_CACHE:-/var/cache/shakki-release}
SUITE=trixie
MIRROR=${SHAKKI_MIRROR:-http://deb.debian.org/debian}
SECURITY_MIRROR=${SHAKKI_SECURITY_MIRROR:-http://deb.debian.org/debian-security}

# become_root ARGUMENT...: runs the script again, if it must.
become_root() {
    [ "$(id -u)" != 0 ] || return 0
    has sudo || fail "this needs root."
    say "This needs root: carrying on with sudo"
    exec sudo --preserve-env=SHAKKI_RELEASE_CACHE,SHAKKI_MIRROR,SHAKKI_SECURITY_MIRROR,XZ_OPT "$0" "$@"
}

# bootstrap FOLDER OPTION...: made again when the options change, and after a month, for Debian's fixes.
bootstrap() {
    folder=$1
    shift
    [ "$(cat "$folder.options" 2>/dev/null)" != "$*" ] || [ -n "$(find "$folder.options" -mtime +30)" ] || return 0
    apt_install mmdebstrap debian-archive-keyring
    say "Making $folder"
    rm -rf "$folder" "$folder.options"
    mkdir -p "$systems"
    mmdebstrap --mode=root --skip=check/qemu "$@" "$SUITE" "$folder" \
        "deb $MIRROR $SUITE main non-free-firmware" "deb $MIRROR $SUITE-backports main non-free-firmware" \
        "deb $SECURITY_MIRROR $SUITE-security main non-free-firmware" >"$folder.log" 2>&1 ||
        fail "mmdebstrap failed: $(tail -n 20 "$folder.log")"
    echo "$*" >"$folder.options"
}

runs_arm64() { [ "$(uname -m)" = aarch64 ] || [ -e /proc/sys/fs/binfmt_misc/qemu-aarch64 ]; }

# with_arm64 COMMAND...: in namespaces of its own where QEMU runs arm64 programs. The machine itself is not changed.
with_arm64() {
    apt_install qemu-user-static
    # shellcheck disable=SC2016
    unshare --user --mount sh -c 'until grep -q . /proc/self/gid_map; do sleep 0.1; done; exec "$@"' sh sh -ec '
        mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
        cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register
        exec "$@"' sh "$@" &
    while [ "$(readlink "/proc/$!/ns/user")" = "$(readlink /proc/self/ns/user)" ]; do sleep 0.1; done
    echo "0 0 65536" >"/proc/$!/uid_map"
    echo "0 0 65536" >"/proc/$!/gid_map"
    wait $!
}
