"""What must be true of the installed kiosk. Runs in the guest at each boot, and the first boot ends in a power cut."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import call
from pathlib import Path
from typing import TypeVar

import devices as d
import machine as m
from machine import require, run, service

Key = TypeVar("Key")

WIDTH, HEIGHT = 800, 450
CONFIG = Path("/etc/shakki/config.toml")
DISC = Path("/opt/disc")
FAILURE_COUNT = Path("/opt/failure-count")
SCREEN_STATUS = Path("/sys/class/drm/card0-Virtual-1/status")

actions = m.Actions()
tv = d.Tv()


def walk(press: Callable[[Key], None], up: Key, down: Key, ok: Key, back: Key) -> None:
    """From the top of the main menu into its second entry and back, with exactly one action for each press."""
    for key, wanted in [
        (down, ["pressed down"]),
        (ok, ["pressed ok", "page puzzles"]),
        (back, ["pressed back", "page main"]),
        (up, ["pressed up"]),
    ]:
        press(key)
        actions.expect(*wanted)


def walk_with_tv() -> None:
    m.wait_for("the player to name itself to the TV", lambda: "shakki" in tv.name_of_player().lower())
    walk(tv.press, "up", "down", "select", "back")


def restart() -> None:
    run("systemctl restart shakki")
    settle()


def settle() -> None:
    d.await_hot_plug()
    actions.take()


def power_key_setting() -> str:
    manager = "org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager"
    return run(f"busctl get-property {manager} HandlePowerKey")


def installing_starts_nothing() -> None:
    run("dpkg --install /opt/shakki.deb")
    run("systemd-analyze verify --man=no shakki.service shakki-power-key.service")
    require((service("UnitFileState"), service("ActiveState")) == ("disabled", "inactive"), "the service is on")
    require("poweroff" in power_key_setting(), "the power button has changed")


def it_waits_for_a_screen() -> None:
    SCREEN_STATUS.write_text("off")
    run("systemctl enable --now --no-block shakki")
    m.wait_for("a sixth try", lambda: int(service("NRestarts")) > 5)
    SCREEN_STATUS.write_text("detect")
    m.await_start()
    settle()
    require(run(f"stat --format %U /proc/{service('MainPID')}") == "shakki", "it does not run as its own user")
    m.screendump("main-menu")


def a_keyboard_works_and_leads_nowhere_out() -> None:
    with d.keyboard() as keyboard:
        walk(keyboard.press, d.KEY_UP, d.KEY_DOWN, d.KEY_ENTER, d.KEY_ESC)
        for letter in (d.KEY_Q, d.KEY_C, d.KEY_Z):
            keyboard.press(d.KEY_LEFTCTRL, letter)
        keyboard.press(d.KEY_LEFTALT, d.KEY_F4)
        keyboard.press(d.KEY_LEFTCTRL, d.KEY_LEFTALT, d.KEY_F2)
        keyboard.press(d.KEY_LEFTCTRL, d.KEY_LEFTALT, d.KEY_DELETE)
        actions.expect()
        require(run("cat /sys/class/tty/tty0/active") == "tty1", "another console is on show")
        walk(keyboard.press, d.KEY_UP, d.KEY_DOWN, d.KEY_ENTER, d.KEY_ESC)


def a_cec_tv_works_even_without_releases() -> None:
    m.wait_for("the player to ask for the TV", lambda: tv.has_heard("IMAGE_VIEW_ON") and tv.has_heard("ACTIVE_SOURCE"))
    walk_with_tv()
    tv.press("select", release=False)
    actions.expect("pressed ok", "page rules")
    tv.press("device-root-menu")
    actions.expect("pressed home", "page main")


def it_answers_the_tv() -> None:
    require("pwr-state: on" in tv.ask("--give-device-power-status"), "it does not tell that it is on")
    require("menu-state: activated" in tv.ask("--menu-request menu-req=query"), "it does not ask for the TV's keys")


def an_infrared_remote_works() -> None:
    with d.ir_remote() as remote:
        walk(remote.press, "up", "down", "ok", "back")


def a_usb_remote_works() -> None:
    with d.usb_remote() as remote:
        walk(remote.press, d.KEY_UP, d.KEY_DOWN, d.KEY_SELECT, d.KEY_BACK)


def walk_with_stick(device: d.UsbDevice, axis: int, end: int, ok: int, back: int) -> None:
    up, down = partial(device.flick, axis, -end), partial(device.flick, axis, end)
    walk(call, up, down, partial(device.press, ok), partial(device.press, back))


def a_pad_works_by_dpad_and_stick() -> None:
    with d.pad() as pad:
        walk_with_stick(pad, d.ABS_HAT0Y, 1, d.BTN_SOUTH, d.BTN_EAST)
        walk_with_stick(pad, d.ABS_Y, d.STICK_END, d.BTN_SOUTH, d.BTN_EAST)


def a_cheap_pads_down_is_down() -> None:
    with d.snes_pad() as pad:
        walk_with_stick(pad, d.ABS_Y, d.STICK_END, d.BTN_THUMB, d.BTN_THUMB + 1)


def an_arcade_encoder_works() -> None:
    with d.arcade_encoder() as encoder:
        walk_with_stick(encoder, d.ABS_Y, d.STICK_END, d.BTN_TRIGGER, d.BTN_THUMB)


def a_touch_screen_works() -> None:
    with d.touch_screen(WIDTH, HEIGHT) as screen:
        for page, item in [("main", "rules"), ("rules", "rules/knight")]:
            shown = json.loads(run(f"shakki drive --kiosk --size {WIDTH}x{HEIGHT} --start {page} </dev/null"))
            x, y, width, height = next(each["rect"] for each in shown["items"] if each["id"] == item)
            screen.tap(x + width // 2, y + height // 2)
            actions.expect(f"page {item}")
        m.screendump("lesson")
    restart()


def unplugging_releases_what_was_held() -> None:
    for plug_in, *held in [
        (d.pad, d.EV_ABS, d.ABS_HAT0Y, 1),
        (d.arcade_encoder, d.EV_ABS, d.ABS_Y, d.STICK_END),
        (d.usb_remote, d.EV_KEY, d.KEY_DOWN, 1),
    ]:
        with plug_in() as device:
            device.hold(*held)
            time.sleep(1.5)
        presses = actions.take().count("pressed down")
        require(1 < presses < 15, f"an arrow of the {plug_in.__name__}, held for 1.5 s, acted {presses} times")
    restart()


def power_keys_switch_nothing_off() -> None:
    tv.press("power")
    with d.ir_remote() as infrared:
        infrared.press("power")
    with d.usb_remote() as remote:
        remote.press(d.KEY_SLEEP)
        remote.press(d.KEY_POWER)
        remote.hold(d.EV_KEY, d.KEY_POWER)
        time.sleep(7)
    require("Power key pressed" in m.journal("systemd-logind"), "logind saw no power key, so nothing is shown")
    actions.expect()
    walk_with_tv()


@contextmanager
def configured(*lines: str) -> Iterator[None]:
    shipped = CONFIG.read_text()
    CONFIG.write_text("\n".join([shipped, *lines, ""]))
    try:
        restart()
        yield
    finally:
        CONFIG.write_text(shipped)
    restart()


def it_rests_on_the_main_menu() -> None:
    time.sleep(10)
    before = int(service("CPUUsageNSec"))
    time.sleep(20)
    percent = (int(service("CPUUsageNSec")) - before) / 20e7
    print(f"      CPU at rest: {percent:.1f}% of a guest that runs 250 million instructions a second")
    actions.expect()


def an_idle_kiosk_feeds_the_watchdog_attracts_takes_a_new_disc_and_counts() -> None:
    (DISC / "games").mkdir(parents=True)
    with configured('mode = "kiosk"', "idle = 20", "stats = true", f'disc = "{DISC}"'):
        player = service("MainPID")
        tv.press("down")
        m.wait_for("the visit to end", lambda: "visit ended" in m.journal("shakki"))
        m.screendump("attract")
        (DISC / "games/club.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1\n")
        m.wait_for("the new disc", lambda: "the disc is reloaded" in m.journal("shakki"), 90)
        tv.press("select")
        require(service("MainPID") == player, "an idle player was restarted")
        actions.take()
        walk_with_tv()
        for key in ("down", "down", "select", "select"):
            tv.press(key)
        require("page games/club" in actions.take(6), "the new game is not the first in its menu")
    counts = run("shakki stats")
    require(",visits,2" in counts, f"two visits were counted as {counts}")


def at_home_it_remembers() -> None:
    with configured('mode = "home"', 'language = "fi"'):
        walk_with_tv()
        tv.press("up")
        tv.press("select")
        actions.expect("pressed up", "pressed ok")
    require('lang = "en"' in run("cat /var/lib/shakki/progress.toml"), "the viewer's language is not saved")


def come_back_after(signal: str, cause: str) -> None:
    player = service("MainPID")
    require(cause not in m.journal("shakki"), f"the journal already says `{cause}`")
    run(f"kill -{signal} {player}")
    m.await_start(after=player)
    require(cause in m.journal("shakki"), f"the journal does not say `{cause}`")
    require("ignore" in power_key_setting(), "the power key works again")
    settle()
    walk_with_tv()


def it_comes_back_after_a_freeze() -> None:
    come_back_after("STOP", "Watchdog timeout")


def it_comes_back_after_a_kill() -> None:
    come_back_after("KILL", "status=9/KILL")


def it_comes_back_after_a_power_cut() -> None:
    m.await_start()
    require("ignore" in power_key_setting(), "the power key works again")
    settle()
    walk_with_tv()
    m.screendump("after-power-cut")


def purging_stops_it_and_gives_the_power_button_back() -> None:
    run("dpkg --purge shakki")
    require(not m.is_running(), "the service still runs")
    m.wait_for("the power button", lambda: "poweroff" in power_key_setting())


def count_failures(*checks: Callable[[], None]) -> int:
    failures = 0
    for check in checks:
        claim = check.__name__.replace("_", " ")
        try:
            check()
            print("ok   ", claim)
        except m.Untrue as reason:
            print(f"FAIL  {claim}: {reason}")
            failures += 1
            restart()
    return failures


if not FAILURE_COUNT.exists():
    failures = count_failures(
        installing_starts_nothing,
        it_waits_for_a_screen,
        it_rests_on_the_main_menu,
        a_keyboard_works_and_leads_nowhere_out,
        a_cec_tv_works_even_without_releases,
        it_answers_the_tv,
        an_infrared_remote_works,
        a_usb_remote_works,
        a_pad_works_by_dpad_and_stick,
        a_cheap_pads_down_is_down,
        an_arcade_encoder_works,
        a_touch_screen_works,
        unplugging_releases_what_was_held,
        power_keys_switch_nothing_off,
        an_idle_kiosk_feeds_the_watchdog_attracts_takes_a_new_disc_and_counts,
        at_home_it_remembers,
        it_comes_back_after_a_freeze,
        it_comes_back_after_a_kill,
    )
    FAILURE_COUNT.write_text(str(failures))
    run("sync")
    m.ask_qemu("system_reset")
    time.sleep(60)
else:
    failures = int(FAILURE_COUNT.read_text())
    failures += count_failures(it_comes_back_after_a_power_cut, purging_stops_it_and_gives_the_power_button_back)
    print(f"checks failed: {failures}" if failures else "all checks passed")
