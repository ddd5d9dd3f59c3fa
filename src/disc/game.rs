//! Makes each move of a game or an opening a beat.

use super::annotated::Annotated;
use super::page_id::PageId;
use super::problem::{Problem, SourceFile};
use super::{assessment, gamebook};
use crate::disc::reel::{Beat, Kind, Reel};
use crate::disc::shot::Shot;
use crate::formats::pgn::{self, Card, Fault, Game, Node};
use crate::text::{Text, Translations};
use engine::rules::history::History;
use shakmaty::Color;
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
    let compiled = Game::read(&file.text, span, None).and_then(|game| {
        let (head, title) = (&game.head, page.title(game.head.shown_title()));
        if let Some(solver) = gamebook::solver(&game) {
            return gamebook::reel(page, title, &game, solver, translations);
        }
        let mut reel = reel(page, title, head.card(), &game.nodes, translations)?;
        reel.beats[0].teaching.is_flipped = head.orientation() == Some(Color::Black);
        if let (Some(termination), Some(last)) = (head.termination(), reel.main_line(0).last()) {
            reel.beats[last].note(assessment::of_termination(termination), translations);
        }
        Ok(reel)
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

fn reel(
    page: &PageId,
    title: Text,
    card: Option<Card>,
    nodes: &[Node],
    translations: &Translations,
) -> Result<Reel, Fault> {
    let mut beats: Vec<Beat> = Vec::with_capacity(nodes.len());
    let mut repeated_last_move = None;
    for (index, node) in nodes.iter().enumerate() {
        let Annotated { key, ply, caption, notes, guess, shots, picture, .. } = Annotated::read(page, nodes, index)?;
        let mut beat =
            Beat { ply, guess, parent: node.parent, ..Beat::new(node.position.clone(), shots, node.span.clone()) };
        if let Some(parent) = node.parent {
            beat.name =
                Some(page.attribute(&format!("{key}-name"))).filter(|name| translations.longest(name).is_some());
            let replaced = beats[parent].next.first().copied().filter(|_| card.is_some());
            match replaced {
                Some(_) if key == EPILOGUE => repeated_last_move = Some(index),
                Some(replaced) => beats[replaced].asides.push(index),
                None => beats[parent].next.push(index),
            }
            // A side line first lets the viewer see the position that it starts from.
            if replaced.is_some() || repeated_last_move == Some(parent) {
                beat.shots.insert(0, Shot::still(beats[parent].position.board(), Vec::new()).resting(900));
            }
        }
        beat.say(caption, translations);
        beat.illustrate(picture);
        notes.into_iter().for_each(|note| beat.note(note, translations));
        beats.push(beat);
    }
    let epilogue = repeated_last_move.and_then(|beat| beats[beat].next.first().copied());
    let kind = card.map_or(Kind::Opening, |card| Kind::Game { card, epilogue });
    Ok(Reel { page: page.clone(), title, kind, beats })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reel_shows_every_comment_and_goes_on_past_a_null_move() {
        let text = "{Alku} 1. e4 {[%csl Ge4]} ({Tai} 1. d4 {näin} -- 2. c4) 1... e5 2. Rf3 $1";
        let file = SourceFile { name: "game.pgn".into(), text: text.into() };
        let reel = compile_game(
            &"game".into(),
            &file,
            0..text.len(),
            &Translations::new("fi", Vec::new(), Vec::new(), |_, _, _| {}),
        )
        .unwrap();
        let captions: Vec<_> = reel.beats.iter().map(|beat| beat.caption.as_ref()?.inline.as_deref()).collect();
        assert_eq!(captions, [Some("Alku"), None, Some("Tai 1.d4 näin"), None, None, None, None]);
        assert_eq!((&reel.beats[1].asides[..], reel.beats[6].ply.as_ref().unwrap().san.as_str()), (&[2][..], "Nf3!"));
    }
}
