//! Counts how an import goes, and words what there is to tell of each game and puzzle.

use super::change::{Edit, PageKind, Placed};
use super::entry::{Filter, Recorded};
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// None for a FEN on the command line.
    pub file: Option<&'a str>,
    pub index: usize,
    pub line: usize,
}

/// For a person, and for a program.
pub struct Report {
    pub message: Option<String>,
    pub json: Value,
}

#[derive(Default)]
pub struct Tally {
    added: u64,
    replaced: u64,
    skipped: u64,
    pub refused: u64,
    outside_rating: u64,
    other_themes: u64,
}

impl Origin<'_> {
    fn pointing(self, words: &str) -> String {
        self.file.map_or_else(|| words.into(), |file| format!("{file}:{}: {words}", self.line))
    }
}

impl Tally {
    pub fn accepted(&self) -> u64 {
        self.added + self.replaced + self.skipped
    }

    pub fn place(&mut self, origin: Origin, placed: Placed, recorded: &Recorded, warning: Option<String>) -> Report {
        let Placed { page, kind, change, differs } = placed;
        let difference =
            differs.then(|| format!("the notes differ from those of {page}, which stay: --replace takes these"));
        let warning = warning.into_iter().chain(difference).reduce(|first, second| format!("{first}; {second}"));
        let mut message = warning.as_ref().map(|warning| origin.pointing(&format!("warning: {warning}")));
        let mut json = json!({"file": origin.file, "index": origin.index, "page": page,
            "plies": recorded.plies, "fen": recorded.end.fen()});
        match kind {
            PageKind::Game => json["kind"] = "game".into(),
            PageKind::Mate { moves } => {
                json["kind"] = "puzzle".into();
                json["mate"] = moves.into();
                if origin.file.is_none() {
                    let place = if change.is_some() { "on page" } else { "already on page" };
                    let warning = message.map(|warning| format!("\n{warning}")).unwrap_or_default();
                    message = Some(format!("mate in {moves}, {place} {page}{warning}"));
                }
            }
            PageKind::Tactic { themes, rating } => {
                json["kind"] = "tactic".into();
                json["themes"] = themes.into();
                json["rating"] = rating.into();
            }
        }
        match change.map(|change| change.edit) {
            Some(Edit::Create | Edit::Append) => self.added += 1,
            Some(Edit::Replace(_)) => {
                self.replaced += 1;
                json["replaced"] = true.into();
            }
            None => {
                self.skipped += 1;
                json["skipped"] = true.into();
            }
        }
        if differs {
            json["differs"] = true.into();
        }
        if let Some(warning) = warning {
            json["warning"] = warning.into();
        }
        Report { message, json }
    }

    pub fn refuse(&mut self, origin: Origin, cause: &str) -> Report {
        self.refused += 1;
        let json = json!({"file": origin.file, "index": origin.index, "line": origin.line, "error": cause});
        Report { message: Some(origin.pointing(cause)), json }
    }

    pub fn leave_out(&mut self, filter: Filter) {
        match filter {
            Filter::Rating => self.outside_rating += 1,
            Filter::Theme => self.other_themes += 1,
        }
    }

    pub fn summary(&self) -> String {
        let Tally { added, replaced, skipped, refused, .. } = self;
        let replaced = if *replaced > 0 { format!("{replaced} replaced, ") } else { String::new() };
        format!("{added} added, {replaced}{skipped} skipped, {refused} refused")
    }

    pub fn last_lines(&self) -> Vec<String> {
        let left_out =
            [("rows outside the rating range", self.outside_rating), ("puzzles of other themes", self.other_themes)];
        let left_out =
            left_out.into_iter().filter(|&(_, count)| count > 0).map(|(what, count)| format!("{what}: {count}"));
        left_out.chain([self.summary()]).collect()
    }
}
