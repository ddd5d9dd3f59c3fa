//! The messages for what a game says in signs and tags.

use crate::formats::pgn::Termination;
use crate::text::Text;
use shakmaty::Color;

/// The signs for one side's attack and the like name no side, since ChessBase writes White's for both.
pub fn of_glyph(glyph: u8) -> Option<Text> {
    let name = match glyph {
        7 | 8 => "only-move",
        10..=12 => "equal",
        13 => "unclear",
        14 => "white-edge",
        15 => "black-edge",
        16 => "white-better",
        17 => "black-better",
        18 | 20 => "white-winning",
        19 | 21 => "black-winning",
        22 | 23 => "zugzwang",
        30..=35 => "development",
        36..=39 => "initiative",
        40 | 41 => "attack",
        44..=47 => "compensation",
        130..=135 => "counterplay",
        136..=139 => "time-trouble",
        146 => "novelty",
        _ => return None,
    };
    Some(Text::id(format!("assessment.{name}")))
}

pub fn of_pass(side: Color) -> Text {
    Text::id(format!("study.{side}-passes"))
}

pub fn of_termination(termination: Termination) -> Text {
    Text::id(match termination {
        Termination::LostOnTime(side) => format!("termination.{side}-time"),
        Termination::DrawnOnTime => "termination.drawn-time".into(),
        Termination::Resigned(side) => format!("termination.{side}-resigned"),
        Termination::Abandoned(side) => format!("termination.{side}-left"),
        Termination::Agreed => "termination.agreed".into(),
        Termination::Adjudicated => "termination.adjudicated".into(),
    })
}
