//! What the engine finds, put into words.

use super::words::Words;
use engine::rules::history::Verdict;
use engine::rules::notation::{numbered, role_name};
use engine::rules::refusal::Refusal;
use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::{Chess, Color, Position, Role, Square};

impl Words<'_> {
    /// A move in the viewer's letters.
    pub fn san(self, san: &str) -> String {
        self.language().letters.write(san)
    }

    /// The same with its number: `12…Nf6`.
    pub fn numbered(self, number: u32, side: Color, san: &str) -> String {
        self.san(&numbered(number, side, san))
    }

    pub fn letter(self, role: Role) -> String {
        self.language().letters.pieces[role].clone()
    }

    pub fn piece(self, role: Role) -> String {
        self.get(&format!("piece.{}", role_name(role)))
    }

    /// A message that selects on `$side`.
    pub fn about_side(self, id: &str, side: Color) -> String {
        self.with(id, &[("side", side.to_string().into())])
    }

    /// A message about the piece called `$name` and a `$square`; it can also select on `$piece`.
    pub fn about_piece(self, id: &str, role: Role, square: Square) -> String {
        let (piece, name) = (role_name(role).into(), self.piece(role).into());
        self.with(id, &[("piece", piece), ("name", name), ("square", square.to_string().into())])
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        let culprit = refusal.culprit;
        let args = [
            ("side", refusal.piece.color.to_string().into()),
            ("piece", role_name(refusal.piece.role).into()),
            ("culprit", culprit.map(|culprit| self.piece(culprit.role)).unwrap_or_default().into()),
            ("square", culprit.map_or(refusal.to, |culprit| culprit.square).to_string().into()),
            ("aim", culprit.and_then(|culprit| culprit.aim).unwrap_or(refusal.to).to_string().into()),
        ];
        capitalised(&self.with(&format!("refused.{}", refusal.cause.name()), &args))
    }

    pub fn verdict(self, verdict: Verdict) -> String {
        let (name, side) = verdict.name();
        self.about_side(&format!("verdict.{name}"), side)
    }

    /// Who gives check in a mate; the board shows who covers the king's squares.
    pub fn why_mate(self, position: &Chess) -> String {
        match position.checkers().single_square().and_then(|square| Some((position.board().role_at(square)?, square))) {
            Some((role, square)) => self.about_piece("puzzle.why-mate", role, square),
            None => self.get("puzzle.why-double-check"),
        }
    }

    /// A written move taken apart: each sign in the viewer's letters, with its meaning.
    pub fn move_parts(self, san: &str) -> Vec<(String, String)> {
        let Ok(SanPlus { san: parsed, suffix }) = san.parse() else { return Vec::new() };
        let part = |sign: String, name: &str| {
            let meaning = self.with(&format!("written.{name}"), &[("sign", sign.as_str().into())]);
            (sign, meaning)
        };
        let mut parts = Vec::new();
        match parsed {
            San::Normal { role, file, rank, capture, to, promotion } => {
                parts.push((self.letter(role), self.piece(role)));
                parts.extend(file.map(|file| part(file.to_string(), "file")));
                parts.extend(rank.map(|rank| part(rank.to_string(), "rank")));
                parts.extend(capture.then(|| part("x".into(), "captures")));
                parts.push(part(to.to_string(), if capture { "on" } else { "to" }));
                let becomes =
                    |role| (format!("={}", self.letter(role)), self.about_piece("written.promotes", role, to));
                parts.extend(promotion.map(becomes));
            }
            San::Castle(side) => {
                parts.push(part(self.san(&parsed.to_string()), if side.is_king_side() { "short" } else { "long" }));
            }
            San::Put { .. } | San::Null => {}
        }
        parts.extend(suffix.map(|sign| part(sign.to_string(), if sign == Suffix::Check { "check" } else { "mate" })));
        parts
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// At most so many letters, the ellipsis among them.
pub fn clipped(text: String, letters: usize) -> String {
    match text.char_indices().nth(letters - 1) {
        Some((end, _)) if text.chars().count() > letters => format!("{}…", text[..end].trim_end()),
        _ => text,
    }
}
