//! What a wrong move costs.

use super::gain::{balance, settled};
use super::idea::Idea;
use super::line::Line;
use super::placed::Placed;
use super::sight::{at_stake, king, value};
use super::story::explain;
use crate::rules::position::{ends, mate_in_one, played};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Color, Move, Position, Role};

/// The opponent's answer to the wrong move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reply {
    pub side: Color,
    pub played: Move,
    pub san: SanPlus,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cost {
    /// The reply mates. `is_played` unless the answer that was given begins otherwise.
    Mated {
        reply: Reply,
        king: Placed,
        is_played: bool,
    },
    /// The answer ends in mate. `last` is the mating move, if that is the opponent's second.
    MatedSoon {
        reply: Reply,
        last: Option<Move>,
    },
    Stalemate {
        king: Placed,
    },
    /// The reply takes a piece, and the solver comes out behind.
    Taken {
        reply: Reply,
        lost: Role,
    },
    /// The reply is a fork, pin, skewer, discovered attack or trap, which goes on to take a piece.
    Tactic {
        reply: Reply,
        idea: Idea,
        lost: Role,
    },
    /// The opponent's second move takes a piece, and the solver comes out behind.
    TakenNext {
        reply: Reply,
        capture: Move,
        lost: Role,
    },
    /// The reply promotes a pawn.
    Promotes {
        reply: Reply,
    },
    /// The reply takes back, and nothing is won.
    Traded {
        reply: Reply,
    },
    /// The reply takes a piece that the solver could have won to safety.
    Escapes {
        reply: Reply,
    },
    /// Nothing is won.
    Gone {
        reply: Reply,
    },
    /// All that is known is that another move is better.
    Weaker {
        reply: Option<Reply>,
    },
}

impl Cost {
    /// How many moves of the answer the board must play to make it plain.
    pub fn plies(&self) -> usize {
        match self {
            Cost::Stalemate { .. } | Cost::Mated { is_played: false, .. } | Cost::Weaker { reply: None } => 0,
            Cost::MatedSoon { last: Some(_), .. } | Cost::TakenNext { .. } => 3,
            _ => 1,
        }
    }

    /// Whether the move loses something, and does not merely miss a gain.
    pub fn is_loss(&self) -> bool {
        !matches!(self, Cost::Traded { .. } | Cost::Escapes { .. } | Cost::Gone { .. } | Cost::Weaker { .. })
    }

    pub fn reply(&self) -> Option<Reply> {
        match *self {
            Cost::Stalemate { .. } => None,
            Cost::Weaker { reply } => reply,
            Cost::Mated { reply, .. }
            | Cost::MatedSoon { reply, .. }
            | Cost::Taken { reply, .. }
            | Cost::Tactic { reply, .. }
            | Cost::TakenNext { reply, .. }
            | Cost::Promotes { reply }
            | Cost::Traded { reply }
            | Cost::Escapes { reply }
            | Cost::Gone { reply } => Some(reply),
        }
    }
}

/// `answer` is the opponent's best line after `tried`. It must be legal, and may be empty or cut short.
pub fn cost(position: &Chess, tried: Move, answer: &[Move]) -> Cost {
    let after = played(position, tried);
    let side = after.turn();
    let reply = |played: Move| Reply { side, played, san: SanPlus::from_move(after.clone(), played) };
    let first = answer.first().copied();
    if let Some(king) = king(after.board(), side).filter(|_| after.is_stalemate()) {
        return Cost::Stalemate { king };
    }
    let mate = first.filter(|&m| played(&after, m).is_checkmate()).or_else(|| mate_in_one(&after));
    if let Some((mate, king)) = mate.zip(king(after.board(), !side)) {
        return Cost::Mated { reply: reply(mate), king, is_played: first == Some(mate) };
    }
    let Some(reply) = first.map(reply) else { return Cost::Weaker { reply: None } };
    let line = Line::new(&after, answer);
    if line.mates {
        return Cost::MatedSoon { reply, last: (answer.len() == 3).then(|| answer[2]) };
    }
    let deficit = balance(&settled(line.end()), side) - balance(position.board(), side);
    if deficit < 0 || line.end().is_checkmate() {
        return Cost::Weaker { reply: Some(reply) };
    }
    let loss = if deficit > 0 { loss(&line, tried, reply) } else { None };
    loss.unwrap_or_else(|| no_gain(position, tried, reply))
}

/// The capture by which the solver comes out behind. One that is only half of a trade is not it.
fn loss(line: &Line, tried: Move, reply: Reply) -> Option<Cost> {
    let at_once = line.turn(0)?.net() - tried.capture().map_or(0, value);
    let later = line.turn(2).map_or(0, |turn| turn.net());
    if let Some(lost) = reply.played.capture().filter(|_| at_once > 0 && 2 * at_once >= later) {
        return Some(Cost::Taken { reply, lost });
    }
    if reply.played.is_promotion() {
        return Some(Cost::Promotes { reply });
    }
    let capture = *line.moves.get(2).filter(|m| later > 0 && !m.is_en_passant())?;
    let lost = capture.capture()?;
    let story = explain(line.position(0), &line.moves[..3], None);
    let shows_loss = |idea: &Idea| match idea {
        Idea::Fork { .. }
        | Idea::Pin { spared: None, is_new: true, .. }
        | Idea::Skewer { .. }
        | Idea::Discovery { .. }
        | Idea::Trap { .. } => idea.pieces().iter().any(|it| it.color != reply.side && it.role == lost),
        _ => false,
    };
    Some(match story.told().filter(|motif| motif.ply == 0 && shows_loss(&motif.idea)) {
        Some(motif) => Cost::Tactic { reply, idea: motif.idea, lost },
        None => Cost::TakenNext { reply, capture, lost },
    })
}

fn no_gain(position: &Chess, tried: Move, reply: Reply) -> Cost {
    let (from, to) = ends(reply.played);
    if reply.played.is_capture() && tried.is_capture() && to == tried.to() {
        return Cost::Traded { reply };
    }
    let after = played(position, tried);
    let is_piece = (3..=9).contains(&value(reply.played.role()));
    let was_exposed = is_piece && !after.is_check() && at_stake(after.board(), from) > 0 && !reply.played.is_capture();
    if was_exposed && at_stake(played(&after, reply.played).board(), to) == 0 {
        return Cost::Escapes { reply };
    }
    Cost::Gone { reply }
}
