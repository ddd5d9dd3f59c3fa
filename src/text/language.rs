//! One language: its Fluent files and its piece letters.

use super::bundle::{Bundle, FUNCTIONS, LettersInUse, new_bundle};
use super::namesakes::{BUILT_IN_PREFIX, Scope, message_of, unprefixed};
use super::references::{Reference, references};
use super::source::{Fault, Source, Unread};
use super::syntax::{self, Definition};
use engine::rules::notation::{Letters, role_name};
use fluent::resolver::ResolverError;
use fluent::{FluentArgs, FluentError, FluentResource};
use fluent_syntax::ast::{Entry, Pattern};
use shakmaty::{ByRole, Role};
use std::cell::{LazyCell, OnceCell};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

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
    /// None for a curator's text that serves whoever asks.
    only_for: Option<Scope>,
}

pub struct Formatted {
    pub text: String,
    /// Then the text is what could be made of the message.
    pub is_broken: bool,
}

pub type LazyLanguage = LazyCell<Language, Box<dyn FnOnce() -> Language>>;

pub struct Language {
    pub code: String,
    pub letters: Arc<Letters>,
    /// What one message's reference to another finds.
    bundle: Bundle,
    /// The same for the texts of namesakes, where it differs.
    namesakes_bundle: Option<Bundle>,
    /// The same without a curator's files, for a built-in text that is made of one that they have spoilt.
    built_in_bundle: OnceCell<Bundle>,
    files: Vec<File>,
    /// By `message` or `message.attribute`, the overriding one last. A bundle overrides only whole messages.
    slots: HashMap<String, Vec<Slot>>,
    writing: LettersInUse,
    /// Each `Unread` file as a small language of its own.
    unread: Vec<LazyLanguage>,
    /// Their places by their messages.
    unread_places: BTreeMap<String, usize>,
}

impl Language {
    pub fn new(code: &str) -> Language {
        let pieces = ByRole { pawn: "", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" }.map(String::from);
        let letters = Arc::new(Letters { pieces, castling: "O".into() });
        let writing = Arc::new(Mutex::new(Arc::clone(&letters)));
        let bundle = new_bundle(code, &writing);
        Language {
            code: code.into(),
            letters,
            bundle,
            namesakes_bundle: None,
            built_in_bundle: OnceCell::new(),
            files: Vec::new(),
            slots: HashMap::new(),
            writing,
            unread: Vec::new(),
            unread_places: BTreeMap::new(),
        }
    }

    /// For built-in files, whose mistakes `check` finds.
    pub fn when_asked(code: String, read: impl FnOnce() -> Vec<Source> + 'static) -> LazyLanguage {
        LazyCell::new(Box::new(move || {
            let mut language = Language::new(&code);
            read().into_iter().for_each(|source| language.add(source, &mut |_, _, _| {}));
            language.learn_letters();
            language
        }))
    }

    pub fn add_unread(&mut self, file: Unread) {
        self.unread_places.extend(file.messages.into_iter().map(|message| (message, self.unread.len())));
        self.unread.push(Language::when_asked(file.code, file.read));
    }

    /// Reads the file that has this id's message, if that is an `Unread` one.
    fn apart(&self, id: &str) -> Option<&Language> {
        self.unread_places.get(message_of(id)).map(|&place| &*self.unread[place])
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
            for part in syntax::parts(message).filter(|part| !syntax::is_stub(part.pattern)) {
                let only_for = (!is_own || part.id.starts_with(BUILT_IN_PREFIX)).then_some(Scope::Common);
                let slot = Slot { file: self.files.len(), entry, attribute: part.attribute, only_for };
                self.slots.entry(unprefixed(&part.id).into()).or_default().push(slot);
            }
        }
        let resource = Rc::new(resource);
        self.bundle.add_resource_overriding(Rc::clone(&resource));
        self.files.push(File { name, resource, is_own });
    }

