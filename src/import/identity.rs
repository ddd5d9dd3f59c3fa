//! How a game or a puzzle is known again. These values are written into discs, so they must never change.

use crate::disc::slug;
use crate::formats::pgn::{Game, comment};
use engine::rules::notation::uci;
use engine::rules::position::AnyPosition;
use shakmaty::fen::Epd;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode};
use std::fmt::Write;

/// One position may be a tactic, and a mate of each length.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Mate(u8),
    Tactic,
}

/// FNV-1a.
fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn epd(position: &Chess) -> String {
    Epd::from_position(position, EnPassantMode::Legal).to_string()
}

pub fn position_key(position: &Chess) -> u64 {
    hash(epd(position).bytes())
}

/// Of a game or a list's entry as it is written, whatever its line ends.
pub fn wording(text: &str) -> u64 {
    hash(text.trim().bytes().filter(|&byte| byte != b'\r'))
}

/// The same moves on the same occasion are the same game, whatever its letters and comments.
pub fn fingerprint(game: &Game) -> u64 {
    let tags = ["White", "Black", "Event", "Date", "Round"].map(|name| slug(game.head.get(name).unwrap_or_default()));
    let start = match game.start() {
        AnyPosition::Chess(start) => epd(start),
        diagram @ AnyPosition::Diagram(_) => format!("diagram {}", diagram.fen()),
        variant => format!("antichess {}", variant.fen()),
    };
    let mut text = format!("{}/{start}", tags.join("/"));
    for m in game.main_line() {
        _ = write!(text, " {}", UciMove::from_standard(m));
    }
    hash(text.bytes())
}

/// All that the viewer sees of a game besides its main line, however that is laid out. No disc holds this value.
pub fn notes(game: &Game) -> u64 {
    let head = &game.head;
    let mut sum = hash(format!("{:?}", (head.shown_title(), head.orientation(), head.is_interactive())).bytes());
    let mut ways: Vec<u64> = Vec::with_capacity(game.nodes.len());
    for node in &game.nodes {
        let written = node.played.map(uci).unwrap_or_default();
        let way = hash(node.parent.map_or(0, |parent| ways[parent]).to_le_bytes().into_iter().chain(written.bytes()));
        let said = [&node.lead, &node.comment].map(|text| match comment::read(text) {
            Ok(it) if it.prose.is_none() && it.drawings.is_empty() && it.guess.is_none() && it.hint.is_none() => {
                String::new()
            }
            read => format!("{read:?}"),
        });
        sum =
            sum.wrapping_add(hash(node.glyphs.iter().copied().chain(said.join("/").bytes()).chain(way.to_le_bytes())));
        ways.push(way);
    }
    sum
}

/// The same for a puzzle's title and text.
pub fn words(words: [Option<&str>; 2]) -> u64 {
    wording(&words.map(Option::unwrap_or_default).join("\n"))
}

pub fn puzzle_id(key: u64, kind: Kind) -> String {
    match kind {
        Kind::Mate(moves) => format!("m{moves}-{key:016x}"),
        Kind::Tactic => format!("t-{key:016x}"),
    }
}

/// What `puzzle_id` was given.
pub fn read_puzzle_id(id: &str) -> Option<(u64, Kind)> {
    let (kind, key) = id.split_once('-')?;
    let kind = if kind == "t" { Kind::Tactic } else { Kind::Mate(kind.strip_prefix('m')?.parse().ok()?) };
    Some((u64::from_str_radix(key, 16).ok()?, kind))
}
