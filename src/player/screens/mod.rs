//! One file or folder a screen. None imports another: they meet only here.

mod course_map;
mod explore;
mod facts;
mod game;
mod greeting;
mod grid;
mod help;
mod home;
mod languages;
mod menu;
mod my_games;
mod notice;
mod practice;
mod profiles;
mod progress_file;
mod puzzle;
mod review;
mod settings;
mod setup;
mod strength;
mod watch;

pub use home::Home;

use super::parts::course;
use super::screen::{Context, Route, Screen};
use super::venue::Venue;
use crate::disc::{Disc, GameKind, Page, PageId, Personal};
use crate::text::Lang;
use watch::Arrival;

pub fn settings(over: &dyn Screen, venue: &Venue, disc: &Disc) -> Box<dyn Screen> {
    Box::new(settings::Panel::new(over.page(), venue, disc))
}

pub fn help(about: &dyn Screen, disc: &Disc) -> Box<dyn Screen> {
    Box::new(help::Help::new(about.page(), about.help(), disc))
}

pub fn languages(over: &dyn Screen, langs: Vec<Lang>, now: Lang) -> Box<dyn Screen> {
    Box::new(languages::Languages::new(over.page(), langs, now))
}

/// None on a disc that has no short visit.
pub fn greeting(disc: &Disc) -> Option<Box<dyn Screen>> {
    Some(Box::new(greeting::Greeting::new(disc.short_visit()?)))
}

/// `topic` is the message with its title, `heading` and `advice`.
pub fn notice(over: &dyn Screen, topic: &'static str, cause: Option<&str>) -> Box<dyn Screen> {
    Box::new(notice::Notice::new(over.page(), topic, cause))
}

/// None for a page that is missing or broken.
pub fn open(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    let disc = context.disc;
    Some(match route {
        Route::Page(page) => {
            return open_page(Arrival { in_course: course::is_in_course(&page, disc), resumes: true }, page, context);
        }
        Route::Beginning(page) => {
            return open_page(Arrival { in_course: course::is_in_course(&page, disc), resumes: false }, page, context);
        }
        Route::InCourse(page) => return open_page(Arrival { in_course: true, resumes: true }, page, context),
        Route::PlayAll(menu) => Box::new(watch::Watch::all(&menu, disc)?),
        Route::Reel(reel, first, bottom) => Box::new(watch::Watch::detour(reel, first, bottom)),
        Route::Explore { page, position, bottom } => Box::new(explore::Explore::new(page, *position, bottom)),
        Route::Practice(reel, last) => Box::new(practice::Practice::new(reel, last)),
        Route::Review(page, history, side) => Box::new(review::Review::new(page, *history, side)),
        Route::ProgressFile(page) => Box::new(progress_file::ProgressFile::new(page)),
        Route::Strength(page) => Box::new(strength::Strength::new(page, disc)),
        Route::SavedGame(id) => {
            Box::new(game::Game::restore(&id, context.ledger.profile().games.get(&id)?, disc, context.rng.u64(..))?)
        }
        Route::Game(options) => Box::new(game::Game::new(options, context.rng.u64(..))),
    })
}

fn open_page(arrival: Arrival, page: PageId, context: &mut Context) -> Option<Box<dyn Screen>> {
    let (disc, profile) = (context.disc, context.ledger.profile());
    Some(match disc.open(&page)? {
        Page::Menu(_) if let Some(map) = course_map::CourseMap::new(&page, disc, profile) => Box::new(map),
        Page::Menu(menu) => Box::new(menu::Submenu::new(page, menu, context)),
        Page::Reel(reel) => Box::new(watch::Watch::page(reel, arrival, context)),
        Page::Puzzles(set) => Box::new(grid::Grid::new(set, profile)),
        Page::Puzzle(set, index) => Box::new(puzzle::Solving::new(puzzle::Series::List(set, index), context)?),
        Page::Personal(Personal::ForYou) => {
            Box::new(puzzle::Solving::new(puzzle::Series::for_you(page, context), context)?)
        }
        Page::Personal(Personal::Strength) => return open(Route::Strength(page), context),
        Page::Personal(Personal::MyGames) => Box::new(my_games::MyGames::new(page, profile, disc)),
        Page::Personal(Personal::Profiles) if context.venue.is_kiosk() => return None,
        Page::Personal(Personal::Profiles) => Box::new(profiles::Profiles::new(page, context.ledger)),
        Page::Biography(biography) => Box::new(facts::Facts::new(biography, disc)),
        Page::Play(kind @ GameKind::Pawns, _) => {
            return open(Route::Game(setup::usual(page, kind, None, profile)), context);
        }
        Page::Play(kind, start) => Box::new(setup::Setup::new(setup::usual(page, kind, start, profile))),
    })
}
