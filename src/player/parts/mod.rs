//! What screens share.

pub mod caption;
pub mod entry;
pub mod hop;
pub mod list;
pub mod picker;
pub mod play_board;
pub mod playhead;
pub mod props;
pub mod timeline;
