//! A board that the viewer plays on: the 3D one and the flat one, a motion on them, and the picker.

use super::picker::{Asked, CursorMode, Picker};
use super::timeline::Timeline;
use crate::disc::shot::Shot;
use crate::player::screen::{Input, Nav, View, ViewContext};
use crate::scene::marks::{self, Mark, Tone};
use crate::scene::{BoardView, Body, Button, Mood, Panel, Status, coordinates};
use engine::rules::history::Verdict;
use engine::rules::position::{AnyPosition, ends};
use shakmaty::{Board, Color, Move, Square};

/// How high a dragged piece is lifted, in squares.
const CARRIED: f32 = 0.15;

pub struct PlayBoard {
    pub timeline: Timeline,
    pub picker: Option<Picker>,
    pub bottom: Color,
    /// The move that is being hinted at, and whether its square is shown too.
    pub hint: Option<(Move, bool)>,
    /// The move has been dragged to its square, and need not slide there again.
    is_dropped: bool,
}

/// What an input did on the board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Played {
    Move(Move),
    Nothing,
    Above,
    Back,
}

impl Played {
    pub fn without_picker(input: &Input) -> Played {
        match input {
            Input::Press(Button::Up) => Played::Above,
            Input::Press(Button::Back) => Played::Back,
            _ => Played::Nothing,
        }
    }

    /// Where it leads if the screen has no other use for it.
    pub fn nav(self) -> Nav {
        match self {
            Played::Above => Nav::ToBar,
            Played::Back => Nav::Back,
            Played::Move(_) | Played::Nothing => Nav::Stay,
        }
    }
}

/// A move, and then the check or the ending that it brings.
pub fn shots_of(before: &AnyPosition, m: Move, verdict: Option<Verdict>) -> [Shot; 2] {
    let after = before.after(m);
    let landed = match verdict {
        Some(verdict) => Shot::of_verdict(&after, marks::trail(m), verdict),
        None => Shot::still(after.board(), marks::trail(m)),
    };
    [Shot::of_move(before, m), landed]
}

impl PlayBoard {
    pub fn new(board: &Board, bottom: Color) -> PlayBoard {
        PlayBoard {
            timeline: Timeline::new(Shot::still(board, Vec::new()), []),
            picker: None,
            bottom,
            hint: None,
            is_dropped: false,
        }
    }

    /// Takes the picker away and plays these shots.
    pub fn show(&mut self, shots: &[Shot]) {
        (self.timeline, self.picker, self.hint) = (Timeline::of(shots), None, None);
        if std::mem::take(&mut self.is_dropped) {
            self.timeline.elapsed = shots.first().map_or(Default::default(), |first| first.action);
        }
    }

    /// Fades to another position.
    pub fn reset(&mut self, board: &Board) {
        self.show(&[Shot::dissolve(&self.timeline.now().0.board, board)]);
    }

    pub fn ask(&mut self, position: &AnyPosition, mode: CursorMode, near: Option<Square>) {
        self.picker = Some(Picker::new(position, mode, near));
    }

    /// Points at the move's piece, or at the whole move.
    pub fn point_at(&mut self, m: Move, whole: bool) {
        self.hint = Some((m, whole));
        if let Some(picker) = &mut self.picker {
            picker.let_go();
            picker.cursor = ends(m).0;
        }
    }

    pub fn update(&mut self, input: &Input) -> Played {
        if let Input::Tick(time) = input {
            self.timeline.elapsed += *time;
        }
        match self.picker.as_mut().map_or(Asked::NotMine, |picker| picker.update(input, self.bottom)) {
            Asked::Move(m) => {
                self.is_dropped = matches!(input, Input::Drop(..));
                Played::Move(m)
            }
            Asked::Above => Played::Above,
            Asked::Nothing => Played::Nothing,
            Asked::NotMine => Played::without_picker(input),
        }
    }

    pub fn board(&self, extra: impl IntoIterator<Item = Mark>) -> BoardView {
        let mut board = self.timeline.view(self.bottom);
        let hint = self.hint.map(|(m, whole)| if whole { marks::arrow(m, Tone::Plan) } else { Mark::Ring(ends(m).0) });
        let marks = extra.into_iter().chain(hint).chain(self.picker.iter().flat_map(Picker::marks));
        board.marks.extend(marks.map(|mark| (mark, 1.0)));
        if let Some((from, (file, rank))) = self.picker.as_ref().and_then(Picker::carried) {
            let held = board.poses.iter_mut().filter(|pose| (pose.file, pose.rank) == coordinates(from));
            held.for_each(|pose| {
                (pose.file, pose.rank, pose.lift) = (file.clamp(-1.0, 8.0), rank.clamp(-1.0, 8.0), CARRIED)
            });
        }
        board
    }

    /// What the hint has to say, which takes the place of the screen's own words.
    pub fn remark(&self, context: &ViewContext) -> Option<Panel> {
        let text = match self.hint? {
            (m, true) => context.words.about_piece("picker.hint-move", m.role(), ends(m).1),
            (m, false) => context.words.about_piece("picker.hint-piece", m.role(), ends(m).0),
        };
        Some(Panel::remark(text, Mood::Plain))
    }

    /// Both boards under `panels`, with the picker's keys and status.
    pub fn view(&self, title: String, mut panels: Vec<Panel>, board: BoardView, context: &ViewContext) -> View {
        let picker = self.picker.as_ref();
        let promotion = picker.and_then(|picker| picker.promotions(context.words));
        panels.extend(picker.and_then(|picker| picker.notice(context.words)).map(Panel::Refusal));
        panels.push(Panel::Flat { board: board.clone(), promotion });
        View {
            title,
            body: Body::Board { board, panels },
            hints: picker.map_or_else(|| vec![context.back_hint()], |picker| picker.hints(context)),
            status: Status { picker: picker.map(|picker| picker.status(self.bottom)), ..Status::default() },
        }
    }
}
