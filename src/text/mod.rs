//! The words: Fluent bundles for every language, and the lookup that falls back between them.

mod chess;
mod language;
#[allow(dead_code)]
mod motif;
mod references;
mod spoken;
pub mod stubs;
mod syntax;
mod words;

pub use chess::capitalised;
pub use language::FUNCTIONS;
pub use syntax::Definition;
pub use words::{Text, Words, is_name, slug};

use language::Language;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The language that fills the gaps of all others when the disc's own cannot.
const LAST_RESORT: &str = "en";

/// A language's place in its `Translations`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lang(usize);

/// One Fluent file.
pub struct Source {
    pub code: String,
    pub file: String,
    pub text: String,
    /// It comes from a curator's folder.
    pub is_own: bool,
}

/// A mistake in a Fluent file.
pub struct Fault {
    pub span: Range<usize>,
    pub cause: String,
}

pub struct Translations {
    languages: Vec<Language>,
    /// The disc's own language, which fills the gaps of the others.
    home: Lang,
    /// What a curator wrote in place for texts that are asked for by id alone, such as a menu's title.
    inline: RefCell<BTreeMap<String, String>>,
    /// Messages that were asked for and were missing or broken, for `check`.
    misses: RefCell<BTreeSet<String>>,
}

/// Whether this is a language code such as `sv` or `pt-BR`.
pub fn is_code(code: &str) -> bool {
    let language = code.split('-').next().unwrap_or(code);
    (2..=3).contains(&language.len()) && !code.contains('_') && code.parse::<unic_langid::LanguageIdentifier>().is_ok()
}

impl Translations {
    /// A later source overrides an earlier one, value by value and attribute by attribute.
    /// `home` comes first in the toggle. `report` is told each mistake, with its file's name and text.
    pub fn new(home: &str, sources: Vec<Source>, mut report: impl FnMut(&str, &str, Fault)) -> Translations {
        let mut translations = Translations {
            languages: vec![Language::new(home)],
            home: Lang(0),
            inline: RefCell::default(),
            misses: RefCell::default(),
        };
        for source in sources {
            let Lang(index) = translations.find(&source.code).unwrap_or_else(|| {
                translations.languages.push(Language::new(&source.code));
                Lang(translations.languages.len() - 1)
            });
            translations.languages[index].add(source, &mut report);
        }
        translations.languages.iter_mut().for_each(Language::learn_letters);
        translations
    }

    pub fn langs(&self) -> impl Iterator<Item = Lang> + use<> {
        (0..self.languages.len()).map(Lang)
    }

    pub fn home(&self) -> Lang {
        self.home
    }

    pub fn find(&self, code: &str) -> Option<Lang> {
        self.languages.iter().position(|language| language.code.eq_ignore_ascii_case(code)).map(Lang)
    }

    pub fn code(&self, lang: Lang) -> &str {
        &self.languages[lang.0].code
    }

    pub fn after(&self, lang: Lang) -> Lang {
        Lang((lang.0 + 1) % self.languages.len())
    }

    pub fn words(&self, lang: Lang) -> Words<'_> {
        Words { translations: self, lang }
    }

    /// Gives an id the text that a curator wrote in place, if there is one.
    pub fn write_in(&self, id: String, text: Option<String>) {
        self.inline.borrow_mut().extend(text.map(|text| (id, text)));
    }

    /// What a curator wrote in place for this text.
    pub fn inline(&self, text: &Text) -> Option<String> {
        text.inline.clone().or_else(|| self.inline.borrow().get(&text.id).cloned())
    }

    /// Whether the text can be shown in any language.
    pub fn has(&self, text: &Text) -> bool {
        self.langs().any(|lang| self.translates(lang, &text.id)) || self.inline(text).is_some()
    }

    /// Whether this language's own Fluent has the id. A stub is no translation.
    pub fn translates(&self, lang: Lang, id: &str) -> bool {
        self.languages[lang.0].has(id)
    }

    /// The characters in the longest translation; None if no language has the text.
    pub fn longest(&self, text: &Text) -> Option<usize> {
        let translations = self.languages.iter().filter_map(|it| it.format(&text.id, None, &it.letters));
        let translations = translations.map(|text| text.unwrap_or_else(|partial| partial));
        translations.chain(self.inline(text)).map(|text| text.chars().count()).max()
    }

    /// Every value and attribute that a language's files hold, stubs too, in the order that they are written.
    pub fn definitions(&self, lang: Lang) -> Vec<Definition<'_>> {
        self.languages[lang.0].definitions()
    }

    /// The messages, terms and functions that a definition names, but that its language lacks.
    pub fn dead_references(&self, lang: Lang, definition: &Definition) -> Vec<String> {
        self.languages[lang.0].dead_references(definition)
    }

    pub fn take_misses(&self) -> BTreeSet<String> {
        self.misses.take()
    }
}
