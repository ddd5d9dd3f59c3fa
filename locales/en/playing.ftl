# What the player says while the viewer has the move.

picker =
    .take = Pick up the { $name }
    .move-to = Move the { $name } to { $square }
    .promote = Promote to a { $name }
    .stuck = The { $name } on { $square } cannot move just now.
    .not-own = First choose one of { side }’s pieces.
    .hint-piece = Hint: pick up the { $name } on { $square }.
    .hint-move = Hint: move the { $name } to { $square }.
puzzle =
    .goal =
        { $moves ->
            [1] Mate in one move
            [2] Mate in two moves
            [3] Mate in three moves
            [4] Mate in four moves
           *[other] Mate in { $moves } moves
        }
    .left =
        { $moves ->
            [one] One move left
           *[other] { $moves } moves left
        }
    .your-move = You play { side }. Choose a piece, then its square.
    .double-step =
        { $side ->
           *[white] Black has just moved a pawn two squares. Your move.
            [black] White has just moved a pawn two squares. Your move.
        }
    .replied =
        { $side ->
           *[white] Black answered { $move }. What now?
            [black] White answered { $move }. What now?
        }
    .judging = Let’s see…
    .right = That’s right!
    .unknown = I could not work that move out to the end. Try another.
    .showing = Watch how the mate is done.
    .solved = Checkmate! Well done.
    .shown = That is the mate.
    .why-mate = The { $name } on { $square } gives check, and there is no way out of it.
    .why-double-check = Two pieces give check at once, and the king has no way out.
    .solved-count = Solved { $solved } of { $all }
    .clear-question = Clear your stars for this list? You have solved { $solved } of { $all }.
    .clear-no = Keep them
    .clear-yes = Clear them
exercise =
    .improve = Find a better move
    .win = { side } to play and win material
    .defend = { side } to play and defend
    .opened =
        { $side ->
           *[white] Black played { $move }. Your move.
            [black] White played { $move }. Your move.
        }
    .showing = Watch how it is done.
    .solved = Well done!
    .shown = That is how it is done.
task =
    .question-number = Question { $number } of { $all }
    .as-in-the-game = That is the move from the game. Look for something better.
    .not-best = There is a still better move here. Keep looking.
    .count-best = Moves { $moves }, best possible { $fewest }
    .number = Exercise { $number } of { $all }
    .other-aim = That move does not do what was asked. Look for another.
    .too-slow = That way the fifty moves run out, and it is a draw. Find a quicker way, or start again.
    .your-turn = Your turn
    .count = Moves { $moves }, best possible { $fewest }
    .done = Yes, just like that!
    .done-mate = Checkmate! Well done.
    .done-shortest = Well done! It cannot be done in fewer than { $fewest } moves.
    .done-longer = You did it in { $moves } moves! It can be done in { $fewest }.
    .dead-end = The task cannot be done from here. Try again.
    .stalemate =
        { $side ->
           *[white] Oh dear, stalemate. Black cannot move, but is not in check.
            [black] Oh dear, stalemate. White cannot move, but is not in check.
        }
    .only-check =
        { $side ->
           *[white] That is check, but Black can still get out of it.
            [black] That is check, but White can still get out of it.
        }
    .no-check = That move does not attack the king.
    .fled = Stepping aside works too, but now find another way.
    .captured = Capturing works too, but now find another way.
    .blocked = Blocking works too, but now find another way.
    .still-attacked = The piece is attacked on that square as well.
    .other-written = That was a different move. Read it once more.
    .other-move = That move is allowed, but we are looking for another.
guess =
    .ask = What did { $player } play here?
    .again =
        { $tries ->
            [one] The game went differently. One more try.
           *[other] The game went differently. { $tries } more tries.
        }
    .right = You guessed it!
    .good-too = { $move } is good too.
    .missed = This is what was played.
explore =
    .how = Move both sides yourself. Back takes you to where you were.
practice =
    .how = Play the opening’s moves from memory. The computer plays the other side.
    .play-as = Play as { side }
    .first = How does the opening begin?
    .next = The last move was { $move }. How does the line go on?
    .other-move = This line goes differently. Try again.
    .done =
        { $slips ->
            [0] You remembered the whole line with no help!
           *[other] You got to the end. Can you do it with no help next time?
        }
    .leave = Back to the opening
