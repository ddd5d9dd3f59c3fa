//! Turns a scene and a screen size into a frame: things to draw, and the regions that can be hit.

mod boards;
mod chart;
mod column;
mod figures;
pub mod frame;
mod graph;
mod header;
mod hints;
mod home;
mod icons;
mod kiosk;
mod lists;
pub mod loading;
mod map;
mod marks;
mod measure;
mod menus;
pub mod palette;
mod pen;
mod plan;
mod props;
mod score;
mod shapes;
mod sheet;
mod stars;
mod table;
mod text;

pub use frame::Frame;
pub use measure::Measure;

use crate::scene::{BoardView, Body, Button, Panel, Scene, Target};
use frame::Backdrop;
use menus::Picture;
use pen::Pen;
use shakki_art::image::Area;
use shapes::Rect;

pub fn lay_out(scene: &Scene, size: (u32, u32), measure: &dyn Measure) -> Frame {
    screen(Pen::new(size, scene.look, measure), scene)
}

/// The frame's `overflow`, without the cost of its pictures.
pub fn overflow(scene: &Scene, size: (u32, u32), measure: &dyn Measure) -> Vec<String> {
    let mut pen = Pen::new(size, scene.look, measure);
    pen.keeps_pictures = false;
    screen(pen, scene).overflow
}

fn screen(mut pen: Pen, scene: &Scene) -> Frame {
    let kind = match &scene.body {
        Body::Home { tagline, list, large } => {
            home::draw(&mut pen, &scene.title, tagline, list, *large);
            "home"
        }
        Body::Menu { list, intro, preview, note } => {
            menus::submenu(
                &mut pen,
                &scene.title,
                list,
                intro.as_deref(),
                preview.as_ref().map(Picture::Board),
                note.as_deref(),
            );
            "menu"
        }
        Body::Figure { list, intro, figure, note } => {
            menus::submenu(
                &mut pen,
                &scene.title,
                list,
                intro.as_deref(),
                Some(Picture::Figure(figure)),
                note.as_deref(),
            );
            "menu"
        }
        Body::Map { list, stops, intro, note } => {
            map::draw(&mut pen, &scene.title, list, stops, intro.as_deref(), note.as_deref());
            "map"
        }
        Body::Board { board, panels } => {
            stage(&mut pen, board, panels);
            "stage"
        }
        Body::Sheet { list, sheet } => {
            sheet::draw(&mut pen, &scene.title, list, sheet);
            "sheet"
        }
        Body::Notice { text, seconds, list } => {
            kiosk::countdown(&mut pen, &scene.title, text, *seconds, list);
            "notice"
        }
        Body::Attract { board, invitations, credit, is_mirrored, drift } => {
            kiosk::attract(&mut pen, board, invitations, credit, *is_mirrored, *drift);
            "attract"
        }
        Body::Blank => {
            pen.frame.backdrop = Backdrop::Black;
            "blank"
        }
    };
    if !scene.bar.entries.is_empty() {
        header::draw(&mut pen, scene);
        hints::draw(&mut pen, &scene.hints);
    }
    if matches!(scene.body, Body::Notice { .. } | Body::Attract { .. } | Body::Blank) {
        // A touch anywhere wakes a kiosk.
        let (width, height) = pen.frame.size;
        pen.frame.regions.push((Area::at(0, 0, width as usize, height as usize), Target::Button(Button::Ok)));
    }
    pen.finish(format!("{kind} {}", scene.page))
}

/// A large flat board is also the one that moves are picked on, so the column then has no small one.
fn stage(pen: &mut Pen, board: &BoardView, panels: &[Panel]) {
    let (stage, column) = if pen.look.large_text { pen.plan.roomy } else { (pen.plan.stage, pen.plan.column) };
    if !pen.look.flat_board {
        boards::solid(pen, board, stage, true);
        return column::draw(pen, panels, column);
    }
    let small = panels.iter().find_map(|panel| match panel {
        Panel::Flat { board, promotion } => Some((board, promotion.as_ref())),
        _ => None,
    });
    let (board, promotion) = small.unwrap_or((board, None));
    let beside = Rect { x: pen.plan.safe.x, w: column.x - pen.plan.safe.x - 40.0, ..column };
    boards::flat(pen, board, promotion, if beside.w > 0.0 { beside } else { stage.extent() }, true);
    let others: Vec<Panel> = panels.iter().filter(|panel| !matches!(panel, Panel::Flat { .. })).cloned().collect();
    column::draw(pen, &others, column);
}
