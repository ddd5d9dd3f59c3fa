//! The highlight in a paged list, and a short list of choices.

use crate::player::screen::{Input, Nav, ViewContext};
use crate::scene::{Button, Hint, Item, List, ListShape};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picked<T = usize> {
    Item(T),
    /// The input was the list's, and at most moved the highlight.
    Nothing,
    /// Up from the topmost item.
    Above,
    NotMine,
}

#[derive(Debug, Clone)]
pub struct Focus {
    pub index: usize,
    len: usize,
    shape: ListShape,
}

impl<T> Picked<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Picked<U> {
        match self {
            Picked::Item(item) => Picked::Item(change(item)),
            Picked::Nothing => Picked::Nothing,
            Picked::Above => Picked::Above,
            Picked::NotMine => Picked::NotMine,
        }
    }

    /// What a screen does with an input that picked no item.
    pub fn nav(self, input: &Input) -> Nav {
        match (self, input) {
            (Picked::Above, _) => Nav::ToBar,
            (Picked::NotMine, Input::Press(Button::Back)) => Nav::Back,
            _ => Nav::Stay,
        }
    }
}

impl Focus {
    pub fn new(len: usize, shape: ListShape) -> Focus {
        Focus { index: 0, len, shape }
    }

    /// All in one column.
    pub fn column(len: usize) -> Focus {
        Focus::new(len, ListShape::Rows { rows: len.max(1), columns: 1 })
    }

    /// To the last item, if there are no more.
    pub fn move_to(&mut self, index: usize) {
        self.index = index.min(self.len.saturating_sub(1));
    }

    fn per_page(&self) -> usize {
        let (rows, columns) = self.shape.size();
        rows * columns
    }

    fn first(&self) -> usize {
        self.index / self.per_page() * self.per_page()
    }

    /// How many items are on show.
    pub fn on_page(&self) -> usize {
        self.per_page().min(self.len - self.first())
    }

    pub fn is_paged(&self) -> bool {
        self.len > self.per_page()
    }

    pub fn is_on_last(&self) -> bool {
        self.index + 1 >= self.len
    }

    fn on_show(&self, offset: usize) -> Option<usize> {
        Some(self.first() + offset).filter(|&index| offset < self.per_page() && index < self.len)
    }

    /// `stride` items on, if that column or page has any.
    fn ahead(&self, stride: usize) -> Option<usize> {
        ((self.index / stride + 1) * stride < self.len).then(|| (self.index + stride).min(self.len - 1))
    }

    pub fn update(&mut self, input: &Input) -> Picked {
        let (index, per_page) = (self.index, self.per_page());
        let is_wide = self.is_paged() || !matches!(self.shape, ListShape::Rows { columns: 1, .. });
        let moved = match (input, self.shape) {
            (Input::Press(Button::Ok), _) if index < self.len => return Picked::Item(index),
            (&Input::Choose(offset), _) => return self.choose(self.on_show(offset)),
            (&Input::Press(Button::Digit(digit @ 1..)), ListShape::Rows { .. }) => {
                return self.choose(self.on_show(usize::from(digit) - 1));
            }
            (&Input::Highlight(offset), _) => self.on_show(offset),
            (Input::Press(Button::Up), ListShape::Rows { rows, columns }) => match index % rows {
                0 if index == 0 || columns > 1 => return Picked::Above,
                _ => Some(index - 1),
            },
            (Input::Press(Button::Up), ListShape::Tiles { columns, .. }) if index % per_page < columns => {
                return Picked::Above;
            }
            (Input::Press(Button::Up), ListShape::Tiles { columns, .. }) => Some(index - columns),
            (Input::Press(Button::Down), ListShape::Rows { .. }) => self.ahead(1),
            (Input::Press(Button::Down), ListShape::Tiles { columns, .. }) => self.ahead(columns),
            (Input::Press(Button::Left), ListShape::Rows { rows, .. }) if is_wide => index.checked_sub(rows),
            (Input::Press(Button::Right), ListShape::Rows { rows, .. }) if is_wide => self.ahead(rows),
            // Past the edge of the tiles lies the same row of the next page.
            (Input::Press(Button::Left), ListShape::Tiles { columns, .. }) => match index % columns {
                0 => (index + columns - 1).checked_sub(per_page),
                _ => Some(index - 1),
            },
            (Input::Press(Button::Right), ListShape::Tiles { columns, .. }) => match (index + 1) % columns {
                0 => self.ahead(per_page).map(|_| (index + per_page + 1 - columns).min(self.len - 1)),
                _ => self.ahead(1),
            },
            (Input::Press(Button::Prev), _) if self.is_paged() => index.checked_sub(per_page),
            (Input::Press(Button::Next), _) if self.is_paged() => self.ahead(per_page),
            _ => return Picked::NotMine,
        };
        self.index = moved.unwrap_or(index);
        Picked::Nothing
    }

