# What a move or a line does, and why a try fails.
#
# A piece such as $by comes with its square ($by-square), its kind to select on ($by-kind), and each of the forms of
# motif-form ($by-yours and so on). $side is the viewer's opponent, and $side-own is its possessive.
# The first letter of each message, and the first after an exclamation mark, is made a capital.

# A piece's name where a sentence inflects it. $piece is its kind.
motif-form =
    .taken =
        { $piece ->
            [king] kuninkaan
            [queen] kuningattaren
            [rook] tornin
            [bishop] lähetin
            [knight] ratsun
           *[pawn] sotilaan
        }
    .attacked =
        { $piece ->
            [king] kuningasta
            [queen] kuningatarta
            [rook] tornia
            [bishop] lähettiä
            [knight] ratsua
           *[pawn] sotilasta
        }
    .pinned-to =
        { $piece ->
            [king] kuninkaaseen
            [queen] kuningattareen
            [rook] torniin
            [bishop] lähettiin
            [knight] ratsuun
           *[pawn] sotilaaseen
        }
    .yours =
        { $piece ->
            [king] kuninkaasi
            [queen] kuningattaresi
            [rook] tornisi
            [bishop] lähettisi
            [knight] ratsusi
           *[pawn] sotilaasi
        }
    .yours-attacked =
        { $piece ->
            [king] kuningastasi
            [queen] kuningatartasi
            [rook] torniasi
            [bishop] lähettiäsi
            [knight] ratsuasi
           *[pawn] sotilastasi
        }
motif-side =
    .name =
        { $color ->
           *[white] valkea
            [black] musta
        }
    .own =
        { $color ->
           *[white] valkean
            [black] mustan
        }
motif-line =
    .rank = samalla rivillä
    .file = samalla linjalla
    .diagonal = samalla viistorivillä

motif-theme =
    .mate = Matti
    .hanging-piece = Suojaamaton nappula
    .fork = Haarukka
    .pin = Kiinnitys
    .skewer = Varrastus
    .discovered-attack = Paljastushyökkäys
    .double-check = Kaksoisshakki
    .capturing-defender = Puolustajan poisto
    .deflection = Harhautus
    .attraction = Houkutus
    .trapped-piece = Nappula ansassa
    .promotion = Korotus
    .defensive-move = Puolustussiirto
    .advantage = Paras siirto
    .back-rank-mate = Takarivin matti
    .smothered-mate = Pussimatti
    .arabian-mate = Arabialainen matti
    .anastasia-mate = Anastasian matti
    .boden-mate = Bodenin matti
    .hook-mate = Koukkumatti
    .sacrifice = Uhraus
    .quiet-move = Hiljainen siirto
    .under-promotion = Alikorotus
    .castling = Linnoitus
    .en-passant = Ohestalyönti

