//! Compiles a game or an opening: each move becomes a beat.

mod comment;
mod lexer;
mod tree;
mod write;

pub use crate::chess::epd::decode;
pub use write::write_game;

use super::cues::read_move;
use super::problem::{Problem, SourceFile};
use super::reel::{Beat, Card, Kind, Ply, Reel};
use super::shot::Shot;
use super::{attribute, message};
use crate::chess::history::{History, Verdict};
use crate::chess::marks::{self, Mark, Tone};
use crate::chess::position::AnyPosition;
use crate::text::{Library, Text};
use shakmaty::{ByColor, Move, Outcome};
use std::ops::Range;
use tree::{Node, Tags};

/// The id of the move that opens the line showing why the loser resigned.
const EPILOGUE: &str = "why";

fn card_of(tags: &Tags) -> Option<Card> {
    if tags.get("Kind").is_some_and(|kind| kind == "opening") {
        return None;
    }
    let known = |name: &str| tags.get(name).map(|value| value.trim()).filter(|value| !["", "?", "-"].contains(value));
    let without_country = |site: &str| match site.rsplit_once(' ') {
        Some((town, code)) if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase()) => town.to_string(),
        _ => site.to_string(),
    };
    Some(Card {
        players: ByColor { white: "White", black: "Black" }.map(|tag| known(tag).unwrap_or("?").to_string()),
        event: known("Event").map(String::from),
        site: known("Site").map(without_country),
        year: known("Date").and_then(|date| date.get(..4)?.parse().ok()),
        outcome: known("Result").and_then(|result| result.parse().ok()).unwrap_or(Outcome::Unknown),
    })
}

/// None for an opening.
pub fn card(file: &SourceFile) -> Option<Card> {
    card_in(&file.text)
}

/// A game's tags, without reading its moves. None for an opening.
pub fn card_in(text: &str) -> Option<Card> {
    card_of(&tree::tags(text))
}

/// Where each game of a file lies.
pub fn games(text: &str) -> Vec<Range<usize>> {
    let (mut games, mut in_tags) = (Vec::<Range<usize>>::new(), false);
    for (token, span) in lexer::Lexer::new(text) {
        let is_tag = matches!(token, lexer::Token::Tag(..));
        match games.last_mut() {
            Some(game) if in_tags || !is_tag => game.end = span.end,
            _ => games.push(span),
        }
        in_tags = is_tag;
    }
    games
}

pub fn compile(page: &str, file: &SourceFile, library: &Library) -> Result<Reel, Problem> {
    compile_game(page, file, 0..file.text.len(), library)
}

/// `span` is one of the file's `games`.
pub fn compile_game(page: &str, file: &SourceFile, span: Range<usize>, library: &Library) -> Result<Reel, Problem> {
    let tags = tree::tags(&file.text[span.clone()]);
    let nodes = tree::read(file, span, &tags)?;
    let title = Text { id: message(page), inline: tags.get("Title").cloned() };
    reel(page, title, card_of(&tags), &nodes, library)
        .map_err(|(node, cause)| file.problem(nodes[node].span.clone(), cause))
}

/// A game that the viewer played, to be watched again.
pub fn reel_of_history(page: &str, card: Card, history: &History, library: &Library) -> Option<Reel> {
    let mut reel = reel(page, Text::id(message(page)), Some(card), &tree::of_history(history), library).ok()?;
    // The page's own introduction is about playing, not about this game.
    (reel.beats[0].caption, reel.beats[0].reading) = (None, std::time::Duration::ZERO);
    Some(reel)
}

fn reel(
    page: &str,
    title: Text,
    card: Option<Card>,
    nodes: &[Node],
    library: &Library,
) -> Result<Reel, (usize, String)> {
    let mut beats: Vec<Beat> = Vec::with_capacity(nodes.len());
    let mut repeated_last_move = None;
    for (index, node) in nodes.iter().enumerate() {
        let comment = comment::read(&node.comment).map_err(|cause| (index, cause))?;
        let mut beat = Beat::new(node.position.clone(), Vec::new(), node.span.clone());
        let mut key = "intro".to_string();
        if let Some((m, parent)) = node.reached_by {
            let before = &nodes[parent].position;
            let (number, side, san) = (before.move_number(), before.turn(), before.san(m));
            key = comment
                .id
                .map_or_else(|| format!("{}{number}-{}", side.char(), san.replace(['+', '#', '='], "")), String::from);
            beat.ply = Some(Ply { number, side, played: m, san: san + &node.glyph });
            beat.parent = Some(parent);
            beat.name = Some(attribute(page, &format!("{key}-name"))).filter(|name| library.longest(name).is_some());
            let good_too =
                |words: Vec<&str>| words.iter().map(|word| read_move(before, word)).collect::<Result<_, _>>();
            beat.guess = comment.guess.map(good_too).transpose().map_err(|cause| (index, cause))?;
            let replaced = beats[parent].next.first().copied().filter(|_| card.is_some());
            match replaced {
                _ if comment.id == Some(EPILOGUE) && replaced.is_some() => repeated_last_move = Some(index),
                Some(replaced) => beats[replaced].asides.push(index),
                None => beats[parent].next.push(index),
            }
            // A side line first lets the viewer see the position that it starts from.
            if replaced.is_some() || repeated_last_move == Some(parent) {
                beat.shots.push(Shot::still(before.board(), Vec::new()).resting(900));
            }
            beat.shots.extend(shots(before, m, comment.marks));
        } else {
            beat.shots.push(Shot::marking(node.position.board(), Vec::new(), comment.marks));
        }
        beat.say(Text { inline: comment.prose, ..attribute(page, &key) }, library);
        beats.push(beat);
    }
    let epilogue = repeated_last_move.and_then(|beat| beats[beat].next.first().copied());
    let kind = card.map_or(Kind::Opening, |card| Kind::Game { card, epilogue });
    Ok(Reel { page: page.into(), title, kind, beats })
}

fn shots(before: &AnyPosition, m: Move, mut marks: Vec<Mark>) -> [Shot; 2] {
    let after = before.after(m);
    let settled = match Verdict::of(&after) {
        Some(verdict @ (Verdict::Mate { .. } | Verdict::Stalemate { .. })) => {
            Shot::of_verdict(&after, marks::trail(m), verdict)
        }
        verdict => {
            if let Some(Verdict::Check { of }) = verdict {
                marks.extend(after.board().king_of(of).map(|king| Mark::Tint(king, Tone::Threat)));
            }
            Shot::marking(after.board(), marks::trail(m), marks)
        }
    };
    [Shot::of_move(before, m), settled]
}
