"""Virtual input devices. All but the TV are plugged in and out by `with`."""

import fcntl
import os
import struct
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from machine import run

# From linux/input-event-codes.h and linux/uinput.h.
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
KEY_ESC, KEY_Q, KEY_ENTER, KEY_LEFTCTRL, KEY_Z, KEY_C, KEY_LEFTALT, KEY_F2, KEY_F4 = 1, 16, 28, 29, 44, 46, 56, 60, 62
KEY_UP, KEY_DOWN, KEY_DELETE, KEY_POWER, KEY_SLEEP, KEY_BACK, KEY_SELECT = 103, 108, 111, 116, 142, 158, 353
BTN_TRIGGER, BTN_THUMB, BTN_SOUTH, BTN_EAST, BTN_TOUCH = 288, 289, 304, 305, 330
ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y = 0, 1, 2, 3, 4, 5, 16, 17
ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TRACKING_ID = 47, 53, 54, 57
BUS_USB, INPUT_PROP_DIRECT = 3, 1
UI_DEV_CREATE, UI_DEV_SETUP, UI_ABS_SETUP = 0x5501, 0x405C5503, 0x401C5504
UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_PROPBIT = 0x40045564, 0x40045565, 0x4004556E

STICK_END = 32767
SHORT_PRESS_SECONDS = 0.05
# How long the player may take to notice a new device.
HOT_PLUG_SECONDS = 3
# Vendor, product and version. No list of gamepads knows the first.
NAMELESS, XBOX_360 = (0x1209, 0x0001, 1), (0x045E, 0x028E, 0x0114)
TV_LOG = Path("/run/tv.log")
MCE_SCANCODES = {"up": 0x1E, "down": 0x1F, "ok": 0x22, "back": 0x23, "power": 0x0C}


def await_hot_plug() -> None:
    run("udevadm settle")
    time.sleep(HOT_PLUG_SECONDS)


class UsbDevice:
    def __init__(self, uinput: int) -> None:
        self.uinput = uinput

    def send(self, *events: tuple[int, int, int]) -> None:
        os.write(self.uinput, b"".join(struct.pack("llHHi", 0, 0, *event) for event in (*events, (EV_SYN, 0, 0))))

    def hold(self, kind: int, code: int, value: int = 1) -> None:
        self.send((kind, code, value))

    def press(self, *keys: int) -> None:
        """Several keys are held down together."""
        self.send(*((EV_KEY, key, 1) for key in keys))
        time.sleep(SHORT_PRESS_SECONDS)
        self.send(*((EV_KEY, key, 0) for key in reversed(keys)))

    def flick(self, axis: int, value: int) -> None:
        self.send((EV_ABS, axis, value))
        time.sleep(SHORT_PRESS_SECONDS)
        self.send((EV_ABS, axis, 0))

    def tap(self, x: int, y: int) -> None:
        place = {ABS_MT_TRACKING_ID: 1, ABS_MT_POSITION_X: x, ABS_MT_POSITION_Y: y, ABS_X: x, ABS_Y: y}
        self.send(*((EV_ABS, axis, value) for axis, value in place.items()), (EV_KEY, BTN_TOUCH, 1))
        time.sleep(SHORT_PRESS_SECONDS)
        self.send((EV_ABS, ABS_MT_TRACKING_ID, -1), (EV_KEY, BTN_TOUCH, 0))


@contextmanager
def usb_device(
    name: str, keys: Iterable[int], axes: Mapping[int, tuple[int, int]], model: tuple[int, int, int] = NAMELESS
) -> Iterator[UsbDevice]:
    with open("/dev/uinput", "wb", buffering=0) as uinput:
        for kind in (EV_KEY, EV_ABS) if axes else (EV_KEY,):
            fcntl.ioctl(uinput, UI_SET_EVBIT, kind)
        for key in keys:
            fcntl.ioctl(uinput, UI_SET_KEYBIT, key)
        for axis, (least, most) in axes.items():
            fcntl.ioctl(uinput, UI_ABS_SETUP, struct.pack("H6i", axis, 0, least, most, 0, 0, 0))
        if ABS_MT_SLOT in axes:
            fcntl.ioctl(uinput, UI_SET_PROPBIT, INPUT_PROP_DIRECT)
        fcntl.ioctl(uinput, UI_DEV_SETUP, struct.pack("4H80sI", BUS_USB, *model, name.encode(), 0))
        fcntl.ioctl(uinput, UI_DEV_CREATE)
        await_hot_plug()
        yield UsbDevice(uinput.fileno())


