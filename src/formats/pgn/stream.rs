//! The games of a file that may be too large for memory.

use super::fault::{Fault, MAX_GAME_BYTES};
use super::game::Game;
use super::letters::Letters;
use super::prose::starts_moves;
use super::split::games;
use crate::formats::decode::BOM;
use crate::formats::fen::has_board;
use crate::formats::stream::{Found, TextStream, line_ends};
use std::collections::VecDeque;

/// A line that only PGN would have.
pub fn is_telling(line: &str) -> bool {
    let line = line.trim_start_matches([BOM, ' ', '\t']);
    (line.starts_with('[') && line.contains('"')) || (line.starts_with("1.") && is_solution(line))
}

/// Moves from the first, perhaps after a word such as "Solution:".
pub fn is_solution(line: &str) -> bool {
    let moves = line.split_once(": ").map_or(line, |(_, moves)| moves).trim_start();
    moves.starts_with("1.") && starts_moves(moves) && !has_board(line) && !line.starts_with(['#', '%', ';', '/'])
}

/// The last brace, if it opens a comment that is still short enough to be closed.
fn open_brace(text: &str) -> Option<usize> {
    let at = memchr::memrchr2(b'{', b'}', text.as_bytes())?;
    (text[at..].starts_with('{') && text.len() - at <= MAX_GAME_BYTES).then_some(at)
}

pub struct GameStream<'a> {
    text: TextStream<'a>,
    letters: Option<Letters>,
    /// The distance to each whole game in the window from the one before, and its length.
    ahead: VecDeque<(usize, usize)>,
}

impl<'a> GameStream<'a> {
    pub fn new(text: TextStream<'a>, letters: Option<Letters>) -> GameStream<'a> {
        GameStream { text, letters, ahead: VecDeque::new() }
    }

    /// Finds the games that more text could not change, and gives the start of the next.
    fn look_ahead(&mut self) -> usize {
        let mut games = games(self.text.unread());
        let is_whole = self.text.ended && !self.text.is_cut_short();
        let is_endless = games.last().is_some_and(|last| last.len() > MAX_GAME_BYTES);
        // The last game may go on, and may even prove to be a part of the one before it.
        let unsure = if is_endless || self.text.ended { usize::from(!is_whole) } else { 2 };
        let mut sure = games.len().saturating_sub(unsure);
        // What looks like further games may be inside a comment that is yet to be closed.
        if let Some(brace) = open_brace(self.text.unread()).filter(|_| !self.text.ended) {
            sure = sure.min(games.partition_point(|game| game.end <= brace));
        }
        let next = games.drain(sure..).next().map_or(0, |game| game.start);
        let mut end = 0;
        for game in games {
            self.ahead.push_back((game.start - end, game.len()));
            end = game.end;
        }
        next
    }
}

impl Iterator for GameStream<'_> {
    /// With the line of the game's warning, if it has one.
    type Item = Found<Box<Game>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ahead.is_empty() {
            if self.text.unread().len() <= 3 * MAX_GAME_BYTES {
                self.text.fill();
            }
            let next = self.look_ahead();
            if self.ahead.is_empty() && self.text.unread().len() > 3 * MAX_GAME_BYTES {
                self.text.consume(next);
                let refused = Found::refused(self.text.line, Fault::too_long(0).cause);
                self.text.consume(self.text.unread().floor_char_boundary(MAX_GAME_BYTES));
                self.text.skip_to("\n\n[");
                return Some(refused);
            }
            if self.ahead.is_empty() && self.text.ended {
                return self.text.finish();
            }
        }
        let (gap, length) = self.ahead.pop_front()?;
        self.text.consume(gap);
        let text = self.text.unread();
        let line_of = |fault: &Fault| self.text.line + line_ends(&text[..fault.span.start]);
        let found = match Game::read(text, 0..length, self.letters) {
            Ok(game) => Found { line: game.warning.as_ref().map_or(self.text.line, line_of), read: Ok(Box::new(game)) },
            Err(fault) => Found::refused(line_of(&fault), fault.cause),
        };
        self.text.consume(length);
        Some(found)
    }
}
