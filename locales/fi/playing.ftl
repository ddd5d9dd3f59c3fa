# What the player says while the viewer has the move.

picker =
    .take = Valitse { $name }
    .move-to = Siirrä { $name } ruutuun { $square }
    .promote = Korota { written.promotes }
    .stuck = Ruudussa { $square } oleva { $name } ei pääse nyt liikkumaan.
    .not-own =
        { $side ->
           *[white] Valitse ensin valkea nappula.
            [black] Valitse ensin musta nappula.
        }
    .hint-piece = Vihje: valitse { $name } ruudusta { $square }.
    .hint-move = Vihje: siirrä { $name } ruutuun { $square }.
puzzle =
    .goal =
        { $moves ->
            [1] Matti yhdellä siirrolla
            [2] Matti kahdella siirrolla
            [3] Matti kolmella siirrolla
            [4] Matti neljällä siirrolla
            [5] Matti viidellä siirrolla
            [6] Matti kuudella siirrolla
            [7] Matti seitsemällä siirrolla
           *[other] Matti { $moves } siirrolla
        }
    .left =
        { $moves ->
            [one] Yksi siirto jäljellä
           *[other] { $moves } siirtoa jäljellä
        }
    .your-move =
        { $side ->
           *[white] Pelaat valkeilla. Valitse nappula ja sille ruutu.
            [black] Pelaat mustilla. Valitse nappula ja sille ruutu.
        }
    .double-step =
        { $side ->
           *[white] Musta siirsi juuri sotilastaan kaksi ruutua. Sinun vuorosi.
            [black] Valkea siirsi juuri sotilastaan kaksi ruutua. Sinun vuorosi.
        }
    .replied =
        { $side ->
           *[white] Mustan vastaus: { $move }. Miten jatkat?
            [black] Valkean vastaus: { $move }. Miten jatkat?
        }
    .judging = Katsotaanpa…
    .right = Oikein!
    .unknown = Tätä siirtoa en osannut laskea loppuun. Kokeile toista.
    .showing = Katso, miten matti syntyy.
    .solved = Matti! Hienosti ratkaistu.
    .shown = Näin syntyy matti.
    .why-mate = Ruudussa { $square } oleva { $name } shakkaa, eikä shakkia voi torjua.
    .why-double-check = Kaksi nappulaa shakkaa yhtä aikaa, eikä kuningas pääse pakoon.
    .solved-count = Ratkaistu { $solved } / { $all }
    .clear-question = Poistetaanko tämän listan tähdet? Olet ratkaissut { $solved } / { $all }.
    .clear-no = Säilytä tähdet
    .clear-yes = Poista tähdet
exercise =
    .improve = Löydä parempi siirto
    .win =
        { $side ->
           *[white] Voita valkeilla materiaalia
            [black] Voita mustilla materiaalia
        }
    .defend =
        { $side ->
           *[white] Torju uhkaus valkeilla
            [black] Torju uhkaus mustilla
        }
    .opened =
        { $side ->
           *[white] Mustan siirto: { $move }. Sinun vuorosi.
            [black] Valkean siirto: { $move }. Sinun vuorosi.
        }
    .showing = Katso, miten tehtävä ratkeaa.
    .solved = Hienosti ratkaistu!
    .shown = Näin tehtävä ratkeaa.
task =
    .question-number = Kysymys { $number } / { $all }
    .as-in-the-game = Juuri näin pelissä siirrettiin. Etsi jotakin parempaa.
    .not-best = Asemassa on vielä parempi siirto. Etsi se.
    .count-best = Siirtoja { $moves }, paras mahdollinen { $fewest }
    .number = Tehtävä { $number } / { $all }
    .other-aim = Tuo siirto ei vielä tee sitä, mitä pyydettiin. Etsi toinen.
    .too-slow = Näin viidenkymmenen siirron raja tulee vastaan, ja peli päättyy tasan. Etsi nopeampi tie tai aloita alusta.
    .your-turn = Sinun vuorosi
    .count = Siirtoja { $moves }, tavoite { $fewest }
    .done = Oikein, juuri noin!
    .done-mate = Matti! Hienosti tehty.
    .done-shortest = Hienoa! Lyhyempää reittiä ei ole.
    .done-longer = Onnistuit! Siirtoja kului { $moves }, ja lyhin reitti on { $fewest } siirtoa.
    .dead-end = Näin tehtävä ei enää ratkea. Yritä uudelleen.
    .stalemate =
        { $side ->
           *[white] Voi, tuli patti: musta ei voi siirtää eikä ole shakissa.
            [black] Voi, tuli patti: valkea ei voi siirtää eikä ole shakissa.
        }
    .only-check =
        { $side ->
           *[white] Se on shakki, mutta musta voi vielä torjua sen.
            [black] Se on shakki, mutta valkea voi vielä torjua sen.
        }
    .no-check = Tämä siirto ei uhkaa kuningasta.
    .fled = Väistäminenkin auttaa, mutta etsi nyt toinen keino.
    .captured = Lyöminenkin auttaa, mutta etsi nyt toinen keino.
    .blocked = Väliin siirtäminenkin auttaa, mutta etsi nyt toinen keino.
    .still-attacked = Tässäkin ruudussa nappula on uhattuna.
    .other-written = Tämä oli eri siirto. Lue merkintä vielä kerran.
    .other-move = Siirto on sallittu, mutta se ei ratkaise tehtävää.
