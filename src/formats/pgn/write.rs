//! Writes standard PGN, in English letters.

use super::card::Card;
use super::game::Game;
use super::head::ROSTER;
use super::symbols::QUALITIES;
use super::tree::{self, Node};
use engine::rules::history::History;
use engine::rules::position::AnyPosition;
use shakmaty::Color;

const LINE_LENGTH: usize = 79;

/// A finished game. `date` is in PGN's form, `2026.12.25`.
pub fn write_game(card: &Card, date: &str, history: &History) -> String {
    let result = card.outcome.to_string();
    let (event, site) = (card.event.as_deref().unwrap_or("?"), card.site.as_deref().unwrap_or("?"));
    let values = [event, site, date, "-", &card.players.white, &card.players.black, &result];
    let variant = matches!(history.start(), AnyPosition::Antichess(_)).then_some(("Variant", "Antichess"));
    let odds = (variant.is_none() && *history.start() != AnyPosition::start()).then(|| history.start().fen());
    let start = odds.iter().flat_map(|fen| [("SetUp", "1"), ("FEN", fen.as_str())]);
    write(ROSTER.into_iter().zip(values).chain(variant).chain(start), &tree::of_history(history), &result)
}

impl Game {
    /// The game with all its tags, comments, glyphs and variations, in a form that has only one reading.
    pub fn into_pgn(mut self) -> String {
        if self.head.tag("FEN").is_some() {
            self.head.set("SetUp", "1", 0..0);
            self.head.set("FEN", &self.nodes[0].position.fen(), 0..0);
        }
        self.head.set("Letters", "en", 0..0);
        let head = &self.head;
        let result = head.get("Result").filter(|result| result.parse::<shakmaty::Outcome>().is_ok()).unwrap_or("*");
        let roster = ROSTER.map(|name| match name {
            "Result" => (name, result),
            "Date" => (name, head.get(name).unwrap_or("????.??.??")),
            _ => (name, head.get(name).unwrap_or("?")),
        });
        let others = head.tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()));
        write(roster.into_iter().chain(others.filter(|(name, _)| !ROSTER.contains(name))), &self.nodes, result)
    }
}

fn write<'a>(tags: impl Iterator<Item = (&'a str, &'a str)>, nodes: &[Node], result: &str) -> String {
    let tag =
        |(name, value): (&str, &str)| format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    let mut out = Writer { text: tags.map(tag).collect::<String>() + "\n", column: 0, opening: false, numbered: false };
    out.moves(nodes);
    out.word(result);
    out.text + "\n"
}

struct Writer {
    text: String,
    column: usize,
    /// The next word opens a variation.
    opening: bool,
    /// Nothing has come between White's move and Black's.
    numbered: bool,
}

enum Step {
    /// Everything that follows a node.
    After(usize),
    Open(usize),
    Close,
}

impl Writer {
    fn moves(&mut self, nodes: &[Node]) {
        let children = tree::children(nodes);
        self.comment(&nodes[0].comment, None);
        let mut steps = vec![Step::After(0)];
        while let Some(step) = steps.pop() {
            match step {
                Step::After(node) => {
                    let Some((&next, others)) = children[node].split_first() else { continue };
                    self.half_move(nodes, next);
                    steps.push(Step::After(next));
                    steps.extend(others.iter().rev().map(|&other| Step::Open(other)));
                }
                Step::Open(node) => {
                    self.opening = true;
                    self.numbered = false;
                    self.half_move(nodes, node);
                    steps.extend([Step::Close, Step::After(node)]);
                }
                Step::Close => {
                    self.text.push(')');
                    self.column += 1;
                    self.numbered = false;
                }
            }
        }
    }

    fn half_move(&mut self, nodes: &[Node], index: usize) {
        let node = &nodes[index];
        let before = &nodes[node.parent.unwrap_or(0)].position;
        self.comment(&node.lead, Some(before));
        let number = match before.turn() {
            Color::White => format!("{}. ", before.move_number()),
            Color::Black if self.numbered => String::new(),
            Color::Black => format!("{}... ", before.move_number()),
        };
        let san = node.played.map_or("--".into(), |m| before.san(m));
        let (quality, others) = match node.glyphs.split_first() {
            Some((&glyph @ 1..=6, others)) => (QUALITIES[usize::from(glyph) - 1], others),
            _ => ("", &node.glyphs[..]),
        };
        self.word(&format!("{number}{san}{quality}"));
        others.iter().for_each(|glyph| self.word(&format!("${glyph}")));
        self.numbered = true;
        self.comment(&node.comment, Some(before));
    }

    fn comment(&mut self, comment: &str, before: Option<&AnyPosition>) {
        let safe = super::comment::mended(comment, before).replace('{', "(").replace('}', ")");
        let words = safe.trim_matches(super::symbols::is_blank);
        if !words.is_empty() {
            format!("{{{words}}}").split_whitespace().for_each(|word| self.word(word));
            self.numbered = false;
        }
    }

    fn word(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opening) { "(" } else { "" };
        let length = bracket.len() + word.chars().count();
        // Other programs skip a line that starts with %, and take one that starts with [ for a tag.
        if self.column > 0 && self.column + length >= LINE_LENGTH && !word.starts_with(['%', '[']) {
            self.text.push('\n');
            self.column = 0;
        }
        let space = if self.column > 0 { " " } else { "" };
        self.text.extend([space, bracket, word]);
        self.column += space.len() + length;
    }
}
