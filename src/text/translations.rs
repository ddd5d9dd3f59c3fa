//! Every language of a disc, and the texts that a curator wrote in place.

use super::language::{Language, LazyLanguage};
use super::namesakes::{BUILT_IN_PREFIX, Namesakes, Scope, unprefixed};
use super::source::{Fault, Source, Unread};
use super::syntax::Definition;
use super::wording::Text;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

/// A language's place in its `Translations`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lang(pub(super) usize);

/// The built-in language that joins the others only when it is asked for, and is not read until then.
pub const SPARE: &str = "sv";

pub struct Translations {
    languages: Vec<Language>,
    /// Its place is after the others. None where the disc itself speaks it.
    spare: Option<LazyLanguage>,
    is_spare_listed: Cell<bool>,
    /// The disc's own language, which fills the gaps of the others.
    pub(super) home: Lang,
    /// What a curator wrote in place for texts that are asked for by id alone, such as a menu's title.
    inline: RefCell<HashMap<String, Vec<Text>>>,
    /// The ids whose built-in words give way to those written in place, in every language.
    overruled: RefCell<HashSet<String>>,
    pub namesakes: Rc<Namesakes>,
    /// The ids that, in a curator's files, are a namesake's texts and not the built-in message's.
    claimed: HashSet<String>,
    /// Messages that were asked for and were missing or broken, for `check`.
    pub(super) misses: RefCell<BTreeSet<String>>,
}

/// Whether this is a language code such as `sv` or `pt-BR`.
pub fn is_code(code: &str) -> bool {
    let language = code.split('-').next().unwrap_or(code);
    (2..=3).contains(&language.len()) && !code.contains('_') && code.parse::<unic_langid::LanguageIdentifier>().is_ok()
}

impl Translations {
    /// A later source overrides an earlier one, value by value and attribute by attribute.
    /// `home` comes first in the toggle. `report` is told each mistake, with its file's name and text.
    pub fn new(
        home: &str,
        sources: Vec<Source>,
        unread: Vec<Unread>,
        mut report: impl FnMut(&str, &str, Fault),
    ) -> Translations {
        let mut translations = Translations {
            languages: vec![Language::new(home)],
            spare: None,
            is_spare_listed: Cell::new(false),
            home: Lang(0),
            inline: RefCell::default(),
            overruled: RefCell::default(),
            namesakes: Rc::default(),
            claimed: HashSet::new(),
            misses: RefCell::default(),
        };
        for source in sources {
            let Lang(index) = translations.find(&source.code).unwrap_or_else(|| {
                translations.languages.push(Language::new(&source.code));
                Lang(translations.languages.len() - 1)
            });
            translations.languages[index].add(source, &mut report);
        }
        for file in unread {
            if let Some(Lang(index)) = translations.find(&file.code) {
                translations.languages[index].add_unread(file);
            }
        }
        translations.languages.iter_mut().for_each(Language::learn_letters);
        translations.namesakes = Rc::new(Namesakes::new(translations.message_names(false).collect()));
        translations
    }

    /// `read` gives the files of the `SPARE` language.
    pub fn with_spare(self, read: impl FnOnce() -> Vec<Source> + 'static) -> Translations {
        Translations { spare: Some(Language::when_asked(SPARE.into(), read)), ..self }
    }

    pub fn spare(&self) -> Option<Lang> {
        self.spare.as_ref().map(|_| Lang(self.languages.len()))
    }

    /// From now on it is among the `langs`, as `check` wants.
    pub fn list_spare(&self) {
        self.is_spare_listed.set(true);
    }

    pub(super) fn language(&self, lang: Lang) -> &Language {
        match &self.spare {
            Some(spare) if lang.0 == self.languages.len() => spare,
            _ => &self.languages[lang.0],
        }
    }

    fn message_names(&self, is_own: bool) -> impl Iterator<Item = String> {
        self.languages.iter().flat_map(move |language| language.message_names(is_own)).map(String::from)
    }

    /// The messages of a curator's files that have built-in names.
    pub fn names_in_both_layers(&self) -> BTreeSet<String> {
        self.message_names(true).filter(|name| self.namesakes.is_built_in(name)).collect()
    }

