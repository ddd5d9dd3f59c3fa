//! A saved game as the screens need it: its options, its moves and its card.

use crate::disc::{Disc, GameKind, Page, PageId};
use crate::formats::fen::read_fen;
use crate::formats::pgn::Card;
use crate::player::record::{GameId, Profile, SavedGame, VIEWER};
use crate::player::screen::{Coach, GameOptions};
use crate::text::Words;
use engine::opponent::{Level, Rung};
use engine::rules::diagram::Diagram;
use engine::rules::history::{History, Verdict};
use engine::rules::notation::{role_name, side_name};
use engine::rules::position::AnyPosition;
use shakmaty::variant::Antichess;
use shakmaty::{ByColor, Color, Outcome, Role};

/// The pieces that can be given as odds.
pub const ODDS: [Role; 3] = [Role::Knight, Role::Rook, Role::Queen];

pub fn start_of(options: &GameOptions) -> AnyPosition {
    match (options.kind, options.odds) {
        _ if let Some(start) = &options.start => AnyPosition::Chess((**start).clone()),
        (kind, _) if let Some(small) = kind.small() => AnyPosition::Diagram(Diagram::start_of(small)),
        (GameKind::Antichess, _) => AnyPosition::Antichess(Antichess::default()),
        (_, Some(role)) => AnyPosition::at_odds(role.of(options.viewer.map_or(Color::White, Color::other))),
        (_, None) => AnyPosition::start(),
    }
}

/// None if this disc has no page to play it on.
pub fn options(saved: &SavedGame, disc: &Disc) -> Option<GameOptions> {
    let page = saved.page.as_str().into();
    let Page::Play(kind, _) = disc.open(&page)? else { return None };
    let start = saved.fen.as_deref().map(read_fen).transpose().ok()?.map(Box::new);
    let viewer = saved.viewer.as_deref().map(str::parse).transpose().ok()?;
    let level = *Level::ALL.get(saved.level.unwrap_or(1).checked_sub(1)?)?;
    let rung = Rung::all().find(|rung| *rung == Rung { level, step: saved.step.unwrap_or(0) })?;
    let odds = match &saved.odds {
        Some(name) => Some(ODDS.into_iter().find(|&role| role_name(role) == name)?),
        None => None,
    };
    let coach = if saved.tips {
        Coach::GivesTips
    } else if saved.coach {
        Coach::Warns
    } else {
        Coach::Off
    };
    Some(GameOptions { page, kind, start, viewer, rung, odds, control: saved.control.clone(), coach })
}

/// As far as its moves are legal.
pub fn history(saved: &SavedGame, options: &GameOptions) -> History {
    let mut history = History::new(start_of(options));
    for word in saved.moves.split_whitespace() {
        let Ok(m) = history.now().read_move(word) else { break };
        history.play(m);
    }
    history
}

/// None unless every move is legal and the game is not over.
pub fn to_resume(saved: &SavedGame, disc: &Disc) -> Option<(GameOptions, History)> {
    let options = options(saved, disc).filter(|_| saved.result.is_none())?;
    let history = history(saved, &options);
    let is_whole = history.played().len() == saved.moves.split_whitespace().count();
    (is_whole && history.verdict().and_then(Verdict::outcome).is_none()).then_some((options, history))
}

/// With its page.
pub fn latest_unfinished(profile: &Profile, disc: &Disc) -> Option<(GameId, PageId)> {
    profile.games_by_age().into_iter().find_map(|(id, game)| Some((id.clone(), to_resume(game, disc)?.0.page)))
}

pub fn card(viewer: Option<Color>, outcome: Outcome) -> Card {
    let name = |side: Color| match viewer {
        Some(viewer) if viewer == side => VIEWER,
        Some(_) => "Computer",
        None => side_name(side),
    };
    Card {
        players: ByColor::new_with(|side| name(side).into()),
        event: None,
        site: None,
        year: None,
        outcome,
        is_chapter: false,
    }
}

/// "You won!", or who did.
pub fn result(winner: Option<Color>, viewer: Option<Color>, words: Words) -> String {
    match (winner, viewer) {
        (None, _) => words.get("game.drawn"),
        (winner, viewer) if winner == viewer => words.get("game.you-won"),
        (Some(_), Some(_)) => words.get("game.computer-won"),
        (Some(winner), None) => words.about_side("game.won", winner),
    }
}
