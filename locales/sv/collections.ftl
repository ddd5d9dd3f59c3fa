collection =
    .games = Våra partier
    .puzzles = Våra uppgifter
