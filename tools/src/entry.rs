//! The lines of a puzzle in a disc's list.

use engine::motif::Theme;
use shakmaty::Move;

use crate::board::to_uci;

/// Saved progress names a puzzle by this, so it is a fixed hash (FNV-1a) of the position.
pub fn hash(fen: &str) -> String {
    let hash = fen.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{:06x}", hash >> 8)
}

/// `last`, and `took` if it captured on the square that it moved to.
pub fn last_move(last: Move) -> String {
    let took = last.capture().filter(|_| !last.is_en_passant());
    let took = took.map(|role| format!("took = \"{}\"\n", role.upper_char())).unwrap_or_default();
    format!("last = \"{}\"\n{took}", to_uci(&[last]))
}

/// `themes`, with the `main` one first, and `rating`.
pub fn labels(main: Theme, themes: &[Theme], rating: u16) -> String {
    let others = themes.iter().filter(|&&theme| theme != main);
    let ids: Vec<String> = [&main].into_iter().chain(others).map(|theme| format!("\"{}\"", theme.id())).collect();
    format!("themes = [{}]\nrating = {rating}\n", ids.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{from_fen, from_uci};

    #[test]
    fn a_released_puzzle_keeps_its_id() {
        assert_eq!(hash("5kr1/pB3npp/8/3N4/2pN4/8/P5PP/6K1 w - - 0 1"), "9fa8b5");
    }

    #[test]
    fn only_a_capture_on_the_target_square_is_named() {
        let position = from_fen("4k2r/8/8/8/3pP3/2N5/8/4K3 b k e3 0 1").unwrap();
        let lines = |uci| last_move(from_uci(&position, uci).unwrap()[0]);
        assert_eq!(lines("d4c3"), "last = \"d4c3\"\ntook = \"N\"\n");
        assert_eq!(lines("d4e3"), "last = \"d4e3\"\n");
        assert_eq!(lines("e8g8"), "last = \"e8g8\"\n");
    }
}
