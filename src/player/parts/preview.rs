//! A few seconds of what is behind a menu's entry, after which the board rests.

use super::entry;
use super::timeline::Timeline;
use crate::disc::reel::{Kind, Reel};
use crate::disc::shot::Shot;
use crate::disc::{Disc, Page, PageId};
use crate::scene::BoardView;
use engine::opponent::main_line;
use engine::rules::position::AnyPosition;
use shakmaty::{Chess, Color, Move, Position};
use std::time::Duration;

/// Nothing moves for a viewer who is only passing the entry.
const DELAY: Duration = Duration::from_millis(600);
const LONGEST: Duration = Duration::from_secs(4);
const BETWEEN_SHOTS: Duration = Duration::from_millis(350);
const GAME_MOVES: usize = 4;
const PUZZLES_TRIED: usize = 24;

pub struct Preview {
    pub page: PageId,
    /// With the side that is nearest.
    film: Option<(Timeline, Color)>,
}

/// A lesson's first moves, an opening's, or a game's last.
fn of_reel(reel: &Reel) -> Vec<Shot> {
    let beats: Vec<_> = reel.main_line(0).map(|beat| &reel.beats[beat]).collect();
    let moves = |shot: &Shot| shot.motion.as_ref().is_some_and(|motion| motion.moves_a_piece());
    let shown = match reel.kind {
        Kind::Game { .. } => &beats[beats.len().saturating_sub(GAME_MOVES)..],
        Kind::Opening => &beats[..=(2..beats.len()).find(|&at| beats[at].next.len() != 1).unwrap_or(0)],
        Kind::Lesson { .. } => {
            let first = beats.iter().find(|beat| !beat.asks() && beat.shots.iter().any(moves));
            first.map_or(&[][..], std::slice::from_ref)
        }
    };
    shown.iter().flat_map(|beat| &beat.shots).cloned().collect()
}

/// The page whose moves stand for this one. Of a list of puzzles, it is the first that opens with a move.
fn featured(page: &PageId, disc: &Disc) -> Option<(PageId, Page)> {
    match disc.open(page).filter(|_| disc.cover(page).is_none())? {
        Page::Menu(menu) => featured(disc.first_page(&menu)?, disc),
        Page::Puzzles(set) => {
            let has_move = |index: &usize| set.puzzle(*index).is_some_and(|puzzle| puzzle.last.is_some());
            let index = (0..set.len().min(PUZZLES_TRIED)).find(has_move)?;
            Some((set.page_of(index), Page::Puzzle(set, index)))
        }
        Page::Biography(biography) => featured(disc.last_game_of(&biography.pgn_names)?, disc),
        other => Some((page.clone(), other)),
    }
}

fn of_moves(start: &Chess, moves: impl IntoIterator<Item = Move>) -> Vec<Shot> {
    let (mut position, mut shots) = (start.clone(), vec![Shot::still(start.board(), Vec::new())]);
    for played in moves {
        shots.push(Shot::of_move(&AnyPosition::Chess(position.clone()), played));
        position.play_unchecked(played);
    }
    shots
}

fn shots(page: &Page) -> Option<Vec<Shot>> {
    match page {
        Page::Reel(reel) => Some(of_reel(reel)),
        Page::Puzzle(set, index) => set.puzzle(*index)?.last.as_ref().map(|last| of_moves(&last.before, [last.played])),
        Page::Play(kind, None) if kind.is_chess() => Some(of_moves(&Chess::new(), main_line().take(GAME_MOVES))),
        _ => None,
    }
}

fn with_rest(rest: Duration, mut shot: Shot) -> Shot {
    shot.rest = rest;
    shot
}

fn film(page: &PageId, disc: &Disc) -> Option<(Timeline, Color)> {
    let (page, opened) = featured(page, disc)?;
    let mut shots = shots(&opened).filter(|shots| shots.len() > 1)?.into_iter();
    let (first, mut length) = (shots.next()?, Duration::ZERO);
    let settled = first.marks_at(first.duration()).into_iter().map(|(mark, _)| mark).collect();
    let brisk = shots.map(|shot| with_rest(shot.rest.min(BETWEEN_SHOTS), shot)).take_while(|shot| {
        length += shot.duration();
        length - shot.duration() < LONGEST
    });
    let timeline = Timeline::new(with_rest(DELAY, Shot::still(&first.board, settled)), brisk);
    Some((timeline, entry::picture(&page, disc)?.bottom))
}

impl Preview {
    pub fn new(page: PageId, disc: &Disc) -> Preview {
        Preview { film: film(&page, disc), page }
    }

    pub fn pass(&mut self, time: Duration) {
        self.film.iter_mut().for_each(|(timeline, _)| timeline.elapsed += time);
    }

    pub fn wake(&self) -> Option<Duration> {
        self.film.as_ref()?.0.wake()
    }

    pub fn board(&self) -> Option<BoardView> {
        self.film.as_ref().map(|(timeline, bottom)| timeline.view(*bottom))
    }
}
