//! Tells how an import goes: a bar or a line now and then, each refusal, the lines of JSON and the final count.

use crate::import::{Report, Tally};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

/// How often progress is told where there is no terminal to draw a bar on.
const INTERVAL: Duration = Duration::from_secs(2);

pub struct ImportProgress {
    json: bool,
    bar: ProgressBar,
    told: Instant,
}

impl ImportProgress {
    /// `bytes` is how much there is to read.
    pub fn new(json: bool, bytes: u64) -> ImportProgress {
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}");
        let bar = ProgressBar::new(bytes).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        ImportProgress { json, bar, told: Instant::now() }
    }

    pub fn watch<R: Read>(&self, file: R) -> impl Read + use<R> {
        self.bar.wrap_read(file)
    }

    /// A closed pipe stops the telling, but not the import.
    pub fn tell(&mut self, Report { message, json }: Report) {
        if let Some(message) = message {
            self.say(&message);
        }
        if self.json {
            self.json = self.bar.suspend(|| writeln!(io::stdout(), "{json}")).is_ok();
        }
    }

    pub fn show(&mut self, tally: &Tally) {
        if !self.bar.is_hidden() {
            self.bar.set_message(tally.summary());
        } else if self.told.elapsed() >= INTERVAL {
            self.told = Instant::now();
            let share = self.bar.length().and_then(|bytes| (100 * self.bar.position()).checked_div(bytes));
            let share = share.map(|percent| format!(" {}%", percent.min(99))).unwrap_or_default();
            self.say(&format!("reading{share}: {} so far", tally.accepted() + tally.refused));
        }
    }

    pub fn finish(&self, tally: &Tally) {
        self.bar.finish_and_clear();
        tally.last_lines().iter().for_each(|line| self.say(line));
    }

    fn say(&self, message: &str) {
        self.bar.suspend(|| writeln!(io::stderr(), "{message}").ok());
    }
}
