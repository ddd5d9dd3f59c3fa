//! The options of a game. The highlight starts on "Start", so OK alone begins one against the next on the ladder.

use crate::disc::{GameKind, PageId};
use crate::player::parts::list::{Choices, Picked, cycled};
use crate::player::parts::saved_game::{ODDS, start_of};
use crate::player::parts::time_controls::{CONTROLS, clock_name};
use crate::player::parts::{entry, ladder};
use crate::player::record::Profile;
use crate::player::screen::{Coach, Context, GameOptions, Input, Keep, Nav, Route, Screen, View, ViewContext, offered};
use crate::scene::{BoardView, Body, Button, Icon, Item, Status};
use crate::text::capitalised;
use engine::opponent::Rung;
use shakmaty::{Chess, Color, Position, Role};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Start,
    Opponent,
    Colour,
    Level,
    Clock,
    Coach,
    Odds,
}

pub struct Setup {
    options: GameOptions,
    rows: Choices<Row>,
    /// The ladder's suggestion when the last game began.
    suggested: Option<Rung>,
}

fn rows(options: &GameOptions) -> Vec<Row> {
    let is_alone = options.viewer.is_some();
    offered([
        (Row::Start, true),
        (Row::Opponent, !options.kind.is_chess()),
        (Row::Colour, is_alone),
        (Row::Level, is_alone),
        (Row::Clock, options.kind.small().is_none()),
        (Row::Coach, options.kind.is_chess()),
        (Row::Odds, options.kind.is_chess() && options.start.is_none()),
    ])
}

pub fn usual(page: PageId, kind: GameKind, start: Option<Box<Chess>>, profile: &Profile) -> GameOptions {
    let first = start.as_ref().map_or(Color::White, |start| start.turn());
    let (viewer, rung) =
        ((kind != GameKind::Friend).then_some(first), ladder::suggested(&page, &ladder::rungs(kind), profile));
    GameOptions { page, kind, start, viewer, rung, odds: None, control: None, coach: Coach::Off }
}

impl Setup {
    pub fn new(options: GameOptions) -> Setup {
        Setup { rows: Choices::new(rows(&options)), options, suggested: None }
    }

    fn suggestion(&self, context: &Context) -> Rung {
        ladder::suggested(&self.options.page, &ladder::rungs(self.options.kind), context.ledger.profile())
    }

    fn change(&mut self, row: Row, forwards: bool) {
        let options = &mut self.options;
        match row {
            Row::Start => {}
            Row::Opponent => options.viewer = options.viewer.xor(Some(Color::White)),
            Row::Colour => options.viewer = options.viewer.map(Color::other),
            Row::Level => options.rung = cycled(&ladder::rungs(options.kind), options.rung, forwards),
            Row::Odds => options.odds = cycled(&[&[None][..], &ODDS.map(Some)].concat(), options.odds, forwards),
            Row::Clock => {
                options.control = cycled(&CONTROLS.map(|(control, _)| control), options.control.as_deref(), forwards)
                    .map(String::from)
            }
            Row::Coach => {
                options.coach = cycled(&[Coach::Off, Coach::Warns, Coach::GivesTips], options.coach, forwards)
            }
        }
        let index = self.rows.focus.index;
        self.rows = Choices::new(rows(&self.options));
        self.rows.focus.index = index;
    }

    /// A row, and the note that explains its present value.
    fn row(&self, row: Row, context: &ViewContext) -> (Item, Option<String>) {
        let (options, words) = (&self.options, context.words);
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
                let rung = options.rung;
                let note = match context.profile.has_done(&ladder::key(&options.page, rung)) {
                    true => say("beaten"),
                    false if rung.step > 0 => say("step-note"),
                    false => say(&format!("level-{}-note", rung.number())),
                };
                ("level", Icon::Star, ladder::name(rung, words), Some(note))
            }
            Row::Odds => {
                let given = options.odds.map_or_else(|| say("no-odds"), |role| capitalised(&words.piece(role)));
                ("odds", Icon::Equal, given, Some(say(options.viewer.map_or("odds-between-friends", |_| "odds-note"))))
            }
            Row::Clock => {
                let note = CONTROLS
                    .iter()
                    .find(|(control, _)| *control == options.control.as_deref())
                    .map(|(_, note)| say(note));
                ("clock", Icon::Clock, clock_name(options.control.as_deref(), words), note)
            }
            Row::Coach => {
                let (value, note) = match options.coach {
                    Coach::Off => ("off", "coach-note"),
                    Coach::Warns => ("on", "coach-note"),
                    Coach::GivesTips => ("setup.coach-tips", "coach-tips-note"),
                };
                ("coach", Icon::Bulb, words.get(value), Some(say(note)))
            }
        };
        (Item { value: Some(value), ..Item::new(id, say(id), icon) }, note)
    }
}

impl Screen for Setup {
    fn page(&self) -> PageId {
        self.options.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        // Back from a win, the ladder moves on.
        if let Some(before) = self.suggested.take_if(|_| matches!(input, Input::Returned(_)))
            && let now = self.suggestion(context)
            && now != before
        {
            self.options.rung = now;
        }
        match (self.rows.update(input), input, self.rows.highlighted()) {
            (Picked::Item(Row::Start), ..) | (_, Input::Press(Button::Play), _) => {
                self.suggested = Some(self.suggestion(context));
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
        let GameOptions { page, kind, viewer, rung, .. } = &self.options;
        let (list, note) = (self.rows.view(|&row| self.row(row, context).0), self.row(highlighted, context).1);
        let has_climbed = viewer.is_some() && *rung != Rung::LOWEST;
        let body = if highlighted == Row::Level || highlighted == Row::Start && has_climbed {
            Body::Figure {
                list,
                intro: None,
                figure: ladder::figure(page, &ladder::rungs(*kind), *rung, context.profile),
                note,
            }
        } else {
            let preview = BoardView::still(start_of(&self.options).board(), [], viewer.unwrap_or(Color::White));
            Body::Menu { list, intro: None, preview: Some(preview), note }
        };
        let ok = if highlighted == Row::Start { "start" } else { "change" };
        View {
            title: entry::title(&self.options.page, context.disc, words),
            body,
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
