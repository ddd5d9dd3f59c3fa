//! The master sprites of the playing pieces, and the main menu's still life.

use crate::board;
use crate::march::{self, Material};
use crate::sampling::{lay, sampled, trimmed, with_halo};
use crate::solid::{Piece, Set, Solid};
use shakki_pixels::camera::Camera;
use shakki_pixels::math::{V3, len2, rgb, smooth, v3};
use shakki_pixels::sprite::Sprite;

/// Pieces are seen from lower than the board is, which shows more of their profile.
const PIECE_ELEVATION: f32 = 45.0;
/// On the playing board pieces are a little under their modelled size, so that they hide less.
const PIECE_SIZE: f32 = 0.94;
/// Pixels per square in a master sprite: twice what the nearest rank needs at 1080p.
const MASTER_SCALE: f32 = 236.0;

pub fn piece(set: &Set, letter: char) -> &Piece {
    set.piece.iter().find(|piece| piece.letter == letter.to_ascii_uppercase()).expect("a piece letter")
}

/// White knights face left, black knights right.
fn model(set: &Set, letter: char) -> (Solid, &'static Material) {
    let piece = piece(set, letter);
    let turn = if letter == 'n' { 180.0 - piece.turn } else { piece.turn };
    (Solid::new(set, piece, turn), if letter.is_uppercase() { &march::BOXWOOD } else { &march::EBONY })
}

/// A piece's body, and what it casts on the board.
pub fn masters(set: &Set, letter: char) -> [Sprite; 2] {
    let camera = |scale: f32| Camera::new(PIECE_ELEVATION, 22.0, scale, (0.0, 0.0));
    let (solid, material) = model(set, letter);
    let solid = solid.squat(piece(set, letter).squat);
    let body = march::body(&solid, material, &camera(MASTER_SCALE), V3::default(), 2);
    // A thin contour and a soft halo keep overlapping pieces of one colour apart.
    let body = if letter.is_uppercase() {
        with_halo(&with_halo(&body, rgb(0x3A2410), 0.018, 0.90), rgb(0x24140A), 0.07, 0.24)
    } else {
        with_halo(&body, rgb(0xE8DECA), 0.016, 0.75)
    };
    let ground = march::ground(&solid, material, &camera(MASTER_SCALE / 2.0), 0.5);
    [body, ground].map(|sprite| Sprite { scale: sprite.scale / PIECE_SIZE, ..sprite })
}

/// Three pieces on a spotlit corner of the board, anchored at the screen's lower right corner, at scale 1.
pub fn still_life(set: &Set) -> Sprite {
    let camera = Camera::new(10.0, 7.0, 545.0, (1322.0, 858.0));
    let mut image = sampled((1920, 1080), 3, |x, y| {
        let p = camera.on_plane(camera.ray(x, y), 0.0);
        let spot = smooth(1.0, 0.25, len2((p.x - 0.15) / 1.65, (p.z + 0.9) / if p.z > -0.9 { 2.7 } else { 4.2 }));
        if spot <= 0.0 {
            return (V3::default(), 0.0);
        }
        let (s, c) = 36f32.to_radians().sin_cos();
        (board::top(c * p.x - s * p.z - 0.5, s * p.x + c * p.z + 0.5) * ((0.45 + 0.55 * spot) * spot), spot)
    });
    let mut stand = |sprite: &Sprite, at: V3, blur: f32| {
        let (placed, corner) = sprite.placed(camera.project(at), camera.scale_at(at), blur);
        lay(&mut image, &placed, corner);
    };
    // Far piece first; blur stands in for depth of field.
    let cast = [('k', v3(-0.90, 0.0, -3.03), 4.5), ('b', v3(1.0, 0.0, -2.0), 3.2), ('N', v3(0.0, 0.0, 0.0), 0.6)];
    let cast = cast.map(|(letter, at, blur)| (model(set, letter), at, blur));
    for ((solid, material), at, _) in &cast {
        let coarse = Camera::new(10.0 * 7.0 / (7.0 - at.z), 7.0 - at.z, 200.0, (0.0, 0.0));
        stand(&march::ground(solid, material, &coarse, 0.6), *at, 3.0);
    }
    for ((solid, material), at, blur) in &cast {
        stand(&march::body(solid, material, &camera, *at, if *blur < 1.0 { 3 } else { 1 }), *at, *blur);
    }
    trimmed(&Sprite { image, anchor: (1920.0, 1080.0), scale: 1.0 })
}
