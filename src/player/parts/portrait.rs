//! How a profile looks: its picture, and its name or else its picture's.

use crate::player::record::Profile;
use crate::scene::Icon;
use crate::text::{Words, clipped};
use shakmaty::Role;

pub const LONGEST_NAME: usize = 14;

/// The names are those in the saved state and in the message `portrait`.
pub const PICTURES: [(&str, Icon); 12] = [
    ("pawn", Icon::Piece(Role::Pawn)),
    ("knight", Icon::Piece(Role::Knight)),
    ("bishop", Icon::Piece(Role::Bishop)),
    ("rook", Icon::Piece(Role::Rook)),
    ("queen", Icon::Piece(Role::Queen)),
    ("king", Icon::Piece(Role::King)),
    ("star", Icon::Star),
    ("bolt", Icon::Bolt),
    ("flag", Icon::Flag),
    ("lamp", Icon::Bulb),
    ("globe", Icon::Globe),
    ("sparkle", Icon::Sparkle),
];

/// Its place among the `PICTURES`.
pub fn place(profile: &Profile) -> usize {
    PICTURES.iter().position(|(name, _)| Some(*name) == profile.picture.as_deref()).unwrap_or(0)
}

pub fn icon(profile: &Profile) -> Icon {
    PICTURES[place(profile)].1
}

pub fn picture_name(place: usize, words: Words) -> String {
    words.get(&format!("portrait.{}", PICTURES[place].0))
}

pub fn name(profile: &Profile, words: Words) -> String {
    profile.name.clone().map_or_else(|| picture_name(place(profile), words), |name| clipped(name, LONGEST_NAME))
}
