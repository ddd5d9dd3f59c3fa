//! A move's comment: its prose, and the `[%name …]` commands among it.

use engine::rules::position::AnyPosition;
use shakmaty::Square;
use std::collections::HashSet;

/// A coloured square, or an arrow from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Drawing {
    pub from: Square,
    pub to: Option<Square>,
    pub is_red: bool,
}

#[derive(Default)]
pub struct Comment<'a> {
    pub prose: Option<String>,
    pub drawings: Vec<Drawing>,
    /// Replaces the move's own key.
    pub id: Option<&'a str>,
    /// The other moves that are as good.
    pub guess: Option<Vec<&'a str>>,
}

/// A colour letter and one or two squares: `Gd5`, `Re2e4`.
fn drawing(word: &str) -> Option<Drawing> {
    let is_red = word.starts_with('R');
    let square = |at: usize| word.get(at..at + 2)?.parse::<Square>().ok();
    match word.len() {
        3 => Some(Drawing { from: square(1)?, to: None, is_red }),
        5 => Some(Drawing { from: square(1)?, to: Some(square(3)?), is_red }),
        _ => None,
    }
}

pub fn read(mut text: &str) -> Result<Comment<'_>, String> {
    let (mut comment, mut prose) = (Comment::default(), Vec::new());
    while let Some((before, rest)) = text.split_once("[%") {
        let (command, after) = rest.split_once(']').ok_or("a command in this move's comment has no closing ]")?;
        let mut words = command.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        match words.next() {
            Some("cal" | "csl") => {
                for word in words {
                    comment
                        .drawings
                        .push(drawing(word).ok_or_else(|| format!("{word} is not a mark such as Gd5 or Re2e4"))?);
                }
            }
            Some("id") => comment.id = words.next(),
            Some("guess") => comment.guess = Some(words.collect()),
            // Other programs' commands, such as clock times, say nothing to a viewer.
            _ => {}
        }
        prose.extend(before.split_whitespace());
        text = after;
    }
    prose.extend(text.split_whitespace());
    let mut drawn = HashSet::new();
    comment.drawings.retain(|&drawing| drawn.insert(drawing));
    comment.prose = (!prose.is_empty()).then(|| prose.join(" "));
    Ok(comment)
}

/// The comment with each command that could not be shown turned into plain words. `before` precedes its move.
pub fn mended(text: &str, before: Option<&AnyPosition>) -> String {
    let is_legal = |word: &&str| before.is_none_or(|before| before.read_move(word).is_ok());
    let mut pieces = text.split("[%");
    let mut mended = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let is_sound = read(&format!("[%{piece}")).is_ok_and(|it| it.guess.iter().flatten().all(is_legal));
        mended.extend([if is_sound { "[%" } else { "[ %" }, piece]);
    }
    mended
}
