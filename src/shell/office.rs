//! The place where the staff screen's errands plug into a run.

use super::config::Config;
use crate::player::staff::errand::{Errand, Reply};

pub trait Office: Send + Sync {
    /// It may take minutes.
    fn run(&self, errand: Errand) -> Reply;

    /// As it is now saved.
    fn config(&self) -> Config;
}
