//! What a person sees at a glance: a piece to take, and a mate in one.

use engine::search::material::{gain, legal_exchange};
use shakki_tools::board::after;
use shakmaty::{Chess, Move, Position};

/// The least that counts as winning material: the exchange, or a piece for a pawn.
pub const REAL_GAIN: i32 = 200;

pub fn captures_and_promotions(position: &Chess) -> impl Iterator<Item = Move> + use<> {
    position.legal_moves().into_iter().filter(|played| played.is_capture() || played.is_promotion())
}

/// The most that the side to move wins on any one square.
pub fn loot(position: &Chess) -> i32 {
    captures_and_promotions(position).map(|capture| legal_exchange(position, capture)).fold(0, i32::max)
}

/// Whether a move leaves nothing to be simply taken.
pub fn is_safe(position: &Chess, played: Move) -> bool {
    loot(&after(position, played)) - gain(played) < REAL_GAIN
}

pub fn has_mate_in_one(position: &Chess) -> bool {
    position.legal_moves().into_iter().any(|played| after(position, played).is_checkmate())
}

/// The position if the side to move could pass, which it cannot in check.
pub fn passed(position: &Chess) -> Option<Chess> {
    position.clone().swap_turn().ok()
}
