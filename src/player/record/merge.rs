//! Brings one record into another. Nothing of either is lost, and doing it twice changes nothing more.

use super::game::{GameId, SavedGame};
use super::saved::{Profile, Saved};
use std::collections::BTreeMap;

/// By name, or with none by picture.
fn is_same_player(own: &Profile, other: &Profile) -> bool {
    let name = |profile: &Profile| profile.name.as_ref().map(|name| name.to_lowercase());
    !own.deleted && name(own) == name(other) && (own.name.is_some() || own.picture == other.picture)
}

/// A game that is taken up goes on under a new id, so it is known again by its first.
fn merge_game(games: &mut BTreeMap<GameId, SavedGame>, id: &GameId, game: &SavedGame) {
    let first_id = game.first_id.as_ref().unwrap_or(id);
    let is_kin = |own_id: &GameId, own: &SavedGame| own.first_id.as_ref().unwrap_or(own_id) == first_id;
    if games.iter().any(|(own_id, own)| is_kin(own_id, own) && own.has_come_from(game)) {
        return;
    }
    games.retain(|own_id, own| !(is_kin(own_id, own) && game.has_come_from(own)));
    if games.contains_key(id) {
        // It has been played on in both places.
        games.insert(id.branch(&game.moves), SavedGame { first_id: Some(first_id.clone()), ..game.clone() });
    } else {
        games.insert(id.clone(), game.clone());
    }
}

fn merge_profile(own: &mut Profile, other: &Profile) {
    own.name = own.name.take().or(other.name.clone());
    own.picture = own.picture.take().or(other.picture.clone());
    for (key, best) in &other.results {
        let kept = own.results.entry(key.clone()).or_default();
        kept.stars = kept.stars.max(best.stars);
    }
    for (page, place) in &other.places {
        own.places.entry(page.clone()).or_insert_with(|| place.clone());
    }
    own.revisit.extend(other.revisit.iter().cloned());
    other.games.iter().for_each(|(id, game)| merge_game(&mut own.games, id, game));
    let attempts = |profile: &Profile| profile.skill.as_ref().map(|skill| skill.attempts);
    if attempts(other) > attempts(own) {
        (own.skill, own.positions) = (other.skill.clone(), other.positions.clone());
    }
}

pub fn merge(own: &mut Saved, other: &Saved) {
    for (id, profile) in other.profiles.iter().filter(|(_, profile)| !profile.deleted && !profile.is_blank()) {
        let known = own.profiles.iter().find(|(_, own)| !own.is_blank() && is_same_player(own, profile));
        let mut ids = [id.clone()].into_iter().chain((2u32..).map(|number| format!("{id}-{number}")));
        let free = || ids.find(|id| own.profiles.get(id).is_none_or(Profile::is_blank));
        let id = known.map(|(id, _)| id.clone()).or_else(free).unwrap_or_default();
        merge_profile(own.profiles.entry(id).or_default(), profile);
    }
}