    pub fn learn_letters(&mut self) {
        let mut letters = Letters::clone(&self.letters);
        let read = |name: &str| {
            let letter = self.format(&format!("letters.{name}"), Scope::Common, None, &self.letters)?;
            (!letter.is_broken).then_some(letter.text)
        };
        for role in Role::ALL {
            if let Some(letter) = read(role_name(role)) {
                letters.pieces[role] = letter;
            }
        }
        letters.castling = read("castling").unwrap_or(letters.castling);
        self.letters = Arc::new(letters);
    }

    pub fn message_names(&self, is_own: bool) -> impl Iterator<Item = &str> {
        let entries =
            self.files.iter().filter(move |file| file.is_own == is_own).flat_map(|file| file.resource.entries());
        let names = entries.filter_map(|entry| if let Entry::Message(it) = entry { Some(it.id.name) } else { None });
        names.chain(self.unread_places.keys().filter(move |_| !is_own).map(String::as_str))
    }

    /// Keeps these ids of a curator's files for their pages, and out of all that the interface says.
    pub fn claim(&mut self, ids: &HashSet<String>) {
        for id in ids {
            for slot in self.slots.get_mut(id).into_iter().flatten() {
                slot.only_for.get_or_insert(Scope::Namesake);
            }
        }
        let prefixed = self.message_names(true).filter_map(|name| name.strip_prefix(BUILT_IN_PREFIX));
        let shared: HashSet<&str> = ids.iter().map(|id| message_of(id)).chain(prefixed).collect();
        if shared.is_empty() {
            return;
        }
        let (restored, _) = syntax::parse(self.without_claimed(&shared, ids));
        let mut as_written = new_bundle(&self.code, &self.writing);
        self.files.iter().for_each(|file| as_written.add_resource_overriding(Rc::clone(&file.resource)));
        self.namesakes_bundle = Some(as_written);
        self.bundle.add_resource_overriding(Rc::new(restored));
        self.learn_letters();
    }

    /// The Fluent of these messages as the interface is to find them, since a bundle overrides only whole ones.
    fn without_claimed(&self, names: &HashSet<&str>, claimed: &HashSet<String>) -> String {
        let definitions = self.definitions();
        let mut messages: BTreeMap<&str, BTreeMap<&str, &str>> = BTreeMap::new();
        for it in definitions.iter().filter(|it| !(it.is_stub || it.is_own && claimed.contains(&it.id))) {
            let id = unprefixed(&it.id);
            let (name, attribute) = id.split_once('.').unwrap_or((id, ""));
            if names.contains(name) {
                messages.entry(name).or_default().insert(attribute, it.written());
            }
        }
        let part = |(attribute, written): (&str, &str)| match attribute {
            "" => written.into(),
            _ => format!("\n    .{attribute} ={written}"),
        };
        let message = |(name, parts): (&str, BTreeMap<_, _>)| {
            format!("{name} ={}\n", parts.into_iter().map(part).collect::<String>())
        };
        messages.into_iter().map(message).collect()
    }

    fn slots(&self, id: &str, scope: Scope) -> impl DoubleEndedIterator<Item = &Slot> {
        self.slots.get(id).into_iter().flatten().filter(move |slot| slot.only_for.is_none_or(|only| only == scope))
    }

    pub fn has(&self, id: &str, scope: Scope) -> bool {
        self.slots(id, scope).next().is_some() || self.apart(id).is_some_and(|file| file.has(id, scope))
    }

    /// Whether a curator's file has the id.
    pub fn has_own(&self, id: &str, scope: Scope) -> bool {
        self.slots(id, scope).any(|slot| self.files[slot.file].is_own)
    }

    fn pattern(&self, slot: &Slot) -> Option<&Pattern<&str>> {
        let Entry::Message(message) = self.files[slot.file].resource.get_entry(slot.entry)? else { return None };
        slot.attribute.map_or(message.value.as_ref(), |index| Some(&message.attributes[index].value))
    }

