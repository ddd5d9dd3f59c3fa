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

/// The fewest arrows from `start` to each square that they reach. None follows its opposite, which would undo it.
pub fn routes(start: Square, next: impl Fn(Square, Button) -> Option<Square>) -> Vec<(Square, Vec<Button>)> {
    let (mut reached, mut seen, mut index) = (vec![(start, Vec::new())], [Bitboard::EMPTY; 4], 0);
    while let Some((from, arrows)) = reached.get(index).cloned() {
        let onwards = Button::ARROWS.into_iter().enumerate().filter(|(_, it)| arrows.last() != Some(&opposite(*it)));
        for (way, arrow) in onwards {
            if let Some(to) = next(from, arrow).filter(|&to| seen[way].insert(to)) {
                reached.push((to, [&arrows[..], &[arrow]].concat()));
            }
        }
        index += 1;
    }
    let mut met = Bitboard::EMPTY;
    reached.retain(|(square, _)| met.insert(*square));
    reached
}

/// `nearest` for each option and arrow.
fn neighbours(options: Bitboard, bottom: Color) -> impl Fn(Square, Button) -> Option<Square> + Copy {
    let mut table = [[None; 4]; 64];
    for from in options {
        table[usize::from(from)] = Button::ARROWS.map(|arrow| nearest(options, from, arrow, bottom));
    }
    move |from, arrow| table[usize::from(from)][Button::ARROWS.iter().position(|it| *it == arrow)?]
}

/// The option that the arrow leads to. Every option can be reached from every other.
pub fn hop(options: Bitboard, from: Square, arrow: Button, bottom: Color) -> Option<Square> {
    let is_connected = || {
        let next = neighbours(options, bottom);
        options.into_iter().all(|start| routes(start, next).len() == options.count())
    };
    let place = |square: &Square| seen(*square, bottom);
    match arrow {
        // In a pattern where nearness would hide an option, left and right visit them all in order.
        Button::Left if !is_connected() => options.into_iter().filter(|to| place(to) < place(&from)).max_by_key(place),
        Button::Right if !is_connected() => options.into_iter().filter(|to| place(to) > place(&from)).min_by_key(place),
        _ => nearest(options, from, arrow, bottom),
    }
}

/// The option from which all the others take fewest presses. It knows no move's worth, so it gives nothing away.
pub fn hub(options: Bitboard, bottom: Color) -> Option<Square> {
    let next = neighbours(options, bottom);
    let cost = |start: &Square| {
        let reached = routes(*start, next);
        (options.count() - reached.len(), reached.iter().map(|(_, arrows)| arrows.len()).sum::<usize>())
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
            let reached = routes(start, |from, arrow| {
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
