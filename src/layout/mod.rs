//! Turns a scene and a screen size into a frame: things to draw, and the regions that can be hit.

mod bars;
mod boards;
mod buttons;
mod career;
mod chart;
mod column;
mod figures;
pub mod frame;
mod graph;
mod header;
mod hints;
mod home;
mod host;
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
mod picture;
pub mod pieces;
mod plan;
mod pointer;
mod props;
mod score;
mod shapes;
mod sheet;
mod stage;
mod stars;
mod table;
mod text;
pub mod worksheet;

pub use frame::Frame;
pub use measure::Measure;
pub use pointer::Pointer;

use crate::scene::{Body, Button, Host, Scene, Target};
use frame::Backdrop;
use menus::Picture;
use pen::Pen;
use shakki_art::image::Area;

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
        Body::Home { tagline, list, large, host, preview } => {
            let free = home::draw(&mut pen, &scene.title, tagline, list, *large, host);
            if home::feature(&mut pen, host, preview.as_ref(), free) { "home with a board" } else { "home" }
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
            stage::with_board(&mut pen, board, panels, scene.body.picture());
            "stage"
        }
        Body::Page { picture, panels } => {
            stage::without_board(&mut pen, picture.as_ref(), panels);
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
        Body::Attract { board, picture, invitations, credit, is_mirrored, drift } => {
            kiosk::attract(&mut pen, board, picture.as_ref(), invitations, credit, *is_mirrored, *drift);
            "attract"
        }
        Body::Blank => {
            pen.frame.backdrop = Backdrop::Black;
            "blank"
        }
    };
    if !scene.bar.entries.is_empty() {
        bars::draw(&mut pen, scene);
    }
    if let Body::Home { host: Host { accent: Some([red, green, blue]), .. }, .. } = scene.body {
        pen.recolour(palette::GOLD, u32::from_be_bytes([red, green, blue, 0]));
    }
    if matches!(scene.body, Body::Notice { .. } | Body::Attract { .. } | Body::Blank) {
        // A touch anywhere wakes a kiosk.
        let (width, height) = pen.frame.size;
        pen.frame.regions.push((Area::at(0, 0, width as usize, height as usize), Target::Button(Button::Ok)));
    }
    pen.finish(format!("{kind} {}", scene.page))
}
