//! Written moves in a language's own piece letters.

use shakmaty::uci::UciMove;
use shakmaty::{ByRole, Color, Move, Role};

#[derive(Debug, Clone)]
pub struct Letters {
    pub pieces: ByRole<String>,
    /// The letter O or a zero.
    pub castling: String,
}

impl Letters {
    /// Rewrites a move from English letters; a move number and glyphs pass through.
    pub fn write(&self, san: &str) -> String {
        let mut written = String::new();
        for symbol in san.chars() {
            match Role::from_char(symbol).filter(|_| symbol.is_ascii_uppercase()) {
                Some(role) => written.push_str(self.pieces.get(role)),
                None if symbol == 'O' => written.push_str(&self.castling),
                None => written.push(symbol),
            }
        }
        written.replace("...", "…")
    }

    /// A move in these letters as SAN; None if it has a capital that is no piece's letter here.
    pub fn read(&self, written: &str) -> Option<String> {
        if written.starts_with(&self.castling) {
            return Some(written.replace(&self.castling, "O"));
        }
        let piece = |symbol: char| {
            Role::ALL.into_iter().find(|&role| self.pieces[role].chars().eq([symbol])).map(Role::upper_char)
        };
        written.chars().map(|symbol| if symbol.is_uppercase() { piece(symbol) } else { Some(symbol) }).collect()
    }
}

/// A piece's name in message ids and selectors.
pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// `12.Nf3` or `12...Nf6`.
pub fn numbered(number: u32, side: Color, san: &str) -> String {
    format!("{number}{}{san}", side.fold_wb(".", "..."))
}

/// A move in English letters, in a form that any language can later spell in its own.
pub fn in_figurines(san: &str) -> String {
    let figurine = |letter: char| "KQRBN".chars().zip("♔♕♖♗♘".chars()).find(|(it, _)| *it == letter);
    san.chars().map(|letter| figurine(letter).map_or(letter, |(_, sign)| sign)).collect::<String>().replace("...", "…")
}

/// The piece that a figurine of either colour stands for.
pub fn figurine_role(sign: char) -> Option<Role> {
    const ROLES: [Role; 6] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
    ('♔'..='♟').contains(&sign).then(|| ROLES[(sign as usize - '♔' as usize) % 6])
}

/// As the command line and PGN name it.
pub fn side_name(side: Color) -> &'static str {
    side.fold_wb("White", "Black")
}

pub fn uci(m: Move) -> String {
    UciMove::from_standard(m).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finnish_letters_leave_files_and_signs_alone() {
        let pieces = ByRole { pawn: "", knight: "R", bishop: "L", rook: "T", queen: "D", king: "K" }.map(String::from);
        let finnish = Letters { pieces, castling: "0".into() };
        let written = ["Nf3", "Rbxb6+", "bxa8=Q#", "O-O-O", "3...Bb4!?"].map(|san| finnish.write(san));
        assert_eq!(written, ["Rf3", "Tbxb6+", "bxa8=D#", "0-0-0", "3…Lb4!?"]);
        assert_eq!(written.map(|it| finnish.read(&it).unwrap())[..4], ["Nf3", "Rbxb6+", "bxa8=Q#", "O-O-O"]);
        assert_eq!(finnish.read("Nf3"), None);
    }
}
