//! The 3D board and the flat one.

use super::frame::{Art, Backdrop, Change, SUBPIXELS};
use super::icons::{flat_piece, icon};
use super::lists::highlight;
use super::marks::{self, Level};
use super::palette::{DARK_SQUARE, GOLD, INK, LIGHT_SQUARE, MUTED, PANEL, RULE, alpha};
use super::pen::Pen;
use super::pieces::{Shape, ShownPiece};
use super::plan::Stage;
use super::shapes::{Outline, Point, Rect, edged, rect};
use super::text::{CENTRE, bold, sans};
use crate::scene::{BoardView, List, Mark, Pose, Target, coordinates, square_at};
use shakki_art::camera::{Camera, square};
use shakki_art::math::v3;
use shakmaty::{Color, File, Rank, Square};

/// The flat board in the column, with its coordinates and margins.
pub const FLAT_SIZE: Point = (560.0, 562.0);
const FLAT_MARGINS: Point = (48.0, 50.0);
/// A mark behind a piece shows through it this much.
const SHOW_THROUGH: f32 = 0.55;

/// Files and ranks as the viewer sees them: columns from the left, rows from the near side.
pub fn seen((file, rank): Point, bottom: Color) -> Point {
    bottom.fold_wb((file, rank), (7.0 - file, 7.0 - rank))
}

/// Draws the marks that `wanted` lets through; `place` takes a file and rank to the screen, where a square is `unit`.
pub fn draw_marks(
    pen: &mut Pen,
    board: &BoardView,
    wanted: impl Fn(&Mark) -> bool,
    unit: f32,
    place: &impl Fn(Point) -> Point,
) {
    let strength = pen.opacity;
    let mut shown: Vec<_> = board.marks.iter().filter(|(mark, _)| wanted(mark)).collect();
    shown.sort_by_key(|(mark, _)| marks::level(mark));
    for (mark, grown) in shown {
        let (outlines, opacity) = marks::outlines(mark, *grown);
        // A star stands upright whichever way the board is turned, and a cross steps aside for a piece.
        let adjusted = |point: Point| match (mark, board.bottom) {
            (Mark::Star(at), Color::Black) => (point.0, 2.0 * coordinates(*at).1 - point.1),
            (&Mark::Cross(at), bottom) if board.landed.occupied().contains(at) => {
                let ((file, rank), aside) = (coordinates(at), bottom.fold_wb(0.3, -0.3));
                (file + aside + 0.62 * (point.0 - file), rank - aside + 0.62 * (point.1 - rank))
            }
            _ => point,
        };
        let placed = |outline: Outline| outline.placed(|point| place(adjusted(point)), unit);
        pen.opacity = strength * opacity;
        let change = if matches!(mark, Mark::Cursor(_)) { Change::Glide } else { Change::Cut };
        pen.changing(change, |pen| pen.draw(outlines.into_iter().map(placed)));
    }
    pen.opacity = strength;
}

/// None for a piece that is fading away, or is carried beside the board.
fn shown_square(pose: &Pose) -> Option<Square> {
    square_at((pose.file, pose.rank)).filter(|_| pose.opacity >= 0.5)
}

fn sprite(pen: &mut Pen, camera: &Camera, pose: &Pose, bottom: Color, is_ground: bool) {
    let (column, row) = seen((pose.file, pose.rank), bottom);
    let at = square(column, row) + v3(0.0, if is_ground { 0.0 } else { pose.lift }, 0.0);
    let (x, y) = pen.pixel(camera.project(at));
    // On whole pixels, the like pieces of a rank are one raster.
    let x = if pose.file.fract() == 0.0 { x.round() } else { x };
    let subpixels = |value: f32| (value * SUBPIXELS).round() as i32;
    let (foot, scale) =
        ((subpixels(x - x.floor()), subpixels(y - y.floor())), subpixels(camera.scale_at(at) * pen.frame.scale));
    // A jumping knight's shadow stays on the board and thins.
    pen.opacity = pose.opacity * if is_ground { 1.0 - pose.lift } else { 1.0 };
    if let Some(square) = shown_square(pose).filter(|_| !is_ground) {
        pen.frame.pieces.push(ShownPiece { square, shape: Shape::Solid(pose.piece, (x, y), scale as f32 / SUBPIXELS) });
    }
    pen.push(Art::Sprite { piece: pose.piece, is_ground, foot, scale }, (x.floor() as i32, y.floor() as i32));
    pen.opacity = 1.0;
}

