//! The viewer's games: the unfinished ones to take up, and then the finished ones to watch.

use crate::disc::{Disc, PageId, reel_of_history};
use crate::player::parts::list::{Choices, Focus, Picked};
use crate::player::parts::{entry, ladder, saved_game};
use crate::player::record::{Entry, GameId, Profile, SavedGame, Version};
use crate::player::screen::{Context, GameOptions, Input, Keep, Nav, Route, Screen, View, ViewContext, offered};
use crate::scene::{Action, BoardView, Body, Button, Icon, Item, ListShape, Status, marks};
use shakmaty::{Board, Color, Outcome};
use std::rc::Rc;

const SHAPE: ListShape = ListShape::Rows { rows: 6, columns: 1 };

enum Mode {
    Opening,
    /// The game that is picked next is to be removed.
    Removing,
    Confirming(Choices<bool>),
}

struct Row {
    id: GameId,
    saved: SavedGame,
    options: GameOptions,
}

pub struct MyGames {
    page: PageId,
    rows: Vec<Row>,
    /// With no games, on the one entry that leads back.
    focus: Focus,
    mode: Mode,
}

impl Row {
    fn outcome(&self) -> Outcome {
        self.saved.result.as_deref().and_then(|result| result.parse().ok()).unwrap_or(Outcome::Unknown)
    }

    fn bottom(&self) -> Color {
        self.options.viewer.unwrap_or(Color::White)
    }

    fn open(&self, page: &PageId, disc: &Disc) -> Nav {
        if saved_game::to_resume(&self.saved, disc).is_some() {
            return Nav::Open(Route::SavedGame(self.id.clone()));
        }
        let (card, history) =
            (saved_game::card(self.options.viewer, self.outcome()), saved_game::history(&self.saved, &self.options));
        let reel = reel_of_history(page, card, &history, &disc.translations);
        reel.map_or(Nav::Stay, |reel| Nav::Open(Route::Reel(Rc::new(reel), 0, self.bottom())))
    }

    fn item(&self, number: usize, context: &ViewContext) -> Item {
        let (words, moves) = (context.words, self.saved.moves.split_whitespace().count().div_ceil(2));
        let (state, icon) = match self.outcome().known() {
            None => (words.get("my-games.unfinished"), Icon::Play),
            Some(outcome) => (saved_game::result(outcome.winner(), self.options.viewer, words), Icon::Flag),
        };
        let detail =
            words.with("my-games.detail", &[("state", state.trim_end_matches('!').into()), ("moves", moves.into())]);
        let title = entry::title(&self.options.page, context.disc, words);
        Item { detail: Some(detail), ..Item::new(format!("game-{number}"), title, icon) }
    }

    /// Whom it is against, and with which pieces.
    fn note(&self, context: &ViewContext) -> Option<String> {
        let side = context.words.about_side("my-games.side", self.options.viewer?);
        let level = self.saved.level.map(|_| ladder::name(self.options.rung, context.words));
        Some(level.map_or(side.clone(), |level| {
            format!("{side}\n{}", context.words.with("my-games.level", &[("level", level.into())]))
        }))
    }

    fn picture(&self) -> BoardView {
        let history = saved_game::history(&self.saved, &self.options);
        BoardView::still(
            history.now().board(),
            history.played().last().into_iter().flat_map(|(_, m)| marks::trail(*m)),
            self.bottom(),
        )
    }
}

impl MyGames {
    pub fn new(page: PageId, profile: &Profile, disc: &Disc) -> MyGames {
        let row = |(id, saved): (&GameId, &SavedGame)| {
            Some(Row { id: id.clone(), saved: saved.clone(), options: saved_game::options(saved, disc)? })
        };
        let mut rows: Vec<Row> = profile.games_by_age().into_iter().filter_map(row).collect();
        rows.sort_by_key(|row| row.saved.result.is_some());
        MyGames { page, focus: Focus::new(rows.len().max(1), SHAPE), rows, mode: Mode::Opening }
    }

    /// The highlight follows a game that has been played on, which has a new id, or else keeps its place.
    fn refresh(&mut self, context: &Context) {
        let mut fresh = MyGames::new(self.page.clone(), context.ledger.profile(), context.disc);
        let played = fresh.rows.iter().position(|row| self.rows.iter().all(|old| old.id != row.id));
        fresh.focus.index = played.unwrap_or(self.focus.index.min(fresh.rows.len().saturating_sub(1)));
        *self = fresh;
    }

    fn highlighted(&self) -> Option<&Row> {
        self.rows.get(self.focus.index)
    }
}

impl Screen for MyGames {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        if let Mode::Confirming(choices) = &mut self.mode {
            match (choices.update(input), input, self.highlighted()) {
                (Picked::Item(true), _, Some(row)) => {
                    context.ledger.enter(Entry::DropGame(Version::of(&row.id, &row.saved)))
                }
                (Picked::Item(_), ..) | (_, Input::Press(Button::Back), _) => {}
                (other, ..) => return other.nav(input),
            }
            self.refresh(context);
            return Nav::Stay;
        }
        match (self.focus.update(input), input, &self.mode) {
            (Picked::Item(_), _, Mode::Removing) => self.mode = Mode::Confirming(Choices::new(vec![false, true])),
            (Picked::Item(_), ..) => {
                return self.highlighted().map_or(Nav::Back, |row| row.open(&self.page, context.disc));
            }
            (_, Input::Act(Action::Remove), _) => self.mode = Mode::Removing,
            (_, Input::Press(Button::Back), Mode::Removing) => self.mode = Mode::Opening,
            (_, Input::Returned(_), _) => self.refresh(context),
            (other, ..) => return other.nav(input),
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let (words, row) = (context.words, self.highlighted());
        let item = |index: usize| match self.rows.get(index) {
            Some(row) => row.item(index + 1, context),
            None => Item::new("leave", words.get("game.finish"), Icon::Back),
        };
        let answer = |&removes: &bool| match removes {
            true => Item::new("remove-yes", words.get("my-games.remove-yes"), Icon::Cross),
            false => Item::new("remove-no", words.get("my-games.remove-no"), Icon::Tick),
        };
        let (list, focus, intro) = match &self.mode {
            Mode::Confirming(choices) => (choices.view(answer), &choices.focus, Some("my-games.remove-question")),
            Mode::Removing => (self.focus.view(item), &self.focus, Some("my-games.remove-which")),
            Mode::Opening => (self.focus.view(item), &self.focus, row.is_none().then_some("my-games.none")),
        };
        let preview = Some(row.map_or_else(|| BoardView::still(&Board::new(), [], Color::White), Row::picture));
        let back = context.hint(&[Button::Back], if matches!(self.mode, Mode::Opening) { "back" } else { "cancel" });
        View {
            title: entry::title(&self.page, context.disc, words),
            body: Body::Menu {
                list,
                intro: intro.map(|id| words.get(id)),
                preview,
                note: row.and_then(|row| row.note(context)),
            },
            hints: focus.hints(context).into_iter().chain([back]).collect(),
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        "my-games"
    }

    fn actions(&self) -> Vec<Action> {
        offered([(Action::Remove, !self.rows.is_empty() && matches!(self.mode, Mode::Opening))])
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
