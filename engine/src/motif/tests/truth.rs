//! Holds a story to its board, with the rules alone and none of the explainer's own judgement.

use crate::motif::{Gain, Idea, Motif, Pattern, Placed, Story, Theme, Threat};
use crate::rules::position::{ends, played};
use shakmaty::{Board, Chess, Color, Move, Position, Role, Square, attacks};

fn hits(board: &Board, by: Placed, square: Square) -> bool {
    board.attacks_from(by.square).contains(square)
}

fn hits_through(board: &Board, by: Placed, front: Square, square: Square) -> bool {
    attacks::attacks(by.square, by.role.of(by.color), board.occupied().without(front)).contains(square)
}

fn mates_on(position: &Chess, square: Square) -> bool {
    position.legal_moves().into_iter().any(|m| ends(m).1 == square && played(position, m).is_checkmate())
}

fn passed(position: &Chess) -> Chess {
    position.clone().swap_turn().unwrap()
}

fn lead(board: &Board, color: Color) -> i32 {
    let worth = |role: Role| [1, 3, 3, 5, 9, 0][role as usize - 1];
    board.iter().map(|(_, piece)| if piece.color == color { worth(piece.role) } else { -worth(piece.role) }).sum()
}

/// Panics with the first claim that is false.
pub fn check(position: &Chess, story: &Story) {
    let mut positions = vec![position.clone()];
    story.line.iter().for_each(|&m| positions.push(played(positions.last().unwrap(), m)));
    let context = || format!("{} {story:?}", position.board());
    for motif in &story.motifs {
        let board = positions[motif.plies()].board();
        let pieces = motif.idea.pieces();
        assert!(pieces.iter().all(|&it| Placed::at(board, it.square) == Some(it)), "{motif:?} in {}", context());
        assert_eq!(pieces[0].color, story.solver);
        assert!(holds(motif, &positions[motif.ply..], &story.line[motif.ply..]), "{motif:?} in {}", context());
    }
    let end = positions.last().unwrap();
    let won = lead(end.board(), story.solver) - lead(position.board(), story.solver);
    assert!(story.points <= won, "{}", context());
    assert_eq!(story.gain == Gain::Mate, end.is_checkmate() && end.turn() != story.solver);
    let is_material = !matches!(story.gain, Gain::Mate | Gain::Parry(_) | Gain::Unclear);
    assert!(!is_material || story.points > 0, "{}", context());
    let is_filed = |theme: &Theme| Theme::TACTICS.contains(theme) || *theme == Theme::Mate;
    assert!(story.themes().iter().any(is_filed), "{}", context());
}