    fn choose(&mut self, index: Option<usize>) -> Picked {
        self.index = index.unwrap_or(self.index);
        index.map_or(Picked::Nothing, Picked::Item)
    }

    pub fn view(&self, item: impl Fn(usize) -> Item) -> List {
        let numbered = |(offset, index): (usize, usize)| {
            let has_digit = offset < 9 && matches!(self.shape, ListShape::Rows { .. });
            Item { digit: has_digit.then_some(offset as u8 + 1), ..item(index) }
        };
        List {
            items: (self.first()..self.len).take(self.per_page()).enumerate().map(numbered).collect(),
            focus: (self.index < self.len).then(|| self.index - self.first()),
            shape: self.shape,
            page: (self.index / self.per_page() + 1, self.len.div_ceil(self.per_page()).max(1)),
        }
    }

    pub fn hints(&self, context: &ViewContext) -> Vec<Hint> {
        let mut hints = match self.shape {
            ListShape::Rows { columns: 1, .. } if self.len <= 1 => Vec::new(),
            ListShape::Rows { columns: 1, .. } => vec![context.hint(&[Button::Up, Button::Down], "move")],
            _ => vec![context.hint(&Button::ARROWS, "move")],
        };
        hints.push(context.hint(&[Button::Ok], "choose"));
        if self.is_paged() && matches!(self.shape, ListShape::Rows { columns: 1, .. }) {
            hints.push(context.hint(&[Button::Left, Button::Right], "turn-page"));
        }
        hints
    }

    pub fn hints_with_back(&self, context: &ViewContext) -> Vec<Hint> {
        self.hints(context).into_iter().chain([context.back_hint()]).collect()
    }
}

/// A few things to choose from, in one column.
#[derive(Debug, Clone)]
pub struct Choices<T> {
    pub entries: Vec<T>,
    pub focus: Focus,
}

impl<T: Clone> Choices<T> {
    pub fn new(entries: Vec<T>) -> Choices<T> {
        Choices { focus: Focus::column(entries.len()), entries }
    }

    /// No more than `rows` at a time.
    pub fn paged(entries: Vec<T>, rows: usize) -> Choices<T> {
        Choices { focus: Focus::new(entries.len(), ListShape::Rows { rows, columns: 1 }), entries }
    }

    pub fn update(&mut self, input: &Input) -> Picked<T> {
        self.focus.update(input).map(|index| self.entries[index].clone())
    }

    pub fn highlighted(&self) -> Option<&T> {
        self.entries.get(self.focus.index)
    }

    pub fn view(&self, item: impl Fn(&T) -> Item) -> List {
        self.focus.view(|index| item(&self.entries[index]))
    }
}

/// The value after or before `now`, going round.
pub fn cycled<T: Copy + PartialEq>(all: &[T], now: T, forwards: bool) -> T {
    let index = all.iter().position(|&it| it == now).unwrap_or(0);
    all[(index + if forwards { 1 } else { all.len() - 1 }) % all.len()]
}
