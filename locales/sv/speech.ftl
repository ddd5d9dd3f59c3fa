# Words that are only ever spoken.
# .sign: By the sign's code point: x + # = - … . 0
# .forms: Each line is `written > said`. The first replaces the start of a word, so endings stay.
# .before-years: Words that are dropped before a span of years.
spoken =
    .match =
        { $wins ->
            [one] en vinst
           *[other] { $wins } vinster
        }, { $losses ->
            [one] en förlust
           *[other] { $losses } förluster
        } och { $draws ->
            [one] en remi
           *[other] { $draws } remier
        }, poäng { $points }
    .half = en halv
    .and-a-half = { $whole } och en halv
    .score = { $from } mot { $to }
    .range = { $from } till { $to }
    .years = från { $from } till { $to }
    .before-years = åren
    .out-of = av
    .pawn-of = { $sign }-bonden
    .white-piece =
        { $piece ->
            [rook] Vitt
           *[other] Vit
        } { $name } { $square }
    .black-piece = Svart { $name } { $square }
    .won =
        { $side ->
            [black] svart vann
           *[white] vit vann
        }
    .drawn = remi
    .rank = från rad { $rank }
    .sign =
        { $code ->
            [120] x
            [43] plus
            [35] nummertecken
            [61] lika med
            [45] streck
            [8230] tre punkter
            [46] punkt
           *[48] noll
        }
    .means = { $sign } betyder: { $meaning }.
    .aside = Sidovariant: { $name }
    .forms =
        a–h > a till h
        40/120 > 40 på 120
        3+2 > 3 plus 2
        15+10 > 15 plus 10
        5 min > 5 minuter
        5 minu > 5 minu
        10 min > 10 minuter
        10 minu > 10 minu
        30 min > 30 minuter
        30 minu > 30 minu
        5 min + 3 s > 5 minuter plus 3 sekunder
        15 min + 10 s > 15 minuter plus 10 sekunder
        SD/5 > ess de 5
        SD/30 > ess de 30
        SD/60 > ess de 60
        S:t > Sankt
        IBM:s > i be ems
        FIDE > Fide
        FIDE:s > Fides
        Schack960 > Schack 960
        PgDn > pejdj daun
        PgUp > pejdj app
        sudden death > sadden deth
        Byrne > Börn
        Chicago > Schikago
        Deep Blue > Diip Blo
        Dufresne > Dyfrän
        Giuoco > Djoåko
        Łódź > Ootj
        Morphy > Mårfi
        New York > Njo Jårk
        Pirc > Pirts
