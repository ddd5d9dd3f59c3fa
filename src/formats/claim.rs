//! The length of a mate, as a tag, a title or a comment states it in English, Finnish, Swedish or German.

const MATE: [&str; 7] = ["mate", "mates", "checkmate", "matti", "matin", "matt", "schackmatt"];
const NUMBERS: [&[&str]; 7] = [
    &["one", "yhdellä", "yhdessä", "yhden", "ett", "einem"],
    &["two", "kahdella", "kahdessa", "kahden", "två", "zwei"],
    &["three", "kolmella", "kolmessa", "kolmen", "tre", "drei"],
    &["four", "neljällä", "neljässä", "neljän", "fyra", "vier"],
    &["five", "viidellä", "viidessä", "viiden", "fem", "fünf"],
    &["six", "kuudella", "kuudessa", "kuuden", "sex", "sechs"],
    &["seven", "seitsemällä", "seitsemässä", "seitsemän", "sju", "sieben"],
];

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn spelt(word: &str) -> Option<u32> {
    NUMBERS.iter().zip(1..).find(|(forms, _)| forms.contains(&word)).map(|(_, number)| number)
}

pub fn length(text: &str) -> Option<u32> {
    // Alone, #2 is the problemists' sign. After a name it only counts the puzzles.
    if let Some(Ok(length)) = text.strip_prefix('#').or(text.strip_suffix('#')).map(|rest| rest.trim().parse()) {
        return Some(length);
    }
    let words = words(text);
    let word = |at: usize| words.get(at).map_or("", String::as_str);
    let number = |at: usize| word(at).parse().ok().or_else(|| spelt(word(at)));
    let is_moves = |at: usize| word(at).starts_with("siirro") || ["lla", "llä", "ssa", "ssä"].contains(&word(at));
    (0..words.len()).find_map(|at| match (MATE.contains(&word(at)), word(at + 1)) {
        (true, "in" | "i" | "på") => number(at + 2),
        (true, _) if is_moves(at + 2) => number(at + 1),
        // Matti yhdellä tornilla is a mate with one rook.
        (true, next) if next.len() > 6 && at + 2 == words.len() => spelt(next),
        _ if word(at + 1) == "siirron" && word(at + 2) == "matti" => number(at),
        _ => None,
    })
}

/// Says nothing but the length, which the player shows anyway.
pub fn is_bare(text: &str) -> bool {
    let is_filler =
        |word: &str| ["in", "i", "move", "moves", "drag", "zug", "zügen"].contains(&word) || word.starts_with("siirro");
    let says_more = |word: &&String| !(MATE.contains(&word.as_str()) || is_filler(word));
    length(text).is_some() && words(text).iter().filter(says_more).count() == 1
}

/// Whether it speaks of a mate, or says who is to move, as the words of a puzzle do.
pub fn sets_a_task(text: &str) -> bool {
    const TO_MOVE: [&str; 7] = ["to move", "to play", "siirtää", "siirrolla", "vuorossa", "drar", "am zug"];
    let words = format!(" {} ", words(text).join(" "));
    MATE.iter().chain(&TO_MOVE).any(|phrase| words.contains(&format!(" {phrase} ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_found_in_four_languages() {
        for text in [
            "#2",
            "White to play and mate in two",
            "Mate-in-2, no. 17",
            "Matti kahdella",
            "Valkea tekee matin kahdella siirrolla",
            "Matti 2:lla",
            "Kahden siirron matti",
            "Matt i två drag",
            "Matt in 2 Zügen",
        ] {
            assert_eq!(length(text), Some(2), "{text}");
        }
    }

    #[test]
    fn other_numbers_are_no_claim() {
        for text in ["Back-Rank Mate #2", "Helpmate in 2", "Matti kahdella tornilla", "Virtanen, Matti 2", "h#2"] {
            assert_eq!(length(text), None, "{text}");
        }
    }
}
