//! What screens share.

pub mod attempt;
pub mod caption;
pub mod card;
pub mod cheer;
pub mod course;
pub mod entry;
pub mod hop;
pub mod keyboard;
pub mod ladder;
pub mod list;
pub mod pager;
pub mod picker;
pub mod play_board;
pub mod playhead;
pub mod portrait;
pub mod preview;
pub mod props;
pub mod question;
pub mod saved_game;
pub mod time_controls;
pub mod timeline;
