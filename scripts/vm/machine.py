"""The guest as the checks see it: its commands, the service, the journal, and QEMU around it."""

import queue
import subprocess
import threading
import time
from collections.abc import Callable

# Longer than any device takes to repeat a key or to let go of one, so that a second action would have shown.
QUIET_SECONDS = 1.0


class Untrue(Exception):
    pass


def require(is_true: bool, otherwise: str) -> None:
    if not is_true:
        raise Untrue(otherwise)


def run(command: str, *, check: bool = True) -> str:
    done = subprocess.run(command, check=False, shell=True, capture_output=True, text=True)
    require(not check or done.returncode == 0, f"`{command}` failed: {done.stdout}{done.stderr}")
    return done.stdout.strip()


def wait_for(what: str, is_done: Callable[[], bool], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not is_done():
        require(time.monotonic() < deadline, f"waited {seconds} s for {what}")
        time.sleep(2)


def service(field: str) -> str:
    return run(f"systemctl show --value --property {field} shakki")


def await_start(*, after: str = "0") -> None:
    """Waits until a process other than `after` has told systemd that its first frame is drawn."""
    wait_for("the player to start", lambda: service("MainPID") not in (after, "0") and is_running(), 90)


def is_running() -> bool:
    return service("SubState") == "running"


def journal(unit: str) -> str:
    return run(f"journalctl --boot --output cat --unit {unit}")


def ask_qemu(command: str) -> None:
    print("qemu", command)
    time.sleep(2)


def screendump(name: str) -> None:
    ask_qemu(f"screendump /vm/{name}.png -f png")


class Actions:
    """What the player logs: `pressed ok` for each action, and `page rules` for each page."""

    def __init__(self) -> None:
        self.lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self.follow, daemon=True).start()

    def follow(self) -> None:
        command = ["journalctl", "--boot", "--follow", "--output", "cat", "--identifier", "shakki"]
        for line in subprocess.Popen(command, stdout=subprocess.PIPE, text=True).stdout or ():
            said = line.strip().removeprefix("shakki: ")
            if said.startswith(("pressed ", "page ")):
                self.lines.put(said)

    def take(self, at_least: int = 0) -> list[str]:
        """All since the last call, once the player has fallen quiet."""
        taken: list[str] = []
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            try:
                taken.append(self.lines.get(timeout=QUIET_SECONDS if len(taken) >= at_least else 10))
            except queue.Empty:
                return taken
        raise Untrue(f"the player never fell quiet: {taken[-5:]}")

    def expect(self, *wanted: str) -> None:
        taken = self.take(len(wanted))
        require(taken == list(wanted), f"expected {list(wanted)}, but the player logged {taken}")
