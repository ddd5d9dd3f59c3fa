language-name = Suomi
on = Päällä
off = Pois
date = { $day }. { $month } { $year }
month =
    { $month ->
       *[1] tammikuuta
        [2] helmikuuta
        [3] maaliskuuta
        [4] huhtikuuta
        [5] toukokuuta
        [6] kesäkuuta
        [7] heinäkuuta
        [8] elokuuta
        [9] syyskuuta
        [10] lokakuuta
        [11] marraskuuta
        [12] joulukuuta
    }
# How a voice says the day of a date that is written with a full stop, such as 10. syyskuuta.
spoken-day =
    { $day ->
        [1] ensimmäinen
        [2] toinen
        [3] kolmas
        [4] neljäs
        [5] viides
        [6] kuudes
        [7] seitsemäs
        [8] kahdeksas
        [9] yhdeksäs
        [10] kymmenes
        [11] yhdestoista
        [12] kahdestoista
        [13] kolmastoista
        [14] neljästoista
        [15] viidestoista
        [16] kuudestoista
        [17] seitsemästoista
        [18] kahdeksastoista
        [19] yhdeksästoista
        [20] kahdeskymmenes
        [21] kahdeskymmenesensimmäinen
        [22] kahdeskymmenestoinen
        [23] kahdeskymmeneskolmas
        [24] kahdeskymmenesneljäs
        [25] kahdeskymmenesviides
        [26] kahdeskymmeneskuudes
        [27] kahdeskymmenesseitsemäs
        [28] kahdeskymmeneskahdeksas
        [29] kahdeskymmenesyhdeksäs
        [30] kolmaskymmenes
        [31] kolmaskymmenesensimmäinen
       *[other] { $day }.
    }

# The action bar.
action =
    .back = Takaisin
    .info = Ohje
    .lang = Vaihda kieli
    .play = Toista
    .pause = Tauko
    .settings = Asetukset
    .read-aloud = Lue ääneen
    .stop-reading = Lopeta lukeminen
    .start-afresh = Aloita alusta
    .restart = Uudelleen
    .hint = Vihje
    .skip = Ohita
    .next-puzzle = Seuraava
    .previous-moment = Edellinen avainkohta
    .next-moment = Seuraava avainkohta
    .options = Valinnat
    .try = Kokeile tästä
    .practise = Harjoittele
    .flip = Käännä lauta
    .take-back = Peru siirto
    .resign = Luovuta
    .draw = Tasapeli
    .leap-back = Hyppää taaksepäin
    .leap-on = Hyppää eteenpäin
    .filter = Valitse pelaaja
    .strength = Edistymisesi
    .chapters = Luvut
    .review = Käy läpi
    .new-position = Uusi asema
    .profiles = Kuka pelaa?
    .clear = Tyhjennä tähdet

# The hint bar.
hint =
    .move = Siirry
    .choose = Valitse
    .change = Vaihda
    .start = Aloita
    .back = Takaisin
    .close = Sulje
    .cancel = Peruuta
    .leave-bar = Palaa
    .turn-page = Käännä sivua
    .next = Seuraava
    .previous = Edellinen
    .again = Näytä uudelleen
    .play = Toista
    .pause = Tauko
    .options = Valinnat
    .to-fork = Haarakohtaan
    .go-on = Jatka
    .try-again = Yritä uudelleen
    .next-puzzle = Seuraava tehtävä
    .go-on-to = Jatka: { $title }
    .to-list = Tehtävälistaan
    .pick-piece = Valitse nappula
    .pick-square = Valitse ruutu
    .touch-piece = Kosketa nappulaa tai vedä sitä
    .touch-square = Kosketa ruutua, johon siirrät
    .let-go = Peru valinta
    .read-on = Lue lisää
    .watch-game = Katso peli
    .open-lesson = Avaa oppitunti

home =
    .resume = Palaa
    .resume-game = Jatka peliä
    .resume-at = Jatka: { $title }
    .begin = Aloita shakkikoulu
    .begin-note = Ensisiirrosta kerhoiltaan
    .continue = Jatka shakkikoulua
menu =
    .weekly = Viikon tehtävä
    .play-all = Toista kaikki
    .play-all-note = Kaikki peräkkäin kuin elokuvassa
    .whose-games = Kenen pelit?
    .everyone = Kaikki pelaajat
    .games =
        { $count ->
            [one] 1 peli
           *[other] { $count } peliä
        }
legend =
    .move = Siirto
    .capture = Lyönti
    .attacked = Uhattu
