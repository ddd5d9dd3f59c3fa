# Going over a game, and the coach. The pieces come in the forms that motifs.ftl describes.

review = Partigenomgång
    .working = Jag går igenom partiet…
    .overview = Kurvan visar vem som stod bäst, drag för drag. Vi tittar på ögonblicken som avgjorde.
    .no-moments = Kurvan visar vem som stod bäst, drag för drag. Jag hittade inget avgörande misstag.
    .begin = Börja
    .move = { side }, drag { $number }
    .ask = Partiets drag var { $move }. Hittar du ett bättre drag?
    .found = Just det! Nu ska vi se vad det handlade om.
    .found-other = Det är också ett bra drag! Nu ska vi se vad det handlade om.
    .shown = Det här hade varit bättre. Vi ska se varför.
    .played = I partiet: { $move }
    .better-heading = Ett bättre drag
    .better = Bättre var { $move }.
    .leads-to-mate = Det leder till matt.
    .replied = Efter draget i partiet har { $side } ett svar: { $move }. Du får det svårare.
    .prepares = Finessen kommer lite senare.
    .well-done = Bra spelat!
    .summary = En sak att ta med sig
    .practise = Öva
    .leave = Klar
    .clean = Jag hittade inget stort misstag här. Spela ett nytt parti eller lös några uppgifter.
    .own-position = Ur ditt eget parti
    .own-question = Partiets drag här var { $move }. Hittar du ett bättre drag nu?
# The one thing to practise.
topic =
    .safety = Fråga dig före varje drag: vad kan motståndaren slå sedan?
    .defending = Se alltid först efter vad motståndarens drag hotar.
    .trades = Räkna innan du slår: vad får du, och vad ger du?
    .stopping-mate = Håll ett öga på din kung. Vilka schackar har motståndaren?
    .stalemate = När du håller på att vinna: lämna motståndaren ett drag tills det är matt.
    .general = Lös uppgifter, så lär du dig se de bästa dragen.
    .mate = Titta på alla dina schackar. En av dem kan leda till matt.
    .hanging-piece = Se efter vid varje drag om du kan slå något gratis.
    .fork = Lär dig se gafflar, både dina och motståndarens.
    .pin = Lär dig se bindningar, både dina och motståndarens.
    .skewer = Lär dig se dolkar, både dina och motståndarens.
    .discovered-attack = När en pjäs flyttar, se också vad som står bakom den.
    .double-check = Dubbelschacken är ett starkt vapen. Lär dig se den.
    .capturing-defender = Är pjäsen garderad? Kanske kan du slå försvararen.
    .deflection = Leta efter en försvarare som går att leda bort.
    .attraction = Det kan löna sig att locka en pjäs till en dålig ruta.
    .trapped-piece = Räkna hur många trygga rutor en pjäs har kvar.
    .promotion = Håll ett öga på bönder som snart kan förvandlas.
oversight =
    .guarding = { $by-yours } garderade { $ward-attacked }.
    .shielding = { $by-yours } var en sköld för { $ward-taken }.
    .covering = { $by-yours } vaktade { $post }.
    .attacked = { $ward-yours } var redan i fara.
    .mate = Det fanns redan ett matthot.
    .dear = Du får { $won-taken }, men priset är för högt.
    .unsafe = Rutan { $post } är inte trygg.
# Why a quiet move is good.
principle =
    .castle = Rockaden ger kungen skydd och får ett torn i spel.
    .develop = En ny pjäs kommer i spel.
    .centre = Bonden tar plats i centrum.
    .open-file = Tornet får en öppen linje.
    .active-king = I slutspelet hör kungen hemma i mitten.
principle-hint =
    .castle = Är det dags att ge kungen skydd?
    .develop = En springare eller löpare står kvar hemma. Ta ut den.
    .centre = Ta centrum med en bonde.
    .open-file = Ett torn trivs på en linje utan bönder.
    .active-king = Med så få pjäser kvar kan din kung gå mot centrum.
    .other = Just nu finns ingen enkel vinst. Var skulle { $by-yours } göra mest nytta?
tip =
    .own-mate = Hitta matten!
    .chance = Nu har du chansen!
    .mate = { $side } hotar matt! Se vart pilen pekar.
    .capture = { $side-own } { $by } hotar { $ward-yours }.
    .promotion = { $side } hotar att förvandla en bonde.
    .other = { $side } vill flytta { $by ->
            [kung] kungen
            [dam] damen
            [torn] ett torn
           *[other] en { $by }
        } till { $post }. Vad skulle det leda till?
