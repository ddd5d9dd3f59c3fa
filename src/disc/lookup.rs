//! Finds a page by its id, and compiles it when it is first needed.

use super::course::{Course, Stage};
use super::days::Days;
use super::loaded::Disc;
use super::page::{Menu, Page, SHORT_MENU};
use super::page_id::PageId;
use super::problem::Problem;
use super::puzzles::PuzzleSet;
use super::reel::{Kind, Reel};
use super::schema::Personal;
use super::sections::{PROFILES, PUZZLES};
use super::settings::DiscToml;
use super::tree::Node;
use crate::text::{Text, slug};
use engine::review::Topic;
use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

/// Compiled pages that are kept; a whole menu's worth, and little memory.
const KEPT_PAGES: usize = 48;

impl Disc {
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

    pub fn first_page<'a>(&self, menu: &'a Menu) -> Option<&'a PageId> {
        menu.children.iter().find(|page| self.has(page))
    }

    /// Whether the page is there and plays.
    pub fn has(&self, page: &PageId) -> bool {
        self.tree.node(page).map_or_else(|| self.puzzle(page).is_some(), |node| self.plays(node))
    }

    /// The title of a menu or a file. A game may go by its players instead, and then no language has this text.
    pub fn title(&self, page: &PageId) -> Option<&Text> {
        self.title_of(self.tree.node(page)?)
    }

    /// A built-in page that no curator's file changes.
    fn is_trusted(&self, node: &Node) -> bool {
        let is_whole = node.built_in.is_some() && self.tree.hidden.iter().all(|it| !it.is_within(&node.page));
        node.page.is_main() || is_whole && (node.own.is_none() || node.is_folder())
    }

    /// A trusted page's words stay unread.
    pub(super) fn plays(&self, node: &Node) -> bool {
        match node.title.get() {
            None if self.is_trusted(node) => self.menus_are_due(&node.page),
            _ => self.title_of(node).is_some(),
        }
    }

    /// None for a page that does not play. A curator's are tried once.
    pub(super) fn title_of<'a>(&self, node: &'a Node) -> Option<&'a Text> {
        let title = || {
            if !self.menus_are_due(&node.page) {
                return None;
            }
            let by_id = node.page.title(None);
            let named = || if self.translations.has(&by_id) { by_id.clone() } else { self.untitled(node) };
            if self.is_trusted(node) {
                return Some(named());
            }
            if self.tree.is_menu(node) {
                return self.tree.contents(node).nodes.values().any(|node| self.plays(node)).then(named);
            }
            let is_due = |_: &Page| node.common.get().is_none_or(|common| self.is_due(common.days));
            Some(match self.compiled(node).filter(is_due)? {
                Page::Reel(reel) => reel.title.clone(),
                Page::Puzzles(set) | Page::Puzzle(set, _) => set.title.clone(),
                _ => named(),
            })
        };
        node.title.get_or_init(title).as_ref()
    }

    fn is_due(&self, days: Days) -> bool {
        self.today.is_none_or(|today| days.cover(today))
    }

    /// Whether today is among the days of every menu on the way to the page.
    fn menus_are_due(&self, page: &PageId) -> bool {
        page.path().iter().all(|menu| self.is_due(self.own_settings.days_of(menu)))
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
            && matches!(&reel.kind, Kind::Lesson { then: Some(_), .. })
            && let Kind::Lesson { then, .. } = &mut Rc::make_mut(reel).kind
        {
            let meant = then.take().map(|next| if node.own.is_some() { next } else { self.built_in_id(&next) });
            *then = meant.filter(|next| self.has(next));
        }
        Some(opened)
    }

    fn puzzle(&self, page: &PageId) -> Option<Page> {
        let list = self.tree.node(&page.parent()?).filter(|node| !self.tree.is_menu(node) && self.plays(node))?;
        let Page::Puzzles(set) = self.compiled(list)? else { return None };
        let index = page.name().parse::<usize>().ok()?.checked_sub(1)?;
        (index < set.len() && set.page_of(index) == *page).then_some(Page::Puzzle(set, index))
    }

    pub(super) fn compiled(&self, node: &Node) -> Option<Page> {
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

    /// No page is compiled for it.
    pub fn course(&self) -> Option<&Course> {
        let read = || {
            let named =
                |settings: &DiscToml| settings.written.course.as_ref().map(|name| PageId::of_path(name.get_ref()));
            let page = named(&self.own_settings).or_else(|| Some(self.built_in_id(&named(&self.settings)?)))?;
            let stage = |page: &PageId| {
                let pages = self.menu(page)?.children.iter().map(|page| (page.clone(), OnceCell::new())).collect();
                Some(Stage { page: page.clone(), pages })
            };
            let stages: Vec<Stage> = self.menu(&page)?.children.iter().filter_map(stage).collect();
            (!stages.is_empty()).then_some(Course { page, stages })
        };
        self.course.get_or_init(read).as_ref()
    }

    /// A stage's lessons and tests among the pages that are `wanted`, which alone are opened. Its games are extras.
    pub fn lessons_of<'a>(
        &'a self,
        stage: &'a Stage,
        wanted: impl Fn(&PageId) -> bool + 'a,
    ) -> impl Iterator<Item = &'a PageId> {
        let is_lesson = |page, known: &OnceCell<bool>| *known.get_or_init(|| self.reel(page).is_some());
        stage.pages.iter().filter(move |(page, known)| wanted(page) && is_lesson(page, known)).map(|(page, _)| page)
    }

    /// Where a review sends the viewer to practise this.
    pub fn page_to_practise(&self, topic: Topic) -> Option<PageId> {
        let named = |settings: &DiscToml, topic: Topic| {
            Some(PageId::of_path(settings.written.practise.get(topic.name())?.get_ref()))
        };
        let pages = |topic| {
            named(&self.own_settings, topic)
                .into_iter()
                .chain(named(&self.settings, topic).map(|page| self.built_in_id(&page)))
        };
        pages(topic).chain(pages(Topic::General)).find(|page| self.has(page))
    }

    /// The page that asks who is playing.
    pub fn profiles_page(&self) -> Option<PageId> {
        let is_it = |page: &PageId| matches!(self.open(page), Some(Page::Personal(Personal::Profiles)));
        [self.built_in_id(&PROFILES.into()), PROFILES.into()].into_iter().find(is_it)
    }

    /// Every list under Puzzles, in the menus' order.
    pub fn puzzle_lists(&self) -> Vec<Rc<PuzzleSet>> {
        let list = |page: PageId| if let Page::Puzzles(set) = self.open(&page)? { Some(set) } else { None };
        self.pages_under(&PUZZLES.into()).into_iter().filter_map(list).collect()
    }

    pub fn reel(&self, page: &PageId) -> Option<Rc<Reel>> {
        match self.open(page)? {
            Page::Reel(reel) => Some(reel),
            _ => None,
        }
    }

    /// The pages under a menu that are no menus, in the order that they are shown.
    /// No file is read for it, so a page that has not been tried yet may turn out broken, or a menu.
    pub fn pages_under(&self, page: &PageId) -> Vec<PageId> {
        fn under<'a>(disc: &Disc, node: &'a Node) -> Vec<&'a Node> {
            match node.is_folder() || node.known_contents().is_some_and(|it| !it.nodes.is_empty()) {
                _ if node.title.get().is_some_and(Option::is_none) => Vec::new(),
                true if !disc.menus_are_due(&node.page) => Vec::new(),
                true => disc.ordered(node).into_iter().flat_map(|node| under(disc, node)).collect(),
                false => vec![node],
            }
        }
        self.tree.node(page).iter().flat_map(|node| under(self, node)).map(|node| node.page.clone()).collect()
    }

    /// Where a built-in page is on this disc: under its own id, unless a curator's older page has that.
    pub fn built_in_id(&self, page: &PageId) -> PageId {
        let displaced = page.displaced();
        let is_taken =
            || self.tree.node(&displaced).is_some() || self.tree.node(page).is_some_and(|it| it.own.is_some());
        if displaced != *page && is_taken() { displaced } else { page.clone() }
    }

    pub fn recording(&self, code: &str, page: PageId, step: &str) -> Option<PathBuf> {
        let path = self.recordings.get(&(code.to_ascii_lowercase(), page, slug(step)))?;
        self.tree.files(true).recording(path).ok()
    }

    /// Whether it is a curator's page whose words have the name of a built-in message.
    pub(super) fn is_namesake(&self, page: &PageId) -> bool {
        self.translations.namesakes.has_page(page.as_str())
    }
}
