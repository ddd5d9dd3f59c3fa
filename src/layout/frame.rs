//! A screen in pixels. Drawings are plain values, so two frames can be compared and what they share can be cached.

use super::palette::Colour;
use super::pieces::ShownPiece;
use crate::scene::{Photo, Target, square_at};
use shakki_art::camera::Camera;
use shakki_art::image::Area;
use shakmaty::{Color, Piece, Square};

/// Outlines and sprites are placed to this fraction of a pixel.
pub const SUBPIXELS: f32 = 16.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Serif,
    Sans,
    Bold,
}

/// One filled or stroked outline, in subpixels from its drawing's origin.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Layer {
    pub points: Vec<(i32, i32)>,
    pub closed: bool,
    /// The width of the stroke; None fills.
    pub stroke: Option<i32>,
    pub colour: Colour,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Art {
    Fill {
        width: usize,
        height: usize,
        colour: Colour,
    },
    Outlines(Vec<Layer>),
    /// One line, from its origin on the baseline.
    Text {
        text: String,
        face: Face,
        size: u16,
        colour: Colour,
    },
    Photo {
        photo: Photo,
        width: usize,
    },
    /// A 3D piece or its shadow. `foot` and `scale` are in subpixels.
    Sprite {
        piece: Piece,
        is_ground: bool,
        foot: (i32, i32),
        scale: i32,
    },
}

/// How a drawing comes and goes in the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Cut,
    Glide,
    Fade,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    pub art: Art,
    pub origin: (i32, i32),
    pub opacity: u8,
    pub change: Change,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Backdrop {
    Black,
    Wall,
    /// `centre` is the middle of the board; `zoom` is 1 at the baked size.
    Stage {
        centre: (f32, f32),
        zoom: f32,
        bottom: Color,
    },
    /// `corner` is the picture's lower right corner.
    StillLife {
        corner: (f32, f32),
        zoom: f32,
    },
}

#[derive(Debug, Clone)]
pub struct Frame {
    pub size: (u32, u32),
    /// Pixels to one unit of the layout.
    pub scale: f32,
    /// Changes when the viewer has gone to another screen.
    pub screen: String,
    pub backdrop: Backdrop,
    /// From back to front.
    pub drawings: Vec<Drawing>,
    /// Later ones lie on top.
    pub regions: Vec<(Area, Target)>,
    /// The flat board's 64 squares.
    pub flat_board: Option<Area>,
    pub stage_takes_touch: bool,
    /// The side that is nearest on either board.
    pub bottom: Color,
    /// Those of the large board, from back to front.
    pub pieces: Vec<ShownPiece>,
    /// Every string, whole and unwrapped.
    pub texts: Vec<String>,
    /// The strings that are cut off, overlap, leave the safe area or lack a glyph.
    pub overflow: Vec<String>,
}

impl Frame {
    pub fn hit(&self, x: i32, y: i32) -> Option<Target> {
        let region = self.regions.iter().rev().find(|(area, _)| area.meet(Area::at(x, y, 1, 1)).is_some());
        region
            .map(|&(_, target)| target)
            .or_else(|| self.square_on_stage(x, y).map(Target::Square))
            .or_else(|| self.corner(x, y))
    }

    fn corner(&self, x: i32, y: i32) -> Option<Target> {
        let (width, height) = (self.size.0 as i32, self.size.1 as i32);
        let reach = width.min(height) / 7;
        let is_at_far_end =
            |along: i32, length: i32| (along < reach || along >= length - reach).then_some(along >= reach);
        let corner = (is_at_far_end(x, width)?, is_at_far_end(y, height)?);
        let clockwise = [(false, false), (true, false), (true, true), (false, true)];
        clockwise.iter().position(|&it| it == corner).map(|index| Target::Corner(index as u8))
    }

    pub fn region(&self, target: Target) -> Option<Area> {
        self.regions.iter().find(|(_, known)| *known == target).map(|&(area, _)| area)
    }

    /// The file and rank under a pixel, on the board that `first` was touched on.
    pub fn on_board(&self, (x, y): (i32, i32), first: (i32, i32)) -> Option<(f32, f32)> {
        let flat = self.flat_board.filter(|grid| grid.meet(Area::at(first.0, first.1, 1, 1)).is_some());
        let (column, row) = match (flat, self.backdrop) {
            (Some(grid), _) => {
                let squares = |pixels: i32| (pixels as f32 + 0.5) * 8.0 / grid.width() as f32 - 0.5;
                (squares(x - grid.left), 7.0 - squares(y - grid.top))
            }
            (None, Backdrop::Stage { centre, zoom, .. }) if self.stage_takes_touch => {
                let camera = Camera::over_board(centre, zoom);
                let point = camera.on_plane(camera.ray(x as f32 + 0.5, y as f32 + 0.5), 0.0);
                (point.x + 3.5, 3.5 - point.z)
            }
            _ => return None,
        };
        Some(self.bottom.fold_wb((column, row), (7.0 - column, 7.0 - row)))
    }

    /// The piece that is seen at the pixel, or else the square there.
    fn square_on_stage(&self, x: i32, y: i32) -> Option<Square> {
        let seen = self.pieces.iter().rev().find(|piece| self.stage_takes_touch && piece.covers(x, y));
        seen.map(|piece| piece.square).or_else(|| square_at(self.on_board((x, y), (x, y))?))
    }
}
