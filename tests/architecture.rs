//! Holds the modules to the one-way flow that docs/architecture.md describes.

use std::fs;
use std::path::{Path, PathBuf};

const MODULES: [(&str, &[&str]); 11] = [
    ("formats", &[]),
    ("text", &[]),
    ("scene", &[]),
    ("disc", &["formats", "text", "scene"]),
    ("player", &["formats", "text", "scene", "disc"]),
    ("layout", &["scene"]),
    ("import", &["formats", "disc"]),
    ("render", &["layout"]),
    ("input", &["scene"]),
    ("shell", &["formats", "text", "scene", "disc", "player", "layout", "import", "render", "input"]),
    ("kiosk", &["disc", "player", "shell"]),
];
/// The modules before `render` leave these to the others.
const THE_MACHINE: [&str; 7] = ["sdl2", "std::fs", "std::thread", "std::process", "Instant", "SystemTime", "chrono"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.file_stem().unwrap().to_string_lossy().ends_with("tests"));
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn modules_import_only_what_lies_before_them() {
    let mut faults = Vec::new();
    for (index, (module, allowed)) in MODULES.into_iter().enumerate() {
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
        assert!(!files.is_empty());
        for file in files {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let named =
                code.split("crate::").skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
            let foreign = named.filter(|name| *name != module && !allowed.contains(name));
            let is_pure = MODULES[index..].iter().skip(1).any(|(later, _)| *later == "render");
            let machine = THE_MACHINE.into_iter().filter(|name| is_pure && code.contains(name));
            faults.extend(foreign.chain(machine).map(|name| format!("{} uses {name}", file.display())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