    /// Gives these ids of a curator's files to their pages alone.
    pub fn claim(&mut self, ids: HashSet<String>) {
        self.languages.iter_mut().for_each(|language| language.claim(&ids));
        self.claimed = ids;
    }

    pub fn langs(&self) -> impl Iterator<Item = Lang> + use<> {
        (0..self.languages.len()).map(Lang).chain(self.spare().filter(|_| self.is_spare_listed.get()))
    }

    /// With the spare one.
    pub fn every_lang(&self) -> impl Iterator<Item = Lang> + use<> {
        (0..self.languages.len()).map(Lang).chain(self.spare())
    }

    pub fn home(&self) -> Lang {
        self.home
    }

    pub fn find(&self, code: &str) -> Option<Lang> {
        self.every_lang().find(|&lang| self.code(lang).eq_ignore_ascii_case(code))
    }

    pub fn code(&self, lang: Lang) -> &str {
        self.languages.get(lang.0).map_or(SPARE, |language| &language.code)
    }

    /// Gives a text the words that a curator wrote in place, if there are any.
    pub fn write_in(&self, text: Text, words: Option<String>) {
        if words.is_some() {
            let mut inline = self.inline.borrow_mut();
            let alike = inline.entry(text.id.clone()).or_default();
            alike.retain(|other| other.page != text.page);
            alike.push(Text { inline: words, ..text });
        }
    }

    /// The built-in words of this id are no translation of what the curator has written.
    pub fn overrule(&self, id: String) {
        self.overruled.borrow_mut().insert(id);
    }

    pub(super) fn is_overruled(&self, id: &str) -> bool {
        self.overruled.borrow().contains(id)
    }

    /// What a curator wrote in place for this text.
    pub fn inline(&self, text: &Text) -> Option<String> {
        let written_in = || self.inline.borrow().get(&text.id)?.iter().find(|it| it.page == text.page)?.inline.clone();
        text.inline.clone().or_else(written_in)
    }

    pub(super) fn scope(&self, text: &Text) -> Scope {
        let is_namesake = text.page.as_ref().is_some_and(|page| self.namesakes.has_page(page));
        if is_namesake { Scope::Namesake } else { Scope::Common }
    }

    /// Whether the text can be shown in any language.
    pub fn has(&self, text: &Text) -> bool {
        let scope = self.scope(text);
        self.languages.iter().any(|language| language.has(&text.id, scope)) || self.inline(text).is_some()
    }

    /// The id that a translator gives this text: a built-in one makes way for a namesake.
    pub(super) fn id_to_write(&self, definition: &Definition) -> String {
        let id = unprefixed(&definition.id);
        let is_the_pages = definition.is_own && self.claimed.contains(&definition.id);
        if self.namesakes.have_taken(id) && !is_the_pages { format!("{BUILT_IN_PREFIX}{id}") } else { id.into() }
    }

    /// Whether this language's own Fluent has the id, as a translator writes it. A stub is no translation.
    pub fn translates(&self, lang: Lang, id: &str) -> bool {
        let scope = if self.namesakes.have_taken(id) { Scope::Namesake } else { Scope::Common };
        let language = self.language(lang);
        if self.is_overruled(id) { language.has_own(id, scope) } else { language.has(unprefixed(id), scope) }
    }

    /// The characters in the longest translation; None if no language has the text.
    pub fn longest(&self, text: &Text) -> Option<usize> {
        let translations =
            self.languages.iter().filter_map(|it| it.format(&text.id, self.scope(text), None, &it.letters));
        let translations = translations.map(|formatted| formatted.text);
        translations.chain(self.inline(text)).map(|text| text.chars().count()).max()
    }

    /// Every value and attribute that a language's files hold, stubs too, in the order that they are written.
    pub fn definitions(&self, lang: Lang) -> Vec<Definition<'_>> {
        self.language(lang).definitions()
    }

    /// The messages, terms and functions that a definition names, but that its language lacks.
    pub fn dead_references(&self, lang: Lang, definition: &Definition) -> Vec<String> {
        self.language(lang).dead_references(definition)
    }

    pub fn take_misses(&self) -> BTreeSet<String> {
        self.misses.take()
    }
}
