//! The TOML as it is written. The model is built from it elsewhere, so that the two change separately.

use super::problem::{Problem, SourceFile};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::BTreeMap;
use toml::Spanned;
use toml::value::Date;

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DiscFile {
    format: IgnoredAny,
    pub language: String,
    pub menus: BTreeMap<String, MenuEntry>,
}

impl Default for DiscFile {
    fn default() -> DiscFile {
        DiscFile { format: IgnoredAny, language: "fi".into(), menus: BTreeMap::new() }
    }
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct MenuEntry {
    pub order: Vec<String>,
    pub shortcuts: Vec<String>,
    pub hidden: Vec<String>,
    pub play_all: bool,
    pub icon: Option<String>,
}

pub enum PageFile {
    Lesson(Lesson),
    Puzzles(Puzzles),
    Player(Box<Player>),
    Play(GameKind),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    pub title: Option<String>,
    pub icon: Option<String>,
    pub variant: Option<Variant>,
    #[serde(default)]
    pub dots: bool,
    pub then: Option<String>,
    pub step: Vec<Spanned<Step>>,
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    Antichess,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: Option<String>,
    pub say: Option<String>,
    pub diagram: Option<Spanned<String>>,
    pub fen: Option<Spanned<String>>,
    #[serde(default)]
    pub show: Vec<Spanned<String>>,
    pub task: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzles {
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    pub title: Option<String>,
    pub puzzle: Vec<Puzzle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub id: Spanned<String>,
    pub fen: Spanned<String>,
    pub mate: Spanned<u8>,
    pub title: Option<String>,
    pub say: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Player {
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    pub pgn_names: Vec<String>,
    pub born: Spanned<Happening>,
    pub died: Option<Spanned<Happening>>,
    #[serde(default)]
    pub titles: Vec<Dated>,
    #[serde(default)]
    pub facts: Vec<Dated>,
    #[serde(default)]
    pub matches: Vec<Match>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Happening {
    pub date: Option<Date>,
    pub when: Option<String>,
    pub place: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dated {
    pub id: String,
    #[serde(default)]
    pub years: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub years: String,
    pub event: String,
    pub against: String,
    #[serde(default)]
    pub places: Vec<String>,
    pub score: Option<Spanned<String>>,
    #[serde(default)]
    pub forfeits: u8,
    pub outcome: Option<String>,
}

#[derive(Debug, Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    Computer,
    Friend,
    Antichess,
    Pawns,
}

fn parse<T: DeserializeOwned>(file: &SourceFile) -> Result<T, Problem> {
    toml::from_str(&file.text).map_err(|error| file.problem(error.span().unwrap_or(0..0), error.message()))
}

pub fn disc(file: &SourceFile) -> Result<DiscFile, Problem> {
    #[derive(Deserialize)]
    struct Version {
        format: Option<Spanned<u32>>,
    }
    // The version is read alone, since a newer format may have keys that this one refuses.
    match parse::<Version>(file)?.format {
        Some(format) if *format.get_ref() > FORMAT => {
            let cause =
                format!("this disc is in format {format}, but this shakki reads format {FORMAT}: update shakki");
            Err(file.problem(format.span(), cause))
        }
        _ => parse(file),
    }
}

pub fn page(file: &SourceFile) -> Result<PageFile, Problem> {
    #[derive(Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Kind {
        Lesson,
        Puzzles,
        Player,
        Play,
    }
    #[derive(Deserialize)]
    struct Head {
        kind: Kind,
    }
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Play {
        #[serde(rename = "kind")]
        _kind: IgnoredAny,
        game: GameKind,
    }
    Ok(match parse::<Head>(file)?.kind {
        Kind::Lesson => PageFile::Lesson(parse(file)?),
        Kind::Puzzles => PageFile::Puzzles(parse(file)?),
        Kind::Player => PageFile::Player(parse(file)?),
        Kind::Play => PageFile::Play(parse::<Play>(file)?.game),
    })
}
