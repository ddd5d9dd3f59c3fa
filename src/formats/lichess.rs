//! The Lichess puzzle database, as Lichess publishes it or as a spreadsheet saves it again.

use super::decode::BOM;
use super::fen::{has_board, read_fen};
use super::stream::{Found, TextStream};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

struct Columns {
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
    has_header: bool,
}

/// As it is written. A cell that the file lacks is empty.
pub struct Row {
    fen: String,
    moves: String,
    pub rating: String,
    pub themes: String,
}

/// A row's moves, all legal. The first is the opponent's.
pub struct Played {
    pub start: Chess,
    pub moves: Vec<Move>,
    pub end: Chess,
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
        Some(Columns {
            fen: named("FEN")?,
            moves: named("Moves")?,
            rating: named("Rating"),
            themes: named("Themes"),
            has_header: true,
        })
    }

    /// With no header, the moves and the rating follow the FEN.
    fn from_fen(fen: usize) -> Columns {
        Columns { fen, moves: fen + 1, rating: Some(fen + 2), themes: None, has_header: false }
    }

    fn of_row(cells: &[String]) -> Option<Columns> {
        let fen = cells.iter().position(|cell| has_board(cell))?;
        cells.get(fen + 1)?.split_whitespace().next()?.parse::<UciMove>().ok()?;
        Some(Columns::from_fen(fen))
    }

    fn row(&self, cells: &[String]) -> Row {
        let cell = |index: Option<usize>| index.and_then(|index| cells.get(index)).cloned().unwrap_or_default();
        let is_words =
            |cell: &String| cell.starts_with(|first: char| first.is_ascii_lowercase()) && !cell.contains('/');
        let unnamed = || (self.fen + 3..cells.len()).find(|&index| is_words(&cells[index]));
        let themes = if self.has_header { self.themes } else { unnamed() };
        Row {
            fen: cell(Some(self.fen)),
            moves: cell(Some(self.moves)),
            rating: cell(self.rating),
            themes: cell(themes),
        }
    }
}

impl Row {
    pub fn play(&self) -> Result<Played, String> {
        let start = read_fen(&self.fen).map_err(|error| error.to_string())?;
        let mut played = Played { end: start.clone(), start, moves: Vec::new() };
        for (word, number) in self.moves.split_whitespace().zip(1..) {
            let uci = word.to_ascii_lowercase().parse::<UciMove>();
            let uci = uci.map_err(|_| format!("{word:.20} is not a move such as e2e4"))?;
            let m = uci.to_move(&played.end).map_err(|_| format!("{word}, move {number} of the row, is illegal"))?;
            played.end.play_unchecked(m);
            played.moves.push(m);
        }
        if played.moves.is_empty() { Err("this row has no moves".into()) } else { Ok(played) }
    }
}

/// A spreadsheet may write 1500 as `1 500`, `1,500`, `1500,0` or `1,5E+03`.
pub fn rating(cell: &str) -> Option<u32> {
    if cell.contains(['E', 'e']) {
        return cell.replace(',', ".").parse::<f64>().ok().map(|number| number.round() as u32);
    }
    let whole =
        cell.rsplit_once(['.', ',']).filter(|(_, decimals)| decimals.len() < 3).map_or(cell, |(whole, _)| whole);
    whole.replace(|letter: char| letter.is_whitespace() || ".,".contains(letter), "").parse().ok()
}

/// A line that only such a table would have.
pub fn is_telling(line: &str) -> bool {
    let cells = cells(line.trim_start_matches(BOM));
    Columns::of_header(&cells).or_else(|| Columns::of_row(&cells)).is_some()
}

pub fn rows(text: TextStream) -> impl Iterator<Item = Found<Row>> {
    let mut columns = None;
    let mut in_cell = false;
    text.read_lines(move |line| {
        let (cells, is_row) = (cells(line), has_board(line));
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
            columns = Columns::of_row(&cells).or(Some(Columns::from_fen(1)));
        }
        Some(Ok(columns.as_ref()?.row(&cells)))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rating_is_read_as_any_spreadsheet_writes_it() {
        for cell in ["1500", "1 500", "1,500", "1.500,00", "1500.0", "1,5E+03"] {
            assert_eq!(super::rating(cell), Some(1500), "{cell}");
        }
    }
}
