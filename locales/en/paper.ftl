# Printed sheets, and the kiosk's counts as tables.

sheet =
    .name = Name
    .answers = Answers: { $title }
    .to-move =
        { $side ->
           *[white] White to move.
            [black] Black to move.
        }
stats =
    .month = Month
    .visits = Visits
    .pages = Pages opened
    .puzzles = Puzzles solved
    .total = Total
    .page = Page
    .id = Id
