//! The first moves of common openings, so that games differ and look like the ones in the lessons.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position, san::San};

/// A move is as likely as the number of lines that play it.
const LINES: [&str; 32] = [
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7",
    "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6",
    "e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5 c3 O-O",
    "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6",
    "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7 O-O O-O",
    "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nc3 Bb4",
    "e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O",
    "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5",
    "e4 e5 Nc3 Nf6 Bc4 Nc6 d3 Bc5",
    "e4 e5 Bc4 Nf6 d3 c6 Nf3 d5",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
    "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 d6",
    "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7",
    "e4 c5 c3 d5 exd5 Qxd5 d4 Nf6 Nf3 e6",
    "e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7 e5 Nfd7",
    "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6",
    "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6",
    "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6",
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O",
    "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7",
    "d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5",
    "d4 d5 Nf3 Nf6 Bf4 c5 e3 Nc6",
    "d4 d5 Bf4 Nf6 e3 e6 Nf3 Bd6",
    "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5",
    "d4 Nf6 c4 e6 Nf3 d5 Nc3 Be7",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O",
    "d4 Nf6 Nf3 e6 e3 b6 Bd3 Bb7",
    "c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5",
    "c4 c5 Nf3 Nf6 Nc3 Nc6 g3 g6",
    "c4 Nf6 Nc3 e6 Nf3 d5 d4 Be7",
    "Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7",
    "Nf3 Nf6 c4 e6 d4 d5 Nc3 Be7",
];

pub fn pick(position: &Chess, rng: &mut Rng) -> Option<Move> {
    let known: Vec<Move> = LINES.iter().filter_map(|line| continuation(line, position)).collect();
    // A `usize` would be drawn differently on a 32-bit machine.
    known.get(rng.u32(..known.len().max(1) as u32) as usize).copied()
}

/// The moves of the first line.
pub fn main_line() -> impl Iterator<Item = Move> {
    let mut reached = Chess::new();
    std::iter::from_fn(move || continuation(LINES[0], &reached).inspect(|next| reached.play_unchecked(*next)))
}

fn continuation(line: &str, position: &Chess) -> Option<Move> {
    let mut reached = Chess::new();
    for word in line.split(' ') {
        let next = word.parse::<San>().ok()?.to_move(&reached).ok()?;
        if reached == *position {
            return Some(next);
        }
        reached.play_unchecked(next);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_legal_and_is_followed_to_its_end() {
        for line in LINES {
            let mut position = Chess::new();
            for word in line.split(' ') {
                let next = continuation(line, &position).unwrap_or_else(|| panic!("{word} in {line}"));
                position.play_unchecked(next);
            }
        }
    }
}
