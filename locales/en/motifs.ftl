# What a move or a line does, and why a try fails.
#
# A piece such as $by comes with its square ($by-square), its kind to select on ($by-kind), and each of the forms of
# motif-form ($by-yours and so on). $side is the viewer's opponent, and $side-own is its possessive.
# The first letter of each message, and the first after an exclamation mark, is made a capital.

# A piece's name where a sentence inflects it. $piece is its kind.
motif-form =
    .taken = { $name }
    .attacked = { $name }
    .pinned-to = { $name }
    .yours = your { $name }
    .yours-attacked = your { $name }
motif-side =
    .name =
        { $color ->
           *[white] White
            [black] Black
        }
    .own =
        { $color ->
           *[white] White’s
            [black] Black’s
        }
motif-line =
    .rank = on the same rank
    .file = on the same file
    .diagonal = on the same diagonal

motif-theme =
    .mate = Mate
    .hanging-piece = Loose piece
    .fork = Fork
    .pin = Pin
    .skewer = Skewer
    .discovered-attack = Discovered attack
    .double-check = Double check
    .capturing-defender = Removing the guard
    .deflection = Deflection
    .attraction = Attraction
    .trapped-piece = Trapped piece
    .promotion = Promotion
    .defensive-move = Defence
    .advantage = Best move
    .back-rank-mate = Back-rank mate
    .smothered-mate = Smothered mate
    .arabian-mate = Arabian mate
    .anastasia-mate = Anastasia’s mate
    .boden-mate = Boden’s mate
    .hook-mate = Hook mate
    .sacrifice = Sacrifice
    .quiet-move = Quiet move
    .under-promotion = Underpromotion
    .castling = Castling
    .en-passant = En passant

# The first hint: the idea without the move.
motif-idea =
    .loose = { $side } has left a piece unprotected. Can you find it?
    .fork =
        { $by-kind ->
            [knight] Two of { $side-own } pieces are a knight’s move from one square.
           *[other] You can attack two of { $side-own } pieces with one move.
        }
    .pin = Two of { $side-own } pieces stand { $line }. Pin the one in front.
    .pinned = One of { $side-own } pieces is pinned. Make use of that.
    .pin-spares = A pinned piece is a poor defender. Can you use that?
    .skewer = Two of { $side-own } pieces stand { $line }. Chase away the one in front.
    .discovery = One of your pieces is in the way of another. What happens if it moves?
    .double-check = You can give check with two pieces at once.
    .guard-taken = One of { $side-own } pieces has an important job as a defender. Get rid of it.
    .deflection = One of { $side-own } pieces has an important job as a defender. Draw it away.
    .attraction = Lure { $side-own } { $lured } to a square where you can attack it.
    .trap = { $side-own } { $target } is short of safe squares.
    .promotion = A pawn can become something stronger.
    .under-promotion = A pawn does not always have to become a queen.
    .parry-check = You are in check. Choose the way out with care.
    .parry-mate = { $side } is threatening mate. Stop it!
    .parry-capture = One of your pieces is in danger.
    .parry-promotion = { $side-own } pawn is about to become a queen.
    .back-rank = { $side-own } king is stuck on the back rank.
    .smothered = { $side-own } king is walled in by his own pieces.
    .supported = A king cannot take a protected piece, even if it stands right next to him.
    .ladder = Shut the king in at the edge: one piece guards the way out, and another gives check.
    .net = See which squares { $side-own } king could flee to. Find a check that leaves him none.
    .sacrifice = Sometimes it pays to give up a piece.
    .quiet = The first move is not a check or a capture. Set up a threat of mate.
    .waiting = The first move is not a check or a capture. What will { $side } have to play after it?
    .castling = Remember the special moves: one of them moves two pieces at once.
    .en-passant = Remember the special moves: { $side-own } pawn has just gone two squares.
    .check-and-pawn = Find a check that also attacks a pawn.
    .check-first = There is something to take, but do not rush. Is there a check first?
    .trade-first = There is something to take, but the order matters. Is there a trade to make first?
    .exchange = Count the attackers and the defenders. Where do you get the last capture?
    .pawn-ending = What if only the kings and pawns were left?
    .mate-threat = Find a move that threatens mate.
    .capture = Look at every capture. Which is the best?
    .passed-pawn = Can you get a passed pawn moving?
    .check = Look at every check. Which is the best?
    .attack =
        { $target-kind ->
            [queen] Find a move that attacks { $side-own } queen.
           *[other] Find a move that attacks a { $target }.
        }
    .move =
        { $by-kind ->
            [king] The king is a fighting piece too. Where is he needed?
            [pawn] A small step can decide the game. Look at your pawns.
           *[other] No check or capture is needed yet. Which piece could stand better?
        }
    .none = Look at the checks, the captures and the threats.

# The first hint for an idea that comes later: how to begin, and what follows.
motif-start =
    .out-of-check = First get out of check.
    .check = Begin with a check.
    .capture = Begin with a capture.
    .calm = The first move is not a check or a capture.
