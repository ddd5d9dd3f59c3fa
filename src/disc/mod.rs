//! The disc: a folder is a menu, a file is a page, and a page compiles when it is opened.
//!
//! Nothing is read before it is needed, so a large folder starts as quickly as a small one.

mod biography;
pub mod check;
mod compile;
mod cues;
pub mod files;
mod game;
mod lesson;
mod menu;
mod page_id;
mod phrases;
mod problem;
mod puzzles;
mod reader;
pub mod reel;
mod schema;
mod sections;
mod settings;
pub mod shot;
mod tree;

pub use crate::text::slug;
pub use biography::{Biography, Dated, Happening, Match, When};
pub use compile::loose_game;
pub use game::reel_of_history;
pub use menu::{Menu, SHORT_MENU};
pub use page_id::PageId;
pub use problem::{Problem, SourceFile, line_at};
pub use puzzles::{Puzzle, PuzzleSet};
pub use schema::GameKind;

use crate::formats::pgn::Card;
use crate::text::{Text, Translations};
use files::Files;
use reel::{Kind, Reel};
use settings::{Settings, fluent_sources};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use tree::{Node, Tree};

/// Compiled pages that are kept; a whole menu's worth, and little memory.
const KEPT_PAGES: usize = 48;
/// The most of a curator's games that a player's page links to.
const MOST_LINKS: usize = 40;
/// The attributes that any page may have.
const COMMON_ATTRIBUTES: [&str; 2] = ["note", "intro"];

#[derive(Clone)]
pub enum Page {
    Menu(Rc<Menu>),
    Reel(Rc<Reel>),
    Puzzles(Rc<PuzzleSet>),
    /// One puzzle of a set, by its index.
    Puzzle(Rc<PuzzleSet>, usize),
    Biography(Rc<Biography>),
    Play(GameKind),
}

pub struct Disc {
    pub translations: Translations,
    /// What was wrong in `disc.toml` and the Fluent files.
    pub problems: Vec<Problem>,
    tree: Tree,
    settings: Settings,
    own_settings: Settings,
    compiled: RefCell<HashMap<PageId, Page>>,
}

impl Disc {
    /// The `built_in` disc with a curator's `own` files laid over it, less the `hidden` pages and all under them.
    ///
    /// # Errors
    /// Only if a `disc.toml` is in a newer format. Any other mistake leaves out what it spoils.
    pub fn load(built_in: Box<dyn Files>, own: Option<Box<dyn Files>>, hidden: &[String]) -> Result<Disc, Problem> {
        let mut problems = Vec::new();
        let settings = Settings::read(&*built_in, &mut problems)?;
        let own_settings = own.as_deref().map(|own| Settings::read(own, &mut problems)).transpose()?;
        let own_settings = own_settings.unwrap_or_default();
        let mut sources = fluent_sources(&*built_in, false, &mut problems);
        sources.extend(own.iter().flat_map(|own| fluent_sources(&**own, true, &mut problems)));
        let has_words = |code: &&str| sources.iter().any(|source| source.code.eq_ignore_ascii_case(code));
        let home = own_settings.language().filter(has_words).or(settings.language()).unwrap_or_default();
        let translations = Translations::new(home, sources, |file, text, fault| {
            problems.push(Problem::at(file, text, fault.span, fault.cause));
        });
        own_settings.write_in(&translations);
        let tree = Tree::new(built_in, own, own_settings.written.standalone, hidden);
        Ok(Disc { translations, problems, tree, settings, own_settings, compiled: RefCell::default() })
    }

    /// Every menu and file that plays, but not the single puzzles or the entries of a long menu. This tries them all.
    pub fn pages(&self) -> Vec<&PageId> {
        let (mut pages, mut waiting) = (Vec::new(), vec![&self.tree.root]);
        while let Some(node) = waiting.pop() {
            let inside = &self.tree.contents(node).nodes;
            waiting.extend(inside.values().filter(|_| inside.len() <= SHORT_MENU));
            pages.extend(self.title_of(node).map(|_| &node.page));
        }
        pages.sort_unstable();
        pages
    }

    pub fn menu(&self, page: &PageId) -> Option<&Rc<Menu>> {
        let node = self.tree.node(page).filter(|node| self.tree.is_menu(node))?;
        node.menu.get_or_init(|| self.title_of(node).map(|_| Rc::new(self.build_menu(node)))).as_ref()
    }

    /// Whether the page is there and plays.
    pub fn has(&self, page: &PageId) -> bool {
        self.tree.node(page).map_or_else(|| self.puzzle(page).is_some(), |node| self.title_of(node).is_some())
    }

    /// The title of a menu or a file. A game may go by its players instead, and then no language has this text.
    pub fn title(&self, page: &PageId) -> Option<&Text> {
        self.title_of(self.tree.node(page)?)
    }

