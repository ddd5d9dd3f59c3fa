//! Tells how an import goes: its progress, each refusal, the lines of JSON and the final count.

use crate::import::{Placed, Recorded};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// How often progress is told where there is no terminal to draw a bar on.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);
/// The Lichess database has millions of rows that are no mates; so many of them are named one by one.
const NAMED_NO_MATES: u64 = 10;
const NO_MATE: &str = "this puzzle is not a mate: its moves do not end in checkmate";

#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// None for a FEN on the command line.
    pub file: Option<&'a str>,
    pub index: usize,
    pub line: usize,
}

#[derive(Default)]
struct Counts {
    added: u64,
    skipped: u64,
    refused: u64,
    no_mates: u64,
    outside_rating: u64,
}

pub struct Tally {
    json: bool,
    bar: ProgressBar,
    told: Instant,
    counts: Counts,
}

impl Tally {
    pub fn new(json: bool, bytes: u64) -> Tally {
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}");
        let bar = ProgressBar::new(bytes).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Tally { json, bar, told: Instant::now(), counts: Counts::default() }
    }

    pub fn watch<R: Read>(&self, file: R) -> impl Read + use<R> {
        self.bar.wrap_read(file)
    }

    pub fn accepted(&self) -> u64 {
        self.counts.added + self.counts.skipped
    }

    pub fn placed(&mut self, Origin { file, index, .. }: Origin, placed: &Placed, recorded: &Recorded) {
        let is_new = placed.addition.is_some();
        *(if is_new { &mut self.counts.added } else { &mut self.counts.skipped }) += 1;
        if let (None, Some(mate)) = (file, placed.mate) {
            self.say(&format!(
                "mate in {mate}, {} {}",
                if is_new { "on page" } else { "already on page" },
                placed.page
            ));
        }
        self.print(|| {
            let fen = recorded.end.fen();
            let kind = placed.mate.map_or("game", |_| "puzzle");
            let mut line = json!({"file": file, "index": index, "kind": kind, "page": placed.page,
                "plies": recorded.plies, "fen": fen});
            placed.mate.inspect(|&mate| line["mate"] = mate.into());
            if !is_new {
                line["skipped"] = true.into();
            }
            line
        });
    }

    pub fn refused(&mut self, origin: Origin, cause: &str) {
        self.say(&origin.file.map_or_else(|| cause.into(), |file| format!("{file}:{}: {cause}", origin.line)));
        self.count_refusal(origin, cause);
    }

    pub fn no_mate(&mut self, origin: Origin) {
        self.counts.no_mates += 1;
        match self.counts.no_mates <= NAMED_NO_MATES {
            true => self.refused(origin, NO_MATE),
            false => self.count_refusal(origin, NO_MATE),
        }
    }

    pub fn outside_rating(&mut self) {
        self.counts.outside_rating += 1;
        self.show_progress();
    }

    fn count_refusal(&mut self, Origin { file, index, line }: Origin, cause: &str) {
        self.counts.refused += 1;
        self.print(|| json!({"file": file, "index": index, "line": line, "error": cause}));
    }

    /// A closed pipe stops the telling, but not the import.
    fn print(&mut self, line: impl FnOnce() -> Value) {
        if self.json {
            let line = line();
            self.json = self.bar.suspend(|| writeln!(io::stdout(), "{line}")).is_ok();
        }
        self.show_progress();
    }

    fn say(&self, message: &str) {
        self.bar.suspend(|| writeln!(io::stderr(), "{message}").ok());
    }

    fn show_progress(&mut self) {
        if !self.bar.is_hidden() {
            self.bar.set_message(self.summary());
        } else if self.told.elapsed() >= PROGRESS_INTERVAL {
            self.told = Instant::now();
            let share = self.bar.length().and_then(|bytes| (100 * self.bar.position()).checked_div(bytes));
            let share = share.map(|percent| format!(" {}%", percent.min(99))).unwrap_or_default();
            self.say(&format!("reading{share}: {} so far", self.accepted() + self.counts.refused));
        }
    }

    fn summary(&self) -> String {
        let Counts { added, skipped, refused, .. } = self.counts;
        format!("{added} added, {skipped} skipped, {refused} refused")
    }

    pub fn finish(self) -> ExitCode {
        self.bar.finish_and_clear();
        let Counts { refused, no_mates, outside_rating, .. } = self.counts;
        if no_mates > NAMED_NO_MATES {
            self.say(&format!("{} more puzzles are not mates", no_mates - NAMED_NO_MATES));
        }
        if outside_rating > 0 {
            self.say(&format!("rows outside the rating range: {outside_rating}"));
        }
        self.say(&self.summary());
        if refused == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
