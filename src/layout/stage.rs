//! The screens with a column of panels: beside a board, a picture, both or neither.

use super::pen::Pen;
use super::plan::Stage;
use super::shapes::{Rect, rect};
use super::{boards, column, picture};
use crate::scene::{BoardView, Button, Panel, Picture, Target};

/// The board's share of its room when a picture stands beside it.
const BOARD_SHARE: f32 = 0.6;
/// The largest width and height of a column that stands alone.
const ALONE: (f32, f32) = (1200.0, 1100.0);

fn rooms(pen: &Pen) -> (Stage, Rect) {
    if pen.look.large_text { pen.plan.roomy } else { (pen.plan.stage, pen.plan.column) }
}

/// All that the column leaves free.
fn free_room(pen: &Pen, column: Rect) -> Rect {
    let (safe, top) = (pen.plan.safe, pen.plan.header.bottom() + 28.0);
    match pen.plan.is_upright() {
        true => rect(safe.x, top, safe.w, column.y - top - 28.0),
        false => Rect { x: safe.x, w: column.x - safe.x - 40.0, ..column },
    }
}

/// A large flat board is also the one that moves are picked on, so the column then has no small one.
pub fn with_board(pen: &mut Pen, board: &BoardView, panels: &[Panel], beside: Option<&Picture>) {
    let (mut stage, mut column) = rooms(pen);
    let mut flat_room = if pen.plan.is_upright() { stage.extent() } else { free_room(pen, column) };
    if let Some(it) = beside {
        let room = free_room(pen, column);
        flat_room = Rect { w: room.w * BOARD_SHARE, ..room };
        stage = Stage { centre: flat_room.centre(), zoom: stage.zoom * flat_room.w / stage.extent().w };
        picture::draw(pen, it, Rect { x: flat_room.right() + 16.0, w: room.w - flat_room.w - 16.0, ..room });
    }
    let small = panels.iter().find_map(|panel| match panel {
        Panel::Flat { board, promotion } => Some((board, promotion.as_ref())),
        _ => None,
    });
    let is_flat = pen.look.flat_board;
    if is_flat && small.is_some() && beside.is_none() && pen.plan.is_upright() {
        // A finger on a phone needs the whole width, and the small board's room is free.
        flat_room = Rect { y: flat_room.y, h: column.w, ..column };
        column = column.below(flat_room.bottom() + 20.0);
    }
    if is_flat {
        let (board, promotion) = small.unwrap_or((board, None));
        boards::flat(pen, board, promotion, flat_room, true);
    } else {
        boards::solid(pen, board, stage, true);
    }
    let mut left = Vec::new();
    for panel in panels {
        match panel {
            Panel::Refusal(text) if !is_flat => column::refusal(pen, text, stage.extent()),
            Panel::Picture(_) => {}
            Panel::Flat { .. } if is_flat => {}
            _ => left.push(panel.clone()),
        }
    }
    column::draw(pen, &mut left, column);
}

/// A touch turns the page, unless there is something to choose.
pub fn without_board(pen: &mut Pen, beside: Option<&Picture>, panels: &[Panel]) {
    let (safe, (_, mut column)) = (pen.plan.safe, rooms(pen));
    let room = free_room(pen, column);
    let whole = rect(safe.x, room.y, safe.w, column.bottom() - room.y);
    if !panels.iter().any(|panel| matches!(panel, Panel::List(_))) {
        pen.region(whole, Target::Button(Button::Ok));
    }
    match beside {
        Some(it) => picture::draw(pen, it, room),
        None => column = whole.inset((whole.w - ALONE.0).max(0.0) / 2.0, (whole.h - ALONE.1).max(0.0) / 2.0),
    }
    column::draw(pen, &mut panels.to_vec(), column);
}
