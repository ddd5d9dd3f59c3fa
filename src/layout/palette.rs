//! The colours, as 0xRRGGBBAA.

pub type Colour = u32;

pub const INK: Colour = 0x0B1418FF;
pub const PANEL: Colour = 0x1E3239FF;
pub const RULE: Colour = 0x5F7A80FF;
pub const TEXT: Colour = 0xF5EEDFFF;
pub const MUTED: Colour = 0xB4C3C4FF;
pub const FAINT: Colour = 0x8A9FA3FF;
pub const GOLD: Colour = 0xF2C261FF;
pub const TEAL: Colour = 0x0A5F66FF;
pub const RED: Colour = 0xB3261EFF;
/// Praise and warning as text, light enough for the wall.
pub const MINT: Colour = 0x9FE3C0FF;
pub const CORAL: Colour = 0xFFB4A2FF;
pub const LIGHT_SQUARE: Colour = 0xE9D6AEFF;
pub const DARK_SQUARE: Colour = 0xA9805AFF;
pub const WHITE_PIECE: Colour = 0xFFFBF0FF;
pub const BLACK_PIECE: Colour = 0x15110FFF;
pub const COORDINATES: Colour = 0xE9D3A4FF;

pub const fn alpha(colour: Colour, alpha: u8) -> Colour {
    colour & !0xFF | alpha as u32
}
