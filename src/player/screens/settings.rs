//! The settings panel, over whatever screen it was opened from.

use crate::disc::{Disc, PageId};
use crate::player::events::Effect;
use crate::player::parts::list::{Choices, Picked, cycled};
use crate::player::screen::{Context, Input, Nav, Route, Screen, View, ViewContext, offered};
use crate::player::settings::Speed;
use crate::player::venue::Venue;
use crate::scene::{BoardView, Body, Button, Icon, Item, Status};
use shakmaty::{Board, Color};

const ROWS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Speech,
    LargeText,
    FlatBoard,
    ReducedMotion,
    Pace,
    Volume,
    Quit,
    Swedish,
    ProgressFile,
    Staff,
}

pub struct Panel {
    page: PageId,
    rows: Choices<Row>,
}

impl Panel {
    pub fn new(page: PageId, venue: &Venue, disc: &Disc) -> Panel {
        let mut rows = vec![Row::Speech, Row::LargeText, Row::FlatBoard, Row::ReducedMotion, Row::Pace, Row::Volume];
        rows.retain(|row| venue.max_volume > 0 || ![Row::Speech, Row::Volume].contains(row));
        let lacks_spare = disc.translations.spare().is_some_and(|spare| !venue.langs(disc, []).contains(&spare));
        let is_home = !venue.is_kiosk();
        rows.extend(offered([
            (Row::Quit, is_home && venue.can_quit),
            (Row::Swedish, lacks_spare),
            (Row::ProgressFile, is_home && venue.has_files),
            (Row::Staff, is_home && venue.has_office),
        ]));
        Panel { page, rows: Choices::paged(rows, ROWS) }
    }
}

/// `arrow` is Left, Right or OK; only OK takes the volume round from the top to silence.
fn change(row: Row, arrow: Button, context: &mut Context) {
    let (settings, loudest) = (&mut *context.settings, context.venue.max_volume);
    match (row, arrow) {
        (Row::Speech, _) => settings.toggle_speech(loudest),
        (Row::LargeText, _) => settings.large_text ^= true,
        (Row::FlatBoard, _) => settings.flat_board ^= true,
        (Row::ReducedMotion, _) => settings.reduced_motion ^= true,
        (Row::Swedish, _) => settings.swedish ^= true,
        (Row::Pace, _) => settings.pace = cycled(&Speed::ALL, settings.pace, arrow != Button::Left),
        (Row::Volume, Button::Left) => settings.volume = settings.volume.saturating_sub(1),
        (Row::Volume, Button::Ok) if settings.volume >= loudest => settings.volume = 0,
        (Row::Volume, _) => settings.volume = (settings.volume + 1).min(loudest),
        (Row::Quit, Button::Ok) => context.effects.push(Effect::Quit),
        (Row::Quit | Row::ProgressFile | Row::Staff, _) => {}
    }
}

fn item(row: Row, context: &ViewContext) -> Item {
    let (words, settings) = (context.words, context.settings);
    let switch = |is_on: bool| Some(words.get(if is_on { "on" } else { "off" }));
    let (id, icon, value) = match row {
        Row::Speech => ("speech", Icon::Speaker, switch(settings.speech)),
        Row::LargeText => ("large-text", Icon::Magnifier, switch(settings.large_text)),
        Row::FlatBoard => ("flat-board", Icon::Board, switch(settings.flat_board)),
        Row::ReducedMotion => ("reduced-motion", Icon::Pause, switch(settings.reduced_motion)),
        Row::Pace => ("pace", Icon::Clock, Some(words.get(settings.pace.message()))),
        Row::Volume => ("volume", Icon::Speaker, Some(format!("{} / {}", settings.volume, context.venue.max_volume))),
        Row::Swedish => ("swedish", Icon::Globe, switch(settings.swedish)),
        Row::Quit => ("quit", Icon::Cross, None),
        Row::ProgressFile => ("progress-file", Icon::Swap, None),
        Row::Staff => ("staff", Icon::Gear, None),
    };
    Item { value, ..Item::new(id, words.get(&format!("settings.{id}")), icon) }
}

impl Screen for Panel {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        if let (&Input::Press(arrow @ (Button::Left | Button::Right)), Some(&row)) = (input, self.rows.highlighted()) {
            change(row, arrow, context);
            return Nav::Stay;
        }
        match self.rows.update(input) {
            Picked::Item(Row::ProgressFile) => return Nav::Open(Route::ProgressFile(self.page())),
            Picked::Item(Row::Staff) => return Nav::Staff,
            Picked::Item(row) => change(row, Button::Ok, context),
            other => return other.nav(input),
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let highlighted = self.rows.highlighted().copied().unwrap_or(Row::Quit);
        let note = Some(context.words.get(&format!("settings.{}-note", item(highlighted, context).id)));
        let preview = Some(BoardView::still(&Board::new(), [], Color::White));
        let change = match highlighted {
            Row::Quit | Row::ProgressFile | Row::Staff => context.hint(&[Button::Ok], "choose"),
            Row::Volume | Row::Pace => context.hint(&[Button::Left, Button::Right], "change"),
            _ => context.hint(&[Button::Ok], "change"),
        };
        View {
            title: context.words.get("action.settings"),
            body: Body::Menu { list: self.rows.view(|&row| item(row, context)), intro: None, preview, note },
            hints: vec![context.hint(&[Button::Up, Button::Down], "move"), change, context.back_hint()],
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        "setup"
    }
}
