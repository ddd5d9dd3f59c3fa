//! A lesson, an opening or a game, compiled to a tree of beats.

use super::page_id::PageId;
pub use super::schema::Genre;
use super::shot::Shot;
use super::teaching::Teaching;
use crate::formats::pgn::Card;
use crate::text::{Text, Translations};
use engine::exercise::Exercise;
use engine::rules::position::AnyPosition;
use shakmaty::{Color, Move};
use std::ops::Range;
use std::time::Duration;

const READING_START: Duration = Duration::from_millis(1500);
const READING_PER_CHARACTER: Duration = Duration::from_millis(70);
const LOOKING: Duration = Duration::from_secs(3);
/// The characters that fit above the viewer's board.
pub const BESIDE_A_TASK: usize = 150;

pub fn reading_time(characters: usize) -> Duration {
    READING_START + READING_PER_CHARACTER * characters as u32
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// `dots` shows where a piece can go in the tasks too; `then` is the page that follows.
    Lesson {
        icon: Option<String>,
        dots: bool,
        then: Option<PageId>,
        genre: Genre,
    },
    Opening,
    /// `epilogue` is the first beat of the line that shows why the loser resigned.
    Game {
        card: Card,
        epilogue: Option<usize>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ply {
    pub number: u32,
    pub side: Color,
    pub played: Move,
    /// In English letters, with its `!` or `?`.
    pub san: String,
}

/// The author's answer to one wrong move in a task.
#[derive(Debug, Clone, PartialEq)]
pub struct Objection {
    pub played: Move,
    pub text: Text,
    /// Of its longest translation.
    pub length: usize,
    /// The move, and what comes of it.
    pub shots: Vec<Shot>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Beat {
    /// The name of its words within the page, whether or not it has any, and so of its recording.
    pub key: String,
    /// A path within the disc.
    pub picture: Option<String>,
    /// False for a step of words and pictures alone.
    pub has_board: bool,
    pub caption: Option<Text>,
    /// shakki's own words after the caption: a pass, an assessment, or how the game ended.
    pub notes: Vec<Text>,
    /// Timed by the longest translation, so that the language changes nothing else.
    pub reading: Duration,
    /// Never empty.
    pub shots: Vec<Shot>,
    /// The position at the end of the beat.
    pub position: AnyPosition,
    /// In a game or an opening, only the start and a pass have none.
    pub ply: Option<Ply>,
    pub task: Option<Exercise>,
    pub objections: Vec<Objection>,
    pub teaching: Teaching,
    /// The viewer may be asked for this move; these others are good too.
    pub guess: Option<Vec<Move>>,
    /// The name of the line that starts here.
    pub name: Option<Text>,
    pub parent: Option<usize>,
    /// More than one is a fork.
    pub next: Vec<usize>,
    /// Lines that could have been played instead of this move.
    pub asides: Vec<usize>,
    /// Where it is written in its file.
    pub span: Range<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reel {
    pub page: PageId,
    pub title: Text,
    pub kind: Kind,
    /// The first is the start.
    pub beats: Vec<Beat>,
}

impl Beat {
    pub fn new(position: AnyPosition, shots: Vec<Shot>, span: Range<usize>) -> Beat {
        Beat {
            key: String::new(),
            picture: None,
            has_board: true,
            caption: None,
            notes: Vec::new(),
            reading: Duration::ZERO,
            shots,
            position,
            ply: None,
            task: None,
            objections: Vec::new(),
            teaching: Teaching::default(),
            guess: None,
            name: None,
            parent: None,
            next: Vec::new(),
            asides: Vec::new(),
            span,
        }
    }

    /// Whether it is an exercise of a lesson.
    pub fn asks(&self) -> bool {
        self.task.is_some() || self.teaching.question.is_some()
    }

    /// False for a random position that the viewer has asked for in place of the author's.
    pub fn has_words_for(&self, exercise: &Exercise) -> bool {
        self.teaching.shuffles || self.task.as_ref() == Some(exercise)
    }

    /// Whether the viewer can jump to it: it has something to say, or a side line to offer.
    pub fn is_moment(&self) -> bool {
        self.caption.is_some() || self.picture.is_some() || !self.notes.is_empty() || !self.asides.is_empty()
    }

    /// Takes the text as its caption, if any language has it.
    pub fn say(&mut self, text: Text, translations: &Translations) {
        self.key = text.id.split_once('.').map_or("", |(_, key)| key).into();
        if let Some(characters) = translations.longest(&text) {
            self.reading = reading_time(characters);
            self.caption = Some(text);
        }
    }

    /// Comes after `say`.
    pub fn illustrate(&mut self, picture: Option<String>) {
        self.reading += if picture.is_some() { LOOKING } else { Duration::ZERO };
        self.picture = picture;
    }

    /// Comes after `say`.
    pub fn note(&mut self, text: Text, translations: &Translations) {
        let characters = translations.longest(&text).unwrap_or(0) as u32;
        self.reading = self.reading.max(READING_START) + READING_PER_CHARACTER * characters;
        self.notes.push(text);
    }
}

impl Reel {
    pub fn card(&self) -> Option<&Card> {
        match &self.kind {
            Kind::Game { card, .. } => Some(card),
            _ => None,
        }
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.kind, Kind::Lesson { .. })
    }

    pub fn is_test(&self) -> bool {
        matches!(self.kind, Kind::Lesson { genre: Genre::Test | Genre::Quiz, .. })
    }

    pub fn is(&self, wanted: Genre) -> bool {
        matches!(self.kind, Kind::Lesson { genre, .. } if genre == wanted)
    }

    /// The side that is nearest the viewer at the start.
    pub fn bottom(&self) -> Color {
        self.beats[0].teaching.bottom()
    }

    /// The number and the side of the move that is passed on this beat.
    pub fn pass(&self, beat: usize) -> Option<(u32, Color)> {
        let beat = &self.beats[beat];
        let before = &self.beats[beat.parent.filter(|_| beat.ply.is_none() && !self.is_lesson())?].position;
        Some((before.move_number(), before.turn()))
    }

    /// The number, the side and the SAN of this beat's move or pass.
    pub fn written(&self, beat: usize) -> Option<(u32, Color, &str)> {
        let played = self.beats[beat].ply.as_ref().map(|ply| (ply.number, ply.side, ply.san.as_str()));
        played.or_else(|| self.pass(beat).map(|(number, side)| (number, side, "–")))
    }

    /// The beat and those before it, back to the start.
    pub fn lineage(&self, beat: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(beat), |&beat| self.beats[beat].parent)
    }

    /// The beat and those after it, taking the main line at each fork.
    pub fn main_line(&self, beat: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(beat), |&beat| self.beats[beat].next.first().copied())
    }

    /// The picture that stands for the reel in a menu.
    pub fn poster(&self) -> Option<&Shot> {
        let ends = || self.main_line(0).map(|beat| &self.beats[beat]);
        let beat = match self.kind {
            Kind::Lesson { .. } => ends().find(|beat| !beat.position.board().is_empty()),
            Kind::Opening => ends().skip(2).find(|beat| beat.next.len() != 1),
            Kind::Game { .. } => ends().last(),
        };
        beat.or(self.beats.first())?.shots.last()
    }
}
