//! What screens share.

pub mod desk;
pub mod entry;
pub mod hop;
pub mod leaves;
pub mod list;
pub mod picker;
pub mod playhead;
pub mod props;
pub mod timeline;
