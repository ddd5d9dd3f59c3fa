//! Draws frames. Each drawing is rasterised once, and only what differs from the last frame is blended again.

mod backdrop;
mod colour;
mod damage;
mod fade;
pub mod fonts;
#[cfg(not(target_family = "wasm"))]
pub mod pdf;
pub mod picture;
mod presenter;
mod raster;
mod renderer;
mod rotation;
mod shape;
mod transitions;

#[cfg(test)]
mod tests;

pub use presenter::Presenter;
pub use renderer::Renderer;
pub use rotation::Rotation;
