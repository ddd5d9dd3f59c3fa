#!/usr/bin/env python3
"""Play every built-in tactic through `shakki drive` with Stockfish's moves.

At each turn the second-best move and one random move are tried first. One that loses 25 points of winning
chances or more must not be accepted. Then Stockfish's best move is played, which must be, until the puzzle is
solved. Every search uses one thread, a cleared hash and a fixed number of nodes. Needs python-chess. Exits
with 1 if any check fails.
"""

import argparse
import json
import math
import random
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import chess
import chess.engine

BLUNDER = 25.0
MOST_TURNS = 12


class Drive:
    def __init__(self, binary: str) -> None:
        self.process = subprocess.Popen(
            [binary, "drive", "--lang", "en"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.screen: dict[str, Any] = {}
        self.read()

    def read(self) -> None:
        assert self.process.stdout
        self.screen = json.loads(self.process.stdout.readline())

    def send(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)
        self.read()

    def children(self, page: str) -> list[str]:
        self.send(f"open {page}")
        return list(self.screen["children"])

    def tap(self, rect: list[int], across: float, down: float) -> None:
        left, top, width, height = rect
        self.send(f"tap {int(left + width * across)} {int(top + height * down)}")

    def play(self, move: chess.Move) -> str:
        """The exercise's state at once, after which its reply or refutation is waited out."""
        picker = self.screen["picker"]
        for square in (move.from_square, move.to_square):
            seen = 63 - square if picker["flipped"] else square
            self.tap(picker["rect"], (seen % 8 + 0.5) / 8, (7.5 - seen // 8) / 8)
        if move.promotion:
            item = next(item for item in self.screen["items"] if item["id"] == chess.piece_symbol(move.promotion))
            self.tap(item["rect"], 0.5, 0.5)
        state = str(self.screen["exercise"]["state"])
        self.send("wait 20000")
        return state


def chances(info: chess.engine.InfoDict) -> float:
    return 100 / (1 + math.exp(-0.00368 * info["score"].relative.score(mate_score=10_000)))


def faults(
    drive: Drive, engine: chess.engine.SimpleEngine, nodes: int, page: str, tally: Counter[str]
) -> Iterator[str]:
    limit, rng = chess.engine.Limit(nodes=nodes), random.Random(page)
    drive.send(f"open {page}")
    for _ in range(MOST_TURNS):
        board = chess.Board(drive.screen["exercise"]["fen"])
        best, *others = engine.analyse(board, limit, multipv=2, game=object())
        key = best["pv"][0]
        rest = [move for move in board.legal_moves if move != key]
        for move in {*(other["pv"][0] for other in others), *rng.sample(rest, min(1, len(rest)))}:
            tally["other moves"] += 1
            if drive.play(move) != "wrong":
                loss = chances(best) - chances(engine.analyse(board, limit, root_moves=[move], game=object()))
                if loss >= BLUNDER:
                    yield f"{board.san(move)} loses {loss:.0f} points and is accepted"
                else:
                    yield f"{board.san(move)} is accepted, but Stockfish plays {board.san(key)}"
                return
        tally["best moves"] += 1
        state = drive.play(key)
        if state == "wrong":
            yield f"Stockfish's {board.san(key)} is refused in {board.fen()}"
        if state != "reply":
            return
    yield "it does not end"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shakki", required=True, help="the binary")
    parser.add_argument("--stockfish", default=shutil.which("stockfish") or "/usr/games/stockfish")
    parser.add_argument("--nodes", type=int, default=150_000)
    parser.add_argument("lists", nargs="*", help="page ids [default: all under puzzles/tactics]")
    args = parser.parse_args()
    drive = Drive(args.shakki)
    tally: Counter[str] = Counter()
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine, drive.process:
        for theme in args.lists or drive.children("puzzles/tactics"):
            for page in drive.children(theme):
                tally["tactics"] += 1
                for fault in faults(drive, engine, args.nodes, page, tally):
                    tally["faults"] += 1
                    print(f"{page}: {fault}", flush=True)
    print(", ".join(f"{tally[name]} {name}" for name in ("tactics", "best moves", "other moves", "faults")))
    return 1 if tally["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
