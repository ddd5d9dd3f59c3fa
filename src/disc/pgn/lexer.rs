//! Splits PGN into tokens that remember where they stand. Nothing is skipped in silence.

use std::ops::Range;

#[derive(Debug, Clone, PartialEq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    Comment(&'a str),
    OpenVariation,
    CloseVariation,
    /// `!`, `?` and their pairs; other numeric glyphs are empty.
    Glyph(&'a str),
    Result,
    Move(&'a str),
    Broken(&'static str),
}

pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
const GLYPHS: [&str; 7] = ["", "!", "?", "!!", "??", "!?", "?!"];

fn tag(line: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = line[1..].split_once('"')?;
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next()? {
            '"' => break,
            '\\' => value.push(letters.next()?),
            letter => value.push(letter),
        }
    }
    let after = letters.as_str().trim_start().strip_prefix(']')?;
    Some((Token::Tag(name.trim(), value), line.len() - after.len()))
}

/// The token at the start of `rest`, if it is one, and its length.
fn token(rest: &str) -> Option<(Option<Token<'_>>, usize)> {
    let run =
        |from: usize, inside: fn(char) -> bool| rest[from..].find(|c| !inside(c)).map_or(rest.len(), |end| from + end);
    let line = || &rest[..run(0, |c| c != '\n' && c != '\r')];
    let (token, length) = match rest.chars().next()? {
        space if space.is_whitespace() || space == '.' => return Some((None, space.len_utf8())),
        '%' => return Some((None, line().len())),
        ';' => (Token::Comment(&line()[1..]), line().len()),
        '[' => tag(line()).unwrap_or((Token::Broken("a tag is written [Name \"value\"]"), line().len())),
        '{' => match rest.find('}') {
            Some(end) => (Token::Comment(&rest[1..end]), end + 1),
            None => (Token::Broken("this comment has no closing }"), rest.len()),
        },
        '(' => (Token::OpenVariation, 1),
        ')' => (Token::CloseVariation, 1),
        '!' | '?' => {
            let length = run(0, |c| c == '!' || c == '?');
            (Token::Glyph(&rest[..length]), length)
        }
        '$' => {
            let length = run(1, |c| c.is_ascii_digit());
            (Token::Glyph(rest[1..length].parse().ok().and_then(|n: usize| GLYPHS.get(n)).unwrap_or(&"")), length)
        }
        first => {
            let word = &rest[..run(first.len_utf8(), |c| !c.is_whitespace() && !"{}()[];!?$.".contains(c))];
            if word.bytes().all(|byte| byte.is_ascii_digit()) {
                return Some((None, word.len()));
            }
            (if RESULTS.contains(&word) { Token::Result } else { Token::Move(word) }, word.len())
        }
    };
    Some((Some(token), length))
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, at: 0 }
    }

    pub fn within(text: &'a str, span: Range<usize>) -> Lexer<'a> {
        Lexer { text: &text[..span.end], at: span.start }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token<'a>, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (token, length) = token(&self.text[self.at..])?;
            self.at += length;
            if let Some(token) = token {
                return Some((token, self.at - length..self.at));
            }
        }
    }
}
