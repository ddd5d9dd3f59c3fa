//! Fills each theme's list: first examples with few men, and then a ladder of ratings. Stockfish is asked only about
//! a candidate that would be taken.

use std::ops::Range;

use anyhow::Result;
use engine::motif::Theme;
use shakki_tools::looks::are_twins;
use shakmaty::Position;

use crate::candidate::Candidate;
use crate::confirm::Confirmer;
use crate::evened::with_a_pawn_less;

/// The lists, their sizes, and how common the theme is. The rarest picks first, as a puzzle may have several.
const LISTS: [(Theme, usize, Supply); 11] = [
    (Theme::TrappedPiece, 50, Supply::Scarce),
    (Theme::Attraction, 50, Supply::Scarce),
    (Theme::Promotion, 40, Supply::Scarce),
    (Theme::Pin, 70, Supply::Scarce),
    (Theme::CapturingDefender, 65, Supply::Ample),
    (Theme::Deflection, 60, Supply::Ample),
    (Theme::Skewer, 65, Supply::Ample),
    (Theme::DiscoveredAttack, 80, Supply::Ample),
    (Theme::DefensiveMove, 60, Supply::Ample),
    (Theme::HangingPiece, 90, Supply::Ample),
    (Theme::Fork, 110, Supply::Ample),
];
/// These only prepare or go with another idea, which the explainer may tell first.
const HELPING: [Theme; 3] = [Theme::Attraction, Theme::CapturingDefender, Theme::Deflection];
/// Ratings, and their share of a list in per cent. What a rung lacks, the others make up.
const LADDER: [(Range<u16>, usize); 6] =
    [(0..800, 22), (800..1000, 20), (1000..1250, 18), (1250..1500, 15), (1500..1750, 12), (1750..2150, 13)];
/// Every theme is scarce from this rating up.
const HARD: u16 = 1500;
const FIRST_EXAMPLES: usize = 3;
/// How far the second best move must fall behind, in points of winning chances.
const GAP: f32 = 25.0;
const SCARCE_GAP: f32 = 20.0;
const MOST_PAWNS_REMOVED: u32 = 3;
const MOST_FLAWS: i32 = 14;
const MOST_OF_A_GAME: usize = 3;
/// The most of a list, in per cent, with one side to move, and with the same kinds of piece moving and falling.
const MOST_OF_A_SIDE: usize = 56;
const MOST_OF_A_PLOT: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Supply {
    Ample,
    /// A find may be evened, and its best move need not stand out quite as far.
    Scarce,
}

pub struct List {
    pub theme: Theme,
    size: usize,
    supply: Supply,
    pub puzzles: Vec<Candidate>,
}

pub struct Chooser {
    confirmer: Confirmer,
    done: Vec<List>,
}

impl Chooser {
    pub fn choose(pool: &[Candidate], confirmer: Confirmer) -> Result<Vec<List>> {
        let mut chooser = Chooser { confirmer, done: Vec::new() };
        for (theme, size, supply) in LISTS {
            let mut list = List { theme, size, supply, puzzles: Vec::new() };
            chooser.fill(&mut list, pool)?;
            eprintln!("{}: {} puzzles", theme.id(), list.puzzles.len());
            chooser.done.push(list);
        }
        Ok(chooser.done)
    }

    fn fill(&mut self, list: &mut List, pool: &[Candidate]) -> Result<()> {
        let theme = list.theme;
        let mut fitting: Vec<&Candidate> = pool.iter().filter(|candidate| fits(candidate, theme)).collect();
        fitting.sort_by_cached_key(|one| one.obscurity(theme));
        self.add(list, FIRST_EXAMPLES, fitting.iter().copied())?;
        let examples = list.puzzles.len();

        // Flaws count by threes, so that the games' order mixes openings and endings.
        fitting.sort_by_key(|one| (one.flaws / 3 + i32::from(one.themes[0] != theme), one.find.game));
        for (ratings, share) in LADDER {
            let rung = fitting.iter().copied().filter(|one| ratings.contains(&one.rating));
            self.add(list, (list.size - examples) * share / 100, rung)?;
        }
        self.add(list, list.size - list.puzzles.len(), fitting.iter().copied())?;
        list.puzzles[examples..].sort_by_key(|one| (one.rating, one.men()));
        Ok(())
    }

