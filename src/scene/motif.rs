//! The arrows that show what a line does and what a wrong move costs.

use super::marks::{Mark, Tone, arrow};
use engine::motif::{Cost, Idea, Placed, Story, Threat};
use engine::rules::position::ends;
use shakmaty::Square;

/// How many plies of the line are played on the board that shows the idea best, and the marks for that board.
pub fn told(story: &Story) -> (usize, Vec<Mark>) {
    let Some(motif) = story.told() else { return (0, Vec::new()) };
    let mut marks = drawn(&motif.idea, Tone::Plan);
    if marks.is_empty() {
        marks.extend(story.line.get(motif.ply).map(|&m| arrow(m, Tone::Plan)));
    }
    (motif.plies(), marks)
}

/// For the first hint: what the idea aims at, but neither end of the move.
pub fn idea(story: &Story) -> Vec<Mark> {
    let (Some(motif), Some(&first)) = (story.hinted().filter(|motif| motif.ply == 0), story.line.first()) else {
        return Vec::new();
    };
    let squares: Vec<Square> = match motif.idea {
        Idea::Defence {
            threat: Threat::Mate(square) | Threat::Capture(_, square) | Threat::Promotion(square), ..
        } => vec![square],
        // Which piece takes the offer would give its square away.
        Idea::Sacrifice { .. } => Vec::new(),
        idea => idea.pieces().iter().filter(|it| it.color != story.solver).map(|it| it.square).collect(),
    };
    let (from, to) = ends(first);
    squares.into_iter().filter(|&square| square != from && square != to).map(Mark::Ring).collect()
}

/// For the board after `cost.plies()` moves of the answer.
pub fn cost(cost: &Cost) -> Vec<Mark> {
    match *cost {
        Cost::Stalemate { king } => vec![Mark::Tint(king.square, Tone::Plan)],
        Cost::Mated { reply, king, .. } => {
            vec![arrow(reply.played, Tone::Threat), Mark::Tint(king.square, Tone::Threat)]
        }
        Cost::MatedSoon { last: Some(last), .. } | Cost::TakenNext { capture: last, .. } => {
            vec![arrow(last, Tone::Threat)]
        }
        Cost::Tactic { idea, .. } => drawn(&idea, Tone::Threat),
        _ => cost.reply().map(|reply| arrow(reply.played, Tone::Threat)).into_iter().collect(),
    }
}

/// Nothing for an idea that is only its move.
fn drawn(idea: &Idea, tone: Tone) -> Vec<Mark> {
    let aim = |by: Placed, at: Square| Mark::Arrow(vec![by.square, at], tone);
    let ring = |piece: Placed| Mark::Ring(piece.square);
    match *idea {
        Idea::Loose { by, target }
        | Idea::Capture { by, target }
        | Idea::Exchange { by, target }
        | Idea::Attack { by, target }
        | Idea::Trap { by, target } => vec![aim(by, target.square), ring(target)],
        Idea::Fork { by, targets: [one, other] }
        | Idea::TwoThreats { by, targets: [one, other] }
        | Idea::CheckAndPawn { by, king: one, target: other } => {
            vec![aim(by, one.square), aim(by, other.square), ring(one), ring(other)]
        }
        Idea::Pin { by, pinned, behind, spared, .. } => {
            let spared = spared.map(|spared| Mark::Cover(pinned.square, spared.square));
            [aim(by, behind.square), ring(pinned)].into_iter().chain(spared).collect()
        }
        Idea::Skewer { by, front, behind } => vec![aim(by, behind.square), ring(front), ring(behind)],
        Idea::Discovery { by, target, mover, second } => {
            let second = second.map(|second| aim(mover, second.square));
            [aim(by, target.square), ring(target), Mark::Tint(mover.square, tone)].into_iter().chain(second).collect()
        }
        Idea::DoubleCheck { by, king } => vec![aim(by[0], king.square), aim(by[1], king.square)],
        Idea::GuardTaken { by, guard, post, .. } => {
            vec![aim(by, guard.square), Mark::Cover(guard.square, post), Mark::Ring(post)]
        }
        Idea::Deflection { guard, to, post, .. } => {
            vec![Mark::Arrow(vec![guard.square, to], Tone::Threat), Mark::Cover(guard.square, post), Mark::Ring(post)]
        }
        Idea::Attraction { by, lured: taker, .. } | Idea::Sacrifice { by, taker, .. } => {
            vec![Mark::Arrow(vec![taker.square, by.square], Tone::Threat), ring(by)]
        }
        Idea::Mate { by, king, pattern } => {
            let helper = pattern.helper().map(|helper| Mark::Tint(helper.square, tone));
            [aim(by, king.square), Mark::Tint(king.square, Tone::Threat)].into_iter().chain(helper).collect()
        }
        Idea::CheckFirst { by, king: first, target } | Idea::TradeFirst { by, traded: first, target } => {
            vec![aim(by, first.square), ring(target)]
        }
        Idea::MateThreat { by, square } => vec![Mark::Tint(by.square, tone), Mark::Ring(square)],
        Idea::Promotion { .. }
        | Idea::Defence { .. }
        | Idea::Quiet { .. }
        | Idea::Castling { .. }
        | Idea::EnPassant { .. }
        | Idea::PassedPawn { .. }
        | Idea::PawnEnding { .. }
        | Idea::Move { .. } => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::motif::explain;
    use shakmaty::uci::UciMove;
    use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

    fn story(fen: &str, ucis: &str) -> Story {
        let position: Chess = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
        let mut now = position.clone();
        let read = |uci: &str| {
            let m = uci.parse::<UciMove>().unwrap().to_move(&now).unwrap();
            now.play_unchecked(m);
            m
        };
        explain(&position, &ucis.split(' ').map(read).collect::<Vec<_>>(), None)
    }

    #[test]
    fn a_fork_is_hinted_by_its_targets_and_drawn_after_its_move() {
        let fork = story("r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", "d5c7 e8d7 c7a8");
        assert_eq!(idea(&fork), [Mark::Ring(Square::E8), Mark::Ring(Square::A8)]);
        let (plies, marks) = told(&fork);
        assert_eq!(plies, 1);
        assert_eq!(marks[..2], [Square::E8, Square::A8].map(|to| Mark::Arrow(vec![Square::C7, to], Tone::Plan)));
    }

    #[test]
    fn a_loose_piece_is_not_pointed_out_and_is_drawn_before_it_is_taken() {
        let loose = story("6k1/5ppp/8/1r6/8/8/4BPPP/6K1 w - - 0 1", "e2b5");
        assert_eq!(idea(&loose), []);
        assert_eq!(
            told(&loose),
            (0, vec![Mark::Arrow(vec![Square::E2, Square::B5], Tone::Plan), Mark::Ring(Square::B5)])
        );
    }
}
