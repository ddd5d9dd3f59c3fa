# Printed sheets, and the kiosk's counts as tables.

sheet =
    .name = Nimi
    .answers = Ratkaisut: { $title }
    .to-move =
        { $side ->
           *[white] Valkean siirto.
            [black] Mustan siirto.
        }
stats =
    .month = Kuukausi
    .visits = Käyntejä
    .pages = Avattuja sivuja
    .puzzles = Ratkaistuja tehtäviä
    .total = Yhteensä
    .page = Sivu
    .id = Tunnus
