# The course's map and stages, what is said round their exercises, and the profiles.

course = Shakkikoulu
    .note = Ensisiirrosta kerhoiltaan, oppitunti kerrallaan
    .intro = Osaatko jo pelata? Tee jonkin vaiheen koe. Jos läpäiset sen, pääset suoraan seuraavaan vaiheeseen.
course-first-steps = Ensiaskeleet
    .note = Näin nappulat liikkuvat, ja näin peli päättyy
course-material = Pidä huolta nappuloistasi
    .note = Lyö, mitä saat ilmaiseksi, äläkä lahjoita omiasi
course-mate = Tee matti
    .note = Vie voitto perille ja torju vastustajan mattiyritykset
course-opening = Aloita hyvin
    .note = Nappulat peliin ja kuningas turvaan
course-tactics = Perustaktiikat
    .note = Keinot, joilla voitetaan nappuloita
course-combinations = Sommitelmat
    .note = Anna jotakin pois ja saat enemmän takaisin
course-endings = Loppupeli ja suunnitelma
    .note = Viimeiset taidot ennen ensimmäistä kerhoiltaa
map =
    .done = { $done } / { $all }
question =
    .right = Oikein!
    .shown = Tässä on ratkaisu
    .other-answer = Ei aivan. Katso lautaa vielä kerran.
    .other-square = Ei tuo ruutu. Katso lautaa vielä kerran.
played-out =
    .mate = Matti! Siirtoja kului { $moves }, ja vähimmillään niitä tarvitaan { $fewest }.
    .mate-perfect = Matti! Nopeammin sitä ei voi tehdä.
    .promote = Sotilas on perillä! Siirtoja kului { $moves }, ja vähimmillään niitä tarvitaan { $fewest }.
    .promote-perfect = Sotilas on perillä! Nopeammin se ei onnistu.
# The side is the viewer's opponent.
win-gone =
    .opposition = Nyt { $side ->
           *[white] valkea
            [black] musta
        } ottaa opposition, eikä kuninkaasi pääse eteenpäin. Voitto karkaisi, joten yritä uudelleen.
    .king = Nyt vastustajan kuningas ehtii pysäyttää sotilaan. Voitto karkaisi, joten yritä uudelleen.
    .pawn = Nyt vastustajan sotilas pääsee juoksemaan. Voitto karkaisi, joten yritä uudelleen.
    .other = Tämän jälkeen vastustaja pystyy pitämään tasapelin. Yritä uudelleen.
draw-gone =
    .opposition = Nyt { $side ->
           *[white] valkea
            [black] musta
        } ottaa opposition, ja kuninkaasi on väistyttävä. Häviäisit, joten yritä uudelleen.
    .king = Nyt vastustajan kuningas pääsee avainruutuun ja saattaa sotilaan perille. Yritä uudelleen.
    .pawn = Nyt sotilas juoksee perille, etkä saa sitä kiinni. Yritä uudelleen.
    .other = Tämän jälkeen et enää pysty pitämään tasapeliä. Yritä uudelleen.
award =
    .quiz = Visa on valmis!
    .lesson = Oppitunti on valmis!
    .test = Läpäisit kokeen!
    .stage = Vaihe on suoritettu!
    .course = Valmis kerhoiltaan!
    .good-try = Hyvä yritys!
    .score = Oikein ensi yrityksellä: { $right } / { $all }.
    .revisit = Kerrataan vähän, niin alkaa sujua.
profiles = Kuka pelaa?
who =
    .new = Uusi pelaaja
    .new-note = Jokainen kerää omat tähtensä
    .edit = Muokkaa: { $name }
    .play = Aloita
    .name = Kirjoita nimi
    .picture = Vaihda kuva
    .delete = Poista pelaaja
    .delete-question = Poistetaanko tämä pelaaja tähtineen ja peleineen? Voit vielä palauttaa ne.
    .keep = Älä poista
    .confirm-delete = Poista
    .deleted = Poistettu, voit palauttaa
    .restore-question = Palautetaanko pelaaja? Lopullista poistoa ei voi perua.
    .restore = Palauta
    .erase = Poista lopullisesti
    .choose-picture = Valitse kuva
    .spell = Valitse kirjaimet ja lopuksi valmis-merkki.
    .erase-letter = Pyyhi merkki
    .space = Välilyönti
    .name-done = Valmis
    .next = Seuraavaksi: { $title }
    .stars =
        { $stars ->
            [0] Ei vielä tähtiä
            [one] 1 tähti
           *[other] { $stars } tähteä
        }
portrait =
    .pawn = Sotilas
    .knight = Ratsu
    .bishop = Lähetti
    .rook = Torni
    .queen = Kuningatar
    .king = Kuningas
    .star = Tähti
    .bolt = Salama
    .flag = Lippu
    .lamp = Lamppu
    .globe = Maapallo
    .sparkle = Kipinä
