//! A curator's pages whose words have the name of a built-in message, such as a page `task`.
//!
//! The page keeps the name, and sees no built-in text. The built-in message can always be reached as `shakki_task`.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};

/// No page's name has an underscore.
pub const BUILT_IN_PREFIX: &str = "shakki_";

/// Whose words are looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The interface's, or those of any page that is no namesake.
    Common,
    Namesake,
}

/// The pages are learnt as their folders are listed, which is before their words are asked for.
#[derive(Default)]
pub struct Namesakes {
    built_in_messages: BTreeSet<String>,
    pages: RefCell<HashSet<String>>,
    taken_messages: RefCell<HashSet<String>>,
}

/// The `message` of `message.attribute`.
pub fn message_of(id: &str) -> &str {
    id.split('.').next().unwrap_or(id)
}

pub fn unprefixed(id: &str) -> &str {
    id.strip_prefix(BUILT_IN_PREFIX).unwrap_or(id)
}

impl Namesakes {
    pub fn new(built_in_messages: BTreeSet<String>) -> Namesakes {
        Namesakes { built_in_messages, ..Namesakes::default() }
    }

    pub fn is_built_in(&self, message: &str) -> bool {
        self.built_in_messages.contains(message)
    }

    pub fn any_built_in_starts_with(&self, start: &str) -> bool {
        self.built_in_messages.iter().any(|message| message.starts_with(start))
    }

    pub fn add(&self, page: &str, message: String) {
        self.pages.borrow_mut().insert(page.into());
        self.taken_messages.borrow_mut().insert(message);
    }

    pub fn has_page(&self, page: &str) -> bool {
        self.pages.borrow().contains(page)
    }

    /// Whether a page has taken the name of this id's message.
    pub fn have_taken(&self, id: &str) -> bool {
        self.taken_messages.borrow().contains(message_of(id))
    }
}
