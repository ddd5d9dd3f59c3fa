//! The staff screen's pages, and the ways between them.

use crate::scene::Icon;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    PinPad,
    Menu,
    Language,
    Place,
    Rotation,
    Sound,
    Clock,
    NewPin,
    Hours,
    /// Of the weekdays from the first to the last.
    Day(usize, usize),
    Times(usize, usize),
    Welcome,
    Sections,
    Counts,
    Devices,
    Teach,
    Faults,
    Stick,
    Finds,
    Refused,
    Done,
    SwitchOff,
}

impl Topic {
    pub const MENU: [Topic; 14] = [
        Topic::Hours,
        Topic::Welcome,
        Topic::Sections,
        Topic::Counts,
        Topic::Stick,
        Topic::Faults,
        Topic::Devices,
        Topic::Language,
        Topic::Place,
        Topic::Rotation,
        Topic::Sound,
        Topic::Clock,
        Topic::NewPin,
        Topic::SwitchOff,
    ];
    pub const FIRST_START: [Topic; 8] = [
        Topic::Language,
        Topic::Place,
        Topic::Rotation,
        Topic::Sound,
        Topic::Clock,
        Topic::NewPin,
        Topic::Hours,
        Topic::Welcome,
    ];

    /// The end of its page's id, and its attribute of the messages `office`, `office-note` and `office-intro`.
    pub fn id(self) -> &'static str {
        self.id_and_icon().0
    }

    pub fn icon(self) -> Icon {
        self.id_and_icon().1
    }

    fn id_and_icon(self) -> (&'static str, Icon) {
        match self {
            Topic::PinPad => ("pin-pad", Icon::Gear),
            Topic::Menu => ("menu", Icon::Gear),
            Topic::Language => ("language", Icon::Globe),
            Topic::Place => ("place", Icon::Person),
            Topic::Rotation => ("rotation", Icon::Again),
            Topic::Sound => ("sound", Icon::Speaker),
            Topic::Clock => ("clock", Icon::Clock),
            Topic::NewPin => ("pin", Icon::Key),
            Topic::Hours => ("hours", Icon::Clock),
            Topic::Day(..) => ("day", Icon::Clock),
            Topic::Times(..) => ("times", Icon::Clock),
            Topic::Welcome => ("welcome", Icon::Pencil),
            Topic::Sections => ("sections", Icon::Options),
            Topic::Counts => ("counts", Icon::Bars),
            Topic::Devices => ("devices", Icon::Pad),
            Topic::Teach => ("teach", Icon::Pad),
            Topic::Faults => ("faults", Icon::Bolt),
            Topic::Stick => ("stick", Icon::Stick),
            Topic::Finds => ("finds", Icon::Stick),
            Topic::Refused => ("refused", Icon::Cross),
            Topic::Done => ("done", Icon::Tick),
            Topic::SwitchOff => ("switch-off", Icon::Power),
        }
    }
}
