#!/usr/bin/env python3
"""Has Stockfish confirm each lesson's solutions and its claims about who wins. Needs python-chess and Stockfish.

`shakki check` proves what the rules, the prover and the tables can. This covers what only a strong engine can tell.
"""

import argparse
import math
import shelve
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import chess
import chess.engine

ROOT = Path(__file__).resolve().parent.parent
MATE = 100_000
# In centipawns: the least that wins, and the most that is even or still held.
WON, EVEN, HELD = 180, 110, -200
# In points of winning chances: what a solution may give away, and how far a vouched one leads the next best.
SLACK, LEAD = 7.0, 15.0


def chances(centipawns: int) -> float:
    return 100 / (1 + math.exp(-0.00368 * max(-3000, min(3000, centipawns))))


class Stockfish:
    def __init__(self, engine: chess.engine.SimpleEngine, nodes: int, cache: shelve.Shelf[Any]) -> None:
        self.engine, self.nodes, self.cache = engine, nodes, cache

    def best(self, board: chess.Board, among: list[chess.Move] | None = None) -> tuple[str, int]:
        """The best move, and its score for the side to move."""
        key = f"{self.nodes} {board.epd()} {sorted(move.uci() for move in among or [])}"
        if key not in self.cache:
            fresh = chess.Board(board.epd())
            info = self.engine.analyse(fresh, chess.engine.Limit(nodes=self.nodes), root_moves=among, game=key)
            score = info["score"].relative.score(mate_score=MATE)
            self.cache[key] = (board.san(info["pv"][0]) if info.get("pv") else "", score)
        found: tuple[str, int] = self.cache[key]
        return found


def read_move(board: chess.Board, word: str) -> chess.Move:
    try:
        return board.parse_uci(word)
    except ValueError:
        return board.parse_san(word)


def check_claim(stockfish: Stockfish, board: chess.Board, claim: str) -> Iterator[str]:
    score = stockfish.best(board)[1] * (1 if board.turn else -1)
    if not {"white": score >= WON, "black": score <= -WON, "even": abs(score) <= EVEN}[claim]:
        yield f"claim {claim}: Stockfish gives {score} in {board.fen()}"


def check_move(stockfish: Stockfish, board: chess.Board, move: chess.Move) -> Iterator[str]:
    (best, top), (_, own) = stockfish.best(board), stockfish.best(board, [move])
    if chances(top) - chances(own) > SLACK or top > MATE - 6 > own:
        yield f"{board.san(move)} ({own}) is worse than {best} ({top})"


def check_line(stockfish: Stockfish, start: chess.Board, aim: str, words: list[str], vouched: bool) -> Iterator[str]:
    board = start.copy()
    for word in words:
        move = read_move(board, word)
        if board.turn == start.turn:
            yield from check_move(stockfish, board, move)
            own = stockfish.best(board, [move])[1]
            if own < {"win": WON, "defend": HELD, "recall": HELD}[aim]:
                yield f"{word} does not {aim}: Stockfish gives {own}"
            others = [other for other in board.legal_moves if other != move]
            if vouched and others:
                second, score = stockfish.best(board, others)
                if chances(own) - chances(score) < LEAD:
                    yield f"vouched, but {second} ({score}) is about as good as {word} ({own})"
        board.push(move)


def check_task(stockfish: Stockfish, board: chess.Board, task: list[str], vouched: bool) -> Iterator[str]:
    match task:
        case ["win" | "defend" | "recall" as aim, *words]:
            yield from check_line(stockfish, board, aim, words, vouched)
        case ["find", *words]:
            for word in words:
                yield from check_move(stockfish, board, read_move(board, word))
        case ["mate", *moves]:
            within, score = int(moves[0]) if moves else 1, stockfish.best(board)[1]
            if score != MATE - within:
                yield f"the shortest mate is not in {within}: Stockfish gives {score}"
        case ["play-out", "draw"]:
            yield from check_claim(stockfish, board, "even")
        case ["play-out", _]:
            yield from check_claim(stockfish, board, "white" if board.turn else "black")


def perform(stockfish: Stockfish, start: chess.Board, board: chess.Board, cues: list[str]) -> Iterator[str]:
    for cue in cues:
        match cue.split():
            case ["play" | "post" | "email" | "write", *words]:
                for word in words:
                    board.push(read_move(board, word))
            case ["back"]:
                board.set_fen(start.fen())
            case ["claim", claim]:
                yield from check_claim(stockfish, board, claim)


def check_lesson(stockfish: Stockfish, lesson: dict[str, Any]) -> Iterator[str]:
    board: chess.Board | None = None
    for number, step in enumerate(lesson.get("step", []), 1):
        if "fen" in step:
            board = chess.Board() if step["fen"] == "start" else chess.Board(step["fen"])
        if "diagram" in step or board is None:
            board = None
            continue
        name, start = step.get("id", f"step-{number}"), board.copy()
        try:
            if not board.is_valid():
                raise ValueError(f"no legal position: {board.status()!r}")
            faults = list(perform(stockfish, start, board, step.get("show", [])))
            faults += check_task(stockfish, board, step.get("task", "").split(), step.get("vouched", False))
            faults += perform(stockfish, board.copy(), board, step.get("reveal", []))
        except ValueError as error:
            faults, board = [str(error)], None
        yield from (f"{name}: {fault}" for fault in faults)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "content/course"], help="lessons or folders")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--nodes", type=int, default=150_000)
    parser.add_argument("--cache", type=Path, default=ROOT / "target/course-scores", help="keeps Stockfish's answers")
    options = parser.parse_args()
    files = [file for path in options.paths for file in (sorted(path.rglob("*.toml")) if path.is_dir() else [path])]
    options.cache.parent.mkdir(parents=True, exist_ok=True)
    count = 0
    with chess.engine.SimpleEngine.popen_uci(options.stockfish) as engine, shelve.open(str(options.cache)) as cache:
        for file in files:
            for fault in check_lesson(Stockfish(engine, options.nodes, cache), tomllib.loads(file.read_text())):
                print(f"{file}: {fault}", flush=True)
                count += 1
    print(f"{len(files)} files, {count} faults")
    return int(count > 0)


if __name__ == "__main__":
    sys.exit(main())
