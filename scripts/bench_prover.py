#!/usr/bin/env python3
"""Compare the CPU time of `shakki solve` and of Stockfish's `go mate` on an EPD file, on one thread each."""

import argparse
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Problem:
    fen: str
    limit: int


@dataclass
class Result:
    cpu: float = 0.0
    wall: float = 0.0
    mates: int = 0
    gave_up: int = 0


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def measured() -> Iterator[Result]:
    """Time the child processes that end inside the block."""
    result, cpu, wall = Result(), children_cpu(), time.monotonic()
    yield result
    result.cpu, result.wall = children_cpu() - cpu, time.monotonic() - wall


def run_shakki(program: str, epd: Path) -> tuple[Result, list[Problem]]:
    """Solve the file. The answers also give the positions, so both programs get exactly the same ones."""
    with measured() as result:
        run = subprocess.run([program, "solve", str(epd), "--json"], stdout=subprocess.PIPE, check=False)
    answers = [answer for answer in map(json.loads, run.stdout.splitlines()) if "error" not in answer]
    if run.returncode not in (0, 1) or not answers:
        sys.exit(f"{program} did not solve {epd}")
    result.mates = sum(answer["mate"] is not None for answer in answers)
    result.gave_up = sum("unknown" in answer for answer in answers)
    return result, [Problem(answer["fen"], answer["limit"]) for answer in answers]


def ask(engine: subprocess.Popen[str], commands: str, last_word: str) -> str:
    """Send commands, and return what the engine says before the line that starts with `last_word`."""
    assert engine.stdin and engine.stdout
    print(commands, file=engine.stdin, flush=True)
    said: list[str] = []
    for line in engine.stdout:
        if line.startswith(last_word):
            return "".join(said)
        said.append(line)
    sys.exit(f"Stockfish stopped after: {commands}")


def run_stockfish(program: str, problems: list[Problem], milliseconds: int | None) -> Result:
    """Search each position with an empty table. With no time, do everything but the search."""
    with (
        measured() as result,
        subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine,
    ):
        ask(engine, "uci", "uciok")
        for problem in problems:
            ask(engine, f"ucinewgame\nposition fen {problem.fen}\nisready", "readyok")
            if milliseconds is not None:
                started = time.monotonic()
                said = ask(engine, f"go mate {problem.limit} movetime {milliseconds}", "bestmove")
                found = any(0 < int(moves) <= problem.limit for moves in re.findall(r"score mate (\d+)", said))
                result.mates += found
                result.gave_up += not found and time.monotonic() - started >= milliseconds / 1000
        engine.communicate("quit\n")
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("epd", type=Path, help="positions with dm, the length of the mate")
    parser.add_argument("--shakki", default=str(Path(__file__).parents[1] / "target/release/shakki"))
    parser.add_argument("--stockfish", default=shutil.which("stockfish") or "/usr/games/stockfish")
    parser.add_argument("--seconds", type=float, default=3, help="Stockfish's wall time for a position (default: 3)")
    args = parser.parse_args()
    for program in (args.shakki, args.stockfish):
        if not shutil.which(program):
            parser.error(f"cannot run {program}; see --shakki and --stockfish")

    ours, problems = run_shakki(args.shakki, args.epd)
    overhead = run_stockfish(args.stockfish, problems, None)
    theirs = run_stockfish(args.stockfish, problems, max(1, round(args.seconds * 1000)))
    theirs.cpu -= overhead.cpu
    theirs.wall -= overhead.wall

    print(f"{len(problems)} positions; load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"{'':10}{'CPU s':>9}{'wall s':>9}{'mates':>7}{'gave up':>9}")
    for name, result in (("shakki", ours), ("Stockfish", theirs)):
        print(f"{name:10}{result.cpu:9.2f}{result.wall:9.2f}{result.mates:7}{result.gave_up:9}")
    print(f"Stockfish's start-up and table clearing ({overhead.cpu:.2f} CPU s) are left out; shakki's are counted.")
    print(f"Stockfish used {theirs.cpu / ours.cpu:.1f} times the CPU of shakki.")
    if theirs.cpu < 0.9 * theirs.wall:
        print("The machine was busy, and Stockfish's limit is wall time, so the ratio is higher on a quiet one.")


if __name__ == "__main__":
    main()
