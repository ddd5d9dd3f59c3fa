//! Compiles a lesson: each step becomes a beat.

use super::cues::LessonBoard;
use super::page_id::COMMON_ATTRIBUTES;
use super::page_id::PageId;
use super::phrases::{TASKS, misspelt, place, read_line, read_move, side, square, squares};
use super::problem::{Problem, SourceFile};
use super::reel::{Beat, Kind, Reel};
use super::schema::{Lesson, Step, Variant};
use crate::formats::fen::read_fen;
use crate::text::{Text, Translations};
use engine::exercise::{Aim, Exercise, Goal, LoseAll, Recall, Tactic, Task};
use engine::mate::LONGEST_MATE;
use engine::rules::diagram::{Diagram, Turns};
use engine::rules::position::AnyPosition;
use engine::rules::way::Way;
use shakmaty::fen::Fen;
use shakmaty::variant::Antichess;
use shakmaty::{Board, CastlingMode, CastlingSide, Color, Role};
use std::collections::HashSet;

pub fn compile(
    page: &PageId,
    lesson: Lesson,
    file: &SourceFile,
    translations: &Translations,
) -> Result<Reel, Vec<Problem>> {
    let mut board = LessonBoard::default();
    let (mut beats, mut problems): (Vec<Beat>, _) = (Vec::new(), Vec::new());
    // After a mistake the board is unknown, so the steps that carry it on would only echo that mistake.
    let (mut board_is_known, mut ids) = (true, HashSet::new());
    for (index, step) in lesson.step.iter().enumerate() {
        let Some((span, step)) = step.as_ref().map(|step| (step.span(), step.get_ref())) else {
            board_is_known = false;
            continue;
        };
        if !board_is_known && step.diagram.is_none() && step.fen.is_none() {
            continue;
        }
        let task = perform(step, lesson.variant, &mut board, file);
        board_is_known = task.is_ok();
        let mut beat = Beat::new(board.position().clone(), board.take_shots(), span.clone());
        beat.task = task.unwrap_or_else(|problem| {
            problems.push(problem);
            None
        });
        let id = step.id.clone().unwrap_or_else(|| format!("step-{}", index + 1));
        let text = Text { inline: step.say.clone(), ..page.attribute(&id) };
        if !ids.insert(text.id.clone()) {
            problems.push(file.problem(span, format!("an earlier step also has the id `{id}`")));
        } else if COMMON_ATTRIBUTES.contains(&id.as_str()) {
            problems.push(file.problem(span, format!("`{id}` names the page's own {id}: give the step another id")));
        } else if !translations.has(&text) {
            let cause = format!("this step has no words: give it say = \"…\", or the Fluent attribute {}", text.id);
            problems.push(file.problem(span, cause));
        }
        beat.say(text, translations);
        beat.parent = beats.len().checked_sub(1);
        if let Some(parent) = beat.parent {
            beats[parent].next.push(parent + 1);
        }
        beats.push(beat);
    }
    if lesson.step.is_empty() {
        problems.push(file.problem(0..0, "a lesson needs at least one [[step]]"));
    }
    if !problems.is_empty() {
        return Err(problems);
    }
    let kind = Kind::Lesson {
        icon: lesson.icon.map(|icon| icon.0),
        dots: lesson.dots,
        then: lesson.then.as_deref().map(PageId::of_path),
    };
    Ok(Reel { page: page.clone(), title: page.title(lesson.title), kind, beats })
}

/// Plays a step on the board, and returns its task.
fn perform(
    step: &Step,
    variant: Option<Variant>,
    board: &mut LessonBoard,
    file: &SourceFile,
) -> Result<Option<Exercise>, Problem> {
    let at = |text: &toml::Spanned<String>| {
        let span = text.span();
        move |cause: String| file.problem(span, cause)
    };
    board.begin(match (&step.diagram, &step.fen) {
        (Some(_), Some(fen)) => return Err(at(fen)("a step has a diagram or a fen, not both".into())),
        (Some(pieces), None) => Some(diagram(pieces.get_ref()).map_err(at(pieces))?),
        (None, Some(fen)) => Some(position(fen.get_ref(), variant).map_err(at(fen))?),
        (None, None) => None,
    });
    for cue in &step.show {
        board.perform(cue.get_ref()).map_err(at(cue))?;
    }
    let solver = step.side.as_ref().map(|word| side(word.get_ref()).map_err(at(word))).transpose()?;
    step.task.as_ref().map(|goal| exercise(goal.get_ref(), board.position(), solver).map_err(at(goal))).transpose()
}

fn diagram(pieces: &str) -> Result<AnyPosition, String> {
    let mut board = Board::empty();
    place(&mut board, pieces.split_whitespace())?;
    Ok(AnyPosition::Diagram(Diagram::new(board)))
}

fn position(fen: &str, variant: Option<Variant>) -> Result<AnyPosition, String> {
    match (variant, fen) {
        (None, "start") => Ok(AnyPosition::start()),
        (None, _) => read_fen(fen).map(AnyPosition::Chess).map_err(|error| error.to_string()),
        (Some(Variant::Antichess), "start") => Ok(AnyPosition::Antichess(Antichess::default())),
        (Some(Variant::Antichess), _) => {
            let fen: Fen = fen.parse().map_err(|error| format!("{error}"))?;
            fen.into_position(CastlingMode::Standard).map(AnyPosition::Antichess).map_err(|error| error.to_string())
        }
    }
}

fn exercise(written: &str, position: &AnyPosition, solver: Option<Color>) -> Result<Exercise, String> {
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
            Goal::Tactic(Tactic { line: read_line(&position, moves)?, aim, is_vouched: false })
        }
        (["recall", moves @ ..], AnyPosition::Chess(_) | AnyPosition::Antichess(_)) => {
            Goal::Recall(Recall(read_line(&position, moves)?))
        }
        (["mate", _] | ["win" | "defend" | "recall", ..], _) => {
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
