//! Proves a disc: every page compiles, every task and puzzle can be done, and every message has its place.
//!
//! With a curator's folder it proves what the folder holds, and takes the built-in pages on trust.

mod calendar;
mod host;
mod lessons;
mod locate;
mod media;
mod messages;
mod names;
mod puzzles;

pub use calendar::{notice_days, on_the_day};
pub use locate::Finder;
pub use messages::Coverage;

use super::game::game_warning;
use super::loaded::Disc;
use super::page::Page;
use super::problem::{Problem, choices, did_you_mean};
use super::texts::{pictures_of, texts_of};
use super::tree::Place;
use crate::disc::page_id::PageId;
use crate::text::Text;
use engine::review::Topic;
use messages::Messages;
use names::no_page;
use std::path::PathBuf;

pub struct Findings {
    pub problems: Vec<Problem>,
    /// The pages to lay out: those that were proved, and those that the folder has words for.
    pub pages: Vec<PageId>,
    /// Of each language that has gaps.
    pub coverage: Vec<Coverage>,
    /// Still to be listened to: each by its name, and its place on the machine.
    pub recordings: Vec<(String, PathBuf)>,
    /// The paths of those that the disc shows.
    pub pictures: Vec<String>,
}

/// All that the curator has written in place, for a translator.
pub fn inline_texts(disc: &Disc) -> Vec<Text> {
    let mut inline = Vec::new();
    for node in disc.tree.walk(&disc.tree.root) {
        let page = (node.own.is_some() && !disc.tree.is_menu(node)).then(|| disc.compiled(node)).flatten();
        inline
            .extend(texts_of(disc, node, page.as_ref()).all().filter(|text| disc.translations.inline(text).is_some()));
    }
    inline
}

pub fn examine(disc: &Disc) -> Findings {
    let is_own = disc.tree.own.is_some();
    let (mut problems, mut pages) = (disc.problems.clone(), Vec::new());
    let (nodes, mut messages) = (disc.tree.walk(&disc.tree.root), Messages::new(disc));
    let known: Vec<&PageId> = nodes.iter().map(|node| &node.page).collect();
    check_menus(disc, &known, &mut problems);
    let mut pictures = media::Pictures::default();
    host::check(disc, &known, &mut pictures, &mut problems);
    for &node in &nodes {
        let place = if is_own { node.own.as_ref() } else { node.built_in.as_ref() };
        messages.meet(node, &mut problems);
        if place.is_none() && !messages.speak_of(node) {
            continue;
        }
        problems.extend(disc.tree.contents(node).problems.iter().cloned());
        let (is_menu, before) = (disc.tree.is_menu(node), problems.len());
        let page = (!is_menu).then(|| disc.compile(node, &mut problems)).flatten();
        let is_broken = problems.len() > before;
        let texts = texts_of(disc, node, page.as_ref());
        if let Some((file, span)) = place.and_then(|place| disc.tree.source(place, is_own).ok()) {
            if matches!(&page, Some(Page::Reel(reel)) if reel.card().is_some() && !is_broken) {
                problems.extend(game_warning(&file, span));
            }
            match &page {
                // A broken reel's built-in namesake stands in for it.
                Some(Page::Reel(reel)) if !is_broken => lessons::check(disc, reel, &file, &known, &mut problems),
                Some(Page::Puzzles(set)) => puzzles::check(set, &file, &mut problems),
                _ if is_broken && matches!(place, Some(Place::Toml(_))) => {
                    lessons::check_what_is_left(disc, &node.page, &file, &known, &mut problems);
                }
                _ => {}
            }
            pictures_of(node, page.as_ref()).for_each(|named| pictures.check(disc, named, &file, &mut problems));
            for text in texts.required.iter().filter(|text| !disc.translations.has(text)) {
                problems.push(Problem::in_file(&file.name, format!("no language has the message {}", text.id)));
            }
        }
        if !is_own && disc.title_of(node).is_some_and(|title| title.inline.is_some()) {
            problems.push(Problem::in_file(
                node.page.as_str(),
                format!("no language has the message {}", node.page.message()),
            ));
        }
        messages.use_for(node, texts.all(), is_broken);
        pages.extend(disc.title_of(node).map(|_| node.page.clone()));
    }
    // The words round the pages show on every kind of screen, so each menu and its first page stand for the rest.
    if is_own && messages.speak_of_the_player() {
        let menus = known.iter().filter_map(|&page| Some((page, disc.menu(page)?.children.first()?)));
        pages.extend(menus.flat_map(|(menu, first)| [menu.clone(), first.clone()]));
    }
    pages.sort_unstable();
    pages.dedup();
    let coverage = messages.finish(&mut problems);
    let recordings = media::recordings(disc, &mut problems);
    Findings { problems, pages, coverage, recordings, pictures: pictures.into_paths() }
}

fn check_menus(disc: &Disc, known: &[&PageId], problems: &mut Vec<Problem>) {
    let settings = if disc.tree.own.is_some() { &disc.own_settings } else { &disc.settings };
    let Some(file) = &settings.file else { return };
    if let Some(name) = settings.written.course.as_ref().filter(|name| !disc.is_menu(&PageId::of_path(name.get_ref())))
    {
        problems.push(file.problem(name.span(), format!("there is no folder `{name}` for the course")));
    }
    let topics: Vec<&str> = Topic::all().map(Topic::name).collect();
    for (topic, page) in &settings.written.practise {
        let unknown = (!topics.contains(&topic.as_str()))
            .then(|| format!("there is no topic `{topic}`{}", choices(topic, &topics)));
        let cause = unknown.or_else(|| no_page(disc, &PageId::of_path(page.get_ref()), known));
        problems.extend(cause.map(|cause| file.problem(page.span(), cause)));
    }
    for (name, entry) in &settings.written.menus {
        let page = PageId::of_path(name.get_ref());
        let Some(menu) = disc.tree.node(&page).filter(|node| disc.tree.is_menu(node)) else {
            let menus = known.iter().copied().filter(|page| disc.is_menu(page)).map(PageId::as_str);
            let cause = format!("there is no folder for the menu `{page}`{}", did_you_mean(page.as_str(), menus));
            problems.push(file.problem(name.span(), cause));
            continue;
        };
        let inside = &disc.tree.contents(menu).nodes;
        for name in entry.order.iter().chain(&entry.hidden) {
            let id = PageId::of_path(name.get_ref());
            let is_shortcut = page.is_main() && entry.hidden.contains(name) && disc.has(&id);
            if !inside.contains_key(id.as_str()) && !is_shortcut {
                let suggestion = did_you_mean(id.name(), inside.keys().map(String::as_str));
                problems.push(file.problem(name.span(), format!("the menu `{page}` has no page `{id}`{suggestion}")));
            }
        }
        for name in entry.shortcuts.iter().chain(&entry.pages) {
            problems.extend(
                no_page(disc, &PageId::of_path(name.get_ref()), known).map(|cause| file.problem(name.span(), cause)),
            );
        }
    }
}
