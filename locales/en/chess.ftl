letters =
    .king = K
    .queen = Q
    .rook = R
    .bishop = B
    .knight = N
    .castling = O
piece =
    .king = king
    .queen = queen
    .rook = rook
    .bishop = bishop
    .knight = knight
    .pawn = pawn
side =
    { $side ->
       *[white] White
        [black] Black
    }

# $piece is the piece that tried to move. $culprit stands on $square, in the way or attacking $aim.
refused =
    .wrong-turn =
        { $side ->
           *[white] It is Black’s turn.
            [black] It is White’s turn.
        }
    .shape =
        { $piece ->
            [king] The king moves only one square at a time.
            [queen] The queen moves only straight or diagonally.
            [rook] A rook moves only straight: up, down or sideways.
            [bishop] A bishop moves only diagonally.
            [knight] A knight jumps two squares straight and one to the side.
           *[pawn] A pawn moves straight ahead and captures one square diagonally.
        }
    .blocked = The { $culprit } on { $square } is in the way.
    .own-piece = A friendly { $culprit } is already on { $square }.
    .too-far = A pawn goes one square, or two on its first move.
    .backwards = A pawn never moves backwards.
    .nothing-to-capture = A pawn goes diagonally only when it captures.
    .en-passant-lapsed = En passant is allowed only straight after a double step.
    .into-check = The { $culprit } on { $square } attacks { $aim }.
    .kings-touch = The kings may not stand side by side.
    .king-not-captured = The king is never captured.
    .exposes-king = The { $culprit } on { $square } would attack the king.
    .still-in-check = The { $culprit } on { $square } would still attack the king.
    .castling-blocked = The { $culprit } on { $square } stands between them.
    .castling-moved = The king or the rook has already moved.
    .castling-in-check = The { $culprit } on { $square } is giving check.
    .castling-through-check = The { $culprit } attacks { $aim }, which the king would cross.
    .castling-into-check = The { $culprit } attacks { $aim }, where the king would land.
    .must-capture = A capture is compulsory: the { $culprit } can take on { $aim }.
    .no-castling = There is no castling in Antichess.

# $side is the winner, or the side in check, in stalemate or out of time.
verdict =
    .check = Check! { side }’s king is attacked.
    .mate = Checkmate! { side } wins.
    .stalemate = Stalemate! { side } cannot move, yet is not in check. A draw.
    .dead = A draw: neither side can ever win from this position.
    .repetition = A draw: the same position for the third time.
    .fifty-moves = A draw: fifty moves with no capture and no pawn move.
    .flag =
        { $side ->
           *[white] Black is out of time. White wins.
            [black] White is out of time. Black wins.
        }
    .flag-draw =
        { $side ->
           *[white] White is out of time, but Black could never win. A draw.
            [black] Black is out of time, but White could never win. A draw.
        }
    .resigned =
        { $side ->
           *[white] Black resigns. White wins.
            [black] White resigns. Black wins.
        }
    .resigned-draw = A resignation, but the other side could never win. A draw.
    .agreed = The players agree to a draw.
    .no-pieces = { side } has lost every piece, and wins.
    .no-moves = { side } cannot move, and wins.
    .pawn-arrived = { side } has a pawn on the far side, and wins.
    .pawns-taken = { side } has taken every enemy pawn, and wins.
    .pawns-stuck = The side to move has no pawn that can move. A draw.
    .captured = { side } has made the capture, and wins.
    .escaped = The knight has got away. { side } wins.
    .no-capture = Neither side has captured anything. A draw.

# What the signs of a written move mean.
written =
    .file = from the { $sign }-file
    .rank = from rank { $sign }
    .captures = captures
    .to = to { $sign }
    .on = on { $sign }
    .promotes =
        { $piece ->
           *[queen] into a queen
            [rook] into a rook
            [bishop] into a bishop
            [knight] into a knight
            [king] into a king
        }
    .short = castles kingside
    .long = castles queenside
    .check = check
    .mate = checkmate
