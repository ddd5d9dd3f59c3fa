//! Speech and sounds. Both follow the scene, so no screen has to think of them.

use super::events::{Cue, Effect, Utterance};
use super::settings::Settings;

use crate::scene::{Body, Cell, Figure, Item, Panel, Scene};
use crate::text::Words;
use shakmaty::Color;
use std::path::PathBuf;

/// What the sounds listen for.
#[derive(Default, PartialEq)]
struct Heard {
    highlight: Option<String>,
    is_moving: bool,
    pieces: usize,
    is_mate: bool,
    has_award: bool,
}

#[derive(Default)]
pub struct Voice {
    /// All that the last scene had to say; only what is new is spoken.
    said: Vec<String>,
    /// What came up by itself while something else was being spoken.
    waiting: Vec<String>,
    /// That of the step on show, once it has been started.
    recording: Option<PathBuf>,
    speaking: Option<u64>,
    utterances: u64,
    heard: Heard,
    is_capturing: bool,
    pub spells: bool,
}

fn item(item: &Item) -> String {
    [Some(&item.label), item.value.as_ref(), item.detail.as_ref()]
        .into_iter()
        .flatten()
        .cloned()
        .collect::<Vec<_>>()
        .join(", ")
}

/// The highlighted action, entry or square.
fn highlight(scene: &Scene, words: Words) -> Option<String> {
    let action = scene.bar.focus.map(|focus| scene.bar.entries[focus].label.clone());
    let entry = || scene.body.list().and_then(|list| list.items.get(list.focus?)).map(item);
    let square = || {
        let board = scene.body.board()?;
        let cursor = board.cursor()?;
        let piece =
            |piece: shakmaty::Piece| words.about_piece(&format!("spoken.{}-piece", piece.color), piece.role, cursor);
        Some(board.landed.piece_at(cursor).map_or(cursor.to_string(), piece))
    };
    action.or_else(entry).or_else(square)
}

fn panel_text(panel: &Panel, words: Words) -> Option<String> {
    match panel {
        Panel::Heading(text) | Panel::Kicker(text) | Panel::Caption(text) | Panel::Refusal(text) => Some(text.clone()),
        Panel::Remark { now, .. } => now.as_ref().map(|(text, _)| text.clone()),
        Panel::Award(award) => Some(award.text.clone()),
        Panel::Prompt(hint) => Some(words.with("spoken.aside", &[("name", hint.label.as_str().into())])),
        _ => None,
    }
}

/// What a scene has to say, in the order that it is said.
fn script(scene: &Scene, highlight: Option<String>, words: Words) -> Vec<String> {
    let mut parts = vec![Some(scene.title.clone())];
    match &scene.body {
        Body::Menu { intro, note, .. } | Body::Map { intro, note, .. } => {
            parts.extend([intro.clone(), highlight, note.clone()])
        }
        Body::Figure { intro, figure, note, .. } => {
            let now = match figure {
                Figure::Chart(chart) => chart.values.last().map(|now| format!("{} {now}", chart.heading)),
                Figure::Entry(text) => Some(text.clone()).filter(|text| text.contains(char::is_alphanumeric)),
                Figure::Picture(_) | Figure::Portrait(_) | Figure::Ladder(_) | Figure::Bars(_) => None,
            };
            parts.extend([intro.clone(), now, highlight, note.clone()]);
        }
        Body::Board { panels, .. } | Body::Page { panels, .. } => {
            let rows = panels.iter().flat_map(|panel| if let Panel::Moves(rows) = panel { &rows[..] } else { &[] });
            let mut moves =
                rows.flat_map(|row| Color::ALL.into_iter().zip(&row.moves).map(|(side, it)| (row.number, side, it)));
            // With its number, a move that repeats an earlier one is still new.
            parts.push(moves.find_map(|(number, side, written)| {
                let (written, _) = written.as_ref().filter(|(_, place)| place.is_eq())?;
                Some(format!("{}: {number}.{written}", words.about_side("side", side)))
            }));
            parts.extend(panels.iter().map(|panel| panel_text(panel, words)).chain([highlight]));
        }
        Body::Sheet { sheet, .. } => {
            let as_written =
                || sheet.table.rows.iter().map(|row| Cell::in_one_line(row)).chain(sheet.foot.clone()).collect();
            parts.extend([highlight, Some(sheet.heading.clone()), sheet.lead.clone()]);
            parts.extend(sheet.spoken.clone().unwrap_or_else(as_written).into_iter().map(Some));
        }
        Body::Notice { text, .. } => parts.push(Some(text.clone())),
        Body::Home { host, .. } => {
            parts.extend([host.name.clone(), highlight].into_iter().chain(host.notices.iter().cloned().map(Some)));
        }
        Body::Attract { .. } | Body::Blank => return Vec::new(),
    }
    parts.extend(scene.body.pictures().flat_map(|it| [it.description.clone(), it.caption.clone()]));
    let mut script: Vec<String> = Vec::new();
    for part in parts.into_iter().flatten() {
        script.extend((!script.contains(&part)).then_some(part));
    }
    script
}

