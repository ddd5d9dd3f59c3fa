//! The browser's shell round the same player, layout and renderer. `packaging/web/` is its other half.

mod exports;
mod files;
mod messages;
mod page;
mod storage;
mod surface;
