//! shakki teaches chess on a TV, in Finnish and English.
//!
//! The product's surface is its command line, and the library offers only that:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     shakki::run()
//! }
//! ```
//!
//! `docs/architecture.md` is the map of the modules.

/// For `cargo bench --features bench` alone, and no part of the API.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;

mod cli;
mod disc;
mod formats;
mod import;
mod input;
mod kiosk;
mod layout;
mod player;
mod render;
mod scene;
mod shell;
mod text;

pub use cli::run;
