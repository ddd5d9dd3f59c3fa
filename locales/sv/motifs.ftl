# What a move or a line does, and why a try fails.
#
# A piece such as $by comes with its square ($by-square), its kind to select on ($by-kind), and each of the forms of
# motif-form ($by-yours and so on). $side is the viewer's opponent, and $side-own is its possessive.
# The first letter of each message, and the first after an exclamation mark, is made a capital.

# A piece's name where a sentence inflects it. $piece is its kind.
# The first three are all the definite form. Any message that is given $piece can refer to them.
motif-form =
    .taken =
        { $piece ->
            [king] kungen
            [queen] damen
            [rook] tornet
            [bishop] löparen
            [knight] springaren
           *[pawn] bonden
        }
    .attacked = { motif-form.taken }
    .pinned-to = { motif-form.taken }
    .yours =
        { $piece ->
            [rook] ditt { $name }
           *[other] din { $name }
        }
    .yours-attacked = { motif-form.yours }
motif-side =
    .name =
        { $color ->
           *[white] vit
            [black] svart
        }
    .own =
        { $color ->
           *[white] vits
            [black] svarts
        }
motif-line =
    .rank = på samma rad
    .file = på samma linje
    .diagonal = på samma diagonal

motif-theme =
    .mate = Matt
    .hanging-piece = Ogarderad pjäs
    .fork = Gaffel
    .pin = Bindning
    .skewer = Dolk
    .discovered-attack = Avdragare
    .double-check = Dubbelschack
    .capturing-defender = Ta försvararen
    .deflection = Avledande drag
    .attraction = Attraktion
    .trapped-piece = Fångad pjäs
    .promotion = Förvandling
    .defensive-move = Försvar
    .advantage = Bästa draget
    .back-rank-mate = Plaskmatt
    .smothered-mate = Kvävmatt
    .arabian-mate = Arabisk matt
    .anastasia-mate = Anastasias matt
    .boden-mate = Bodens matt
    .hook-mate = Krokmatt
    .sacrifice = Offer
    .quiet-move = Tyst drag
    .under-promotion = Underförvandling
    .castling = Rockad
    .en-passant = En passant

# The first hint: the idea without the move.
motif-idea =
    .loose = { $side } har lämnat en pjäs ogarderad. Hittar du den?
    .fork =
        { $by-kind ->
            [knight] Två av { $side-own } pjäser står ett springarhopp från samma ruta.
           *[other] Du kan hota två av { $side-own } pjäser med ett drag.
        }
    .pin = Två av { $side-own } pjäser står { $line }. Bind den främre.
    .pinned = En av { $side-own } pjäser är bunden. Utnyttja det.
    .pin-spares = En bunden pjäs försvarar dåligt. Kan du utnyttja det?
    .skewer = Två av { $side-own } pjäser står { $line }. Jaga bort den främre.
    .discovery = En av dina pjäser står i vägen för en annan. Vad händer om den flyttar?
    .double-check = Du kan schacka med två pjäser på en gång.
    .guard-taken = En av { $side-own } pjäser är en viktig försvarare. Se till att få bort den.
    .deflection = En av { $side-own } pjäser är en viktig försvarare. Led bort den.
    .attraction = Locka { $side-own } { $lured } till en ruta där du kommer åt att angripa.
    .trap = { $side-own } { $target } har ont om trygga rutor.
    .promotion = En bonde kan bli något starkare.
    .under-promotion = En bonde måste inte alltid bli dam.
    .parry-check = Du står i schack. Välj din utväg noga.
    .parry-mate = { $side } hotar matt. Stoppa det!
    .parry-capture = En av dina pjäser är i fara.
    .parry-promotion = { $side-own } bonde är på väg att bli dam.
    .back-rank = { $side-own } kung sitter fast på bottenraden.
    .smothered = { $side-own } kung är instängd av sina egna pjäser.
    .supported = Kungen kan inte slå en garderad pjäs, inte ens om den står alldeles intill.
    .ladder = Stäng in kungen vid kanten: en pjäs vaktar flyktvägen och en annan schackar.
    .net = Se vart { $side-own } kung kan fly. Hitta en schack som inte lämnar någon utväg.
    .sacrifice = Ibland lönar det sig att offra en pjäs.
    .quiet = Vänta med att schacka och slå. Hitta ett drag som hotar matt.
    .waiting = Vänta med att schacka och slå. Vad blir { $side } tvungen att spela efter ditt drag?
    .castling = Tänk på specialdragen: i ett av dem flyttar två pjäser på en gång.
    .en-passant = Tänk på specialdragen: { $side-own } bonde gick just två rutor.
    .check-and-pawn = Hitta en schack som också hotar en bonde.
    .check-first = Det finns något att slå, men ha inte bråttom. Kan du schacka först?
    .trade-first = Det finns något att slå, men ordningen är viktig. Kan du göra ett byte först?
    .exchange = Räkna angripare och försvarare. På vilken ruta får du slå sist?
    .pawn-ending = Tänk om bara kungar och bönder var kvar?
    .mate-threat = Hitta ett drag som hotar matt.
    .capture = Titta på allt du kan slå. Vad är bäst?
    .passed-pawn = Kan du sätta fart på en fribonde?
    .check = Titta på alla schackar. Vilken är bäst?
    .attack =
        { $target-kind ->
            [queen] Hitta ett drag som hotar { $side-own } dam.
            [rook] Hitta ett drag som hotar ett torn.
           *[other] Hitta ett drag som hotar en { $target }.
        }
    .move =
        { $by-kind ->
            [king] Kungen kan också slåss. Var behövs han?
            [pawn] Ett litet steg kan avgöra partiet. Titta på dina bönder.
           *[other] Du behöver inte schacka eller slå än. Vilken pjäs kunde stå bättre?
        }
    .none = Leta efter schackar, slag och hot.

