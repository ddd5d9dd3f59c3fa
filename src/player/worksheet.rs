//! A list's puzzles or a lesson's exercises, worded for paper.

use super::parts::entry;
use crate::disc::reel::Beat;
use crate::disc::teaching::Form;
use crate::disc::{Disc, Page, PageId, Puzzle};
use crate::scene::{BoardView, Mark, Printed, Worksheet, marks};
use crate::text::Words;
use engine::exercise::Exercise;
use engine::rules::notation::numbered;
use engine::rules::position::AnyPosition;
use engine::stop::Stop;
use shakmaty::{Color, Position};
use std::ops::RangeInclusive;

fn lines(parts: impl IntoIterator<Item = Option<String>>, gap: &str) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(gap)
}

/// Counted from move 1, wherever the position comes from. A lone piece's journey has no numbers.
fn solution(exercise: &Exercise, words: Words) -> Option<String> {
    let (history, is_diagram) =
        (exercise.rehearse(&Stop::default()).ok()?, matches!(exercise.position, AnyPosition::Diagram(_)));
    let first = u32::from(exercise.position.turn().is_black());
    let written = history.played().iter().zip(first..).map(|((before, m), ply)| match words.san(&before.san(*m)) {
        san if is_diagram || before.turn() == Color::Black && ply != first => san,
        san => numbered(ply / 2 + 1, before.turn(), &san),
    });
    Some(written.collect::<Vec<_>>().join(if is_diagram { ", " } else { " " }))
}

fn of_puzzle(number: usize, puzzle: &Puzzle, words: Words) -> Printed {
    let side = puzzle.position.turn();
    let to_move = puzzle.mate.map(|_| words.about_side("sheet.to-move", side));
    // Only the last move tells that a pawn may be taken en passant.
    let last = puzzle.last.iter().filter(|_| puzzle.position.legal_ep_square().is_some());
    Printed {
        number,
        board: Some(BoardView::still(puzzle.position.board(), last.flat_map(|last| marks::trail(last.played)), side)),
        asked: lines([to_move, Some(entry::goal(&puzzle.exercise, words)), words.find(&puzzle.lesson)], "\n"),
        answer: lines([solution(&puzzle.exercise, words), words.find(&puzzle.name)], " – "),
    }
}

fn of_step(number: usize, beat: &Beat, words: Words) -> Printed {
    let lettered = |index: usize, text| format!("{}) {}", char::from(b'a' + index as u8), words.text(text));
    let (choices, answer) = match (&beat.task, beat.teaching.question.as_ref().map(|question| &question.form)) {
        (_, Some(Form::Choose { answers, right })) => {
            let choices = answers.iter().enumerate().map(|(index, text)| Some(lettered(index, text)));
            (Some(lines(choices, "\n")), Some(lettered(*right, &answers[*right])))
        }
        (_, Some(Form::Point(right))) => (None, Some(lines(right.into_iter().map(|it| Some(it.to_string())), ", "))),
        (task, None) => (None, task.as_ref().and_then(|task| solution(task, words))),
    };
    let stars = beat.task.iter().flat_map(|task| task.brief(&task.begin()).stars).map(Mark::Star);
    let marks = beat.shots.last().into_iter().flat_map(|shot| shot.marks.clone()).chain(stars);
    let real_task = beat.task.as_ref().filter(|task| !matches!(task.position, AnyPosition::Diagram(_)));
    let to_move = real_task.map(|task| words.about_side("sheet.to-move", task.position.turn()));
    let written =
        beat.task.as_ref().and_then(|task| Some(words.san(&task.position.san(task.brief(&task.begin()).written?))));
    let [asked, why] = [&beat.caption, &beat.teaching.why].map(|text| text.as_ref().map(|text| words.text(text)));
    Printed {
        number,
        board: beat.has_board.then(|| BoardView::still(beat.position.board(), marks, beat.teaching.bottom())),
        asked: lines([to_move, asked, written, choices], "\n"),
        answer: lines([answer, why], " – "),
    }
}

/// How many exercises a page has.
pub fn count(page: &Page) -> usize {
    match page {
        Page::Puzzles(set) => set.len(),
        Page::Puzzle(..) => 1,
        Page::Reel(reel) => reel.beats.iter().filter(|beat| beat.asks()).count(),
        _ => 0,
    }
}

/// Of the exercises with these numbers, which count from 1.
pub fn worksheet(id: &PageId, page: &Page, numbers: RangeInclusive<usize>, disc: &Disc, words: Words) -> Worksheet {
    let numbers = *numbers.start()..=count(page).min(*numbers.end());
    let exercises = match page {
        Page::Puzzles(set) => {
            numbers.filter_map(|number| Some(of_puzzle(number, &*set.sound_puzzle(number - 1)?, words))).collect()
        }
        Page::Puzzle(set, index) => set.sound_puzzle(*index).iter().map(|puzzle| of_puzzle(1, puzzle, words)).collect(),
        Page::Reel(reel) => {
            let steps = (1..).zip(reel.beats.iter().filter(|beat| beat.asks()));
            steps
                .filter(|(number, _)| numbers.contains(number))
                .map(|(number, beat)| of_step(number, beat, words))
                .collect()
        }
        _ => Vec::new(),
    };
    let title = entry::title(id, disc, words);
    let answers_title = words.with("sheet.answers", &[("title", title.as_str().into())]);
    Worksheet { title, name: words.get("sheet.name"), answers_title, exercises }
}
