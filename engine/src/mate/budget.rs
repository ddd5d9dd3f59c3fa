//! The end of a search that ran out of nodes.

/// The search gave up, so nothing is known: there may or may not be a mate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfBudget;