# The first hint for an idea that comes later: how to begin, and what follows.
motif-start =
    .out-of-check = Ta dig först ur schacken.
    .check = Börja med en schack.
    .capture = Börja med att slå.
    .calm = Vänta med att schacka och slå.
motif-later =
    { $theme ->
        [fork] Senare kommer en gaffel.
        [pin] Senare får du hjälp av en bindning.
        [skewer] Senare kommer en dolk.
        [discovered-attack] Senare kommer en avdragare.
        [double-check] Senare kommer en dubbelschack.
        [capturing-defender] Senare kan du ta bort en försvarare.
        [deflection] Senare kan du leda bort en försvarare.
        [attraction] Senare kan du locka en pjäs till en dålig ruta.
        [trapped-piece] Till slut blir en pjäs fångad.
        [promotion] Målet är att förvandla en bonde.
        [sacrifice] Senare kommer ett offer.
        [back-rank-mate] Målet är en plaskmatt.
        [smothered-mate] Målet är en kvävmatt.
        [mate] Driv kungen dit där han inte kommer undan.
        [passed-pawn] Senare sätter en fribonde fart.
        [pawn-ending] Målet är att byta av allt utom bönderna.
        [mate-threat] Senare kan du hota matt.
        [two-threats] Senare kan du hota två pjäser på en gång.
        [capture] Senare finns det något att slå.
       *[other] Tänk efter vad { $side } kan svara.
    }

