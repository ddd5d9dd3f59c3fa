#!/usr/bin/env python3
"""Re-check the judgements in annotated games with Stockfish.

Moves are compared by expected score, a logistic of centipawns: 0.50 is level, 0.59 a pawn up, 0.75 three
pawns up and 1.00 a forced mate, so that +8 and +12 are alike. A move's loss is how far it falls below the
best other move.

  ! and !!    lose at most 0.04
  !?          loses at most 0.12
  ?!          loses at least 0.02
  ? and ??    lose at least 0.08 and 0.15
  side line   every move after the first loses at most 0.08, unless it carries ?!, ? or ??
  why line    the winner has at least 0.70 at its start, at its end and after each of the winner's moves
  guess       the move loses at most 0.04; every other move within 0.02 of it, or better, is listed; no listed
              move is more than 0.07 below it (in between, a move may be listed or not)
  red arrow   the piece on its first square attacks the second, directly or through one piece

Every search uses one thread, a cleared hash and a fixed number of nodes, so a run repeats exactly with the
same version of Stockfish. Needs python-chess. Exits with 1 if any check fails.
"""

import argparse
import json
import math
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import chess.engine
import chess.pgn

GAMES = Path(__file__).resolve().parent.parent / "content" / "games"
LOGISTIC_SLOPE = 0.00368

NEARLY_BEST = 0.04
SOUND = 0.08
DECISIVE = 0.70
AS_GOOD = 0.02
CLEARLY_WORSE = 0.07
SUGGESTED = (AS_GOOD + CLEARLY_WORSE) / 2
LONGEST_SUGGESTION = 6

# Each glyph with the least and the most that its move may lose.
GLYPHS = {
    chess.pgn.NAG_GOOD_MOVE: ("!", 0.0, NEARLY_BEST),
    chess.pgn.NAG_BRILLIANT_MOVE: ("!!", 0.0, NEARLY_BEST),
    chess.pgn.NAG_SPECULATIVE_MOVE: ("!?", 0.0, 0.12),
    chess.pgn.NAG_DUBIOUS_MOVE: ("?!", 0.02, 1.0),
    chess.pgn.NAG_MISTAKE: ("?", 0.08, 1.0),
    chess.pgn.NAG_BLUNDER: ("??", 0.15, 1.0),
}
FAULT_GLYPHS = {chess.pgn.NAG_DUBIOUS_MOVE, chess.pgn.NAG_MISTAKE, chess.pgn.NAG_BLUNDER}
WINNERS = {"1-0": chess.WHITE, "0-1": chess.BLACK}
GUESS = re.compile(r"\[%guess\b([^\]]*)\]")
WHY = re.compile(r"\[%id\s+why\s*\]")


class Judge:
    """Repeatable searches, each made once. Scores are for the side to move."""

    def __init__(self, engine: chess.engine.SimpleEngine, nodes: int, known: dict[str, tuple[str, float]]) -> None:
        engine.configure({"Threads": 1, "Hash": 16})
        self.engine = engine
        self.nodes = nodes
        self.known = known

    def best_of(self, board: chess.Board, moves: list[chess.Move]) -> tuple[chess.Move, float]:
        key = " ".join([self.engine.id["name"], str(self.nodes), board.fen(), *(move.uci() for move in moves)])
        if key not in self.known:
            # A new game object makes python-chess send ucinewgame, which clears the hash.
            info = self.engine.analyse(
                board.copy(stack=False), chess.engine.Limit(nodes=self.nodes), root_moves=moves, game=object()
            )
            self.known[key] = (info["pv"][0].uci(), expected_score(info["score"].relative))
        uci, score = self.known[key]
        return chess.Move.from_uci(uci), score

    def best_except(self, board: chess.Board, excluded: list[chess.Move]) -> tuple[chess.Move, float] | None:
        others = [move for move in board.legal_moves if move not in excluded]
        return self.best_of(board, others) if others else None

    def score(self, board: chess.Board, move: chess.Move) -> float:
        return self.best_of(board, [move])[1]

    def loss(self, board: chess.Board, move: chess.Move) -> tuple[float, str]:
        """What the move loses, and a phrase that says so."""
        rival = self.best_except(board, [move])
        if rival is None:
            return 0.0, "is the only move"
        score = self.score(board, move)
        return max(0.0, rival[1] - score), f"scores {score:.3f} against {rival[1]:.3f} for {board.san(rival[0])}"


def expected_score(score: chess.engine.Score) -> float:
    centipawns = score.score()
    if centipawns is None:
        return float(score > chess.engine.Cp(0))
    return 1 / (1 + math.exp(-LOGISTIC_SLOPE * centipawns))


def comment(node: chess.pgn.ChildNode) -> str:
    # Some versions of python-chess keep one string, others a list.
    return " ".join(getattr(node, "comments", None) or [getattr(node, "comment", "")])


def check_glyphs(judge: Judge, node: chess.pgn.ChildNode) -> Iterator[str]:
    for nag in sorted(node.nags & GLYPHS.keys()):
        glyph, least, most = GLYPHS[nag]
        loss, comparison = judge.loss(node.parent.board(), node.move)
        if not least <= loss <= most:
            yield f"is marked {glyph} but {comparison}"


def check_side_line_move(judge: Judge, node: chess.pgn.ChildNode) -> Iterator[str]:
    if node.starts_variation() or node.nags & FAULT_GLYPHS:
        return
    loss, comparison = judge.loss(node.parent.board(), node.move)
    if loss > SOUND:
        yield f"is unsound in a side line: it {comparison}"


