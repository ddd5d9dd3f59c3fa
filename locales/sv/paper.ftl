# Printed sheets, and the kiosk's counts as tables.

sheet =
    .name = Namn
    .answers = Lösningar: { $title }
    .to-move =
        { $side ->
           *[white] Vit vid draget.
            [black] Svart vid draget.
        }
stats =
    .month = Månad
    .visits = Besök
    .pages = Öppnade sidor
    .puzzles = Lösta uppgifter
    .total = Totalt
    .page = Sida
    .id = Id
