//! Plays one game's tokens, in one set of letters, into a tree of legal moves.

use super::fault::Fault;
use super::head::MAX_TAGS;
use super::letters::Letters;
use super::lexer::{Lexeme, MAX_TAG_BYTES, TagFlaw, Token};
use super::symbols::Number;
use super::written::{Sign, Written};
use engine::rules::history::History;
use engine::rules::position::AnyPosition;
use shakmaty::variant::Antichess;
use shakmaty::{Color, Move, Outcome};
use std::ops::Range;

/// Half-moves in one game, with its variations.
const MAX_MOVES: usize = 20_000;
const MAX_NESTING: usize = 100;

/// The start, or a move. A parent always comes before its children, and its first child continues its line.
#[derive(Debug, Clone)]
pub struct Node {
    pub parent: Option<usize>,
    /// None at the start, and for a null move.
    pub played: Option<Move>,
    pub position: AnyPosition,
    pub sign: Option<Sign>,
    pub glyphs: Vec<u8>,
    /// The comment that leads up to the move: at the start of a variation, or after the end of one.
    pub lead: String,
    pub comment: String,
    pub span: Range<usize>,
}

impl Node {
    pub(super) fn new(parent: Option<usize>, played: Option<Move>, position: AnyPosition, span: Range<usize>) -> Node {
        let (lead, comment) = Default::default();
        Node { parent, played, position, sign: None, glyphs: Vec::new(), lead, comment, span }
    }
}

/// Each node's children, the one that continues its line first.
pub fn children(nodes: &[Node]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        node.parent.inspect(|&parent| children[parent].push(index));
    }
    children
}

pub fn of_history(history: &History) -> Vec<Node> {
    let moves = history.played().iter().enumerate();
    let moves = moves.map(|(index, (position, m))| Node::new(Some(index), Some(*m), position.after(*m), 0..0));
    [Node::new(None, None, history.start().clone(), 0..0)].into_iter().chain(moves).collect()
}

pub struct Tree<'a> {
    text: &'a str,
    letters: Letters,
    pub nodes: Vec<Node>,
    /// The last node of the line being read; in the end, of the main line.
    pub last: usize,
    /// The one after the moves, and where it stands.
    pub result: Option<(Outcome, Range<usize>)>,
    /// The last move of each line that an open variation interrupts, and where that variation opened.
    interrupted: Vec<(usize, Range<usize>)>,
    /// The comments and glyphs of a variation that has no move yet.
    waiting: Option<(String, Vec<u8>)>,
    /// The words since a variation closed, which lead up to whatever is played next.
    resuming: Option<String>,
    number: Option<Number>,
    /// How far the written move numbers run ahead of the position's, once that is known.
    offset: Option<i64>,
    /// A move number that was out of step: its offset, and the complaint if the next one agrees with it.
    slip: Option<(i64, Fault)>,
    /// Words without braces came last, and may have hidden moves.
    after_prose: bool,
}

