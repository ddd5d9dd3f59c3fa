language-name = Svenska
on = På
off = Av
date = { $day } { $month } { $year }
month =
    { $month ->
       *[1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
        [12] december
    }
# How a voice says the day of a date that is written with a full stop. Swedish dates have none.
spoken-day = { $day }.

# The action bar.
action =
    .back = Tillbaka
    .info = Hjälp
    .lang = Byt språk
    .play = Spela upp
    .pause = Paus
    .settings = Inställningar
    .read-aloud = Läs högt
    .stop-reading = Sluta läsa
    .start-afresh = Ny start
    .restart = Börja om
    .hint = Ledtråd
    .skip = Hoppa över
    .next-puzzle = Nästa
    .previous-moment = Förra höjdpunkten
    .next-moment = Nästa höjdpunkt
    .options = Alternativ
    .try = Prova härifrån
    .practise = Öva
    .flip = Vänd brädet
    .take-back = Ångra drag
    .resign = Ge upp
    .draw = Remi
    .leap-back = Hoppa bakåt
    .leap-on = Hoppa framåt
    .filter = Välj spelare
    .strength = Dina framsteg
    .chapters = Kapitel
    .review = Gå igenom
    .new-position = Ny ställning
    .profiles = Vem spelar?
    .clear = Rensa stjärnorna

# The hint bar.
hint =
    .move = Flytta
    .choose = Välj
    .change = Ändra
    .start = Börja
    .back = Tillbaka
    .close = Stäng
    .cancel = Avbryt
    .leave-bar = Återgå
    .turn-page = Bläddra
    .next = Nästa
    .previous = Föregående
    .again = Visa igen
    .play = Spela upp
    .pause = Paus
    .options = Alternativ
    .to-fork = Till vägvalet
    .go-on = Vidare
    .try-again = Försök igen
    .next-puzzle = Nästa uppgift
    .go-on-to = Gå vidare: { $title }
    .to-list = Till listan
    .pick-piece = Välj en pjäs
    .pick-square = Välj en ruta
    .touch-piece = Rör vid en pjäs eller dra den
    .touch-square = Rör vid rutan som den ska till
    .let-go = Släpp
    .read-on = Läs vidare
    .watch-game = Se partiet
    .open-lesson = Öppna lektionen

home =
    .resume = Återgå
    .resume-game = Spela vidare
    .resume-at = Fortsätt: { $title }
    .begin = Börja kursen
    .begin-note = Från första drag till klubbkväll
    .continue = Fortsätt kursen
menu =
    .weekly = Veckans uppgift
    .play-all = Spela upp alla
    .play-all-note = Alla i följd, som en film
    .whose-games = Vems partier?
    .everyone = Alla spelare
    .games =
        { $count ->
            [one] 1 parti
           *[other] { $count } partier
        }
legend =
    .move = Drag
    .capture = Slag
    .attacked = Hotad
watch =
    .following = Härnäst
    .revisit = Repetera
    .whole-game = Se hela partiet
    .extra = Prova i ett parti
    .resumed = Här slutade du senast
    .from-start = Se från början
    .leave = Tillbaka
    .to-game = Till partiet igen
    .other-line = Välj en annan variant
    .practise-line = Öva på varianten
    .what-if = Och om { $move }?
    .why-resigned =
        { $side ->
           *[white] Varför gav vit upp?
            [black] Varför gav svart upp?
        }
    .guess = Gissa draget
    .guess-moves = Gissa dragen
    .speed = Takt
person-player = Du
    .short = Du
person-computer = Datorn
    .short = Datorn
person-white = Vit
    .short = Vit
person-black = Svart
    .short = Svart
facts =
    .life = Porträtt
    .matches = Matcher
    .milestones = Milstolpar
    .born = Född
    .died = Död
    .year = År
    .opponent = Motståndare
    .place = Plats
    .score = Resultat
    .not-played = Ej spelad
    .key = + vinster, − förluster, = remier, F walkover (inte spelat). Poängen står inom parentes.
settings =
    .speech = Tal
    .speech-note = Texter, menyer och drag läses högt
    .large-text = Stor text
    .large-text-note = Lättare att läsa på avstånd
    .flat-board = Stort platt bräde
    .flat-board-note = Brädet syns ovanifrån, så inget blir skymt
    .reduced-motion = Mindre rörelse
    .reduced-motion-note = Pjäserna går direkt till sina rutor utan att glida
    .pace = Visningstakt
    .pace-note = Hur snabbt en film går vidare av sig själv
    .slow = Lugn
    .normal = Normal
    .fast = Snabb
    .volume = Volym
    .volume-note = För tal och ljud
    .quit = Avsluta
    .quit-note = Dina partier och lösta uppgifter sparas
    .swedish = Svenska
    .swedish-note = Lägger till svenska bland språken
    .progress-file = Flytta framsteg
    .progress-file-note = Spara dem i en fil eller läs in dem från en fil
    .staff = Apparaten
    .staff-note = Skärm, ljud, kontroller, USB-minne och kioskbruk
kiosk =
    .welcome = Välkommen!
    .menu = Huvudmeny
    .menu-note = Jag ser mig omkring själv
    .still-there = Är du kvar?
    .will-start-afresh = Tryck på valfri knapp för att fortsätta. Annars börjar allt om från början.
    .still-here = Jag är här
    .invitation = Kom och lär dig schack
    .touch = Rör vid skärmen för att börja
    .will-start-afresh-touch = Rör vid skärmen för att fortsätta. Annars börjar allt om.
    .press = Börja med att trycka på en knapp
newer-state = Framstegen sparas inte
    .heading = De sparades av en nyare version
    .advice = Dina tidigare framsteg finns kvar, men den här versionen kan inte öppna dem. Du kan spela, men det du gör nu sparas inte. Uppdatera programmet, så får du tillbaka allt.
progress-file =
    .intro = Filen har alla spelares stjärnor och partier. Inläsningen tar inte bort något.
    .save = Spara i en fil
    .load = Läs in från en fil
progress-saved = Sparat
    .heading = Framstegen finns i den här filen
    .advice = Släpp den i Shakkis fönster på den andra enheten, eller lägg den i Hämtade filer och läs in den.
progress-loaded = Inläst
    .heading = Framstegen har lagts till
    .advice = Allt som fanns här förut finns kvar.
progress-refused = Det gick inte
    .heading = Inget ändrades
    .advice = Framsteg flyttas i en fil som Shakki har sparat, shakki-progress.toml.
storage-refused = Inget sparas
    .heading = Webbläsaren sparar inte
    .advice = Lagringen är full eller avstängd. Du kan spela vidare och spara dina framsteg i en fil via inställningarna innan du går.
browser =
    .full-screen = Helskärm
