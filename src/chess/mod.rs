//! The rules, and what can be worked out from them. There are no words here, in any language.

pub mod clock;
pub mod decode;
pub mod diagram;
pub mod epd;
pub mod explain;
pub mod fen;
pub mod history;
pub mod job;
pub mod marks;
pub mod mate;
pub mod mistake;
pub mod motion;
pub mod notation;
pub mod opponent;
pub mod position;
pub mod task;

#[cfg(test)]
mod properties;
