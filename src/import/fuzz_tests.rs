//! Feeds every reader damaged files. `SHAKKI_FUZZ=ROUNDS` makes the run longer.

use super::entry::{Content, Entry};
use super::{Selection, entry_of};
use crate::formats::pgn::{Game, games};
use crate::formats::records;

const SAMPLES: [&str; 7] = [
    "[Event \"Ilta\"]\n[White “Mäki”]\n\n{Alku} 1. e4! {[%cal Ge2e4] [%guess d4]} ({Tai} 1. d4 -- 2. c4 $1) 1... e5 ; hm\n\
     2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n\n[Event \"Mate in 1\"]\n[FEN \"k7/2P5/1K6/8/8/8/8/8 w - - 0 1\"]\n1. c8=R# *\n",
    "Aino Mäki – Eero Lahti\n5.3.2024\n1. e2–e4 Rf6 2. e5 d5 3. e:d6 e.p. c:d6 4. ♘f3 Lg4 ± musta luovutti ½–½\n\n1) d4",
    "Tehtävät\n6k1/5ppp/8/8/8/8/8/R3K3 w Q - dm 1; id \"a\";\nk7/2P5/1K6/8/8/8/8/8 w - - 0 1 bm #2;\n",
    "PuzzleId;FEN;Moves;Rating\r\na;\"7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1\";h8g8 a1a8;1 500;mateIn1\r\n",
    "a,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,900,\"two\nlines\"\n",
    "b,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,75,90,100,fork short\n",
    "[Themes \"fork\"]\n[Rating \"900\"]\n[FEN \"r3k3/8/7p/3N4/8/8/P7/4K3 w - - 0 1\"]\n{Say} 1. Nc7+ Kd7 2. Nxa8 Kc6 *\n",
];
const PIECES: &str =
    "( ) { } [ ] \" ; % \n \n\n \r . 1. 0 -- * 1-0 \\ $ ! + # = R e4 x – … ♔ \u{feff} [% , / 4294967295 [a\"";

fn damage(rng: &mut fastrand::Rng) -> Vec<u8> {
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "]).collect();
    let mut bytes = SAMPLES[rng.usize(..SAMPLES.len())].as_bytes().to_vec();
    if rng.u8(..20) == 0 {
        bytes = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    }
    for _ in 0..rng.usize(1..6) {
        let at = rng.usize(..=bytes.len());
        let span = at..bytes.len().min(at + rng.usize(..12));
        match rng.u8(..6) {
            0 => drop(bytes.drain(span)),
            1 => drop(bytes.splice(at..at, bytes[span].repeat(rng.usize(1..4)))),
            2 => bytes.insert(at, rng.u8(..)),
            _ => drop(bytes.splice(at..at, pieces[rng.usize(..pieces.len())].bytes())),
        }
    }
    bytes
}

#[test]
fn no_file_panics_a_reader_and_every_game_is_written_so_that_it_reads_back() {
    let rounds = std::env::var("SHAKKI_FUZZ").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut read_back = 0;
    for seed in 0..rounds {
        let bytes = damage(&mut fastrand::Rng::with_seed(seed));
        let selection = Selection { tactics: seed % 2 == 0, ..Selection::default() };
        for record in records::read(&bytes[..], None).filter_map(|found| found.read.ok()) {
            let game = match entry_of(record, &selection) {
                Entry::Taken { content: Content::Game(game), .. } => game,
                Entry::Taken { content: Content::Puzzle(puzzle), .. } => {
                    assert!(puzzle.to_toml(None).parse::<toml::Table>().is_ok(), "seed {seed}");
                    continue;
                }
                _ => continue,
            };
            let (moves, written) = (game.main_line(), game.into_pgn());
            let context = format!("seed {seed}:\n{}\n{written}", String::from_utf8_lossy(&bytes));
            assert_eq!(games(&written).len(), 1, "{context}");
            let again = Game::read(&written, 0..written.len(), None).unwrap_or_else(|it| panic!("{it:?} {context}"));
            assert_eq!(again.main_line(), moves, "{context}");
            read_back += 1;
        }
    }
    assert!(read_back > rounds / 30);
}
