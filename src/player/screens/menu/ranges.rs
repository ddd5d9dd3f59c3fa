//! A list of any length for the arrows alone: a long one is first offered as ranges, like the volumes of a book.

use crate::disc::SHORT_MENU;
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::Input;
use crate::scene::{Branch, Button, Item, List, ListShape};
use std::ops::Range;

pub const ROWS: usize = 6;
pub const TWO_COLUMNS: ListShape = ListShape::Rows { rows: ROWS, columns: 2 };
/// The letters that name each end of a range.
const SPINE: usize = 9;

pub fn spine(label: &str) -> String {
    label.split([' ', ',']).next().unwrap_or(label).chars().take(SPINE).collect()
}

const SMALLEST_RANGE: usize = 50;
/// All the ranges of a level are on show at once.
const RANGES: ListShape = ListShape::Rows { rows: 6, columns: 2 };
const MOST_RANGES: usize = 12;

/// Tells whether an entry can be shown. It is asked only of those that are about to be.
pub type Keep<'a> = &'a dyn Fn(usize) -> bool;

struct Level {
    whole: Range<usize>,
    /// Each a range, or on the last level one entry.
    rows: Vec<Range<usize>>,
    is_last: bool,
    focus: Focus,
}

pub struct Ranges {
    /// The whole list, and then each range that has been opened.
    top: Level,
    opened: Vec<Level>,
    /// Of the entries themselves.
    shape: ListShape,
}

impl Level {
    fn new(whole: Range<usize>, shape: ListShape, keep: Keep) -> Level {
        let is_last = whole.len() <= SHORT_MENU;
        let rows: Vec<Range<usize>> = if is_last {
            whole.clone().filter(|&entry| keep(entry)).map(|entry| entry..entry + 1).collect()
        } else {
            let mut sizes = std::iter::successors(Some(SMALLEST_RANGE), |size| size.checked_mul(10));
            let size = sizes.find(|size| whole.len().div_ceil(*size) <= MOST_RANGES).unwrap_or(whole.len());
            whole.clone().step_by(size).map(|start| start..whole.end.min(start + size)).collect()
        };
        Level { focus: Focus::new(rows.len(), if is_last { shape } else { RANGES }), whole, rows, is_last }
    }
}

/// `1–50`, counting from 1.
fn numbers(range: &Range<usize>) -> String {
    format!("{}–{}", range.start + 1, range.end)
}

impl Ranges {
    pub fn new(len: usize, shape: ListShape, keep: Keep) -> Ranges {
        Ranges { top: Level::new(0..len, shape, keep), opened: Vec::new(), shape }
    }

    fn level(&self) -> &Level {
        self.opened.last().unwrap_or(&self.top)
    }

    fn level_mut(&mut self) -> &mut Level {
        self.opened.last_mut().unwrap_or(&mut self.top)
    }

    pub fn focus(&self) -> &Focus {
        &self.level().focus
    }

    /// The entries that the rows on this level lead to.
    pub fn entries(&self) -> impl Iterator<Item = usize> {
        self.level().rows.iter().cloned().flatten()
    }

    /// The highlighted entry, unless the highlight is on a range.
    pub fn highlighted(&self) -> Option<usize> {
        self.first_highlighted().filter(|_| self.level().is_last)
    }

    /// The highlighted entry, or the first of the highlighted range.
    pub fn first_highlighted(&self) -> Option<usize> {
        self.level().rows.get(self.focus().index).map(|row| row.start)
    }

    /// A title, with the range that is open.
    pub fn titled(&self, title: String) -> String {
        self.opened.last().map(|level| format!("{title} {}", numbers(&level.whole))).unwrap_or(title)
    }

    /// Puts the highlight on an entry, opening the ranges that hold it.
    pub fn reveal(&mut self, entry: usize, keep: Keep) {
        self.opened.clear();
        while let Some(row) = self.level().rows.iter().position(|row| row.contains(&entry)) {
            self.level_mut().focus.index = row;
            if self.level().is_last {
                return;
            }
            self.opened.push(Level::new(self.level().rows[row].clone(), self.shape, keep));
        }
    }

    /// A picked item is an entry of the whole list.
    pub fn update(&mut self, input: &Input, keep: Keep) -> Picked {
        match self.level_mut().focus.update(input) {
            Picked::Item(row) if self.level().is_last => return Picked::Item(self.level().rows[row].start),
            Picked::Item(row) => self.opened.push(Level::new(self.level().rows[row].clone(), self.shape, keep)),
            Picked::NotMine if *input == Input::Press(Button::Back) && self.opened.pop().is_some() => {}
            other => return other,
        }
        Picked::Nothing
    }

    /// `spine` is a few letters of an entry, which tell where a range starts and ends.
    pub fn view(&self, item: impl Fn(usize) -> Item, spine: impl Fn(usize) -> String) -> List {
        let level = self.level();
        level.focus.view(|row| match &level.rows[row] {
            entry if level.is_last => item(entry.start),
            range => Item {
                id: format!("range-{}-{}", range.start + 1, range.end),
                label: numbers(range),
                detail: Some(format!("{} … {}", spine(range.start), spine(range.end - 1))),
                branch: Some(Branch::Range),
                ..Item::default()
            },
        })
    }
}
