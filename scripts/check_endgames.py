#!/usr/bin/env python3
"""Compares the engine's three-piece tables with Debian's gaviotatb. Needs python-chess.

cargo run --release -p shakki-tools --example endgame_table | scripts/check_endgames.py
"""

import sys

import chess
import chess.gaviota

TABLES = "/usr/share/gaviotatb/gtb4"


def main() -> int:
    tables = chess.gaviota.PythonTablebase()
    tables.add_directory(TABLES)
    count = differing = 0
    for line in sys.stdin:
        placement, turn, plies = line.split()
        expected = tables.probe_dtm(chess.Board(f"{placement} {turn} - - 0 1"))
        count += 1
        if expected != int(plies):
            differing += 1
            print(f"{placement} {turn}: {plies}, and Gaviota has {expected}")
    print(f"{count} positions, {differing} differ")
    return int(differing > 0 or count == 0)


if __name__ == "__main__":
    sys.exit(main())