motif-later =
    { $theme ->
        [fork] A fork comes later.
        [pin] A pin will help you later.
        [skewer] A skewer comes later.
        [discovered-attack] A discovered attack comes later.
        [double-check] A double check comes later.
        [capturing-defender] Later you can remove a defender.
        [deflection] Later you can draw a defender away.
        [attraction] Later you can lure a piece to a bad square.
        [trapped-piece] In the end a piece is trapped.
        [promotion] The aim is to promote a pawn.
        [sacrifice] A sacrifice comes later.
        [back-rank-mate] The aim is a back-rank mate.
        [smothered-mate] The aim is a smothered mate.
        [mate] Drive the king to where he has no way out.
        [passed-pawn] Later a passed pawn gets moving.
        [pawn-ending] The aim is to trade off the last pieces.
        [mate-threat] Later you can threaten mate.
        [two-threats] Later you can attack two pieces at once.
        [capture] Later there is something to take.
       *[other] Think what { $side } can answer.
    }

# A solved puzzle. One of motif-gain or motif-finish may follow.
motif-told =
    .loose = { $side-own } { $target } on { $target-square } has no protection, so { $by-yours } takes it.
    .fork = A fork! From { $by-square }, { $by-yours } attacks both the { $target } and the { $other }.
    .fork-alike = A fork! From { $by-square }, { $by-yours } attacks two { $target }s at once.
    .pin = { $by-yours } pins the { $pinned } on { $pinned-square } to the { $behind }.
    .pin-spares = The { $pinned } on { $pinned-square } is pinned to the king, so it cannot take { $spared-yours } on { $spared-square }.
    .skewer = A skewer! { $by-yours } attacks the { $front }, with the { $behind } on { $behind-square } behind it.
    .discovery = { $mover-yours } moves to { $mover-square } and uncovers { $by-yours }’s attack on the { $target } on { $target-square }.
    .discovery-both = From { $mover-square }, { $mover-yours } attacks the { $second } and uncovers { $by-yours }’s attack on the { $target }.
    .discovery-with-check = { $mover-yours } checks from { $mover-square } and uncovers { $by-yours }’s attack on the { $target } on { $target-square }.
    .discovered-check-both = Discovered check! { $by-yours } gives the check, while { $mover-yours } attacks the { $second } on { $second-square }.
    .discovered-check = Discovered check! { $mover-yours } moves to { $mover-square } and opens the way for { $by-yours }.
    .double-check = Double check! { $by-yours } on { $by-square } and { $other } on { $other-square } both attack the king.
    .guard-taken = The { $guard } on { $guard-square } protects the { $ward } on { $post }, so you take the defender first.
    .guard-taken-square = The { $guard } on { $guard-square } guards { $post }, so you take the defender first.
    .deflection = { $by-yours } draws { $side-own } { $guard } to { $to }, where it no longer protects the { $ward } on { $post }.
    .deflection-chase = { $by-yours } forces the king to { $to }, where he no longer protects the { $ward } on { $post }.
    .deflection-square = { $by-yours } draws { $side-own } { $guard } away from guarding { $post }.
    .attraction = You give up { $by-yours } to lure the { $lured } to { $by-square }.
    .attraction-by-trade = You trade on { $by-square } to lure the { $lured } there.
    .trap = { $by-yours } attacks the { $target } on { $target-square }, which has no safe square to go to.
    .promotion = Your pawn reaches { $by-square } and becomes a queen.
    .under-promotion = On { $by-square } your pawn becomes a { $by }, not a queen!
    .parry-check = { $by-yours } goes to { $by-square }: that is the right way out of check.
    .parry-mate = { $side } was threatening mate on { $post }. You stop it by moving { $by-yours } to { $by-square }.
    .parry-capture = { $ward-yours } on { $post } was in danger. You save it by moving { $by-yours } to { $by-square }.
    .parry-flight = { $by-yours } was in danger on { $post }, so it moves to { $by-square }.
    .parry-promotion = The pawn on { $post } was about to queen. You prevent that by moving { $by-yours } to { $by-square }.
    .back-rank = A back-rank mate! { $by-yours } checks from { $by-square }, and the king’s own pieces block his way out.
    .smothered = A smothered mate! Your knight checks from { $by-square }, and the king is walled in by his own pieces.
    .arabian = The Arabian mate! Your rook checks from { $by-square }, and the knight on { $helper-square } protects it. The king is stuck in the corner.
    .anastasia = Anastasia’s mate! { $by-yours } checks along the edge, and the knight on { $helper-square } guards the way out.
    .boden = Boden’s mate! The diagonals of your bishops on { $by-square } and { $helper-square } cross, and the king cannot escape.
    .hook = A hook mate! Your rook checks from { $by-square }, the knight protects the rook, and a pawn protects the knight.
    .supported = { $by-yours } mates on { $by-square }. The king cannot take it, because { $helper-yours } on { $helper-square } protects it.
    .ladder = { $by-yours } mates from { $by-square }, while { $helper-yours } on { $helper-square } keeps the king at the edge.
    .net = { $by-yours } mates from { $by-square }, and { $helper-yours } on { $helper-square } helps to cut off the king’s escape.
    .alone = { $by-yours } mates from { $by-square }. The king’s own pieces take up the squares that he needs.
    .sacrifice = You sacrifice { $by-yours } on { $by-square }.
    .sacrifice-opens = You sacrifice { $by-yours } on { $by-square } to open a way to the king.
    .quiet = A quiet move! { $by-yours } goes to { $by-square }, and you threaten mate.
    .waiting = A quiet move! Once { $by-yours } is on { $by-square }, { $side } has no defence.
    .castling = The right move is to castle: your king goes to { $by-square }, and the rook joins in.
    .en-passant = Your pawn captures en passant and lands on { $by-square }.
    .two-threats = In the end { $by-yours } attacks both the { $target } on { $target-square } and the { $other } on { $other-square }.
    .check-and-pawn = From { $by-square }, { $by-yours } gives check and attacks the pawn on { $target-square } as well.
    .check-first = First { $by-yours } checks from { $by-square }, and only then do you take the { $target } on { $target-square }.
    .trade-first = First you trade on { $traded-square }, and only then do you take the { $target } on { $target-square }.
    .exchange = { $by-yours } takes the { $target } on { $target-square }. { $side } takes back, but you have the last capture.
    .pawn-ending = You trade off the last pieces on { $by-square }, and the kings and pawns decide the game.
    .mate-threat = { $by-yours } goes to { $by-square }, and you threaten mate on { $post }.
    .capture = { $by-yours } takes the { $target } on { $target-square }.
    .passed-pawn = Your passed pawn advances to { $by-square }, and no enemy pawn can stop it.
    .check = { $by-yours } gives check from { $by-square }.
    .attack = { $by-yours } goes to { $by-square } and attacks the { $target } on { $target-square }.
    .move = The key is to move { $by-yours } to { $by-square }.
    .none = That is the best move.
