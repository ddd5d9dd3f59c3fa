//! Asks for a move on the flat board: a piece, a square, and perhaps what a pawn becomes.

use super::hop::{hop, hub, opposite, step};
use super::list::{Focus, Picked};
use crate::player::screen::{Input, ViewContext};
use crate::scene::marks::{self, Mark, Tone};
use crate::scene::{Button, Device, Hint, Icon, Item, List, ListShape, PickerStatus};
use crate::text::{Words, capitalised};
use engine::rules::position::{AnyPosition, ends};
use engine::rules::refusal::{Cause, Refusal, refusal};
use shakmaty::{Bitboard, Color, Move, Role, Square};

const MOST_HOPS: usize = 64;
const PROMOTIONS: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::King];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CursorMode {
    /// Between the legal choices, with their dots shown.
    Hop,
    /// Square by square, so that the viewer has to know the move.
    Step { dots: bool },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Asked {
    Move(Move),
    Nothing,
    /// Up past the topmost choice.
    Above,
    NotMine,
}

#[derive(Debug, Clone, Copy)]
enum Notice {
    Refused(Refusal),
    Stuck(Role, Square),
    NotOwn,
}

#[derive(Debug, Clone)]
pub struct Picker {
    position: AnyPosition,
    moves: Vec<Move>,
    mode: CursorMode,
    pub cursor: Square,
    selected: Option<Square>,
    promotion: Option<(Vec<Move>, Focus)>,
    notice: Option<Notice>,
    /// The hops since the last choice, each with the square that it left, for the opposite arrow to undo.
    hops: Vec<(Button, Square)>,
    /// The file and rank that the chosen piece is being dragged over.
    carried: Option<(f32, f32)>,
}

impl Picker {
    /// The cursor starts at the piece nearest to `near`, or else at the one that is handiest for all.
    pub fn new(position: &AnyPosition, mode: CursorMode, near: Option<Square>) -> Picker {
        let (moves, position) = (position.legal_moves(), position.clone());
        let movers: Bitboard = moves.iter().map(|&m| ends(m).0).collect();
        let nearest = near.and_then(|near| movers.into_iter().min_by_key(|mover| mover.distance(near)));
        let cursor = nearest.or_else(|| hub(movers, position.turn())).unwrap_or(Square::E1);
        Picker {
            position,
            moves,
            mode,
            cursor,
            selected: None,
            promotion: None,
            notice: None,
            hops: Vec::new(),
            carried: None,
        }
    }

    fn own(&self) -> Bitboard {
        self.position.board().by_color(self.position.turn())
    }

    /// Why a piece may not go where its own way of moving would take it.
    fn restraint(&self, from: Square) -> Option<Refusal> {
        let causes = [Cause::ExposesKing, Cause::StillInCheck, Cause::IntoCheck, Cause::KingsTouch, Cause::MustCapture];
        Square::ALL
            .into_iter()
            .filter_map(|to| refusal(&self.position, from, to))
            .find(|why| causes.contains(&why.cause))
    }

    fn options(&self) -> Bitboard {
        let ways = self.moves.iter().map(|&m| ends(m));
        match self.selected {
            Some(selected) => ways.filter(|&(from, _)| from == selected).map(|(_, to)| to).collect(),
            None => ways.map(|(from, _)| from).collect(),
        }
    }

    pub fn update(&mut self, input: &Input, bottom: Color) -> Asked {
        if let Some(asked) = self.promote(input) {
            return asked;
        }
        if !matches!(input, Input::Tick(_)) && !matches!(input, Input::Press(arrow) if Button::ARROWS.contains(arrow)) {
            self.hops.clear();
        }
        match *input {
            Input::Press(arrow) if Button::ARROWS.contains(&arrow) => {
                let next = match self.mode {
                    CursorMode::Hop => self.hop(arrow, bottom),
                    CursorMode::Step { .. } => step(self.cursor, arrow, bottom),
                };
                match next {
                    None if arrow == Button::Up => return Asked::Above,
                    next => self.cursor = next.unwrap_or(self.cursor),
                }
            }
            Input::Press(Button::Ok) => return self.choose(self.cursor, bottom),
            Input::Touch(square) => {
                // Many people castle by touching the king and then his rook.
                let castling =
                    self.moves.iter().find(|m| m.is_castle() && m.from() == self.selected && m.to() == square).copied();
                return castling.map_or_else(|| self.choose(square, bottom), Asked::Move);
            }
            Input::Aim(square) if self.mode != CursorMode::Hop || self.options().contains(square) => {
                self.cursor = square
            }
            Input::Aim(_) => {}
            Input::Drag(from, place) => self.carried = self.grasp(from, bottom).then_some(place),
            Input::Drop(from, to) => {
                self.carried = None;
                if let Some(to) = to.filter(|&to| self.grasp(from, bottom) && to != from) {
                    return self.update(&Input::Touch(to), bottom);
                }
            }
            Input::Press(Button::Back) if self.selected.is_some() => self.let_go(),
            _ => return Asked::NotMine,
        }
        Asked::Nothing
    }

    fn hop(&mut self, arrow: Button, bottom: Color) -> Option<Square> {
        if let Some((_, left)) = self.hops.pop_if(|(last, _)| *last == opposite(arrow)) {
            return Some(left);
        }
        let next = hop(self.options(), self.cursor, arrow, bottom)?;
        self.hops.push((arrow, self.cursor));
        self.hops.drain(..self.hops.len().saturating_sub(MOST_HOPS));
        Some(next)
    }

    /// Whether the piece is now in hand.
    fn grasp(&mut self, from: Square, bottom: Color) -> bool {
        if self.selected != Some(from) && self.moves.iter().any(|&m| ends(m).0 == from) {
            self.notice = None;
            self.take(from, bottom);
        }
        self.selected == Some(from)
    }

    /// The piece that is being dragged, and where it is.
    pub fn carried(&self) -> Option<(Square, (f32, f32))> {
        self.selected.zip(self.carried)
    }

    /// None if the input is not about a promotion.
    fn promote(&mut self, input: &Input) -> Option<Asked> {
        let (moves, focus) = self.promotion.as_mut()?;
        match (focus.update(input), input) {
            (Picked::Item(index), _) => Some(Asked::Move(moves[index])),
            (Picked::Above, _) => Some(Asked::Above),
            (Picked::Nothing, _) | (_, Input::Aim(_)) => Some(Asked::Nothing),
            (_, Input::Press(Button::Back) | Input::Touch(_)) => {
                self.promotion = None;
                Some(Asked::Nothing)
            }
            _ => None,
        }
    }

    pub fn let_go(&mut self) {
        self.cursor = self.selected.take().unwrap_or(self.cursor);
        (self.promotion, self.notice, self.carried) = (None, None, None);
        self.hops.clear();
    }

    fn choose(&mut self, square: Square, bottom: Color) -> Asked {
        self.notice = None;
        if self.mode != CursorMode::Hop {
            self.cursor = square;
        }
        // With one piece there is nothing to choose, so any other square is where it is to go.
        if let Some(only) = self.own().single_square().filter(|&only| self.selected.is_none() && only != square) {
            self.grasp(only, bottom);
            self.cursor = if self.mode == CursorMode::Hop { self.cursor } else { square };
        }
        match self.selected {
            Some(from) if from == square => self.let_go(),
            Some(from) if !self.own().contains(square) => {
                let mut moves: Vec<Move> = self.moves.iter().copied().filter(|&m| ends(m) == (from, square)).collect();
                moves.sort_by_key(|m| PROMOTIONS.iter().position(|&role| Some(role) == m.promotion()));
                match moves[..] {
                    [] => self.notice = refusal(&self.position, from, square).map(Notice::Refused),
                    [only] => return Asked::Move(only),
                    _ => {
                        let focus = Focus::new(moves.len(), ListShape::Tiles { rows: 1, columns: moves.len() });
                        (self.cursor, self.promotion) = (square, Some((moves, focus)));
                    }
                }
            }
            _ => self.take(square, bottom),
        }
        Asked::Nothing
    }

    fn take(&mut self, square: Square, bottom: Color) {
        let Some(role) = self.position.board().role_at(square).filter(|_| self.own().contains(square)) else {
            self.notice = Some(Notice::NotOwn);
            return;
        };
        if self.moves.iter().all(|&m| ends(m).0 != square) {
            self.notice = Some(self.restraint(square).map_or(Notice::Stuck(role, square), Notice::Refused));
            return;
        }
        self.selected = Some(square);
        self.cursor = if self.mode == CursorMode::Hop { hub(self.options(), bottom).unwrap_or(square) } else { square };
    }

    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = match (self.selected, self.mode) {
            (None, _) => Vec::new(),
            (Some(from), CursorMode::Step { dots: false }) => vec![Mark::Tint(from, Tone::Plan)],
            (Some(from), _) => marks::reach(&self.moves, from),
        };
        if let Some(Notice::Refused(refused)) = &self.notice {
            marks.extend(marks::refusal(refused));
        }
        marks.extend(self.promotion.is_none().then_some(Mark::Cursor(self.cursor)));
        marks
    }

    /// Why the last try did nothing.
    pub fn notice(&self, words: Words) -> Option<String> {
        Some(match self.notice? {
            Notice::Refused(refused) => words.refusal(&refused),
            Notice::Stuck(role, square) => words.about_piece("picker.stuck", role, square),
            Notice::NotOwn => words.about_side("picker.not-own", self.position.turn()),
        })
    }

    pub fn promotions(&self, words: Words) -> Option<List> {
        let (moves, focus) = self.promotion.as_ref()?;
        let item = |role: Role| Item::new(role.char(), capitalised(&words.piece(role)), Icon::Piece(role));
        Some(focus.view(|index| item(moves[index].promotion().unwrap_or(Role::Queen))))
    }

    pub fn hints(&self, context: &ViewContext) -> Vec<Hint> {
        let board = self.position.board();
        let about = |id: &str, piece: Square| {
            let label = board.role_at(piece).map(|role| context.words.about_piece(id, role, self.cursor));
            label.map(|label| Hint { keys: vec![Button::Ok], label })
        };
        let (arrows, ok, back) = match (&self.promotion, self.selected) {
            (Some((moves, focus)), _) => {
                let role = moves[focus.index].promotion().unwrap_or(Role::Queen);
                let ok = Hint {
                    keys: vec![Button::Ok],
                    label: context.words.about_piece("picker.promote", role, self.cursor),
                };
                (context.hint(&[Button::Left, Button::Right], "pick-piece"), Some(ok), "cancel")
            }
            (None, Some(from)) if !self.own().contains(self.cursor) => {
                (context.hint(&Button::ARROWS, "pick-square"), about("picker.move-to", from), "let-go")
            }
            (None, Some(from)) => {
                let ok = about("picker.take", self.cursor).filter(|_| from != self.cursor);
                (context.hint(&Button::ARROWS, "pick-square"), ok, "let-go")
            }
            (None, None) if let Some(only) = self.own().single_square().filter(|&only| only != self.cursor) => {
                (context.hint(&Button::ARROWS, "pick-square"), about("picker.move-to", only), "back")
            }
            (None, None) => {
                let ok = about("picker.take", self.cursor).filter(|_| self.own().contains(self.cursor));
                (context.hint(&Button::ARROWS, "pick-piece"), ok, "back")
            }
        };
        if context.device == Device::Touch {
            let asked =
                if self.selected.is_some() && self.promotion.is_none() { "touch-square" } else { "touch-piece" };
            return vec![context.hint(&[], asked), context.hint(&[Button::Back], back)];
        }
        [arrows].into_iter().chain(ok).chain([context.hint(&[Button::Back], back)]).collect()
    }

    pub fn status(&self, bottom: Color) -> PickerStatus {
        PickerStatus {
            flipped: bottom == Color::Black,
            cursor: self.cursor.to_string(),
            selected: self.selected.map(|square| square.to_string()),
            options: self.options().into_iter().map(|square| square.to_string()).collect(),
        }
    }
}
