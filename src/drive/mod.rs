//! The player worked by lines of text, and answering in JSON: `shakki drive`, and the same in a browser.

mod commands;
mod report;

pub use commands::{Drive, unknown_page};
#[cfg_attr(not(target_family = "wasm"), expect(unused_imports))]
pub use report::Report;