watch =
    .following = Seuraavaksi
    .revisit = Kertaa
    .whole-game = Katso koko peli
    .extra = Kokeile pelissä
    .resumed = Jäit viimeksi tähän
    .from-start = Katso alusta
    .leave = Takaisin
    .to-game = Takaisin peliin
    .other-line = Valitse toinen jatko
    .practise-line = Harjoittele tätä jatkoa
    .what-if = Entä jos { $move }?
    .why-resigned =
        { $side ->
           *[white] Miksi valkea luovutti?
            [black] Miksi musta luovutti?
        }
    .guess = Arvaa siirto
    .guess-moves = Arvaa siirrot
    .speed = Nopeus
person-player = Sinä
    .short = Sinä
person-computer = Tietokone
    .short = Tietokone
person-white = Valkea
    .short = Valkea
person-black = Musta
    .short = Musta
facts =
    .life = Henkilökuva
    .matches = Ottelut
    .milestones = Uran varrelta
    .born = Syntyi
    .died = Kuoli
    .year = Vuosi
    .opponent = Vastustaja
    .place = Paikka
    .score = Tulos
    .not-played = Ei pelattu
    .key = + voitot, − tappiot, = tasapelit, F luovutusvoitto (peliä ei pelattu). Sulkeissa pisteet.
settings =
    .speech = Puhe
    .speech-note = Tekstit, valikot ja siirrot luetaan ääneen
    .large-text = Suuri teksti
    .large-text-note = Helpompi lukea kauempaa
    .flat-board = Lauta ylhäältä
    .flat-board-note = Lauta näkyy suoraan ylhäältä, eikä mikään jää piiloon
    .reduced-motion = Vähemmän liikettä
    .reduced-motion-note = Nappulat siirtyvät suoraan perille liukumatta
    .pace = Esityksen tahti
    .pace-note = Kuinka nopeasti esitys etenee itsestään
    .slow = Hidas
    .normal = Tavallinen
    .fast = Nopea
    .volume = Äänenvoimakkuus
    .volume-note = Puhe ja merkkiäänet
    .quit = Sulje ohjelma
    .quit-note = Pelisi ja ratkaisemasi tehtävät säilyvät
    .swedish = Svenska
    .swedish-note = Lisää ruotsin valittaviin kieliin
    .progress-file = Siirrä edistyminen
    .progress-file-note = Tallenna se tiedostoon tai lataa tiedostosta
    .staff = Laitteen asetukset
    .staff-note = Näyttö, ääni, ohjaimet, USB-tikku ja kioskikäyttö
kiosk =
    .welcome = Tervetuloa!
    .menu = Päävalikko
    .menu-note = Katselen itse
    .still-there = Oletko vielä paikalla?
    .will-start-afresh = Paina mitä tahansa näppäintä, niin voit jatkaa. Muuten ohjelma alkaa alusta.
    .still-here = Olen täällä
    .invitation = Tule oppimaan shakkia
    .touch = Aloita koskettamalla näyttöä
    .will-start-afresh-touch = Kosketa näyttöä, niin voit jatkaa. Muuten ohjelma alkaa alusta.
    .press = Aloita painamalla mitä tahansa näppäintä
newer-state = Tiedot eivät tallennu
    .heading = Tallennus on uudemmasta versiosta
    .advice = Aiemmat tuloksesi ovat tallessa, mutta tämä ohjelman versio ei osaa avata niitä. Voit pelata, mutta uudet tulokset eivät tallennu. Kun päivität ohjelman, saat kaiken takaisin.
progress-file =
    .intro = Tiedostossa ovat kaikkien pelaajien tähdet ja pelit. Lataaminen ei poista mitään.
    .save = Tallenna tiedostoon
    .load = Lataa tiedostosta
progress-saved = Tallennettu
    .heading = Edistyminen on tässä tiedostossa
    .advice = Pudota se toisella laitteella Shakin ikkunaan tai vie se latauskansioon ja lataa.
progress-loaded = Ladattu
    .heading = Edistyminen on lisätty
    .advice = Myös kaikki aiempi on tallessa.
progress-refused = Ei onnistunut
    .heading = Mitään ei muutettu
    .advice = Edistyminen siirtyy Shakin tallentamassa tiedostossa shakki-progress.toml.
storage-refused = Tiedot eivät tallennu
    .heading = Selain ei säilytä niitä
    .advice = Selaimen tallennustila on täynnä tai poissa käytöstä. Voit jatkaa ja tallentaa lopuksi edistymisesi tiedostoon asetuksista.
browser =
    .full-screen = Koko näyttö
