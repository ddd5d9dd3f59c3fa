//! What stands above a game's moves: its tags, or a title that stands in for them.

use super::lexer::{Lexeme, Lexer, Token};
use super::symbols::{self, is_blank, is_dash};
use std::iter::Peekable;
use std::ops::Range;

pub const MAX_TAGS: usize = 200;
/// The tag by which an imported game is known again, however it has been edited.
pub const FINGERPRINT: &str = "Fingerprint";
/// Writing a game may add these and the roster, so they do not count towards the limit.
const ADDED_TAGS: [&str; 5] = ["Title", "SetUp", "FEN", "Letters", FINGERPRINT];
/// A longer line above the moves is an introduction.
const LONGEST_TITLE: usize = 80;
/// These come first in every PGN, in this order.
pub const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
/// How a typed game names its players, as in `Valkea: Aino`.
const SIDES: [(&str, [&str; 6]); 2] = [
    ("White", ["white", "valkea", "valkoinen", "valkeat", "vit", "weiß"]),
    ("Black", ["black", "musta", "mustat", "svart", "svarta", "schwarz"]),
];

#[derive(Debug, Clone)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub span: Range<usize>,
}

#[derive(Debug, Default)]
pub struct Head {
    pub tags: Vec<Tag>,
    /// The words before the first move.
    pub intro: String,
}

fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| is_blank(letter) || letter.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// PGN's own form of `23.7.1972`, `1972-07-23` or `1972`. Nothing tells the day from the month in `3/4/1972`.
fn date(text: &str) -> Option<String> {
    let parts: Vec<&str> =
        text.trim_end_matches('.').split(|c| ".,/".contains(c) || is_dash(c)).map(str::trim).collect();
    let (year, month, day) = match parts[..] {
        [year] => (year, "??", "??"),
        [year, month] => (year, month, "??"),
        [year, month, day] if year.len() == 4 => (year, month, day),
        [day, month, year] if !text.contains('/') => (year, month, day),
        _ => return None,
    };
    let within = |part: &str, most: u8| part == "??" || (part.len() < 3 && part.parse().is_ok_and(|n: u8| n <= most));
    let is_date = year.len() == 4 && year.parse::<u16>().is_ok() && within(month, 12) && within(day, 31);
    is_date.then(|| format!("{year}.{month:0>2}.{day:0>2}"))
}

/// The two names in a title such as `Aino Virtanen – Eero Lahti`.
fn players(title: &str) -> Option<(String, String)> {
    let title = title.replace(is_dash, "-");
    let (white, black) = [" - ", " vs. ", " vs "].iter().find_map(|between| title.split_once(between))?;
    let is_name = |name: &str| {
        let is_spelt = name.chars().all(|letter| {
            letter.is_alphabetic() || matches!(letter, '\u{300}'..='\u{36f}') || " .,-'’".contains(letter)
        });
        is_spelt && name.split(' ').count() <= 4 && name.split(' ').all(|word| word.starts_with(char::is_uppercase))
    };
    (is_name(white) && is_name(black)).then(|| (white.into(), black.into()))
}

impl Head {
    /// Takes everything up to the first move.
    pub fn read(tokens: &mut Peekable<Lexer>) -> Head {
        let (mut head, mut titles) = (Head::default(), Vec::new());
        while let Some(Lexeme { token, span, .. }) = tokens.peek() {
            match token {
                Token::Tag(name, _) if !head.has_room_for(name) => break,
                Token::Tag(name, value) => {
                    if head.tags.is_empty() {
                        // A comment above the tags is about the file.
                        head.intro.clear();
                    }
                    head.set(name, &tidy(value), span.clone());
                }
                Token::Comment(comment) => head.intro.extend([" ", comment]),
                // A label, such as "Solution:".
                Token::Prose(line) if !head.tags.is_empty() && line.trim_end().ends_with(':') => {}
                Token::Prose(line) => titles.push((tidy(line.trim_matches(['#', '*', '/', ':', ' '])), span.clone())),
                // What is left of the game before.
                Token::Result(_) if head.tags.is_empty() => {}
                _ => break,
            }
            tokens.next();
        }
        let mut remarks = String::new();
        for (title, span) in titles {
            if !head.take_title(&title, span) {
                remarks.extend([" ", &title]);
            }
        }
        head.intro.insert_str(0, &remarks);
        head
    }

    fn has_room_for(&self, name: &str) -> bool {
        let counts = |name: &str| !ROSTER.iter().chain(&ADDED_TAGS).any(|free| free.eq_ignore_ascii_case(name));
        self.tags.len() < MAX_TAGS
            || !counts(name)
            || self.tags.iter().filter(|tag| counts(&tag.name)).count() < MAX_TAGS
    }

    fn take_title(&mut self, title: &str, span: Range<usize>) -> bool {
        if self.get("Date").is_none() {
            let words = title.split(' ').map(|word| word.trim_matches([',', '(', ')']));
            if let Some(day) = words.filter_map(date).find(|day| !day.contains('?')) {
                self.set("Date", &day, span.clone());
            }
        }
        let side = |word: &str| SIDES.iter().find(|(_, names)| names.contains(&word.to_lowercase().as_str()));
        if let Some((label, name)) = title.split_once(": ")
            && let Some((tag, _)) = side(label)
            && self.get(tag).is_none()
        {
            self.set(tag, name, span);
            return true;
        }
        // The head of a score sheet's columns, a rule or a bare date says nothing more.
        let words = title.split([' ', ';']);
        if !title.contains(char::is_alphabetic) || (words.clone().count() <= 3 && words.filter_map(side).count() == 2) {
            return true;
        }
        if let Some((white, black)) = players(title).filter(|_| self.get("White").or(self.get("Black")).is_none()) {
            self.set("White", &white, span.clone());
            self.set("Black", &black, span);
            return true;
        }
        // Below the players' names, a line tells the occasion.
        let is_below = self.tag("White").is_some_and(|white| white.span.start < span.start);
        let name = if is_below { "Event" } else { "Title" };
        let is_taken = self.get(name).is_none() && title.chars().count() <= LONGEST_TITLE;
        if is_taken {
            self.set(name, title, span);
        }
        is_taken
    }

    pub fn set(&mut self, name: &str, value: &str, span: Range<usize>) {
        let name = ROSTER.into_iter().chain(["FEN"]).find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name);
        let standard = match name {
            "Date" => date(value),
            "Result" => symbols::result(value).map(|(outcome, _)| outcome.to_string()),
            _ => None,
        };
        let tag = Tag { name: name.into(), value: standard.unwrap_or_else(|| value.into()), span };
        match self.tags.iter_mut().find(|old| old.name.eq_ignore_ascii_case(name)) {
            Some(old) => *old = tag,
            None => self.tags.push(tag),
        }
    }

    /// None for a tag that is missing or says only `?`.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        let tag = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name));
        tag.filter(|tag| !tag.value.chars().all(|letter| "?.*".contains(letter) || is_dash(letter)))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.tag(name).map(|tag| tag.value.as_str())
    }

    /// The title that was written, or the event of a game that names no players.
    pub fn title(&self) -> Option<&str> {
        let is_nameless = self.get("White").or(self.get("Black")).is_none();
        self.get("Title").or(self.get("ChapterName").or(self.get("Event")).filter(|_| is_nameless))
    }

    pub fn year(&self) -> Option<u16> {
        let mut numbers = self.get("Date").or(self.get("UTCDate"))?.split(|letter: char| !letter.is_ascii_digit());
        numbers.find(|number| number.len() == 4)?.parse().ok()
    }
}
