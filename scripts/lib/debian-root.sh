# shellcheck shell=sh
# What the package's tests share: the package under test, and clean Debian systems to try it in. Follows setup.sh.
: "${root:?}"

# The systems are kept between runs. They belong to root, so in target/ they would break `cargo clean`.
cache=${SHAKKI_TEST_CACHE:-/var/cache/shakki-test}
# shellcheck source=/dev/null
suite=$(. /etc/os-release && echo "${VERSION_CODENAME:-}")

# Sets `deb` from the script's arguments, building it if need be, and carries on as root.
take_package() {
    if [ $# -gt 1 ] || { [ $# = 1 ] && [ ! -f "$1" ]; }; then usage "[PACKAGE.deb | BINARY]"; fi
    case ${1:-} in
    *.deb) deb=$1 ;;
    *) deb=$("$root/scripts/package" "$@") ;;
    esac
    dpkg-deb --info "$deb" >/dev/null
    if [ "$(id -u)" != 0 ]; then
        has sudo || fail "debootstrap and chroot need root."
        say "debootstrap and chroot need root: carrying on with sudo"
        exec sudo env SHAKKI_TEST_CACHE="$cache" "$0" "$deb"
    fi
    need debootstrap
    mkdir -p "$cache"
    exec 9>"$cache/lock"
    flock --nonblock 9 || fail "another test is using $cache."
}

# inside SYSTEM COMMAND...: in namespaces of its own, so that no mount or process outlives the command.
inside() {
    unshare --pid --fork --kill-child --mount-proc --root "$1" env -i HOME=/root LANG=C.UTF-8 \
        PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive sh -c 'shift; exec "$@"' sh "$@"
}

# apt_inside SYSTEM ARGUMENT...: quiet unless it fails.
apt_inside() {
    system=$1
    shift
    options="--yes --no-install-recommends -o DPkg::Options::=--force-confold"
    cp --remove-destination /etc/resolv.conf "$system/etc/"
    # shellcheck disable=SC2086
    { inside "$system" apt-get update && inside "$system" apt-get $options "$@"; } \
        >"$cache/apt.log" 2>&1 </dev/null || fail "apt-get $1 failed: $(tail -n 20 "$cache/apt.log")"
}

# new_system FOLDER: the least that debootstrap installs of this machine's own release, which the package is built for.
new_system() {
    if [ ! -d "$cache/$suite" ]; then
        say "Making a clean $suite system in $cache"
        components=main
        if grep -q ubuntu /etc/os-release; then components=main,universe; fi
        rm -rf "$cache/unfinished"
        unshare --mount debootstrap --variant=minbase --components="$components" "$suite" "$cache/unfinished" \
            >"$cache/debootstrap.log" 2>&1 || fail "debootstrap failed: $(tail -n 20 "$cache/debootstrap.log")"
        mv "$cache/unfinished" "$cache/$suite"
    fi
    rm -rf "$1"
    cp -a "$cache/$suite" "$1"
    echo force-unsafe-io >"$1/etc/dpkg/dpkg.cfg.d/unsafe-io"
}