/// `spells` is for the lesson that teaches the signs, which must not be translated away.
fn aloud(parts: impl Iterator<Item = String>, spells: bool, words: Words) -> String {
    let sentence = |part: String| match if spells { words.spelled_out(&part) } else { words.spoken(&part) } {
        part if part.ends_with(['.', '!', '?', ':', '…']) => part,
        part => part + ".",
    };
    parts.flat_map(|part| apart(&part)).map(sentence).collect::<Vec<_>>().join(" ")
}

/// What stands on a line of its own or after a wide gap is a sentence of its own, such as the result after a move.
fn apart(text: &str) -> Vec<String> {
    let mut sentences: Vec<String> = Vec::new();
    for line in text.lines().flat_map(|line| line.split("   ")).map(str::trim).filter(|line| !line.is_empty()) {
        match sentences.last_mut() {
            Some(open) if open.ends_with(['–', ',']) || line.starts_with(char::is_lowercase) => {
                *open += &format!(" {line}")
            }
            _ => sentences.push(line.into()),
        }
    }
    sentences
}

/// All that the voice is given on arriving at a scene.
pub fn on_arrival(scene: &Scene, spells: bool, words: Words) -> String {
    aloud(script(scene, highlight(scene, words), words).into_iter(), spells, words)
}

impl Voice {
    pub fn is_speaking(&self) -> bool {
        self.speaking.is_some()
    }

    pub fn spoken(&mut self, id: u64) {
        self.speaking.take_if(|speaking| *speaking == id);
    }

    /// Stops, and forgets what has been said.
    pub fn hush(&mut self, effects: &mut Vec<Effect>) {
        effects.extend(self.speaking.take().map(|_| Effect::Speak(None)));
        (self.said, self.waiting, self.recording) = (Vec::new(), Vec::new(), None);
    }

    /// Whatever the viewer does cuts the voice short; what happens by itself waits its turn.
    /// A step's `recording` is played once in place of its words, with speech on or off.
    pub fn follow(
        &mut self,
        scene: &Scene,
        recording: Option<PathBuf>,
        by_viewer: bool,
        settings: &Settings,
        words: Words,
        effects: &mut Vec<Effect>,
    ) {
        let highlight = highlight(scene, words);
        effects.extend(self.cue(scene, highlight.clone(), by_viewer).map(|cue| Effect::Sound(cue, settings.volume)));
        if !settings.speech && recording.is_none() {
            return self.hush(effects);
        }
        let is_new = std::mem::replace(&mut self.recording, recording.clone()) != recording;
        let script = if settings.speech { script(scene, highlight, words) } else { Vec::new() };
        if is_new || by_viewer && !(script.is_empty() && self.said.is_empty()) {
            self.waiting.clear();
            effects.extend(self.speaking.take().map(|_| Effect::Speak(None)));
        }
        self.waiting.retain(|part| script.contains(part));
        self.waiting.extend(script.iter().filter(|part| !self.said.contains(part)).cloned());
        if recording.is_some() && !is_new {
            // The later parts of a long caption are on the recording too.
            self.waiting.retain(|part| !scene.body.panels().contains(&Panel::Caption(part.clone())));
        }
        self.said = script;
        let recording = recording.filter(|_| is_new);
        if self.speaking.is_none() && (!self.waiting.is_empty() || recording.is_some()) {
            let text = aloud(self.waiting.drain(..), self.spells, words);
            self.utterances += 1;
            self.speaking = Some(self.utterances);
            let (id, lang, volume) = (self.utterances, scene.lang.clone(), settings.volume);
            effects.push(Effect::Speak(Some(Utterance { id, lang, text, recording, volume })));
        }
    }

    fn cue(&mut self, scene: &Scene, highlight: Option<String>, by_viewer: bool) -> Option<Cue> {
        let board = scene.body.board().filter(|_| matches!(scene.body, Body::Board { .. }));
        let now = Heard {
            highlight,
            is_moving: board.is_some_and(|board| board.moving),
            pieces: board.map_or(0, |board| board.landed.occupied().count()),
            is_mate: board.is_some_and(|board| board.is_mate),
            has_award: matches!(scene.body.panels().first(), Some(Panel::Award(_))),
        };
        let (before, now) = (std::mem::replace(&mut self.heard, now), &self.heard);
        let has_landed = before.is_moving && !now.is_moving && !by_viewer;
        let cue = match () {
            () if now.has_award && !before.has_award => Some(Cue::Cheer),
            () if now.is_mate && !before.is_mate && !by_viewer => Some(Cue::Mate),
            () if has_landed => Some(if self.is_capturing { Cue::Capture } else { Cue::Move }),
            () => (by_viewer && now.highlight.is_some() && now.highlight != before.highlight).then_some(Cue::Focus),
        };
        self.is_capturing = now.is_moving && (now.pieces < before.pieces || self.is_capturing);
        cue
    }
}
