collection =
    .games = Omat pelit
    .puzzles = Omat tehtävät