# A solved puzzle. One of motif-gain or motif-finish may follow.
motif-told =
    .loose = { $by-yours } slår { $side-own } { $target } på { $target-square }, som saknar gardering.
    .fork = Gaffel! Från { $by-square } hotar { $by-yours } både { $target-attacked } och { $other-attacked }.
    .fork-alike = Gaffel! Från { $by-square } hotar { $by-yours } två { $target ->
            [dam] damer
            [bonde] bönder
           *[other] { $target }
        } på en gång.
    .pin = { $by-yours } binder { $pinned-taken } på { $pinned-square } mot { $behind-pinned-to }.
    .pin-spares = { $side-own } { $pinned } på { $pinned-square } är { $pinned ->
            [torn] bundet
           *[other] bunden
        } mot kungen och kan inte slå { $spared-yours } på { $spared-square }.
    .skewer = Dolk! { $by-yours } hotar { $front-attacked }, och bakom står { $behind-pinned-to } på { $behind-square }.
    .discovery = När { $mover-yours } går till { $mover-square } öppnas vägen, och { $by-yours } hotar { $target-attacked } på { $target-square }.
    .discovery-both = Från { $mover-square } hotar { $mover-yours } { $second-attacked }, och samtidigt hotar { $by-yours } { $target-attacked }.
    .discovery-with-check = { $mover-yours } schackar från { $mover-square }, och samtidigt hotar { $by-yours } { $target-attacked } på { $target-square }.
    .discovered-check-both = Avdragsschack! { $by-yours } schackar, medan { $mover-yours } hotar { $second-attacked } på { $second-square }.
    .discovered-check = Avdragsschack! { $mover-yours } går till { $mover-square } och öppnar vägen för { $by-yours }.
    .double-check = Dubbelschack! Både { $by-yours } på { $by-square } och { $other-yours } på { $other-square } hotar kungen.
    .guard-taken = { $side-own } { $guard } på { $guard-square } garderar { $ward-attacked } på { $post }, så du slår vakten först.
    .guard-taken-square = { $side-own } { $guard } på { $guard-square } vaktar { $post }, så du slår vakten först.
    .deflection = { $by-yours } leder bort { $guard-taken } till { $to }, och { $ward-attacked } på { $post } mister sin försvarare.
    .deflection-chase = { $by-yours } tvingar kungen till { $to }, där han inte längre garderar { $ward-attacked } på { $post }.
    .deflection-square = { $by-yours } leder bort { $guard-taken }, som då inte längre vaktar { $post }.
    .attraction = Du offrar { $by-yours } för att locka { $lured-taken } till { $by-square }.
    .attraction-by-trade = Du byter på { $by-square } för att locka dit { $lured-taken }.
    .trap = { $by-yours } hotar { $target-attacked } på { $target-square }, som inte har någon trygg ruta att gå till.
    .promotion = Din bonde når { $by-square } och blir dam.
    .under-promotion = På { $by-square } blir din bonde { $by } och inte dam!
    .parry-check = { $by-yours } går till { $by-square }: det är rätt väg ut ur schacken.
    .parry-mate = { $side } hotade matt på { $post }. Du stoppar det genom att flytta { $by-yours } till { $by-square }.
    .parry-capture = { $ward-yours } på { $post } var i fara. Räddningen är att flytta { $by-yours } till { $by-square }.
    .parry-flight = { $by-yours } var i fara på { $post } och går därför till { $by-square }.
    .parry-promotion = Bonden på { $post } var nära att bli dam. Du hindrar det genom att flytta { $by-yours } till { $by-square }.
    .back-rank = Plaskmatt! { $by-yours } schackar från { $by-square }, och kungens egna pjäser spärrar flyktvägen.
    .smothered = Kvävmatt! Din springare schackar från { $by-square }, och kungen är instängd av sina egna pjäser.
    .arabian = Arabisk matt! Ditt torn schackar från { $by-square }, och springaren på { $helper-square } garderar det. Kungen sitter fast i hörnet.
    .anastasia = Anastasias matt! { $by-yours } schackar längs kanten, och springaren på { $helper-square } vaktar flyktvägen.
    .boden = Bodens matt! Dina löpare på { $by-square } och { $helper-square } siktar i kors, och kungen kommer inte undan.
    .hook = Krokmatt! Ditt torn schackar från { $by-square }. Springaren garderar tornet, och en bonde garderar springaren.
    .supported = { $by-yours } sätter matt på { $by-square }. Kungen kan inte slå, för { $helper-yours } på { $helper-square } garderar rutan.
    .ladder = { $by-yours } sätter matt från { $by-square }, medan { $helper-yours } på { $helper-square } håller kvar kungen vid kanten.
    .net = { $by-yours } sätter matt från { $by-square }, och { $helper-yours } på { $helper-square } hjälper till att stänga flyktvägen.
    .alone = { $by-yours } sätter matt från { $by-square }. Kungens egna pjäser står på rutorna han behöver.
    .sacrifice = Du offrar { $by-yours } på { $by-square }.
    .sacrifice-opens = Du offrar { $by-yours } på { $by-square } för att öppna vägen till kungen.
    .quiet = Ett tyst drag! { $by-yours } går till { $by-square }, och du hotar matt.
    .waiting = Ett tyst drag! När { $by-yours } står på { $by-square } har { $side } inget försvar.
    .castling = Rätt drag är rockad: kungen går till { $by-square }, och tornet kommer i spel.
    .en-passant = Din bonde slår en passant och hamnar på { $by-square }.
    .two-threats = Till slut hotar { $by-yours } både { $target-attacked } på { $target-square } och { $other-attacked } på { $other-square }.
    .check-and-pawn = { $by-yours } schackar från { $by-square } och hotar samtidigt bonden på { $target-square }.
    .check-first = Först schackar { $by-yours } från { $by-square }, och sedan slår du { $target-taken } på { $target-square }.
    .trade-first = Först byter du på { $traded-square }, och sedan slår du { $target-taken } på { $target-square }.
    .exchange = { $by-yours } slår { $target-taken } på { $target-square }, och { $side } slår tillbaka. Men du får slå sist.
    .pawn-ending = Du byter av de sista pjäserna på { $by-square }, och kungar och bönder avgör partiet.
    .mate-threat = { $by-yours } går till { $by-square }, och du hotar matt på { $post }.
    .capture = { $by-yours } slår { $target-taken } på { $target-square }.
    .passed-pawn = Din fribonde går fram till { $by-square }, och ingen av { $side-own } bönder kan stoppa den.
    .check = { $by-yours } schackar från { $by-square }.
    .attack = { $by-yours } går till { $by-square } och hotar { $target-attacked } på { $target-square }.
    .move = Lösningen är att flytta { $by-yours } till { $by-square }.
    .none = Det är bästa draget.
