//! The board, and what stands beside it.

use super::controls::{Hint, Icon, List};
use super::figures::{Award, Career, Graph};
use super::picture::Picture;
use crate::scene::marks::Mark;
use crate::scene::motion::Pose;
use shakmaty::{Board, Color, Move, Role, Square};

#[derive(Debug, Clone, PartialEq)]
pub struct BoardView {
    /// The placement once the moving piece has landed.
    pub landed: Board,
    pub moving: bool,
    pub is_mate: bool,
    pub poses: Vec<Pose>,
    /// Each with how far it has faded in or grown, from 0 to 1.
    pub marks: Vec<(Mark, f32)>,
    pub bottom: Color,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Good,
    Bad,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Panel {
    Heading(String),
    /// A short line in gold.
    Kicker(String),
    Caption(String),
    Award(Award),
    Graph(Graph),
    /// It takes its room from the board.
    Picture(Picture),
    /// What the engine has to say. Room is kept for all that it will say in this step, so that nothing jumps.
    Remark {
        now: Option<(String, Mood)>,
        coming: Vec<String>,
    },
    /// Why a move cannot be made. It lies on the board's edge, so that the instruction stays in sight.
    Refusal(String),
    Legend(Vec<(Mark, String)>),
    /// A key that leads somewhere from this very step.
    Prompt(Hint),
    Seats([Seat; 2]),
    Moves(Vec<MoveRow>),
    Clocks(Clocks),
    Post(Post),
    /// A written move: each sign, and what it means.
    Written(Vec<(String, String)>),
    Table(Table),
    List(List),
    Flat {
        board: BoardView,
        promotion: Option<List>,
    },
    /// `moments` are the steps that have something to say.
    Steps {
        step: usize,
        steps: usize,
        moments: Vec<usize>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Seat {
    pub color: Color,
    pub name: String,
    pub captured: Vec<Role>,
    pub clock: Option<ClockFace>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MoveRow {
    pub number: u32,
    /// White's and Black's, each with its place against the move on the board.
    pub moves: [Option<(String, std::cmp::Ordering)>; 2],
}

#[derive(Debug, Clone, PartialEq)]
pub struct ClockFace {
    pub name: String,
    pub time: String,
    pub running: bool,
    pub fallen: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Clocks {
    pub control: String,
    /// White's and Black's.
    pub faces: [ClockFace; 2],
}

#[derive(Debug, Clone, PartialEq)]
pub struct Post {
    /// White and Black.
    pub names: [String; 2],
    pub written: String,
    pub by_email: bool,
    /// 0 at White's home and 1 at Black's.
    pub place: f32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    pub detail: Option<String>,
    pub icon: Option<Icon>,
    pub strong: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Table {
    /// Each column's share of the width.
    pub shares: Vec<f32>,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Sheet {
    pub heading: String,
    pub lead: Option<String>,
    pub table: Table,
    pub foot: Option<String>,
    pub picture: Option<Picture>,
    pub career: Option<Career>,
    /// Where the cells would make no sense to a listener, what is said for the table and the foot.
    pub spoken: Option<Vec<String>>,
    /// This page, from 1, and how many there are.
    pub page: (usize, usize),
}

impl BoardView {
    pub fn still(board: &Board, marks: impl IntoIterator<Item = Mark>, bottom: Color) -> BoardView {
        let (poses, marks) = (board.iter().map(Pose::standing).collect(), marks.into_iter().map(|mark| (mark, 1.0)));
        BoardView { landed: board.clone(), moving: false, is_mate: false, poses, marks: marks.collect(), bottom }
    }

    pub fn cursor(&self) -> Option<Square> {
        self.marks.iter().find_map(|(mark, _)| if let Mark::Cursor(at) = mark { Some(*at) } else { None })
    }

    pub fn drop_cursor(&mut self) {
        self.marks.retain(|(mark, _)| !matches!(mark, Mark::Cursor(_)));
    }
}

impl Panel {
    pub fn remark(text: String, mood: Mood) -> Panel {
        Panel::Remark { now: Some((text, mood)), coming: Vec::new() }
    }
}

impl Seat {
    pub fn new(color: Color, name: String, moves: impl Iterator<Item = Move>) -> Seat {
        let mut captured: Vec<Role> = moves.filter_map(|m| m.capture()).collect();
        captured.sort_by_key(|&role| std::cmp::Reverse(role));
        Seat { color, name, captured, clock: None }
    }
}

impl Cell {
    pub fn in_one_line(row: &[Cell]) -> String {
        let texts = row.iter().flat_map(|cell| [Some(&cell.text), cell.detail.as_ref()]).flatten();
        texts.filter(|text| !text.is_empty()).cloned().collect::<Vec<_>>().join(", ")
    }

    pub fn plain(text: String) -> Cell {
        Cell { text, ..Cell::default() }
    }

    pub fn strong(text: String) -> Cell {
        Cell { text, strong: true, ..Cell::default() }
    }
}
