//! The Fluent files against the pages: orphans, clashes, gaps and dead references.

use crate::disc::loaded::Disc;
use crate::disc::problem::{Problem, did_you_mean};
use crate::disc::tree::Node;
use crate::text::{Definition, FUNCTIONS, Lang, Text, is_name, stubs, unprefixed};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

/// All that a language has as soon as it is added.
const BASICS: [&str; 2] = ["language-name", "letters"];

/// How much of a language is translated.
pub struct Coverage {
    pub code: String,
    pub done: usize,
    pub all: usize,
}

pub struct Messages<'a> {
    disc: &'a Disc,
    is_own: bool,
    /// Those of the layer that is being checked.
    checked: Vec<(Lang, Definition<'a>)>,
    /// With a folder, the built-in ones.
    trusted: Vec<Definition<'a>>,
    /// The messages of `checked` that are more than stubs.
    written: HashSet<String>,
    built_in: HashSet<String>,
    /// Each page by its message.
    pages: HashMap<String, &'a Node>,
    used: BTreeSet<String>,
    /// The messages of broken pages, whose ids are unknown.
    unsure: HashSet<String>,
    inline: Vec<Text>,
}

fn at(definition: &Definition, span: Range<usize>, cause: String) -> Problem {
    Problem::at(definition.file, definition.text, span, cause)
}