# The first hint: the idea without the move.
motif-idea =
    .loose = { $side } on jättänyt nappulan suojaamatta. Löydätkö sen?
    .fork =
        { $by-kind ->
            [knight] Kaksi { $side-own } nappulaa on ratsun hypyn päässä samasta ruudusta.
           *[other] Voit uhata yhdellä siirrolla kahta { $side-own } nappulaa.
        }
    .pin = Kaksi { $side-own } nappulaa on { $line }. Kiinnitä etummainen.
    .pinned = Yksi { $side-own } nappuloista on kiinnitetty. Käytä sitä hyväksesi.
    .pin-spares = Kiinnitetty nappula on huono puolustaja. Miten hyödyt siitä?
    .skewer = Kaksi { $side-own } nappulaa on { $line }. Aja etummainen pois.
    .discovery = Yksi nappuloistasi on toisen tiellä. Mitä tapahtuu, jos se siirtyy?
    .double-check = Voit shakata kahdella nappulalla yhtä aikaa.
    .guard-taken = Yksi { $side-own } nappuloista on tärkeä puolustaja. Raivaa se pois.
    .deflection = Yksi { $side-own } nappuloista on tärkeä puolustaja. Harhauta se muualle.
    .attraction = Houkuttele { $side-own } { $lured } ruutuun, jossa pääset uhkaamaan sitä.
    .trap = { $side-own } { $target } on ahtaalla. Saatko sen ansaan?
    .promotion = Sotilaasta voi tulla jotakin vahvempaa.
    .under-promotion = Sotilasta ei aina kannata korottaa kuningattareksi.
    .parry-check = Kuninkaasi on shakissa. Mieti tarkkaan, miten torjut shakin.
    .parry-mate = { $side } uhkaa tehdä matin. Estä se!
    .parry-capture = Yksi nappuloistasi on vaarassa.
    .parry-promotion = { $side } uhkaa korottaa sotilaansa kuningattareksi.
    .back-rank = { $side-own } kuningas on jumissa takarivillä.
    .smothered = { $side-own } kuningas on omien nappuloidensa saartama.
    .supported = Kuningas ei voi lyödä suojattua nappulaa, vaikka se tulisi aivan viereen.
    .ladder = Sulje kuningas laudan reunaan: yksi nappula vartioi pakotietä ja toinen shakkaa.
    .net = Katso, minne { $side-own } kuningas voisi paeta. Etsi shakki, jota se ei pääse pakoon.
    .sacrifice = Joskus nappula kannattaa uhrata.
    .quiet = Älä vielä shakkaa äläkä lyö. Etsi siirto, joka uhkaa mattia.
    .waiting = Älä vielä shakkaa äläkä lyö. Mieti, mitä { $side } joutuu sitten siirtämään.
    .castling = Muista erikoissiirrot: yhdessä niistä liikkuu kaksi nappulaa.
    .en-passant = Muista erikoissiirrot: { $side-own } sotilas eteni juuri kaksi ruutua.
    .check-and-pawn = Etsi shakki, joka uhkaa samalla sotilasta.
    .check-first = Lyötävää olisi, mutta älä hätäile. Voitko shakata ensin?
    .trade-first = Lyötävää olisi, mutta järjestys ratkaisee. Voitko tehdä ensin vaihdon?
    .exchange = Laske uhkaajat ja suojaajat. Missä ruudussa saat lyödä viimeisenä?
    .pawn-ending = Entä jos laudalle jäisivät vain kuninkaat ja sotilaat?
    .mate-threat = Etsi siirto, joka uhkaa mattia.
    .capture = Käy läpi kaikki lyönnit. Mikä niistä on paras?
    .passed-pawn = Saatko vapaasotilaan liikkeelle?
    .check = Käy läpi kaikki shakit. Mikä niistä on paras?
    .attack = Etsi siirto, joka uhkaa { $side-own } { $target-attacked }.
    .move =
        { $by-kind ->
            [king] Kuningaskin osaa taistella. Missä sitä tarvitaan?
            [pawn] Pieni askel voi ratkaista pelin. Katso sotilaitasi.
           *[other] Vielä ei tarvitse shakata eikä lyödä. Mikä nappula kaipaa parempaa paikkaa?
        }
    .none = Katso shakit, lyönnit ja uhkaukset.

# The first hint for an idea that comes later: how to begin, and what follows.
motif-start =
    .out-of-check = Torju ensin shakki.
    .check = Aloita shakilla.
    .capture = Aloita lyönnillä.
    .calm = Älä vielä shakkaa äläkä lyö.
motif-later =
    { $theme ->
        [fork] Haarukan vuoro tulee myöhemmin.
        [pin] Myöhemmin saat apua kiinnityksestä.
        [skewer] Varrastuksen vuoro tulee myöhemmin.
        [discovered-attack] Paljastushyökkäyksen vuoro tulee myöhemmin.
        [double-check] Kaksoisshakin vuoro tulee myöhemmin.
        [capturing-defender] Myöhemmin voit lyödä tärkeän puolustajan.
        [deflection] Myöhemmin voit harhauttaa puolustajan.
        [attraction] Myöhemmin voit houkutella nappulan huonoon ruutuun.
        [trapped-piece] Lopulta saat nappulan ansaan.
        [promotion] Tavoitteena on korottaa sotilas.
        [sacrifice] Uhrauksen vuoro tulee myöhemmin.
        [back-rank-mate] Tavoitteena on takarivin matti.
        [smothered-mate] Tavoitteena on pussimatti.
        [mate] Aja kuningas paikkaan, josta se ei pääse pakoon.
        [passed-pawn] Myöhemmin vapaasotilas lähtee liikkeelle.
        [pawn-ending] Tavoitteena on vaihtaa viimeiset upseerit.
        [mate-threat] Myöhemmin pääset uhkaamaan mattia.
        [two-threats] Myöhemmin pääset uhkaamaan kahta nappulaa kerralla.
        [capture] Lyötävää löytyy myöhemmin.
       *[other] Mieti, mitä { $side } voi vastata.
    }

