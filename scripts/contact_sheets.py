#!/usr/bin/env python3
"""Makes contact sheets of a disc's pages: every step of a lesson, and every moment and side line of a game.

It needs ImageMagick. Options that it does not know go to `shakki drive`, such as --lang, --size and --large-text.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Screen = dict[str, Any]

# Longer than any step's motion.
SETTLING_MS = 60_000
PUZZLES_A_LIST = 12


class Walker:
    def __init__(self, command: list[str], scratch: Path) -> None:
        self.player = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.scratch = scratch
        self.shots: list[tuple[str, Path]] = []
        self.screen: Screen = self.read()

    def read(self) -> Screen:
        assert self.player.stdout
        screen: Screen = json.loads(self.player.stdout.readline() or '{"error": "shakki drive has ended"}')
        if "error" in screen:
            raise SystemExit(screen["error"])
        return screen

    def send(self, command: str) -> None:
        print(command, file=self.player.stdin, flush=True)
        self.screen = self.read()

    def items(self, prefix: str) -> list[Screen]:
        return [item for item in self.screen["items"] if item["id"].startswith(prefix)]

    def tap(self, item: Screen) -> None:
        x, y, width, height = item["rect"]
        self.send(f"tap {x + width // 2} {y + height // 2}")

    def shoot(self) -> None:
        path = self.scratch / f"{len(self.shots)}.png"
        self.send(f"shot {path}")
        self.shots.append((f"{self.screen['page']} {self.screen.get('step', '')}", path))

    def branches(self, prefix: str) -> bool:
        """Follows each line that is on offer, and comes back."""
        offered = self.items(prefix)
        for item in offered:
            self.tap(item)
            self.line()
            self.send("back")
            if prefix == "aside-":
                self.send("down")
        return bool(offered)

    def line(self) -> None:
        while True:
            if self.screen["playing"]:
                self.send("play")
            self.send(f"wait {SETTLING_MS}")
            self.shoot()
            moment = self.items("next-moment")
            if moment and not self.items("why") and self.screen["step"] < self.screen["steps"]:
                self.send("down")
                self.branches("aside-")
                self.send("back")
            if self.branches("line-") or self.branches("why") or self.screen["step"] == self.screen["steps"]:
                return
            if moment:
                self.tap(moment[0])
            else:
                self.send("next")

    def page(self, page: str) -> list[str]:
        """Shoots the page, and returns those that it leads to."""
        self.shots = []
        self.send(f"open {page}")
        children: list[str] = self.screen.get("children", [])
        if "step" in self.screen:
            self.line()
            return []
        seen: list[Screen] = []
        while self.screen not in seen and not (page.startswith("puzzles/") and len(seen) == PUZZLES_A_LIST):
            seen.append(self.screen)
            self.shoot()
            self.send("next")
        return children[:1] if page.startswith("puzzles/") and page != "puzzles/tactics" else children


def montage(shots: list[tuple[str, Path]], name: Path, tile: str, cell: str) -> None:
    """One sheet at a time, since ImageMagick limits its own memory."""
    columns, rows = map(int, tile.split("x"))
    for number, start in enumerate(range(0, len(shots), columns * rows), 1):
        sheet = shots[start : start + columns * rows]
        labelled = [word for label, path in sheet for word in ("-label", label, str(path))]
        layout = ["-tile", tile, "-geometry", f"{cell}+4+4"]
        subprocess.run(["montage", *labelled, *layout, f"{name}-{number:02}.jpg"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--shakki", default="shakki", metavar="BINARY")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR")
    parser.add_argument("--pages", nargs="+", default=["main", "start"], metavar="PAGE", help="with all under them")
    parser.add_argument("--tile", default="2x3", metavar="COLUMNSxROWS")
    parser.add_argument("--cell", default="700x394", metavar="WxH", help="the most room that one screen gets")
    args, for_drive = parser.parse_known_args()
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        walker = Walker([args.shakki, "drive", *for_drive], Path(scratch))
        with walker.player:
            waiting: list[str] = args.pages
            while waiting:
                page = waiting.pop(0)
                waiting += walker.page(page)
                montage(walker.shots, args.out / page.replace("/", "-"), args.tile, args.cell)
                print(page, len(walker.shots))


if __name__ == "__main__":
    main()
