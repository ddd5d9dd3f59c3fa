//! Where each piece of the large board is seen.

use shakki_art::image::Area;
use shakki_art::sprite::Sprite;
use shakmaty::{Piece, Square};

#[derive(Debug, Clone, Copy)]
pub struct ShownPiece {
    /// Where it stands, or is nearest to while it moves.
    pub square: Square,
    pub shape: Shape,
}

#[derive(Debug, Clone, Copy)]
pub enum Shape {
    /// With the pixel of its foot, and a square's size there.
    Solid(Piece, (f32, f32), f32),
    Flat(Area),
}

/// The place of a piece's sprites among the baked ones.
pub fn sprite_index(piece: Piece) -> usize {
    usize::from(piece.role) - 1 + piece.color.fold_wb(0, 6)
}

fn body(piece: Piece) -> &'static Sprite {
    &shakki_art::BODIES[sprite_index(piece)]
}

impl ShownPiece {
    /// Without its shadow.
    pub fn area(&self) -> Area {
        match self.shape {
            Shape::Flat(area) => area,
            Shape::Solid(piece, foot, scale) => {
                let (sprite, solid) = (body(piece), shakki_art::BODY_AREAS[sprite_index(piece)]);
                let x = |along: i32| (foot.0 + (along as f32 - sprite.anchor.0) * scale / sprite.scale).round() as i32;
                let y = |along: i32| (foot.1 + (along as f32 - sprite.anchor.1) * scale / sprite.scale).round() as i32;
                Area { left: x(solid.left), top: y(solid.top), right: x(solid.right), bottom: y(solid.bottom) }
            }
        }
    }

    pub fn covers(&self, x: i32, y: i32) -> bool {
        let Shape::Solid(piece, foot, scale) = self.shape else { return false };
        let sprite = body(piece);
        let in_sprite = |along: i32, foot: f32, anchor: f32| {
            ((along as f32 + 0.5 - foot) * sprite.scale / scale + anchor).floor() as i32
        };
        sprite.is_solid_at(in_sprite(x, foot.0, sprite.anchor.0), in_sprite(y, foot.1, sprite.anchor.1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shakki_art::camera::{Camera, square};
    use shakmaty::{Color, Role};

    fn standing(piece: Piece, column: i8, row: i8) -> ShownPiece {
        let (camera, at) = (Camera::over_board((600.0, 500.0), 1.0), square(column.into(), row.into()));
        ShownPiece { square: Square::A1, shape: Shape::Solid(piece, camera.project(at), camera.scale_at(at)) }
    }

    #[test]
    fn no_piece_hides_more_than_a_third_of_another() {
        let pieces = || Role::ALL.into_iter().flat_map(|role| Color::ALL.map(|color| role.of(color)));
        let mut most: f32 = 0.0;
        for (column, row) in [0, 3, 7].into_iter().flat_map(|column| [1, 4, 7].map(|row| (column, row))) {
            for far in pieces().map(|piece| standing(piece, column, row)) {
                let Area { left, top, right, bottom } = far.area();
                let pixels = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
                let seen: Vec<_> = pixels.filter(|&(x, y)| far.covers(x, y)).collect();
                for near in pieces().flat_map(|piece| [-1, 0, 1].map(|aside| standing(piece, column + aside, row - 1)))
                {
                    most =
                        most.max(seen.iter().filter(|&&(x, y)| near.covers(x, y)).count() as f32 / seen.len() as f32);
                }
            }
        }
        println!("at most {most:.2} of a piece is hidden");
        assert!(most > 0.0 && most <= 1.0 / 3.0, "{most}");
    }
}
