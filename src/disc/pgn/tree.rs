//! Reads one game's tokens into a tree of legal moves.

use super::lexer::{Lexer, Token};
use crate::chess::epd::read_fen;
use crate::chess::history::History;
use crate::chess::position::AnyPosition;
use crate::disc::cues::read_move;
use crate::disc::problem::{Problem, SourceFile};
use shakmaty::Move;
use std::collections::HashMap;
use std::ops::Range;

pub type Tags<'a> = HashMap<&'a str, String>;

/// The start, or a move; a parent always comes before its children.
pub struct Node {
    /// The move, and the node that it follows.
    pub reached_by: Option<(Move, usize)>,
    pub position: AnyPosition,
    pub glyph: String,
    pub comment: String,
    pub span: Range<usize>,
}

impl Node {
    fn new(reached_by: Option<(Move, usize)>, position: AnyPosition, span: Range<usize>) -> Node {
        Node { reached_by, position, glyph: String::new(), comment: String::new(), span }
    }
}

pub fn tags(text: &str) -> Tags<'_> {
    let tag = |(token, _)| match token {
        Token::Tag(name, value) => Some((name, value)),
        _ => None,
    };
    Lexer::new(text).map_while(tag).collect()
}

pub fn of_history(history: &History) -> Vec<Node> {
    let moves = history.played().iter().enumerate();
    let moves = moves.map(|(index, (position, m))| Node::new(Some((*m, index)), position.after(*m), 0..0));
    [Node::new(None, history.start().clone(), 0..0)].into_iter().chain(moves).collect()
}

pub fn read(file: &SourceFile, game: Range<usize>, tags: &Tags) -> Result<Vec<Node>, Problem> {
    let start = match tags.get("FEN") {
        Some(fen) => {
            AnyPosition::Chess(read_fen(fen).map_err(|error| file.problem(0..0, format!("the FEN tag: {error}")))?)
        }
        None => AnyPosition::start(),
    };
    let mut nodes = vec![Node::new(None, start, 0..0)];
    // The last move of each line that an open variation interrupts, and where that variation opened.
    let mut interrupted: Vec<(usize, Range<usize>)> = Vec::new();
    let (mut last, mut ended) = (0, false);
    for (token, span) in Lexer::within(&file.text, game).skip_while(|(token, _)| matches!(token, Token::Tag(..))) {
        let refuse = |cause: &str| file.problem(span.clone(), cause);
        match token {
            Token::Broken(cause) => return Err(refuse(cause)),
            Token::Tag(..) => return Err(refuse("a second game starts here, and a page holds one")),
            Token::Move(_) if ended => return Err(refuse("this move comes after the game's result")),
            Token::Move(word) => {
                let m = read_move(&nodes[last].position, word).map_err(|cause| refuse(&cause))?;
                nodes.push(Node::new(Some((m, last)), nodes[last].position.after(m), span));
                last = nodes.len() - 1;
            }
            Token::Comment(comment) => nodes[last].comment += &format!(" {comment}"),
            Token::Glyph(glyph) => nodes[last].glyph += glyph,
            Token::OpenVariation => {
                let (_, before) = nodes[last].reached_by.ok_or_else(|| refuse("a variation must follow a move"))?;
                interrupted.push((std::mem::replace(&mut last, before), span));
            }
            Token::CloseVariation => last = interrupted.pop().ok_or_else(|| refuse("this ) closes no variation"))?.0,
            Token::Result => ended = interrupted.is_empty(),
        }
    }
    match interrupted.pop() {
        Some((_, span)) => Err(file.problem(span, "this variation has no closing )")),
        None => Ok(nodes),
    }
}
