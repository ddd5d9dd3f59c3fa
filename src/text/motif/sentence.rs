//! A message's arguments, with each piece in every form that a language may need.

use crate::text::chess::capitalised;
use crate::text::words::Words;
use engine::motif::Placed;
use engine::rules::notation::role_name;
use shakmaty::san::SanPlus;
use shakmaty::{Color, Role, Square};

/// The attributes of `motif-form`. Fluent cannot pass a variable to a term, so the forms are looked up here.
const FORMS: [&str; 5] = ["taken", "attacked", "pinned-to", "yours", "yours-attacked"];

pub struct Sentence<'a> {
    words: Words<'a>,
    args: Vec<(String, String)>,
}

impl<'a> Sentence<'a> {
    pub fn new(words: Words<'a>) -> Self {
        Sentence { words, args: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.args.push((name.into(), value.to_string()));
        self
    }

    /// The viewer's opponent.
    pub fn side(self, color: Color) -> Self {
        let form = |id: &str| self.words.with(id, &[("color", color.to_string().into())]);
        let (name, own) = (form("motif-side.name"), form("motif-side.own"));
        self.with("side", name).with("side-own", own)
    }

    pub fn written(self, san: SanPlus) -> Self {
        let written = self.words.san(&san.to_string());
        self.with("move", written)
    }

    pub fn role(mut self, name: &str, role: Role) -> Self {
        let words = self.words;
        let args = [("piece", role_name(role).into()), ("name", words.piece(role).into())];
        for form in FORMS {
            self = self.with(&format!("{name}-{form}"), words.with(&format!("motif-form.{form}"), &args));
        }
        self.with(name, words.piece(role)).with(&format!("{name}-kind"), role_name(role))
    }

    pub fn piece(self, name: &str, piece: impl Into<Option<Placed>>) -> Self {
        match piece.into() {
            Some(piece) => self.role(name, piece.role).with(&format!("{name}-square"), piece.square),
            None => self,
        }
    }

    /// The rank, file or diagonal that two squares share.
    pub fn line(self, one: Square, other: Square) -> Self {
        let line = self.words.get(if one.rank() == other.rank() {
            "motif-line.rank"
        } else if one.file() == other.file() {
            "motif-line.file"
        } else {
            "motif-line.diagonal"
        });
        self.with("line", line)
    }

    pub fn say(&self, id: &str) -> String {
        let args: Vec<_> = self.args.iter().map(|(name, value)| (name.as_str(), value.as_str().into())).collect();
        self.words.with(id, &args).split_inclusive("! ").map(capitalised).collect()
    }
}
