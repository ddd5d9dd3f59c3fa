//! What the viewer presses, and what can be highlighted.

use shakmaty::{File, Rank, Role, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Ok,
    Back,
    Home,
    Play,
    Prev,
    Next,
    Lang,
    Info,
    Digit(u8),
}

impl Button {
    pub const ARROWS: [Button; 4] = [Button::Left, Button::Right, Button::Up, Button::Down];
    pub const NAMED: [(&str, Button); 12] = [
        ("up", Button::Up),
        ("down", Button::Down),
        ("left", Button::Left),
        ("right", Button::Right),
        ("ok", Button::Ok),
        ("back", Button::Back),
        ("home", Button::Home),
        ("play", Button::Play),
        ("prev", Button::Prev),
        ("next", Button::Next),
        ("lang", Button::Lang),
        ("info", Button::Info),
    ];

    pub fn named(name: &str) -> Option<Button> {
        match name.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(Button::Digit(digit - b'0')),
            _ => Button::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, button)| button),
        }
    }
}

/// What lies under a finger or the mouse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Button(Button),
    /// An index into the items on show.
    Item(usize),
    /// An index into the action bar.
    Action(usize),
    Square(Square),
    /// Of the screen, clockwise from the upper left one.
    Corner(u8),
}

/// What a finger or the mouse does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pointed {
    Tap(Target),
    Hover(Target),
    /// A square's piece is over this file and rank, which need not be whole.
    Drag(Square, (f32, f32)),
    /// It is let go over a square, or beside the board.
    Drop(Square, Option<Square>),
}

/// What the viewer last used, which decides how the keys are named.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Device {
    #[default]
    Remote,
    Keyboard,
    Pad,
    Touch,
}

/// The square that a file and a rank are nearest to, if they are on the board.
pub fn square_at((file, rank): (f32, f32)) -> Option<Square> {
    let index = |along: f32| (-0.5..7.5).contains(&along).then_some((along + 0.5) as u32);
    Some(Square::from_coords(File::new(index(file)?), Rank::new(index(rank)?)))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Piece(Role),
    Again,
    Back,
    Bars,
    Board,
    Bolt,
    Bulb,
    Clock,
    Cross,
    Equal,
    Flag,
    Fork,
    Gear,
    Globe,
    Info,
    Key,
    Letter,
    Magnifier,
    Mute,
    Options,
    Pad,
    Pause,
    Pencil,
    Person,
    Play,
    Power,
    Skip,
    SkipBack,
    Space,
    Sparkle,
    Speaker,
    Star,
    Stick,
    Swap,
    Tick,
}

impl Icon {
    /// The icons that a disc's files can name.
    pub fn named(name: &str) -> Option<Icon> {
        Some(match name {
            "board" => Icon::Board,
            "bolt" => Icon::Bolt,
            "clock" => Icon::Clock,
            "flag" => Icon::Flag,
            "fork" => Icon::Fork,
            "letter" => Icon::Letter,
            "pencil" => Icon::Pencil,
            "person" => Icon::Person,
            "star" => Icon::Star,
            "swap" => Icon::Swap,
            letter => Icon::Piece(Role::from_char(letter.parse().ok()?)?),
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Item {
    pub id: String,
    pub label: String,
    /// A smaller second line.
    pub detail: Option<String>,
    /// A setting's present value.
    pub value: Option<String>,
    pub icon: Option<Icon>,
    /// The digit that picks it.
    pub digit: Option<u8>,
    pub done: bool,
    /// From 1 to 3, or 0 for none.
    pub stars: u8,
    pub standing: Standing,
    pub branch: Option<Branch>,
    pub meter: Option<Meter>,
}

/// Where an item is drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    InList,
    /// Under the list, as a short cut.
    Pill,
    /// By itself on the main menu.
    Card,
}

/// A bar under a label, filled to a share from 0 to 1 where that is known.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Meter(pub Option<f32>);

/// A part of the same page that an item opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Branch {
    /// Of a long menu.
    Range,
    /// Of a fork, or the one after a resignation.
    Line,
    Aside,
}

impl Item {
    pub fn new(id: impl Into<String>, label: String, icon: Icon) -> Item {
        Item { id: id.into(), label, icon: Some(icon), ..Item::default() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListShape {
    /// Filled downwards, one column after another.
    Rows { rows: usize, columns: usize },
    /// Filled as text is.
    Tiles { rows: usize, columns: usize },
}

impl ListShape {
    /// The rows and columns of one page.
    pub fn size(self) -> (usize, usize) {
        let (ListShape::Rows { rows, columns } | ListShape::Tiles { rows, columns }) = self;
        (rows, columns)
    }
}

/// One page of a list.
#[derive(Debug, Clone, PartialEq)]
pub struct List {
    pub items: Vec<Item>,
    pub focus: Option<usize>,
    pub shape: ListShape,
    /// This page, from 1, and how many there are.
    pub page: (usize, usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub keys: Vec<Button>,
    pub label: String,
}
