//! Reads a step's `task` into an exercise.

use super::phrases::{TASKS, misspelt, read_line, read_move, square, squares};
use engine::exercise::{Aim, Exercise, Find, Goal, LoseAll, PlayOut, Purpose, Recall, Tactic, Task};
use engine::mate::LONGEST_MATE;
use engine::rules::diagram::Turns;
use engine::rules::position::AnyPosition;
use engine::rules::way::Way;
use shakmaty::{CastlingSide, Color, Role};

pub fn exercise(
    written: &str,
    position: &AnyPosition,
    solver: Option<Color>,
    is_vouched: bool,
) -> Result<Exercise, String> {
    let mut position = position.clone();
    if let AnyPosition::Diagram(diagram) = &mut position {
        diagram.turns = Turns::Only(solver.unwrap_or(Color::White));
    }
    if solver.is_some_and(|solver| solver != position.turn()) {
        return Err("it is the other side's move here, whatever `side` says".into());
    }
    let goal = match (&written.split_whitespace().collect::<Vec<_>>()[..], &position) {
        (["mate", moves], AnyPosition::Chess(chess)) => {
            let moves = moves.parse().ok().filter(|moves| (1..=LONGEST_MATE).contains(moves));
            return Ok(Exercise::mate_in(
                moves.ok_or(format!("a mate takes from 1 to {LONGEST_MATE} moves"))?,
                chess.clone(),
            ));
        }
        ([aim @ ("win" | "defend"), moves @ ..], AnyPosition::Chess(_)) => {
            let aim = if *aim == "win" { Aim::Win } else { Aim::Defend };
            Goal::Tactic(Tactic { line: read_line(&position, moves)?, aim, is_vouched })
        }
        (["recall", moves @ ..], AnyPosition::Chess(_) | AnyPosition::Antichess(_)) => {
            Goal::Recall(Recall(read_line(&position, moves)?))
        }
        (["find", moves @ ..], AnyPosition::Chess(_)) if !moves.is_empty() => {
            Goal::Find(Find(moves.iter().map(|word| read_move(&position, word)).collect::<Result<_, _>>()?))
        }
        (["play-out", purpose, moves @ ..], AnyPosition::Chess(_)) => {
            let purpose = match *purpose {
                "mate" => Purpose::Mate,
                "promote" => Purpose::Promote,
                "draw" => Purpose::Draw,
                _ => return Err("an ending is played out to `mate`, `promote` or `draw`".into()),
            };
            let line = if moves.is_empty() { Vec::new() } else { read_line(&position, moves)? };
            Goal::PlayOut(PlayOut { purpose, line })
        }
        (["mate", _] | ["win" | "defend" | "recall", ..] | ["find" | "play-out", _, ..], _) => {
            return Err("this task needs a `fen` of ordinary chess".into());
        }
        (["lose"], AnyPosition::Antichess(_)) => Goal::LoseAll(LoseAll),
        (["lose"], _) => return Err("this task needs variant = \"antichess\" and a `fen`".into()),
        _ => Goal::Task(task(written, &position)?),
    };
    Ok(Exercise::new(position, goal))
}

fn task(written: &str, position: &AnyPosition) -> Result<Task, String> {
    let (board, side) = (position.board(), position.turn());
    Ok(match written.split_whitespace().collect::<Vec<_>>()[..] {
        ["visit", ref stars @ ..] => Task::Visit(squares(stars)?),
        ["capture", ref targets @ ..] => match squares(targets)? {
            targets if targets.is_subset(board.by_color(!side)) => Task::Capture(targets),
            _ => return Err("each square must hold a piece of the other side".into()),
        },
        ["promote"] => Task::Promote(None),
        ["promote", letter] => {
            Task::Promote(Some(letter.parse().ok().and_then(Role::from_char).ok_or("the piece is Q, R, B or N")?))
        }
        ["en-passant"] => Task::EnPassant,
        ["castle"] => Task::Castle(None),
        ["castle", "short"] => Task::Castle(Some(CastlingSide::KingSide)),
        ["castle", "long"] => Task::Castle(Some(CastlingSide::QueenSide)),
        ["check"] => Task::Check,
        ["mate"] => Task::Mate,
        ["stalemate"] => Task::Stalemate,
        ["escape"] => Task::Escape(None),
        ["escape", "move"] => Task::Escape(Some(Way::Flee)),
        ["escape", "capture"] => Task::Escape(Some(Way::Capture)),
        ["escape", "block"] => Task::Escape(Some(Way::Block)),
        ["save", piece] => Task::Save(square(piece)?),
        ["move"] => Task::AnyMove,
        ["write", san] => Task::Written(read_move(position, san)?),
        _ => return Err(misspelt("task", written, &TASKS)),
    })
}
