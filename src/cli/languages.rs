//! The language that a flag, the config or the system asks for.

use super::usage::Usage;
use crate::shell::config::ConfigFile;
use crate::text::{Lang, Translations};

pub fn system_language(translations: &Translations) -> Option<Lang> {
    translations.find(sys_locale::get_locale()?.split(['-', '_', '.']).next()?)
}

/// The usual one is the system's, or else the disc's own.
pub fn named_or_usual(translations: &Translations, named: Option<&str>) -> Result<Lang, Usage> {
    let usual = || Ok(system_language(translations).unwrap_or(translations.home()));
    named.map_or_else(usual, |code| find_language(translations, code))
}

/// The codes of those that the config names and the disc has.
pub fn configured_languages(translations: &Translations, file: &ConfigFile) -> Vec<String> {
    let is_known = |code: &&String| {
        find_language(translations, code).inspect_err(|cause| file.complain("languages", cause)).is_ok()
    };
    file.config.languages.iter().filter(is_known).cloned().collect()
}

pub fn find_language(translations: &Translations, code: &str) -> Result<Lang, Usage> {
    translations.find(code).ok_or_else(|| {
        let codes: Vec<&str> = translations.every_lang().map(|lang| translations.code(lang)).collect();
        Usage(format!("there is no language \"{code}\". The languages are {}", codes.join(", ")))
    })
}
