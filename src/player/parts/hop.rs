//! Where an arrow takes the cursor on the flat board.

use crate::scene::Button;
use shakmaty::{Bitboard, Color, Square};

/// A square's column and row as the viewer sees them, from the near left.
fn seen(square: Square, bottom: Color) -> (i32, i32) {
    let square = bottom.fold_wb(square, square.rotate_180());
    (i32::from(square.file()), i32::from(square.rank()))
}

/// How far `to` lies in the arrow's direction, and how far to the side.
fn offset(from: Square, to: Square, arrow: Button, bottom: Color) -> (i32, i32) {
    let ((x, y), (to_x, to_y)) = (seen(from, bottom), seen(to, bottom));
    match arrow {
        Button::Left => (x - to_x, to_y - y),
        Button::Right => (to_x - x, y - to_y),
        Button::Up => (to_y - y, to_x - x),
        _ => (y - to_y, x - to_x),
    }
}

pub fn opposite(arrow: Button) -> Button {
    match arrow {
        Button::Left => Button::Right,
        Button::Right => Button::Left,
        Button::Up => Button::Down,
        _ => Button::Up,
    }
}

/// The next square.
pub fn step(from: Square, arrow: Button, bottom: Color) -> Option<Square> {
    Square::ALL.into_iter().find(|&to| offset(from, to, arrow, bottom) == (1, 0))
}

/// The nearest option that way, preferring those that lie more ahead than aside.
fn nearest(options: Bitboard, from: Square, arrow: Button, bottom: Color) -> Option<Square> {
    let cost = |to: Square| {
        let (ahead, aside) = offset(from, to, arrow, bottom);
        (ahead > 0).then_some((aside.abs() > ahead, ahead * ahead + 2 * aside * aside, aside))
    };
    options.into_iter().filter_map(|to| Some((cost(to)?, to))).min().map(|(_, to)| to)
}

/// How many presses each option is from `start`, nearest first.
fn spread(start: Square, next: impl Fn(Square, Button) -> Option<Square>) -> Vec<(Square, u32)> {
    let (mut reached, mut seen, mut index) = (vec![(start, 0)], Bitboard::from(start), 0);
    while let Some(&(from, presses)) = reached.get(index) {
        for to in Button::ARROWS.into_iter().filter_map(|arrow| next(from, arrow)) {
            if seen.insert(to) {
                reached.push((to, presses + 1));
            }
        }
        index += 1;
    }
    reached
}

/// The option that the arrow leads to. Every option can be reached from every other.
pub fn hop(options: Bitboard, from: Square, arrow: Button, bottom: Color) -> Option<Square> {
    let by_nearest = |from, arrow| nearest(options, from, arrow, bottom);
    let is_connected = || options.into_iter().all(|start| spread(start, by_nearest).len() == options.count());
    let place = |square: &Square| seen(*square, bottom);
    match arrow {
        // In the rare pattern where nearness would hide an option, left and right visit them all in order.
        Button::Left if !is_connected() => options.into_iter().filter(|to| place(to) < place(&from)).max_by_key(place),
        Button::Right if !is_connected() => options.into_iter().filter(|to| place(to) > place(&from)).min_by_key(place),
        _ => by_nearest(from, arrow),
    }
}

/// The option from which all the others take fewest presses. It knows no move's worth, so it gives nothing away.
pub fn hub(options: Bitboard, bottom: Color) -> Option<Square> {
    let cost = |start: &Square| {
        let reached = spread(*start, |from, arrow| nearest(options, from, arrow, bottom));
        (options.count() - reached.len(), reached.iter().map(|(_, presses)| presses).sum::<u32>())
    };
    options.into_iter().min_by_key(cost)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_is_reachable_from_every_other_and_no_hop_goes_backwards() {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..600 {
            let options: Bitboard = (0..rng.usize(1..20)).map(|_| Square::ALL[rng.usize(..64)]).collect();
            let bottom = Color::from_white(round % 2 == 0);
            let start = rng.choice(options.into_iter().collect::<Vec<_>>()).unwrap();
            let reached = spread(start, |from, arrow| {
                hop(options, from, arrow, bottom).inspect(|&to| assert!(offset(from, to, arrow, bottom).0 >= 0))
            });
            assert_eq!(reached.into_iter().map(|(square, _)| square).collect::<Bitboard>(), options);
        }
    }

    #[test]
    fn arrows_follow_the_screen_when_the_board_is_flipped() {
        assert_eq!(step(Square::E2, Button::Up, Color::White), Some(Square::E3));
        assert_eq!(step(Square::E7, Button::Up, Color::Black), Some(Square::E6));
        assert_eq!(step(Square::A7, Button::Right, Color::Black), None);
    }
}