setup =
    .start = Start the game
    .opponent = Opponent
    .computer = Computer
    .friend = Friend
    .colour = Your colour
    .colour-note = White always makes the first move
    .level = Level
    .level-1 = 1 Beginner
    .level-1-note = Makes the mistakes that a beginner makes
    .level-2 = 2 Learner
    .level-2-note = Looks after its pieces a little better
    .level-3 = 3 Casual
    .level-3-note = Sees simple threats
    .level-4 = 4 Club player
    .level-4-note = Thinks a few moves ahead
    .level-5 = 5 Expert
    .level-5-note = Plays as well as it can
    .clock = Clock
    .none = None
    .no-clock = Think for as long as you like
    .blitz = Blitz: five minutes each for the whole game
    .rapid = Thirty minutes each for the whole game
    .classical = Two hours for 40 moves, then an hour for the rest
    .ten-minutes = Each player has 10 minutes for the whole game
    .club-rapid = 15 minutes each, and 10 seconds more for every move
    .club-blitz = 5 minutes each, and 3 seconds more for every move
    .blitz-name = 5 min
    .rapid-name = 30 min
    .classical-name = Long game
    .ten-minutes-name = 10 min
    .club-rapid-name = 15 min + 10 s
    .club-blitz-name = 5 min + 3 s
    .coach = Coach
    .coach-note = Warns you if you leave a piece to be taken or allow mate
    .coach-tips = With tips
    .coach-tips-note = Also points out your opponent’s threats and your own chances
    .step =
        { $step ->
           *[1] { $level } +
            [2] { $level } ++
        }
    .step-note = A little stronger than the step below
    .beaten = You have already beaten this opponent
    .odds = Odds
    .no-odds = None
    .odds-note = The computer starts without this piece
    .odds-between-friends = White starts without this piece
game =
    .turn = { side } to move
    .your-turn = Your move
    .thinking = The computer is thinking
    .from-position = The game starts from this position.
    .first-move = White moves first.
    .last-move = Last move: { $move }
    .computer-moved =
        The computer moved { $piece ->
            [king] its king
            [queen] its queen
            [rook] a rook
            [bishop] a bishop
            [knight] a knight
           *[pawn] a pawn
        }: { $move }
    .computer-castled = The computer castled: { $move }
    .computer-took =
        The computer took your { $piece ->
            [king] king
            [queen] queen
            [rook] rook
            [bishop] bishop
            [knight] knight
           *[pawn] pawn
        }: { $move }
    .you-took =
        You took { $piece ->
            [king] the king
            [queen] a queen
            [rook] a rook
            [bishop] a bishop
            [knight] a knight
           *[pawn] a pawn
        }: { $move }
    .side-took =
        { $side ->
           *[white] White
            [black] Black
        } took { $piece ->
            [king] the king
            [queen] a queen
            [rook] a rook
            [bishop] a bishop
            [knight] a knight
           *[pawn] a pawn
        }: { $move }
    .pawn-goal = Get one pawn to the far side of the board.
    .against-pawns-goal =
        { $side ->
           *[white] Capture every pawn before one gets across.
            [black] Get one pawn across, or capture the white piece.
        }
    .hunt-goal =
        { $side ->
           *[white] Catch the knight, and do not let it catch you. Moves left: { $moves }.
            [black] Keep away, or capture one of the hunters. Moves left: { $moves }.
        }
    .capture-goal = The first to capture anything wins.
    .stronger = Next opponent
    .antichess-goal = Try to lose all your pieces.
    .must-capture = You must capture now.
    .careful = Careful!
    .undo = Take it back
    .keep-move = Keep the move
    .leave-question = Stop playing?
    .not-begun = No move has been made yet.
    .waits = You can put the game aside and go on with it later.
    .waits-for-the-visit = You can put the game aside. It waits for as long as you are here.
    .put-aside = Put it aside
    .discard = Throw it away
    .play-on = Play on
    .leave = Leave the game
    .resign-question = Resign?
    .resign-means = { side } resigns, and the game ends here.
    .resign-yes = Resign
    .draw-question = A draw?
    .draw-means = { side } offers a draw. Does the other player agree?
    .agree-draw = Agree to a draw
    .you-won = You won!
    .computer-won = The computer won
    .won = { side } won
    .drawn = A draw
    .replay = Watch the game again
    .review = Go over the game
    .new-game = New game
    .finish = Back to the menu
my-games =
    .resume = Play on
    .watch = Watch the game
    .remove = Remove the game
    .against = Computer, level { $level }
    .none = The games that you play are kept here, finished or not.
    .unfinished = Unfinished
    .detail =
        { $moves ->
            [one] { $state }, 1 move
           *[other] { $state }, { $moves } moves
        }
    .side = You: { side }
    .level = Level { $level }
    .remove-question = Remove this game from the list for good?
    .remove-no = Keep it
    .remove-yes = Remove it
strength =
    .rating = Your rating
    .nothing-yet = Solve some puzzles, and your progress will show here.
    .tried =
        { $count ->
            [one] You have tried one puzzle.
           *[other] You have tried { $count } puzzles.
        }
    .untried = You have not tried this theme yet.
    .strong = This is one of your strong themes.
    .even = This theme goes about as well as the others.
    .weak = This theme is worth practising.
