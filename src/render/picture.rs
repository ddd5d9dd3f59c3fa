//! A frame as a PNG file's bytes, drawn by the same code as the window.

use super::renderer::Renderer;
use crate::layout::Frame;
use shakki_art::image::Image;

pub fn png(renderer: &mut Renderer, frame: &Frame) -> Result<Vec<u8>, png::EncodingError> {
    let mut image = Image::clear(frame.size.0 as usize, frame.size.1 as usize);
    renderer.forget_canvas();
    renderer.draw(frame, &mut image.canvas());
    let rgb: Vec<u8> = image.pixels().iter().flat_map(|&[blue, green, red, _]| [red, green, blue]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frame.size.0, frame.size.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(bytes)
}
