//! A level's puzzles as numbered tiles, with the solved ones marked.

use crate::disc::{PageId, PuzzleSet};
use crate::player::parts::entry;
use crate::player::parts::list::{Choices, Focus, Picked};
use crate::player::record::{Entry, Profile};
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext, offered};

use crate::scene::{Action, Body, Button, Icon, Item, ListShape, Status};
use std::rc::Rc;
use std::time::Duration;

/// How long a typed number waits for another digit.
const TYPING: Duration = Duration::from_millis(1500);

const ROWS: usize = 5;
const COLUMNS: usize = 8;

pub struct Grid {
    set: Rc<PuzzleSet>,
    focus: Focus,
    has_solved: bool,
    /// The number so far, and how long it still waits.
    typed: Option<(usize, Duration)>,
    /// While the viewer is asked whether to clear the marks.
    clearing: Option<Choices<bool>>,
}

impl Grid {
    pub fn new(set: Rc<PuzzleSet>, profile: &Profile) -> Grid {
        let mut focus = Focus::new(set.len(), ListShape::Tiles { rows: ROWS, columns: COLUMNS });
        focus.index = set.listings().iter().position(|listing| !profile.has_done(&listing.key)).unwrap_or(0);
        Grid { has_solved: profile.done_in(&set).count() > 0, set, focus, typed: None, clearing: None }
    }

    fn open(&mut self) -> Nav {
        self.typed = None;
        Nav::Open(Route::Page(self.set.page_of(self.focus.index)))
    }

    /// About a tenth of the list, in whole pages; nothing for a list that is short enough to be paged through.
    fn leap(&self) -> usize {
        self.set.len() / (ROWS * COLUMNS) / 10 * ROWS * COLUMNS
    }

    fn type_digit(&mut self, digit: u8) -> Nav {
        let count = self.set.len();
        let number = self.typed.take().map_or(0, |(number, _)| number * 10) + usize::from(digit);
        if !(1..=count).contains(&number) {
            return Nav::Stay;
        }
        (self.focus.index, self.typed) = (number - 1, Some((number, TYPING)));
        if number * 10 > count { self.open() } else { Nav::Stay }
    }

    fn clear(&mut self, context: &mut Context) {
        context.ledger.enter(Entry::Clear(context.ledger.profile().done_in(&self.set).cloned().collect()));
        self.has_solved = false;
        self.focus.index = 0;
    }
}

impl Screen for Grid {
    fn page(&self) -> PageId {
        self.set.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        if let Some(choices) = &mut self.clearing {
            match (choices.update(input), input) {
                (Picked::Item(true), _) => self.clear(context),
                (Picked::Item(false), _) | (_, Input::Press(Button::Back)) => {}
                (other, _) => return other.nav(input),
            }
            self.clearing = None;
            return Nav::Stay;
        }
        match (input, &mut self.typed) {
            (&Input::Press(Button::Digit(digit)), _) => return self.type_digit(digit),
            (Input::Tick(time), Some((_, left))) if time >= left => return self.open(),
            (Input::Tick(time), Some((_, left))) => *left -= *time,
            _ => self.typed = None,
        }
        match (self.focus.update(input), input) {
            (Picked::Item(_), _) => return self.open(),
            (_, Input::Act(Action::LeapOn)) => {
                self.focus.index = (self.focus.index + self.leap()).min(self.set.len() - 1)
            }
            (_, Input::Act(Action::LeapBack)) => self.focus.index = self.focus.index.saturating_sub(self.leap()),
            (_, Input::Act(Action::Clear)) => self.clearing = Some(Choices::new(vec![false, true])),
            (_, Input::Returned(page)) => {
                let left = page
                    .name()
                    .parse()
                    .ok()
                    .filter(|number| (1..=self.set.len()).contains(number))
                    .map(|number| number - 1);
                self.focus.index = left.unwrap_or(self.focus.index);
                self.has_solved = context.ledger.profile().done_in(&self.set).count() > 0;
            }
            (other, _) => return other.nav(input),
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let (words, set) = (context.words, &self.set);
        let tile = |index: usize| {
            let stars = context.profile.stars(&set.listings()[index].key).unwrap_or_default().count();
            Item {
                id: set.page_of(index).to_string(),
                label: (index + 1).to_string(),
                done: stars > 0,
                stars,
                ..Item::default()
            }
        };
        let answer = |&clear: &bool| match clear {
            true => Item::new("clear-yes", words.get("puzzle.clear-yes"), Icon::Cross),
            false => Item::new("clear-no", words.get("puzzle.clear-no"), Icon::Tick),
        };
        let (list, intro, focus) = match &self.clearing {
            Some(choices) => {
                (choices.view(answer), entry::solved("puzzle.clear-question", set, context), &choices.focus)
            }
            None => (self.focus.view(tile), entry::solved("puzzle.solved-count", set, context), &self.focus),
        };
        let note = set.puzzle(self.focus.index).map(|puzzle| {
            let goal = entry::goal(&puzzle.exercise, words);
            words.find(&puzzle.name).map_or(goal.clone(), |name| format!("{name}\n{goal}"))
        });
        let preview = entry::picture(&set.page_of(self.focus.index), context.disc);
        View {
            title: words.text(&set.title),
            body: Body::Menu { list, intro: Some(intro), preview, note },
            hints: focus.hints_with_back(context),
            status: Status {
                children: Some((0..set.len()).map(|i| set.page_of(i).to_string()).collect()),
                ..Status::default()
            },
        }
    }

    fn help(&self) -> &'static str {
        "grid"
    }

    fn actions(&self) -> Vec<Action> {
        if self.clearing.is_some() {
            return Vec::new();
        }
        offered([
            (Action::LeapBack, self.leap() > 0),
            (Action::LeapOn, self.leap() > 0),
            (Action::Clear, self.has_solved),
        ])
    }

    fn wake(&self) -> Option<Duration> {
        self.typed.map(|(_, left)| left)
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
