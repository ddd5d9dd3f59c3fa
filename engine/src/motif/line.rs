//! A line with the position at each of its plies, and what becomes of a piece along it.

use super::idea::Idea;
use super::placed::Placed;
use super::sight::{at_stake, value};
use crate::rules::position::{ends, played};
use shakmaty::{Board, Chess, Color, Move, Position};

pub struct Line<'a> {
    pub moves: &'a [Move],
    /// One more than the moves.
    positions: Vec<Chess>,
    pub solver: Color,
    pub mates: bool,
}

/// One of the solver's moves.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub line: &'a Line<'a>,
    pub ply: usize,
    pub played: Move,
    pub before: &'a Chess,
    pub after: &'a Chess,
    /// The piece that moved, where it landed.
    pub mover: Placed,
    pub reply: Option<Move>,
    /// The solver's next move.
    pub next: Option<Move>,
}

/// An idea, and what the line wins by it, in pawns. One that wins nothing is only there in passing.
pub struct Find {
    pub idea: Idea,
    pub prize: i32,
}

impl<'a> Line<'a> {
    pub fn new(position: &Chess, moves: &'a [Move]) -> Line<'a> {
        let mut positions = vec![position.clone()];
        for (ply, &m) in moves.iter().enumerate() {
            positions.push(played(&positions[ply], m));
        }
        let mates = moves.len() % 2 == 1 && positions[moves.len()].is_checkmate();
        Line { moves, positions, solver: position.turn(), mates }
    }

    /// After this many plies, or at the end if the line is shorter.
    pub fn position(&self, plies: usize) -> &Chess {
        &self.positions[plies.min(self.moves.len())]
    }

    pub fn board(&self, plies: usize) -> &Board {
        self.position(plies).board()
    }

    pub fn end(&self) -> &Chess {
        self.position(self.moves.len())
    }

    pub fn turn(&self, ply: usize) -> Option<Turn<'_>> {
        let played = *self.moves.get(ply)?;
        let after = self.position(ply + 1);
        Some(Turn {
            line: self,
            ply,
            played,
            before: self.position(ply),
            after,
            mover: Placed::at(after.board(), ends(played).1)?,
            reply: self.moves.get(ply + 1).copied(),
            next: self.moves.get(ply + 2).copied(),
        })
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        (0..self.moves.len()).step_by(2).filter_map(|ply| self.turn(ply))
    }
}

impl Turn<'_> {
    pub fn board(&self) -> &Board {
        self.after.board()
    }

    /// The piece that moves, where it started.
    pub fn starter(&self) -> Placed {
        Placed { color: self.mover.color, role: self.played.role(), square: ends(self.played).0 }
    }

    /// The piece that the move takes, unless that is en passant.
    pub fn victim(&self) -> Option<Placed> {
        Placed::at(self.before.board(), self.mover.square)
    }

    /// The piece that replies, where it stands before doing so.
    pub fn replier(&self) -> Option<Placed> {
        Placed::at(self.board(), ends(self.reply?).0)
    }

    /// Whether the reply takes the piece that moved.
    pub fn is_taken(&self) -> bool {
        self.reply.is_some_and(|reply| reply.is_capture() && reply.to() == self.mover.square)
    }

    /// What the move takes, less what taking back would win.
    pub fn net(&self) -> i32 {
        self.played.capture().map_or(0, value) - at_stake(self.board(), self.mover.square)
    }

    /// The more of what this move and the solver's next one net.
    pub fn haul(&self) -> i32 {
        self.net().max(self.line.turn(self.ply + 2).map_or(0, |next| next.net()))
    }

    pub fn is_last(&self) -> bool {
        self.next.is_none()
    }

    /// Whether the line is only this move, and leaves its point to be seen on the board.
    pub fn is_unfinished(&self) -> bool {
        self.ply == 0 && self.is_last() && self.net() < 3
    }

    pub fn next_mates(&self) -> bool {
        self.line.mates && self.ply + 3 == self.line.moves.len()
    }

    /// Whether the solver's next move is `by` taking `target` where it stands now.
    pub fn next_takes(&self, by: Placed, target: Placed) -> bool {
        self.next.is_some_and(|next| ends(next) == (by.square, target.square) && next.capture() == Some(target.role))
    }

    /// What the solver nets by taking this enemy piece within two more moves, wherever it goes; else 0.
    pub fn wins(&self, target: Placed) -> i32 {
        let mut square = target.square;
        let mut paid = 0;
        for (ply, &m) in self.line.moves.iter().enumerate().skip(self.ply + 1).take(4) {
            let (from, to) = ends(m);
            if from == square {
                square = to;
                paid += m.capture().map_or(0, value);
            } else if to == square && m.is_capture() {
                return self.line.turn(ply).map_or(0, |turn| (turn.net() - paid).max(0));
            }
        }
        0
    }
}
