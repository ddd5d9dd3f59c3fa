#!/usr/bin/env python3
"""Measure the import of tactics against Lichess's labels and ratings, and at ten times the size.

The themes and ratings are hidden: each row goes through `import --tactics` as PGN that starts at the solver's move.
Only the odd rows are reported, counting from 0, since the explainer and the rating are fitted on the even ones.
It needs python-chess, numpy and GNU time.
"""

from __future__ import annotations

import argparse
import csv
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import chess
import numpy as np

Line = dict[str, Any]

THEMES = ["fork", "pin", "skewer", "discoveredAttack", "hangingPiece"]
FOR_YOU = "puzzles/for-you"
PUZZLES_A_RUN = 10


@dataclass(frozen=True)
class Row:
    """As Lichess has it: the first move is the opponent's."""

    fen: str
    moves: list[chess.Move]
    rating: int
    themes: list[str]


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [
            Row(it["FEN"], list(map(chess.Move.from_uci, it["Moves"].split())), int(it["Rating"]), it["Themes"].split())
            for it in csv.DictReader(file)
        ]


def as_csv(rows: list[Row]) -> str:
    lines = (f"{row.fen},{' '.join(map(str, row.moves))},{row.rating},{' '.join(row.themes)}\n" for row in rows)
    return "FEN,Moves,Rating,Themes\n" + "".join(lines)


def as_pgn(rows: list[Row]) -> str:
    games = []
    for row in rows:
        board = chess.Board(row.fen)
        board.push(row.moves[0])
        games.append(f'[SetUp "1"]\n[FEN "{board.fen()}"]\n\n{board.variation_san(row.moves[1:])} *\n\n')
    return "".join(games)


def moved(row: Row, board: chess.Board, flip: int) -> Row:
    moves = [chess.Move(move.from_square ^ flip, move.to_square ^ flip, move.promotion) for move in row.moves]
    return replace(row, fen=board.fen(), moves=moves)


def is_legal(row: Row) -> bool:
    board = chess.Board(row.fen)
    for move in row.moves:
        if not board.is_legal(move):
            return False
        board.push(move)
    return True


def fourfold(rows: list[Row]) -> Iterator[Row]:
    """Each row, with its colours swapped, and both mirrored. A line that castles has no mirror image."""
    for row in rows:
        for side in (row, moved(row, chess.Board(row.fen).mirror(), 56)):
            yield side
            board = chess.Board(side.fen).transform(chess.flip_horizontal)
            board.castling_rights = chess.BB_EMPTY
            yield from filter(is_legal, [moved(side, board, 7)])


@dataclass(frozen=True)
class Import:
    disc: Path
    lines: list[Line]
    seconds: float
    megabytes: float


