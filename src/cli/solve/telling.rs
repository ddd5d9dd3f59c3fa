//! A solution as JSON, and in words.

use super::solution::Solution;
use crate::formats::epd::{Line, Problem};
use engine::rules::notation::{side_name, uci};
use serde_json::{Value, json};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Color, Move, Position};

pub fn to_json(line: &Line, solution: &Solution) -> Value {
    let list = |moves: &[Move]| moves.iter().copied().map(uci).collect::<Vec<_>>();
    let mut object = json!({
        "id": line.id,
        "fen": line.fen,
        "limit": solution.limit,
        "mate": solution.mate,
        "keys": list(&solution.keys),
        "variation": list(&solution.variation),
        "defences": list(&solution.defences),
    });
    if solution.gave_up {
        object["unknown"] = true.into();
        object["no_mate_within"] = solution.cleared.into();
    }
    object
}

pub fn to_words(problem: &Problem, solution: &Solution, all_keys: bool) -> String {
    let position = &problem.position;
    let side = side_name(position.turn());
    let mut text = match solution.mate {
        Some(moves) => format!("{side} mates in {moves}: {}", numbered(position, &solution.variation)),
        None if position.is_checkmate() => format!("{side} is already checkmated"),
        None if position.is_stalemate() => format!("{side} is already stalemated"),
        None if solution.gave_up => format!("unknown; any mate by {side} takes {} or more", solution.cleared + 1),
        None => format!("{side} has no mate within {}", solution.limit),
    };
    if let Some(stated) = problem.mate.filter(|&stated| solution.mate.is_some_and(|moves| moves != stated)) {
        text += &format!(" (stated as mate in {stated})");
    }
    if solution.gave_up {
        text += "\n  The search gave up before the end; a larger --nodes lets it go on.";
    } else if all_keys && solution.mate.is_some() {
        let keys: Vec<_> =
            solution.keys.iter().map(|&key| SanPlus::from_move(position.clone(), key).to_string()).collect();
        text += &format!("\n  Keys that mate within {}: {}", solution.keys_within, keys.join(" "));
    }
    text
}

fn numbered(start: &Chess, variation: &[Move]) -> String {
    let mut position = start.clone();
    let first_ply = usize::from(start.turn() == Color::Black);
    let words = variation.iter().zip(first_ply..).map(|(&played, ply)| {
        let san = SanPlus::from_move_and_play_unchecked(&mut position, played);
        match ply {
            _ if ply % 2 == 0 => format!("{}.{san}", ply / 2 + 1),
            _ if ply == first_ply => format!("1...{san}"),
            _ => san.to_string(),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}
