# Words that are only ever spoken.
# .sign: By the sign's code point: x + # = - … . 0
# .forms: Each line is `written > said`. The first replaces the start of a word, so endings stay.
# .before-years: Words that are dropped before a span of years.
spoken =
    .match =
        { $wins ->
            [one] yksi voitto
           *[other] { $wins } voittoa
        }, { $losses ->
            [one] yksi tappio
           *[other] { $losses } tappiota
        } ja { $draws ->
            [one] yksi tasapeli
           *[other] { $draws } tasapeliä
        }, pisteet { $points }
    .half = puoli
    .and-a-half = { $whole } ja puoli
    .score = { $from } vastaan { $to }
    .range = { $from } viiva { $to }
    .years = vuodesta { $from } vuoteen { $to }
    .before-years = vuosina
    .out-of = kautta
    .pawn-of = { $sign }-sotilas
    .white-piece = Valkea { $name } { $square }
    .black-piece = Musta { $name } { $square }
    .won =
        { $side ->
            [black] musta voitti
           *[white] valkea voitti
        }
    .drawn = tasapeli
    .rank =
        { $rank ->
            [1] ensimmäiseltä
            [2] toiselta
            [3] kolmannelta
            [4] neljänneltä
            [5] viidenneltä
            [6] kuudennelta
            [7] seitsemänneltä
           *[8] kahdeksannelta
        } riviltä
    .sign =
        { $code ->
            [120] äks
            [43] plus
            [35] risuaita
            [61] on yhtä kuin
            [45] viiva
            [8230] kolme pistettä
            [46] piste
           *[48] nolla
        }
    .means = Merkki { $sign } tarkoittaa: { $meaning }.
    .aside = Sivujatko: { $name }
    .forms =
        a–h > aasta hoohon
        1–8 > yhdestä kahdeksaan
        40/120 > 40 kautta 120
        3+2 > 3 plus 2
        15+10 > 15 plus 10
        5 min > 5 minuuttia
        5 minu > 5 minu
        10 min > 10 minuuttia
        10 minu > 10 minu
        30 min > 30 minuuttia
        30 minu > 30 minu
        5 min + 3 s > 5 minuuttia plus 3 sekuntia
        15 min + 10 s > 15 minuuttia plus 10 sekuntia
        agentti 007 > agentti nolla nolla seitsemän
        1900-luvu > tuhatyhdeksänsataaluvu
        Shakki960 > Shakki 960
        FIDE > Fide
        IBM > ii bee äm
        JPEG > jiipeg
        MM-karsinta > maailmanmestaruuskarsinta
        MM-ottelu > maailmanmestaruusottelu
        MP3 > äm pee kolme
        OK > ookoo
        PCA > pee see aa
        PGN > pee gee än
        PIN > pin
        PNG > pee än gee
        PgDn > peidž daun
        PgUp > peidž ap
        SD > äs dee
        SD/5 > äs dee 5
        SD/30 > äs dee 30
        SD/60 > äs dee 60
        USB > uu äs bee
        Esc > Esk
        Select > Selekt
        en passant > an passaan
        sudden death > sadn deth
        Antwerpen > Antverpen
        Baguio > Bagio
        Blackburne > Bläkböörn
        Bobby > Bobi
        Boden > Bouden
        Braingames > Breingeims
        Braunschweig > Braunšvaig
        Bronstein > Bronštein
        Byrne > Böörn
        Capablanca > Kapablanka
        Carl > Karl
        Caro-Kann > Karo-Kann
        Chicago > Šikaago
        Corzo > Korso
        Deep Blue > Diip Bluu
        Dufresne > Dyfreen
        Fischer > Fišer
        Fischer Random > Fišer Rändom
        Gersz > Gerš
        Giuoco > Džuoko
        Greco > Greko
        Hoogovens > Hoohovens
        Illinois > Ilinoi
        Isouard > Izuaar
        Jacques > Žak
        James > Džeims
        Jean > Žan
        José > Hosee
        Juan > Huan
        Kamsky > Kamski
        Kieseritzky > Kiiseritski
        Kiwelowicz > Kivelovitš
        Lausanne > Lozan
        Légal > Legaal
        Leipzig > Laiptsig
        Letelier > Leteljee
        Letelierin > Leteljeen
        Łódź > Uutš
        Lopez > Lopes
        Lucena > Lusena
        Lyon > Lion
        Manhattan > Mänhätän
        Marshall > Maršal
        Mayet’n > Majeen
        Mieses > Miizes
        Morphy > Morfi
        New York > Njuu Jork
        Nigel > Naidžel
        nimzointia > nimtsointia
        Paul Morphy > Pool Morfi
        Philadelphia > Filadelfia
        Philidor > Filidor
        Piešťany > Pieštjani
        Pillsbury > Pilsberi
        Pirc > Pirts
        Polgár > Polgaar
        Pöstyén > Pöštjeen
        Raúl > Raul
        y Graupera > i Graupera
        René > Renee
        Réti > Reeti
        Reykjavík > Reikjaviik
        Rosenwald > Rosenvald
        Rotlewi > Rotlevi
        Rubinstein > Rubinštain
        Ruy > Rui
        Salwe > Salve
        Savielly > Savjeli
        Schlechter > Šlehter
        Sebastián > Sebastian
        Sevilla > Sevilja
        Short > Šoort
        Smyslov > Smislov
        Stawiski > Staviski
        Tarrasch > Tarraš
        Tartakower > Tartakover
        Telecom > Telekom
        Viswanathan > Visvanatan
        Weinstein > Vainštain
        Westeri > Vesteri
        Wijk aan Zee > Veik aan Zee
        Winawer > Vinaver
        Wolfgang > Volfgang
        Zwolle > Zvolle
