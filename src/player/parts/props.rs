//! The panels that stand beside a board: clocks, letters in the post, written moves and the legend.

use super::timeline::Timeline;
use crate::disc::shot::{Prop, Remark};
use crate::scene::marks::Mark;
use crate::scene::motion::{ease, share};
use crate::scene::{Cell, ClockFace, Clocks, Icon, Mood, Panel, Post, Table};
use crate::text::{Words, capitalised};
use engine::rules::clock::{Clock, face};
use shakmaty::{Color, Role};
use std::time::Duration;

pub fn clocks(clock: &Clock, ticking: bool, words: Words) -> Clocks {
    let a_face = |side: Color| ClockFace {
        name: words.about_side("side", side),
        time: face(clock.left[side]),
        running: ticking && side == clock.running && clock.fallen().is_none(),
        fallen: clock.fallen() == Some(side),
    };
    Clocks { control: clock.control.to_string(), faces: Color::ALL.map(a_face) }
}

/// The piece letters of the viewer's language.
pub fn letters(words: Words) -> Table {
    let row = |role: Role| {
        let letter = Some(words.letter(role)).filter(|letter| !letter.is_empty()).unwrap_or_else(|| "–".into());
        vec![
            Cell { icon: Some(Icon::Piece(role)), ..Cell::strong(letter) },
            Cell::plain(capitalised(&words.piece(role))),
        ]
    };
    Table { shares: vec![0.3, 0.7], header: Vec::new(), rows: Role::ALL.into_iter().rev().map(row).collect() }
}

pub fn prop(timeline: &Timeline, words: Words) -> Option<Panel> {
    let (shot, into) = timeline.now();
    let along = share(into, Duration::ZERO, shot.action);
    Some(match shot.prop.as_ref()? {
        Prop::Clock { clock, spends } => {
            let mut clock = clock.clone();
            clock.run(if into >= shot.action { *spends } else { spends.mul_f32(along) });
            let is_over = matches!(shot.remark, Some(Remark::Verdict(verdict)) if verdict.outcome().is_some());
            Panel::Clocks(clocks(&clock, !is_over, words))
        }
        Prop::Post { sender, written, by_email, way } => {
            let travelled = way.0 + (way.1 - way.0) * ease(along);
            Panel::Post(Post {
                names: Color::ALL.map(|side| words.about_side("side", side)),
                written: words.san(written),
                by_email: *by_email,
                place: sender.fold_wb(travelled, 1.0 - travelled),
            })
        }
        Prop::Written(san) => Panel::Written(words.move_parts(san)),
        Prop::Letters => Panel::Table(letters(words)),
    })
}

/// The engine's latest remark, which stays until a piece is moved.
pub fn remark(timeline: &Timeline, words: Words) -> Option<Panel> {
    let said = |remark: Remark| match remark {
        Remark::Refused(refusal) => (words.refusal(&refusal), Mood::Bad),
        Remark::Verdict(verdict) => (words.verdict(verdict), Mood::Plain),
    };
    let coming: Vec<String> = timeline.shots().iter().filter_map(|shot| Some(said(shot.remark?).0)).collect();
    let since_motion = timeline.so_far().0.iter().rev().take_while(|shot| shot.motion.is_none());
    let now = since_motion.filter_map(|shot| shot.remark).next().map(said);
    (!coming.is_empty()).then_some(Panel::Remark { now, coming })
}

/// What the dots, rings and crosses on the board mean.
pub fn legend(timeline: &Timeline, words: Words) -> Option<Panel> {
    let meaning = |mark: &Mark| match mark {
        Mark::Dot(_) => Some("legend.move"),
        Mark::Ring(_) => Some("legend.capture"),
        Mark::Cross(_) => Some("legend.attacked"),
        _ => None,
    };
    let entry =
        |id| Some((timeline.now().0.marks.iter().find(|mark| meaning(mark) == Some(id))?.clone(), words.get(id)));
    let entries: Vec<_> = ["legend.move", "legend.capture", "legend.attacked"].into_iter().filter_map(entry).collect();
    // Its room is kept through the whole step, so that the caption does not change its size.
    timeline
        .shots()
        .iter()
        .flat_map(|shot| &shot.marks)
        .any(|mark| meaning(mark).is_some())
        .then_some(Panel::Legend(entries))
}
