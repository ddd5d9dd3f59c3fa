//! The highlight in the action bar, and the bar's words.

use crate::scene::{Action, Bar, BarEntry, Button, Hint};
use crate::text::{Lang, Words};

/// Up leads to the screen's own first action, or else to the language.
pub fn entrance(actions: &[Action]) -> Option<Action> {
    let passed_over = [Action::Back, Action::StartAfresh, Action::Help, Action::Settings, Action::Profiles];
    actions.iter().copied().find(|action| !passed_over.contains(action))
}

/// Where the highlight stands after the screen has changed its actions.
pub fn successor(actions: &[Action], action: Action) -> Option<Action> {
    if actions.contains(&action) { Some(action) } else { entrance(actions) }
}

pub fn beside(actions: &[Action], action: Action, arrow: Button) -> Option<Action> {
    let index = actions.iter().position(|known| *known == action)?;
    let index = if arrow == Button::Left { index.saturating_sub(1) } else { (index + 1).min(actions.len() - 1) };
    Some(actions[index])
}

fn name(action: Action, words: Words) -> String {
    words.get(&format!("action.{}", action.id()))
}

pub fn view(actions: &[Action], focus: Option<Action>, langs: &[Lang], words: Words) -> Bar {
    let names: Vec<String> = langs.iter().map(|&lang| words.in_language(lang).language_name()).collect();
    let current = langs.iter().position(|&lang| lang == words.lang).unwrap_or(0);
    let label = |action| if action == Action::Language { names.join(" / ") } else { name(action, words) };
    Bar {
        entries: actions.iter().map(|&action| BarEntry { action, label: label(action), icon: action.icon() }).collect(),
        focus: actions.iter().position(|&action| Some(action) == focus),
        languages: (names, current),
    }
}

/// The hint bar names the highlighted action, which may show only its icon.
pub fn hints(action: Action, words: Words) -> Vec<Hint> {
    vec![
        Hint { keys: vec![Button::Left, Button::Right], label: words.get("hint.move") },
        Hint { keys: vec![Button::Ok], label: name(action, words) },
        Hint { keys: vec![Button::Down], label: words.get("hint.leave-bar") },
    ]
}
