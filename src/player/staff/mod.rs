//! The staff screen and the first start. They are no pages of the disc, so no disc can replace or hide them.

mod choose;
mod devices;
mod digits;
pub mod errand;
mod gesture;
mod lock;
mod reports;
mod rows;
mod screen;
mod state;
mod topic;
mod typing;
mod view;

pub use gesture::Gesture;
pub use lock::PinLock;
pub use state::{Door, Staff};
