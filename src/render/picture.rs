//! A frame as a PNG file's bytes, drawn by the same code as the window.

use super::renderer::Renderer;
use super::rotation::Rotation;
use crate::layout::Frame;
use shakki_art::image::Image;

pub fn png(renderer: &mut Renderer, frame: &Frame, rotation: Rotation) -> Result<Vec<u8>, png::EncodingError> {
    let mut image = Image::clear(frame.size.0 as usize, frame.size.1 as usize);
    renderer.forget_canvas();
    renderer.draw(frame, &mut image.canvas());
    let (whole, (width, height)) = (image.canvas().area(), rotation.size(frame.size));
    let mut screen = Image::clear(width as usize, height as usize);
    rotation.copy(&image, whole, &mut screen.canvas());
    let rgb: Vec<u8> = screen.pixels().iter().flat_map(|&[blue, green, red, _]| [red, green, blue]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(bytes)
}
