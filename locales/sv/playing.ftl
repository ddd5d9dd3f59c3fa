# What the player says while the viewer has the move.

# motif-form.taken is the definite form of $piece.
picker =
    .take = Välj { motif-form.taken }
    .move-to = Flytta { motif-form.taken } till { $square }
    .promote = Förvandla till { $name }
    .stuck = Just nu kan { motif-form.taken } på { $square } inte flytta.
    .not-own =
        { $side ->
           *[white] Välj först en vit pjäs.
            [black] Välj först en svart pjäs.
        }
    .hint-piece = Ledtråd: välj { motif-form.taken } på { $square }.
    .hint-move = Ledtråd: flytta { motif-form.taken } till { $square }.
puzzle =
    .goal =
        { $moves ->
            [1] Matt i ett drag
            [2] Matt i två drag
            [3] Matt i tre drag
            [4] Matt i fyra drag
           *[other] Matt i { $moves } drag
        }
    .left =
        { $moves ->
            [one] Ett drag kvar
           *[other] { $moves } drag kvar
        }
    .your-move =
        { $side ->
           *[white] Du spelar vit. Välj en pjäs och sedan en ruta.
            [black] Du spelar svart. Välj en pjäs och sedan en ruta.
        }
    .double-step =
        { $side ->
           *[white] Svart flyttade just en bonde två rutor. Din tur.
            [black] Vit flyttade just en bonde två rutor. Din tur.
        }
    .replied =
        { $side ->
           *[white] Svarts svar: { $move }. Vad gör du nu?
            [black] Vits svar: { $move }. Vad gör du nu?
        }
    .judging = Få se…
    .right = Rätt!
    .unknown = Det draget kunde jag inte räkna till slut. Prova ett annat.
    .showing = Se hur man sätter matt.
    .solved = Schackmatt! Bra gjort.
    .shown = Så blir det matt.
    .why-mate = Nu schackar { motif-form.taken } på { $square }, och det finns ingen utväg.
    .why-double-check = Två pjäser schackar på en gång, och kungen kommer inte undan.
    .solved-count = Lösta: { $solved } av { $all }
    .clear-question = Vill du ta bort stjärnorna i listan? Du har löst { $solved } av { $all }.
    .clear-no = Behåll dem
    .clear-yes = Ta bort dem
exercise =
    .improve = Hitta ett bättre drag
    .win = { side } drar och vinner material
    .defend = { side } drar och försvarar sig
    .opened =
        { $side ->
           *[white] Svarts drag: { $move }. Din tur.
            [black] Vits drag: { $move }. Din tur.
        }
    .showing = Se hur man gör.
    .solved = Snyggt löst!
    .shown = Så går det till.
task =
    .question-number = Fråga { $number } av { $all }
    .as-in-the-game = Så spelades det i partiet. Leta efter något bättre.
    .not-best = Här finns ett ännu bättre drag. Leta vidare.
    .count-best = Drag { $moves }, bästa möjliga { $fewest }
    .number = Övning { $number } av { $all }
    .other-aim = Det draget löser inte uppgiften. Leta efter ett annat.
    .too-slow = Då tar de femtio dragen slut, och det blir remi. Hitta en snabbare väg eller börja om.
    .your-turn = Din tur
    .count = Drag { $moves }, bästa möjliga { $fewest }
    .done = Ja, just så!
    .done-mate = Schackmatt! Bra gjort.
    .done-shortest = Bra gjort! Det går inte på färre än { $fewest } drag.
    .done-longer = Du klarade det på { $moves } drag! Det går också på { $fewest }.
    .dead-end = Nu går uppgiften inte att lösa. Försök igen.
    .stalemate =
        { $side ->
           *[white] Oj, patt. Svart kan inte flytta men står inte i schack.
            [black] Oj, patt. Vit kan inte flytta men står inte i schack.
        }
    .only-check =
        { $side ->
           *[white] Det är schack, men svart kan fortfarande klara sig.
            [black] Det är schack, men vit kan fortfarande klara sig.
        }
    .no-check = Det draget hotar inte kungen.
    .fled = Att flytta undan går också, men hitta nu ett annat sätt.
    .captured = Att slå går också, men hitta nu ett annat sätt.
    .blocked = Att gå emellan hjälper också, men hitta nu ett annat sätt.
    .still-attacked = Pjäsen är hotad på den rutan också.
    .other-written = Det var ett annat drag. Läs en gång till.
    .other-move = Draget är tillåtet, men vi letar efter ett annat.
guess =
    .ask = Vad spelade { $player } här?
    .again =
        { $tries ->
            [one] Så gick det inte i partiet. Ett försök kvar.
           *[other] Så gick det inte i partiet. { $tries } försök kvar.
        }
    .right = Rätt gissat!
    .good-too = Ett annat bra drag: { $move }.
    .missed = Så här spelades det.
explore =
    .how = Flytta själv för båda sidor. Med Tillbaka kommer du dit där du var.
practice =
    .how = Spela öppningens drag ur minnet. Datorn spelar den andra sidan.
    .play-as =
        { $side ->
           *[white] Spela som vit
            [black] Spela som svart
        }
    .first = Hur börjar öppningen?
    .next = Senaste draget var { $move }. Hur fortsätter varianten?
    .other-move = Så går inte den här varianten. Försök igen.
    .done =
        { $slips ->
            [0] Du mindes hela varianten utan hjälp!
           *[other] Du kom i mål. Klarar du det utan hjälp nästa gång?
        }
    .leave = Till öppningen
