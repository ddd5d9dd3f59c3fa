//! Turns a colour function into a sprite, and finishes sprites.

use shakki_pixels::image::{Area, Image};
use shakki_pixels::math::{V3, hash};
use shakki_pixels::sprite::Sprite;

/// One call a pixel, or `samples` x `samples` where neighbours differ; `sample` gives premultiplied colour and alpha.
pub fn sampled((w, h): (usize, usize), samples: usize, sample: impl Fn(f32, f32) -> (V3, f32)) -> Image {
    let n = samples as f32;
    let coarse: Vec<_> = (0..w * h).map(|i| sample((i % w) as f32 + 0.5, (i / w) as f32 + 0.5)).collect();
    let mut image = Image::clear(w, h);
    for (i, pixel) in image.canvas().pixels.iter_mut().enumerate() {
        let (x, y, (mut colour, mut alpha)) = (i % w, i / w, coarse[i]);
        let differs = |other: &(V3, f32)| (other.0 - colour).length() + (other.1 - alpha).abs() > 0.13;
        let neighbours = [i.wrapping_sub(1), i + 1, i.wrapping_sub(w), i + w];
        if samples > 1 && neighbours.iter().filter_map(|&j| coarse.get(j)).any(differs) {
            (colour, alpha) = (V3::default(), 0.0);
            for s in 0..samples * samples {
                let (u, v) = ((s % samples) as f32, (s / samples) as f32);
                let (c, a) = sample(x as f32 + (u + (v + 0.5) / n) / n, y as f32 + (v + (n - u - 0.5) / n) / n);
                colour = colour + c * (1.0 / (n * n));
                alpha += a / (n * n);
            }
        }
        let (a, dither) = ((alpha * 255.0 + 0.5) as u8, hash(x as i32, y as i32));
        let byte = |v: f32| ((v * 255.0 + dither) as u8).min(a);
        *pixel = [byte(colour.z), byte(colour.y), byte(colour.x), a];
    }
    image
}

/// Without its clear margins.
pub fn trimmed(sprite: &Sprite) -> Sprite {
    let width = sprite.image.width;
    let visible = sprite.image.pixels().iter().enumerate().filter(|(_, pixel)| pixel[3] > 0);
    let areas = visible.map(|(i, _)| Area::at((i % width) as i32, (i / width) as i32, 1, 1));
    let kept = areas.reduce(Area::join).expect("a visible sprite");
    let mut image = Image::clear(kept.width(), kept.height());
    lay(&mut image, &sprite.image, (-kept.left, -kept.top));
    let anchor = (sprite.anchor.0 - kept.left as f32, sprite.anchor.1 - kept.top as f32);
    Sprite { image, anchor, scale: sprite.scale }
}

/// Puts a blurred silhouette, `radius` squares wide, behind the sprite.
pub fn with_halo(sprite: &Sprite, colour: V3, radius: f32, strength: f32) -> Sprite {
    let (mut image, (x, y)) = sprite.placed(sprite.anchor, sprite.scale, radius * sprite.scale);
    for pixel in image.canvas().pixels {
        let a = (f32::from(pixel[3]) * 2.0).min(255.0) * strength;
        *pixel = [colour.z * a, colour.y * a, colour.x * a, a].map(|v| v as u8);
    }
    lay(&mut image, &sprite.image, (-x, -y));
    trimmed(&Sprite { image, anchor: (sprite.anchor.0 - x as f32, sprite.anchor.1 - y as f32), scale: sprite.scale })
}

pub fn lay(target: &mut Image, source: &Image, at: (i32, i32)) {
    let mut canvas = target.canvas();
    let all = canvas.area();
    canvas.blend(source, at, u8::MAX, all);
}
