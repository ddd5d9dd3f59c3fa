//! One language: its Fluent files and its piece letters.

use super::references::{Reference, references};
use super::syntax::{self, Definition};
use super::{Fault, Source, stubs};
use engine::rules::notation::{Letters, role_name};
use fluent::resolver::ResolverError;
use fluent::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use shakmaty::{ByRole, Role};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

pub const FUNCTIONS: [&str; 2] = ["SAN", "NUMBER"];

struct File {
    name: String,
    resource: Rc<FluentResource>,
    is_own: bool,
}

/// Where a pattern lies: a message's value, or one of its attributes.
struct Slot {
    file: usize,
    entry: usize,
    attribute: Option<usize>,
}

pub struct Language {
    pub code: String,
    pub letters: Arc<Letters>,
    bundle: FluentBundle<Rc<FluentResource>>,
    files: Vec<File>,
    /// By `message` or `message.attribute`, the overriding one last. A bundle overrides only whole messages.
    slots: HashMap<String, Vec<Slot>>,
    /// Those that `SAN` writes in: the viewer's, also when this language fills a gap of theirs.
    writing: Arc<Mutex<Arc<Letters>>>,
}

/// Fluent's own `NUMBER`, which here also takes digits that are passed as text, such as a year.
fn number<'a>(arguments: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let mut number = match arguments.first() {
        Some(FluentValue::Number(number)) => number.clone(),
        Some(FluentValue::String(digits)) if let Ok(number) = digits.parse() => number,
        _ => return FluentValue::Error,
    };
    number.options.merge(options);
    FluentValue::Number(number)
}

impl Language {
    pub fn new(code: &str) -> Language {
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
        // Otherwise bidi marks end up in JSON, speech and glyphs.
        bundle.set_use_isolating(false);
        let pieces = ByRole { pawn: "", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" }.map(String::from);
        let letters = Arc::new(Letters { pieces, castling: "O".into() });
        let writing = Arc::new(Mutex::new(Arc::clone(&letters)));
        let in_use = Arc::clone(&writing);
        let added = bundle.add_function("SAN", move |arguments, _| match (arguments, in_use.lock()) {
            ([FluentValue::String(san)], Ok(letters)) => letters.write(san).into(),
            _ => FluentValue::Error,
        });
        let added = added.and_then(|()| bundle.add_function("NUMBER", number));
        debug_assert!(added.is_ok());
        Language { code: code.into(), letters, bundle, files: Vec::new(), slots: HashMap::new(), writing }
    }

    pub fn add(&mut self, source: Source, report: &mut impl FnMut(&str, &str, Fault)) {
        let Source { file: name, text, is_own, .. } = source;
        if let Some(fault) = syntax::too_deep(&text) {
            return report(&name, &text, fault);
        }
        let (resource, faults) = syntax::parse(text);
        faults.into_iter().for_each(|fault| report(&name, resource.source(), fault));
        for (entry, written) in resource.entries().enumerate() {
            let Entry::Message(message) = written else { continue };
            for part in syntax::parts(message).filter(|part| !stubs::is_stub(part.pattern)) {
                let slot = Slot { file: self.files.len(), entry, attribute: part.attribute };
                self.slots.entry(part.id).or_default().push(slot);
            }
        }
        let resource = Rc::new(resource);
        self.bundle.add_resource_overriding(Rc::clone(&resource));
        self.files.push(File { name, resource, is_own });
    }

    pub fn learn_letters(&mut self) {
        let mut letters = Letters::clone(&self.letters);
        let read = |name: &str| self.format(&format!("letters.{name}"), None, &self.letters).and_then(Result::ok);
        for role in Role::ALL {
            if let Some(letter) = read(role_name(role)) {
                letters.pieces[role] = letter;
            }
        }
        letters.castling = read("castling").unwrap_or(letters.castling);
        self.letters = Arc::new(letters);
    }

    pub fn has(&self, id: &str) -> bool {
        self.slots.contains_key(id)
    }

    /// Whether a curator's file has the id.
    pub fn has_own(&self, id: &str) -> bool {
        self.slots.get(id).is_some_and(|slots| slots.iter().any(|slot| self.files[slot.file].is_own))
    }

    fn pattern(&self, slot: &Slot) -> Option<&Pattern<&str>> {
        let Entry::Message(message) = self.files[slot.file].resource.get_entry(slot.entry)? else { return None };
        slot.attribute.map_or(message.value.as_ref(), |index| Some(&message.attributes[index].value))
    }

    /// `id` is a message, or `message.attribute`. An error holds what could be made of a broken message.
    pub fn format(
        &self,
        id: &str,
        args: Option<&FluentArgs>,
        letters: &Arc<Letters>,
    ) -> Option<Result<String, String>> {
        let slots = self.slots.get(id)?;
        *self.writing.lock().ok()? = Arc::clone(letters);
        let mut broken = None;
        for pattern in slots.iter().rev().filter_map(|slot| self.pattern(slot)) {
            let mut errors = Vec::new();
            let text = self.bundle.format_pattern(pattern, args, &mut errors).into_owned();
            match errors.is_empty() {
                // It is built of another message, which is still a stub.
                _ if text.contains(stubs::MARK) => {}
                true => return Some(Ok(text)),
                false => broken = Some(Err(text)),
            }
        }
        broken
    }

    pub fn definitions(&self) -> Vec<Definition<'_>> {
        self.files.iter().flat_map(|file| syntax::definitions(&file.name, &file.resource, file.is_own)).collect()
    }

    fn has_term(&self, name: &str) -> bool {
        let mut entries = self.files.iter().flat_map(|file| file.resource.entries());
        entries.any(|entry| matches!(entry, Entry::Term(term) if term.id.name == name))
    }

    /// The reference's name, if it leads nowhere.
    fn if_dead(&self, reference: Reference) -> Option<String> {
        let message = |name| self.bundle.get_message(name);
        match reference {
            Reference::Function(name) => (!FUNCTIONS.contains(&name)).then(|| name.into()),
            Reference::Term(name) => (!self.has_term(name)).then(|| name.into()),
            Reference::Message(name, None) => message(name).and_then(|it| it.value()).is_none().then(|| name.into()),
            Reference::Message(name, Some(attribute)) => {
                let found = message(name).and_then(|it| it.get_attribute(attribute));
                found.is_none().then(|| format!("{name}.{attribute}"))
            }
        }
    }

    pub fn dead_references(&self, definition: &Definition) -> Vec<String> {
        let mut errors = Vec::new();
        self.bundle.format_pattern(definition.pattern, None, &mut errors);
        let is_endless = |error: &FluentError| {
            matches!(error, FluentError::ResolverError(ResolverError::Cyclic | ResolverError::TooManyPlaceables))
        };
        let dead = references(definition.pattern).into_iter().filter_map(|reference| self.if_dead(reference));
        dead.chain(errors.iter().any(is_endless).then(|| definition.id.clone())).collect()
    }
}
