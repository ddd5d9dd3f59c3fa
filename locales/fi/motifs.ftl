# What a move or a line does, and why a try fails.

# $name is the piece that answers, or the one that is lost.
mistake =
    .stalemate = Patti: vastustaja ei voi siirtää eikä ole shakissa.
    .king-escapes = Kuningas pakenee ruutuun { $square }.
    .checker-taken = { $name } lyö shakkaavan nappulan.
    .blocked = { $name } tulee väliin ruutuun { $square }.
    .no-check = Siirto ei uhkaa kuningasta, joten se ei ole matti.
    .taken = { $name } lyödään, eikä matti synny ajoissa.
    .counter-check = Vastustaja shakkaa, eikä matti synny ajoissa.
    .too-slow = Tämä on liian hidasta: vastustaja ehtii puolustautua.