def run_import(shakki: str, text: str, scratch: Path) -> Import:
    """Into an empty folder. PGN is taken as a coach would bring it, with no word on its letters."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    source, usage, disc = folder / "input", folder / "usage", folder / "disc"
    source.write_text(text, encoding="utf-8")
    command = [shakki, "import", "--tactics", "--json", str(source), "--disc", str(disc)]
    timed = ["/usr/bin/time", "--quiet", "--format=%U %S %M", f"--output={usage}", *command]
    done = subprocess.run(timed, capture_output=True, encoding="utf-8", check=False)
    if not done.stdout:
        raise SystemExit(done.stderr)
    user, system, kilobytes = map(float, usage.read_text().split())
    return Import(disc, [json.loads(line) for line in done.stdout.splitlines()], user + system, kilobytes / 1024)


def share(part: int, whole: int) -> str:
    return f"{part / whole:6.1%}" if whole else "     -"


def ranks(values: list[int]) -> list[float]:
    """Equal values share the mean of their ranks."""
    _, group, sizes = np.unique(values, return_inverse=True, return_counts=True)
    return [float(rank) for rank in (np.cumsum(sizes) - (sizes - 1) / 2)[group]]


def report_agreement(shakki: str, rows: list[Row], scratch: Path) -> None:
    """A row that is refused, or is taken for a mate, has missed all its themes."""
    as_given = run_import(shakki, as_csv(rows), scratch).lines
    hidden = run_import(shakki, as_pgn(rows), scratch).lines
    if len(hidden) != len(rows):
        raise SystemExit(f"{len(rows)} games gave {len(hidden)} lines")
    pairs = list(zip(rows, hidden, strict=True))
    print(f"{len(rows)} held-out rows\n  {'theme':18}precision  recall  labelled")
    for name, themes in [("all five", THEMES), *((theme, [theme]) for theme in THEMES)]:
        votes = [(theme in row.themes, theme in line.get("themes", [])) for row, line in pairs for theme in themes]
        labelled, found = sum(theirs for theirs, _ in votes), sum(ours for _, ours in votes)
        agreed = sum(theirs and ours for theirs, ours in votes)
        print(f"  {name:18}   {share(agreed, found)}  {share(agreed, labelled)}  {labelled:8}")
    rated = [(row.rating, line["rating"]) for row, line in pairs if "rating" in line]
    spearman = statistics.correlation(ranks([theirs for theirs, _ in rated]), ranks([ours for _, ours in rated]))
    print(f"  Spearman of the ratings: {spearman:.3f} over {len(rated)} rows")
    for name, lines in [("CSV", as_given), ("unlabelled PGN", hidden)]:
        print(f"  imported as {name}: {share(sum('error' not in line for line in lines), len(rows)).strip()}")


def report_growth(shakki: str, rows: list[Row], scratch: Path) -> Path:
    """Returns the disc with all the rows on it."""
    many = list(fourfold(rows))
    few = many[::10]
    print(f"{len(many)} rows against {len(few)}")
    writers: list[tuple[str, Callable[[list[Row]], str]]] = [("unlabelled PGN", as_pgn), ("CSV", as_csv)]
    for name, write in writers:
        small, large = run_import(shakki, write(few), scratch), run_import(shakki, write(many), scratch)
        print(
            f"  {name}: CPU {large.seconds:.2f} s against {small.seconds:.2f} s, "
            f"ratio {large.seconds / max(small.seconds, 0.01):.1f}; "
            f"peak {large.megabytes:.0f} MB against {small.megabytes:.0f} MB, "
            f"ratio {large.megabytes / small.megabytes:.1f}"
        )
    return large.disc


def waits(command: list[str]) -> list[float]:
    """The seconds until the first screen, until the first puzzle, and, as a median, until each next one."""
    times = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as player:
        assert player.stdin and player.stdout
        shown = None
        for key in ["", f"open {FOR_YOU}", *["next"] * PUZZLES_A_RUN]:
            start = time.perf_counter()
            if key:
                print(key, file=player.stdin, flush=True)
            answer = player.stdout.readline()
            times.append(time.perf_counter() - start)
            fen = (json.loads(answer or "{}").get("exercise") or {}).get("fen")
            if key and fen in (None, shown):
                raise SystemExit(f"`{key}` brought no new puzzle: {answer[:200]}")
            shown = fen
    return [times[0], times[1], statistics.median(times[2:])]


def report_waits(shakki: str, disc: Path, runs: int) -> None:
    # The two take turns, so that a busy machine slows both.
    turns = [(waits([shakki, "drive"]), waits([shakki, "drive", "--disc", str(disc)])) for _ in range(runs)]
    print("with them on the disc, against the built-in disc")
    for index, name in enumerate(["start", f"open {FOR_YOU}", "the next puzzle"]):
        usual = statistics.median(built_in[index] for built_in, _ in turns)
        large = statistics.median(own[index] for _, own in turns)
        print(f"  {name}: {large * 1000:.1f} ms against {usual * 1000:.1f} ms, ratio {large / usual:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shakki", help="the program to measure")
    parser.add_argument("csv", type=Path, help="Lichess puzzles that are no mates, with their header")
    parser.add_argument("--runs", type=int, default=11, help="of the player, for each disc")
    args = parser.parse_args()
    rows = read_rows(args.csv)
    with tempfile.TemporaryDirectory() as folder:
        report_agreement(args.shakki, rows[1::2], Path(folder))
        disc = report_growth(args.shakki, rows, Path(folder))
        report_waits(args.shakki, disc, args.runs)


if __name__ == "__main__":
    main()