impl<'a> Messages<'a> {
    pub fn new(disc: &'a Disc) -> Messages<'a> {
        let (translations, is_own) = (&disc.translations, disc.tree.own.is_some());
        let all =
            translations.langs().flat_map(|lang| translations.definitions(lang).into_iter().map(move |it| (lang, it)));
        let (checked, trusted): (Vec<_>, Vec<_>) = all.partition(|(_, it)| it.is_own == is_own);
        Messages {
            disc,
            is_own,
            written: checked.iter().filter(|(_, it)| !it.is_stub).map(|(_, it)| it.message().into()).collect(),
            built_in: trusted.iter().map(|(_, it)| it.message().into()).collect(),
            checked,
            trusted: trusted.into_iter().map(|(_, it)| it).collect(),
            pages: HashMap::new(),
            used: BTreeSet::new(),
            unsure: HashSet::new(),
            inline: Vec::new(),
        }
    }

    /// Learns of a page, whose message may be another's too.
    pub fn meet(&mut self, node: &'a Node, problems: &mut Vec<Problem>) {
        let (id, disc) = (node.page.message(), self.disc);
        let Some(known) = self.pages.insert(id.clone(), node) else { return };
        if disc.is_namesake(&known.page) != disc.is_namesake(&node.page) {
            self.pages.insert(id, if disc.is_namesake(&known.page) { known } else { node });
            return;
        }
        let (mine, other) = if node.built_in.is_some() { (known, &node.page) } else { (node, &known.page) };
        if let Some(place) = mine.place() {
            let cause =
                format!("the page {other} also has its words under the name `{id}`: give this one another name");
            problems.push(Problem::in_file(disc.tree.name(place, mine.own.is_some()), cause));
        }
    }

    /// Whether the checked files hold words of this page.
    pub fn speak_of(&self, node: &Node) -> bool {
        self.written.contains(&node.page.message())
    }

    /// Whether the checked files hold any of the words round the pages.
    pub fn speak_of_the_player(&self) -> bool {
        self.written.iter().any(|id| !self.pages.contains_key(id) && !is_name(id) && !BASICS.contains(&id.as_str()))
    }

    pub fn use_for(&mut self, node: &Node, texts: impl Iterator<Item = Text>, is_broken: bool) {
        self.unsure.extend(is_broken.then(|| node.page.message()));
        for text in texts {
            self.used.insert(text.id.clone());
            self.inline.extend(self.disc.translations.inline(&text).map(|_| text));
        }
    }

    fn orphan(&self, it: &Definition, trusted: &BTreeSet<&str>) -> Option<Problem> {
        let name = it.message();
        let page = self.pages.get(name);
        if self.used.contains(&it.id) || trusted.contains(unprefixed(&it.id)) || self.unsure.contains(name) {
            return None;
        }
        let is_referred_to = || self.checked.iter().any(|(_, other)| other.written().contains(&format!("{{ {name}")));
        if page.is_none() && (!self.is_own || is_name(name) || is_referred_to()) {
            return None;
        }
        let known = self.used.iter().map(String::as_str).chain(trusted.iter().copied());
        let (span, cause) = match it.id.split_once('.') {
            Some((_, part)) if page.is_some() || self.built_in.contains(name) => {
                let parts = known.filter_map(|id| id.strip_prefix(name)?.strip_prefix('.'));
                let owner = page.map_or(format!("part of `{name}`"), |node| format!("step or move of {}", node.page));
                (it.name.clone(), format!("`{part}` names no {owner}{}", did_you_mean(part, parts)))
            }
            _ => {
                let names = self.pages.keys().chain(&self.built_in).map(String::as_str);
                let suggestion = did_you_mean(name, names.filter(|known| *known != name));
                (it.message_at..it.message_at + name.len(), format!("nothing shows the message `{name}`{suggestion}"))
            }
        };
        // A stub is left behind when its page is taken away, and does no harm.
        (!it.is_stub).then(|| at(it, span, cause))
    }

    fn dead_ends(&self, lang: Lang, it: &Definition, problems: &mut Vec<Problem>) {
        for name in self.disc.translations.dead_references(lang, it) {
            let start = it.written().find(&name).map(|at| it.value.start + at);
            let span = start.map_or(it.name.clone(), |start| start..start + name.len());
            let cause = match name == it.id {
                true => "this message is made of itself, or of too many others".into(),
                false => format!("this language has no message or function `{name}`{}", did_you_mean(&name, FUNCTIONS)),
            };
            problems.push(at(it, span, cause));
        }
        for (variable, start) in it.variables().filter(|_| self.is_own) {
            let originals = self.trusted.iter().filter(|other| other.message() == unprefixed(it.message()));
            let given: BTreeSet<&str> = originals.flat_map(Definition::variables).map(|(name, _)| name).collect();
            if !given.contains(variable) {
                let cause = format!("this message is given no `{variable}`{}", did_you_mean(variable, given));
                problems.push(at(it, start..start + variable.len(), cause));
            }
        }
    }

    /// A gap is a problem in the built-in languages, and only a figure in a curator's.
    pub fn finish(self, problems: &mut Vec<Problem>) -> Vec<Coverage> {
        let translations = &self.disc.translations;
        let trusted: BTreeSet<&str> = self.trusted.iter().map(|it| it.id.as_str()).collect();
        let (mut seen, mut defined) = (HashSet::new(), BTreeMap::new());
        for (lang, it) in self.checked.iter().filter(|(_, it)| !it.is_stub) {
            if !seen.insert((translations.code(*lang), &it.id)) {
                problems.push(at(it, it.name.clone(), format!("`{}` is given twice in this language", it.id)));
            }
            problems.extend(self.orphan(it, &trusted));
            self.dead_ends(*lang, it, problems);
            defined.insert(&it.id, it);
        }
        for lang in translations.langs().filter(|_| !self.is_own) {
            for (id, it) in defined.iter().filter(|(id, _)| !translations.translates(lang, id)) {
                let cause = format!("`{id}` has no translation in \"{}\"", translations.code(lang));
                problems.push(at(it, it.name.clone(), cause));
            }
        }
        let originals = stubs::originals(translations, translations.home(), &self.inline);
        let coverage = translations.langs().map(|lang| {
            // A language that shakki speaks by itself is measured on the folder's texts alone.
            let is_built_in = translations.definitions(lang).iter().any(|it| !it.is_own);
            let counts = |original: &&stubs::Original| !is_built_in || original.is_own();
            let gaps = stubs::gaps(translations, Some(lang), &originals, &self.inline).into_iter().filter(counts);
            let all = originals.iter().filter(counts).count();
            Coverage { code: translations.code(lang).into(), done: all - gaps.count(), all }
        });
        coverage.filter(|it| self.is_own && it.done < it.all).collect()
    }
}
