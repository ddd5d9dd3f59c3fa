//! Puts the scene together: the screen's view with the bars round it, or what a kiosk shows instead.

use super::bar;
use super::machine::Player;
use super::parts::{course, entry, portrait};
use super::presence::Presence;
use super::screen::{View, ViewContext};
use crate::disc::PageId;
use crate::scene::Action;
use crate::scene::{Body, Button, Device, Icon, Item, List, ListShape, Look, ProgressStatus, Scene, Status};

impl Player {
    pub fn scene(&self) -> Scene {
        let Player { disc, venue, settings, ledger, .. } = self;
        let profile = ledger.profile();
        let words = disc.translations.words(self.lang);
        let context = ViewContext { disc, venue, settings, words, profile, device: self.device };
        let page = self.top().page();
        // During the countdown any press only dismisses it, so the bar offers nothing there.
        let (actions, focus) = match self.presence {
            Presence::Here(_) => (self.actions(), self.bar),
            Presence::Asked(_) => (vec![Action::Language], None),
            Presence::Gone(_) => (Vec::new(), None),
        };
        let mut bar = bar::view(&actions, focus, &self.langs(), words);
        if !ledger.is_alone() || profile.name.is_some() {
            let entries = bar.entries.iter_mut().filter(|entry| entry.action == Action::Profiles);
            entries.for_each(|entry| {
                (entry.label, entry.icon) = (portrait::name(profile, words), portrait::icon(profile))
            });
        }
        let mut view = match &self.presence {
            Presence::Here(_) => self.top().view(&context),
            Presence::Asked(left) => {
                countdown(self.top().view(&context).status, left.as_secs_f32().ceil() as u32, &context)
            }
            Presence::Gone(attract) => {
                let body = if self.is_open { attract.body(disc, venue, self.device) } else { Body::Blank };
                View {
                    title: entry::title(&PageId::main(), disc, words),
                    body,
                    hints: Vec::new(),
                    status: Status::default(),
                }
            }
        };

        if let Some(action) = focus {
            view.body.blur();
            view.hints = bar::hints(action, words);
        }
        if self.device == Device::Touch {
            view.body.drop_cursor();
        }
        if settings.reduced_motion {
            view.body.hold_still();
        }
        view.status.attract = venue.is_kiosk().then(|| self.is_between_visits() && self.is_open);
        view.status.progress = ProgressStatus {
            profile: profile.name.clone(),
            done: profile.done(),
            next: course::next(disc, profile).map(String::from),
        };
        let look = Look {
            large_text: settings.large_text,
            flat_board: settings.flat_board,
            reduced_motion: settings.reduced_motion,
            device: self.device,
        };
        let View { title, body, hints, status } = view;
        Scene {
            trail: if self.staff.is_open() { self.staff.trail(words) } else { entry::trail(&page, &context) },
            page: page.to_string(),
            lang: words.code().into(),
            title,
            body,
            bar,
            hints,
            look,
            status,
        }
    }
}

fn countdown(behind: Status, seconds: u32, context: &ViewContext) -> View {
    let words = context.words;
    let items = vec![Item::new("still-here", words.get("kiosk.still-here"), Icon::Tick)];
    let list = List { items, focus: Some(0), shape: ListShape::Rows { rows: 1, columns: 1 }, page: (1, 1) };
    View {
        title: words.get("kiosk.still-there"),
        body: Body::Notice {
            text: words.get(if context.device == Device::Touch {
                "kiosk.will-start-afresh-touch"
            } else {
                "kiosk.will-start-afresh"
            }),
            seconds,
            list,
        },
        hints: vec![context.hint(&[Button::Ok], "go-on")],
        status: Status { picker: None, ..behind },
    }
}
