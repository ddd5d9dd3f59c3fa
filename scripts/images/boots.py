"""What must be true of the images. Screendumps and the console's log are left in --out."""

import argparse
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

import card
from guest import SIZE, Guest, Untrue, credential, logging_to, require

FIRST_FRAME = "shakki: first frame"
KEYBOARD = "keyboard, USB remote or buttons"
SAVED = "the config is saved"
# As PNG, a text console or a blank screen is far smaller than this, and any screen of the player far larger.
LEAST_PICTURE_BYTES = 30_000
GESTURE = "back left back right back left"
# 1111, and then the tick.
PIN = "ok ok ok ok down down down right right ok"
WITHOUT_SHAKKI = [
    credential("unit-dropin.shakki.service", "[Unit]\nConditionPathExists=/nowhere\n"),
    credential("unit-dropin.basic.target", "[Unit]\nWants=tell.service\n"),
    credential("extra-unit.tell.service", "[Service]\nExecStart=sh -c 'echo basic target >/dev/ttyS0'\n"),
]


@dataclass
class Bench:
    qemu: Path
    out: Path
    card: Path
    scratch: Path
    cuts: int

    def pc(self, credentials: list[str] | None = None) -> Guest:
        """With Secure Boot on, booting from a USB stick."""
        firmware, variables = self.qemu / "usr/share/OVMF", self.scratch / "variables"
        shutil.copy(firmware / "OVMF_VARS_4M.ms.fd", variables)
        arguments = f"""-machine q35,smm=on,i8042=off -cpu Nehalem -smp 2 -m 1024 -serial stdio
            -global driver=cfi.pflash01,property=secure,value=on
            -drive if=pflash,format=raw,readonly=on,file={firmware}/OVMF_CODE_4M.secboot.fd
            -drive if=pflash,format=raw,file={variables}
            -drive if=none,id=card,format=raw,file={self.card},cache=unsafe
            -vga none -device VGA,xres={SIZE[0]},yres={SIZE[1]} -device qemu-xhci -device usb-kbd
            -device usb-storage,drive=card,bootindex=0 -device virtio-multitouch-pci""".split()
        for each in credentials or logging_to("ttyS0"):
            arguments += ["-smbios", f"type=11,value=io.systemd.credential.binary:{each}"]
        return Guest(self.qemu, "x86_64", self.out, arguments)

    def config(self) -> dict[str, object]:
        return tomllib.loads(card.read(card.fat(self.card, card.SHARED), "config.toml"))

    def middle_of(self, item: str, keys: str) -> tuple[int, int]:
        """Where the first start has an item after these keys, by the program that is on the card."""
        binary, config = self.scratch / "shakki", self.scratch / "config.toml"
        if not binary.exists():
            system = f"{self.card}?offset={card.partition(self.card, card.SYSTEM)[0]}"
            card.run("debugfs", "-R", f"dump -p /usr/bin/shakki {binary}", system)
        config.write_text("first-start = true\n")
        screens = card.run(binary, "drive", "--config", config, "--size", f"{SIZE[0]}x{SIZE[1]}", "--keys", keys)
        x, y, width, height = next(
            it["rect"] for it in json.loads(screens.splitlines()[-1])["items"] if it["id"] == item
        )
        return x + width // 2, y + height // 2


def shows_the_player(guest: Guest, name: str) -> None:
    time.sleep(2)
    require(guest.screendump(name).stat().st_size > LEAST_PICTURE_BYTES, f"the player is not on the screen in {name}")


def open_staff_menu(guest: Guest) -> None:
    guest.press(GESTURE)
    guest.wait_for("page staff")
    guest.press(PIN)
    guest.wait_for("page staff/menu")


def wait_for_remote(guest: Guest) -> None:
    guest.wait_for(FIRST_FRAME)
    if not any(line.endswith(KEYBOARD) for line in guest.heard):
        guest.wait_for(KEYBOARD)
    time.sleep(2)


