//! Help for the screen beneath, the key to written moves, and the buttons.

use crate::disc::{Disc, PageId};
use crate::player::parts::entry;
use crate::player::parts::list::{Choices, Picked};
use crate::player::screen::{Context, Input, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Body, Button, Cell, Device, Icon, Item, Sheet, Status, Table};
use crate::text::{Text, Words, capitalised};
use shakmaty::Role;

#[derive(Clone, PartialEq)]
enum Topic {
    Screen,
    Buttons,
    Notation(PageId),
}

pub struct Help {
    page: PageId,
    about: &'static str,
    topics: Choices<Topic>,
}

/// The piece letters beside the other signs.
fn notation_key(words: Words) -> Table {
    let signs = ["x", "+", "#", "O-O", "O-O-O"].into_iter().zip(["captures", "check", "mate", "short", "long"]);
    let pieces = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    let row = |(role, (sign, meaning)): (Role, (&str, &str))| {
        vec![
            Cell { icon: Some(Icon::Piece(role)), ..Cell::strong(words.letter(role)) },
            Cell::plain(capitalised(&words.piece(role))),
            Cell::strong(words.san(sign)),
            Cell::plain(capitalised(&words.get(&format!("written.{meaning}")))),
        ]
    };
    Table {
        shares: vec![0.13, 0.32, 0.14, 0.41],
        header: Vec::new(),
        rows: pieces.into_iter().zip(signs).map(row).collect(),
    }
}

/// A sentence for each sign, down one column and then the other.
fn signs_aloud(key: &Table, words: Words) -> Vec<String> {
    let pairs = [0, 2].into_iter().flat_map(|column| key.rows.iter().map(move |row| (&row[column], &row[column + 1])));
    let sentence = |(sign, meaning): (&Cell, &Cell)| {
        words.with(
            "spoken.means",
            &[("sign", words.signs(&sign.text).into()), ("meaning", meaning.text.to_lowercase().into())],
        )
    };
    pairs.map(sentence).collect()
}

fn buttons(words: Words) -> Table {
    let row = |name: &str| {
        let cell = |column: &str| words.get(&format!("keys-{name}.{column}"));
        vec![Cell::strong(cell("does")), Cell::plain(cell("keyboard")), Cell::plain(cell("pad"))]
    };
    Table {
        shares: vec![0.36, 0.32, 0.32],
        header: vec![String::new(), words.get("help.keyboard"), words.get("help.pad")],
        rows: ["arrows", "ok", "back", "home", "play", "step", "lang", "info"].map(row).to_vec(),
    }
}

impl Help {
    pub fn new(page: PageId, about: &'static str, disc: &Disc) -> Help {
        let lesson = disc.notation_lesson().filter(|lesson| *lesson != page).map(Topic::Notation);
        Help { page, about, topics: Choices::new([Topic::Screen, Topic::Buttons].into_iter().chain(lesson).collect()) }
    }

    fn advice(&self, context: &ViewContext) -> String {
        let for_a_finger = (context.device == Device::Touch).then(|| Text::id(format!("help-touch.{}", self.about)));
        let found = for_a_finger.and_then(|text| context.words.find(&text));
        found.unwrap_or_else(|| context.words.get(&format!("help.{}", self.about)))
    }
}

impl Screen for Help {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match self.topics.update(input) {
            Picked::Item(Topic::Notation(lesson)) => Nav::Open(Route::Page(lesson)),
            Picked::Item(_) if *input == Input::Press(Button::Ok) => Nav::Back,
            Picked::Item(_) => Nav::Stay,
            other => other.nav(input),
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let item = |topic: &Topic| match topic {
            Topic::Screen => Item::new("help-screen", words.get("help.this-screen"), Icon::Info),
            Topic::Buttons => Item::new("help-buttons", words.get("help.buttons"), Icon::Options),
            Topic::Notation(lesson) => entry::item(lesson, context),
        };
        let topic = self.topics.highlighted().cloned().unwrap_or(Topic::Screen);
        let (lead, table, ok) = match topic {
            Topic::Screen => (Some(self.advice(context)), notation_key(words), "close"),
            Topic::Buttons => (None, buttons(words), "close"),
            Topic::Notation(_) => (Some(words.get("help.notation")), notation_key(words), "open-lesson"),
        };
        let foot = (topic == Topic::Buttons).then(|| words.get("help.remote"));
        let spoken = (topic != Topic::Buttons).then(|| signs_aloud(&table, words));
        let sheet = Sheet { heading: item(&topic).label, lead, table, foot, spoken, page: (1, 1), ..Sheet::default() };
        View {
            title: words.get("action.info"),
            body: Body::Sheet { list: self.topics.view(item), sheet },
            hints: vec![
                context.hint(&[Button::Up, Button::Down], "move"),
                context.hint(&[Button::Ok], ok),
                context.back_hint(),
            ],
            status: Status::default(),
        }
    }
}
