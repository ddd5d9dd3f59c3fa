"""Measures a graphical program as a black box under a private Xvfb: it presses real keys and watches the pixels."""

from __future__ import annotations

import contextlib
import ctypes
import itertools
import math
import mmap
import os
import random
import select
import signal
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 1920, 1080
DISPLAYS = range(110, 120)
ROW_STEP = 4  # Polling reads every fourth row, which keeps the observer cheap.
POLL_S = 0.002
KEY_HOLD_S = 0.03
INK_SHARE = 0.002  # A frame is blank if less than this differs from its main colour.

Sample = NDArray[np.uint32]
Metrics = dict[str, float | None]


class MeasureError(RuntimeError):
    """The display or the program failed, so there is nothing to measure."""


@dataclass(frozen=True)
class Spec:
    """How to start and drive one program. An entry of peers.json has these fields."""

    command: Sequence[str]
    keys: Sequence[str] = ()  # X keysyms or chords ("ctrl+n"), cycled; each must redraw.
    setup: Sequence[str] = ()  # Keys that lead from the first screen to the measured one.
    region: Sequence[int] = (0, 0, WIDTH, HEIGHT)  # x, y, w, h watched for latency.
    tolerance: float = 0.001  # Share of pixels that may move in a stable frame.
    hold_s: float = 2.0  # How long a stable frame lasts; must outlast any splash.
    quiet_s: float = 0.3  # Rest before a timed press; must outlast the slowest frame.
    env: dict[str, str] = field(default_factory=dict)
    home_files: dict[str, str] = field(default_factory=dict)  # Seeds the fresh HOME.
    window_manager: Sequence[str] = ()  # Not counted in memory or CPU.
    offline: bool = False  # Run in an empty network namespace.
    note: str = ""


class _Process(NamedTuple):
    parent: int
    session: int
    cpu_s: float


def _process_tree(root: int) -> dict[int, _Process]:
    """The live processes in the session that `root` leads, and their descendants."""
    table: dict[int, _Process] = {}
    for path in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            stat = (path / "stat").read_bytes().rpartition(b")")[2].split()
            if stat and stat[0] != b"Z":
                cpu_s = sum(map(int, stat[11:15])) / os.sysconf("SC_CLK_TCK")
                table[int(path.name)] = _Process(int(stat[1]), int(stat[3]), cpu_s)
    tree = {pid: p for pid, p in table.items() if p.session == root}
    while more := {pid: p for pid, p in table.items() if p.parent in tree and pid not in tree}:
        tree |= more
    return tree


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End a process that we started, and its tree, by pid."""
    for sig in (signal.SIGTERM, signal.SIGKILL):
        for pid in _process_tree(process.pid):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, sig)
        deadline = time.monotonic() + 2
        while _process_tree(process.pid) and time.monotonic() < deadline:
            time.sleep(0.05)
    process.wait()


def _map_framebuffer(path: Path) -> Sample:
    """A live view of Xvfb's XWD file, one 32-bit word per pixel."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    header = struct.unpack_from(">20I", data)
    offset = header[0] + 12 * header[19]  # Skip the header and the colour table.
    return np.frombuffer(data, np.uint32, WIDTH * HEIGHT, offset).reshape(HEIGHT, WIDTH)


def _is_blank(sample: Sample) -> bool:
    _, counts = np.unique(sample[:, ::8], return_counts=True)
    return bool(1 - counts.max() / counts.sum() < INK_SHARE)


class _Keyboard:
    """XTEST from this process, so that starting xdotool is not timed as latency."""

    def __init__(self, display: str) -> None:
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._x11.XStringToKeysym.restype = ctypes.c_ulong
        self._x11.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))
        if not self._display:
            raise MeasureError(f"cannot open display {display}")
        self._x11.XAutoRepeatOff(self._display)
        # Park the pointer in a corner, where it hovers over nothing.
        self._xtest.XTestFakeMotionEvent(self._display, 0, WIDTH - 1, HEIGHT - 1, ctypes.c_ulong())
        self._x11.XSync(self._display, 0)

    def send(self, chord: str, down: bool) -> None:
        modifiers = {"ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L"}
        for name in chord.split("+")[:: 1 if down else -1]:
            keysym = self._x11.XStringToKeysym(modifiers.get(name, name).encode())
            code = keysym and self._x11.XKeysymToKeycode(self._display, ctypes.c_ulong(keysym))
            if not code:
                raise MeasureError(f"unknown key {name!r}")
            self._xtest.XTestFakeKeyEvent(self._display, code, down, ctypes.c_ulong())
        self._x11.XFlush(self._display)

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)


