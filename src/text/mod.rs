//! The words: Fluent bundles for every language, and the lookup that falls back between them.

mod chess;
mod words;

pub use chess::capitalised;
pub use words::{Text, Words, slug};

use crate::chess::notation::Letters;
use fluent::{FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use shakmaty::ByRole;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

/// The language that fills the gaps of all others when the disc's own cannot.
const LAST_RESORT: &str = "en";

/// A language's place in its `Library`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lang(usize);

/// One Fluent file.
pub struct Source {
    pub code: String,
    pub file: String,
    pub text: String,
}

/// A mistake in a Fluent file.
pub struct Fault {
    pub file: String,
    pub span: Range<usize>,
    pub cause: String,
}

struct Language {
    code: String,
    bundle: FluentBundle<Rc<FluentResource>>,
    files: Vec<(String, Rc<FluentResource>)>,
    letters: Letters,
}

pub struct Library {
    languages: Vec<Language>,
    /// The disc's own language, which fills the gaps of the others.
    home: Lang,
    /// Messages that were asked for and were missing or broken, for `check`.
    misses: RefCell<BTreeSet<String>>,
}

impl Language {
    fn new(code: &str) -> Language {
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
        // Otherwise bidi marks end up in JSON, speech and glyphs.
        bundle.set_use_isolating(false);
        let pieces = ByRole { pawn: "", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" }.map(String::from);
        Language { code: code.into(), bundle, files: Vec::new(), letters: Letters { pieces, castling: "O".into() } }
    }

    /// `id` is a message, or `message.attribute`. An error holds what could be made of a broken message.
    fn format(&self, id: &str, args: Option<&fluent::FluentArgs>) -> Option<Result<String, String>> {
        let pattern = match id.split_once('.') {
            Some((message, attribute)) => self.bundle.get_message(message)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, args, &mut errors).into_owned();
        Some(if errors.is_empty() { Ok(text) } else { Err(text) })
    }

    /// Reads the piece letters, and lets messages write moves in them with `SAN("Nf3")`.
    fn learn_letters(&mut self) {
        let mut letters = self.letters.clone();
        let read = |name: &str| self.format(&format!("letters.{name}"), None).and_then(Result::ok);
        for role in shakmaty::Role::ALL {
            if let Some(letter) = read(chess::role_name(role)) {
                letters.pieces[role] = letter;
            }
        }
        letters.castling = read("castling").unwrap_or(letters.castling);
        self.letters = letters.clone();
        let added = self.bundle.add_function("SAN", move |arguments, _| match arguments {
            [FluentValue::String(san)] => letters.write(san).into(),
            _ => FluentValue::Error,
        });
        debug_assert!(added.is_ok());
    }
}

impl Library {
    /// A later source overrides an earlier one, message by message. `home` comes first in the toggle.
    pub fn new(home: &str, sources: Vec<Source>) -> (Library, Vec<Fault>) {
        let mut languages = vec![Language::new(home)];
        let mut faults = Vec::new();
        for Source { code, file, text } in sources {
            let resource = FluentResource::try_new(text).unwrap_or_else(|(partial, errors)| {
                let fault = |error: fluent_syntax::parser::ParserError| Fault {
                    file: file.clone(),
                    span: error.pos,
                    cause: error.kind.to_string(),
                };
                faults.extend(errors.into_iter().map(fault));
                partial
            });
            let index = languages.iter().position(|language| language.code == code).unwrap_or_else(|| {
                languages.push(Language::new(&code));
                languages.len() - 1
            });
            let resource = Rc::new(resource);
            languages[index].bundle.add_resource_overriding(Rc::clone(&resource));
            languages[index].files.push((file, resource));
        }
        languages.iter_mut().for_each(Language::learn_letters);
        (Library { languages, home: Lang(0), misses: RefCell::default() }, faults)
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
        Words { library: self, lang }
    }

    /// The characters in the longest translation; None if no language has the text.
    pub fn longest(&self, text: &Text) -> Option<usize> {
        let translations = self.languages.iter().filter_map(|language| language.format(&text.id, None));
        let translations = translations.map(|text| text.unwrap_or_else(|partial| partial));
        translations.chain(text.inline.clone()).map(|text| text.chars().count()).max()
    }

    /// Every id that a language defines, as `message` or `message.attribute`, with its file.
    pub fn ids(&self, lang: Lang) -> Vec<(String, &str)> {
        let mut ids = Vec::new();
        for (file, resource) in &self.languages[lang.0].files {
            for entry in resource.entries() {
                let Entry::Message(message) = entry else { continue };
                let name = message.id.name;
                ids.extend(message.value.iter().map(|_| (name.to_string(), file.as_str())));
                ids.extend(message.attributes.iter().map(|a| (format!("{name}.{}", a.id.name), file.as_str())));
            }
        }
        ids
    }

    pub fn take_misses(&self) -> BTreeSet<String> {
        self.misses.take()
    }
}
