//! Opens a JPEG or a PNG as an upright image of about a screen's size.

use jpeg_decoder::PixelFormat;
use png::{ColorType, Transformations};
use shakki_art::image::Image;
use std::io::{BufRead, Seek};

const MOST_MEGAPIXELS: usize = 250;
/// A progressive JPEG and an interlaced PNG are held whole while they are read.
const MOST_MEGAPIXELS_WHOLE: usize = 60;
/// The longer side, in pixels. A JPEG is read at the smallest of its cheap sizes that has the first.
const ENOUGH: u16 = 1000;
const LONGEST_SIDE: usize = 1600;
const HEIC: &str = "this is a HEIC picture, which shakki cannot show. Open it on a computer and export or save it as JPEG. \
    An iPhone takes JPEG pictures with Settings > Camera > Formats > Most Compatible";

pub trait Source: BufRead + Seek {}

impl<T: BufRead + Seek> Source for T {}

/// Averages squares of pixels as the rows come, so that no large picture is ever held.
struct Shrinker {
    step: usize,
    /// Of the rows since the last one that was finished.
    sums: Vec<[u32; 5]>,
    rows: usize,
    bytes: Vec<u8>,
}

impl Shrinker {
    fn new(width: usize, height: usize) -> Shrinker {
        let step = width.max(height).div_ceil(LONGEST_SIDE).max(1);
        let bytes = Vec::with_capacity(4 * width.div_ceil(step) * height.div_ceil(step));
        Shrinker { step, sums: vec![[0; 5]; width.div_ceil(step)], rows: 0, bytes }
    }

    /// Of red, green, blue and alpha.
    fn add_row(&mut self, row: impl Iterator<Item = [u8; 4]>) {
        for (column, pixel) in row.enumerate() {
            let [red, green, blue, alpha] = pixel.map(u32::from);
            let added = [blue * alpha / 255, green * alpha / 255, red * alpha / 255, alpha, 1];
            self.sums[column / self.step].iter_mut().zip(added).for_each(|(sum, more)| *sum += more);
        }
        self.rows += 1;
        if self.rows == self.step {
            self.end_row();
        }
    }

    fn end_row(&mut self) {
        for [channels @ .., count] in self.sums.iter_mut().map(std::mem::take).filter(|sums| sums[4] > 0) {
            self.bytes.extend(channels.map(|sum| (sum / count) as u8));
        }
        self.rows = 0;
    }

    fn finish(mut self) -> Image {
        self.end_row();
        let width = self.sums.len();
        Image { width, height: self.bytes.len() / 4 / width.max(1), bytes: self.bytes.into() }
    }
}

fn damaged(error: impl std::fmt::Display) -> String {
    format!("this picture is damaged or cut short ({error})")
}

fn within_limit((width, height): (usize, usize), is_held_whole: bool) -> Result<(), String> {
    let (most, kind) = if is_held_whole {
        (MOST_MEGAPIXELS_WHOLE, "a progressive or interlaced one")
    } else {
        (MOST_MEGAPIXELS, "one")
    };
    match width.saturating_mul(height) {
        _ if width.max(height) > u16::MAX.into() => {
            Err(format!("this picture is {width}x{height}, and a side may be at most 65535"))
        }
        pixels if pixels <= most * 1_000_000 => Ok(()),
        _ => Err(format!(
            "this picture is {width}x{height}, and {kind} may have at most {most} megapixels: save it smaller"
        )),
    }
}

fn jpeg(file: &mut dyn Source) -> Result<Image, String> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(damaged)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no size"))?;
    let is_sequential = info.coding_process == jpeg_decoder::CodingProcess::DctSequential;
    within_limit((info.width.into(), info.height.into()), !is_sequential)?;
    let (width, height) = decoder.scale(ENOUGH, ENOUGH).map_err(damaged)?;
    let (bytes, size) = (decoder.decode().map_err(damaged)?, info.pixel_format.pixel_bytes());
    let mut shrinker = Shrinker::new(width.into(), height.into());
    let colour = |pixel: &[u8]| match info.pixel_format {
        PixelFormat::RGB24 => [pixel[0], pixel[1], pixel[2], 255],
        PixelFormat::L8 | PixelFormat::L16 => [pixel[size - 1], pixel[size - 1], pixel[size - 1], 255],
        PixelFormat::CMYK32 => {
            let light = |ink: u8| ((255 - u16::from(ink)) * (255 - u16::from(pixel[3])) / 255) as u8;
            [light(pixel[0]), light(pixel[1]), light(pixel[2]), 255]
        }
    };
    bytes
        .chunks_exact(usize::from(width).max(1) * size)
        .for_each(|row| shrinker.add_row(row.chunks_exact(size).map(colour)));
    Ok(shrinker.finish())
}

