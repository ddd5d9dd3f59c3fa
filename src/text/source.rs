//! A Fluent file as it comes in, and a mistake in one.

use std::ops::Range;

pub struct Source {
    pub code: String,
    pub file: String,
    pub text: String,
    /// It comes from a curator's folder.
    pub is_own: bool,
}

pub struct Fault {
    pub span: Range<usize>,
    pub cause: String,
}

/// A built-in file that is parsed when one of its messages is first asked for. It refers to no other file, nor any to it.
pub struct Unread {
    pub code: String,
    pub messages: Vec<String>,
    pub read: Box<dyn FnOnce() -> Vec<Source>>,
}