# A solved puzzle. One of motif-gain or motif-finish may follow.
motif-told =
    .loose = { $side-own } { $target } on suojaamatta ruudussa { $target-square }, joten { $by-yours } lyö sen.
    .fork = Haarukka! { $by-yours } uhkaa ruudusta { $by-square } sekä { $target-attacked } että { $other-attacked }.
    .fork-alike = Haarukka! { $by-yours } uhkaa ruudusta { $by-square } kahta { $target-attacked } yhtä aikaa.
    .pin = { $by-yours } kiinnittää { $pinned-square }-{ $pinned-taken } { $behind-pinned-to }.
    .pin-spares = { $side-own } { $pinned-square }-{ $pinned } on kiinnitetty, joten se ei voi lyödä { $spared-yours-attacked } ruudusta { $spared-square }.
    .skewer = Varrastus! { $by-yours } uhkaa { $front-attacked }, jonka takana on { $behind } ruudussa { $behind-square }.
    .discovery = Kun { $mover-yours } siirtyy ruutuun { $mover-square }, { $by-yours } pääsee uhkaamaan { $target-square }-{ $target-attacked }.
    .discovery-both = { $mover-yours } uhkaa ruudusta { $mover-square } { $second-attacked }, ja sen takaa { $by-yours } uhkaa { $target-attacked }.
    .discovery-with-check = { $mover-yours } shakkaa ruudusta { $mover-square }, ja sen takaa { $by-yours } uhkaa { $target-square }-{ $target-attacked }.
    .discovered-check-both = Paljastusshakki! { $by-yours } shakkaa, ja samalla { $mover-yours } uhkaa { $second-square }-{ $second-attacked }.
    .discovered-check = Paljastusshakki! Kun { $mover-yours } siirtyy ruutuun { $mover-square }, { $by-yours } shakkaa.
    .double-check = Kaksoisshakki! { $by-yours } shakkaa ruudusta { $by-square } ja { $other-yours } ruudusta { $other-square }.
    .guard-taken = { $side-own } { $guard-square }-{ $guard } suojaa { $post }-{ $ward-attacked }, joten lyöt ensin suojaajan.
    .guard-taken-square = { $side-own } { $guard-square }-{ $guard } vartioi ruutua { $post }, joten lyöt ensin vartijan.
    .deflection = { $by-yours } harhauttaa { $guard-square }-{ $guard-taken } pois suojaamasta { $post }-{ $ward-attacked }.
    .deflection-chase = { $by-yours } ajaa kuninkaan ruutuun { $to }, josta se ei suojaa { $post }-{ $ward-attacked }.
    .deflection-square = { $by-yours } harhauttaa { $guard-square }-{ $guard-taken } pois vartioimasta ruutua { $post }.
    .attraction = Annat { $by-yours } syötiksi ja houkuttelet { $lured-taken } ruutuun { $by-square }.
    .attraction-by-trade = Teet vaihdon ruudussa { $by-square } ja houkuttelet siten { $lured-taken } sinne.
    .trap = { $by-yours } uhkaa { $target-square }-{ $target-attacked }, jolla ei ole yhtään turvallista pakoruutua.
    .promotion = Sotilaasi pääsee ruutuun { $by-square }, ja korotat sen kuningattareksi.
    .under-promotion = Ruudussa { $by-square } sotilaastasi ei tulekaan kuningatar vaan { $by }!
    .parry-check = Torjut shakin oikein, kun siirrät { $by-yours } ruutuun { $by-square }.
    .parry-mate = { $side } uhkasi tehdä matin ruudussa { $post }. Estät sen siirtämällä { $by-yours } ruutuun { $by-square }.
    .parry-capture = { $ward-yours } oli vaarassa ruudussa { $post }. Pelastat sen siirtämällä { $by-yours } ruutuun { $by-square }.
    .parry-flight = { $by-yours } oli vaarassa ruudussa { $post }, joten siirrät sen ruutuun { $by-square }.
    .parry-promotion = { $side } uhkasi korottaa { $post }-sotilaan. Torjut uhan siirtämällä { $by-yours } ruutuun { $by-square }.
    .back-rank = Takarivin matti! { $by-yours } shakkaa ruudusta { $by-square }, ja kuninkaan omat nappulat tukkivat pakotien.
    .smothered = Pussimatti! Ratsusi shakkaa ruudusta { $by-square }, ja kuningas on omien nappuloidensa saartama.
    .arabian = Arabialainen matti! Tornisi shakkaa ruudusta { $by-square }, ja { $helper-square }-ratsu suojaa sitä. Kuningas ei pääse nurkasta.
    .anastasia = Anastasian matti! { $by-yours } shakkaa reunalinjaa pitkin, ja { $helper-square }-ratsu vartioi pakoruutuja.
    .boden = Bodenin matti! Lähettisi tähtäävät ristiin ruuduista { $by-square } ja { $helper-square }, eikä kuningas pääse pakoon.
    .hook = Koukkumatti! Tornisi shakkaa ruudusta { $by-square }. Ratsu suojaa tornia ja sotilas ratsua.
    .supported = { $by-yours } tekee matin ruudussa { $by-square }. Kuningas ei voi lyödä sitä, koska { $helper-yours } suojaa sitä ruudusta { $helper-square }.
    .ladder = { $by-yours } tekee matin ruudusta { $by-square }. Ruudussa { $helper-square } oleva { $helper-yours } pitää kuninkaan laudan reunassa.
    .net = { $by-yours } tekee matin ruudusta { $by-square }. Ruudussa { $helper-square } oleva { $helper-yours } vartioi pakotietä.
    .alone = { $by-yours } tekee matin ruudusta { $by-square }. Kuninkaan omat nappulat ovat sen tiellä.
    .sacrifice = Uhraat { $by-yours } ruudussa { $by-square }.
    .sacrifice-opens = Uhraat { $by-yours } ruudussa { $by-square } ja avaat tien kuninkaan kimppuun.
    .quiet = Hiljainen siirto! { $by-yours } siirtyy ruutuun { $by-square }, ja matti uhkaa.
    .waiting = Hiljainen siirto! Kun { $by-yours } siirtyy ruutuun { $by-square }, mikään { $side-own } siirto ei auta.
    .castling = Linnoitus ratkaisee: kuninkaasi siirtyy ruutuun { $by-square }, ja torni pääsee peliin.
    .en-passant = Sotilaasi lyö ohesta ja päätyy ruutuun { $by-square }.
    .two-threats = Lopuksi { $by-yours } uhkaa sekä { $target-attacked } ruudussa { $target-square } että { $other-attacked } ruudussa { $other-square }.
    .check-and-pawn = { $by-yours } shakkaa ruudusta { $by-square } ja uhkaa samalla { $target-square }-sotilasta.
    .check-first = Ensin { $by-yours } shakkaa ruudusta { $by-square }, ja vasta sitten lyöt { $target-square }-{ $target-taken }.
    .trade-first = Ensin teet vaihdon ruudussa { $traded-square }, ja vasta sitten lyöt { $target-square }-{ $target-taken }.
    .exchange = { $by-yours } lyö { $target-square }-{ $target-taken }. Vastustaja lyö takaisin, mutta sinä lyöt viimeisenä.
    .pawn-ending = Vaihdat viimeiset upseerit ruudussa { $by-square }, ja peli ratkeaa sotilasloppupelissä.
    .mate-threat = Kun { $by-yours } siirtyy ruutuun { $by-square }, uhkaat tehdä matin ruudussa { $post }.
    .capture = { $by-yours } lyö { $target-taken } ruudusta { $target-square }.
    .passed-pawn = Vapaasotilaasi etenee ruutuun { $by-square }, eivätkä { $side-own } sotilaat voi pysäyttää sitä.
    .check = { $by-yours } shakkaa ruudusta { $by-square }.
    .attack = { $by-yours } siirtyy ruutuun { $by-square } ja uhkaa { $target-square }-{ $target-attacked }.
    .move = Ratkaisevaa on, että siirrät { $by-yours } ruutuun { $by-square }.
    .none = Se on paras siirto.
