//! Makes each move of a game or an opening a beat.

use super::page_id::PageId;
use super::problem::{Problem, SourceFile};
use crate::disc::phrases::read_move;
use crate::disc::reel::{Beat, Kind, Ply, Reel};
use crate::disc::shot::Shot;
use crate::formats::pgn::comment::{self, Drawing};
use crate::formats::pgn::{self, Card, Fault, Game, Node, QUALITIES};
use crate::scene::marks::{self, Mark, Tone};
use crate::text::{Text, Translations};
use engine::rules::history::{History, Verdict};
use engine::rules::position::AnyPosition;
use shakmaty::Move;
use std::ops::Range;

/// The id of the move that opens the line showing why the loser resigned.
const EPILOGUE: &str = "why";

/// `span` is one of the file's `games`.
pub fn compile_game(
    page: &PageId,
    file: &SourceFile,
    span: Range<usize>,
    translations: &Translations,
) -> Result<Reel, Problem> {
    let compiled = Game::read(&file.text, span, None).and_then(|Game { head, nodes, .. }| {
        let title = page.title(head.title().map(String::from));
        reel(page, title, head.card(), &nodes, translations)
    });
    compiled.map_err(|fault| file.problem(fault.span, fault.cause))
}

/// What `check` should tell of a game that plays all the same.
pub fn game_warning(file: &SourceFile, span: Range<usize>) -> Option<Problem> {
    let Fault { span, cause } = Game::read(&file.text, span, None).ok()?.warning?;
    Some(Problem { is_warning: true, ..file.problem(span, cause) })
}

/// A game that the viewer played, to be watched again.
pub fn reel_of_history(page: &PageId, card: Card, history: &History, translations: &Translations) -> Option<Reel> {
    let mut reel = reel(page, page.title(None), Some(card), &pgn::of_history(history), translations).ok()?;
    // The page's own introduction is about playing, not about this game.
    (reel.beats[0].caption, reel.beats[0].reading) = (None, std::time::Duration::ZERO);
    Some(reel)
}

fn mark(drawing: &Drawing) -> Mark {
    let tone = if drawing.is_red { Tone::Threat } else { Tone::Plan };
    drawing.to.map_or(Mark::Tint(drawing.from, tone), |to| Mark::Arrow(vec![drawing.from, to], tone))
}

fn reel(
    page: &PageId,
    title: Text,
    card: Option<Card>,
    nodes: &[Node],
    translations: &Translations,
) -> Result<Reel, Fault> {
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
            beat.name =
                Some(page.attribute(&format!("{key}-name"))).filter(|name| translations.longest(name).is_some());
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
            beat.shots.extend(shots(before, m, comment.drawings.iter().map(mark).collect()));
        } else {
            beat.shots.push(Shot::marking(
                node.position.board(),
                Vec::new(),
                comment.drawings.iter().map(mark).collect(),
            ));
        }
        beat.say(Text { inline: comment.prose, ..page.attribute(&key) }, translations);
        beats.push(beat);
    }
    let epilogue = repeated_last_move.and_then(|beat| beats[beat].next.first().copied());
    let kind = card.map_or(Kind::Opening, |card| Kind::Game { card, epilogue });
    Ok(Reel { page: page.clone(), title, kind, beats })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reel_shows_every_comment_and_stops_a_variation_at_a_null_move() {
        let text = "{Alku} 1. e4 {[%csl Ge4]} ({Tai} 1. d4 {näin} -- 2. c4) 1... e5 2. Rf3 $1";
        let file = SourceFile { name: "game.pgn".into(), text: text.into() };
        let reel =
            compile_game(&"game".into(), &file, 0..text.len(), &Translations::new("fi", Vec::new(), |_, _, _| {}))
                .unwrap();
        let captions: Vec<_> = reel.beats.iter().map(|beat| beat.caption.as_ref()?.inline.as_deref()).collect();
        assert_eq!(captions, [Some("Alku"), None, Some("Tai näin"), None, None]);
        assert_eq!((&reel.beats[1].asides[..], reel.beats[4].ply.as_ref().unwrap().san.as_str()), (&[2][..], "Nf3!"));
    }
}