motif-gain =
    .piece =
        { $won-kind ->
            [queen] You win the queen.
           *[other] You win a { $won }.
        }
    .trade =
        { $won-kind ->
            [queen] You win the queen for a { $lost }.
           *[other] You win a { $won } for a { $lost }.
        }
    .in-all = All in all, you win a { $won }.
    .two = You win a { $won } and a { $other }.
    .two-alike = You win two { $won }s.
    .queen = You get a new queen.
    .material = You win more than you give.
motif-finish =
    .now = It is mate!
    .later =
        { $theme ->
            [back-rank-mate] In the end { $by-yours } mates on the back rank.
            [smothered-mate] In the end your knight gives a smothered mate.
            [arabian-mate] It ends in the Arabian mate.
            [anastasia-mate] It ends in Anastasia’s mate.
            [boden-mate] It ends in Boden’s mate.
            [hook-mate] It ends in a hook mate.
           *[other] In the end { $by-yours } mates from { $by-square }.
        }

# What a wrong move costs. $by makes the reply, which is written $move and ends on $by-square.
motif-cost =
    .careful = Careful!
    .mated = { $side } gives mate: { $move }.
    .mated-soon = { $side } replies { $move } and goes on to mate you.
    .taken = { $side-own } { $by } takes { $lost-yours } on { $by-square }.
    .taken-en-passant = { $side } takes your pawn en passant: { $move }.
    .tactic =
        { $theme ->
            [fork] { $side } has a fork, { $move }, and then takes { $lost-yours }.
            [pin] { $side } has a pin, { $move }, and then takes { $lost-yours }.
            [skewer] { $side } has a skewer, { $move }, and then takes { $lost-yours }.
            [trapped-piece] After { $move }, { $lost-yours } has no safe square.
           *[other] { $side } has a discovered attack, { $move }, and then takes { $lost-yours }.
        }
    .taken-next = { $side } replies { $move } and then takes { $lost-yours }.
    .promotes = { $side } promotes a pawn: { $move }.
    .traded = { $side-own } { $by } takes back on { $by-square }, and you win nothing.
    .escapes = { $side-own } { $by } gets away to { $by-square }.
    .gone = { $side } replies { $move }, and the chance is gone.
    .weaker = { $side } replies { $move }. You have a better move.
    .unanswered = You have a better move.

# Why a try at mate fails. $name is the piece that answers, or the one that is lost; $piece is its kind.
mistake =
    .mated = Careful! { $side } gives mate: { $move }.
    .stalemate = Stalemate: there is no move to make, but no check either.
    .king-escapes = The king escapes to { $square }.
    .king-takes = The king takes { $lost-yours } on { $square }.
    .checker-taken = The { $name } takes the checking piece.
    .blocked = The { $name } blocks the check on { $square }.
    .no-check = That move does not attack the king, so it is not mate.
    .taken = { $side } takes { $lost-yours }, and there is no mate in time.
    .counter-check = { $side } checks you: { $move }. There is no mate in time.
    .too-slow = { $side } replies { $move }, and there is no mate in time.
