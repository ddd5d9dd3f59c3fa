//! The move list and the players' seats beside a game.

use crate::disc::reel::{Ply, Reel};
use crate::formats::pgn::Card;
use crate::player::parts::card;
use crate::player::parts::playhead::Playhead;
use crate::scene::{MoveRow, Panel, Seat};
use crate::text::Words;
use shakmaty::Color;

fn plies<'a>(reel: &'a Reel, beats: impl Iterator<Item = usize> + 'a) -> impl Iterator<Item = &'a Ply> {
    beats.filter_map(|beat| reel.beats[beat].ply.as_ref())
}

/// `rows` rows round the move on the board, going on through `next` if the moves to come may be seen.
pub fn moves(head: &Playhead, next: Option<usize>, rows: usize, words: Words) -> Panel {
    let reel = &head.reel;
    let mut line: Vec<_> = reel.lineage(head.at).filter_map(|beat| reel.written(beat)).collect();
    line.reverse();
    let played = line.len();
    line.extend(next.into_iter().flat_map(|next| reel.main_line(next)).filter_map(|beat| reel.written(beat)));
    let number = |index: usize| line.get(index).map_or(1, |&(number, ..)| number);
    let (start, now, end) = (number(0), number(played.saturating_sub(1)), number(line.len().saturating_sub(1)));
    let first = (now + 1).min(end).saturating_sub(rows as u32 - 1).max(start);
    let mut shown: Vec<_> =
        (first..first + rows as u32).map(|number| MoveRow { number, moves: [None, None] }).collect();
    for (index, &(number, side, san)) in line.iter().enumerate() {
        if let Some(row) = shown.iter_mut().find(|row| row.number == number) {
            // A move that is still to come does not give away that it is brilliant.
            let san = if index < played { san } else { san.trim_end_matches(['!', '?']) };
            row.moves[side.fold_wb(0, 1)] = Some((words.san(san), (index + 1).cmp(&played)));
        }
    }
    Panel::Moves(shown)
}

/// The players as they sit, each with the pieces that they have taken.
pub fn seats(head: &Playhead, card: &Card, bottom: Color, words: Words) -> Panel {
    let seat = |color: Color| {
        let own = plies(&head.reel, head.reel.lineage(head.at)).filter(|ply| ply.side == color);
        Seat::new(color, card::seated(card, color, words), own.map(|ply| ply.played))
    };
    Panel::Seats([seat(!bottom), seat(bottom)])
}
