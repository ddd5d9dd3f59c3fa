//! The action bar. An action is its id, and its label is that attribute of the message `action`.

use crate::scene::{Action, Bar, Button, Hint, Icon};
use crate::text::{Library, Words};

pub const BACK: &str = "back";
pub const HELP: &str = "info";
pub const LANGUAGE: &str = "lang";
pub const SETTINGS: &str = "settings";
pub const READ_ALOUD: &str = "read-aloud";
pub const STOP_READING: &str = "stop-reading";
pub const AFRESH: &str = "start-afresh";

fn icon(action: &str) -> Icon {
    match action {
        BACK | "take-back" => Icon::Back,
        HELP => Icon::Info,
        LANGUAGE => Icon::Globe,
        SETTINGS => Icon::Gear,
        READ_ALOUD => Icon::Speaker,
        STOP_READING => Icon::Mute,
        AFRESH => Icon::Sparkle,
        "play" => Icon::Play,
        "pause" => Icon::Pause,
        "restart" => Icon::Again,
        "hint" => Icon::Bulb,
        "skip" | "next-moment" | "next-puzzle" | "leap-on" => Icon::Skip,
        "previous-moment" | "leap-back" => Icon::SkipBack,
        "try" => Icon::Board,
        "practise" => Icon::Star,
        "flip" => Icon::Swap,
        "resign" => Icon::Flag,
        "draw" => Icon::Equal,
        "filter" => Icon::Person,
        "clear" => Icon::Cross,
        _ => Icon::Options,
    }
}

/// Actions that are pressed several times in a row.
pub fn keeps_highlight(action: &str) -> bool {
    [LANGUAGE, "previous-moment", "next-moment", "leap-back", "leap-on"].contains(&action)
}

fn needs_label(action: &str) -> bool {
    !keeps_highlight(action) && ![HELP, SETTINGS].contains(&action)
}

/// Up leads to the screen's own first action, or else to the language.
pub fn entrance(actions: &[&'static str]) -> Option<&'static str> {
    actions.iter().copied().find(|action| ![BACK, AFRESH, HELP, SETTINGS].contains(action))
}

/// Where the highlight stands after the screen has changed its actions.
pub fn successor(actions: &[&'static str], action: &'static str) -> Option<&'static str> {
    if actions.contains(&action) { Some(action) } else { entrance(actions) }
}

pub fn beside(actions: &[&'static str], action: &str, arrow: Button) -> Option<&'static str> {
    let index = actions.iter().position(|known| *known == action)?;
    let index = if arrow == Button::Left { index.saturating_sub(1) } else { (index + 1).min(actions.len() - 1) };
    Some(actions[index])
}

pub fn view(actions: &[&'static str], focus: Option<&str>, library: &Library, words: Words) -> Bar {
    let names: Vec<String> = library.langs().map(|lang| library.words(lang).language_name()).collect();
    let current = library.langs().position(|lang| lang == words.lang).unwrap_or(0);
    let label = |id| if id == LANGUAGE { names.join(" / ") } else { words.get(&format!("action.{id}")) };
    Bar {
        actions: actions
            .iter()
            .map(|&id| Action { id, label: label(id), icon: icon(id), needs_label: needs_label(id) })
            .collect(),
        focus: actions.iter().position(|&action| Some(action) == focus),
        languages: (names, current),
    }
}

/// The hint bar names the highlighted action, which may show only its icon.
pub fn hints(bar: &Bar, focus: usize, words: Words) -> Vec<Hint> {
    let action = &bar.actions[focus];
    let label = if action.id == LANGUAGE { words.get("action.lang") } else { action.label.clone() };
    vec![
        Hint { keys: vec![Button::Left, Button::Right], label: words.get("hint.move") },
        Hint { keys: vec![Button::Ok], label },
        Hint { keys: vec![Button::Down], label: words.get("hint.leave-bar") },
    ]
}
