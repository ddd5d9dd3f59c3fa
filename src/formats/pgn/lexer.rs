//! Splits PGN into tokens that remember where they stand. No word is skipped in silence.

use super::prose::{self, line, peek};
use super::symbols::{self, Number, is_blank, run};
use super::written::Written;
use crate::formats::decode::BOM;
use shakmaty::Outcome;
use std::ops::Range;

/// Of a tag's value.
pub const MAX_TAG_BYTES: usize = 4 << 10;
/// Room for the name too, and for a backslash before every letter.
const TAG_WINDOW: usize = 3 * MAX_TAG_BYTES;

#[derive(Debug, Clone, PartialEq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    BrokenTag(TagFlaw),
    Comment(&'a str),
    UnclosedComment,
    /// Words without braces: a title, or a remark.
    Prose(&'a str),
    OpenVariation,
    CloseVariation,
    Glyph(u8),
    Number(Number),
    Move(Written),
    NullMove,
    Result(Outcome),
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TagFlaw {
    Form,
    Length,
}

/// What parts a token from the one before it.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Gap {
    None,
    Space,
    Line,
    Paragraph,
}

pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub span: Range<usize>,
    pub gap: Gap,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    start: usize,
    /// Between the first move and the result.
    in_moves: bool,
    after_tags: bool,
    after_number: bool,
    depth: usize,
    /// The end of the line that last held a word that could not be read.
    spoilt_until: usize,
}

/// A comment whose brace was forgotten stops at the next game, instead of swallowing it.
fn comment(rest: &str) -> (Token<'_>, usize) {
    let (mut next_game, mut after_blank, mut inner) = (None, false, 0_usize);
    let closes_again = |at: usize| rest[at + 1..].matches(['{', '}', '[']).next() == Some("}");
    for (at, sign) in rest.match_indices(['{', '}', '\n']).skip(1) {
        match sign {
            // Some programs escape a brace inside a comment, and some people nest a pair.
            "}" if (inner > 0 || rest[..at].ends_with('\\')) && closes_again(at) => inner = inner.saturating_sub(1),
            "}" => return (Token::Comment(&rest[1..at]), at + 1),
            "{" if next_game.is_some() => break,
            "{" => inner += 1,
            "\n" if next_game.is_none() => {
                let line = peek(&rest[at + 1..]).trim_matches(is_blank);
                next_game = (symbols::opens_tag(line) || (after_blank && prose::opens_game(line))).then_some(at);
                after_blank = line.is_empty();
            }
            _ => {}
        }
    }
    (Token::UnclosedComment, next_game.unwrap_or(rest.len()))
}

impl<'a> Lexer<'a> {
    /// `span` starts where a game or the file does.
    pub fn new(text: &'a str, span: Range<usize>) -> Lexer<'a> {
        let (text, at) = (&text[..span.end], span.start);
        Lexer {
            text,
            at,
            start: at,
            in_moves: false,
            after_tags: false,
            after_number: false,
            depth: 0,
            spoilt_until: 0,
        }
    }

    /// How many variations are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    fn skip_gap(&mut self) -> Gap {
        let (from, mut breaks) = (self.at, usize::from(self.at == self.start));
        loop {
            let rest = &self.text[self.at..];
            let (gap, rest) = rest.split_at(run(rest, |letter| is_blank(letter) || ".…,|".contains(letter)));
            breaks += gap.matches('\n').count() + 2 * gap.matches(BOM).count();
            self.at += gap.len();
            if breaks > 0 && !rest.is_empty() && (rest.starts_with('%') || prose::is_rule(peek(rest))) {
                self.at += line(rest).len();
            } else if self.in_moves && self.at == from && rest.strip_prefix(';').is_some_and(separates) {
                self.at += 1;
            } else {
                let on_one_line = if self.at == from { Gap::None } else { Gap::Space };
                return [on_one_line, Gap::Line, Gap::Paragraph][breaks.min(2)];
            }
        }
    }