pub fn solid(pen: &mut Pen, board: &BoardView, stage: Stage, takes_touch: bool) {
    if !pen.is_drawing() {
        return;
    }
    let (centre, bottom) = (pen.snapped(stage.centre), board.bottom);
    pen.frame.backdrop = Backdrop::Stage { centre: pen.pixel(centre), zoom: stage.zoom * pen.frame.scale, bottom };
    (pen.frame.stage_takes_touch, pen.frame.bottom) = (takes_touch, bottom);
    let camera = Camera::over_board(centre, stage.zoom);
    let unit = camera.scale_at(square(3.5, 3.5)) * 0.92;
    let place = |point: Point| {
        let (column, row) = seen(point, bottom);
        camera.project(square(column, row))
    };
    let mut poses = board.poses.clone();
    let depth = |pose: &Pose| if pose.lift > 0.0 { f32::MAX } else { -seen((pose.file, pose.rank), bottom).1 };
    poses.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
    draw_marks(pen, board, |mark| marks::level(mark) == Level::Floor, unit, &place);
    poses.iter().for_each(|pose| sprite(pen, &camera, pose, bottom, true));
    draw_marks(pen, board, |mark| marks::level(mark) != Level::Floor, unit, &place);
    poses.iter().for_each(|pose| sprite(pen, &camera, pose, bottom, false));
    pen.opacity = SHOW_THROUGH;
    draw_marks(pen, board, |mark| matches!(mark, Mark::Dot(_) | Mark::Star(_)), unit, &place);
    // An arrow along a file lies behind the whole of a piece, which must still be seen.
    pen.opacity = 0.3;
    draw_marks(pen, board, |mark| matches!(mark, Mark::Arrow(..)), unit, &place);
    pen.opacity = 0.65;
    draw_marks(pen, board, |mark| matches!(mark, Mark::Cross(_)), unit, &place);
    pen.opacity = 1.0;
}

/// A board that is only looked at, of the kind that the viewer has chosen.
pub fn preview(pen: &mut Pen, board: &BoardView, stage: Stage) {
    if pen.look.flat_board { flat(pen, board, None, stage.extent(), false) } else { solid(pen, board, stage, false) }
}

/// The flat board, as large as fits in the middle of `room`.
pub fn flat(pen: &mut Pen, board: &BoardView, promotion: Option<&List>, room: Rect, takes_touch: bool) {
    if pen.is_sketching {
        return;
    }
    let squares = (room.w - FLAT_MARGINS.0).min(room.h - FLAT_MARGINS.1);
    let frame = room.inset((room.w - squares - FLAT_MARGINS.0) / 2.0, (room.h - squares - FLAT_MARGINS.1) / 2.0);
    // Whole pixels, so that every square is the same size.
    let side = (squares / 8.0 * pen.frame.scale + 0.01).floor().max(1.0) / pen.frame.scale;
    let grid = pen.aligned(rect(frame.right() - 10.0 - 8.0 * side, frame.y + 10.0, 8.0 * side, 8.0 * side));
    let place = |point: Point| {
        let (column, row) = seen(point, board.bottom);
        (grid.x + (column + 0.5) * side, grid.y + (7.5 - row) * side)
    };
    pen.panel(frame, 12.0, PANEL);
    (pen.frame.flat_board, pen.frame.bottom) = (Some(pen.area(grid)), board.bottom);
    let is_the_large_one = !matches!(pen.frame.backdrop, Backdrop::Stage { .. });
    for square in Square::ALL {
        let cell = Rect::around(place(coordinates(square)), side);
        pen.fill(cell, if square.is_light() { LIGHT_SQUARE } else { DARK_SQUARE });
        if takes_touch {
            pen.region(cell, Target::Square(square));
        }
    }
    let cursor = board.cursor();
    let style = |is_lit: bool| if is_lit { bold(28.0, GOLD) } else { sans(28.0, MUTED) };
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let (x, y) = place(coordinates(Square::from_coords(file, rank)));
        pen.text(
            &file.to_string(),
            style(cursor.is_some_and(|at| at.file() == file)),
            (x, grid.bottom() + 18.0),
            CENTRE,
        );
        pen.text(&rank.to_string(), style(cursor.is_some_and(|at| at.rank() == rank)), (grid.x - 19.0, y), CENTRE);
    }
    draw_marks(pen, board, |mark| !matches!(mark, Mark::Cross(_)), side * 1.2, &place);
    for pose in &board.poses {
        pen.opacity = pose.opacity;
        let cell = Rect::around(place((pose.file, pose.rank)), side);
        pen.draw(flat_piece(pose.piece, cell));
        if let Some(square) = shown_square(pose).filter(|_| is_the_large_one) {
            pen.frame.pieces.push(ShownPiece { square, shape: Shape::Flat(pen.area(cell)) });
        }
    }
    pen.opacity = 1.0;
    draw_marks(pen, board, |mark| matches!(mark, Mark::Cross(_)), side, &place);
    promotion.into_iter().for_each(|list| promotions(pen, list, grid));
}

/// The pieces that a pawn may become, over the middle of the board.
fn promotions(pen: &mut Pen, list: &List, grid: Rect) {
    let tray = rect(grid.centre().0 - 248.0, grid.centre().1 - 100.0, 496.0, 200.0);
    pen.fill(grid, alpha(INK, 150));
    pen.panel(tray, 16.0, PANEL);
    pen.draw([edged(tray.rounded(16.0), 2.0, RULE)]);
    let width = (tray.w - 16.0) / list.items.len() as f32;
    let cell = |index: usize| rect(tray.x + 8.0 + width * index as f32, tray.y + 10.0, width, 120.0);
    if let Some(focus) = list.focus {
        highlight(pen, cell(focus), 12.0);
        pen.label(&list.items[focus].label, bold(34.0, GOLD), tray.below(tray.y + 134.0), CENTRE);
    }
    for (index, item) in list.items.iter().enumerate() {
        let (colour, background) = if list.focus == Some(index) { (INK, GOLD) } else { (GOLD, PANEL) };
        item.icon
            .into_iter()
            .for_each(|it| pen.draw(icon(it, Rect::around(cell(index).centre(), 92.0), colour, background)));
        pen.region(cell(index), Target::Item(index));
    }
}
