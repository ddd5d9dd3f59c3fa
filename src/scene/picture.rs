//! A curator's pictures, and what the main menu shows of the place that it stands in.

use shakki_art::image::Image;
use shakki_art::sprite::Sprite;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The lightest of the grounds that an accent is read on, and the contrast that WCAG asks of text.
const GROUND: [u8; 3] = [0x1E, 0x32, 0x39];
const LEAST_CONTRAST: f32 = 4.5;

/// Decoded pixels, which are equal only to themselves. The sprite's scale is its width.
#[derive(Clone)]
pub struct Photo(pub Arc<Sprite>);

#[derive(Debug, Clone, PartialEq)]
pub struct Picture {
    /// Within the disc.
    pub path: String,
    pub photo: Photo,
    pub caption: Option<String>,
    pub credit: Option<String>,
    /// Spoken, and never shown.
    pub description: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Host {
    pub name: Option<String>,
    pub logo: Option<Picture>,
    /// The highlighted entry's, in place of the pieces.
    pub cover: Option<Picture>,
    /// Red, green and blue.
    pub accent: Option<[u8; 3]>,
    /// The menu's opening words, and the day's notices.
    pub notices: Vec<String>,
}

impl Host {
    pub fn has_head(&self) -> bool {
        self.name.is_some() || self.logo.is_some()
    }

    pub fn is_silent(&self) -> bool {
        !self.has_head() && self.notices.is_empty()
    }
}

impl Photo {
    pub fn new(image: Image) -> Photo {
        Photo(Arc::new(Sprite { anchor: (0.0, 0.0), scale: image.width as f32, image }))
    }

    /// Its width for a height of 1.
    pub fn aspect(&self) -> f32 {
        self.0.image.width as f32 / self.0.image.height as f32
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Photo) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Photo {}

impl Hash for Photo {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.0.image.width, self.0.image.height)
    }
}

fn luminance(colour: [u8; 3]) -> f32 {
    let linear = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    let [red, green, blue] = colour.map(|channel| linear(f32::from(channel) / 255.0));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Against the dark ground, as WCAG defines it. A darker colour than the ground gets less than 1.
pub fn contrast(colour: [u8; 3]) -> f32 {
    (luminance(colour) + 0.05) / (luminance(GROUND) + 0.05)
}

/// The colour with as much white in it as it needs to be read.
pub fn readable(colour: [u8; 3]) -> [u8; 3] {
    let paler = |twentieths: u16| colour.map(|channel| channel + (u16::from(255 - channel) * twentieths / 20) as u8);
    (0..20).map(paler).find(|&colour| contrast(colour) >= LEAST_CONTRAST).unwrap_or([255; 3])
}