guess =
    .ask = Mitä { $player } siirsi tässä asemassa?
    .again =
        { $tries ->
            [one] Pelissä siirrettiin toisin. Vielä yksi yritys.
           *[other] Pelissä siirrettiin toisin. Vielä { $tries } yritystä.
        }
    .right = Arvasit oikein!
    .good-too = Toinen hyvä siirto: { $move }.
    .missed = Näin pelissä siirrettiin.
explore =
    .how = Siirrä itse kummankin nappuloita. Takaisin-näppäimellä pääset pois.
practice =
    .how = Pelaa avauksen siirrot muistista. Tietokone tekee vastustajan siirrot.
    .play-as =
        { $side ->
           *[white] Pelaa valkeilla
            [black] Pelaa mustilla
        }
    .first = Millä siirrolla avaus alkaa?
    .next = Edellinen siirto oli { $move }. Miten avaus jatkuu?
    .other-move = Tässä jatkossa siirretään toisin. Yritä uudelleen.
    .done =
        { $slips ->
            [0] Muistit koko jatkon ilman apua!
           *[other] Pääsit loppuun. Sujuisiko se seuraavaksi ilman apua?
        }
    .leave = Takaisin avaukseen
setup =
    .start = Aloita peli
    .opponent = Vastustaja
    .computer = Tietokone
    .friend = Kaveri
    .colour = Oma väri
    .colour-note = Valkea tekee aina ensimmäisen siirron
    .level = Taso
    .level-1 = 1 Aloittelija
    .level-1-note = Tekee samoja virheitä kuin vasta-alkaja
    .level-2 = 2 Oppilas
    .level-2-note = Pitää jo vähän parempaa huolta nappuloistaan
    .level-3 = 3 Harrastaja
    .level-3-note = Huomaa yksinkertaiset uhkaukset
    .level-4 = 4 Kerholainen
    .level-4-note = Laskee muutaman siirron eteenpäin
    .level-5 = 5 Taituri
    .level-5-note = Pelaa niin hyvin kuin osaa
    .clock = Kello
    .none = Ei kelloa
    .no-clock = Saat miettiä niin kauan kuin haluat
    .blitz = Pikapeli: kummallakin on 5 minuuttia koko peliin
    .rapid = Kummallakin on 30 minuuttia koko peliin
    .classical = Kaksi tuntia neljällekymmenelle siirrolle, sitten tunti lopuille siirroille
    .ten-minutes = Kummallakin on 10 minuuttia koko peliin
    .club-rapid = Kummallakin on 15 minuuttia, ja joka siirrosta saa 10 sekuntia lisää
    .club-blitz = Kummallakin on 5 minuuttia, ja joka siirrosta saa 3 sekuntia lisää
    .blitz-name = 5 min
    .rapid-name = 30 min
    .classical-name = Pitkä peli
    .ten-minutes-name = 10 min
    .club-rapid-name = 15 min + 10 s
    .club-blitz-name = 5 min + 3 s
    .coach = Valmentaja
    .coach-note = Varoittaa, jos jätät nappulan lyötäväksi tai sallit matin
    .coach-tips = Myös vinkit
    .coach-tips-note = Kertoo myös, mitä vastustaja uhkaa ja milloin sinulla on tilaisuus
    .step =
        { $step ->
           *[1] { $level } +
            [2] { $level } ++
        }
    .step-note = Vähän vahvempi kuin edellinen porras
    .beaten = Tämän vastustajan olet jo voittanut
    .odds = Tasoitus
    .no-odds = Ei tasoitusta
    .odds-note = Tietokone aloittaa ilman tätä nappulaa
    .odds-between-friends = Valkea aloittaa ilman tätä nappulaa