impl<'a> Tree<'a> {
    pub fn read(text: &'a str, tokens: &[Lexeme], start: &AnyPosition, letters: Letters) -> Result<Tree<'a>, Fault> {
        let at = tokens.first().map_or(0, |first| first.span.start);
        let mut tree = Tree {
            text,
            letters,
            nodes: vec![Node::new(None, None, start.clone(), at..at)],
            last: 0,
            result: None,
            interrupted: Vec::new(),
            waiting: None,
            resuming: None,
            number: None,
            offset: is_usual_start(start).then_some(0),
            slip: None,
            after_prose: false,
        };
        tokens.iter().try_for_each(|lexeme| tree.take(lexeme))?;
        tree.end_line();
        match tree.interrupted.last() {
            Some((_, span)) => Err(Fault::at(span, "this variation has no closing )")),
            None => Ok(tree),
        }
    }

    /// Words that no move follows are about the last one.
    fn end_line(&mut self) {
        self.nodes[self.last].comment.extend(self.resuming.take());
    }

    fn take(&mut self, Lexeme { token, span, .. }: &Lexeme) -> Result<(), Fault> {
        let refuse = |cause: &str| Err(Fault::at(span, cause));
        let node = &mut self.nodes[self.last];
        let (comment, glyphs) = match &mut self.waiting {
            Some((comment, glyphs)) => (comment, glyphs),
            None => (&mut node.comment, &mut node.glyphs),
        };
        match token {
            Token::Tag(..) => {
                return refuse(&format!(
                    "a game has at most {MAX_TAGS} tags besides the standard ones, all above its moves"
                ));
            }
            Token::BrokenTag(TagFlaw::Form) => return refuse("a tag is written [Name \"value\"], on one line"),
            Token::BrokenTag(TagFlaw::Length) => {
                return refuse(&format!("this tag is longer than {} KiB, which is the limit", MAX_TAG_BYTES >> 10));
            }
            Token::UnclosedComment => {
                return Err(Fault::at(&(span.start..span.start + 1), "this comment has no closing }"));
            }
            Token::Comment(words) | Token::Prose(words) => {
                // Arrows and other commands are about the position that is on the board.
                self.resuming.as_mut().filter(|_| !words.contains("[%")).unwrap_or(comment).extend([" ", words]);
                self.after_prose |= matches!(token, Token::Prose(_));
            }
            Token::Glyph(glyph) => glyphs.extend(Some(glyph).filter(|&glyph| *glyph > 0 && !glyphs.contains(glyph))),
            Token::Number(number) => self.number = Some(*number),
            Token::Result(outcome) if self.interrupted.is_empty() && self.result.is_none() => {
                self.result = Some((*outcome, span.clone()))
            }
            Token::Result(_) => {}
            Token::Unknown => return Err(self.about_move(span, "is not a move: check it, or put a remark in { }")),
            Token::Move(written) => self.play(Some(written), span)?,
            Token::NullMove => self.play(None, span)?,
            Token::OpenVariation if self.interrupted.len() == MAX_NESTING => {
                return refuse(&format!("variations are nested more than {MAX_NESTING} deep, which is the limit"));
            }
            Token::OpenVariation => {
                let Some(before) = node.parent.filter(|_| self.waiting.is_none()) else {
                    return refuse("a variation must follow a move");
                };
                self.interrupted.push((std::mem::replace(&mut self.last, before), span.clone()));
                self.waiting = Some((self.resuming.take().unwrap_or_default(), Vec::new()));
            }
            Token::CloseVariation => {
                let Some((last, _)) = self.interrupted.pop() else { return refuse("this ) closes no variation") };
                self.end_line();
                self.last = last;
                self.resuming = self.waiting.is_none().then(String::new);
                // Brackets with no move in them hold a remark.
                self.nodes[last].comment.extend(self.waiting.take().map(|(remark, _)| remark));
            }
        }
        Ok(())
    }

    fn play(&mut self, written: Option<&Written>, span: &Range<usize>) -> Result<(), Fault> {
        if self.result.is_some() {
            return Err(self.about_move(span, "comes after the game's result"));
        }
        if self.nodes.len() > MAX_MOVES {
            return Err(Fault::at(span, format!("the game has more than {MAX_MOVES} half-moves, which is the limit")));
        }
        let before = &self.nodes[self.last].position;
        let played = written.map(|written| written.resolve(before, self.letters)).transpose();
        let played = played.map_err(|cause| self.about_move(span, &cause))?;
        let position = played.map_or_else(|| before.after_pass(), |m| Some(before.after(m)));
        let cause = "is a null move, which is not allowed in check or in Antichess";
        let position = position.ok_or_else(|| self.about_move(span, cause))?;
        self.follow_numbers(span)?;
        let mut node = Node::new(Some(self.last), played, position, span.clone());
        (node.lead, node.glyphs) = self.waiting.take().unwrap_or_default();
        node.lead.extend(self.resuming.take());
        node.sign = written.and_then(|written| written.sign);
        node.glyphs.extend(written.and_then(|written| written.glyph));
        self.last = self.nodes.len();
        self.nodes.push(node);
        Ok(())
    }

    /// One wrong number is a slip of the pen. If the next follows on from it, moves are missing or written twice.
    fn follow_numbers(&mut self, span: &Range<usize>) -> Result<(), Fault> {
        let position = &self.nodes[self.last].position;
        let counts = self.interrupted.is_empty() && (self.after_prose || position.turn() == Color::White);
        if let Some(number) = self.number.filter(|_| counts) {
            let offset = i64::from(number.value) - i64::from(position.move_number());
            let expected = i64::from(position.move_number()) + *self.offset.get_or_insert(offset);
            let slip = self.slip.take();
            let fault = || {
                self.about_move(
                    span,
                    &format!("stands where move {expected} should: moves are missing or written twice"),
                )
            };
            self.slip = match slip {
                _ if self.offset == Some(offset) => None,
                Some((earlier, fault)) if earlier == offset => return Err(fault),
                _ if self.after_prose => return Err(fault()),
                _ => Some((offset, fault())),
            };
        }
        self.number = None;
        self.after_prose = false;
        Ok(())
    }

    /// Names the move as the file does, with its number.
    fn about_move(&self, span: &Range<usize>, cause: &str) -> Fault {
        let position = &self.nodes[self.last].position;
        let counted = i64::from(position.move_number()) + self.offset.unwrap_or(0);
        let number = self.number.map_or(counted, |number| number.value.into());
        let word: String = self.text[span.clone()].chars().take(20).filter(|c| !c.is_control()).collect();
        Fault::at(span, format!("{number}{} {word} {cause}", position.turn().fold_wb(".", "...")))
    }
}

fn is_usual_start(start: &AnyPosition) -> bool {
    *start == AnyPosition::start() || *start == AnyPosition::Antichess(Antichess::default())
}