/// The positions and the line both start at the motif's move.
fn holds(motif: &Motif, positions: &[Chess], line: &[Move]) -> bool {
    let (before, after) = (&positions[0], &positions[1]);
    let board = if motif.plies() == motif.ply { before.board() } else { after.board() };
    let is = |ply: usize, from: Square, to: Square| ends(line[ply]) == (from, to);
    let landed = |by: Placed| ends(line[0]).1 == by.square;
    match motif.idea {
        Idea::Loose { by, target } => {
            is(0, by.square, target.square) && after.legal_moves().iter().all(|m| m.to() != target.square)
        }
        Idea::Fork { by, targets: [one, other] }
        | Idea::TwoThreats { by, targets: [one, other] }
        | Idea::CheckAndPawn { by, king: one, target: other } => {
            landed(by) && one != other && hits(board, by, one.square) && hits(board, by, other.square)
        }
        Idea::Pin { by, pinned, behind, spared, .. } => {
            let may_not_take = |it: Placed| {
                hits(board, pinned, it.square)
                    && after.legal_moves().iter().all(|&m| ends(m) != (pinned.square, it.square))
            };
            !hits(board, by, behind.square)
                && hits_through(board, by, pinned.square, behind.square)
                && spared.is_none_or(may_not_take)
        }
        Idea::Skewer { by, front, behind } => {
            !hits(board, by, behind.square) && hits_through(board, by, front.square, behind.square)
        }
        Idea::Discovery { by, target, mover, second } => {
            landed(mover)
                && hits(board, by, target.square)
                && !hits(before.board(), by, target.square)
                && second.is_none_or(|it| hits(board, mover, it.square))
        }
        Idea::DoubleCheck { by, king } => by[0] != by[1] && by.iter().all(|&it| hits(board, it, king.square)),
        Idea::GuardTaken { by, guard, post, .. } => {
            is(0, by.square, guard.square) && hits(board, guard, post) && ends(line[2]).1 == post
        }
        Idea::Deflection { guard, to, post, .. } => {
            let has_left = positions[3].legal_moves().iter().all(|&m| ends(m) != (to, post));
            is(1, guard.square, to) && hits_through(board, guard, ends(line[2]).0, post) && has_left
        }
        Idea::Attraction { by, lured: taker, .. } | Idea::Sacrifice { by, taker, .. } => {
            landed(by) && is(1, taker.square, by.square)
        }
        Idea::Trap { by, target } => {
            let is_caught = |m: Move| {
                played(after, m).board().attacks_to(m.to(), by.color, played(after, m).board().occupied()).any()
            };
            hits(board, by, target.square)
                && after.legal_moves().into_iter().filter(|m| m.from() == Some(target.square)).all(is_caught)
        }
        Idea::Promotion { by } => landed(by) && line[0].promotion() == Some(by.role),
        Idea::Defence { by, threat } => {
            landed(by)
                && match threat {
                    Threat::Check => before.is_check(),
                    Threat::Mate(square) => {
                        mates_on(&passed(before), square) && !Square::ALL.iter().any(|&it| mates_on(after, it))
                    }
                    Threat::Capture(_, square) | Threat::Chase(square) => {
                        passed(before).capture_moves().iter().any(|m| m.to() == square)
                    }
                    Threat::Promotion(square) => {
                        passed(before).promotion_moves().iter().any(|m| m.from() == Some(square))
                    }
                }
        }
        Idea::Mate { by, king, pattern } => {
            after.is_checkmate() && hits(board, by, king.square) && is_built(board, by, king, pattern)
        }
        Idea::Quiet { by, threatens_mate } => {
            landed(by)
                && !line[0].is_capture()
                && threatens_mate == Square::ALL.iter().any(|&it| mates_on(&passed(after), it))
        }
        Idea::Castling { .. } => line[0].is_castle(),
        Idea::EnPassant { .. } => line[0].is_en_passant(),
        Idea::CheckFirst { by, king, target } => hits(board, by, king.square) && line[2].to() == target.square,
        Idea::TradeFirst { by, traded, target } => {
            is(0, by.square, traded.square) && line[1].to() == traded.square && line[2].to() == target.square
        }
        Idea::Exchange { target, .. } => line[..3].iter().all(|m| m.to() == target.square),
        Idea::PawnEnding { by } => line[1].to() == by.square && positions.last().unwrap().board().sliders().is_empty(),
        Idea::MateThreat { by, square } => landed(by) && mates_on(&passed(after), square),
        Idea::Capture { by, target } => is(0, by.square, target.square),
        Idea::Attack { by, target } => landed(by) && hits(board, by, target.square),
        Idea::PassedPawn { by } => landed(by) && by.role == Role::Pawn,
        Idea::Move { by } => landed(by),
    }
}

fn is_built(board: &Board, by: Placed, king: Placed, pattern: Pattern) -> bool {
    let around = attacks::king_attacks(king.square);
    let own = board.by_color(king.color);
    let flights = around & !own;
    match pattern {
        Pattern::BackRank => {
            king.square.rank() == king.color.backrank() && (around & own).without(king.color.backrank()).any()
        }
        Pattern::Smothered => by.role == Role::Knight && flights.is_empty(),
        Pattern::Arabian(helper) | Pattern::Hook(helper) | Pattern::Supported(helper) => {
            around.contains(by.square) && hits_through(board, helper, king.square, by.square)
        }
        Pattern::Anastasia(helper) | Pattern::Boden(helper) | Pattern::Ladder(helper) | Pattern::Net(helper) => {
            flights.into_iter().any(|it| hits_through(board, helper, king.square, it))
        }
        Pattern::Alone => {
            (around & own).any() && flights.into_iter().all(|it| hits_through(board, by, king.square, it))
        }
    }
}
