//! The piece letters that a game may be written in.

use shakmaty::Role;
use std::fmt;
use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    English,
    Finnish,
    /// German has the same letters.
    Swedish,
}

impl Letters {
    pub const ALL: [Letters; 3] = [Letters::English, Letters::Finnish, Letters::Swedish];

    pub fn role(self, letter: char) -> Option<Role> {
        let letters = match self {
            Letters::English => "PNBRQK",
            Letters::Finnish => "PRLTDK",
            Letters::Swedish => "PSLTDK",
        };
        letters.find(letter).map(|index| Role::ALL[index])
    }
}

impl FromStr for Letters {
    type Err = String;

    fn from_str(code: &str) -> Result<Letters, String> {
        match code.to_lowercase().as_str() {
            "en" => Ok(Letters::English),
            "fi" => Ok(Letters::Finnish),
            "sv" | "de" => Ok(Letters::Swedish),
            _ => Err(format!("the piece letters must be en, fi, sv or de, not {code:?}")),
        }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Letters::English => "English letters (K Q R B N)",
            Letters::Finnish => "Finnish letters (K D T L R)",
            Letters::Swedish => "Swedish or German letters (K D T L S)",
        })
    }
}
