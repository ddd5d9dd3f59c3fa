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
mod input;
mod kiosk;
mod render;
mod shell;

// The inner rooms, which clippy.toml keeps from files, threads and clocks.
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod disc;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod formats;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod import;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod layout;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod player;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod scene;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod text;

pub use cli::run;
