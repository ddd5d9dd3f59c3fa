//! A worksheet as A4 pages: the exercises, and then their answers.

use super::boards::{draw_marks, seen};
use super::frame::Frame;
use super::icons::flat_piece;
use super::measure::Measure;
use super::palette::Colour;
use super::pen::Pen;
use super::shapes::{Point, Rect, edged, rect};
use super::text::{CENTRE, LEFT, RIGHT, Style, bold, sans};
use crate::scene::{BoardView, Look, Printed, Worksheet, coordinates};
use shakmaty::{File, Rank, Square};

/// In the proportions of A4, and fine enough that text is measured as it prints.
const SIZE: (u32, u32) = (2716, 3840);
/// Inside margins of 14 mm, on a plan that is narrower than the paper.
const PAPER: Rect = rect(-49.0, 90.0, 1178.0, 1740.0);
const BODY: Rect = rect(PAPER.x, 200.0, PAPER.w, 1600.0);
const BLACK: Colour = 0x000000FF;
/// Light enough to spare the toner.
const DARK_SQUARE: Colour = 0xC9C9C9FF;
const WORDS: Style = sans(26.0, BLACK);
const SMALLEST: f32 = 14.0;
/// Exercises that ask no more than this stand two abreast.
const SHORT: usize = 70;

fn board(pen: &mut Pen, board: &BoardView, room: Rect) {
    let side = ((room.h - 28.0) / 8.0).floor();
    let grid = rect(room.x + 26.0, room.y, 8.0 * side, 8.0 * side);
    let place = |point: Point| {
        let (column, row) = seen(point, board.bottom);
        (grid.x + (column + 0.5) * side, grid.y + (7.5 - row) * side)
    };
    for square in Square::ALL.into_iter().filter(|square| square.is_dark()) {
        pen.fill(Rect::around(place(coordinates(square)), side), DARK_SQUARE);
    }
    pen.draw([edged(grid.corners(), 2.0, BLACK)]);
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let (x, y) = place(coordinates(Square::from_coords(file, rank)));
        pen.text(&file.to_string(), sans(19.0, BLACK), (x, grid.bottom() + 16.0), CENTRE);
        pen.text(&rank.to_string(), sans(19.0, BLACK), (grid.x - 15.0, y), CENTRE);
    }
    draw_marks(pen, board, |_| true, side * 1.2, &place);
    for pose in &board.poses {
        pen.draw(flat_piece(pose.piece, Rect::around(place((pose.file, pose.rank)), side)));
    }
}

/// The words stand under the board in a narrow `cell`, and beside it in a wide one.
fn exercise(pen: &mut Pen, printed: &Printed, cell: Rect) {
    let is_narrow = cell.w < BODY.w;
    pen.text(&format!("{}.", printed.number), bold(28.0, BLACK), (cell.x + 66.0, cell.y + 14.0), RIGHT);
    let mut words = rect(cell.x + 80.0, cell.y, cell.w - 90.0, cell.h - 30.0);
    if let Some(view) = &printed.board {
        let side = cell.h - if is_narrow { 100.0 } else { 24.0 };
        board(pen, view, Rect { w: side, h: side, ..words });
        words = match is_narrow {
            true => rect(words.x + 26.0, cell.y + side, words.w - 26.0, 76.0),
            false => Rect { x: words.x + side + 30.0, w: words.w - side - 30.0, ..words },
        };
    }
    let (style, _) = pen.fitted_paragraph(&printed.asked, WORDS, SMALLEST, words);
    pen.paragraph(&printed.asked, style, words, LEFT);
}

fn page<'a>(title: &str, width: f32, measure: &'a dyn Measure) -> Pen<'a> {
    let mut pen = Pen::new(SIZE, Look::default(), measure);
    let room = Rect { w: width, h: 90.0, ..PAPER };
    let (style, _) = pen.fitted_paragraph(title, bold(44.0, BLACK), SMALLEST, room);
    pen.paragraph(title, style, room, LEFT);
    pen
}

fn exercise_pages<'a>(sheet: &Worksheet, measure: &'a dyn Measure) -> Vec<Pen<'a>> {
    let is_short =
        |it: &Printed| it.board.is_some() && it.asked.chars().count() <= SHORT && it.asked.lines().count() <= 2;
    let (columns, rows) = if sheet.exercises.iter().all(is_short) { (2, 3) } else { (1, 4) };
    let (width, height) = (BODY.w / columns as f32, BODY.h / rows as f32);
    let draw = |exercises: &[Printed]| {
        let mut pen = page(&sheet.title, PAPER.w - 450.0, measure);
        pen.text(&sheet.name, WORDS, (PAPER.right() - 330.0, PAPER.y + 32.0), RIGHT);
        pen.fill(rect(PAPER.right() - 320.0, PAPER.y + 44.0, 320.0, 1.5), BLACK);
        for (index, printed) in exercises.iter().enumerate() {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            exercise(&mut pen, printed, rect(BODY.x + column * width, BODY.y + row * height, width, height));
        }
        pen
    };
    sheet.exercises.chunks(columns * rows).map(draw).collect()
}

fn answer_pages<'a>(sheet: &Worksheet, measure: &'a dyn Measure) -> Vec<Pen<'a>> {
    let (mut pages, mut pen, mut y) = (Vec::new(), page(&sheet.answers_title, PAPER.w, measure), BODY.y);
    for printed in &sheet.exercises {
        let room = Rect { x: BODY.x + 90.0, w: BODY.w - 100.0, ..BODY };
        let (style, height) = pen.fitted_paragraph(&printed.answer, WORDS, SMALLEST, room);
        if y + height > BODY.bottom() {
            pages.push(std::mem::replace(&mut pen, page(&sheet.answers_title, PAPER.w, measure)));
            y = BODY.y;
        }
        pen.text(&format!("{}.", printed.number), bold(WORDS.size, BLACK), (BODY.x + 72.0, y + 16.0), RIGHT);
        y += pen.paragraph(&printed.answer, style, room.below(y), LEFT).max(WORDS.leading()) + 12.0;
    }
    pages.into_iter().chain([pen]).collect()
}

pub fn pages(sheet: &Worksheet, measure: &dyn Measure) -> Vec<Frame> {
    let pens: Vec<Pen> = exercise_pages(sheet, measure).into_iter().chain(answer_pages(sheet, measure)).collect();
    let all = pens.len();
    let numbered = |(mut pen, number): (Pen, usize)| {
        pen.text(&format!("{number} / {all}"), sans(20.0, BLACK), (PAPER.centre().0, PAPER.bottom()), CENTRE);
        pen.frame
    };
    pens.into_iter().zip(1..).map(numbered).collect()
}
