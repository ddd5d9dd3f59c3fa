//! Who is playing: choosing, making, naming, deleting and bringing back a profile.

mod screen;
mod state;
mod view;

pub use state::Profiles;
