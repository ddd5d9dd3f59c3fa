//! Holds the code to the rooms of docs/architecture.md. `clippy.toml` keeps the inner ones from files, threads and clocks.

mod architecture {
    pub mod sources;
}

use architecture::sources::{Crate, tokens};
use proc_macro2::TokenTree;
use std::fs;
use std::path::{Path, PathBuf};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const CRATE_ROOTS: [&str; 5] =
    ["src/lib.rs", "engine/src/lib.rs", "assets/src/lib.rs", "assets/bake/main.rs", "assets/pixels/src/lib.rs"];

/// Each room, and those that it may import. Any shell, a browser's too, can be built round these.
const INNER_ROOMS: &[(&str, &[&str])] = &[
    ("formats", &[]),
    ("text", &[]),
    ("scene", &[]),
    ("disc", &["formats", "text", "scene"]),
    ("player", &["formats", "text", "scene", "disc"]),
    ("layout", &["scene"]),
    ("media", &["player"]),
    ("import", &["formats", "disc"]),
];
const OUTER_ROOMS: &[(&str, &[&str])] = &[
    ("render", &["layout"]),
    ("drive", &["scene", "disc", "player", "layout", "render"]),
    ("web", &["formats", "text", "scene", "disc", "player", "layout", "media", "render", "drive"]),
    ("input", &["scene"]),
    ("shell", &["formats", "text", "scene", "disc", "player", "layout", "import", "media", "render", "input"]),
    ("kiosk", &["text", "scene", "disc", "player", "shell"]),
];
/// These may import any room, and no room imports them.
const FRONT_DOORS: [&str; 2] = ["cli", "bench"];
const MACHINE_CRATES: [&str; 7] = ["sdl2", "tempfile", "directories", "libc", "gilrs", "evdev", "indicatif"];

fn read_crate(root: &str) -> Crate {
    Crate::read(root, |name| fs::read_to_string(Path::new(PROJECT).join(name)).ok())
}

#[test]
fn each_room_imports_only_what_it_may() {
    let shakki = read_crate("src/lib.rs");
    let mut faults = Vec::new();
    for (module, file) in &shakki.0 {
        let Some(room) = module.first().filter(|room| !FRONT_DOORS.contains(&room.as_str())) else { continue };
        let (_, allowed) = INNER_ROOMS.iter().chain(OUTER_ROOMS).find(|(name, _)| name == room).expect(room);
        let rooms = shakki.imports(module).into_iter().map(|other| other.first().map_or("the root", String::as_str));
        let foreign = rooms.filter(|other| other != room && !allowed.contains(other));
        let is_inner = INNER_ROOMS.iter().any(|(name, _)| name == room);
        let machine = MACHINE_CRATES.into_iter().filter(|name| is_inner && file.foreign.contains(*name));
        faults.extend(foreign.chain(machine).map(|name| format!("{} uses {name}", file.name)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_screen_imports_another() {
    let shakki = read_crate("src/lib.rs");
    let screen = |module: &[String]| module.get(2).filter(|_| module[..2] == ["player", "screens"]).cloned();
    for (module, file) in shakki.0.iter().filter(|(module, _)| screen(module).is_some()) {
        let mut others = shakki.imports(module).into_iter().filter_map(|other| screen(other));
        assert_eq!(others.find(|other| Some(other) != screen(module).as_ref()), None, "{}", file.name);
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut faults = Vec::new();
    for code in CRATE_ROOTS.map(read_crate) {
        faults.extend(code.circles().into_iter().map(|circle| circle.join(" → ")));
    }
    assert!(faults.is_empty(), "move what they share to a file of its own: {faults:#?}");
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circles = |leaf: &str| {
        let files = [
            ("src/lib.rs", "mod room; mod other;"),
            ("src/other.rs", "use crate::room::Shared;"),
            ("src/room/mod.rs", "mod leaf; mod plain; mod user; pub use plain::Shared; pub struct Parent;"),
            ("src/room/plain.rs", "pub struct Shared;"),
            ("src/room/user.rs", "use super::leaf::Leaf;"),
            ("src/room/leaf.rs", leaf),
        ];
        let read = |name: &str| files.iter().find(|file| file.0 == name).map(|file| file.1.to_string());
        Crate::read("src/lib.rs", read).circles().len()
    };
    for circular in [
        "use super::Parent;",
        "use super::*;",
        "use crate::room::Shared;",
        "use super::{plain::Shared, user::{self, User}};",
        "use crate::{other::Other as O};",
        "fn f() { g::<u8>(vec![super::super::room::user::f()]) }",
        "mod inner { use super::super::Parent; }",
    ] {
        assert!(circles(circular) > 0, "{circular}");
    }
    for sound in [
        "use super::plain::Shared; pub(super) struct A; pub(in crate::room) struct B;",
        "// use super::Parent;\nconst A: &str = \"super::Parent\";",
        "mod inner { use super::Leaf; } #[cfg(test)] mod tests { use crate::room::Parent; }",
    ] {
        assert_eq!(circles(sound), 0, "{sound}");
    }
}

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(entry.unwrap().path())).collect(),
        Err(_) => path.extension().is_some_and(|extension| extension == "rs").then_some(path).into_iter().collect(),
    }
}

/// Whether an attribute among these tokens says `path = …`, by itself or in a `cfg_attr`.
fn has_path_attribute(code: &[TokenTree], is_attribute: bool) -> bool {
    code.iter().enumerate().any(|(at, token)| match token {
        TokenTree::Group(group) => {
            let follows_hash = at > 0 && matches!(&code[at - 1], TokenTree::Punct(sign) if sign.as_char() == '#');
            has_path_attribute(&tokens(group.stream()), is_attribute || follows_hash)
        }
        TokenTree::Ident(name) => {
            is_attribute && name == "path" && code.get(at + 1).is_some_and(|next| next.to_string() == "=")
        }
        _ => false,
    })
}

#[test]
fn no_module_is_included_by_its_path() {
    let has_one = |code: &str| has_path_attribute(&tokens(code.parse().unwrap()), false);
    assert!(has_one("#[path = \"a.rs\"] mod a;") && has_one("#[cfg_attr(unix, path = \"a.rs\")] mod a;"));
    let folders = ["assets", "benches", "build.rs", "engine", "src", "tests", "tools"];
    let mut files: Vec<_> = folders.iter().flat_map(|folder| rust_files(Path::new(PROJECT).join(folder))).collect();
    files.retain(|file| has_one(&fs::read_to_string(file).unwrap()));
    assert!(files.is_empty(), "{files:#?}");
}
