//! Wrong usage, as an error.

/// A mistake in how the program was called, which ends it with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);
