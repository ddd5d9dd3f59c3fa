//! Prints the engine's verdict on every legal position with three pieces, for scripts/check_endgames.py.

use std::io::{self, BufWriter, Write};

use engine::endgame::{Fate, Finish, fate};
use shakmaty::{Board, CastlingMode, Chess, Color, FromSetup, Role, Setup, Square};

/// A line is a board, the side to move, and the plies to mate: negative for a loss, and 0 for a draw or a mate.
fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for role in [Role::Queen, Role::Rook, Role::Pawn] {
        for index in 0..64 * 64 * 64 * 2 {
            let pieces = [Color::White.king(), role.of(Color::White), Color::Black.king()];
            let board: Board =
                [13, 7, 1].map(|shift| Square::ALL[index >> shift & 63]).into_iter().zip(pieces).collect();
            let turn = Color::from_white(index % 2 == 0);
            let setup = Setup { board: board.clone(), turn, ..Setup::empty() };
            let position =
                Chess::from_setup(setup, CastlingMode::Standard).ok().filter(|_| board.occupied().count() == 3);
            let plies = match position.and_then(|position| fate(&position, Finish::Mate)) {
                Some(Fate::Wins(plies)) => i32::from(plies),
                Some(Fate::Loses(plies)) => -i32::from(plies),
                Some(Fate::Draws) => 0,
                None => continue,
            };
            writeln!(out, "{board} {} {plies}", turn.char())?;
        }
    }
    out.flush()
}
