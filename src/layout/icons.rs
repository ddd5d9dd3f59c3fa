//! The icons, the flat pieces and the symbols on the key caps.

use super::palette::{BLACK_PIECE, Colour, LIGHT_SQUARE, WHITE_PIECE};
use super::shapes::{Outline, Point, Rect, arc, circle, edged, filled, line, rect, star};
use crate::scene::Icon;
use shakmaty::{Piece, Role};

/// A piece's symbol in `square`, in the colours of its body, its outline and its details.
fn symbol(role: Role, square: Rect, [body, outline, detail]: [Colour; 3]) -> Vec<Outline> {
    let symbol = &shakki_art::SYMBOLS[usize::from(role) - 1];
    let placed = |points: &[Point]| points.iter().map(|&point| square.at(point)).collect::<Vec<_>>();
    let shapes =
        symbol.shapes.iter().flat_map(|it| [filled(placed(it), body), edged(placed(it), 0.036 * square.w, outline)]);
    let lines = symbol.lines.iter().map(|it| line(placed(it), 0.034 * square.w, detail));
    shapes.chain(lines).chain(symbol.dots.iter().map(|it| filled(placed(it), detail))).collect()
}

pub fn flat_piece(piece: Piece, square: Rect) -> Vec<Outline> {
    let colours =
        piece.color.fold_wb([WHITE_PIECE, BLACK_PIECE, BLACK_PIECE], [BLACK_PIECE, BLACK_PIECE, LIGHT_SQUARE]);
    symbol(piece.role, square, colours)
}

/// One of a row of pieces that overlap, where black ones need a light edge to be counted.
pub fn stacked_piece(piece: Piece, square: Rect) -> Vec<Outline> {
    let light_edged = || symbol(piece.role, square, [BLACK_PIECE, LIGHT_SQUARE, LIGHT_SQUARE]);
    if piece.color.is_white() { flat_piece(piece, square) } else { light_edged() }
}

/// A triangle that points along `(dx, dy)`.
pub fn triangle((x, y): Point, (dx, dy): Point) -> Vec<Point> {
    [(1.0, 0.0), (-0.7, 1.0), (-0.7, -1.0)]
        .map(|(ahead, aside)| (x + ahead * dx - aside * dy, y + ahead * dy + aside * dx))
        .to_vec()
}

/// `>` for a positive `reach`, `<` for a negative one.
pub fn chevron((x, y): Point, reach: f32, colour: Colour) -> Outline {
    line(
        vec![(x - reach / 2.0, y - reach), (x + reach / 2.0, y), (x - reach / 2.0, y + reach)],
        reach.abs() / 3.0,
        colour,
    )
}

