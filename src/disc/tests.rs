//! A format-1 disc over a built-in one that has pages newer than that format.

use super::files::BuiltIn;
use super::files::{Entry, EntryKind, Files};
use super::{Disc, Page, PageId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

const LIST: &str =
    "kind = \"puzzles\"\n[[puzzle]]\nid = \"a\"\nfen = \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"\nmate = 1\n";
const MENUS: &str = "language = \"en\"
    [menus.main]\nshortcuts = [\"puzzles/tactics/fork\"]
    [menus.puzzles]\norder = [\"easy\", \"tactics\", \"hard\"]
    [menus.\"puzzles/tactics\"]\norder = [\"pin\", \"fork\"]\n";
const BUILT_IN: &[(&str, &str)] = &[
    ("disc.toml", MENUS),
    ("locales/en/a.ftl", "puzzles-tactics = Tactics\n    .note = Win material\npuzzles-tactics-fork = Fork\n"),
    ("puzzles/easy.toml", LIST),
    ("puzzles/hard.toml", LIST),
    ("puzzles/tactics/fork.toml", LIST),
    ("puzzles/tactics/pin.toml", LIST),
];

struct Memory(&'static [(&'static str, &'static str)]);

impl Files for Memory {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let inside = self.0.iter().filter_map(|(path, _)| match folder {
            "" => Some(*path),
            _ => path.strip_prefix(folder)?.strip_prefix('/'),
        });
        let kinds =
            inside.map(|rest| rest.split_once('/').map_or((rest, EntryKind::File), |it| (it.0, EntryKind::Folder)));
        kinds.collect::<BTreeMap<_, _>>().into_iter().map(|(name, kind)| Entry { name: name.into(), kind }).collect()
    }

    fn read(&self, path: &str) -> Result<String, String> {
        self.0.iter().find(|(known, _)| *known == path).map(|(_, text)| text.to_string()).ok_or("missing".into())
    }

    fn name(&self, path: &str) -> String {
        path.into()
    }
}

fn load(own: &'static [(&str, &str)]) -> Disc {
    Disc::load(Box::new(Memory(BUILT_IN)), Some(Box::new(Memory(own))), &[], Default::default(), None).unwrap()
}

fn children(disc: &Disc, menu: &str) -> Vec<String> {
    disc.menu(&menu.into()).unwrap().children.iter().map(|page| page.name().into()).collect()
}

/// The title and the note.
fn words(disc: &Disc, page: &str) -> (String, Option<String>) {
    let (page, words) = (PageId::from(page), disc.translations.words(disc.translations.home()));
    (words.text(disc.title(&page).unwrap()), words.find(&disc.note(&page)))
}

fn key(disc: &Disc, list: &str) -> String {
    let Some(Page::Puzzles(set)) = disc.open(&list.into()) else { panic!("{list} is no list") };
    set.listings()[0].key.clone()
}

#[test]
fn a_folder_keeps_its_id_place_and_words_and_the_built_in_one_moves() {
    let disc =
        load(&[("puzzles/Tactics/fork.toml", LIST), ("puzzles/Tactics/pin.toml", LIST), ("puzzles/z.toml", LIST)]);
    assert_eq!(children(&disc, "puzzles"), ["tactics", "z", "easy", "tactics-built-in", "hard"]);
    assert_eq!(children(&disc, "puzzles/tactics"), ["fork", "pin"]);
    assert_eq!(children(&disc, "puzzles/tactics-built-in"), ["pin", "fork"]);
    assert_eq!(words(&disc, "puzzles/tactics"), ("Tactics".into(), None));
    assert_eq!(words(&disc, "puzzles/tactics/fork").0, "fork");
    assert_eq!(words(&disc, "puzzles/tactics-built-in"), ("Tactics".into(), Some("Win material".into())));
    assert_eq!(words(&disc, "puzzles/tactics-built-in/fork").0, "Fork");
    assert_eq!(disc.menu(&PageId::main()).unwrap().shortcuts, ["puzzles/tactics-built-in/fork"]);
    assert_eq!(key(&disc, "puzzles/tactics/fork"), "puzzles/tactics/fork/a");
    assert_eq!(key(&disc, "puzzles/tactics-built-in/fork"), "puzzles/tactics-built-in/fork/a");
}

#[test]
fn so_does_a_file_with_its_fluent_and_its_order() {
    let disc = load(&[
        ("disc.toml", "[menus.puzzles]\norder = [\"hard\", \"tactics\"]\n"),
        ("puzzles/tactics.toml", LIST),
        ("locales/en/a.ftl", "puzzles-tactics = Club tactics\n"),
    ]);
    assert_eq!(children(&disc, "puzzles"), ["hard", "tactics", "easy", "tactics-built-in"]);
    assert_eq!(words(&disc, "puzzles/tactics"), ("Club tactics".into(), None));
    assert_eq!(words(&disc, "puzzles/tactics-built-in").0, "Tactics");
    assert_eq!(key(&disc, "puzzles/tactics"), "puzzles/tactics/a");
}

#[test]
fn nothing_moves_for_a_disc_without_such_a_page_and_its_fluent_rewords_the_built_in_one() {
    let disc = load(&[("puzzles/z.toml", LIST), ("locales/en/a.ftl", "puzzles-tactics = Tricks\n")]);
    assert_eq!(children(&disc, "puzzles"), ["z", "easy", "tactics", "hard"]);
    assert_eq!(words(&disc, "puzzles/tactics").0, "Tricks");
}

#[test]
fn listing_the_course_reads_no_lesson_and_no_swedish() {
    struct Noting(Rc<RefCell<Vec<String>>>);
    impl Files for Noting {
        fn list(&self, folder: &str) -> Vec<Entry> {
            BuiltIn.list(folder)
        }

        fn read(&self, path: &str) -> Result<String, String> {
            self.0.borrow_mut().push(path.into());
            BuiltIn.read(path)
        }

        fn name(&self, path: &str) -> String {
            path.into()
        }
    }
    let read = Rc::default();
    let disc = Disc::load(Box::new(Noting(Rc::clone(&read))), None, &[], Default::default(), None).unwrap();
    assert!(disc.course().unwrap().stages.len() > 1);
    let (needless, rest): (Vec<_>, Vec<_>) =
        read.take().into_iter().partition(|path: &String| path.contains("course/") || path.starts_with("locales/sv"));
    assert!(needless.is_empty() && !rest.is_empty(), "{needless:?}");
}
