//! shakki teaches chess on a TV, in Finnish, Swedish and English.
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

// The native commands use more of the inner rooms than a browser does.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

/// For `cargo bench --features bench` alone, and no part of the API.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;

#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod input;
#[cfg(not(target_family = "wasm"))]
mod kiosk;
#[cfg(not(target_family = "wasm"))]
mod shell;
#[cfg(target_family = "wasm")]
mod web;

// The inner rooms, which clippy.toml keeps from files, threads and clocks.
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod disc;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod drive;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod formats;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
#[cfg(not(target_family = "wasm"))]
mod import;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod layout;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod media;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod player;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod render;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod scene;
#[cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]
mod text;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
