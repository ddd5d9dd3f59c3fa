//! Words from a web page or a chess font, in signs that the player's fonts have. Figurines stay, for each language
//! to spell.

const INLINE_TAGS: [&str; 14] =
    ["a", "b", "big", "code", "em", "font", "i", "s", "small", "span", "strong", "sub", "sup", "u"];
const BREAKING_TAGS: [&str; 14] =
    ["blockquote", "br", "center", "div", "h1", "h2", "h3", "h4", "hr", "img", "li", "ol", "p", "ul"];

/// What the text after a `<` leaves, if it starts with a tag of HTML. In `a < b` it does not.
fn after_tag(text: &str) -> Option<[&str; 2]> {
    let (tag, rest) = text.split_once('>')?;
    let name = tag.trim_start_matches('/').split([' ', '\n', '/']).next()?.to_ascii_lowercase();
    let gap = BREAKING_TAGS.contains(&name.as_str()).then_some(" ");
    Some([gap.or(INLINE_TAGS.contains(&name.as_str()).then_some(""))?, rest])
}

/// None for a letter that stands as it is.
fn stand_in(letter: char) -> Option<&'static str> {
    Some(match letter {
        '♔'..='♟' | '←'..='↕' | '−' | '∞' | '∆' | '≈' | '≠' | '≤' | '≥' | '□' => return None,
        '∓' => "−/+",
        '⩲' => "+/=",
        '⩱' => "=/+",
        '⌓' => "≥",
        '⇆' | '⇄' | '⇔' => "↔",
        '⇒' | '➔' | '➜' | '➡' | '⟶' => "→",
        '⁇' => "??",
        '⁈' => "?!",
        '⁉' => "!?",
        '❗' => "!",
        '❓' => "?",
        '‑' | '‐' => "-",
        // ChessBase's own font.
        '\u{e024}' => "♔",
        '\u{e025}' => "♕",
        '\u{e026}' => "♖",
        '\u{e027}' => "♗",
        '\u{e028}' => "♘",
        '\u{e029}' => "♙",
        // Emoji and other pictures, and the signs that join and colour them.
        '\u{2196}'..='\u{2bff}' | '\u{e000}'..='\u{f8ff}' | '\u{1f000}'..='\u{1faff}' => " ",
        '\u{200d}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e007f}' => "",
        _ => return None,
    })
}

pub fn legible(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut untagged = pieces.next().unwrap_or_default().to_string();
    pieces.for_each(|piece| untagged.extend(after_tag(piece).unwrap_or(["<", piece])));
    let mut shown = String::with_capacity(untagged.len());
    for letter in html_escape::decode_html_entities(&untagged).chars() {
        match stand_in(letter) {
            Some(signs) => shown.push_str(signs),
            None => shown.push(letter),
        }
    }
    shown
}
