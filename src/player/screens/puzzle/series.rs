//! Where a puzzle comes from, and so which one follows it.

use super::choice::choose;
use super::own;
use crate::disc::{Disc, PageId, Puzzle, PuzzleSet};
use crate::player::screen::Context;
use std::rc::Rc;

/// A puzzle that was skipped stays away for this many others.
const REMEMBERED: usize = 12;

#[derive(Clone)]
pub enum Series {
    List(Rc<PuzzleSet>, usize),
    ForYou {
        page: PageId,
        lists: Vec<Rc<PuzzleSet>>,
        /// The keys of the latest puzzles.
        recent: Vec<String>,
    },
}

impl Series {
    pub fn for_you(page: PageId, context: &Context) -> Series {
        Series::ForYou { page, lists: context.disc.puzzle_lists(), recent: Vec::new() }
    }

    pub fn page(&self) -> PageId {
        match self {
            Series::List(set, index) => set.page_of(*index),
            Series::ForYou { page, .. } => page.clone(),
        }
    }

    pub fn has_next(&self) -> bool {
        !matches!(self, Series::List(set, index) if index + 1 == set.len())
    }

    /// The list that comes after this one in their menu.
    pub fn next_list(&self, disc: &Disc) -> Option<PageId> {
        let Series::List(set, _) = self else { return None };
        let later = disc.menu(&set.page.parent()?)?.children.iter().skip_while(|page| **page != set.page).skip(1);
        later.filter(|_| set.len() > 1).find(|page| disc.has(page)).cloned()
    }

    /// The puzzle at the place in the list, or a new choice.
    pub fn draw(&mut self, context: &mut Context) -> Option<Rc<Puzzle>> {
        let (lists, recent) = match self {
            Series::List(set, index) => {
                let (place, puzzle) = (*index..set.len()).find_map(|place| Some((place, set.sound_puzzle(place)?)))?;
                *index = place;
                return Some(puzzle);
            }
            Series::ForYou { lists, recent, .. } => (lists, recent),
        };
        recent.drain(..recent.len().saturating_sub(REMEMBERED));
        if let Some(own) = own::due(context.ledger.profile(), recent) {
            recent.push(own.key.clone());
            return Some(Rc::new(own));
        }
        for _ in 0..2 * REMEMBERED {
            match choose(lists, context.ledger.profile(), recent, context.rng) {
                Some((set, index)) => {
                    recent.push(set.listings()[index].key.clone());
                    if let Some(puzzle) = set.sound_puzzle(index) {
                        return Some(puzzle);
                    }
                }
                // A small disc goes round again.
                None => _ = recent.drain(..recent.len().min(1)),
            }
        }
        None
    }

    /// The series one puzzle on or back, passing over any that is broken.
    pub fn stepped(&self, step: isize) -> Option<Series> {
        let Series::List(set, index) = self else { return (step > 0).then(|| self.clone()) };
        let places = std::iter::successors(Some(*index), |index| index.checked_add_signed(step));
        let index =
            places.skip(1).take_while(|&index| index < set.len()).find(|&index| set.sound_puzzle(index).is_some())?;
        Some(Series::List(Rc::clone(set), index))
    }
}
