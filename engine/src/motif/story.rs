//! All that is known of a line, with the idea that is most worth telling first.

use super::gain::{self, Gain};
use super::idea::Idea;
use super::line::{Find, Line, Turn};
use super::pattern::Pattern;
use super::theme::Theme;
use super::{defence, finish, fork, guard, pin, plain, rays, single};
use shakmaty::{Chess, Color, Move, Position, Role};
use std::cmp::Reverse;

#[derive(Debug, Clone, PartialEq)]
pub struct Story {
    pub solver: Color,
    /// The first is the one that is told. Only an empty line has none.
    pub motifs: Vec<Motif>,
    pub gain: Gain,
    /// The material won, in pawns; less than 0 if it is given up.
    pub points: i32,
    pub start: Start,
    pub line: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Motif {
    /// The solver's move that does it, as an index into the line.
    pub ply: usize,
    pub idea: Idea,
    /// What the line wins by it, in pawns; 0 if it is only there in passing. Every idea of a mate weighs 1.
    pub weight: i32,
}

/// The kind of the first move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    OutOfCheck,
    Check,
    Capture,
    Calm,
}

impl Motif {
    /// How many plies are played on the board that shows it. A capture is shown before it is made.
    pub fn plies(&self) -> usize {
        match self.idea {
            Idea::Loose { .. }
            | Idea::Capture { .. }
            | Idea::GuardTaken { .. }
            | Idea::Exchange { .. }
            | Idea::TradeFirst { .. } => self.ply,
            _ => self.ply + 1,
        }
    }

    fn themes(&self) -> Vec<Theme> {
        match self.idea {
            Idea::Promotion { by } if by.role != Role::Queen => vec![Theme::Promotion, Theme::UnderPromotion],
            _ => vec![self.idea.theme()],
        }
    }
}

impl Story {
    /// Never empty; the main one comes first. Every mate has `Mate` among them, and every other line one of `TACTICS`.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = Vec::new();
        let mate = (self.gain == Gain::Mate).then_some(Theme::Mate);
        for theme in self.motifs.iter().flat_map(Motif::themes).chain(mate) {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        if themes.is_empty() { vec![Theme::Advantage] } else { themes }
    }

    /// Makes this theme the one that is told, if the story has it.
    pub fn lead_with(&mut self, theme: Theme) {
        if let Some(index) = self.motifs.iter().position(|motif| motif.themes().contains(&theme)) {
            self.motifs[..=index].rotate_right(1);
        }
    }

    /// A mate, or at least two pawns' worth that can be counted.
    pub fn wins_plainly(&self) -> bool {
        self.gain == Gain::Mate || self.points >= 2 && self.gain != Gain::Unclear
    }

    pub fn told(&self) -> Option<&Motif> {
        self.motifs.first()
    }

    /// What a hint speaks of: an idea of the very next move if there is one, and else the one that it prepares.
    pub fn hinted(&self) -> Option<&Motif> {
        let next = self.motifs.iter().find(|motif| motif.ply == 0 && motif.weight > 0);
        self.told().filter(|told| told.ply == 0).or(next).or(self.told())
    }

    /// The last move of a mate.
    pub fn finish(&self) -> Option<&Motif> {
        self.motifs.iter().find(|motif| matches!(motif.idea, Idea::Mate { .. }))
    }
}

/// `line` starts with the solver's move and must be legal. `last` is the opponent's move before it, if known.
pub fn explain(position: &Chess, line: &[Move], last: Option<Move>) -> Story {
    let line = Line::new(position, line);
    let (mut gain, points) = gain::of(&line, last);
    let mut motifs = Vec::new();
    for turn in line.turns() {
        for Find { idea, prize } in finds(turn, last, points) {
            motifs.push(Motif { ply: turn.ply, idea, weight: if line.mates { 1 } else { prize } });
        }
    }
    if !line.mates && !motifs.iter().any(|motif| motif.weight > 0 && Theme::TACTICS.contains(&motif.idea.theme())) {
        motifs.extend(plain::best(&line, points).map(|(ply, idea)| Motif { ply, idea, weight: 1 }));
    }
    motifs.sort_by_key(|motif| {
        // Of two that win as much the earlier is the point, unless it only prepares the other.
        let prepares =
            matches!(motif.idea, Idea::GuardTaken { .. } | Idea::Deflection { .. } | Idea::Attraction { .. });
        let delay = if line.mates {
            0
        } else if prepares && motif.weight > 1 {
            motif.ply + 2
        } else {
            motif.ply
        };
        (Reverse(motif.weight), delay, precedence(&motif.idea, line.mates), motif.ply)
    });
    for motif in &motifs {
        if let (Gain::Unclear, 0, Idea::Defence { threat, .. }) = (gain, motif.ply, motif.idea) {
            gain = Gain::Parry(threat);
        }
    }
    Story { solver: line.solver, motifs, gain, points, start: start(&line), line: line.moves.to_vec() }
}

fn finds(turn: Turn, last: Option<Move>, points: i32) -> Vec<Find> {
    let mut finds = vec![
        pin::pin(turn),
        rays::discovery(turn),
        rays::double_check(turn),
        guard::guard_taken(turn),
        guard::deflection(turn),
        guard::attraction(turn),
        single::sacrifice(turn),
        single::special_move(turn),
    ];
    if turn.line.mates {
        finds.extend([finish::mate(turn), plain::quiet(turn)]);
    } else {
        finds.extend([
            single::loose(turn, last),
            fork::fork(turn),
            rays::skewer(turn),
            single::trap(turn),
            defence::defence(turn, points),
        ]);
    }
    finds.into_iter().flatten().collect()
}

/// Of two ideas that win as much, the one with the lower number is told.
fn precedence(idea: &Idea, mates: bool) -> u8 {
    match idea {
        Idea::Promotion { by } if by.role != Role::Queen => 0,
        Idea::Loose { .. } | Idea::DoubleCheck { .. } => 1,
        Idea::Attraction { .. } | Idea::Deflection { .. } | Idea::GuardTaken { .. } if mates => 2,
        Idea::Sacrifice { .. } if mates => 3,
        Idea::Discovery { .. } => 4,
        Idea::Fork { .. } => 5,
        Idea::Skewer { .. } => 6,
        Idea::Pin { .. } => 7,
        Idea::Trap { .. } => 8,
        Idea::GuardTaken { .. } | Idea::Deflection { .. } | Idea::Attraction { .. } => 9,
        Idea::Promotion { .. } | Idea::Castling { .. } | Idea::EnPassant { .. } => 10,
        Idea::Mate { pattern: Pattern::Supported(_) | Pattern::Net(_) | Pattern::Alone, .. } => 13,
        Idea::Mate { .. } => 11,
        _ => 12,
    }
}

fn start(line: &Line) -> Start {
    match line.turn(0) {
        _ if line.position(0).is_check() => Start::OutOfCheck,
        Some(turn) if turn.after.is_check() => Start::Check,
        Some(turn) if turn.played.is_capture() => Start::Capture,
        _ => Start::Calm,
    }
}