motif-gain =
    .piece = Voitat { $won-taken }.
    .trade = Saat { $won-taken } ja annat vain { $lost-taken }.
    .in-all = Jäät { $won-taken } verran voitolle.
    .two = Voitat { $won-taken } ja { $other-taken }.
    .two-alike = Voitat kaksi { $won-attacked }.
    .queen = Saat uuden kuningattaren.
    .material = Saat enemmän kuin annat.
motif-finish =
    .now = Se on matti!
    .later =
        { $theme ->
            [back-rank-mate] Lopuksi { $by-yours } tekee takarivin matin.
            [smothered-mate] Lopuksi ratsusi tekee pussimatin.
            [arabian-mate] Lopuksi teet arabialaisen matin.
            [anastasia-mate] Lopuksi teet Anastasian matin.
            [boden-mate] Lopuksi teet Bodenin matin.
            [hook-mate] Lopuksi teet koukkumatin.
           *[other] Lopuksi { $by-yours } tekee matin ruudusta { $by-square }.
        }

# What a wrong move costs. $by makes the reply, which is written $move and ends on $by-square.
motif-cost =
    .careful = Varo!
    .mated = { $side } tekee matin: { $move }.
    .mated-soon = { $side } vastaa näin: { $move }. Pian olet matissa.
    .taken = { $side-own } { $by } lyö { $lost-yours } ruudusta { $by-square }.
    .taken-en-passant = { $side } lyö sotilaasi ohesta: { $move }.
    .tactic =
        { $theme ->
            [fork] { $side } tekee haarukan: { $move }. Sitten menetät { $lost-yours }.
            [pin] { $side } tekee kiinnityksen: { $move }. Sitten menetät { $lost-yours }.
            [skewer] { $side } tekee varrastuksen: { $move }. Sitten menetät { $lost-yours }.
            [trapped-piece] { $side } vastaa näin: { $move }. Silloin { $lost-yours } jää ansaan.
           *[other] { $side } tekee paljastushyökkäyksen: { $move }. Sitten menetät { $lost-yours }.
        }
    .taken-next = { $side } vastaa näin: { $move }. Sitten menetät { $lost-yours }.
    .promotes = { $side } korottaa sotilaansa: { $move }.
    .traded = { $side-own } { $by } lyö takaisin ruudussa { $by-square }, etkä voita mitään.
    .escapes = { $side-own } { $by } pääsee pakoon ruutuun { $by-square }.
    .gone = { $side } vastaa näin: { $move }. Tilaisuus on ohi.
    .weaker = { $side } vastaa näin: { $move }. Sinulla on parempikin siirto.
    .unanswered = Sinulla on parempikin siirto.

# Why a try at mate fails. $name is the piece that answers, or the one that is lost; $piece is its kind.
mistake =
    .mated = Varo! { $side } tekee matin: { $move }.
    .stalemate = Patti: vastustaja ei voi siirtää eikä ole shakissa.
    .king-escapes = Kuningas pakenee ruutuun { $square }.
    .king-takes = Kuningas lyö { $lost-yours } ruudusta { $square }.
    .checker-taken = { $name } lyö shakkaavan nappulan.
    .blocked = { $name } tulee väliin ruutuun { $square }.
    .no-check = Siirto ei uhkaa kuningasta, joten se ei ole matti.
    .taken = { $side } lyö { $lost-yours }, etkä ehdi tehdä mattia.
    .counter-check = { $side } shakkaa: { $move }. Et ehdi tehdä mattia.
    .too-slow = { $side } vastaa näin: { $move }. Et ehdi tehdä mattia.