    fn token(&mut self, rest: &'a str, gap: Gap) -> (Token<'a>, usize) {
        if rest.starts_with('{') {
            return comment(rest);
        }
        if let Some(remark) = rest.strip_prefix(';').map(line) {
            return (Token::Comment(remark), remark.len() + 1);
        }
        if rest.starts_with('[') && (!self.in_moves || symbols::opens_tag(rest)) {
            let near = line(&rest[..rest.floor_char_boundary(TAG_WINDOW)]);
            let broken = |flaw| (Token::BrokenTag(flaw), line(rest).len());
            match symbols::tag(near) {
                Some((name, value, length)) if value.len() <= MAX_TAG_BYTES => {
                    return (Token::Tag(name, value), length);
                }
                _ if !self.after_tags && !symbols::opens_tag(rest) => {}
                None if near.len() <= MAX_TAG_BYTES => return broken(TagFlaw::Form),
                _ => return broken(TagFlaw::Length),
            }
        }
        let starts_line = gap >= Gap::Line;
        if starts_line && let Some(fen) = prose::bare_fen(peek(rest)) {
            return (Token::Tag("FEN", fen.into()), peek(rest).len());
        }
        let words = |length: usize| (Token::Prose(&rest[..length]), length);
        if !self.in_moves
            && let Some(length) = prose::title(rest, self.after_tags)
        {
            return words(length);
        }
        let remark = || prose::remark(rest, gap == Gap::Paragraph);
        if let Some(found) = self.symbol(rest) {
            // A title may start with a number, as "2nd round" does.
            let title = (starts_line && matches!(found.0, Token::Number(_))).then(remark).flatten();
            return title.map_or(found, words);
        }
        if starts_line
            && self.depth == 0
            && !self.after_number
            && remark().is_none()
            && let Some(length) = prose::paragraph(rest, gap == Gap::Paragraph)
        {
            return words(length);
        }
        if self.at >= self.spoilt_until {
            // What follows a move number has to be a move.
            match (starts_line || !self.after_number).then(remark).flatten() {
                Some(length) => return words(length),
                None => self.spoilt_until = self.at + peek(rest).len(),
            }
        }
        (Token::Unknown, prose::word(rest).len().max(rest.ceil_char_boundary(1)))
    }

    fn symbol(&self, rest: &'a str) -> Option<(Token<'a>, usize)> {
        fn as_token<'a, T>(found: Option<(T, usize)>, token: fn(T) -> Token<'a>) -> Option<(Token<'a>, usize)> {
            found.map(|(value, length)| (token(value), length))
        }
        as_token(symbols::result(rest), Token::Result)
            .or_else(|| as_token(Written::scan(rest), Token::Move))
            .or_else(|| symbols::null_move(rest).filter(|_| !rest.starts_with("--+")).map(|n| (Token::NullMove, n)))
            .or_else(|| as_token(symbols::number(rest, self.depth > 0), Token::Number))
            .or_else(|| as_token(symbols::glyph(rest), Token::Glyph))
            .or_else(|| rest.starts_with('(').then_some((Token::OpenVariation, 1)))
            .or_else(|| rest.starts_with(')').then_some((Token::CloseVariation, 1)))
    }
}

/// In `1. e4 e5; 2. Nf3` the semicolon starts no comment.
fn separates(after: &str) -> bool {
    prose::starts_moves(peek(after).trim_start_matches(|letter| is_blank(letter) || letter == ';'))
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let gap = self.skip_gap();
        let rest = Some(&self.text[self.at..]).filter(|rest| !rest.is_empty())?;
        let (token, length) = self.token(rest, gap);
        match token {
            Token::Tag(..) | Token::BrokenTag(_) => self.after_tags = true,
            Token::Comment(_) | Token::UnclosedComment | Token::Prose(_) => {}
            Token::Result(_) if self.depth == 0 => {
                self.in_moves = false;
                self.after_tags = false;
            }
            Token::OpenVariation => self.depth += 1,
            Token::CloseVariation => self.depth = self.depth.saturating_sub(1),
            _ => self.in_moves = true,
        }
        self.after_number = matches!(token, Token::Number(_));
        self.at += length;
        Some(Lexeme { token, span: self.at - length..self.at, gap })
    }
}