def check_why_move(judge: Judge, node: chess.pgn.ChildNode) -> Iterator[str]:
    winner = WINNERS.get(node.game().headers["Result"])
    if winner is None:
        yield "is in a why line, but the game has no winner"
        return
    board = node.parent.board()
    if board.turn == winner or node.starts_variation() or node.is_end():
        score = judge.score(board, node.move)
        winners_score = score if board.turn == winner else 1 - score
        if winners_score < DECISIVE:
            yield f"leaves the winner only {winners_score:.3f} in the why line"


def check_guess(judge: Judge, node: chess.pgn.ChildNode) -> Iterator[str]:
    guess = GUESS.search(comment(node))
    if guess is None:
        return
    board = node.parent.board()
    try:
        listed = [board.parse_san(san) for san in guess[1].split()]
    except ValueError as error:
        yield f"has a bad guess list: {error}"
        return
    loss, comparison = judge.loss(board, node.move)
    if loss > NEARLY_BEST:
        yield f"is to be guessed but {comparison}"
    score = judge.score(board, node.move)
    for move in listed:
        listed_score = judge.score(board, move)
        if listed_score < score - CLEARLY_WORSE:
            yield f"lists {board.san(move)} as good too, at {listed_score:.3f} against {score:.3f}"
    rival = judge.best_except(board, [node.move, *listed])
    if rival is not None:
        rival_score = min(rival[1], judge.score(board, rival[0])) if rival[1] >= score - AS_GOOD else rival[1]
        if rival_score >= score - AS_GOOD:
            yield f"does not list {board.san(rival[0])} as good too, at {rival_score:.3f} against {score:.3f}"


def suggest_guess(judge: Judge, node: chess.pgn.ChildNode) -> str:
    board = node.parent.board()
    floor = judge.score(board, node.move) - SUGGESTED
    seen = [node.move]
    good: list[str] = []
    while (rival := judge.best_except(board, seen)) is not None and rival[1] >= floor:
        if len(good) == LONGEST_SUGGESTION:
            return f"too many good moves: {' '.join(good)} and more"
        seen.append(rival[0])
        if judge.score(board, rival[0]) >= floor:
            good.append(board.san(rival[0]))
    return f"[{' '.join(['%guess', *good])}]"


def attacks(board: chess.Board, source: chess.Square, target: chess.Square) -> bool:
    """Whether the piece on source attacks target, directly or through one piece."""
    blockers = chess.SquareSet(chess.between(source, target) & board.occupied)
    cleared = board.copy(stack=False)
    if len(blockers) == 1:
        cleared.remove_piece_at(blockers.pop())
    return target in cleared.attacks(source) and board.color_at(target) != board.color_at(source)


def check_arrows(node: chess.pgn.ChildNode) -> Iterator[str]:
    for arrow in node.arrows():
        if arrow.color == "red" and arrow.tail != arrow.head and not attacks(node.board(), arrow.tail, arrow.head):
            yield f"has a red arrow {chess.square_name(arrow.tail)}{chess.square_name(arrow.head)} that is no attack"


def moves_after(parent: chess.pgn.GameNode, in_why: bool = False) -> Iterator[tuple[chess.pgn.ChildNode, bool]]:
    """Every move below parent, with whether it belongs to a why line."""
    for node in parent.variations:
        is_why = in_why or WHY.search(comment(node)) is not None
        yield node, is_why
        yield from moves_after(node, is_why)


def check_move(judge: Judge, node: chess.pgn.ChildNode, in_why: bool) -> Iterator[str]:
    yield from check_arrows(node)
    yield from check_glyphs(judge, node)
    yield from check_guess(judge, node)
    if in_why:
        yield from check_why_move(judge, node)
    elif not node.is_mainline():
        yield from check_side_line_move(judge, node)


def move_name(node: chess.pgn.ChildNode) -> str:
    name = node.parent.board().variation_san([node.move])
    return name if node.is_mainline() else f"({name})"


def check_file(judge: Judge, path: Path, suggest: bool) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8") as file:
            game = chess.pgn.read_game(file)
    except (OSError, UnicodeDecodeError) as error:
        yield f"cannot be read: {error}"
        return
    if game is None or game.errors or not game.variations:
        yield f"is not a legal game: {game.errors[0] if game and game.errors else 'no moves'}"
        return
    for node, in_why in moves_after(game):
        if not suggest:
            yield from (f"{move_name(node)} {cause}" for cause in check_move(judge, node, in_why))
        elif GUESS.search(comment(node)):
            print(f"{path}: {move_name(node)} {suggest_guess(judge, node)}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, help="PGN files (default: all of content/games)")
    parser.add_argument("--nodes", type=int, default=300_000, help="nodes a search (default: %(default)s)")
    parser.add_argument("--suggest", action="store_true", help="print the right guess lists instead of checking")
    parser.add_argument("--cache", type=Path, help="a JSON file that keeps searches from one run to the next")
    args = parser.parse_args()
    paths = args.paths or sorted(GAMES.glob("*.pgn"))
    if not paths:
        parser.error(f"no games in {GAMES}")
    if args.nodes < 1:
        parser.error("--nodes must be positive")
    stockfish = shutil.which("stockfish", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if stockfish is None:
        parser.error("stockfish is neither on PATH nor in /usr/games")

    known = json.loads(args.cache.read_text()) if args.cache and args.cache.exists() else {}
    failures = 0
    with chess.engine.SimpleEngine.popen_uci(stockfish, timeout=120) as engine:
        judge = Judge(engine, args.nodes, known)
        for path in paths:
            for failure in check_file(judge, path, args.suggest):
                print(f"{path}: {failure}", flush=True)
                failures += 1
            if args.cache:
                args.cache.write_text(json.dumps(known))
    if not args.suggest:
        print(f"games: {len(paths)}, failures: {failures}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
