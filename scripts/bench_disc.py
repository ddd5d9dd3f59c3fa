#!/usr/bin/env python3
"""Compare the start and the keys of a disc with 5,000 games and 5,000 puzzles with those of the built-in disc."""

import argparse
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLAYERS = 400

# Each is done on a freshly started player, and only its last command is timed.
KEYS = {
    "open the games menu": ["open games"],
    "open the collection": ["open games", "ok"],
    "open a range of 50": ["open games/big", "down", "ok", "down", "ok"],
    "move in the range": ["open games/big", "down", "ok", "down", "ok", "down"],
    "open a game": ["open games/big", "down", "ok", "down", "ok", "ok"],
    "list the players": ["open games/big", "up", "ok"],
    "open the puzzles menu": ["open puzzles"],
    "move among the puzzles": ["open puzzles/big/easy", "down"],
}


def write_disc(folder: Path, count: int, one_file: bool) -> None:
    """Repeat the built-in games and easy puzzles under new names."""
    movetexts = [path.read_text().split("\n\n", 1)[1] for path in sorted((ROOT / "content/games").glob("*.pgn"))]
    games = [
        f'[White "Player{n % PLAYERS}"]\n[Black "Player{n * 7 % PLAYERS + 1}"]\n\n{movetexts[n % len(movetexts)]}\n'
        for n in range(count)
    ]
    files = (
        {"games/big.pgn": "".join(games)} if one_file else {f"games/big/game-{n}.pgn": g for n, g in enumerate(games)}
    )
    fens = re.findall(r'fen = "(.*)"', (ROOT / "content/puzzles/easy.toml").read_text())
    puzzles = (f'\n[[puzzle]]\nid = "p{n}"\nfen = "{fens[n % len(fens)]}"\nmate = 1\n' for n in range(count))
    files["puzzles/big/easy.toml"] = 'kind = "puzzles"\n' + "".join(puzzles)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def answer_times(command: list[str], keys: list[str]) -> list[float]:
    """The seconds until the first screen, and then until the answer to each key."""
    times, start = [], time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as player:
        assert player.stdin and player.stdout
        for key in [*keys, ""]:
            if not player.stdout.readline().startswith('{"page"'):
                raise SystemExit(f"{' '.join(command)} failed at {keys}")
            times.append(time.perf_counter() - start)
            start = time.perf_counter()
            player.stdin.write(f"{key}\n" if key else "")
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shakki", default=str(ROOT / "target/release/shakki"), help="the program to measure")
    parser.add_argument("--count", type=int, default=5000, help="of games, and of puzzles")
    parser.add_argument("--runs", type=int, default=21)
    args = parser.parse_args()
    built_in = [args.shakki, "drive"]
    for one_file, name in [(False, "a file for each game"), (True, "all games in one file")]:
        with tempfile.TemporaryDirectory() as folder:
            write_disc(Path(folder), args.count, one_file)
            large = [*built_in, "--disc", folder]
            # The two take turns, so that a busy machine slows both.
            starts = [[answer_times(command, [])[0] for command in (built_in, large)] for _ in range(args.runs)]
            usual, slower = (statistics.median(times) for times in zip(*starts, strict=True))
            print(f"{name}\n  start: {slower * 1000:.1f} ms against {usual * 1000:.1f} ms, ratio {slower / usual:.2f}")
            for label, keys in KEYS.items():
                seconds = statistics.median(answer_times(large, keys)[-1] for _ in range(3))
                print(f"  {label}: {seconds * 1000:.1f} ms, {seconds / usual:.2f} of a built-in start")


if __name__ == "__main__":
    main()
