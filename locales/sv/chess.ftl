letters =
    .king = K
    .queen = D
    .rook = T
    .bishop = L
    .knight = S
    .castling = 0
# Other messages select on these names, to give them an article or an ending.
piece =
    .king = kung
    .queen = dam
    .rook = torn
    .bishop = löpare
    .knight = springare
    .pawn = bonde
side =
    { $side ->
       *[white] Vit
        [black] Svart
    }

# $piece is the piece that tried to move. $culprit stands on $square, in the way or attacking $aim.
# $culprit is a bare name, so it is made definite here. The first letter of each text is made a capital.
refused =
    .wrong-turn =
        { $side ->
           *[white] Det är svarts tur.
            [black] Det är vits tur.
        }
    .shape =
        { $piece ->
            [king] Kungen går bara en ruta i taget.
            [queen] Damen går bara rakt eller snett.
            [rook] Tornet går bara rakt: uppåt, nedåt eller åt sidan.
            [bishop] Löparen går bara snett.
            [knight] Springaren hoppar två rutor rakt och en åt sidan.
           *[pawn] Bonden går rakt fram och slår en ruta snett framåt.
        }
    .blocked = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } på { $square } står i vägen.
    .own-piece = { $culprit ->
            [torn] Ditt eget
           *[other] Din egen
        } { $culprit } står redan på { $square }.
    .too-far = Bonden går en ruta, eller två i sitt första drag.
    .backwards = En bonde går aldrig bakåt.
    .nothing-to-capture = Bonden går snett bara när den slår.
    .en-passant-lapsed = En passant går bara direkt efter ett dubbelsteg.
    .into-check = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } på { $square } hotar { $aim }.
    .kings-touch = Kungarna får inte stå intill varandra.
    .king-not-captured = Kungen blir aldrig slagen.
    .exposes-king = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } på { $square } skulle då hota kungen.
    .still-in-check = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } på { $square } skulle fortfarande hota kungen.
    .castling-blocked = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } på { $square } står emellan.
    .castling-moved = Kungen eller tornet har redan flyttat.
    .castling-in-check = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } på { $square } schackar kungen.
    .castling-through-check = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } hotar { $aim }, som kungen måste passera.
    .castling-into-check = { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } hotar { $aim }, där kungen skulle hamna.
    .must-capture = Du måste slå: { $culprit ->
            [kung] kungen
            [dam] damen
            [torn] tornet
           *[other] { $culprit }n
        } kan slå på { $aim }.
    .no-castling = I antischack finns ingen rockad.

# $side is the winner, or the side in check, in stalemate or out of time.
verdict =
    .check = Schack! { side }s kung är hotad.
    .mate = Schackmatt! { side } vinner.
    .stalemate = Patt! { side } kan inte flytta men står inte i schack. Remi.
    .dead = Remi: ingen kan längre vinna i den här ställningen.
    .repetition = Remi: samma ställning för tredje gången.
    .fifty-moves = Remi: femtio drag utan slag och utan bondedrag.
    .flag =
        { $side ->
           *[white] Svarts tid är slut. Vit vinner.
            [black] Vits tid är slut. Svart vinner.
        }
    .flag-draw =
        { $side ->
           *[white] Vits tid är slut, men svart kan omöjligt vinna. Remi.
            [black] Svarts tid är slut, men vit kan omöjligt vinna. Remi.
        }
    .resigned =
        { $side ->
           *[white] Svart ger upp. Vit vinner.
            [black] Vit ger upp. Svart vinner.
        }
    .resigned-draw = Den ena ger upp, men den andra kan omöjligt vinna. Remi.
    .agreed = Spelarna enas om remi.
    .no-pieces = { side } har inga pjäser kvar och vinner.
    .no-moves = { side } kan inte flytta och vinner.
    .pawn-arrived = { side } har fått fram en bonde och vinner.
    .pawns-taken = { side } har slagit alla bönder och vinner.
    .pawns-stuck = Den som står i tur kan inte flytta någon bonde. Remi.
    .captured = { side } lyckades slå och vinner.
    .escaped = Springaren kom undan. { side } vinner.
    .no-capture = Ingen lyckades slå något. Remi.

# What the signs of a written move mean.
written =
    .file = från { $sign }-linjen
    .rank = från rad { $sign }
    .captures = slår
    .to = till { $sign }
    .on = på { $sign }
    .promotes =
        { $piece ->
           *[queen] blir dam
            [rook] blir torn
            [bishop] blir löpare
            [knight] blir springare
            [king] blir kung
        }
    .short = kort rockad
    .long = lång rockad
    .check = schack
    .mate = schackmatt
