"""A machine in QEMU, with a remote, a touch screen and a USB port. The image itself is not changed for the test."""

import base64
import json
import os
import queue
import socket
import subprocess
import threading
import time
from pathlib import Path
from typing import Any, Self

SIZE = (800, 450)
PATIENCE_SECONDS = 400
TOUCH_RANGE = 32767


class Untrue(Exception):
    pass


def require(is_true: object, otherwise: str) -> None:
    if not is_true:
        raise Untrue(otherwise)


def credential(name: str, text: str) -> str:
    """systemd takes extra units from the firmware or the kernel's command line."""
    return f"systemd.{name}={base64.b64encode(text.encode()).decode()}"


def logging_to(port: str) -> list[str]:
    """The player's log goes to the serial port, and so does word of its first frame."""
    logging = f"[Service]\nEnvironment=SHAKKI_LOG=shakki=debug\nStandardError=file:/dev/{port}\n"
    telling = f"[Service]\nExecStart=sh -c 'echo shakki: first frame >/dev/{port}'\n"
    return [
        credential("unit-dropin.shakki.service", f"[Unit]\nWants=tell.service\n{logging}"),
        credential("extra-unit.tell.service", f"[Unit]\nDefaultDependencies=no\nAfter=shakki.service\n{telling}"),
    ]


class Guest:
    def __init__(self, qemu: Path, machine: str, work: Path, arguments: list[str]) -> None:
        libraries, monitor = qemu / "usr/lib/x86_64-linux-gnu", work / "monitor"
        monitor.unlink(missing_ok=True)
        command = [
            *(libraries / "ld-linux-x86-64.so.2", "--library-path", libraries, qemu / f"usr/bin/qemu-system-{machine}"),
            *("-L", qemu / "usr/share/qemu", "-L", qemu / "usr/share/seabios", "-accel", "tcg", "-nic", "none"),
            *("-display", "none", "-no-reboot", "-qmp", f"unix:{monitor},server,nowait", *arguments),
        ]
        environment = os.environ | {"QEMU_MODULE_DIR": str(libraries / "qemu")}
        self.work, self.started = work, time.monotonic()
        self.process = subprocess.Popen(
            [str(word) for word in command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment
        )
        self.lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self.heard: list[str] = []
        threading.Thread(target=self.listen, daemon=True).start()
        connection = socket.socket(socket.AF_UNIX)
        while connection.connect_ex(str(monitor)):
            require(self.process.poll() is None, "QEMU did not start")
            time.sleep(0.05)
        self.monitor = connection.makefile("rw")
        self.monitor.readline()
        self.ask("qmp_capabilities")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind and self.process.poll() is None:
            self.screendump("failure")
        self.cut_power()

    def listen(self) -> None:
        with (self.work / "console.log").open("a") as log:
            for raw in self.process.stdout or ():
                line = raw.decode(errors="replace").strip()
                print(f"{time.monotonic() - self.started:6.1f} {line}", file=log, flush=True)
                self.heard.append(line)
                self.lines.put(line)
        self.lines.put(None)

    def ask(self, command: str, **arguments: object) -> None:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.monitor, flush=True)
        answer: dict[str, Any] = {}
        while "return" not in answer:
            answer = json.loads(self.monitor.readline())
            require("error" not in answer, f"QEMU refused {command}: {answer}")

    def wait_for(self, *endings: str) -> float:
        """Until the console has had each of them. Returns the seconds since the power came on."""
        for ending in endings:
            line: str | None = ""
            while line is not None and not line.endswith(ending):
                try:
                    line = self.lines.get(timeout=PATIENCE_SECONDS)
                except queue.Empty:
                    line = None
            require(line, f"the console never said `{ending}`")
        return time.monotonic() - self.started

    def send(self, *events: object) -> None:
        self.ask("input-send-event", events=events)

    def press(self, keys: str) -> None:
        """The remote has only arrows, OK and Back."""
        for key in keys.split():
            code = {"type": "qcode", "data": {"ok": "ret", "back": "esc"}.get(key, key)}
            self.send(*({"type": "key", "data": {"down": down, "key": code}} for down in (True, False)))
            self.wait_for(f"pressed {key}")

    def touch(self, x: int, y: int) -> None:
        def finger(kind: str, identity: int, axis: str = "x", value: int = 0) -> dict[str, object]:
            data = {"type": kind, "slot": 0, "tracking-id": identity, "axis": axis, "value": value}
            return {"type": "mtt", "data": data}

        place = (finger("data", 1, "x", x * TOUCH_RANGE // SIZE[0]), finger("data", 1, "y", y * TOUCH_RANGE // SIZE[1]))
        self.send(finger("begin", 1), *place)
        self.send(finger("end", -1))
        self.wait_for(")")

    def plug_in(self, stick: Path) -> None:
        self.ask("blockdev-add", **{"driver": "file", "filename": str(stick), "node-name": "stick"})
        self.ask("device_add", driver="usb-storage", drive="stick", id="stick", removable=True)

    def screendump(self, name: str) -> Path:
        self.ask("screendump", filename=str(self.work / f"{name}.png"), format="png")
        return self.work / f"{name}.png"

    def cut_power(self) -> None:
        self.process.kill()
        self.process.wait()
