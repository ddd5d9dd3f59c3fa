//! Fills each theme's list: first examples with few men, and then a ladder of ratings. Stockfish is asked only about
//! a candidate that would be taken.

use std::ops::Range;

use anyhow::Result;
use engine::motif::Theme;
use shakki_tools::looks::are_twins;
use shakmaty::{Color, Position};

use crate::candidate::Candidate;
use crate::confirm::Confirmer;

/// The lists and their sizes. The rarest theme picks first, as a puzzle may have several.
const LISTS: [(Theme, usize); 12] = [
    (Theme::DoubleCheck, 40),
    (Theme::Attraction, 50),
    (Theme::TrappedPiece, 50),
    (Theme::CapturingDefender, 60),
    (Theme::Deflection, 60),
    (Theme::Promotion, 50),
    (Theme::Skewer, 70),
    (Theme::DiscoveredAttack, 70),
    (Theme::Pin, 70),
    (Theme::DefensiveMove, 60),
    (Theme::HangingPiece, 80),
    (Theme::Fork, 100),
];
/// These only prepare or go with another idea, which the explainer may tell first.
const HELPING: [Theme; 4] = [Theme::DoubleCheck, Theme::Attraction, Theme::CapturingDefender, Theme::Deflection];
/// Ratings, and their share of a list in per cent. What a rung lacks, the others make up.
const LADDER: [(Range<u16>, usize); 6] =
    [(0..800, 25), (800..1000, 20), (1000..1250, 18), (1250..1500, 15), (1500..1750, 12), (1750..2150, 10)];
const FIRST_EXAMPLES: usize = 3;
/// In a first example, one more man weighs as much as this much rating.
const RATING_A_MAN: i32 = 70;
const MOST_FLAWS: i32 = 14;
const MOST_OF_A_GAME: usize = 3;
/// The most of a list, in per cent, with one side to move, and with the same kinds of piece moving and falling.
const MOST_OF_A_SIDE: usize = 56;
const MOST_OF_A_PLOT: usize = 12;

pub struct List<'a> {
    pub theme: Theme,
    size: usize,
    pub puzzles: Vec<&'a Candidate>,
}

pub struct Chooser<'a> {
    confirmer: Confirmer,
    done: Vec<List<'a>>,
}

impl<'a> Chooser<'a> {
    pub fn choose(pool: &'a [Candidate], confirmer: Confirmer) -> Result<Vec<List<'a>>> {
        let mut chooser = Chooser { confirmer, done: Vec::new() };
        for (theme, size) in LISTS {
            let mut list = List { theme, size, puzzles: Vec::new() };
            chooser.fill(&mut list, pool)?;
            chooser.done.push(list);
        }
        Ok(chooser.done)
    }

    fn fill(&mut self, list: &mut List<'a>, pool: &'a [Candidate]) -> Result<()> {
        let theme = list.theme;
        let mut fitting: Vec<&Candidate> = pool.iter().filter(|candidate| fits(candidate, theme)).collect();
        eprintln!("{}: {} candidates", theme.id(), fitting.len());
        let flaws = |one: &Candidate| one.flaws + 4 * i32::from(one.themes[0] != theme);

        fitting.sort_by_key(|one| {
            let distractions = flaws(one) + 2 * one.themes.len() as i32 + one.find.line.len() as i32;
            i32::from(one.rating) + RATING_A_MAN * one.men() as i32 + 40 * distractions
        });
        // The very first is seen from White's side, as the lessons are.
        self.add(list, 1, fitting.iter().copied().filter(|one| one.position.turn() == Color::White))?;
        self.add(list, FIRST_EXAMPLES - 1, fitting.iter().copied())?;
        let examples = list.puzzles.len();

        // Flaws count by threes, so that the games' order mixes openings and endings.
        fitting.sort_by_key(|one| (flaws(one) / 3, one.find.game));
        for (ratings, share) in LADDER {
            let rung = fitting.iter().copied().filter(|one| ratings.contains(&one.rating));
            self.add(list, (list.size - examples) * share / 100, rung)?;
        }
        self.add(list, list.size - list.puzzles.len(), fitting.iter().copied())?;
        list.puzzles[examples..].sort_by_key(|one| (one.rating, one.men()));
        Ok(())
    }

    /// Adds up to `count` of the candidates, the earliest first.
    fn add(
        &mut self,
        list: &mut List<'a>,
        count: usize,
        candidates: impl Iterator<Item = &'a Candidate>,
    ) -> Result<()> {
        let wanted = list.puzzles.len() + count;
        for candidate in candidates {
            if list.puzzles.len() == wanted {
                break;
            }
            if adds_variety(list, candidate)
                && self.is_fresh(list, candidate)
                && self.confirmer.confirms(&candidate.find)?
            {
                list.puzzles.push(candidate);
            }
        }
        Ok(())
    }

    fn is_fresh(&self, list: &List, candidate: &Candidate) -> bool {
        let chosen = || self.done.iter().chain([list]).flat_map(|list| &list.puzzles);
        let is_kin = |other: &&&Candidate| other.find.game == candidate.find.game;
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