class App:
    """Context manager: one program with its own display and a throw-away HOME."""

    def __init__(self, spec: Spec, displays: Sequence[int] = DISPLAYS) -> None:
        self.spec = spec
        self._displays = displays
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> Self:
        try:
            self._start()
        except BaseException:
            self._cleanup.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _start(self) -> None:
        scratch = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="measure-")))
        self.home, self.log = scratch / "home", scratch / "program.log"
        self.home.mkdir(mode=0o700)
        for name, text in self.spec.home_files.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_text(text, encoding="utf-8")
        self.display = self._start_xvfb(scratch)
        self._pixels = _map_framebuffer(scratch / "Xvfb_screen0")
        self._keyboard = _Keyboard(self.display)
        self._cleanup.callback(self._keyboard.close)
        env = {
            "PATH": os.environ.get("PATH", os.defpath) + ":/usr/games",
            "DISPLAY": self.display,
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "LANG": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # No daemon that would outlive us.
            **self.spec.env,
        }
        if self.spec.window_manager:
            self._spawn(self.spec.window_manager, scratch / "manager.log", env=env)
            time.sleep(1)
        unshare = ["unshare", "-n" if os.geteuid() == 0 else "-rn"] if self.spec.offline else []
        self.started = time.monotonic()
        self.process = self._spawn([*unshare, *self.spec.command], self.log, env=env)

    def _spawn(self, command: Sequence[str], log: Path, **options: Any) -> subprocess.Popen[bytes]:
        with log.open("ab") as output:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                start_new_session=True, **options,
            )  # fmt: skip
        self._cleanup.callback(_stop, process)
        return process

    def _start_xvfb(self, fbdir: Path) -> str:
        """Take the first free display; Xvfb confirms through -displayfd when it is ready."""
        for number in self._displays:
            if Path(f"/tmp/.X11-unix/X{number}").exists():
                continue
            read_fd, write_fd = os.pipe()
            with open(read_fd, "rb") as ready:
                with open(write_fd, "wb"):
                    self._spawn(
                        ["Xvfb", f":{number}", "-displayfd", str(write_fd), "-fbdir", str(fbdir),
                         "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp",
                         "-nocursor", "-noreset", "-s", "0"],
                        fbdir / "xvfb.log", pass_fds=[write_fd],
                    )  # fmt: skip
                if select.select([ready], [], [], 30)[0] and ready.readline():
                    return f":{number}"
        raise MeasureError(f"Xvfb could take none of the displays {list(self._displays)}")

    def exit_status(self) -> int | None:
        """Exit code or signal number. Does not reap, so the pid stays ours until cleanup."""
        info = os.waitid(os.P_PID, self.process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        return None if info is None else info.si_status

    def alive(self) -> bool:
        return self.exit_status() is None

    def require_alive(self) -> None:
        if not self.alive():
            tail = self.log.read_text(errors="replace")[-500:]
            raise MeasureError(f"the program exited with status {self.exit_status()}: {tail}")

    def press(self, key: str) -> None:
        """Press and release an X keysym ("Down", "Return") or a chord ("ctrl+n")."""
        self._keyboard.send(key, down=True)
        time.sleep(KEY_HOLD_S)
        self._keyboard.send(key, down=False)

    def _sample(self, region: Sequence[int] = (0, 0, WIDTH, HEIGHT)) -> Sample:
        x, y, width, height = region
        return self._pixels[y : y + height : ROW_STEP, x : x + width] & np.uint32(0xFFFFFF)

    def cpu_s(self) -> float:
        return sum(p.cpu_s for p in _process_tree(self.process.pid).values())

    def memory(self) -> Metrics:
        """Summed over the process tree. PSS falls if others use the same libraries."""
        kib = {"Rss": 0, "Pss": 0}
        for pid in _process_tree(self.process.pid):
            with contextlib.suppress(OSError):
                for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines():
                    name, _, value = line.partition(":")
                    if name in kib:
                        kib[name] += int(value.split()[0])
        return {"rss_mib": kib["Rss"] / 1024, "pss_mib": kib["Pss"] / 1024}

    def wait_stable(self, timeout_s: float = 60) -> Metrics:
        """Wait for a non-blank frame that lasts. Times count from launch to its appearance."""
        deadline = time.monotonic() + timeout_s
        first_paint: float | None = None
        held = self._sample()
        since, cpu_s, blank = time.monotonic(), self.cpu_s(), _is_blank(held)
        while (now := time.monotonic()) < deadline:
            self.require_alive()
            sample = self._sample()
            moved = np.count_nonzero(sample != held) / sample.size
            if moved > (0 if blank else self.spec.tolerance):
                held, since, cpu_s, blank = sample, now, self.cpu_s(), _is_blank(sample)
            if not blank:
                first_paint = first_paint or since - self.started
                if now - since >= self.spec.hold_s:
                    stable_s = since - self.started
                    return {
                        "first_paint_s": first_paint,
                        "stable_s": stable_s,
                        "start_cpu_s": cpu_s,
                    }
            time.sleep(0.015)
        if first_paint is None:
            raise MeasureError(f"the screen stayed blank for {timeout_s} s")
        return {"first_paint_s": first_paint, "stable_s": None, "start_cpu_s": None}

    def idle_cpu_percent(self, seconds: float) -> float:
        """100 means one full core."""
        start, before = time.monotonic(), self.cpu_s()
        time.sleep(seconds)
        return 100 * (self.cpu_s() - before) / (time.monotonic() - start)

    def _wait_change(self, before: Sample, until: float) -> float | None:
        while time.monotonic() < until:
            if not np.array_equal(self._sample(self.spec.region), before):
                return time.monotonic()
            time.sleep(POLL_S)
        return None

    def _wait_quiet(self, timeout_s: float = 1.5) -> Sample | None:
        """The watched region once it rests; the jitter avoids locking to the frame clock."""
        deadline = time.monotonic() + timeout_s
        while (now := time.monotonic()) < deadline:
            sample = self._sample(self.spec.region)
            if self._wait_change(sample, now + self.spec.quiet_s + random.random() / 10) is None:
                return sample
        return None

    def latency(self, keys: Sequence[str], presses: int = 20) -> Metrics:
        """Key down to first changed pixel in the spec's region.

        A press is `missed` if nothing changed within 2 s, and `restless` if the
        region was animating by itself; up to `presses` of those are made up for.
        For a pulsing cursor, watch only the place that it moves into.
        """
        times: list[float] = []
        sent, restless, cpu_before = 0, 0, self.cpu_s()
        while sent < presses + min(restless, presses):
            key, sent = keys[sent % len(keys)], sent + 1
            before = self._wait_quiet()
            if before is None:
                restless += 1
                self.press(key)
                continue
            start = time.monotonic()
            self._keyboard.send(key, down=True)
            changed = self._wait_change(before, start + KEY_HOLD_S)
            self._keyboard.send(key, down=False)
            if changed := changed or self._wait_change(before, start + 2):
                times.append(1000 * (changed - start))
        if sent - restless > 2 * len(times):
            raise MeasureError(f"only {len(times)} of {sent} presses changed the screen: is a dialog open?")
        times.sort()
        return {
            "latency_median_ms": statistics.median(times) if times else None,
            "latency_p95_ms": times[math.ceil(0.95 * len(times)) - 1] if times else None,
            "presses_missed": sent - restless - len(times),
            "presses_restless": restless,
            "cpu_per_press_ms": 1000 * (self.cpu_s() - cpu_before) / max(sent, 1),  # Includes idling.
        }

    def _pictures(self, key: str, region: Sequence[int], seconds: float) -> list[tuple[float, Sample]]:
        """The region before a press, and each different picture of it afterwards with its time from the press."""
        pictures, start, held = [(0.0, self._sample(region))], time.monotonic(), True
        self._keyboard.send(key, down=True)
        while (elapsed := time.monotonic() - start) < seconds:
            if held and elapsed >= KEY_HOLD_S:
                self._keyboard.send(key, down=False)
                held = False
            sample = self._sample(region)
            if not np.array_equal(sample, pictures[-1][1]):
                pictures.append((time.monotonic() - start, sample))
            time.sleep(POLL_S)
        return pictures

    def new_picture_ms(self, key: str, region: Sequence[int]) -> float:
        """Key down to the first picture that is more like the region's last than its first, so a fade counts."""
        pictures = self._pictures(key, region, 1.0)
        if len(pictures) < 2:
            raise MeasureError(f"{key} changed nothing")

        def distance(a: Sample, b: Sample) -> int:
            return int(np.abs(a.view(np.uint8).astype(np.int16) - b.view(np.uint8)).sum())

        first, last = pictures[0][1], pictures[-1][1]
        return 1000 * next(at for at, picture in pictures[1:] if distance(picture, last) <= distance(picture, first))

    def frames_a_second(self, key: str, region: Sequence[int]) -> float:
        """From the median gap between the pictures that a press sets off."""
        times = [at for at, _ in self._pictures(key, region, 1.0)[1:]]
        return 1 / statistics.median(later - earlier for earlier, later in itertools.pairwise(times))

    def wake_ups(self) -> int:
        """How often the program's threads have gone to sleep so far."""
        statuses = Path(f"/proc/{self.process.pid}/task").glob("*/status")
        lines = (line for status in statuses for line in status.read_text().splitlines())
        return sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt_switches"))


def measure(app: App, idle_s: float = 5, presses: int = 20) -> Metrics:
    """Take every metric once from a freshly started program."""
    spec = app.spec
    result = app.wait_stable()
    for key in spec.setup:
        app.press(key)
        app.wait_stable(timeout_s=10)
    result["idle_cpu_percent"] = app.idle_cpu_percent(idle_s)
    result |= app.memory()
    if spec.keys and presses:
        result |= app.latency(spec.keys, presses)
    result["load_average"] = os.getloadavg()[0]
    app.require_alive()
    return {name: None if value is None else round(value, 2) for name, value in result.items()}


def medians(runs: Sequence[Metrics]) -> Metrics:
    """Per metric; null unless every run gave a value."""
    columns = {name: [v for run in runs if (v := run[name]) is not None] for name in runs[0]}
    return {
        name: round(statistics.median(values), 2) if len(values) == len(runs) else None
        for name, values in columns.items()
    }