    fn built_in_bundle(&self) -> &Bundle {
        self.built_in_bundle.get_or_init(|| {
            let (mut bundle, files) =
                (new_bundle(&self.code, &self.writing), self.files.iter().filter(|it| !it.is_own));
            files.for_each(|file| bundle.add_resource_overriding(Rc::clone(&file.resource)));
            bundle
        })
    }

    /// `id` is a message, or `message.attribute`.
    pub fn format(
        &self,
        id: &str,
        scope: Scope,
        args: Option<&FluentArgs>,
        letters: &Arc<Letters>,
    ) -> Option<Formatted> {
        if let Some(text) = self.apart(id).and_then(|file| file.format(id, scope, args, letters)) {
            return Some(text);
        }
        let bundle = self.namesakes_bundle.as_ref().filter(|_| scope == Scope::Namesake).unwrap_or(&self.bundle);
        *self.writing.lock().ok()? = Arc::clone(letters);
        let mut broken = None;
        let as_written = self.slots(id, scope).rev().map(|slot| (slot, bundle));
        let built_in = self.slots(id, scope).filter(|slot| !self.files[slot.file].is_own);
        for (slot, bundle) in as_written.chain(built_in.map(|slot| (slot, self.built_in_bundle()))) {
            let (pattern, mut errors) = (self.pattern(slot)?, Vec::new());
            let text = bundle.format_pattern(pattern, args, &mut errors).into_owned();
            match errors.is_empty() {
                // It is built of another message, which is still a stub.
                _ if text.contains(syntax::MARK) => {}
                true => return Some(Formatted { text, is_broken: false }),
                false => broken = Some(Formatted { text, is_broken: true }),
            }
        }
        broken
    }

    pub fn definitions(&self) -> Vec<Definition<'_>> {
        let mut files: Vec<&File> = self.files.iter().chain(self.unread.iter().flat_map(|it| &it.files)).collect();
        if !self.unread.is_empty() {
            files.sort_by_key(|file| &file.name);
        }
        files.into_iter().flat_map(|file| syntax::definitions(&file.name, &file.resource, file.is_own)).collect()
    }

    fn has_term(&self, name: &str) -> bool {
        let mut entries = self.files.iter().flat_map(|file| file.resource.entries());
        entries.any(|entry| matches!(entry, Entry::Term(term) if term.id.name == name))
    }

    /// The reference's name, if it leads nowhere.
    fn if_dead(&self, reference: Reference) -> Option<String> {
        let bundles = [Some(&self.bundle), self.namesakes_bundle.as_ref()];
        let messages = |name| bundles.into_iter().flatten().filter_map(move |bundle| bundle.get_message(name));
        match reference {
            Reference::Function(name) => (!FUNCTIONS.contains(&name)).then(|| name.into()),
            Reference::Term(name) => (!self.has_term(name)).then(|| name.into()),
            Reference::Message(name, None) => messages(name).all(|it| it.value().is_none()).then(|| name.into()),
            Reference::Message(name, Some(attribute)) => {
                let found = messages(name).find_map(|it| it.get_attribute(attribute));
                found.is_none().then(|| format!("{name}.{attribute}"))
            }
        }
    }

    pub fn dead_references(&self, definition: &Definition) -> Vec<String> {
        if let Some(file) = self.apart(&definition.id) {
            return file.dead_references(definition);
        }
        let mut errors = Vec::new();
        self.bundle.format_pattern(definition.pattern, None, &mut errors);
        let is_endless = |error: &FluentError| {
            matches!(error, FluentError::ResolverError(ResolverError::Cyclic | ResolverError::TooManyPlaceables))
        };
        let dead = references(definition.pattern).into_iter().filter_map(|reference| self.if_dead(reference));
        dead.chain(errors.iter().any(is_endless).then(|| definition.id.clone())).collect()
    }
}