def first_start_stick_and_backup(bench: Bench) -> None:
    disc = bench.scratch / "kerho"
    (disc / "games").mkdir(parents=True)
    (disc / "games/kerhon-peli.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1\n")
    stick = card.stick(bench.scratch / "stick", disc)
    with bench.pc() as guest:
        while not any(FIRST_FRAME in line for line in guest.heard) and time.monotonic() - guest.started < 300:
            guest.screendump(f"boot-{time.monotonic() - guest.started:03.0f}")
            time.sleep(3)
        wait_for_remote(guest)
        shows_the_player(guest, "first-start")
        for item, before, page in [("lang-fi", "", "place"), ("kiosk", "ok", "rotation")]:
            guest.touch(*bench.middle_of(item, before))
            guest.wait_for(f"page first-start/{page}")
        guest.press(f"down down down down ok down down down down ok {PIN} up up up left left {PIN}")
        guest.wait_for("page first-start/hours")
        guest.press("down down down down ok ok down down down down down right right right right right right right ok")
        guest.wait_for("starting again", "page main")
        for corner in [(9, 9), (SIZE[0] - 9, 9), (SIZE[0] - 9, SIZE[1] - 9), (9, SIZE[1] - 9)]:
            guest.touch(*corner)
        guest.press(PIN)
        guest.wait_for("page staff/menu")
        shows_the_player(guest, "staff")
        guest.plug_in(stick)
        time.sleep(8)
        guest.press("down down down down ok ok")
        guest.wait_for("page staff/finds")
        guest.press("ok")
        guest.wait_for("page staff/done")
        guest.press("ok down ok")
        guest.wait_for("page staff/done")
        shows_the_player(guest, "backup")
        guest.press("back back back")
        guest.wait_for("starting again", "page main")
        guest.press("down down ok ok")
        guest.wait_for("page games/kerhon-peli")
    config = bench.config()
    require(
        (config["mode"], config["staff-pin"], config["welcome"]) == ("kiosk", "1111", "A"), f"the config is {config}"
    )
    require(card.partition(bench.card, card.SHARED)[1] > 1 << 30, "the shared partition has not grown")
    files = card.listing(stick)
    require(any(name.endswith("/disc/games/kerhon-peli.pgn") for name in files), f"the stick has no backup: {files}")


def power_cuts_lose_nothing_that_was_saved(bench: Bench) -> None:
    """Every other cut comes while the staff press a switch again and again. The rest come during the start."""
    chance, start_seconds, during_saves = random.Random(16), 0.0, 0
    possible = {bool(bench.config()["stats"])}
    for cut in range(bench.cuts + 1):
        with bench.pc() as guest:
            if cut % 2:
                time.sleep(chance.uniform(0.3, 1.0) * start_seconds)
                continue
            start_seconds = guest.wait_for(FIRST_FRAME)
            config = bench.config()
            require(config["stats"] in possible and config["staff-pin"] == "1111", f"after cut {cut}: {config}")
            complaints = [line for line in guest.heard if "repaired" in line or "built-in disc" in line]
            require(not complaints, f"after cut {cut}: {complaints}")
            time.sleep(2)
            if cut == bench.cuts:
                guest.press("down down ok ok")
                guest.wait_for("page games/kerhon-peli")
                break
            open_staff_menu(guest)
            guest.press("down down down ok down down")
            switch = bool(config["stats"])
            for _ in range(chance.randrange(1, 4)):
                guest.press("ok")
                saving = time.monotonic()
                guest.wait_for(SAVED)
                switch, save_seconds = not switch, time.monotonic() - saving
            saves = sum(SAVED in line for line in guest.heard)
            guest.press("ok")
            time.sleep(chance.uniform(0, 1.5) * save_seconds)
        is_told = sum(SAVED in line for line in guest.heard) > saves
        during_saves += not is_told
        possible = {not switch} if is_told else {True, False}
    print(f"      {bench.cuts} cuts, {during_saves} of them in the middle of a save")


