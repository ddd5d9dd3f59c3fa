# What a move or a line does, and why a try fails.

# $name is the piece that answers, or the one that is lost.
mistake =
    .stalemate = Stalemate: there is no move to make, but no check either.
    .king-escapes = The king escapes to { $square }.
    .checker-taken = The { $name } takes the checking piece.
    .blocked = The { $name } blocks the check on { $square }.
    .no-check = That move does not attack the king, so it is not mate.
    .taken = Your { $name } is taken, and there is no mate in time.
    .counter-check = You are put in check, and there is no mate in time.
    .too-slow = Too slow: your opponent has time to defend.
