//! What the action bar can offer.

use super::controls::Icon;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Back,
    Help,
    Language,
    Settings,
    ReadAloud,
    StopReading,
    StartAfresh,
    Play,
    Pause,
    Restart,
    Hint,
    Skip,
    NextPuzzle,
    PreviousMoment,
    NextMoment,
    Options,
    Try,
    Practise,
    Flip,
    TakeBack,
    Resign,
    Draw,
    LeapBack,
    LeapOn,
    Filter,
    Clear,
    Review,
    Strength,
    Chapters,
    Shuffle,
    Profiles,
}

impl Action {
    /// Its id in `shakki drive`, which is also its attribute of the message `action`.
    pub fn id(self) -> &'static str {
        self.id_and_icon().0
    }

    pub fn icon(self) -> Icon {
        self.id_and_icon().1
    }

    fn id_and_icon(self) -> (&'static str, Icon) {
        match self {
            Action::Back => ("back", Icon::Back),
            Action::Help => ("info", Icon::Info),
            Action::Language => ("lang", Icon::Globe),
            Action::Settings => ("settings", Icon::Gear),
            Action::ReadAloud => ("read-aloud", Icon::Speaker),
            Action::StopReading => ("stop-reading", Icon::Mute),
            Action::StartAfresh => ("start-afresh", Icon::Sparkle),
            Action::Play => ("play", Icon::Play),
            Action::Pause => ("pause", Icon::Pause),
            Action::Restart => ("restart", Icon::Again),
            Action::Hint => ("hint", Icon::Bulb),
            Action::Skip => ("skip", Icon::Skip),
            Action::NextPuzzle => ("next-puzzle", Icon::Skip),
            Action::PreviousMoment => ("previous-moment", Icon::SkipBack),
            Action::NextMoment => ("next-moment", Icon::Skip),
            Action::Options => ("options", Icon::Options),
            Action::Try => ("try", Icon::Board),
            Action::Practise => ("practise", Icon::Star),
            Action::Flip => ("flip", Icon::Swap),
            Action::TakeBack => ("take-back", Icon::Back),
            Action::Resign => ("resign", Icon::Flag),
            Action::Draw => ("draw", Icon::Equal),
            Action::LeapBack => ("leap-back", Icon::SkipBack),
            Action::LeapOn => ("leap-on", Icon::Skip),
            Action::Filter => ("filter", Icon::Person),
            Action::Clear => ("clear", Icon::Cross),
            Action::Review => ("review", Icon::Magnifier),
            Action::Strength => ("strength", Icon::Star),
            Action::Chapters => ("chapters", Icon::Options),
            Action::Shuffle => ("new-position", Icon::Swap),
            Action::Profiles => ("profiles", Icon::Person),
        }
    }

    /// Whether it is pressed several times in a row, and so keeps the highlight.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Action::Language | Action::PreviousMoment | Action::NextMoment | Action::LeapBack | Action::LeapOn
        )
    }

    /// False where the icon is known to everyone.
    pub fn needs_label(self) -> bool {
        !self.repeats() && !matches!(self, Action::Help | Action::Settings)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct BarEntry {
    pub action: Action,
    pub label: String,
    pub icon: Icon,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bar {
    /// Back comes first where there is one, and the language last.
    pub entries: Vec<BarEntry>,
    pub focus: Option<usize>,
    /// The languages' own names, and which is in use.
    pub languages: (Vec<String>, usize),
}
