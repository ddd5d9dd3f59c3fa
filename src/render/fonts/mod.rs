//! The three faces. SDL_ttf measures and draws them in the native program, and a browser's build fills their outlines.

mod line;
#[cfg(any(test, target_family = "wasm"))]
mod outlines;
#[cfg(not(target_family = "wasm"))]
mod sdl;

#[cfg(target_family = "wasm")]
pub use outlines::Fonts;
#[cfg(not(target_family = "wasm"))]
pub use sdl::Fonts;