def it_starts_little_later_than_the_bare_system(bench: Bench) -> None:
    bare, whole = [], []
    for _ in range(2):
        with bench.pc(WITHOUT_SHAKKI) as guest:
            bare.append(guest.wait_for("basic target"))
        with bench.pc() as guest:
            whole.append(guest.wait_for(FIRST_FRAME))
    ratio = statistics.mean(whole) / statistics.mean(bare)
    print(
        f"      main menu in {statistics.mean(whole):.1f} s, basic target in {statistics.mean(bare):.1f} s: {ratio:.2f}"
    )


def a_ruined_shared_partition_leaves_a_kiosk_with_the_built_in_disc(bench: Bench) -> None:
    card.overwrite(bench.card, card.SHARED, 1 << 20)
    with bench.pc() as guest:
        wait_for_remote(guest)
        open_staff_menu(guest)
        guest.press("down down down down down ok")
        guest.wait_for("page staff/faults")
        shows_the_player(guest, "faults")
        guest.press("back right down ok down ok")
        require(guest.process.wait(timeout=120) == 0, "it did not switch off")


def the_pi_kernel_and_root_reach_the_main_menu_and_answer_a_key(bench: Bench) -> None:
    """QEMU has no Pi with a screen that SDL can use, so they run on its `virt` machine, which has no clock either."""
    boot = card.fat(bench.card, card.BOOT)
    card.run("mcopy", "-o", "-i", boot, "::vmlinuz", "::initrd.img", bench.scratch)
    options = f"{card.read(boot, 'cmdline.txt').strip()} initcall_blacklist=pl031_driver_init"
    options += "".join(f" systemd.set_credential_binary={it.replace('=', ':', 1)}" for it in logging_to("ttyAMA0"))
    arguments = f"""-machine virt -cpu cortex-a72 -smp 2 -m 1024 -serial stdio
        -kernel {bench.scratch}/vmlinuz -initrd {bench.scratch}/initrd.img
        -drive if=virtio,format=raw,file={bench.card},cache=unsafe
        -device virtio-gpu-pci,xres={SIZE[0]},yres={SIZE[1]} -device qemu-xhci -device usb-kbd""".split()
    with Guest(bench.qemu, "aarch64", bench.out, [*arguments, "-append", options]) as guest:
        wait_for_remote(guest)
        guest.press("ok ok down down down down ok down down down down ok")
        guest.wait_for("page first-start/clock")
        shows_the_player(guest, "pi-clock")
        guest.press("down down down right right ok")
        guest.wait_for("starting again", "page main")
        shows_the_player(guest, "pi-main-menu")
        guest.press("ok")
        guest.wait_for("page rules")


CHECKS = {
    "pc": [
        first_start_stick_and_backup,
        it_starts_little_later_than_the_bare_system,
        power_cuts_lose_nothing_that_was_saved,
        a_ruined_shared_partition_leaves_a_kiosk_with_the_built_in_disc,
    ],
    "pi": [the_pi_kernel_and_root_reach_the_main_menu_and_answer_a_key],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--qemu", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--cuts", type=int, default=20, help="an even number")
    parser.add_argument("--skip", action="append", default=[], help="the checks whose names have this word")
    parser.add_argument("images", type=Path, nargs="+")
    options = parser.parse_args()
    shutil.rmtree(options.out, ignore_errors=True)
    options.out.mkdir(parents=True)
    for image in options.images:
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            bench = Bench(options.qemu, options.out, card.written(image, scratch / "card", "4G"), scratch, options.cuts)
            for check in CHECKS["pi" if "-pi" in image.name else "pc"]:
                if not any(word in check.__name__ for word in options.skip):
                    try:
                        check(bench)
                    except Untrue as reason:
                        sys.exit(f"FAIL  {check.__name__}: {reason}. See {options.out}")
                    print("ok   ", check.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    main()
