//! The options of a game. The highlight starts on "Start", so OK alone begins the easiest one.

use crate::disc::GameKind;
use crate::disc::PageId;
use crate::player::parts::entry;
use crate::player::parts::list::Picked;
use crate::player::parts::list::{Choices, cycled};
use crate::player::screen::{Context, GameOptions, Input, Keep, Nav, Route, Screen, View, ViewContext, offered};
use crate::scene::{BoardView, Body, Button, Icon, Item, Status};
use crate::text::Words;
use engine::opponent::Level;
use shakmaty::{Board, Color, Role};

/// The clocks that the lessons teach, each with the attribute of `setup` that explains it.
const CONTROLS: [(Option<&str>, &str); 4] =
    [(None, "no-clock"), (Some("SD/5"), "blitz"), (Some("SD/30"), "rapid"), (Some("40/120, SD/60"), "classical")];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Start,
    Opponent,
    Colour,
    Level,
    Clock,
    Coach,
}

pub struct Setup {
    options: GameOptions,
    rows: Choices<Row>,
}

fn rows(options: &GameOptions) -> Vec<Row> {
    let is_alone = options.viewer.is_some();
    offered([
        (Row::Start, true),
        (Row::Opponent, options.kind == GameKind::Antichess),
        (Row::Colour, is_alone),
        (Row::Level, is_alone),
        (Row::Clock, true),
        (Row::Coach, options.kind != GameKind::Antichess),
    ])
}

impl Setup {
    pub fn new(options: GameOptions) -> Setup {
        Setup { rows: Choices::new(rows(&options)), options }
    }

    fn change(&mut self, row: Row, forwards: bool) {
        let options = &mut self.options;
        match row {
            Row::Start => {}
            Row::Opponent => options.viewer = options.viewer.xor(Some(Color::White)),
            Row::Colour => options.viewer = options.viewer.map(Color::other),
            Row::Level => options.level = cycled(&Level::ALL, options.level, forwards),
            Row::Clock => {
                options.control = cycled(&CONTROLS.map(|(control, _)| control), options.control.as_deref(), forwards)
                    .map(String::from)
            }
            Row::Coach => options.coach = !options.coach,
        }
        let index = self.rows.focus.index;
        self.rows = Choices::new(rows(&self.options));
        self.rows.focus.index = index;
    }

    /// A row, and the note that explains its present value.
    fn row(&self, row: Row, words: Words) -> (Item, Option<String>) {
        let options = &self.options;
        let say = |name: &str| words.get(&format!("setup.{name}"));
        let (id, icon, value, note) = match row {
            Row::Start => {
                return (Item::new("start-game", say("start"), Icon::Play), entry::note(&options.page, words));
            }
            Row::Opponent => ("opponent", Icon::Person, say(options.viewer.map_or("friend", |_| "computer")), None),
            Row::Colour => {
                let side = options.viewer.unwrap_or(Color::White);
                ("colour", Icon::Piece(Role::King), words.about_side("side", side), Some(say("colour-note")))
            }
            Row::Level => {
                let level = Level::ALL.iter().position(|&level| level == options.level).unwrap_or(0) + 1;
                ("level", Icon::Star, say(&format!("level-{level}")), Some(say(&format!("level-{level}-note"))))
            }
            Row::Clock => {
                let note = CONTROLS
                    .iter()
                    .find(|(control, _)| *control == options.control.as_deref())
                    .map(|(_, note)| say(note));
                ("clock", Icon::Clock, options.control.clone().unwrap_or_else(|| words.get("setup.none")), note)
            }
            Row::Coach => {
                ("coach", Icon::Bulb, words.get(if options.coach { "on" } else { "off" }), Some(say("coach-note")))
            }
        };
        (Item { value: Some(value), ..Item::new(id, say(id), icon) }, note)
    }
}

impl Screen for Setup {
    fn page(&self) -> PageId {
        self.options.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match (self.rows.update(input), input, self.rows.highlighted()) {
            (Picked::Item(Row::Start), ..) | (_, Input::Press(Button::Play), _) => {
                return Nav::Open(Route::Game(self.options.clone()));
            }
            (Picked::Item(row), ..) | (_, Input::Press(Button::Right), Some(&row)) => self.change(row, true),
            (_, Input::Press(Button::Left), Some(&row)) => self.change(row, false),
            (other, ..) => return other.nav(input),
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let highlighted = self.rows.highlighted().copied().unwrap_or(Row::Start);
        let preview = Some(BoardView::still(&Board::new(), [], self.options.viewer.unwrap_or(Color::White)));
        let list = self.rows.view(|&row| self.row(row, words).0);
        let ok = if highlighted == Row::Start { "start" } else { "change" };
        View {
            title: entry::title(&self.options.page, context.disc, words),
            body: Body::Menu { list, intro: None, preview, note: self.row(highlighted, words).1 },
            hints: vec![
                context.hint(&[Button::Up, Button::Down], "move"),
                context.hint(&[Button::Ok], ok),
                context.back_hint(),
            ],
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        "setup"
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
