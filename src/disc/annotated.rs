//! One move of a PGN game, with what its author says and draws.

use super::assessment;
use super::page_id::PageId;
use super::phrases::read_move;
use super::reel::Ply;
use super::shot::Shot;
use crate::formats::pgn::comment::{self, Brush, Drawing};
use crate::formats::pgn::{Fault, Node, QUALITIES};
use crate::scene::marks::{self, Mark, Tone};
use crate::text::Text;
use engine::rules::history::Verdict;
use engine::rules::notation::{in_figurines, numbered};
use shakmaty::Move;

pub struct Annotated {
    /// Its name in Fluent.
    pub key: String,
    /// None at the start, and for a pass.
    pub ply: Option<Ply>,
    pub caption: Text,
    /// What its signs say.
    pub notes: Vec<Text>,
    pub hint: Text,
    pub picture: Option<String>,
    pub guess: Option<Vec<Move>>,
    pub marks: Vec<Mark>,
    /// The move, and then the marks.
    pub shots: Vec<Shot>,
}

fn mark(drawing: &Drawing) -> Mark {
    let tone = match drawing.brush {
        Brush::Green => Tone::Plan,
        Brush::Red => Tone::Threat,
        Brush::Blue => Tone::Blue,
        Brush::Yellow => Tone::Yellow,
    };
    drawing.to.map_or(Mark::Tint(drawing.from, tone), |to| Mark::Arrow(vec![drawing.from, to], tone))
}

/// In a book the move stands between the words before it and those after it, and may be a part of their sentence.
fn sentence(lead: Option<String>, ply: Option<&Ply>, comment: Option<String>) -> Option<String> {
    let runs_on = lead.as_ref().is_some_and(|lead| !lead.ends_with(['.', '!', '?']));
    let written = ply.filter(|_| runs_on).map(|ply| {
        let is_last = comment.as_ref().is_none_or(|words| words.starts_with(char::is_uppercase));
        let stop = if is_last && !ply.san.ends_with(['!', '?']) { "." } else { "" };
        in_figurines(&numbered(ply.number, ply.side, &ply.san)) + stop
    });
    let gap = |next: &str| if next.starts_with([',', '.', ';', ':']) { "" } else { " " };
    [lead, written, comment].into_iter().flatten().reduce(|first, next| first + gap(&next) + &next)
}

fn shots(before: Option<&Node>, node: &Node, mut marks: Vec<Mark>) -> Vec<Shot> {
    let after = &node.position;
    let Some((before, m)) = before.zip(node.played) else {
        return vec![Shot::marking(after.board(), Vec::new(), marks)];
    };
    let settled = match Verdict::of(after) {
        Some(verdict @ (Verdict::Mate { .. } | Verdict::Stalemate { .. })) => {
            // The verdict marks the squares round the king itself.
            marks.retain(|mark| matches!(mark, Mark::Arrow(..)));
            Shot::of_verdict(after, [marks::trail(m), marks].concat(), verdict)
        }
        _ => {
            marks.extend(marks::check(after));
            Shot::marking(after.board(), marks::trail(m), marks)
        }
    };
    vec![Shot::of_move(&before.position, m), settled]
}

impl Annotated {
    pub fn read(page: &PageId, nodes: &[Node], index: usize) -> Result<Annotated, Fault> {
        let node = &nodes[index];
        let parent = node.parent.map(|parent| &nodes[parent]);
        let refuse = |cause| Fault::at(&node.span, cause);
        let (lead, comment) =
            (comment::read(&node.lead).map_err(refuse)?, comment::read(&node.comment).map_err(refuse)?);
        let (mut key, mut ply, mut guess, mut notes) = ("intro".to_string(), None, None, Vec::new());
        if let Some(Node { position: before, .. }) = parent {
            let (number, side) = (before.move_number(), before.turn());
            let san = node.played.map_or("pass".into(), |m| before.san(m));
            let plain = || format!("{}{number}-{}", side.char(), san.replace(['+', '#', '='], ""));
            key = comment.id.or(lead.id).map_or_else(plain, String::from);
            let quality = node.glyphs.iter().find_map(|&glyph| QUALITIES.get(usize::from(glyph) - 1));
            ply = node.played.map(|played| Ply { number, side, played, san: san + quality.unwrap_or(&"") });
            let good_too =
                |words: Vec<&str>| words.iter().map(|word| read_move(before, word)).collect::<Result<_, _>>();
            guess = comment.guess.or(lead.guess).map(good_too).transpose().map_err(refuse)?;
            notes.extend(ply.is_none().then(|| assessment::of_pass(side)));
        }
        notes.extend(node.glyphs.iter().copied().filter_map(assessment::of_glyph));
        let marks: Vec<Mark> = lead.drawings.iter().chain(&comment.drawings).map(mark).collect();
        Ok(Annotated {
            caption: Text { inline: sentence(lead.prose, ply.as_ref(), comment.prose), ..page.attribute(&key) },
            hint: Text { inline: comment.hint, ..page.attribute(&format!("{key}-hint")) },
            picture: comment.picture.or(lead.picture).map(String::from),
            shots: shots(parent, node, marks.clone()),
            key,
            ply,
            notes,
            guess,
            marks,
        })
    }
}
