//! Looking words up in one viewer's language.

use super::language::Language;
use super::namesakes::Scope;
use super::translations::{Lang, Translations};
use super::wording::{Text, slug};
use engine::rules::notation::{figurine_role, role_name};
use fluent::{FluentArgs, FluentValue};

/// The language that fills the gaps of all others when the disc's own cannot.
const LAST_RESORT: &str = "en";

pub type Args<'a> = [(&'a str, FluentValue<'a>)];

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub(super) translations: &'a Translations,
    pub lang: Lang,
}

impl Translations {
    pub fn words(&self, lang: Lang) -> Words<'_> {
        Words { translations: self, lang }
    }
}

impl<'a> Words<'a> {
    pub(super) fn language(self) -> &'a Language {
        self.translations.language(self.lang)
    }

    pub fn in_language(self, lang: Lang) -> Words<'a> {
        Words { lang, ..self }
    }

    pub fn code(self) -> &'a str {
        &self.language().code
    }

    /// None for a message that is missing, or broken: another language then stands in.
    pub(super) fn format_in(self, lang: Lang, id: &str, scope: Scope, args: Option<&FluentArgs>) -> Option<String> {
        let formatted = self.translations.language(lang).format(id, scope, args, &self.language().letters)?;
        if formatted.is_broken {
            self.translations.misses.borrow_mut().insert(id.into());
            return None;
        }
        Some(formatted.text)
    }

    fn fallback(self, id: &str, scope: Scope, args: Option<&FluentArgs>) -> Option<String> {
        let translations = self.translations;
        let others = [translations.home].into_iter().chain(translations.find(LAST_RESORT)).chain(translations.langs());
        others.filter(|&lang| lang != self.lang).find_map(|lang| self.format_in(lang, id, scope, args))
    }

    /// The viewer's Fluent, then the inline text, then the disc language's Fluent.
    pub fn find(self, text: &Text) -> Option<String> {
        self.as_written(text).map(|written| self.without_figurines(written))
    }

    /// The fonts have none. In a move a figurine becomes the viewer's letter, and elsewhere the piece's name.
    fn without_figurines(self, text: String) -> String {
        if !text.contains(|sign| figurine_role(sign).is_some()) {
            return text;
        }
        let spelt = |(at, sign): (usize, char)| {
            let (before, after) = (&text[..at], &text[at + sign.len_utf8()..]);
            let is_move = before.ends_with(['=', '1', '8']) || after.starts_with(|c: char| c.is_ascii_alphanumeric());
            match figurine_role(sign) {
                Some(role) if is_move => self.language().letters.pieces[role].clone(),
                Some(role) => self.get(&format!("piece.{}", role_name(role))),
                None => sign.into(),
            }
        };
        text.char_indices().map(spelt).collect()
    }

    fn as_written(self, text: &Text) -> Option<String> {
        let inline = self.translations.inline(text);
        let scope = self.translations.scope(text);
        // In the language that it is written in, a curator's text replaces a built-in one.
        let replaces = self.lang == self.translations.home || self.translations.is_overruled(&text.id);
        if inline.is_some() && replaces && !self.language().has_own(&text.id, scope) {
            return inline;
        }
        self.format_in(self.lang, &text.id, scope, None).or(inline).or_else(|| self.fallback(&text.id, scope, None))
    }

    pub fn text(self, text: &Text) -> String {
        self.find(text).unwrap_or_else(|| self.missing(&text.id))
    }

    pub fn get(self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(self, id: &str, args: &Args) -> String {
        let args: FluentArgs = args.iter().cloned().collect();
        let own = self.format_in(self.lang, id, Scope::Common, Some(&args));
        own.or_else(|| self.fallback(id, Scope::Common, Some(&args))).unwrap_or_else(|| self.missing(id))
    }

    fn missing(self, id: &str) -> String {
        self.translations.misses.borrow_mut().insert(id.into());
        id.into()
    }

    /// The language's name for itself.
    pub fn language_name(self) -> String {
        self.format_in(self.lang, "language-name", Scope::Common, None).unwrap_or_else(|| self.code().into())
    }

    /// A name as it is written is better than its translation into some third language.
    fn renamed(self, id: &str) -> Option<String> {
        self.format_in(self.lang, id, Scope::Common, None)
            .or_else(|| self.format_in(self.translations.home, id, Scope::Common, None))
    }

    /// A `place` or an `event`; one with no message shows as written.
    pub fn name(self, kind: &str, written: &str) -> String {
        self.renamed(&format!("{kind}-{}", slug(written))).unwrap_or_else(|| written.into())
    }

    /// A person written as in PGN: `Spassky, Boris`.
    pub fn person(self, written: &str) -> String {
        self.renamed(&format!("person-{}", slug(written))).unwrap_or_else(|| match written.split_once(',') {
            Some((last, first)) => format!("{} {}", first.trim(), last.trim()).trim().into(),
            None => written.into(),
        })
    }

    pub fn surname(self, written: &str) -> String {
        let short = self.renamed(&format!("person-{}.short", slug(written)));
        short.unwrap_or_else(|| written.split(',').next().unwrap_or(written).trim().into())
    }

    pub(super) fn month(self, month: u8) -> String {
        self.with("month", &[("month", month.into())])
    }

    pub fn date(self, year: u16, month: u8, day: u8) -> String {
        let month = self.month(month);
        self.with("date", &[("year", year.to_string().into()), ("month", month.into()), ("day", day.into())])
    }
}
