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
    .means = Tecknet { $sign } betyder { $meaning }.
    .aside = Sidovariant: { $name }
    .forms =
        a–h > a till h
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