def keyboard() -> AbstractContextManager[UsbDevice]:
    return usb_device("Keyboard", range(1, 112), {})


def usb_remote() -> AbstractContextManager[UsbDevice]:
    return usb_device("USB remote", [*range(1, 112), KEY_POWER, KEY_SLEEP, KEY_BACK, KEY_SELECT], {})


def pad() -> AbstractContextManager[UsbDevice]:
    sticks = dict.fromkeys([ABS_X, ABS_Y, ABS_RX, ABS_RY], (-STICK_END, STICK_END))
    others = {ABS_Z: (0, 255), ABS_RZ: (0, 255), ABS_HAT0X: (-1, 1), ABS_HAT0Y: (-1, 1)}
    return usb_device(
        "Microsoft X-Box 360 pad", [304, 305, 307, 308, 310, 311, *range(314, 319)], sticks | others, XBOX_360
    )


def arcade_encoder() -> AbstractContextManager[UsbDevice]:
    stick = dict.fromkeys([ABS_X, ABS_Y], (-STICK_END, STICK_END))
    return usb_device("Arcade encoder", range(BTN_TRIGGER, BTN_TRIGGER + 12), stick)


def snes_pad() -> AbstractContextManager[UsbDevice]:
    """The commonest cheap pad, whose d-pad is two axes."""
    dpad = dict.fromkeys([ABS_X, ABS_Y], (-STICK_END, STICK_END))
    return usb_device("USB Gamepad", range(BTN_TRIGGER, BTN_TRIGGER + 10), dpad, (0x0079, 0x0011, 0x0110))


def touch_screen(width: int, height: int) -> AbstractContextManager[UsbDevice]:
    across, down = (0, width - 1), (0, height - 1)
    fingers = {ABS_MT_SLOT: (0, 9), ABS_MT_TRACKING_ID: (0, 65535), ABS_MT_POSITION_X: across, ABS_MT_POSITION_Y: down}
    return usb_device("Touch screen", [BTN_TOUCH], fingers | {ABS_X: across, ABS_Y: down})


class IrRemote:
    """A Media Center remote, whose pulses go through the kernel's own decoder."""

    def __init__(self, transmitter: str) -> None:
        self.transmitter = transmitter

    def press(self, key: str) -> None:
        run(f"ir-ctl -d /dev/{self.transmitter} -S rc6_mce:{0x800F0400 + MCE_SCANCODES[key]:#x}")


@contextmanager
def ir_remote() -> Iterator[IrRemote]:
    run("modprobe -a rc-loopback ir-rc6-decoder")
    try:
        (transmitter,) = Path("/sys/class/rc").glob("rc*/lirc*")
        await_hot_plug()
        run(f"ir-keytable -s {transmitter.parent.name} -c -w /lib/udev/rc_keymaps/rc6_mce.toml")
        yield IrRemote(transmitter.name)
    finally:
        run("modprobe -r rc-loopback")


class Tv:
    """The far end of the HDMI cable. Keys have the names of `cec-ctl`, which sends `select` for a misspelt one."""

    def __init__(self) -> None:
        run("cec-ctl -d0 --tv")
        run(f"stdbuf -oL cec-ctl -d0 --monitor >{TV_LOG} 2>&1 &")

    def has_heard(self, message: str) -> bool:
        return message in TV_LOG.read_text()

    def name_of_player(self) -> str:
        return self.ask("--give-osd-name")

    def ask(self, question: str) -> str:
        return run(f"cec-ctl -d0 --to 4 {question}", check=False)

    def press(self, key: str, *, release: bool = True) -> None:
        run(f"cec-ctl -d0 --to 4 --user-control-pressed ui-cmd={key} {'--user-control-released' * release}")
