# The course's map and stages, what is said round their exercises, and the profiles.

course = Kursen
    .note = Från första draget till klubbkvällen, steg för steg
    .intro = Kan du redan spela? Gör provet i vilken etapp du vill. Klarar du det går du direkt till nästa.
course-first-steps = Första stegen
    .note = Hur pjäserna går och hur ett parti slutar
course-material = Var rädd om dina pjäser
    .note = Ta det som är gratis, och ge inte bort något
course-mate = Avgör partiet
    .note = Sätt matt, och låt inte motståndaren göra det
course-opening = Börja bra
    .note = Ut med pjäserna, skydda kungen
course-tactics = Enkel taktik
    .note = Knepen som vinner pjäser
course-combinations = Kombinationer
    .note = Ge bort något och få mer tillbaka
course-endings = Slutspel och planer
    .note = Det sista du behöver före din första klubbkväll
map =
    .done = { $done } av { $all }
question =
    .right = Rätt!
    .shown = Här är svaret
    .other-answer = Inte riktigt. Titta på brädet en gång till.
    .other-square = Inte den rutan. Titta på brädet en gång till.
played-out =
    .mate = Matt på { $moves } drag! Med perfekt spel går det på { $fewest }.
    .mate-perfect = Schackmatt! Snabbare än så går det inte.
    .promote = Bonden kom fram på { $moves } drag! Med perfekt spel går det på { $fewest }.
    .promote-perfect = Bonden är framme! Snabbare går det inte.
# The side is the viewer's opponent.
win-gone =
    .opposition = Nu tar { $side ->
           *[white] vit
            [black] svart
        } oppositionen, och din kung kommer inte förbi. Då är vinsten borta, så försök igen.
    .king = Nu hinner motståndarens kung stoppa bonden. Då är vinsten borta, så försök igen.
    .pawn = Nu rusar motståndarens bonde iväg. Då är vinsten borta, så försök igen.
    .other = Efter det draget kan motståndaren hålla remi. Försök igen.
draw-gone =
    .opposition = Nu tar { $side ->
           *[white] vit
            [black] svart
        } oppositionen, och din kung måste vika undan. Då förlorar du, så försök igen.
    .king = Nu når motståndarens kung ett nyckelfält och hjälper bonden fram. Försök igen.
    .pawn = Nu rusar bonden iväg, och du hinner inte ifatt. Försök igen.
    .other = Efter det draget kan du inte längre hålla remi. Försök igen.
award =
    .quiz = Frågorna klara!
    .lesson = Lektionen är klar!
    .test = Du klarade provet!
    .stage = Etappen är klar!
    .course = Redo för klubbkväll!
    .good-try = Bra försök!
    .score = Rätt på första försöket: { $right } av { $all }.
    .revisit = Repetera lite, så går det lättare.
profiles = Vem spelar?
who =
    .new = Ny spelare
    .new-note = Alla samlar sina egna stjärnor
    .edit = Ändra: { $name }
    .play = Börja
    .name = Skriv ett namn
    .picture = Byt bild
    .delete = Ta bort spelaren
    .delete-question = Vill du ta bort spelaren med alla stjärnor och partier? Du kan ångra dig senare.
    .keep = Behåll
    .confirm-delete = Ta bort
    .deleted = Borttagen, kan återställas
    .restore-question = Vill du återställa spelaren? Att radera går inte att ångra.
    .restore = Återställ
    .erase = Radera för gott
    .choose-picture = Välj en bild
    .spell = Välj bokstäverna och till sist bocken.
    .erase-letter = Sudda
    .space = Mellanslag
    .name-done = Klar
    .next = Nästa: { $title }
    .stars =
        { $stars ->
            [0] Inga stjärnor än
            [one] 1 stjärna
           *[other] { $stars } stjärnor
        }
portrait =
    .pawn = Bonde
    .knight = Springare
    .bishop = Löpare
    .rook = Torn
    .queen = Dam
    .king = Kung
    .star = Stjärna
    .bolt = Blixt
    .flag = Flagga
    .lamp = Glödlampa
    .globe = Jordglob
    .sparkle = Gnista