game =
    .turn =
        { $side ->
           *[white] Valkean vuoro
            [black] Mustan vuoro
        }
    .your-turn = Sinun vuorosi
    .thinking = Tietokone miettii
    .from-position = Peli alkaa tästä asemasta.
    .first-move = Valkea aloittaa.
    .last-move = Edellinen siirto: { $move }
    .computer-moved =
        Tietokone siirsi { $piece ->
            [king] kuningasta
            [queen] kuningatarta
            [rook] tornia
            [bishop] lähettiä
            [knight] ratsua
           *[pawn] sotilasta
        }: { $move }
    .computer-castled = Tietokone linnoitti: { $move }
    .computer-took =
        Tietokone löi { $piece ->
            [king] kuninkaasi
            [queen] kuningattaresi
            [rook] tornisi
            [bishop] lähettisi
            [knight] ratsusi
           *[pawn] sotilaasi
        }: { $move }
    .you-took =
        Löit { $piece ->
            [king] kuninkaan
            [queen] kuningattaren
            [rook] tornin
            [bishop] lähetin
            [knight] ratsun
           *[pawn] sotilaan
        }: { $move }
    .side-took =
        { $side ->
           *[white] Valkea
            [black] Musta
        } löi { $piece ->
            [king] kuninkaan
            [queen] kuningattaren
            [rook] tornin
            [bishop] lähetin
            [knight] ratsun
           *[pawn] sotilaan
        }: { $move }
    .pawn-goal = Vie yksi sotilas laudan toiseen päähän.
    .against-pawns-goal =
        { $side ->
           *[white] Lyö kaikki sotilaat, ennen kuin yksikään ehtii perille.
            [black] Vie yksi sotilas perille tai lyö valkea nappula.
        }
    .hunt-goal =
        { $side ->
           *[white] Lyö ratsu, mutta varo, ettei se lyö sinua. Siirtoja jäljellä: { $moves }.
            [black] Pysy karussa tai lyö takaa-ajaja. Siirtoja jäljellä: { $moves }.
        }
    .capture-goal = Se, joka lyö ensin minkä tahansa nappulan, voittaa.
    .stronger = Seuraava vastustaja
    .antichess-goal = Yritä päästä eroon kaikista nappuloistasi.
    .must-capture = Nyt on pakko lyödä.
    .careful = Varo!
    .undo = Peru siirto
    .keep-move = Pidä siirto
    .leave-question = Lopetetaanko?
    .not-begun = Yhtään siirtoa ei ole vielä tehty.
    .waits = Voit jättää pelin odottamaan ja jatkaa sitä myöhemmin.
    .waits-for-the-visit = Voit jättää pelin odottamaan. Se säilyy käyntisi ajan.
    .put-aside = Jatka myöhemmin
    .discard = Poista peli
    .play-on = Jatka peliä
    .leave = Lopeta peli
    .resign-question = Luovutetaanko peli?
    .resign-means = { side } luovuttaa, ja peli päättyy siihen.
    .resign-yes = Luovuta
    .draw-question = Tasapeli?
    .draw-means = { side } ehdottaa tasapeliä. Sopiiko se vastustajalle?
    .agree-draw = Sovitaan tasapeli
    .you-won = Sinä voitit!
    .computer-won = Tietokone voitti
    .won = { side } voitti
    .drawn = Tasapeli
    .replay = Katso peli uudelleen
    .review = Käy peli läpi
    .new-game = Uusi peli
    .finish = Takaisin valikkoon
my-games =
    .resume = Jatka peliä
    .watch = Katso peli
    .remove = Poista peli
    .against = Tietokone, taso { $level }
    .none = Pelaamasi pelit tallentuvat tänne, myös kesken jääneet.
    .unfinished = Kesken
    .detail =
        { $moves ->
            [one] { $state }, 1 siirto
           *[other] { $state }, { $moves } siirtoa
        }
    .side =
        { $side ->
           *[white] Sinulla valkeat
            [black] Sinulla mustat
        }
    .level = Taso { $level }
    .remove-question = Poistetaanko tämä peli listalta pysyvästi?
    .remove-no = Säilytä peli
    .remove-yes = Poista peli
strength =
    .rating = Tehtävälukusi
    .nothing-yet = Kun ratkot tehtäviä, näet tästä, miten edistyt.
    .tried =
        { $count ->
            [one] Olet yrittänyt yhtä tehtävää.
           *[other] Olet yrittänyt { $count } tehtävää.
        }
    .untried = Tätä aihetta et ole vielä kokeillut.
    .strong = Tämä aihe on vahvuutesi.
    .even = Tämä aihe sujuu yhtä hyvin kuin muutkin.
    .weak = Tätä aihetta kannattaa harjoitella.
