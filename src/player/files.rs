//! Files that the viewer brings: a game to watch, or progress from another device.

use super::events::Effect;
use super::machine::Player;
use super::screen::Route;
use super::screens;
use super::staff::errand::Findings;
use super::visit::Visit;
use crate::disc::{self, SourceFile};
use std::rc::Rc;

impl Player {
    /// `topic` is the message with its title, `heading` and `advice`.
    pub fn tell(&mut self, topic: &'static str, cause: Option<&str>) -> Vec<Effect> {
        self.jump(|visit, _| visit.overlay(screens::notice(visit.top(), topic, cause)))
    }

    /// A TOML file is progress. Of any other, the first game that plays is watched.
    pub fn take_file(&mut self, name: &str, text: Result<String, String>) -> Vec<Effect> {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        if ending.eq_ignore_ascii_case("toml") {
            return self.load_progress(name, text);
        }
        let game = text.map_err(|cause| format!("{name}: {cause}")).and_then(|text| {
            let file = SourceFile { name: name.into(), text };
            disc::loose_game(&file, stem, &self.disc.translations).map_err(|problem| problem.to_string())
        });
        match game {
            Ok(reel) => {
                self.jump(|visit, context| visit.push(Route::Reel(Rc::new(reel), 0, shakmaty::Color::White), context))
            }
            Err(cause) => {
                log::warn!("{cause}");
                self.tell("unplayable", Some(&cause))
            }
        }
    }

    fn load_progress(&mut self, name: &str, text: Result<String, String>) -> Vec<Effect> {
        self.visit.put_aside(&mut self.ledger);
        match text.map_err(|cause| format!(" {cause}")).and_then(|text| self.ledger.load(text)) {
            Ok(()) => {
                self.visit = Visit::new(&self.disc, &self.venue, &self.ledger);
                self.tell("progress-loaded", Some(name))
            }
            Err(cause) => self.tell("progress-refused", Some(&format!("{name}:{cause}"))),
        }
    }

    pub(super) fn tell_of_file(&mut self, findings: Findings) -> Vec<Effect> {
        match findings {
            Findings::Progress(name, text) => self.load_progress(&name, Ok(text)),
            Findings::Done("progress", name) => self.tell("progress-saved", Some(&name)),
            Findings::Refused(troubles) => self.tell("progress-refused", troubles.first().map(|it| it.cause.as_str())),
            _ => Vec::new(),
        }
    }
}
