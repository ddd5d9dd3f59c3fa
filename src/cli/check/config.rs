//! Checks a config: its own mistakes, and those that only its disc can show.

use super::fit;
use crate::cli::languages::find_language;
use crate::disc::{PageId, Problem};
use crate::render::fonts::Fonts;
use crate::shell::config::{ConfigFile, Hours, hours_of};
use crate::shell::folder;
use anyhow::{Context, ensure};
use std::path::Path;

/// Returns the hours too, with its disc's.
pub fn check(path: &Path) -> anyhow::Result<(Vec<Problem>, Hours)> {
    let mut file = ConfigFile::read(path).with_context(|| format!("cannot read the config {}", path.display()))?;
    let is_page = file.problems.iter().any(|problem| problem.cause.starts_with("kind is left out"));
    ensure!(!is_page, "{} is a page and no config: check the disc folder that it is in", path.display());
    let mut problems = std::mem::take(&mut file.problems);
    let config = &file.config;
    let disc = folder::load(config.disc.as_deref(), &[]).or_else(|error| {
        problems.push(file.mistake("disc", format_args!("{error:#}")));
        folder::load(None, &[])
    })?;
    let unknown = |code: &String| find_language(&disc.translations, code).err();
    problems.extend(config.language.iter().filter_map(unknown).map(|cause| file.mistake("language", cause)));
    problems.extend(config.languages.iter().filter_map(unknown).map(|cause| file.mistake("languages", cause)));
    let unheard = config.welcome.keys().filter(|code| !code.is_empty()).filter_map(unknown);
    problems.extend(unheard.map(|cause| Problem { is_warning: true, ..file.mistake("welcome", cause) }));
    for page in config.hide.iter().filter(|page| !disc.has(&PageId::of_path(page))) {
        problems.push(file.mistake("hide", format_args!("there is no page \"{page}\"")));
    }
    let fonts = Fonts::new().map_err(anyhow::Error::msg)?;
    for letter in config.welcome.values().filter_map(|line| fit::missing_letter(line, &fonts)) {
        problems.push(file.mistake("welcome", format_args!("the fonts have no glyph for {letter:?}")));
    }
    Ok((problems, config.hours.clone().over(hours_of(&disc).0)))
}
