//! A position's score and best line, with nothing left to chance.

use shakmaty::{Chess, Move};

use super::alpha_beta::Search;
use super::repetitions::Repetitions;
use super::score::{MATE, is_mate};
use super::{eval, tuned};
use crate::stop::Stop;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    /// In centipawns, for the side to move.
    pub score: i32,
    /// Both sides' best moves, down to the end of the captures. It is empty only if there is no legal move.
    pub line: Vec<Move>,
}

impl Analysis {
    /// In how many moves the side to move mates: negative if it gets mated, and 0 if it has been.
    pub fn mate_in(&self) -> Option<i32> {
        let plies = MATE - self.score.abs();
        is_mate(self.score).then(|| self.score.signum() * ((plies + 1) / 2))
    }
}

/// Searches that many nodes. When it is told to stop, it answers with what it has found so far.
pub fn analyse(position: &Chess, nodes: u32, stop: &Stop) -> Analysis {
    let (score, line) =
        Search::new(eval::evaluate, Repetitions::new(position, &[]), nodes).until(stop).main_line(position);
    Analysis { score, line }
}

/// The same with the tuned evaluation. `earlier` are the game's earlier positions, oldest first.
pub fn appraise(position: &Chess, earlier: &[Chess], nodes: u32, stop: &Stop) -> Analysis {
    let search = Search::new(tuned::evaluate, Repetitions::new(position, earlier), nodes);
    let (score, line) = search.until(stop).main_line(position);
    Analysis { score, line }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use shakmaty::Position;
    use shakmaty::uci::UciMove;

    use super::*;
    use crate::chess;

    fn of(fen: &str) -> Analysis {
        analyse(&chess(fen), 20_000, &Stop::default())
    }

    #[test]
    fn the_line_goes_on_to_the_capture_that_a_fork_wins() {
        let analysis = of("r3k3/5ppp/8/3N4/8/8/1P3PPP/4K3 w - - 0 1");
        let uci = |ply: usize| UciMove::from_standard(analysis.line[ply]).to_string();
        assert_eq!([uci(0), uci(2)], ["d5c7", "c7a8"]);
        assert!(analysis.score > 100);
        assert_eq!(analysis.mate_in(), None);
    }

    #[test]
    fn mates_are_counted_in_moves_for_the_side_to_move() {
        let mate = |fen| (of(fen).mate_in(), of(fen).line.len());
        assert_eq!(mate("2r3k1/5ppp/8/8/8/4R3/5PPP/4R1K1 w - - 0 1"), (Some(2), 3));
        assert_eq!(mate("2r1R1k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1"), (Some(-1), 2));
        assert_eq!(mate("4r1k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"), (Some(1), 1));
        assert_eq!(mate("4R1k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1"), (Some(0), 0));
        assert_eq!(of("7k/5Q2/8/8/8/8/8/6K1 b - - 0 1"), Analysis { score: 0, line: Vec::new() });
    }

    #[test]
    fn a_stopped_search_still_names_a_move() {
        let stop = Stop::default();
        stop.request();
        assert_eq!(analyse(&Chess::default(), u32::MAX, &stop).line.len(), 1);
    }

    #[test]
    fn every_line_is_legal_whatever_the_budget() {
        let mut rng = Rng::with_seed(1);
        let mut position = Chess::default();
        for _ in 0..400 {
            let Some(random) = rng.choice(position.legal_moves()) else {
                position = Chess::default();
                continue;
            };
            let line = analyse(&position, rng.u32(..3_000), &Stop::default()).line;
            assert!(!line.is_empty());
            line.into_iter().try_fold(position.clone(), |now, played| now.play(played).ok()).unwrap();
            position.play_unchecked(random);
        }
    }
}
