//! What is on screen, as plain data: finished strings and no pixels.

mod action;
mod controls;
mod figures;
pub mod marks;
pub mod motif;
pub mod motion;
mod panels;
mod picture;
mod status;
mod worksheet;

pub use action::{Action, Bar, BarEntry};
pub use controls::{
    Branch, Button, Device, Hint, Icon, Item, List, ListShape, Meter, Pointed, Standing, Target, square_at,
};
pub use figures::{Award, Bars, Career, Chart, Figure, Graph, LadderRung, Stop};
pub use panels::{BoardView, Cell, ClockFace, Clocks, Mood, MoveRow, Panel, Post, Seat, Sheet, Table};
pub use picture::{Host, Photo, Picture, contrast, readable};
pub use status::{
    ExerciseStatus, GameStatus, PickerStatus, ProgressStatus, PuzzleStatus, QuestionStatus, ReelStatus, ReviewStatus,
    Status,
};
pub use worksheet::{Printed, Worksheet};

pub use marks::{Mark, Tone};
pub use motion::{Pose, coordinates, ease};

/// How long a kiosk asks whether anyone is there.
pub const COUNTDOWN_SECONDS: u32 = 20;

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
    pub look: Look,
    pub status: Status,
}

/// The viewer's settings that bear on the layout.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub large_text: bool,
    pub flat_board: bool,
    pub reduced_motion: bool,
    pub device: Device,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Body {
    /// The main menu; the first `large` items are its entries, and the rest are short cuts or the course's card.
    Home {
        tagline: String,
        list: List,
        large: usize,
        host: Host,
        /// In the still life's place.
        preview: Option<BoardView>,
    },
    /// A list, beside a picture of the highlighted entry.
    Menu {
        list: List,
        intro: Option<String>,
        preview: Option<BoardView>,
        note: Option<String>,
    },
    /// A list, beside a picture that is no board.
    Figure {
        list: List,
        intro: Option<String>,
        figure: Figure,
        note: Option<String>,
    },
    /// The course as a road through its stages. `stops` are each stage's lessons.
    Map {
        list: List,
        stops: Vec<Vec<Stop>>,
        intro: Option<String>,
        note: Option<String>,
    },
    /// The board, beside a column of panels.
    Board {
        board: BoardView,
        panels: Vec<Panel>,
    },
    /// A step with no board: its panels, beside a picture or alone.
    Page {
        picture: Option<Picture>,
        panels: Vec<Panel>,
    },
    /// A list of sections, beside the highlighted one.
    Sheet {
        list: List,
        sheet: Sheet,
    },
    /// A kiosk's countdown.
    Notice {
        text: String,
        seconds: u32,
        list: List,
    },
    /// `invitations` are a line and its second line in each language; `drift` is in shares of the room to drift in.
    Attract {
        board: BoardView,
        /// In the board's place.
        picture: Option<Picture>,
        invitations: Vec<(String, String)>,
        credit: String,
        is_mirrored: bool,
        drift: (f32, f32),
    },
    Blank,
}

impl Body {
    pub fn board(&self) -> Option<&BoardView> {
        match self {
            Body::Home { preview, .. } | Body::Menu { preview, .. } => preview.as_ref(),
            Body::Board { board, .. } | Body::Attract { board, picture: None, .. } => Some(board),
            Body::Attract { .. }
            | Body::Page { .. }
            | Body::Figure { .. }
            | Body::Map { .. }
            | Body::Sheet { .. }
            | Body::Notice { .. }
            | Body::Blank => None,
        }
    }

    pub fn panels(&self) -> &[Panel] {
        match self {
            Body::Board { panels, .. } | Body::Page { panels, .. } => panels,
            _ => &[],
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        let logo = if let Body::Home { host, .. } = self { host.logo.as_ref() } else { None };
        logo.into_iter().chain(self.picture())
    }

    /// No screen has more than one, besides a logo.
    pub fn picture(&self) -> Option<&Picture> {
        match self {
            Body::Home { host: Host { cover: picture, .. }, .. }
            | Body::Page { picture, .. }
            | Body::Attract { picture, .. }
            | Body::Sheet { sheet: Sheet { picture, .. }, .. } => picture.as_ref(),
            Body::Figure { figure: Figure::Picture(picture), .. } => Some(picture),
            _ => self.panels().iter().find_map(|panel| if let Panel::Picture(it) = panel { Some(it) } else { None }),
        }
    }

    /// The one list that can hold the highlight.
    pub fn list(&self) -> Option<&List> {
        match self {
            Body::Home { list, .. }
            | Body::Menu { list, .. }
            | Body::Figure { list, .. }
            | Body::Map { list, .. }
            | Body::Sheet { list, .. }
            | Body::Notice { list, .. } => Some(list),
            Body::Attract { .. } | Body::Blank => None,
            Body::Board { panels, .. } | Body::Page { panels, .. } => panels.iter().find_map(|panel| match panel {
                Panel::List(list) | Panel::Flat { promotion: Some(list), .. } => Some(list),
                _ => None,
            }),
        }
    }

    /// For reduced motion: whatever is on its way is shown where it is going.
    pub fn hold_still(&mut self) {
        let still = |board: &mut BoardView| {
            board.poses = board.landed.iter().map(Pose::standing).collect();
            board.marks.iter_mut().for_each(|(_, grown)| *grown = 1.0);
        };
        if let Body::Attract { board, .. } | Body::Board { board, .. } = self {
            still(board);
        }
        for panel in self.panels_mut() {
            match panel {
                Panel::Flat { board, .. } => still(board),
                Panel::Award(award) => award.shown = 1.0,
                Panel::Post(post) => post.place = post.place.round(),
                _ => {}
            }
        }
    }

    fn panels_mut(&mut self) -> &mut [Panel] {
        match self {
            Body::Board { panels, .. } | Body::Page { panels, .. } => panels,
            _ => &mut [],
        }
    }

    /// Takes the highlight away, for the action bar to have it.
    pub fn blur(&mut self) {
        match self {
            Body::Home { list, .. }
            | Body::Menu { list, .. }
            | Body::Figure { list, .. }
            | Body::Map { list, .. }
            | Body::Sheet { list, .. } => list.focus = None,
            Body::Board { .. } | Body::Page { .. } | Body::Notice { .. } | Body::Attract { .. } | Body::Blank => {}
        }
        for panel in self.panels_mut() {
            if let Panel::List(list) | Panel::Flat { promotion: Some(list), .. } = panel {
                list.focus = None;
            }
        }
        self.drop_cursor();
    }

    pub fn drop_cursor(&mut self) {
        if let Body::Board { board, .. } = self {
            board.drop_cursor();
        }
        for panel in self.panels_mut() {
            if let Panel::Flat { board, .. } = panel {
                board.drop_cursor();
            }
        }
    }
}
