//! The games of a PGN stream. One that sets up a position and claims a mate is a puzzle.

use super::lines::{Stream, line_ends};
use super::{Content, Entry, Puzzle, Recorded, Unreadable, claim};
use crate::formats::decode::BOM;
use crate::formats::pgn::{self, Fault, Game, Letters, MAX_GAME_BYTES};
use engine::rules::position::{AnyPosition, played};
use shakmaty::Position;
use std::collections::VecDeque;

/// The tags in which collections of puzzles state the length.
const CLAIMING_TAGS: [&str; 7] = ["Stipulation", "Termination", "Title", "ChapterName", "Event", "White", "Black"];

/// A line that only PGN would have.
pub fn is_telling(line: &str) -> bool {
    let line = line.trim_start_matches([BOM, ' ', '\t']);
    (line.starts_with('[') && line.contains('"')) || (line.starts_with("1.") && is_solution(line))
}

/// Moves from the first, perhaps after a word such as "Solution:".
pub fn is_solution(line: &str) -> bool {
    let moves = line.split_once(": ").map_or(line, |(_, moves)| moves).trim_start();
    moves.starts_with("1.")
        && pgn::starts_moves(moves)
        && !super::epd::has_board(line)
        && !line.starts_with(['#', '%', ';', '/'])
}

pub struct Games<'a> {
    text: Stream<'a>,
    letters: Option<Letters>,
    /// The distance to each whole game in the window from the one before, and its length.
    ahead: VecDeque<(usize, usize)>,
}

impl<'a> Games<'a> {
    pub fn new(text: Stream<'a>, letters: Option<Letters>) -> Games<'a> {
        Games { text, letters, ahead: VecDeque::new() }
    }

    /// Finds the games that more text could not change, and gives the start of the next.
    fn look_ahead(&mut self) -> usize {
        let mut games = pgn::games(self.text.unread());
        let is_whole = self.text.ended && !self.text.is_cut_short();
        let is_endless = games.last().is_some_and(|last| last.len() > MAX_GAME_BYTES);
        // The last game may go on, and may even prove to be a part of the one before it.
        let unsure = if is_endless || self.text.ended { usize::from(!is_whole) } else { 2 };
        let next = games.drain(games.len().saturating_sub(unsure)..).next().map_or(0, |game| game.start);
        let mut end = 0;
        self.ahead
            .extend(games.into_iter().map(|game| (game.start - std::mem::replace(&mut end, game.end), game.len())));
        next
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Entry, Unreadable>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ahead.is_empty() {
            if self.text.unread().len() <= 3 * MAX_GAME_BYTES {
                self.text.fill();
            }
            let next = self.look_ahead();
            if self.ahead.is_empty() && self.text.unread().len() > 3 * MAX_GAME_BYTES {
                self.text.consume(next);
                let entry = Entry { line: self.text.line, content: Content::Refused(Fault::too_long(0).cause) };
                self.text.consume(self.text.unread().floor_char_boundary(MAX_GAME_BYTES));
                self.text.skip_to("\n\n[");
                return Some(Ok(entry));
            }
            if self.ahead.is_empty() && self.text.ended {
                return self.text.finish().map(Err);
            }
        }
        let (gap, length) = self.ahead.pop_front()?;
        self.text.consume(gap);
        let (text, line) = (self.text.unread(), self.text.line);
        let entry = match Game::read(text, 0..length, self.letters) {
            Ok(game) => Entry { line, content: content(game) },
            Err(Fault { span, cause }) => {
                Entry { line: line + line_ends(&text[..span.start]), content: Content::Refused(cause) }
            }
        };
        self.text.consume(length);
        Some(Ok(entry))
    }
}

fn content(game: Game) -> Content {
    let moves = game.main_line();
    let recorded = Recorded { plies: moves.len(), end: game.end().clone() };
    let (Some(_), AnyPosition::Chess(start)) = (game.head.get("FEN"), game.start()) else {
        return match moves.is_empty() {
            true => Content::Refused("this game has no moves".into()),
            false => Content::Game(Box::new(game), recorded),
        };
    };
    let ends_in_mate = matches!(&recorded.end, AnyPosition::Chess(end) if end.is_checkmate());
    let in_tags = CLAIMING_TAGS.into_iter().filter_map(|name| game.head.get(name)).find_map(claim::length);
    let intro = game.intro();
    // A comment may speak of any mate, so it counts only where the moves agree with it.
    let fits = |&length: &u32| moves.is_empty() || (ends_in_mate && moves.len() / 2 <= length as usize);
    let stated = in_tags.or_else(|| claim::length(intro.as_ref()?).filter(fits));
    if stated.is_none() && !moves.is_empty() {
        return Content::Game(Box::new(game), recorded);
    }
    // As on Lichess, the line may open with the opponent's move.
    let opens_with_reply = ends_in_mate && stated.is_some_and(|length| moves.len() == 2 * length as usize);
    let position = if opens_with_reply { played(start, moves[0]) } else { start.clone() };
    let title = game.head.title().filter(|title| !claim::is_bare(title)).map(String::from);
    Content::Puzzle(Puzzle { position, stated, title, say: intro.filter(|intro| !claim::is_bare(intro)) }, recorded)
}