setup =
    .start = Börja partiet
    .opponent = Motståndare
    .computer = Datorn
    .friend = En vän
    .colour = Din färg
    .colour-note = Vit gör alltid första draget
    .level = Nivå
    .level-1 = 1 Nybörjare
    .level-1-note = Gör samma misstag som en nybörjare
    .level-2 = 2 Elev
    .level-2-note = Aktar sina pjäser lite bättre
    .level-3 = 3 Amatör
    .level-3-note = Ser enkla hot
    .level-4 = 4 Klubbspelare
    .level-4-note = Tänker några drag framåt
    .level-5 = 5 Expert
    .level-5-note = Spelar så bra den kan
    .clock = Klocka
    .none = Ingen
    .no-clock = Tänk så länge du vill
    .blitz = Blixt: fem minuter var för hela partiet
    .rapid = Trettio minuter var för hela partiet
    .classical = Två timmar för 40 drag, sedan en timme för resten
    .ten-minutes = Tio minuter var för hela partiet
    .club-rapid = 15 minuter var, och 10 sekunder till för varje drag
    .club-blitz = 5 minuter var, och 3 sekunder till för varje drag
    .blitz-name = 5 min
    .rapid-name = 30 min
    .classical-name = Långparti
    .ten-minutes-name = 10 min
    .club-rapid-name = 15 min + 10 s
    .club-blitz-name = 5 min + 3 s
    .coach = Tränare
    .coach-note = Varnar om du kan förlora en pjäs eller bli matt
    .coach-tips = Med tips
    .coach-tips-note = Visar också motståndarens hot och dina egna chanser
    .step =
        { $step ->
           *[1] { $level } +
            [2] { $level } ++
        }
    .step-note = Lite starkare än steget under
    .beaten = Den här motståndaren har du besegrat
    .odds = Handikapp
    .no-odds = Inget
    .odds-note = Datorn börjar utan den här pjäsen
    .odds-between-friends = Vit börjar utan den här pjäsen
game =
    .turn = { side }s tur
    .your-turn = Din tur
    .thinking = Datorn tänker
    .from-position = Partiet börjar i denna ställning.
    .first-move = Vit börjar.
    .last-move = Senaste drag: { $move }
    .computer-moved =
        Datorn flyttade { $piece ->
            [king] kungen
            [queen] damen
            [rook] ett torn
            [bishop] en löpare
            [knight] en springare
           *[pawn] en bonde
        }: { $move }
    .computer-castled = Datorn rockerade: { $move }
    .computer-took =
        Datorn slog { $piece ->
            [king] din kung
            [queen] din dam
            [rook] ditt torn
            [bishop] din löpare
            [knight] din springare
           *[pawn] din bonde
        }: { $move }
    .you-took =
        Du slog { $piece ->
            [king] kungen
            [queen] damen
            [rook] ett torn
            [bishop] en löpare
            [knight] en springare
           *[pawn] en bonde
        }: { $move }
    .side-took =
        { $side ->
           *[white] Vit
            [black] Svart
        } slog { $piece ->
            [king] kungen
            [queen] damen
            [rook] ett torn
            [bishop] en löpare
            [knight] en springare
           *[pawn] en bonde
        }: { $move }
    .pawn-goal = Få en bonde till andra sidan av brädet.
    .against-pawns-goal =
        { $side ->
           *[white] Slå alla bönder innan någon hinner fram.
            [black] Få fram en bonde, eller slå den vita pjäsen.
        }
    .hunt-goal =
        { $side ->
           *[white] Fånga springaren, men låt den inte slå dig. Drag kvar: { $moves }.
            [black] Håll dig undan, eller slå en av jägarna. Drag kvar: { $moves }.
        }
    .capture-goal = Den som först slår något vinner.
    .stronger = Nästa motståndare
    .antichess-goal = Försök bli av med alla dina pjäser.
    .must-capture = Nu måste du slå.
    .careful = Se upp!
    .undo = Ångra draget
    .keep-move = Behåll draget
    .leave-question = Sluta spela?
    .not-begun = Inget drag har gjorts än.
    .waits = Du kan lägga undan partiet och fortsätta senare.
    .waits-for-the-visit = Du kan lägga undan partiet. Det väntar så länge du är här.
    .put-aside = Lägg undan
    .discard = Släng partiet
    .play-on = Spela vidare
    .leave = Lämna partiet
    .resign-question = Vill du ge upp?
    .resign-means = { side } ger upp, och partiet slutar här.
    .resign-yes = Ge upp
    .draw-question = Remi?
    .draw-means = { side } bjuder remi. Går motståndaren med på det?
    .agree-draw = Anta remi
    .you-won = Du vann!
    .computer-won = Datorn vann
    .won = { side } vann
    .drawn = Remi
    .replay = Se partiet igen
    .review = Gå igenom partiet
    .new-game = Nytt parti
    .finish = Tillbaka till menyn
my-games =
    .resume = Spela vidare
    .watch = Se partiet
    .remove = Ta bort partiet
    .against = Datorn, nivå { $level }
    .none = Här sparas dina partier, även de som inte är färdiga.
    .unfinished = Påbörjat
    .detail =
        { $moves ->
            [one] { $state }, ett drag
           *[other] { $state }, { $moves } drag
        }
    .side =
        { $side ->
           *[white] Du: vit
            [black] Du: svart
        }
    .level = Nivå { $level }
    .remove-question = Vill du ta bort partiet ur listan för gott?
    .remove-no = Behåll det
    .remove-yes = Ta bort det
strength =
    .rating = Din rating
    .nothing-yet = Lös några uppgifter, så ser du dina framsteg här.
    .tried =
        { $count ->
            [one] Du har provat en uppgift.
           *[other] Du har provat { $count } uppgifter.
        }
    .untried = Det här temat har du inte provat än.
    .strong = Det här är ett av dina starka teman.
    .even = Det här temat går ungefär lika bra som andra.
    .weak = Det här temat är värt att öva på.
