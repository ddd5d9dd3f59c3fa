//! Finds where one game ends and the next begins, without playing a move.

use super::lexer::{Gap, Lexeme, Lexer, Token};
use super::skim::plain_game;
use std::collections::HashSet;
use std::ops::Range;

/// Where each game of a file lies, with any title above it.
pub fn games(text: &str) -> Vec<Range<usize>> {
    each_game(text).collect()
}

/// The same, found one at a time.
pub fn each_game(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || plain_game(text, from).or_else(|| game_from(text, from)).inspect(|game| from = game.end))
}

/// What has been seen of one game.
#[derive(Default)]
struct Seen<'a> {
    tags: HashSet<&'a str>,
    /// A tag or a move: titles and comments alone make no game.
    substance: bool,
    past_tags: bool,
    /// The half-moves of the main line, and of the line that was opened last.
    plies: usize,
    plies_in_variation: usize,
    ended: bool,
    /// The start of the words after the last move, which may be the next game's title, and the gap before them.
    loose: Option<(usize, Gap)>,
}

fn game_from(text: &str, from: usize) -> Option<Range<usize>> {
    let (mut lexer, mut seen) = (Lexer::new(text, from..text.len()), Seen::default());
    let mut start = None;
    while let Some(lexeme) = lexer.next() {
        let start = *start.get_or_insert(lexeme.span.start);
        if seen.substance && seen.is_over_at(&lexeme, &lexer) {
            let title = seen.loose.filter(|&(_, gap)| gap == Gap::Paragraph || lexeme.gap < Gap::Paragraph);
            return Some(start..title.map_or(lexeme.span.start, |(at, _)| at));
        }
        seen.note(&lexeme, lexer.depth());
    }
    start.filter(|_| seen.substance).map(|start| start..text.len())
}

/// A 1 that is followed by 12 was a slip for 11, and starts no game.
fn counts_from_one(after: Lexer) -> bool {
    let mut ahead = after.take(8).take_while(|next| !matches!(next.token, Token::Result(_) | Token::Tag(..)));
    let number = ahead.find_map(|next| if let Token::Number(number) = next.token { Some(number.value) } else { None });
    number.is_none_or(|number| number <= 2)
}

impl<'a> Seen<'a> {
    fn is_over_at(&self, next: &Lexeme, after: &Lexer) -> bool {
        let apart = next.gap == Gap::Paragraph;
        match next.token {
            // A blank line among the tags ends nothing, unless the tags then start over.
            Token::Tag(name, _) => {
                let starts_over = apart || self.loose.is_some() || name == "FEN";
                self.past_tags || (starts_over && self.tags.contains(name))
            }
            Token::BrokenTag(_) => self.past_tags,
            Token::Number(number) if self.ended => number.value <= 1 || apart || self.loose.is_some(),
            Token::Number(number) if number.value == 1 && !number.of_black => match after.depth() {
                0 => {
                    next.gap >= Gap::Line
                        && self.plies > usize::from(!apart && self.loose.is_none())
                        && counts_from_one(after.clone())
                }
                _ => apart && self.plies_in_variation > 0,
            },
            Token::Move(_) | Token::Unknown | Token::UnclosedComment => self.ended && next.gap >= Gap::Line,
            _ => false,
        }
    }

    fn note(&mut self, lexeme: &Lexeme<'a>, depth: usize) {
        match lexeme.token {
            Token::Prose(_) | Token::Comment(_) => {
                let may_be_title = self.ended || matches!(lexeme.token, Token::Prose(_));
                let is_clearer = self.loose.map_or(Gap::Space, |(_, gap)| gap) < lexeme.gap;
                if may_be_title && is_clearer {
                    self.loose = Some((lexeme.span.start, lexeme.gap));
                }
                return;
            }
            Token::Tag(name, _) => _ = self.tags.insert(name),
            Token::Result(_) if !self.substance => return,
            Token::Result(_) => self.ended |= depth == 0,
            Token::Move(_) | Token::NullMove | Token::Unknown if depth == 0 => self.plies += 1,
            Token::Move(_) => self.plies_in_variation += 1,
            Token::OpenVariation | Token::CloseVariation => self.plies_in_variation = usize::from(self.plies > 1),
            // The comment ran to the next game.
            Token::UnclosedComment => self.ended = true,
            _ => {}
        }
        self.past_tags |= !matches!(lexeme.token, Token::Tag(..) | Token::BrokenTag(_));
        self.substance = true;
        self.loose = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skimming_ends_a_game_where_the_lexer_does() {
        let game = "[Event \"A\"]\n[White \"B\"]\n\n{Intro} 1. e4 $1 e5 2. Nf3 {A\nremark} (2. f4 exf4!)\n2... Nc6 3. O-O 1-0\n\n";
        let pieces = [
            "\n",
            "\n\n",
            " ",
            "1. ",
            "\n1. d4 ",
            "1... ",
            "0-1",
            "*",
            "(",
            ")",
            "{",
            "}",
            "[FEN \"x\"]\n",
            "e8=Q+ ",
            "; ",
            "bad ",
            "12. ",
            "$",
            "\"",
            "\r",
            "",
        ];
        let mut rng = fastrand::Rng::with_seed(16);
        let mut skimmed = 0;
        for _ in 0..30_000 {
            let mut text = game.repeat(2);
            for _ in 0..rng.u8(..4) {
                let at = rng.usize(..text.len());
                text.replace_range(
                    at..text.len().min(at + rng.usize(..8) * rng.usize(..2)),
                    rng.choice(pieces).unwrap(),
                );
            }
            if let Some(span) = plain_game(&text, 0) {
                assert_eq!(Some(span), game_from(&text, 0), "{text}");
                skimmed += 1;
            }
        }
        assert!(skimmed > 10_000, "{skimmed}");
    }
}
