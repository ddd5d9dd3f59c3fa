"""A card or a stick as a file, read and written as another computer would."""

import json
import subprocess
from pathlib import Path

BOOT, SYSTEM, STATE, SHARED = range(4)


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def written(image: Path, to: Path, size: str) -> Path:
    """The image on a larger card."""
    with to.open("wb") as card:
        subprocess.run(["xz", "--decompress", "--stdout", "--force", "--threads=0", image], stdout=card, check=True)
    run("truncate", "--size", size, to)
    return to


def partition(card: Path, index: int) -> tuple[int, int]:
    """Its offset and size in bytes."""
    entry = json.loads(run("sfdisk", "--json", card))["partitiontable"]["partitions"][index]
    return entry["start"] * 512, entry["size"] * 512


def fat(card: Path, index: int) -> str:
    """As mtools names it."""
    return f"{card}@@{partition(card, index)[0]}"


def read(drive: str | Path, name: str) -> str:
    return run("mtype", "-i", drive, f"::{name}")


def listing(drive: str | Path) -> list[str]:
    return [line.removeprefix("::/") for line in run("mdir", "-i", drive, "-b", "-/", "::").splitlines()]


def stick(path: Path, folder: Path) -> Path:
    path.unlink(missing_ok=True)
    run("mkfs.vfat", "-C", "-n", "KERHO", path, "32768")
    run("mcopy", "-s", "-i", path, folder, "::")
    return path


def overwrite(card: Path, index: int, length: int) -> None:
    """Destroys the start of a partition."""
    with card.open("r+b") as file:
        file.seek(partition(card, index)[0])
        file.write(bytes(length))
