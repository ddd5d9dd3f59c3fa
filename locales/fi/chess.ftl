letters =
    .king = K
    .queen = D
    .rook = T
    .bishop = L
    .knight = R
    .castling = 0
piece =
    .king = kuningas
    .queen = kuningatar
    .rook = torni
    .bishop = lähetti
    .knight = ratsu
    .pawn = sotilas
side =
    { $side ->
       *[white] Valkea
        [black] Musta
    }

# $piece is the piece that tried to move. $culprit stands on $square, in the way or attacking $aim.
refused =
    .wrong-turn =
        { $side ->
           *[white] Nyt on mustan vuoro.
            [black] Nyt on valkean vuoro.
        }
    .shape =
        { $piece ->
            [king] Kuningas liikkuu vain yhden ruudun kerrallaan.
            [queen] Kuningatar liikkuu vain suoraan tai vinoon.
            [rook] Torni liikkuu vain suoraan: ylös, alas tai sivulle.
            [bishop] Lähetti liikkuu vain vinoon.
            [knight] Ratsu hyppää kaksi ruutua suoraan ja yhden sivulle.
           *[pawn] Sotilas kulkee suoraan eteenpäin ja lyö vinoon.
        }
    .blocked = Tiellä on { $culprit } ruudussa { $square }.
    .own-piece = Ruudussa { $square } on jo oma { $culprit }.
    .too-far = Sotilas etenee vain yhden ruudun, ensimmäisellä siirrollaan enintään kaksi.
    .backwards = Sotilas ei koskaan peräänny.
    .nothing-to-capture = Sotilas siirtyy vinoon vain lyödessään.
    .en-passant-lapsed = Ohesta saa lyödä vain heti kaksoisaskeleen jälkeen.
    .into-check = Ruudussa { $square } oleva { $culprit } uhkaa ruutua { $aim }.
    .kings-touch = Kuninkaat eivät saa olla vierekkäin.
    .king-not-captured = Kuningasta ei koskaan lyödä.
    .exposes-king = Silloin { $culprit } uhkaisi kuningasta ruudusta { $square }.
    .still-in-check = { $culprit } uhkaisi yhä kuningasta ruudusta { $square }.
    .castling-blocked = Välissä on { $culprit } ruudussa { $square }.
    .castling-moved = Kuningas tai torni on jo liikkunut.
    .castling-in-check = { $culprit } uhkaa kuningasta ruudusta { $square }.
    .castling-through-check = { $culprit } uhkaa ruutua { $aim }, jonka yli kuningas kulkisi.
    .castling-into-check = { $culprit } uhkaa ruutua { $aim }, johon kuningas päätyisi.
    .must-capture = Lyönti on pakollinen: { $culprit } voi lyödä ruudusta { $aim }.
    .no-castling = Antishakissa ei linnoiteta.

# $side is the winner, or the side in check, in stalemate or out of time.
verdict =
    .check =
        { $side ->
           *[white] Shakki! Valkean kuningas on uhattuna.
            [black] Shakki! Mustan kuningas on uhattuna.
        }
    .mate = Matti! { side } voittaa.
    .stalemate = Patti! { side } ei voi siirtää eikä ole shakissa. Tasapeli.
    .dead = Tasapeli: tästä asemasta kumpikaan ei voi enää voittaa.
    .repetition = Tasapeli: sama asema toistui kolmannen kerran.
    .fifty-moves = Tasapeli: 50 siirtoa ilman lyöntiä tai sotilaan siirtoa.
    .flag =
        { $side ->
           *[white] Mustan aika loppui. Valkea voittaa.
            [black] Valkean aika loppui. Musta voittaa.
        }
    .flag-draw =
        { $side ->
           *[white] Valkean aika loppui, mutta musta ei voi voittaa. Tasapeli.
            [black] Mustan aika loppui, mutta valkea ei voi voittaa. Tasapeli.
        }
    .resigned =
        { $side ->
           *[white] Musta luovuttaa. Valkea voittaa.
            [black] Valkea luovuttaa. Musta voittaa.
        }
    .resigned-draw = Luovutus, mutta vastustaja ei voi enää voittaa. Tasapeli.
    .agreed = Pelaajat sopivat tasapelin.
    .no-pieces = { side } menetti kaikki nappulansa ja voittaa.
    .no-moves = { side } ei voi siirtää ja voittaa.
    .pawn-arrived = { side } sai sotilaansa perille ja voittaa.
    .pawns-taken = { side } löi kaikki vastustajan sotilaat ja voittaa.
    .pawns-stuck = Vuorossa oleva ei voi siirtää yhtään sotilasta. Tasapeli.
    .captured = { side } pääsi lyömään ja voittaa.
    .escaped = Ratsu pysyi karussa. { side } voittaa.
    .no-capture = Kumpikaan ei päässyt lyömään. Tasapeli.

# What the signs of a written move mean.
written =
    .file = { $sign }-linjalta
    .rank = riviltä { $sign }
    .captures = lyö
    .to = ruutuun { $sign }
    .on = ruudusta { $sign }
    .promotes =
        { $piece ->
           *[queen] kuningattareksi
            [rook] torniksi
            [bishop] lähetiksi
            [knight] ratsuksi
            [king] kuninkaaksi
        }
    .short = lyhyt linnoitus
    .long = pitkä linnoitus
    .check = shakki
    .mate = matti
