//! The tree of pages, from the built-in files and a curator's. A folder is listed only when it is asked for.

use super::files::{Entry, EntryKind, Files, join};
use super::meter::{LONG_FILE, Meter};
use super::page::Menu;
use super::page_id::{PageId, is_page};
use super::problem::{Problem, SourceFile};
use super::schema::Common;
use crate::formats::pgn;
use crate::formats::pgn::Card;
use crate::text::{Namesakes, Text, slug};
use std::cell::{Cell, OnceCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

/// Files that hold chess, but only `shakki import` reads.
const IMPORTABLE: [&str; 4] = ["epd", "fen", "csv", "zst"];

pub enum Place {
    /// More than one if their names differ only in such things as case.
    Folders(Vec<String>),
    Toml(String),
    Pgn(String),
    /// One game of a file that has several.
    Game(Rc<SourceFile>, Range<usize>),
}

/// A page, and what has been learnt of it so far.
#[derive(Default)]
pub struct Node {
    pub page: PageId,
    /// Its file's or folder's name as written, which stands in for a title.
    pub name: String,
    pub own: Option<Place>,
    pub built_in: Option<Place>,
    pub menu: OnceCell<Option<Rc<Menu>>>,
    /// None for a page that is broken, or a menu with nothing in it.
    pub title: OnceCell<Option<Text>>,
    /// Known once its TOML has been read.
    pub common: OnceCell<Common>,
    pub is_logged: Cell<bool>,
    contents: OnceCell<Box<Contents>>,
}

#[derive(Default)]
pub struct Contents {
    /// By the last part of their ids.
    pub nodes: BTreeMap<String, Node>,
    /// Places in `nodes`, as their menu shows them.
    pub order: OnceCell<Vec<usize>>,
    pub card: Option<Card>,
    /// Of the entries that became no page.
    pub problems: Vec<Problem>,
}

pub struct Tree {
    pub built_in: Rc<dyn Files>,
    pub own: Option<Rc<dyn Files>>,
    pub hidden: BTreeSet<PageId>,
    /// On a standalone disc, the only built-in pages.
    borrowed: Option<Vec<PageId>>,
    pub root: Node,
    pub meter: Meter,
    namesakes: Rc<Namesakes>,
}

fn is_folder(place: &Place) -> bool {
    matches!(place, Place::Folders(_))
}

impl Node {
    /// The place that shows: the curator's, or else the built-in one.
    pub fn place(&self) -> Option<&Place> {
        self.own.as_ref().or(self.built_in.as_ref())
    }

    pub fn is_folder(&self) -> bool {
        self.place().is_none_or(is_folder)
    }

    /// The pages in it, if that is known without reading a file.
    pub fn known_contents(&self) -> Option<&Contents> {
        self.contents.get().map(Box::as_ref)
    }
}

impl Tree {
    pub fn new(
        built_in: Rc<dyn Files>,
        own: Option<Rc<dyn Files>>,
        borrowed: Option<Vec<PageId>>,
        hidden: BTreeSet<PageId>,
        namesakes: Rc<Namesakes>,
        meter: Meter,
    ) -> Tree {
        let top = |is_there: bool| is_there.then(|| Place::Folders(vec![String::new()]));
        let has_built_in = borrowed.as_ref().is_none_or(|pages| !pages.is_empty());
        let root = Node { own: top(own.is_some()), built_in: top(has_built_in), ..Node::default() };
        Tree { built_in, own, hidden, borrowed, root, namesakes, meter }
    }

    pub fn files(&self, is_own: bool) -> &dyn Files {
        self.own.as_deref().filter(|_| is_own).unwrap_or(&*self.built_in)
    }

    pub fn node(&self, page: &PageId) -> Option<&Node> {
        page.parts().try_fold(&self.root, |node, name| self.contents(node).nodes.get(name))
    }

    /// A folder, or a file of several games.
    pub fn is_menu(&self, node: &Node) -> bool {
        node.is_folder() || !self.contents(node).nodes.is_empty()
    }

    /// The node and all under it. This reads every PGN file on the way.
    pub fn walk<'a>(&'a self, node: &'a Node) -> Vec<&'a Node> {
        let under = self.contents(node).nodes.values().flat_map(|node| self.walk(node));
        [node].into_iter().chain(under).collect()
    }

    /// The text of a page's file, and the part of it that is the page.
    pub fn source(&self, place: &Place, is_own: bool) -> Result<(Rc<SourceFile>, Range<usize>), Problem> {
        match place {
            Place::Game(file, span) => Ok((Rc::clone(file), span.clone())),
            Place::Folders(_) => Err(Problem::in_file(self.name(place, is_own), "this is a folder")),
            Place::Toml(path) | Place::Pgn(path) => {
                self.meter.step();
                let file = SourceFile::read(self.files(is_own), path)?;
                let whole = 0..file.text.len();
                Ok((Rc::new(file), whole))
            }
        }
    }

    pub fn name(&self, place: &Place, is_own: bool) -> String {
        match place {
            Place::Game(file, _) => file.name.clone(),
            Place::Folders(paths) => self.files(is_own).name(&paths[0]),
            Place::Toml(path) | Place::Pgn(path) => self.files(is_own).name(path),
        }
    }

    pub fn contents<'a>(&self, node: &'a Node) -> &'a Contents {
        node.contents.get_or_init(|| {
            let mut contents = Contents::default();
            match node.place() {
                Some(Place::Toml(_)) => {}
                Some(Place::Game(file, span)) => contents.card = pgn::card_in(&file.text[span.clone()]),
                Some(place @ Place::Pgn(_)) => self.split(node, place, &mut contents),
                _ => [false, true].into_iter().for_each(|is_own| self.list(node, is_own, &mut contents)),
            }
            self.note_namesakes(node, &contents);
            if !self.hidden.is_empty() {
                contents.nodes.retain(|_, node| !self.hidden.contains(&node.page));
            }
            contents.problems.iter().for_each(Problem::log);
            self.meter.step();
            Box::new(contents)
        })
    }

    /// Whether a curator's page of this id stands in for a built-in one, and so may use its words.
    pub fn lends_words_to(&self, page: &PageId) -> bool {
        let folder = page.parent().map(|menu| menu.parts().collect::<Vec<_>>().join("/")).unwrap_or_default();
        let is_the_page = |entry: &Entry| PageId::of_path(&entry.name) == page.name();
        !page.is_newer() && self.built_in.list(&folder).iter().any(is_the_page)
    }

    fn note_namesakes(&self, menu: &Node, contents: &Contents) {
        let may_have_any =
            || menu.page.is_main() || self.namesakes.any_built_in_starts_with(&(menu.page.message() + "-"));
        if menu.own.is_none() || contents.nodes.is_empty() || !may_have_any() {
            return;
        }
        for node in contents.nodes.values().filter(|node| node.built_in.is_none()) {
            let message = node.page.message();
            if self.namesakes.is_built_in(&message) && !self.lends_words_to(&node.page) {
                self.namesakes.add(node.page.as_str(), message);
            }
        }
    }

    /// A file that cannot be read is left as one page, whose compiling will say why.
    fn split(&self, node: &Node, place: &Place, contents: &mut Contents) {
        let Ok((file, _)) = self.source(place, node.own.is_some()) else { return };
        let mut games = Vec::new();
        for game in pgn::each_game(&file.text) {
            if file.text.len() > LONG_FILE {
                self.meter.report(game.end, file.text.len());
            }
            games.push(game);
        }
        if let [game] = &games[..] {
            contents.card = pgn::card_in(&file.text[game.clone()]);
            return;
        }
        // In the map's own order, so that the nodes need no sorting.
        let mut numbered: Vec<_> = (1..).map(|number: usize| number.to_string()).zip(games).collect();
        numbered.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let game_node = |(number, span): (String, Range<usize>)| {
            self.meter.step();
            let (page, name) = (node.page.child(&number), [&node.name, " ", &number].concat());
            (number, Node { page, name, own: Some(Place::Game(Rc::clone(&file), span)), ..Node::default() })
        };
        contents.nodes = numbered.into_iter().map(game_node).collect();
    }

    fn list(&self, node: &Node, is_own: bool, contents: &mut Contents) {
        let Some(Place::Folders(folders)) = (if is_own { &node.own } else { &node.built_in }) else { return };
        let (files, mut found) = (self.files(is_own), Vec::new());
        for (folder, entry) in folders.iter().flat_map(|it| files.list(it).into_iter().map(move |entry| (it, entry))) {
            let path = join(folder, &entry.name);
            let (stem, extension) = entry.name.rsplit_once('.').unwrap_or((&entry.name, ""));
            let mut refuse = |cause: String, is_warning| {
                contents.problems.push(Problem { is_warning, ..Problem::in_file(files.name(&path), cause) });
            };
            let (name, place) = match (entry.kind, extension.to_ascii_lowercase().as_str()) {
                (EntryKind::Refused(cause), _) => {
                    refuse(cause, false);
                    continue;
                }
                _ if path.eq_ignore_ascii_case("disc.toml") || path.eq_ignore_ascii_case("locales") => continue,
                (EntryKind::Folder, _) => (entry.name.as_str(), Place::Folders(vec![path])),
                (_, "toml") => (stem, Place::Toml(path)),
                (_, "pgn") => (stem, Place::Pgn(path)),
                (_, other) => {
                    stray_file(stem, other).into_iter().for_each(|cause| refuse(cause, true));
                    continue;
                }
            };
            let id = Some(slug(name)).filter(|id| !id.is_empty()).unwrap_or_else(|| "page".into());
            let leads_to = |borrowed: &PageId| {
                let page = node.page.child(&id).undisplaced();
                page.is_within(borrowed) || borrowed.is_within(&page)
            };
            if !is_own && self.borrowed.as_ref().is_some_and(|pages| !pages.iter().any(leads_to)) {
                continue;
            }
            found.push((id != name, entry.name.clone(), id, name.to_string(), place));
        }
        // A folder of a page's pictures may well have the page's name.
        let named_like_a_file: BTreeSet<String> =
            found.iter().filter(|(.., place)| !is_folder(place)).map(|(_, _, id, ..)| id.clone()).collect();
        found.retain(|(_, _, id, _, place)| match place {
            Place::Folders(paths) => !named_like_a_file.contains(id) || holds_a_page(files, &paths[0]),
            _ => true,
        });
        let is_newer = |built_in: &&Node| built_in.page.is_newer() && !node.page.is_newer();
        let newer: Vec<PageId> = contents.nodes.values().filter(is_newer).map(|it| it.page.clone()).collect();
        for page in newer.iter().filter(|page| found.iter().any(|(_, _, id, ..)| id == page.name())) {
            let displaced = contents.nodes.remove(page.name()).map(|it| Node { page: page.displaced(), ..it });
            contents.nodes.extend(displaced.map(|it| (it.page.name().into(), it)));
        }
        // Where two names make one id, the one that is written as that id keeps it.
        found.sort_unstable_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
        for (_, _, id, name, place) in found {
            self.meter.step();
            let is_free = |id: &String| match contents.nodes.get(id) {
                None => !node.page.child(id).is_main(),
                Some(Node { own: Some(own), .. }) => is_folder(own) && is_folder(&place),
                Some(namesake) => is_own && namesake.is_folder() == is_folder(&place),
            };
            let id = [id.clone()].into_iter().chain((2..).map(|n: usize| format!("{id}-{n}"))).find(is_free);
            let id = id.unwrap_or_default();
            let page = node.page.child(&id);
            let child = contents.nodes.entry(id).or_insert_with(|| Node { page, name, ..Node::default() });
            match (if is_own { &mut child.own } else { &mut child.built_in }, place) {
                (Some(Place::Folders(paths)), Place::Folders(more)) => paths.extend(more),
                (empty, place) => *empty = Some(place),
            }
        }
    }
}

fn holds_a_page(files: &dyn Files, folder: &str) -> bool {
    files.list(folder).iter().any(|entry| match entry.kind {
        EntryKind::Folder => holds_a_page(files, &join(folder, &entry.name)),
        _ => entry.name.rsplit_once('.').is_some_and(|(_, end)| is_page(end)),
    })
}

/// Why a file that seems meant for the disc does not show.
fn stray_file(stem: &str, extension: &str) -> Option<String> {
    match extension {
        _ if stem.rsplit_once('.').is_some_and(|(_, end)| is_page(end)) && extension == "txt" => {
            Some(format!("this file is not shown because its name ends in .txt; did you mean `{stem}`?"))
        }
        "ftl" => Some("this file is not read: a Fluent file belongs in a language's folder, such as locales/sv".into()),
        _ => IMPORTABLE.contains(&extension).then(|| "this file is not shown: bring it in with `shakki import`".into()),
    }
}
