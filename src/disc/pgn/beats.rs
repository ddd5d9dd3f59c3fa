//! Makes each move of a game or an opening a beat.

use super::symbols::QUALITIES;
use super::tree::Node;
use super::{Fault, comment};
use crate::chess::history::Verdict;
use crate::chess::marks::{self, Mark};
use crate::chess::position::AnyPosition;
use crate::disc::attribute;
use crate::disc::phrases::read_move;
use crate::disc::reel::{Beat, Card, Kind, Ply, Reel};
use crate::disc::shot::Shot;
use crate::text::{Library, Text};
use shakmaty::Move;

/// The id of the move that opens the line showing why the loser resigned.
const EPILOGUE: &str = "why";

pub fn reel(page: &str, title: Text, card: Option<Card>, nodes: &[Node], library: &Library) -> Result<Reel, Fault> {
    let mut beats: Vec<Beat> = Vec::with_capacity(nodes.len());
    // The board cannot show a null move, so a variation ends where it has one.
    let mut beat_of: Vec<Option<usize>> = Vec::with_capacity(nodes.len());
    let mut repeated_last_move = None;
    for node in nodes {
        let (index, reached_by) = (beats.len(), node.played.zip(node.parent.and_then(|parent| beat_of[parent])));
        let is_shown = reached_by.is_some() || node.parent.is_none();
        beat_of.push(is_shown.then_some(index));
        if !is_shown {
            continue;
        }
        let refuse = |cause| Fault::at(&node.span, cause);
        let written = format!("{} {}", node.lead, node.comment);
        let comment = comment::read(&written).map_err(refuse)?;
        let mut beat = Beat::new(node.position.clone(), Vec::new(), node.span.clone());
        let mut key = "intro".to_string();
        if let Some((m, parent)) = reached_by {
            let before = &beats[parent].position.clone();
            let (number, side, san) = (before.move_number(), before.turn(), before.san(m));
            key = comment
                .id
                .map_or_else(|| format!("{}{number}-{}", side.char(), san.replace(['+', '#', '='], "")), String::from);
            let quality = node.glyphs.iter().find_map(|&glyph| QUALITIES.get(usize::from(glyph) - 1));
            beat.ply = Some(Ply { number, side, played: m, san: san + quality.unwrap_or(&"") });
            beat.parent = Some(parent);
            beat.name = Some(attribute(page, &format!("{key}-name"))).filter(|name| library.longest(name).is_some());
            let good_too =
                |words: Vec<&str>| words.iter().map(|word| read_move(before, word)).collect::<Result<_, _>>();
            beat.guess = comment.guess.map(good_too).transpose().map_err(refuse)?;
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
            // The verdict marks the squares round the king itself.
            marks.retain(|mark| matches!(mark, Mark::Arrow(..)));
            Shot::of_verdict(&after, [marks::trail(m), marks].concat(), verdict)
        }
        _ => {
            marks.extend(marks::check(&after));
            Shot::marking(after.board(), marks::trail(m), marks)
        }
    };
    [Shot::of_move(before, m), settled]
}
