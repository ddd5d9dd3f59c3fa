//! Sorts the causes of mistakes into the kinds that the staff are told of in their own language.

use crate::disc::Problem;
use crate::player::staff::errand::Trouble;
use std::io;
use std::path::Path;

const MOST_SHOWN: usize = 30;
/// Words of a cause, and the attribute of the message `trouble` that tells it. The first that fits wins.
const BY_CAUSE: [(&str, &str); 23] = [
    ("this shakki reads", "newer"),
    ("cannot set a command", "command"),
    ("HEIC", "picture"),
    ("the most that one", "too-large"),
    ("the limit", "too-large"),
    ("too long for a config", "too-large"),
    ("no such file", "missing-file"),
    ("picture", "picture"),
    ("recording", "recording"),
    ("illegal position", "position"),
    ("FEN", "position"),
    ("is illegal", "illegal-move"),
    ("not a legal move", "illegal-move"),
    ("is ambiguous", "ambiguous-move"),
    ("is not a move", "not-a-move"),
    ("no mate in", "no-mate"),
    ("no game in this file", "empty"),
    ("no closing", "unclosed"),
    ("quotes", "value"),
    ("no such key", "unknown-key"),
    ("there is no key", "unknown-key"),
    ("there is no page", "no-page"),
    ("there is no folder", "no-page"),
];

/// `root` is left out of the file's name.
pub fn of_problem(problem: &Problem, root: &Path) -> Trouble {
    let by_cause = BY_CAUSE.into_iter().find(|(words, _)| problem.cause.contains(words)).map(|(_, kind)| kind);
    let by_file = match Path::new(&problem.file.to_lowercase()).extension().and_then(|end| end.to_str()) {
        Some("pgn") => "game",
        Some("ftl") => "words",
        Some("toml") => "line",
        _ => "file",
    };
    let file = Path::new(&problem.file);
    let file = file.strip_prefix(root).unwrap_or(file).display();
    Trouble {
        kind: by_cause.unwrap_or(by_file),
        place: problem.line.map_or(file.to_string(), |line| format!("{file}:{line}")),
        excerpt: problem.excerpt.as_ref().map(|line| {
            // A game may be one long line.
            line.text[line.text.floor_char_boundary(line.start.saturating_sub(40))..].trim().into()
        }),
        cause: problem.cause.clone(),
    }
}

pub fn of_problems(mut problems: Vec<Problem>, root: &Path) -> Vec<Trouble> {
    problems.retain(|problem| !problem.is_warning);
    problems.sort();
    problems.dedup();
    problems.iter().take(MOST_SHOWN).map(|problem| of_problem(problem, root)).collect()
}

/// `otherwise` is the kind of an error that does not explain itself.
pub fn of_error(error: &io::Error, otherwise: &'static str) -> Vec<Trouble> {
    let kind = match error.kind() {
        io::ErrorKind::StorageFull => "full",
        io::ErrorKind::FileTooLarge => "too-large",
        io::ErrorKind::InvalidInput => "file",
        _ => otherwise,
    };
    vec![Trouble { kind, place: String::new(), excerpt: None, cause: error.to_string() }]
}
