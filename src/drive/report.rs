//! A screen as `shakki drive` prints it. These fields are public: add, but never change or remove.

use crate::layout::Frame;
use crate::render::Rotation;
use crate::scene::{PickerStatus, Scene, Status, Target};
use serde::Serialize;
use shakki_art::image::Area;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Report<'a> {
    page: &'a str,
    lang: &'a str,
    title: &'a str,
    texts: &'a [String],
    overflow: &'a [String],
    items: Vec<Item<'a>>,
    focus: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picker: Option<Picker<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<&'a str>,
    #[serde(flatten)]
    status: &'a Status,
}

#[derive(Serialize)]
struct Item<'a> {
    id: &'a str,
    label: &'a str,
    rect: [i32; 4],
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
}

#[derive(Serialize)]
struct Board {
    fen: String,
    moving: bool,
    flipped: bool,
    pieces: BTreeMap<String, [i32; 4]>,
}

#[derive(Serialize)]
struct Picker<'a> {
    rect: [i32; 4],
    #[serde(flatten)]
    status: &'a PickerStatus,
}

impl<'a> Report<'a> {
    /// The screen's own items come first, and then those of the action bar.
    pub fn new(scene: &'a Scene, frame: &'a Frame, rotation: Rotation) -> Report<'a> {
        let rect = |area: Option<Area>| {
            let area = area.map(|area| rotation.on_screen(area, frame.size));
            area.map_or([0; 4], |area| [area.left, area.top, area.right - area.left, area.bottom - area.top])
        };
        let list = scene.body.list();
        let own = list.into_iter().flat_map(|list| list.items.iter().enumerate()).map(|(index, item)| Item {
            id: &item.id,
            label: &item.label,
            rect: rect(frame.region(Target::Item(index))),
            value: item.value.as_deref(),
            solved: item.done,
            stars: (item.stars > 0).then_some(item.stars),
        });
        let mut items: Vec<Item> = own.collect();
        let focus = scene.bar.focus.map(|focus| items.len() + focus).or(list.and_then(|list| list.focus));
        items.extend(scene.bar.entries.iter().enumerate().map(|(index, entry)| Item {
            id: entry.action.id(),
            label: &entry.label,
            rect: rect(frame.region(Target::Action(index))),
            value: None,
            solved: false,
            stars: None,
        }));
        Report {
            page: &scene.page,
            lang: &scene.lang,
            title: &scene.title,
            texts: &frame.texts,
            overflow: &frame.overflow,
            items,
            focus,
            board: scene.body.board().map(|board| Board {
                fen: board.landed.to_string(),
                moving: board.moving,
                flipped: board.bottom.is_black(),
                pieces: frame.pieces.iter().map(|piece| (piece.square.to_string(), rect(Some(piece.area())))).collect(),
            }),
            picker: scene.status.picker.as_ref().map(|status| Picker { rect: rect(frame.flat_board), status }),
            pictures: scene.body.pictures().map(|picture| picture.path.as_str()).collect(),
            status: &scene.status,
        }
    }
}