    /// None for a page that does not play. Built-in pages are trusted, and a curator's are tried once.
    fn title_of<'a>(&self, node: &'a Node) -> Option<&'a Text> {
        let title = || {
            let by_id = node.page.title(None);
            let named = || if self.translations.has(&by_id) { by_id.clone() } else { self.untitled(node) };
            let is_whole = node.built_in.is_some() && self.tree.hidden.iter().all(|it| !it.is_within(&node.page));
            if node.page.is_main() || is_whole && (node.own.is_none() || node.is_folder()) {
                return Some(named());
            }
            if self.tree.is_menu(node) {
                return self.tree.contents(node).nodes.values().any(|node| self.title_of(node).is_some()).then(named);
            }
            Some(match self.compiled(node)? {
                Page::Reel(reel) => reel.title.clone(),
                Page::Puzzles(set) => set.title.clone(),
                _ => named(),
            })
        };
        node.title.get_or_init(title).as_ref()
    }

    /// None for a page that is missing or broken; `check` tells why.
    pub fn open(&self, page: &PageId) -> Option<Page> {
        let Some(node) = self.tree.node(page) else { return self.puzzle(page) };
        if self.tree.is_menu(node) {
            return self.menu(page).cloned().map(Page::Menu);
        }
        self.title_of(node)?;
        let mut opened = self.compiled(node)?;
        if let Page::Reel(reel) = &mut opened
            && matches!(&reel.kind, Kind::Lesson { then: Some(then), .. } if !self.has(then))
            && let Kind::Lesson { then, .. } = &mut Rc::make_mut(reel).kind
        {
            *then = None;
        }
        Some(opened)
    }

    fn puzzle(&self, page: &PageId) -> Option<Page> {
        let list =
            self.tree.node(&page.parent()?).filter(|node| !self.tree.is_menu(node) && self.title_of(node).is_some())?;
        let Page::Puzzles(set) = self.compiled(list)? else { return None };
        let index = page.name().parse::<usize>().ok()?.checked_sub(1)?;
        (index < set.puzzles.len() && set.page_of(index) == *page).then_some(Page::Puzzle(set, index))
    }

    fn compiled(&self, node: &Node) -> Option<Page> {
        if let Some(compiled) = self.compiled.borrow().get(&node.page) {
            return Some(compiled.clone());
        }
        let mut problems = Vec::new();
        let page = self.compile(node, &mut problems);
        if !node.is_logged.replace(true) {
            problems.iter().for_each(Problem::log);
        }
        let mut compiled = self.compiled.borrow_mut();
        // A list of puzzles may be long, and its menu counts it for every scene.
        let is_list = |page: &Page| matches!(page, Page::Puzzles(_));
        if compiled.values().filter(|page| !is_list(page)).count() >= KEPT_PAGES {
            compiled.retain(|_, page| is_list(page));
        }
        compiled.insert(node.page.clone(), page.clone()?);
        page
    }

    /// Whether the curator's `disc.toml` was read without a mistake.
    pub fn has_sound_settings(&self) -> bool {
        self.own_settings.file.iter().all(|file| self.problems.iter().all(|problem| problem.file != file.name))
    }

    /// The lesson on written moves, which the help leads to.
    pub fn notation_lesson(&self) -> Option<PageId> {
        let named = self.own_settings.written.notation.as_ref().or(self.settings.written.notation.as_ref());
        named.map(|path| PageId::of_path(path)).filter(|page| self.has(page))
    }

    pub fn reel(&self, page: &PageId) -> Option<Rc<Reel>> {
        match self.open(page)? {
            Page::Reel(reel) => Some(reel),
            _ => None,
        }
    }

    /// A game's tags, without compiling its moves.
    pub fn card(&self, page: &PageId) -> Option<Card> {
        self.card_of(self.tree.node(page)?).cloned()
    }

    fn card_of<'a>(&self, node: &'a Node) -> Option<&'a Card> {
        (!node.is_folder()).then(|| self.tree.contents(node).card.as_ref())?
    }

    /// The pages under a menu that are no menus, in the order that they are shown.
    /// No file is read for it, so a page that has not been tried yet may turn out broken, or a menu.
    pub fn pages_under(&self, page: &PageId) -> Vec<PageId> {
        fn under<'a>(disc: &Disc, node: &'a Node) -> Vec<&'a Node> {
            match node.is_folder() || node.known_contents().is_some_and(|it| !it.nodes.is_empty()) {
                _ if node.title.get().is_some_and(Option::is_none) => Vec::new(),
                true => disc.ordered(node).into_iter().flat_map(|node| under(disc, node)).collect(),
                false => vec![node],
            }
        }
        self.tree.node(page).iter().flat_map(|node| under(self, node)).map(|node| node.page.clone()).collect()
    }

    fn plays(&self, node: &Node, names: &[String]) -> bool {
        self.card_of(node).is_some_and(|card| card.players.iter().any(|name| names.contains(name)))
            && self.title_of(node).is_some()
    }

    /// The games in which one of these PGN names plays: the built-in ones, and then the first of the curator's.
    pub fn games_of(&self, names: &[String]) -> Vec<PageId> {
        let (own, built_in): (Vec<&Node>, _) =
            self.tree.walk(&self.tree.root).into_iter().partition(|node| node.built_in.is_none());
        let own = own.into_iter().filter(|node| self.plays(node, names)).take(MOST_LINKS);
        built_in.into_iter().filter(|node| self.plays(node, names)).chain(own).map(|node| node.page.clone()).collect()
    }

    /// The last built-in game of these names, found without reading a curator's collections.
    pub fn last_game_of(&self, names: &[String]) -> Option<&PageId> {
        let games = self.tree.contents(self.tree.node(&sections::GAMES.into())?).nodes.values().rev();
        games.filter(|node| node.built_in.is_some()).find(|node| self.plays(node, names)).map(|it| &it.page)
    }
}