fn png(file: &mut dyn Source) -> Result<Image, String> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let ((width, height), is_interlaced) = ((header.width as usize, header.height as usize), header.interlaced);
    within_limit((width, height), is_interlaced)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (kind, mut shrinker) = (reader.output_color_type().0, Shrinker::new(width, height));
    let colour = |pixel: &[u8]| match kind {
        ColorType::Rgba => [pixel[0], pixel[1], pixel[2], pixel[3]],
        ColorType::Rgb => [pixel[0], pixel[1], pixel[2], 255],
        _ => [pixel[0], pixel[0], pixel[0], pixel.get(1).copied().unwrap_or(255)],
    };
    let mut add = |row: &[u8]| shrinker.add_row(row.chunks_exact(kind.samples()).map(colour));
    if is_interlaced {
        let mut whole = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut whole).map_err(damaged)?;
        whole.chunks_exact(frame.line_size).for_each(add);
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            add(row.data());
        }
    }
    Ok(on_paper(shrinker.finish()))
}

/// EXIF's orientations 2 to 8 mirror and turn the stored image.
fn upright(image: Image, orientation: u32) -> Image {
    if !(2..=8).contains(&orientation) {
        return image;
    }
    let (is_on_its_side, stored) = (orientation >= 5, image.pixels());
    let (width, height) = if is_on_its_side { (image.height, image.width) } else { (image.width, image.height) };
    let pixel = |index: usize| {
        let (column, row) =
            if is_on_its_side { (index / width, index % width) } else { (index % width, index / width) };
        let column = if [2, 3, 7, 8].contains(&orientation) { image.width - 1 - column } else { column };
        let row = if [3, 4, 6, 7].contains(&orientation) { image.height - 1 - row } else { row };
        stored[row * image.width + column]
    };
    Image { width, height, bytes: (0..stored.len()).flat_map(pixel).collect() }
}

/// A dark drawing on a clear ground would be lost on the dark screen, so it gets the paper that it was made for.
fn on_paper(mut image: Image) -> Image {
    let sums = |(light, cover): (u64, u64), pixel: &[u8; 4]| {
        (light + u64::from(pixel[0].max(pixel[1]).max(pixel[2])), cover + u64::from(pixel[3]))
    };
    let (light, cover) = image.pixels().iter().fold((0, 0), sums);
    if 3 * light < cover {
        image.canvas().pixels.iter_mut().for_each(|pixel| *pixel = pixel.map(|channel| channel + (255 - pixel[3])));
    }
    image
}

fn orientation(mut file: &mut dyn Source) -> Option<u32> {
    file.rewind().ok()?;
    let exif = exif::Reader::new().continue_on_error(true).read_from_container(&mut file);
    let exif = exif.or_else(|error| error.distill_partial_result(|_| {})).ok()?;
    exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

/// Its first bytes say what it is, whatever it is called.
pub fn decode(file: &mut dyn Source) -> Result<Image, String> {
    let decode = match file.fill_buf().map_err(damaged)? {
        [0xFF, 0xD8, ..] => jpeg,
        [0x89, b'P', b'N', b'G', ..] => png,
        [_, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
        | [_, _, _, _, b'f', b't', b'y', b'p', b'm', b'i' | b's', b'f', ..] => return Err(HEIC.into()),
        [] => return Err("this file is empty".into()),
        _ => return Err("this is no JPEG or PNG picture: save it as one".into()),
    };
    // No file may take the player down, whatever a decoder makes of it.
    let image = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| decode(file)));
    let image = Some(image.map_err(|_| damaged("it cannot be decoded"))??).filter(|image| image.height > 0);
    Ok(upright(image.ok_or_else(|| damaged("it has no pixels"))?, orientation(file).unwrap_or(1)))
}

#[cfg(test)]
mod tests;