pub fn icon(icon: Icon, square: Rect, colour: Colour, background: Colour) -> Vec<Outline> {
    let stroke = |points: &[Point]| line(points.to_vec(), 0.085, colour);
    let ring = |points: Vec<Point>| edged(points, 0.085, colour);
    let solid = |points: Vec<Point>| filled(points, colour);
    let bar = |x: f32, w: f32| solid(rect(x, 0.22, w, 0.56).corners());
    let speaker = || solid(vec![(0.1, 0.38), (0.27, 0.38), (0.5, 0.17), (0.5, 0.83), (0.27, 0.62), (0.1, 0.62)]);
    let in_unit_square = match icon {
        Icon::Piece(role) => return symbol(role, square, [colour, colour, background]),
        Icon::Again => vec![stroke(&arc((0.5, 0.52), 0.29, -120, 170)), solid(triangle((0.33, 0.28), (-0.14, 0.08)))],
        Icon::Back => {
            let hook = [vec![(0.3, 0.36)], arc((0.6, 0.57), 0.21, -90, 90), vec![(0.32, 0.78)]].concat();
            vec![stroke(&hook), solid(triangle((0.28, 0.36), (-0.17, 0.0)))]
        }
        Icon::Board => {
            let dark = [(0.17, 0.17), (0.61, 0.17), (0.39, 0.39), (0.17, 0.61), (0.61, 0.61)];
            let squares = dark.map(|(x, y)| solid(rect(x, y, 0.22, 0.22).corners()));
            [edged(rect(0.15, 0.15, 0.7, 0.7).corners(), 0.05, colour)].into_iter().chain(squares).collect()
        }
        Icon::Bars => {
            [(0.16, 0.52), (0.41, 0.18), (0.66, 0.36)].map(|(x, y)| solid(rect(x, y, 0.18, 0.82 - y).corners())).into()
        }
        Icon::Key => vec![
            ring(circle((0.29, 0.5), 0.15)),
            stroke(&[(0.45, 0.5), (0.86, 0.5), (0.86, 0.66)]),
            stroke(&[(0.69, 0.5), (0.69, 0.64)]),
        ],
        Icon::Pad => vec![
            edged(rect(0.08, 0.27, 0.84, 0.46).rounded(0.2), 0.06, colour),
            line(vec![(0.23, 0.5), (0.43, 0.5)], 0.06, colour),
            line(vec![(0.33, 0.4), (0.33, 0.6)], 0.06, colour),
            solid(circle((0.62, 0.55), 0.05)),
            solid(circle((0.74, 0.45), 0.05)),
        ],
        Icon::Power => vec![stroke(&arc((0.5, 0.54), 0.3, -50, 230)), stroke(&[(0.5, 0.14), (0.5, 0.48)])],
        Icon::Space => vec![stroke(&[(0.2, 0.52), (0.2, 0.68), (0.8, 0.68), (0.8, 0.52)])],
        Icon::Stick => vec![
            solid(rect(0.31, 0.36, 0.38, 0.54).rounded(0.06)),
            edged(rect(0.39, 0.14, 0.22, 0.22).corners(), 0.06, colour),
        ],
        Icon::Bolt => {
            vec![solid(vec![(0.6, 0.08), (0.22, 0.57), (0.46, 0.57), (0.38, 0.92), (0.78, 0.41), (0.53, 0.41)])]
        }
        Icon::Bulb => {
            let glass = [vec![(0.4, 0.7)], arc((0.5, 0.38), 0.25, 130, 410), vec![(0.6, 0.7)]].concat();
            vec![ring(glass), stroke(&[(0.42, 0.85), (0.58, 0.85)])]
        }
        Icon::Clock => vec![ring(circle((0.5, 0.5), 0.34)), stroke(&[(0.5, 0.3), (0.5, 0.52), (0.65, 0.6)])],
        Icon::Cross => vec![stroke(&[(0.26, 0.26), (0.74, 0.74)]), stroke(&[(0.74, 0.26), (0.26, 0.74)])],
        Icon::Equal => vec![stroke(&[(0.22, 0.38), (0.78, 0.38)]), stroke(&[(0.22, 0.62), (0.78, 0.62)])],
        Icon::Flag => {
            let cloth = vec![(0.26, 0.14), (0.84, 0.14), (0.7, 0.35), (0.84, 0.56), (0.26, 0.56)];
            vec![stroke(&[(0.26, 0.17), (0.26, 0.86)]), solid(cloth)]
        }
        Icon::Fork => vec![
            stroke(&[(0.27, 0.28), (0.5, 0.55), (0.5, 0.86)]),
            stroke(&[(0.73, 0.28), (0.5, 0.55)]),
            solid(triangle((0.25, 0.26), (-0.1, -0.11))),
            solid(triangle((0.75, 0.26), (0.1, -0.11))),
        ],
        Icon::Gear => {
            let tooth = |i: i32| {
                line(
                    vec![arc((0.5, 0.5), 0.27, i * 45, i * 45)[0], arc((0.5, 0.5), 0.35, i * 45, i * 45)[0]],
                    0.14,
                    colour,
                )
            };
            (0..8).map(tooth).chain([edged(circle((0.5, 0.5), 0.21), 0.15, colour)]).collect()
        }
        Icon::Magnifier => vec![ring(circle((0.43, 0.43), 0.25)), line(vec![(0.63, 0.63), (0.83, 0.83)], 0.12, colour)],
        Icon::Mute => vec![speaker(), stroke(&[(0.64, 0.38), (0.88, 0.62)]), stroke(&[(0.88, 0.38), (0.64, 0.62)])],
        Icon::Speaker => {
            vec![speaker(), stroke(&arc((0.5, 0.5), 0.17, -40, 40)), stroke(&arc((0.5, 0.5), 0.35, -50, 50))]
        }
        Icon::Sparkle => vec![solid(vec![
            (0.5, 0.1),
            (0.6, 0.4),
            (0.9, 0.5),
            (0.6, 0.6),
            (0.5, 0.9),
            (0.4, 0.6),
            (0.1, 0.5),
            (0.4, 0.4),
        ])],
        Icon::Globe => {
            let meridian = circle((0.5, 0.5), 0.35).into_iter().map(|(x, y)| (0.5 + (x - 0.5) * 0.42, y)).collect();
            let thin = |points| edged(points, 0.06, colour);
            vec![thin(circle((0.5, 0.5), 0.35)), thin(meridian), thin(vec![(0.15, 0.5), (0.85, 0.5)])]
        }
        Icon::Info => vec![solid(circle((0.5, 0.22), 0.08)), line(vec![(0.5, 0.44), (0.5, 0.8)], 0.12, colour)],
        Icon::Letter => {
            vec![ring(rect(0.13, 0.26, 0.74, 0.5).corners()), stroke(&[(0.15, 0.28), (0.5, 0.56), (0.85, 0.28)])]
        }
        Icon::Options => [0.28, 0.5, 0.72].map(|y| stroke(&[(0.2, y), (0.8, y)])).to_vec(),
        Icon::Pause => vec![bar(0.27, 0.16), bar(0.57, 0.16)],
        Icon::Pencil => vec![solid(vec![(0.14, 0.86), (0.2, 0.62), (0.68, 0.14), (0.86, 0.32), (0.38, 0.8)])],
        Icon::Person => vec![solid(circle((0.5, 0.31), 0.17)), solid(arc((0.5, 0.86), 0.33, 180, 360))],
        Icon::Play => vec![solid(triangle((0.49, 0.5), (0.31, 0.0)))],
        Icon::Skip => vec![solid(triangle((0.41, 0.5), (0.27, 0.0))), bar(0.68, 0.1)],
        Icon::SkipBack => vec![solid(triangle((0.59, 0.5), (-0.27, 0.0))), bar(0.22, 0.1)],
        Icon::Star => vec![solid(star((0.5, 0.54), 0.42))],
        Icon::Swap => vec![
            stroke(&[(0.33, 0.8), (0.33, 0.3)]),
            stroke(&[(0.67, 0.2), (0.67, 0.7)]),
            solid(triangle((0.33, 0.28), (0.0, -0.16))),
            solid(triangle((0.67, 0.72), (0.0, 0.16))),
        ],
        Icon::Tick => vec![line(vec![(0.22, 0.53), (0.42, 0.73), (0.79, 0.29)], 0.12, colour)],
    };
    in_unit_square.into_iter().map(|outline| outline.placed(|point| square.at(point), square.w)).collect()
}
