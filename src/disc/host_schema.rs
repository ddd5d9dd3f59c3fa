//! The parts of `disc.toml` that tell of the place and its pictures, as they are written.

use super::days::Day;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct PictureWords {
    pub caption: Option<String>,
    pub credit: Option<String>,
    pub description: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Brand {
    pub name: Option<String>,
    pub logo: Option<String>,
    pub accent: Option<Spanned<Accent>>,
}

#[derive(Deserialize, Clone, Copy)]
#[serde(try_from = "String")]
pub struct Accent(pub [u8; 3]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Notice {
    pub id: Option<String>,
    pub say: String,
    pub first_day: Option<Spanned<Day>>,
    pub last_day: Option<Spanned<Day>>,
}

/// As in the config.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a welcome is a text in quotes, or one for each language: welcome.fi = \"…\"")]
pub enum Welcome {
    ForAll(String),
    ByLanguage(BTreeMap<String, String>),
}

impl TryFrom<String> for Accent {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Accent, &'static str> {
        let digits: Option<Vec<u8>> =
            text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Accent([red, green, blue].map(|digit| 17 * digit))),
            Some(digits) if digits.len() == 6 => Ok(Accent([0, 2, 4].map(|at| 16 * digits[at] + digits[at + 1]))),
            _ => Err("a colour is written as on the web, such as \"#7FC8F8\""),
        }
    }
}
