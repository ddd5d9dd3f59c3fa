//! The viewer's games, the unfinished ones first: to take up, watch, go over or remove.

use crate::disc::{Disc, GameKind, PageId, reel_of_history};
use crate::player::parts::list::{Choices, Focus, Picked};
use crate::player::parts::{entry, ladder, saved_game};
use crate::player::record::{Entry, GameId, Profile, SavedGame, Version};
use crate::player::screen::{Context, GameOptions, Input, Keep, Nav, Route, Screen, View, ViewContext, offered};
use crate::scene::{BoardView, Body, Button, Icon, Item, ListShape, Status, marks};
use shakmaty::{Board, Color, Outcome};
use std::rc::Rc;

const SHAPE: ListShape = ListShape::Rows { rows: 6, columns: 1 };

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Resume,
    Review,
    Watch,
    Remove,
    Keep,
    ConfirmRemove,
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
    /// What can be done with the highlighted game, once it has been chosen.
    deeds: Option<Choices<Deed>>,
}

impl Row {
    fn outcome(&self) -> Outcome {
        self.saved.result.as_deref().and_then(|result| result.parse().ok()).unwrap_or(Outcome::Unknown)
    }

    fn bottom(&self) -> Color {
        self.options.viewer.unwrap_or(Color::White)
    }

    fn deeds(&self, disc: &Disc) -> Choices<Deed> {
        Choices::new(offered([
            (Deed::Resume, saved_game::to_resume(&self.saved, disc).is_some()),
            (Deed::Review, self.options.kind.is_chess()),
            (Deed::Watch, self.options.kind.small().is_none()),
            (Deed::Remove, true),
        ]))
    }

    fn watch(&self, page: &PageId, disc: &Disc) -> Nav {
        let (card, history) =
            (saved_game::card(self.options.viewer, self.outcome()), saved_game::history(&self.saved, &self.options));
        let reel = reel_of_history(page, card, &history, &disc.translations);
        reel.map_or(Nav::Stay, |reel| Nav::Open(Route::Reel(Rc::new(reel), 0, self.bottom())))
    }

    /// The opponent, or else the kind of game.
    fn title(&self, context: &ViewContext) -> String {
        match (self.options.kind, self.saved.level) {
            (GameKind::Computer, Some(_)) => {
                context.words.with("my-games.against", &[("level", self.options.rung.to_string().into())])
            }
            _ => entry::title(&self.options.page, context.disc, context.words),
        }
    }

    fn item(&self, number: usize, context: &ViewContext) -> Item {
        let (words, moves) = (context.words, self.saved.moves.split_whitespace().count().div_ceil(2));
        let (state, icon) = match self.outcome().known() {
            None => (words.get("my-games.unfinished"), Icon::Play),
            Some(outcome) => (saved_game::result(outcome.winner(), self.options.viewer, words), Icon::Flag),
        };
        let detail =
            words.with("my-games.detail", &[("state", state.trim_end_matches('!').into()), ("moves", moves.into())]);
        Item { detail: Some(detail), ..Item::new(format!("game-{number}"), self.title(context), icon) }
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
        MyGames { page, focus: Focus::new(rows.len().max(1), SHAPE), rows, deeds: None }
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
        let (Some(deeds), Some(row)) = (&mut self.deeds, self.rows.get(self.focus.index)) else {
            match (self.focus.update(input), self.highlighted()) {
                (Picked::Item(_), Some(row)) => self.deeds = Some(row.deeds(context.disc)),
                (Picked::Item(_), None) => return Nav::Back,
                (other, _) => return other.nav(input),
            }
            return Nav::Stay;
        };
        match (deeds.update(input), input) {
            (Picked::Item(Deed::Resume), _) => return Nav::Open(Route::SavedGame(row.id.clone())),
            (Picked::Item(Deed::Watch), _) => return row.watch(&self.page, context.disc),
            (Picked::Item(Deed::Review), _) => {
                let history = Box::new(saved_game::history(&row.saved, &row.options));
                return Nav::Open(Route::Review(self.page.clone(), history, row.options.viewer));
            }
            (Picked::Item(Deed::Remove), _) => *deeds = Choices::new(vec![Deed::Keep, Deed::ConfirmRemove]),
            (Picked::Item(Deed::ConfirmRemove), _) => {
                context.ledger.enter(Entry::DropGame(Version::of(&row.id, &row.saved)));
                self.refresh(context);
            }
            (Picked::Item(Deed::Keep), _) | (_, Input::Press(Button::Back) | Input::Returned(_)) => {
                self.refresh(context)
            }
            (other, _) => return other.nav(input),
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let (words, row) = (context.words, self.highlighted());
        let item = |index: usize| match self.rows.get(index) {
            Some(row) => row.item(index + 1, context),
            None => Item::new("leave", words.get("game.finish"), Icon::Back),
        };
        let deed = |deed: &Deed| {
            let (id, message, icon) = match deed {
                Deed::Resume => ("resume-game", "my-games.resume", Icon::Play),
                Deed::Review => ("review", "game.review", Icon::Magnifier),
                Deed::Watch => ("replay", "my-games.watch", Icon::Board),
                Deed::Remove => ("remove", "my-games.remove", Icon::Cross),
                Deed::Keep => ("remove-no", "my-games.remove-no", Icon::Tick),
                Deed::ConfirmRemove => ("remove-yes", "my-games.remove-yes", Icon::Cross),
            };
            Item::new(id, words.get(message), icon)
        };
        let (list, focus, intro) = match &self.deeds {
            Some(deeds) if deeds.entries.contains(&Deed::Keep) => {
                (deeds.view(deed), &deeds.focus, Some(words.get("my-games.remove-question")))
            }
            Some(deeds) => (deeds.view(deed), &deeds.focus, row.map(|row| row.title(context))),
            None => (self.focus.view(item), &self.focus, row.is_none().then(|| words.get("my-games.none"))),
        };
        let preview = Some(row.map_or_else(|| BoardView::still(&Board::new(), [], Color::White), Row::picture));
        View {
            title: entry::title(&self.page, context.disc, words),
            body: Body::Menu { list, intro, preview, note: row.and_then(|row| row.note(context)) },
            hints: focus.hints_with_back(context),
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        "my-games"
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
