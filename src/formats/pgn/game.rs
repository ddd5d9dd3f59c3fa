//! Reads one game, and settles which letters it is written in.

use super::fault::{Fault, MAX_GAME_BYTES, MAX_WRITTEN_BYTES};
use super::head::{FINGERPRINT, Head};
use super::letters::Letters;
use super::lexer::{Lexeme, Lexer, Token};
use super::tree::{Node, Tree};
use super::written::Sign;
use super::{result, start};
use engine::rules::position::AnyPosition;
use shakmaty::Move;
use std::ops::Range;

pub struct Game {
    pub head: Head,
    pub nodes: Vec<Node>,
    /// A false result, which `head` no longer has.
    pub warning: Option<Fault>,
    /// The last node of the main line.
    end: usize,
}

impl Game {
    /// `span` is one of the text's `games`. `letters` are those of a game that has no `Letters` tag to say otherwise.
    pub fn read(text: &str, span: Range<usize>, letters: Option<Letters>) -> Result<Game, Fault> {
        let length = text[span.clone()].trim_end().len();
        let too_long = Fault::too_long(span.start);
        if length > MAX_WRITTEN_BYTES {
            return Err(too_long);
        }
        let mut tokens = Lexer::new(text, span).peekable();
        let mut head = Head::read(&mut tokens);
        if length > MAX_GAME_BYTES && head.tag(FINGERPRINT).is_none() {
            return Err(too_long);
        }
        let start = start::position(&head)?;
        let stated = head.tag("Letters").map(|tag| tag.value.parse().map_err(|cause| Fault::at(&tag.span, cause)));
        let letters = stated.transpose()?.or(letters);
        let tokens: Vec<_> = tokens.collect();
        let candidates = letters.map_or_else(|| likeliest(&tokens), |only| vec![only]);
        let Tree { mut nodes, last, result, .. } =
            settle(text, candidates.into_iter().map(|letters| Tree::read(text, &tokens, &start, letters)))?;
        nodes[0].comment.insert_str(0, &head.intro);
        let warning = result::settle(&mut head, result, &nodes[last].position);
        Ok(Game { head, nodes, warning, end: last })
    }

    pub fn start(&self) -> &AnyPosition {
        &self.nodes[0].position
    }

    /// The last position of the main line.
    pub fn end(&self) -> &AnyPosition {
        &self.nodes[self.end].position
    }

    /// The nodes of the main line, from the start.
    pub fn trunk(&self) -> Vec<usize> {
        let mut line: Vec<usize> = std::iter::successors(Some(self.end), |&node| self.nodes[node].parent).collect();
        line.reverse();
        line
    }

    /// Without any null moves.
    pub fn main_line(&self) -> Vec<Move> {
        self.trunk().into_iter().filter_map(|node| self.nodes[node].played).collect()
    }

    /// The words before the first move, without any arrows and marks.
    pub fn intro(&self) -> Option<String> {
        super::comment::read(&self.nodes[0].comment).ok()?.prose
    }
}

/// The sets of letters that leave fewest of the game's moves unexplained.
fn likeliest(tokens: &[Lexeme]) -> Vec<Letters> {
    let strange = |letters| {
        tokens.iter().filter(|lexeme| matches!(lexeme.token, Token::Move(m) if !m.is_spelt_in(letters))).count()
    };
    let fewest = Letters::ALL.map(strange).into_iter().min();
    Letters::ALL.into_iter().filter(|&letters| Some(strange(letters)) == fewest).collect()
}

/// The reading that is legal; of several, the one that best fits the written `+` and `#`.
fn settle<'a>(text: &str, readings: impl Iterator<Item = Result<Tree<'a>, Fault>>) -> Result<Tree<'a>, Fault> {
    let (mut legal, mut furthest) = (Vec::new(), Fault::at(&(0..0), ""));
    for reading in readings {
        match reading {
            Ok(tree) => legal.push(tree),
            Err(fault) if fault.span.end > furthest.span.end => furthest = fault,
            Err(_) => {}
        }
    }
    if legal.len() > 1 {
        let best = legal.iter().map(|tree| misfit(&tree.nodes)).min();
        legal.retain(|tree| Some(misfit(&tree.nodes)) == best);
    }
    let chosen = legal.pop().ok_or(furthest)?;
    let mut pairs = legal.iter().flat_map(|other| other.nodes.iter().zip(&chosen.nodes));
    match pairs.find(|(one, other)| one.played != other.played) {
        None => Ok(chosen),
        Some((node, _)) => {
            let cause = format!(
                "{} is ambiguous: R is a rook in English and a knight in Finnish, and both are legal here; \
                 import with --letters en or --letters fi, or give the game the tag [Letters \"fi\"]",
                &text[node.span.clone()]
            );
            Err(Fault::at(&node.span, cause))
        }
    }
}

/// The signs that are false, and then those that are missing or too weak in a game that writes any.
fn misfit(nodes: &[Node]) -> (usize, usize) {
    let writes_signs = nodes.iter().any(|node| node.sign.is_some());
    let (mut untrue, mut weak) = (0, 0);
    for node in &nodes[1..] {
        let check = node.position.checkers(node.position.turn()).any();
        let mate = check && node.position.legal_moves().is_empty();
        match node.sign {
            Some(Sign::Mate) if !mate => untrue += 1 + usize::from(!check),
            Some(_) if !check => untrue += 1,
            Some(Sign::Check) if mate => weak += 1,
            None if check && writes_signs => weak += 1,
            _ => {}
        }
    }
    (untrue, weak)
}