motif-gain =
    .piece =
        { $won-kind ->
            [queen] Du vinner damen.
            [rook] Du vinner ett torn.
           *[other] Du vinner en { $won }.
        }
    .trade = Du får { $won-kind ->
            [queen] damen
            [rook] ett torn
           *[other] en { $won }
        } för { $lost ->
            [torn] ett torn
           *[other] en { $lost }
        }.
    .in-all = Totalt vinner du { $won ->
            [torn] ett torn
           *[other] en { $won }
        }.
    .two = Du vinner { $won ->
            [torn] ett torn
           *[other] en { $won }
        } och { $other ->
            [torn] ett torn
           *[other] en { $other }
        }.
    .two-alike = Du vinner två { $won ->
            [dam] damer
            [bonde] bönder
           *[other] { $won }
        }.
    .queen = Du får en ny dam.
    .material = Du får mer än du ger.
motif-finish =
    .now = Det är matt!
    .later =
        { $theme ->
            [back-rank-mate] Det slutar med plaskmatt.
            [smothered-mate] Det slutar med kvävmatt.
            [arabian-mate] Det slutar med arabisk matt.
            [anastasia-mate] Det slutar med Anastasias matt.
            [boden-mate] Det slutar med Bodens matt.
            [hook-mate] Det slutar med krokmatt.
           *[other] Till slut ger { $by-yours } matt från { $by-square }.
        }

# What a wrong move costs. $by makes the reply, which is written $move and ends on $by-square.
motif-cost =
    .careful = Se upp!
    .mated = { $side } sätter matt: { $move }.
    .mated-soon = { $side } svarar så här: { $move }. Snart är du matt.
    .taken = { $side-own } { $by } slår { $lost-yours } på { $by-square }.
    .taken-en-passant = { $side } slår din bonde en passant: { $move }.
    .tactic =
        { $theme ->
            [fork] { $side } har en gaffel: { $move }. Sedan faller { $lost-yours }.
            [pin] { $side } har en bindning: { $move }. Sedan faller { $lost-yours }.
            [skewer] { $side } har en dolk: { $move }. Sedan faller { $lost-yours }.
            [trapped-piece] Svaret blir { $move }, och { $lost-yours } har ingen trygg ruta.
           *[other] { $side } har en avdragare: { $move }. Sedan faller { $lost-yours }.
        }
    .taken-next = { $side } svarar så här: { $move }. Sedan faller { $lost-yours }.
    .promotes = { $side } förvandlar en bonde: { $move }.
    .traded = { $side-own } { $by } slår tillbaka på { $by-square }, och du vinner ingenting.
    .escapes = { $side-own } { $by } kommer undan till { $by-square }.
    .gone = { $side } svarar så här: { $move }. Chansen är borta.
    .weaker = { $side } svarar så här: { $move }. Du har ett bättre drag.
    .unanswered = Du har ett bättre drag.

# Why a try at mate fails. $name is the piece that answers, or the one that is lost; $piece is its kind.
mistake =
    .mated = Se upp! { $side } sätter matt: { $move }.
    .stalemate = Patt: motståndaren har inget drag men står inte i schack.
    .king-escapes = Kungen flyr till { $square }.
    .king-takes = Kungen slår { $lost-yours } på { $square }.
    .checker-taken = { motif-form.taken } slår pjäsen som schackar.
    .blocked = { motif-form.taken } går emellan på { $square }.
    .no-check = Draget hotar inte kungen, så det är inte matt.
    .taken = { $side } slår { $lost-yours }, och du hinner inte sätta matt.
    .counter-check = { $side } schackar: { $move }. Du hinner inte sätta matt.
    .too-slow = { $side } svarar så här: { $move }. Du hinner inte sätta matt.
