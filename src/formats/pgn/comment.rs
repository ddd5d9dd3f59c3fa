//! A move's comment: its prose, and the `[%name …]` commands among it.

use super::legible::legible;
use super::noise::without_noise;
use engine::rules::position::AnyPosition;
use shakmaty::Square;
use std::collections::HashSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Brush {
    Green,
    Red,
    Blue,
    Yellow,
}

/// A coloured square, or an arrow from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Drawing {
    pub from: Square,
    pub to: Option<Square>,
    pub brush: Brush,
}

#[derive(Debug, Default)]
pub struct Comment<'a> {
    pub prose: Option<String>,
    pub drawings: Vec<Drawing>,
    /// Replaces the move's own key.
    pub id: Option<&'a str>,
    /// The other moves that are as good.
    pub guess: Option<Vec<&'a str>>,
    /// Towards the next move, in an interactive chapter.
    pub hint: Option<String>,
    /// The path of a picture to show beside the move.
    pub picture: Option<&'a str>,
}

/// A colour letter and one or two squares: `Gd5`, `Re2e4`.
fn drawing(word: &str) -> Option<Drawing> {
    let brush = match word.chars().next()? {
        'R' => Brush::Red,
        'B' | 'C' => Brush::Blue,
        'Y' | 'O' => Brush::Yellow,
        _ => Brush::Green,
    };
    drawn(word.get(1..)?, brush)
}

fn drawn(squares: &str, brush: Brush) -> Option<Drawing> {
    let square = |at: usize| squares.get(at..at + 2)?.parse::<Square>().ok();
    match squares.len() {
        2 => Some(Drawing { from: square(0)?, to: None, brush }),
        4 => Some(Drawing { from: square(0)?, to: Some(square(2)?), brush }),
        _ => None,
    }
}

/// `d1h5;keyPressed;alt;…`: on chess.com, the key that was held down gives the colour.
fn chess_com_drawing(word: &str) -> Option<Drawing> {
    let mut fields = word.split(';');
    let squares = fields.next()?;
    let brush = match (fields.skip_while(|&field| field != "keyPressed").nth(1), squares.len() == 2) {
        (Some("shift"), _) => Brush::Green,
        (Some("alt"), _) => Brush::Blue,
        (Some("ctrl"), true) => Brush::Yellow,
        (Some("ctrl"), false) | (_, true) => Brush::Red,
        (_, false) => Brush::Yellow,
    };
    drawn(squares, brush)
}

/// A command and what follows it. A `]` inside quotes closes nothing, unless the quotes never end.
fn split_command(text: &str) -> Option<(&str, &str)> {
    let own = text.split("[%").next().unwrap_or(text);
    let mut is_quoted = false;
    let unquoted = own.match_indices(['"', ']']).find(|&(at, sign)| {
        is_quoted ^= sign == "\"" && !own[..at].ends_with('\\');
        sign == "]" && !is_quoted
    });
    unquoted.map(|(at, _)| (&text[..at], &text[at + 1..])).or_else(|| text.split_once(']'))
}

pub fn read(mut text: &str) -> Result<Comment<'_>, String> {
    let (mut comment, mut prose) = (Comment::default(), String::new());
    while let Some((before, rest)) = text.split_once("[%") {
        let (command, after) = split_command(rest).ok_or("a command in this move's comment has no closing ]")?;
        let mut words = command.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        match words.next() {
            Some("cal" | "csl") => {
                for word in words {
                    comment
                        .drawings
                        .push(drawing(word).ok_or_else(|| format!("{word} is not a mark such as Gd5 or Re2e4"))?);
                }
            }
            Some("c_arrow" | "c_highlight") => comment.drawings.extend(words.filter_map(chess_com_drawing)),
            Some("id") => comment.id = words.next(),
            Some("picture") => {
                comment.picture = command.split_once("picture").map(|it| it.1.trim_matches([' ', '\n', '"']))
            }
            Some("guess") => comment.guess = Some(words.collect()),
            Some("hint") => comment.hint = without_noise(&legible(&command.replacen("hint", "", 1))),
            // Other programs' commands, such as clock times, say nothing to a viewer.
            _ => {}
        }
        prose.extend([before, " "]);
        text = after;
    }
    let mut drawn = HashSet::new();
    comment.drawings.retain(|&drawing| drawn.insert(drawing));
    prose.push_str(text);
    if !prose.trim().is_empty() {
        comment.prose = without_noise(&legible(&prose));
    }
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
