//! Draws frames. Each drawing is rasterised once, and only what differs from the last frame is blended again.

mod backdrop;
mod colour;
mod damage;
pub mod fonts;
pub mod pdf;
pub mod picture;
mod raster;
mod renderer;
mod rotation;
pub mod transitions;

#[cfg(test)]
mod tests;

pub use renderer::Renderer;
pub use rotation::Rotation;
