//! The Lichess puzzle database, as Lichess publishes it or as a spreadsheet saves it again.

use super::epd::has_board;
use super::lines::{Stream, too_long};
use super::{Content, Entry, Puzzle, Recorded, Unreadable};
use crate::formats::fen::read_fen;
use shakmaty::Position;
use shakmaty::uci::UciMove;
use std::ops::RangeInclusive;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

struct Columns {
    fen: usize,
    moves: usize,
    rating: Option<usize>,
}

/// Each line shows its own separator, since files from different programs get joined.
fn cells(line: &str) -> Vec<String> {
    let unquoted = line.split('"').step_by(2);
    let separator = unquoted.flat_map(str::chars).find(|letter| SEPARATORS.contains(letter));
    let mut quoted = false;
    let ends_cell = |letter| {
        quoted ^= letter == '"';
        !quoted && Some(letter) == separator
    };
    let is_padding = |letter: char| letter.is_whitespace() || "\"“”'".contains(letter);
    let cells: Vec<String> = line.split(ends_cell).map(|cell| cell.trim_matches(is_padding).into()).collect();
    // A spreadsheet that expects semicolons keeps a whole row of commas in its first cell.
    match &cells[..] {
        [row, rest @ ..] if row.contains(',') && rest.iter().all(String::is_empty) => {
            row.split(',').map(|cell| cell.trim_matches(is_padding).into()).collect()
        }
        _ => cells,
    }
}

impl Columns {
    fn of_header(cells: &[String]) -> Option<Columns> {
        let named = |name: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        Some(Columns { fen: named("FEN")?, moves: named("Moves")?, rating: named("Rating") })
    }

    /// With no header, the moves and the rating follow the FEN.
    fn of_row(cells: &[String]) -> Option<Columns> {
        let fen = cells.iter().position(|cell| has_board(cell))?;
        cells.get(fen + 1)?.split_whitespace().next()?.parse::<UciMove>().ok()?;
        Some(Columns { fen, moves: fen + 1, rating: Some(fen + 2) })
    }

    fn read(&self, cells: &[String], ratings: Option<&RangeInclusive<u32>>) -> Result<Content, String> {
        let cell = |index: usize| cells.get(index).map_or("", String::as_str);
        if let Some(ratings) = ratings {
            let written = self.rating.map_or("", cell);
            let rating = rating(written).ok_or_else(|| format!("the rating must be a number, not {written:.20}"))?;
            if !ratings.contains(&rating) {
                return Ok(Content::OutsideRating);
            }
        }
        let mut end = read_fen(cell(self.fen)).map_err(|error| error.to_string())?;
        let (mut position, mut plies) = (None, 0);
        for word in cell(self.moves).split_whitespace() {
            let uci = word.to_ascii_lowercase().parse::<UciMove>();
            let m = uci.map_err(|_| format!("{word:.20} is not a move such as e2e4"))?.to_move(&end);
            plies += 1;
            end.play_unchecked(m.map_err(|_| format!("{word}, move {plies} of the row, is illegal"))?);
            position.get_or_insert_with(|| end.clone());
        }
        let position = position.ok_or("this row has no moves")?;
        if !end.is_checkmate() {
            return Ok(Content::NoMate);
        }
        if plies % 2 == 1 {
            return Err("the moves must start with the opponent's move, and end with the solver's mate".into());
        }
        // The theme mateIn5 stands for five or more.
        let themes = cells.iter().flat_map(|cell| cell.split_whitespace());
        let themed = themes.filter_map(|theme| theme.strip_prefix("mateIn")?.parse().ok()).find(|&length| length < 5);
        let puzzle = Puzzle { position, stated: themed.or(Some(plies as u32 / 2)), title: None, say: None };
        Ok(Content::Puzzle(puzzle, Recorded::of(plies, end)))
    }
}

/// A spreadsheet may write 1500 as `1 500`, `1,500` or `1500,0`.
fn rating(cell: &str) -> Option<u32> {
    let whole =
        cell.rsplit_once(['.', ',']).filter(|(_, decimals)| decimals.len() < 3).map_or(cell, |(whole, _)| whole);
    whole.replace(|letter: char| letter.is_whitespace() || ".,".contains(letter), "").parse().ok()
}

pub fn is_telling(line: &str) -> bool {
    let cells = cells(line.trim_start_matches(crate::formats::decode::BOM));
    Columns::of_header(&cells).or_else(|| Columns::of_row(&cells)).is_some()
}

pub fn entries(text: Stream, ratings: Option<RangeInclusive<u32>>) -> impl Iterator<Item = Result<Entry, Unreadable>> {
    let (mut columns, mut in_cell) = (None, false);
    text.lines().filter_map(move |line| {
        let read = |(number, line): (usize, Option<String>)| {
            let Some(line) = line else { return Some(Entry { line: number, content: Content::Refused(too_long()) }) };
            let (cells, is_row) = (cells(&line), has_board(&line));
            // A quoted cell may hold line ends, but a stray quote must not hide the rows after it.
            let continues = in_cell && !is_row;
            in_cell = continues ^ (line.matches('"').count() % 2 == 1);
            if continues || (!is_row && (line.starts_with('#') || !line.contains(char::is_alphanumeric))) {
                return None;
            }
            if let Some(header) = Columns::of_header(&cells) {
                columns = Some(header);
                return None;
            }
            if columns.is_none() && is_row {
                columns = Columns::of_row(&cells).or(Some(Columns { fen: 1, moves: 2, rating: Some(3) }));
            }
            let content = columns.as_ref()?.read(&cells, ratings.as_ref()).unwrap_or_else(Content::Refused);
            Some(Entry { line: number, content })
        };
        line.map(read).transpose()
    })
}