    /// Adds up to `count` of the candidates, the earliest first.
    fn add<'a>(
        &mut self,
        list: &mut List,
        count: usize,
        candidates: impl Iterator<Item = &'a Candidate>,
    ) -> Result<()> {
        let wanted = list.puzzles.len() + count;
        for candidate in candidates {
            if list.puzzles.len() == wanted {
                break;
            }
            if adds_variety(list, candidate) {
                let confirmed = self.confirmed(list, candidate.clone(), MOST_PAWNS_REMOVED)?;
                list.puzzles.extend(confirmed);
            }
        }
        Ok(())
    }

    /// The candidate if it is fresh and Stockfish confirms it, or else the same with up to `pawns` fewer.
    fn confirmed(&mut self, list: &List, candidate: Candidate, pawns: u32) -> Result<Option<Candidate>> {
        let is_scarce = list.supply == Supply::Scarce || candidate.rating >= HARD;
        let gap = if is_scarce { SCARCE_GAP } else { GAP };
        if !self.is_fresh(list, &candidate) {
            return Ok(None);
        }
        if self.confirmer.confirms(&candidate.find, gap)? {
            return Ok(Some(candidate));
        }
        if pawns == 0 || !is_scarce || !self.confirmer.is_spoilt_by_a_lead(&candidate.find)? {
            return Ok(None);
        }
        match with_a_pawn_less(&candidate.find).and_then(Candidate::new) {
            Some(evened) if fits(&evened, list.theme) => self.confirmed(list, evened, pawns - 1),
            _ => Ok(None),
        }
    }

    fn is_fresh(&self, list: &List, candidate: &Candidate) -> bool {
        let chosen = || self.done.iter().chain([list]).flat_map(|list| &list.puzzles);
        let is_kin = |other: &&Candidate| other.find.game == candidate.find.game;
        chosen().filter(is_kin).count() < MOST_OF_A_GAME
            && !chosen().filter(is_kin).any(|other| other.find.line[0].to() == candidate.find.line[0].to())
            && !chosen().any(|other| are_twins(other.position.board(), candidate.position.board()))
    }
}

fn fits(candidate: &Candidate, theme: Theme) -> bool {
    let has_theme = candidate.themes[0] == theme || (HELPING.contains(&theme) && candidate.themes.contains(&theme));
    has_theme && candidate.flaws <= MOST_FLAWS && LADDER.iter().any(|(ratings, _)| ratings.contains(&candidate.rating))
}

fn adds_variety(list: &List, candidate: &Candidate) -> bool {
    let share = |is_alike: &dyn Fn(&Candidate) -> bool| {
        100 * list.puzzles.iter().filter(|other| is_alike(other)).count() / list.size
    };
    // A defence takes nothing and a promotion is a pawn's, so these have few plots.
    let has_plots = !matches!(list.theme, Theme::DefensiveMove | Theme::Promotion);
    let most_of_a_plot = if has_plots { MOST_OF_A_PLOT } else { 2 * MOST_OF_A_PLOT };
    share(&|other| other.position.turn() == candidate.position.turn()) < MOST_OF_A_SIDE
        && share(&|other| other.plot().eq(candidate.plot())) < most_of_a_plot
        && !list.puzzles.iter().any(|other| other.find.game == candidate.find.game || is_same_line(other, candidate))
}

fn is_same_line(one: &Candidate, other: &Candidate) -> bool {
    one.find.line.iter().step_by(2).eq(other.find.line.iter().step_by(2))
}
