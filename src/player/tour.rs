//! Walks through everything that a disc's own words can put on screen, for `check` to lay out.

use super::driver::Driver;
use super::events::Event;
use super::machine::Player;
use super::record::Saved;
use super::settings::Settings;
use super::venue::Venue;
use crate::disc::reel::Reel;
use crate::disc::{Disc, Page, PageId, SHORT_MENU};
use crate::formats::pgn::Card;
use crate::scene::{Action, Branch, Button, Scene, Target};
use std::rc::Rc;
use std::time::Duration;

/// Longer than any step's motion.
const SETTLING: Duration = Duration::from_secs(600);
/// So many bring any solution.
const HINTS: usize = 4;

struct Tour<'a> {
    driver: Driver,
    disc: &'a Disc,
    look: &'a mut dyn FnMut(&Scene),
}

/// Calls `look` with each screen of these pages in each language.
pub fn every_screen(disc: &Rc<Disc>, pages: &[PageId], mut look: impl FnMut(&Scene)) {
    // Silence spares a scene for every frame.
    let venue =
        Venue { settings: Settings { volume: 0, ..Settings::default() }, ..Venue::home(disc.translations.home()) };
    let driver = Driver::new(Player::new(Rc::clone(disc), venue, Saved::default(), 0));
    let mut tour = Tour { driver, disc, look: &mut look };
    for page in pages {
        tour.page(page);
    }
}

/// Whether its moves put no words of their own on screen.
fn is_bare(reel: &Reel) -> bool {
    reel.beats.iter().all(|beat| beat.caption.is_none() && beat.picture.is_none() && beat.name.is_none())
}

impl Tour<'_> {
    fn press(&mut self, button: Button) {
        self.driver.send(Event::Press(button));
    }

    /// False if the bar does not offer it.
    fn act(&mut self, action: Action) -> bool {
        let place = self.scene().bar.entries.iter().position(|entry| entry.action == action);
        place.map(|place| self.driver.send(Event::Tap(Target::Action(place)))).is_some()
    }

    /// The author's hint and reason, where the step has them.
    fn explanations(&mut self, step: usize) {
        let lesson = self.disc.reel(&self.scene().page.as_str().into()).filter(|reel| reel.is_lesson());
        let Some(teaching) = lesson.as_ref().and_then(|reel| reel.beats.get(step - 1)).map(|beat| &beat.teaching)
        else {
            return;
        };
        if teaching.hint.is_some() && self.act(Action::Hint) {
            self.look();
        }
        if teaching.why.is_some() {
            (0..HINTS).for_each(|_| _ = self.act(Action::Hint));
            self.driver.wait(SETTLING);
            self.look();
        }
    }

    fn scene(&self) -> Scene {
        self.driver.player.scene()
    }

    fn look(&mut self) {
        for _ in self.disc.translations.langs() {
            let scene = self.scene();
            (self.look)(&scene);
            self.press(Button::Lang);
        }
    }

    fn page(&mut self, page: &PageId) {
        if self.is_routine(page) || !self.driver.open(page) {
            return;
        }
        match self.disc.open(page) {
            Some(Page::Reel(reel)) if is_bare(&reel) => self.look(),
            Some(Page::Reel(reel)) => {
                if reel.beats.iter().any(|beat| beat.teaching.chapter.is_some()) && self.act(Action::Chapters) {
                    self.browse(Button::Right);
                    self.driver.open(page);
                }
                self.line();
            }
            Some(Page::Puzzle(..)) => self.look(),
            Some(Page::Biography(_)) => self.browse(Button::Next),
            Some(Page::Puzzles(set)) => {
                self.look();
                // Plain puzzles all have the same words, and may come by the thousand.
                let translations = &self.disc.translations;
                for (index, puzzle) in (0..set.len()).filter_map(|index| Some((index, set.puzzle(index)?))) {
                    let has_words = translations.has(&puzzle.name) || translations.has(&puzzle.lesson);
                    if (has_words || index + 1 == set.len()) && self.driver.open(&set.page_of(index)) {
                        self.look();
                        self.press(Button::Back);
                        self.look();
                    }
                }
            }
            _ => self.menu(Button::Down),
        }
    }

    /// One of a long menu's bare games, whose tags are in letters that every font has.
    fn is_routine(&self, page: &PageId) -> bool {
        let is_plain = |card: Card| {
            let mut tags = card.players.iter().chain(&card.event).chain(&card.site);
            tags.all(|tag| tag.chars().all(|letter| matches!(letter, ' '..='~' | 'À'..='ÿ')))
        };
        page.parent().and_then(|menu| self.disc.menu(&menu)).is_some_and(|menu| menu.children.len() > SHORT_MENU)
            && self.disc.card(page).is_some_and(is_plain)
            && self.disc.reel(page).is_some_and(|reel| is_bare(&reel) && !self.disc.translations.has(&reel.title))
    }

    /// Every entry; in the ranges of a long menu, a page of them at a time.
    fn menu(&mut self, onwards: Button) {
        let ranges = self.offered(Branch::Range);
        self.browse(onwards);
        for range in ranges {
            self.driver.send(Event::Tap(Target::Item(range)));
            self.menu(Button::Next);
            self.press(Button::Back);
        }
    }

    /// Presses the button until it changes nothing more.
    fn browse(&mut self, button: Button) {
        let mut seen = Vec::new();
        while !seen.contains(&self.scene()) {
            seen.push(self.scene());
            self.look();
            self.press(button);
        }
    }

    /// The places of the items on show that open such a branch.
    fn offered(&self, branch: Branch) -> Vec<usize> {
        let scene = self.scene();
        let items = scene.body.list().into_iter().flat_map(|list| list.items.iter().enumerate());
        items.filter(|(_, item)| item.branch == Some(branch)).map(|(index, _)| index).collect()
    }

    /// Opens each of these items, follows its line to the end, and comes back.
    fn branches(&mut self, branch: Branch, reopen: Option<Button>) -> bool {
        let branches = self.offered(branch);
        for &branch in &branches {
            self.driver.send(Event::Tap(Target::Item(branch)));
            self.line();
            self.press(Button::Back);
            reopen.into_iter().for_each(|button| self.press(button));
        }
        !branches.is_empty()
    }

    /// From this step to the end of its line, through every fork and side line.
    fn line(&mut self) {
        while let Some(reel) = self.scene().status.reel {
            if reel.playing {
                self.press(Button::Play);
            }
            self.driver.wait(SETTLING);
            self.look();
            for _ in 0..reel.parts_left {
                self.press(Button::Right);
                self.look();
            }
            self.explanations(reel.step);
            let scene = self.scene();
            if reel.step == reel.steps && (scene.status.exercise.is_some() || scene.status.question.is_some()) {
                self.press(Button::Next);
                return self.look();
            }
            if scene.body.panels().iter().any(|panel| matches!(panel, crate::scene::Panel::Prompt(_))) {
                self.press(Button::Down);
                self.look();
                self.branches(Branch::Aside, Some(Button::Down));
                self.press(Button::Back);
            }
            self.branches(Branch::Aside, None);
            if self.branches(Branch::Line, None) || reel.step == reel.steps {
                return;
            }
            self.press(Button::Next);
        }
    }
}
