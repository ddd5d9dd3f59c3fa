# Words that are only ever spoken.
# .sign: By the sign's code point: x + # = - … . 0
# .forms: Each line is `written > said`. The first replaces the start of a word, so endings stay.
# .before-years: Words that are dropped before a span of years.
spoken =
    .match =
        { $wins ->
            [one] one win
           *[other] { $wins } wins
        }, { $losses ->
            [one] one loss
           *[other] { $losses } losses
        } and { $draws ->
            [one] one draw
           *[other] { $draws } draws
        }, a score of { $points }
    .half = a half
    .and-a-half = { $whole } and a half
    .score = { $from } to { $to }
    .range = { $from } to { $to }
    .years = from { $from } to { $to }
    .before-years = in from during
    .out-of = of
    .pawn-of = { $sign }-pawn
    .white-piece = White { $name } { $square }
    .black-piece = Black { $name } { $square }
    .won =
        { $side ->
            [black] Black won
           *[white] White won
        }
    .drawn = a draw
    .rank = from rank { $rank }
    .sign =
        { $code ->
            [120] x
            [43] plus
            [35] hash
            [61] equals
            [45] dash
            [8230] three dots
            [46] dot
           *[48] zero
        }
    .means = The sign { $sign } means: { $meaning }.
    .aside = Side line: { $name }
    .forms =
        a–h > A to H
        40/120 > 40 in 120
        3+2 > 3 plus 2
        15+10 > 15 plus 10
        5 min > 5 minutes
        5 minu > 5 minu
        10 min > 10 minutes
        10 minu > 10 minu
        30 min > 30 minutes
        30 minu > 30 minu
        5 min + 3 s > 5 minutes plus 3 seconds
        15 min + 10 s > 15 minutes plus 10 seconds
        SD/5 > S D 5
        SD/30 > S D 30
        SD/60 > S D 60
        FIDE > Feeday
        Chess960 > Chess nine sixty
        PgDn > Page Down
        PgUp > Page Up
        Dufresne > Doo-frain
        Giuoco > Joko
        Łódź > Wootch
        Pirc > Peerts
        Ruy > Rooey
        Wijk aan Zee > Vike ahn Zay
