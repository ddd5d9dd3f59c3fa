//! What is on screen, as plain data: finished strings and no pixels.

mod controls;
mod panels;
mod status;

pub use controls::{Action, Bar, Button, Hint, Icon, Item, List, ListShape, Target};
pub use panels::{BoardView, Cell, ClockFace, Clocks, Mood, MoveRow, Panel, Post, Seat, Sheet, Table};
pub use status::{GameStatus, PickerStatus, PuzzleStatus, ReelStatus, Status};

use crate::chess::marks::Mark;

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub page: String,
    pub lang: String,
    pub title: String,
    /// The breadcrumb.
    pub trail: Vec<String>,
    pub body: Body,
    pub bar: Bar,
    pub hints: Vec<Hint>,
    pub status: Status,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Body {
    /// The main menu; the first `large` items are its entries, and the rest are short cuts.
    Home { tagline: String, list: List, large: usize },
    /// A list, beside a picture of the highlighted entry.
    Menu { list: List, intro: Option<String>, preview: Option<BoardView>, note: Option<String> },
    /// The board, beside a column of panels.
    Stage { board: BoardView, panels: Vec<Panel> },
    /// A list of sections, beside the highlighted one.
    Sheet { list: List, sheet: Sheet },
}

impl Body {
    pub fn board(&self) -> Option<&BoardView> {
        match self {
            Body::Menu { preview, .. } => preview.as_ref(),
            Body::Stage { board, .. } => Some(board),
            Body::Home { .. } | Body::Sheet { .. } => None,
        }
    }

    /// The one list that can hold the highlight.
    pub fn list(&self) -> Option<&List> {
        match self {
            Body::Home { list, .. } | Body::Menu { list, .. } | Body::Sheet { list, .. } => Some(list),
            Body::Stage { panels, .. } => panels.iter().find_map(|panel| match panel {
                Panel::List(list) | Panel::Flat { promotion: Some(list), .. } => Some(list),
                _ => None,
            }),
        }
    }

    /// Takes the highlight away, for the action bar to have it.
    pub fn blur(&mut self) {
        let drop_cursor = |board: &mut BoardView| board.marks.retain(|(mark, _)| !matches!(mark, Mark::Cursor(_)));
        match self {
            Body::Home { list, .. } | Body::Menu { list, .. } | Body::Sheet { list, .. } => list.focus = None,
            Body::Stage { board, panels } => {
                drop_cursor(board);
                for panel in panels {
                    match panel {
                        Panel::List(list) => list.focus = None,
                        Panel::Flat { board, promotion } => {
                            drop_cursor(board);
                            promotion.iter_mut().for_each(|list| list.focus = None);
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}
