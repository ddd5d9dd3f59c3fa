//! What screens share.

pub mod attempt;
pub mod caption;
pub mod entry;
pub mod hop;
pub mod list;
pub mod picker;
pub mod play_board;
pub mod playhead;
pub mod props;
pub mod saved_game;
pub mod timeline;
