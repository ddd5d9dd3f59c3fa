//! Themes and ratings, as files and the command line write them.

use crate::formats::lichess;

const HIGHEST_RATING: u16 = 4000;

/// Lichess's ids, of which the engine's are some.
#[rustfmt::skip]
const KNOWN: [&str; 73] = [
    "advancedPawn", "advantage", "anastasiaMate", "arabianMate", "attackingF2F7", "attraction", "backRankMate",
    "balestraMate", "bishopEndgame", "blindSwineMate", "bodenMate", "capturingDefender", "castling", "clearance",
    "collinearMove", "cornerMate", "crushing", "defensiveMove", "deflection", "discoveredAttack", "discoveredCheck",
    "doubleBishopMate", "doubleCheck", "dovetailMate", "enPassant", "endgame", "epauletteMate", "equality",
    "exposedKing", "fork", "hangingPiece", "hookMate", "interference", "intermezzo", "killBoxMate", "kingsideAttack",
    "knightEndgame", "long", "master", "masterVsMaster", "mate", "mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5",
    "middlegame", "morphysMate", "oneMove", "opening", "operaMate", "pawnEndgame", "pillsburysMate", "pin", "promotion",
    "queenEndgame", "queenRookEndgame", "queensideAttack", "quietMove", "rookEndgame", "sacrifice", "short", "skewer",
    "smotheredMate", "superGM", "swallowstailMate", "trappedPiece", "triangleMate", "underPromotion", "veryLong",
    "vukovicMate", "xRayAttack", "zugzwang",
];

/// The id that `hangingPiece`, `hanging-piece` or `Hanging piece` stands for.
pub fn known_theme(written: &str) -> Option<&'static str> {
    let joined = written.replace([' ', '-', '_'], "");
    KNOWN.into_iter().find(|id| id.eq_ignore_ascii_case(&joined))
}

/// The ids in a cell or a tag. An unknown word is kept beside known ones, since Lichess adds themes now and then.
pub fn read_themes(written: &str) -> Vec<String> {
    let mut themes: Vec<&str> = Vec::new();
    for phrase in written.split([',', ';', '|']).map(str::trim) {
        match known_theme(phrase) {
            Some(id) => themes.push(id),
            None => themes.extend(phrase.split_whitespace().map(|word| known_theme(word).unwrap_or(word))),
        }
    }
    if !themes.iter().any(|theme| KNOWN.contains(theme)) {
        return Vec::new();
    }
    let mut seen = std::collections::HashSet::new();
    let is_id = |theme: &str| theme.bytes().all(|byte| byte.is_ascii_alphanumeric());
    themes.into_iter().filter(|&theme| is_id(theme) && seen.insert(theme)).map(String::from).collect()
}

/// None for an empty cell.
pub fn read_rating(written: &str) -> Result<Option<u16>, String> {
    if written.is_empty() {
        return Ok(None);
    }
    let rating = lichess::rating(written).ok_or_else(|| format!("the rating must be a number, not {written:.20}"))?;
    match u16::try_from(rating) {
        Ok(rating @ 1..=HIGHEST_RATING) => Ok(Some(rating)),
        _ => Err(format!("the rating must be from 1 to {HIGHEST_RATING}, not {written:.20}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::motif::Theme;

    #[test]
    fn every_theme_of_the_engine_is_known_by_its_id_and_its_slug() {
        for theme in Theme::ALL {
            assert_eq!([known_theme(theme.id()), known_theme(theme.slug())], [Some(theme.id()); 2]);
        }
    }

    #[test]
    fn themes_are_read_however_they_are_spelt_and_parted() {
        for written in ["fork hangingPiece", "Fork, Hanging piece", "fork;hanging-piece; FORK"] {
            assert_eq!(read_themes(written), ["fork", "hangingPiece"], "{written}");
        }
        assert_eq!(read_themes("fork brandNew"), ["fork", "brandNew"]);
        assert!(read_themes("Viikon tehtävät").is_empty());
    }
}
