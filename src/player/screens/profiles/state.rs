//! The profiles' menus, and what choosing from them does.

use crate::disc::PageId;
use crate::player::parts::keyboard::Keyboard;
use crate::player::parts::list::{Choices, Focus};
use crate::player::parts::portrait::{self, PICTURES};
use crate::player::record::{Change, Entry, Ledger, Profile};
use crate::player::screen::Nav;
use crate::scene::ListShape;

const ROWS: usize = 7;

#[derive(Clone, PartialEq)]
pub enum Row {
    Profile(String),
    New,
    /// Leads to the next three, which are for whoever is playing.
    Edit,
    Name,
    Picture,
    Delete,
    Done,
    Keep,
    ConfirmDelete,
    Deleted(String),
    Restore(String),
    Erase(String),
}

pub enum Mode {
    List,
    Editing,
    Deleting,
    Restoring(String),
    /// The picture makes a new profile, or changes that of whoever is playing.
    Picture {
        focus: Focus,
        is_new: bool,
    },
    Naming(Keyboard),
}

pub struct Profiles {
    pub(super) page: PageId,
    pub(super) mode: Mode,
    pub(super) rows: Choices<Row>,
    /// By id, as they were after the last press.
    pub(super) known: Vec<(String, Profile)>,
}

impl Profiles {
    pub fn new(page: PageId, ledger: &Ledger) -> Profiles {
        let mut profiles = Profiles { page, mode: Mode::List, rows: Choices::new(Vec::new()), known: Vec::new() };
        profiles.enter(Mode::List, ledger);
        profiles
    }

    pub(super) fn enter(&mut self, mode: Mode, ledger: &Ledger) {
        self.known = ledger.profiles().map(|(id, profile)| (id.clone(), profile.clone())).collect();
        let ids =
            |deleted: bool| self.known.iter().filter(move |(_, it)| it.deleted == deleted).map(|(id, _)| id.clone());
        let rows = match &mode {
            Mode::List => {
                ids(false).map(Row::Profile).chain([Row::New, Row::Edit]).chain(ids(true).map(Row::Deleted)).collect()
            }
            Mode::Editing => vec![Row::Done, Row::Name, Row::Picture, Row::Delete],
            Mode::Deleting => vec![Row::Keep, Row::ConfirmDelete],
            Mode::Restoring(id) => vec![Row::Restore(id.clone()), Row::Erase(id.clone())],
            Mode::Picture { .. } | Mode::Naming(_) => Vec::new(),
        };
        self.rows = Choices::paged(rows, ROWS);
        self.highlight(&Row::Profile(ledger.profile_id().into()));
        self.mode = mode;
    }

    fn highlight(&mut self, row: &Row) {
        self.rows.focus.index = self.rows.entries.iter().position(|own| own == row).unwrap_or(0);
    }

    /// A new profile is offered a picture that nobody has.
    fn pictures(&self, is_new: bool, ledger: &Ledger) -> Mode {
        let is_free = |place: &usize| self.known.iter().all(|(_, it)| it.deleted || portrait::place(it) != *place);
        let mut focus = Focus::new(PICTURES.len(), ListShape::Tiles { rows: 2, columns: 6 });
        focus.index =
            if is_new { (0..PICTURES.len()).find(is_free).unwrap_or(0) } else { portrait::place(ledger.profile()) };
        Mode::Picture { focus, is_new }
    }

    pub(super) fn choose(&mut self, row: Row, ledger: &mut Ledger) -> Nav {
        let mode = match row {
            Row::Profile(id) => {
                if id != ledger.profile_id() {
                    ledger.change(Change::Playing(id));
                }
                return Nav::Back;
            }
            Row::Done => return Nav::Back,
            Row::New => self.pictures(true, ledger),
            Row::Picture => self.pictures(false, ledger),
            Row::Edit | Row::Keep => Mode::Editing,
            Row::Name => Mode::Naming(Keyboard::for_name(ledger.profile().name.clone().unwrap_or_default())),
            Row::Delete => Mode::Deleting,
            Row::ConfirmDelete => {
                let id = ledger.profile_id().to_string();
                delete(ledger);
                self.enter(Mode::List, ledger);
                self.highlight(&Row::Deleted(id));
                return Nav::Stay;
            }
            Row::Deleted(id) => Mode::Restoring(id),
            Row::Restore(id) => {
                ledger.change(Change::Profile(id.clone(), Entry::Deleted(false)));
                ledger.change(Change::Playing(id));
                Mode::List
            }
            Row::Erase(id) => {
                ledger.change(Change::Erase(id));
                Mode::List
            }
        };
        self.enter(mode, ledger);
        Nav::Stay
    }
}

/// Gives the present profile a picture if it has none, so that it is in the file beside the new one.
pub(super) fn add(picture: usize, ledger: &mut Ledger) {
    if ledger.profile().picture.is_none() {
        ledger.enter(Entry::Picture(PICTURES[0].0.into()));
    }
    let id = ledger.new_profile_id();
    ledger.change(Change::Profile(id.clone(), Entry::Picture(PICTURES[picture].0.into())));
    ledger.change(Change::Playing(id));
}

/// Somebody is always playing, so the last profile leaves an empty one.
fn delete(ledger: &mut Ledger) {
    ledger.enter(Entry::Deleted(true));
    let other = ledger.profiles().find(|(_, profile)| !profile.deleted).map(|(id, _)| id.clone());
    match other {
        Some(id) => ledger.change(Change::Playing(id)),
        None => add(0, ledger),
    }
}
