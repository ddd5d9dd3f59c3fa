//! The name of a page, such as `rules/knight`, and the ids of its words.

use crate::text::{Text, slug};
use std::fmt;

const MAIN: &str = "main";
/// The attributes that any page may have.
pub const COMMON_ATTRIBUTES: [&str; 2] = ["note", "intro"];
/// The built-in pages that came after disc format 1. A curator's page with one of these ids does not replace the
/// built-in one or merge with it, but displaces it.
const NEWER_THAN_FORMAT_1: [&str; 8] = [
    "course",
    "visit",
    "profiles",
    "extras/my-games",
    "extras/play/small",
    "puzzles/for-you",
    "puzzles/strength",
    "puzzles/tactics",
];
/// Ends the name of a displaced page.
const DISPLACED: &str = "-built-in";

/// Whether a disc has the page is for the disc to say.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PageId(String);

/// Whether a file with this extension is a page.
pub fn is_page(extension: &str) -> bool {
    extension.eq_ignore_ascii_case("toml") || extension.eq_ignore_ascii_case("pgn")
}

/// A name as Fluent takes it: ASCII, and starting with a letter.
fn identifier(name: &str) -> String {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
    let name = if is_plain { name.into() } else { slug(name) };
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) { name } else { format!("n{name}") }
}

impl PageId {
    pub fn main() -> PageId {
        PageId(MAIN.into())
    }

    /// From a path as a person may write it: `Games/Kerhon peli.pgn`.
    pub fn of_path(path: &str) -> PageId {
        let path = path.rsplit_once('.').filter(|(_, end)| is_page(end)).map_or(path, |(stem, _)| stem);
        PageId(path.split(['/', '\\']).map(slug).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_main(&self) -> bool {
        self.0 == MAIN
    }

    /// The names on the way from the main menu to the page.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.0.split('/').filter(|_| !self.is_main())
    }

    /// The last of its parts.
    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or(&self.0)
    }

    pub fn child(&self, name: impl fmt::Display) -> PageId {
        PageId(if self.is_main() { name.to_string() } else { format!("{self}/{name}") })
    }

    /// None for the main menu.
    pub fn parent(&self) -> Option<PageId> {
        (!self.is_main()).then(|| self.0.rsplit_once('/').map_or(MAIN, |(parent, _)| parent).into())
    }

    /// The page and the menus above it, outermost first, without the main menu.
    pub fn path(&self) -> Vec<PageId> {
        let upwards = std::iter::successors(Some(self.clone()), PageId::parent);
        let mut path: Vec<PageId> = upwards.filter(|page| !page.is_main()).collect();
        path.reverse();
        path
    }

    /// Whether it is this page, or lies under it.
    pub fn is_within(&self, menu: &PageId) -> bool {
        menu.is_main() || self.0.strip_prefix(&menu.0).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// The id cut after one of the newer built-in pages with this ending, if it lies within one.
    fn split_at_newer(&self, ending: &str) -> Option<(&str, &str)> {
        NEWER_THAN_FORMAT_1.into_iter().find_map(|newer| {
            let rest = self.0.strip_prefix(newer)?.strip_prefix(ending)?;
            (rest.is_empty() || rest.starts_with('/')).then_some((newer, rest))
        })
    }

    /// Whether it is a built-in page that came after format 1, or lies under one.
    pub(super) fn is_newer(&self) -> bool {
        self.split_at_newer("").is_some()
    }

    /// The id that a newer built-in page goes by where a curator's page has its own.
    pub(super) fn displaced(&self) -> PageId {
        self.split_at_newer("").map_or_else(|| self.clone(), |(newer, rest)| PageId([newer, DISPLACED, rest].concat()))
    }

    /// The id that a displaced page has on other discs.
    pub fn undisplaced(&self) -> PageId {
        self.split_at_newer(DISPLACED).map_or_else(|| self.clone(), |(newer, rest)| PageId([newer, rest].concat()))
    }

    fn text(&self, id: String) -> Text {
        Text { id, inline: None, page: Some(self.0.clone()) }
    }

    /// The id of the message that holds the page's words.
    pub fn message(&self) -> String {
        identifier(&self.undisplaced().0.replace('/', "-"))
    }

    /// The page's title, with what a curator wrote in place.
    pub fn title(&self, inline: Option<String>) -> Text {
        Text { inline, ..self.text(self.message()) }
    }

    /// One of the page's texts: a step, a move or its `note`.
    pub fn attribute(&self, name: &str) -> Text {
        self.text(format!("{}.{}", self.message(), identifier(name)))
    }
}

impl Default for PageId {
    fn default() -> PageId {
        PageId::main()
    }
}

/// The id exactly as it is written.
impl From<&str> for PageId {
    fn from(id: &str) -> PageId {
        PageId(id.into())
    }
}

impl From<&PageId> for String {
    fn from(page: &PageId) -> String {
        page.0.clone()
    }
}

impl PartialEq<&str> for PageId {
    fn eq(&self, id: &&str) -> bool {
        self.0 == *id
    }
}

impl fmt::Display for PageId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
