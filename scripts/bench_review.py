#!/usr/bin/env python3
"""Measures `shakki review` against Stockfish on seeded beginner-like games. Needs python-chess and Stockfish.

The games are Stockfish's at a few hundred nodes, with slips, so they share nothing with those that tuned the search.
"""

import argparse
import json
import math
import os
import random
import resource
import shelve
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.pgn

ROOT = Path(__file__).resolve().parent.parent
TRUTH_NODES, RIVAL_NODES = 150_000, 50_000
MOST_PLIES = 120


def chances(score: chess.engine.Score) -> float:
    return 100 / (1 + math.exp(-0.00368 * score.score(mate_score=10_000)))


def beginner_game(engine: chess.engine.SimpleEngine, seed: int) -> chess.Board:
    """Each side sees few moves, picks among them loosely, and now and then grabs, checks or wanders blindly."""
    rng, board = random.Random(seed), chess.Board()
    blindness = [rng.uniform(0.04, 0.25) for _ in chess.COLORS]
    while not board.is_game_over(claim_draw=True) and board.ply() < MOST_PLIES:
        moves = sorted(board.legal_moves, key=str)
        if rng.random() < blindness[board.turn]:
            tempting = [4 if board.is_capture(move) or board.gives_check(move) else 1 for move in moves]
            board.push(rng.choices(moves, tempting)[0])
            continue
        lines = engine.analyse(board, chess.engine.Limit(depth=2), multipv=6, game=(seed, board.ply()))
        scores = [line["score"].relative.score(mate_score=2000) for line in lines]
        board.push(rng.choices(lines, [math.exp((score - max(scores)) / 70) for score in scores])[0]["pv"][0])
    return board


class Truth:
    def __init__(self, engine: chess.engine.SimpleEngine, cache: shelve.Shelf[Any]) -> None:
        self.engine, self.cache = engine, cache

    def of(self, board: chess.Board) -> float:
        """The winning chances of the side to move."""
        if board.is_game_over():
            return 0.0 if board.is_checkmate() else 50.0
        if board.fen() not in self.cache:
            info = self.engine.analyse(
                chess.Board(board.fen()), chess.engine.Limit(nodes=TRUTH_NODES), game=board.fen()
            )
            self.cache[board.fen()] = chances(info["score"].relative)
        return float(self.cache[board.fen()])

    def loss(self, board: chess.Board, move: chess.Move) -> float:
        after = board.copy(stack=False)
        after.push(move)
        return self.of(board) - (100 - self.of(after))


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def review(shakki: str, games: list[chess.Board]) -> tuple[list[dict[str, Any]], float]:
    """Each game's line of JSON, and the CPU seconds that they took."""
    with tempfile.NamedTemporaryFile("w", suffix=".pgn") as file:
        file.write("\n\n".join(str(chess.pgn.Game.from_board(game)) for game in games))
        file.flush()
        before = children_cpu()
        output = subprocess.run([shakki, "review", "--json", file.name], check=True, capture_output=True).stdout
        return [json.loads(line) for line in output.splitlines()], children_cpu() - before


def positions(game: chess.Board) -> list[tuple[chess.Board, chess.Move]]:
    board, found = chess.Board(), []
    for move in game.move_stack:
        found.append((board.copy(stack=False), move))
        board.push(move)
    return found


def rival_cpu(stockfish: str, games: list[chess.Board]) -> float:
    before = children_cpu()
    with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
        for number, game in enumerate(games):
            for board, _ in positions(game):
                engine.analyse(board, chess.engine.Limit(nodes=RIVAL_NODES), game=number)
        # Only a process that has been waited for is counted.
        engine.quit()
    return children_cpu() - before


def share(hits: list[bool]) -> str:
    return f"{100 * sum(hits) / max(len(hits), 1):.1f}% ({sum(hits)} of {len(hits)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shakki", default=os.fspath(ROOT / "target/release/shakki"))
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--timed", type=int, default=5, help="how many of the games the CPU is compared on")
    parser.add_argument("--cache", default=os.fspath(ROOT / "target/review-truth"), help="keeps Stockfish's scores")
    parser.add_argument("--pgn", type=Path, help="write the games here too")
    options = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(options.stockfish) as engine, shelve.open(options.cache) as cache:
        games = [beginner_game(engine, options.seed + number) for number in range(options.games)]
        if options.pgn:
            options.pgn.write_text("\n\n".join(str(chess.pgn.Game.from_board(game)) for game in games))
        truth, found, real, sound = Truth(engine, cache), [], [], []
        for game, answer in zip(games, review(options.shakki, games)[0], strict=True):
            marked = {move["ply"]: move["better"] for move in answer["moves"] if move["verdict"] != "good"}
            for ply, (board, move) in enumerate(positions(game), 1):
                loss = truth.loss(board, move)
                if loss >= 25:
                    found.append(ply in marked)
                if ply in marked:
                    real.append(loss >= 5)
                    sound.append(truth.loss(board, chess.Move.from_uci(marked[ply])) <= 10)
    print(f"{len(games)} games, {sum(game.ply() for game in games)} moves")
    print("moves that lose 25 points or more, and are marked:", share(found))
    print("marked moves that do lose 5 or more:", share(real))
    print("better moves that are within 10 points of the best:", share(sound))
    if timed := games[: options.timed]:
        own, rival = review(options.shakki, timed)[1], rival_cpu(options.stockfish, timed)
        print(f"CPU for a game: {own / len(timed):.2f} s, {own / rival:.2f} of Stockfish's at {RIVAL_NODES} nodes")


if __name__ == "__main__":
    main()
