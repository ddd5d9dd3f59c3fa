collection =
    .games = Our games
    .puzzles = Our puzzles
