//! Opens a curator's file, if it is an ordinary one within its limit. Opening a FIFO would wait for ever.

use std::fs::{self, File};
use std::path::Path;

pub const NO_ORDINARY_FILE: &str = "this is no ordinary file, so it is not read";

/// What a kind of file is called in a refusal, how large it may be, and what to do with a larger one.
pub struct Limit {
    pub noun: &'static str,
    pub megabytes: u64,
    pub advice: &'static str,
}

impl Limit {
    pub fn unreadable(&self, error: std::io::Error) -> String {
        format!("this {} cannot be read: {error}", self.noun)
    }

    /// With its length.
    pub fn open(&self, path: &Path) -> Result<(File, u64), String> {
        let Limit { noun, megabytes, advice } = self;
        match fs::metadata(path).map_err(|error| self.unreadable(error))? {
            data if !data.is_file() => Err(NO_ORDINARY_FILE.into()),
            data if data.len() > megabytes << 20 => {
                Err(format!("this {noun} is over {megabytes} MB, the most that one may be: {advice}"))
            }
            data => Ok((File::open(path).map_err(|error| self.unreadable(error))?, data.len())),
        }
    }
}
