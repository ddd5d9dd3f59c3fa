"""Measures shakki and its peers in one run, and prints the ratios as a Markdown table."""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from window import App, MeasureError, Metrics, Spec, measure, medians

TEXT_COLUMN = (1264, 130, 560, 810)
BOARD = (96, 130, 1112, 810)
GAME = "games/1972-fischer-spassky"
REPEATS = 9


def shakki(binary: str, *arguments: str) -> Spec:
    command = [binary, "--fullscreen", "--lang", "fi", *arguments]
    return Spec(command, keys=["Down", "Up"], window_manager=["openbox"], offline=True)


def tour(binary: str, page: str = "main") -> Iterator[str]:
    """The keys that open every page under a menu, and come back."""
    drive = subprocess.run([binary, "drive", "--start", page, "--keys", ""], capture_output=True, check=True)
    screen = json.loads(drive.stdout)
    children: list[str] = screen.get("children", [])
    if page.startswith("puzzles/"):
        yield from ["Return", *["Next"] * len(children), "Escape"]
        return
    for child in children:
        yield from ["Return", *tour(binary, child), "Escape", "Down"]


def own_figures(binary: str) -> Metrics:
    """What only shakki is measured on."""
    figures: Metrics = {}
    with App(shakki(binary, "--start", "rules")) as app:
        app.wait_stable()
        time.sleep(12)  # The sound device closes after a silence, and takes its threads' counts with it.
        before = app.wake_ups()
        time.sleep(10)
        figures["wake_ups"] = (app.wake_ups() - before) / 10
        opening = []
        for _ in range(REPEATS):
            opening.append(app.new_picture_ms("Return", TEXT_COLUMN))
            app.press("Escape")
            app.press("Down")
            time.sleep(0.6)
        figures["lesson_ms"] = statistics.median(opening)
    with App(shakki(binary, "--start", GAME)) as app:
        app.wait_stable()
        app.press("Next")
        figures["film_cpu_percent"] = app.idle_cpu_percent(30)
        app.press("space")
        time.sleep(1.5)
        figures["step_ms"] = statistics.median(app.new_picture_ms("Next", TEXT_COLUMN) for _ in range(REPEATS))
        figures["fps"] = statistics.median(app.frames_a_second("Next", BOARD) for _ in range(REPEATS))
    with App(shakki(binary, "--start", "rules/general")) as app:
        app.wait_stable()
        time.sleep(8)
        figures["language_ms"] = statistics.median(app.new_picture_ms("l", TEXT_COLUMN) for _ in range(REPEATS))
    with App(shakki(binary)) as app:
        app.wait_stable()
        for key in tour(binary):
            app.press(key)
            time.sleep(0.03)
        time.sleep(1)
        figures["toured_pss_mib"] = app.memory()["pss_mib"]
    return figures


def report(ours: Metrics, peers: dict[str, Metrics]) -> None:
    def best(metric: str, *names: str) -> tuple[float, str] | None:
        found = [(value, name) for name in names or peers if (value := peers.get(name, {}).get(metric))]
        return min(found, default=None)

    rows = [
        ("launch to a finished main menu, s", "stable_s", best("stable_s"), "1/10"),
        ("key to changed pixels on the main menu, ms", "latency_median_ms", best("latency_median_ms"), "1/3"),
        ("key to the new text: opening a lesson, ms", "lesson_ms", best("latency_median_ms", "kodi"), "1/6"),
        ("key to the new text: stepping a game, ms", "step_ms", best("latency_median_ms", "kodi"), "1/6"),
        ("key to the new text: the language, ms", "language_ms", best("latency_median_ms", "kodi"), "1/6"),
        ("PSS on the main menu, MiB", "pss_mib", best("pss_mib"), "1/4"),
        ("PSS after every page, MiB", "toured_pss_mib", best("pss_mib"), "1/2"),
        ("CPU while a game plays itself, %", "film_cpu_percent", best("idle_cpu_percent", "dreamchess"), "1/20"),
    ]
    print("| measure | shakki | peer | ratio | target |\n|---|---|---|---|---|")
    for label, metric, peer, target in rows:
        if (own := ours.get(metric)) and peer:
            print(f"| {label} | {own:.3g} | {peer[0]:.3g} ({peer[1]}) | 1/{peer[0] / own:.1f} | {target} |")
        else:
            print(f"| {label} | {own or 0:.3g} | not measured | | {target} |")
    print(f"\nFrames a second while a piece moves: {ours['fps']:.0f}. Wake-ups a second at rest: {ours['wake_ups']}.")
    print(f"Load average at the end: {os.getloadavg()[0]:.1f}.")


def browser_against_window(binary: str, site: Path, runs: int) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    options = [
        "--no-sandbox",
        "--test-type",
        "--no-first-run",
        "--disable-gpu",
        "--disable-background-networking",
        "--kiosk",
    ]
    command = ["chromium", *options, f"http://127.0.0.1:{server.server_port}/?lang=fi"]
    browser = runs_of(Spec(command, keys=["Down", "Up"], window_manager=["openbox"], hold_s=4), runs)
    there, here = (figures["latency_median_ms"] or 0 for figures in (browser, runs_of(shakki(binary), runs)))
    print(f"Key to changed pixels: {there:.1f} ms in Chromium, {here:.1f} ms in the window: {there / here:.1f} times.")


def runs_of(spec: Spec, runs: int) -> Metrics:
    results = []
    for _ in range(runs):
        with App(spec) as app:
            results.append(measure(app))
    return medians(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=lambda path: str(Path(path).resolve()), help="a release build of shakki")
    parser.add_argument("--runs", type=int, default=1, help="starts of each program, of which the median counts")
    parser.add_argument("--only", nargs="*", metavar="PEER", help="names from peers.json")
    parser.add_argument("--web", type=Path, metavar="DIR", help="compare only with this built site, in Chromium")
    args = parser.parse_args()
    if args.web:
        browser_against_window(args.binary, args.web, args.runs)
        return 0
    peers: dict[str, Metrics] = {}
    failed = False
    for name, fields in json.loads(Path(__file__).with_name("peers.json").read_text(encoding="utf-8")).items():
        if args.only is None or name in args.only:
            try:
                peers[name] = runs_of(Spec(**fields), args.runs)
                print(name, json.dumps(peers[name]), file=sys.stderr)
            except (MeasureError, OSError) as error:
                print(f"{name} could not be measured: {error}", file=sys.stderr)
                failed = True
    report(runs_of(shakki(args.binary), args.runs) | own_figures(args.binary), peers)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
