//! What the profiles show.

use super::state::{Mode, Profiles, Row};
use crate::player::parts::portrait::{self, PICTURES};
use crate::player::parts::{course, entry};
use crate::player::record::Profile;
use crate::player::screen::{View, ViewContext};
use crate::scene::{Body, Figure, Icon, Item, Status};

impl Profiles {
    /// With its number among all, from 1.
    fn profile(&self, id: &str) -> Option<(usize, &Profile)> {
        self.known.iter().zip(1..).find(|((own, _), _)| own == id).map(|((_, profile), number)| (number, profile))
    }

    fn item(&self, row: &Row, context: &ViewContext) -> Item {
        let words = context.words;
        let plain = |id: &str, icon| {
            let name = portrait::name(context.profile, words);
            Item::new(format!("{id}-profile"), words.with(&format!("who.{id}"), &[("name", name.into())]), icon)
        };
        match row {
            Row::Profile(id) | Row::Deleted(id) => {
                let Some((number, profile)) = self.profile(id) else { return Item::default() };
                let stars = profile
                    .results
                    .iter()
                    .filter(|(key, _)| !key.contains('#'))
                    .map(|(_, best)| u32::from(best.stars.count()));
                let (kind, detail) = match profile.deleted {
                    true => ("deleted", words.get("who.deleted")),
                    false => ("profile", words.with("who.stars", &[("stars", stars.sum::<u32>().into())])),
                };
                let icon = if profile.deleted { Icon::Again } else { portrait::icon(profile) };
                Item {
                    detail: Some(detail),
                    ..Item::new(format!("{kind}-{number}"), portrait::name(profile, words), icon)
                }
            }
            Row::New => plain("new", Icon::Person),
            Row::Edit => plain("edit", Icon::Pencil),
            Row::Name => plain("name", Icon::Pencil),
            Row::Picture => plain("picture", portrait::icon(context.profile)),
            Row::Delete => plain("delete", Icon::Cross),
            Row::Done => plain("play", Icon::Play),
            Row::Keep => plain("keep", Icon::Tick),
            Row::ConfirmDelete => plain("confirm-delete", Icon::Cross),
            Row::Restore(_) => plain("restore", Icon::Again),
            Row::Erase(_) => plain("erase", Icon::Cross),
        }
    }

    pub(super) fn shown(&self, context: &ViewContext) -> View {
        let (words, disc) = (context.words, context.disc);
        let subject = match (&self.mode, self.rows.highlighted()) {
            (Mode::Restoring(id), _) | (_, Some(Row::Profile(id) | Row::Deleted(id))) => {
                self.profile(id).map(|(_, it)| it)
            }
            _ => None,
        };
        let subject = subject.unwrap_or(context.profile);
        let (name, mut icon) = (portrait::name(subject, words), portrait::icon(subject));
        let say = |id: &str| Some(words.with(&format!("who.{id}"), &[("name", name.as_str().into())]));
        let rows = || (self.rows.view(|row| self.item(row, context)), &self.rows.focus);
        let (title, intro, (list, focus), note) = match &self.mode {
            Mode::List if self.rows.highlighted() == Some(&Row::New) => {
                icon = Icon::Person;
                (None, None, rows(), say("new-note"))
            }
            Mode::List => {
                let next = course::next(disc, subject).filter(|_| course::has_begun(disc, subject));
                let next =
                    next.map(|page| words.with("who.next", &[("title", entry::title(page, disc, words).into())]));
                (None, None, rows(), next)
            }
            Mode::Editing => (Some(name.clone()), None, rows(), None),
            Mode::Deleting => (Some(name.clone()), say("delete-question"), rows(), None),
            Mode::Restoring(_) => (Some(name.clone()), say("restore-question"), rows(), None),
            Mode::Picture { focus, .. } => {
                let item = |place: usize| {
                    Item::new(
                        format!("picture-{}", PICTURES[place].0),
                        portrait::picture_name(place, words),
                        PICTURES[place].1,
                    )
                };
                icon = PICTURES[focus.index].1;
                (
                    say("choose-picture"),
                    None,
                    (focus.view(item), focus),
                    Some(portrait::picture_name(focus.index, words)),
                )
            }
            Mode::Naming(keyboard) => {
                (Some(format!("{}_", keyboard.text)), say("spell"), (keyboard.view(words), &keyboard.focus), None)
            }
        };
        View {
            title: title.unwrap_or_else(|| entry::title(&self.page, disc, words)),
            body: Body::Figure { list, intro, figure: Figure::Portrait(icon), note },
            hints: focus.hints_with_back(context),
            status: Status::default(),
        }
    }
}
