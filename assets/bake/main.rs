//! The build script: ray-marches `pieces.toml` into raw pixels, and writes the Rust that embeds them.

#![allow(clippy::disallowed_methods, reason = "a build script writes files")]

mod board;
mod march;
mod outline;
mod pieces;
mod sampling;
mod solid;
mod symbols;

use shakki_pixels::image::Image;
use shakki_pixels::sprite::Sprite;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io, thread};

/// Where Libertinus Serif Semibold stands among the fonts of typst-assets.
const SERIF_INDEX: usize = 4;

/// As PNG. Each value may move by one step, and green is taken out of red and blue, which leaves far less to pack.
fn packed(image: &Image) -> io::Result<Vec<u8>> {
    let differences = |pixel: &[u8; 4]| {
        let [blue, green, red, alpha] = pixel.map(|value| value.saturating_add(1) / 3);
        [blue.wrapping_sub(green), green, red.wrapping_sub(green), alpha]
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width as u32, image.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(&image.pixels().iter().flat_map(differences).collect::<Vec<_>>())?;
    Ok(bytes)
}

/// Saves the pixels, and returns the expression that embeds them.
fn embed(out: &Path, name: &str, sprite: &Sprite) -> io::Result<String> {
    let is_downloaded = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    fs::write(out.join(name), if is_downloaded { packed(&sprite.image)? } else { sprite.image.bytes.to_vec() })?;
    let Sprite { image, anchor, scale } = sprite;
    let size = (image.width, image.height);
    Ok(format!(
        "LazyLock::new(|| baked({size:?}, {anchor:?}, {scale:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}\"))))"
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=pieces.toml");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let set: solid::Set = toml::from_str(&fs::read_to_string("pieces.toml")?)?;
    let (masters, still_life) = thread::scope(|scope| {
        let still_life = scope.spawn(|| pieces::still_life(&set));
        let masters: Vec<_> = "PNBRQKpnbrqk".chars().map(|letter| pieces::masters(&set, letter)).collect();
        (masters, still_life.join().expect("the still life bakes"))
    });

    let mut source = format!("pub static STAGE: LazyLock<Sprite> = {};\n", embed(&out, "stage", &board::stage())?);
    source += &format!("pub static STILL_LIFE: LazyLock<Sprite> = {};\n", embed(&out, "still-life", &still_life)?);
    for (layer, name) in ["BODIES", "GROUNDS"].into_iter().enumerate() {
        let sprites = masters.iter().enumerate().map(|(i, pair)| embed(&out, &format!("{name}-{i}"), &pair[layer]));
        let sprites = sprites.collect::<io::Result<Vec<_>>>()?;
        source += &format!("pub static {name}: [LazyLock<Sprite>; 12] = [{}];\n", sprites.join(",\n"));
    }
    let areas: Vec<_> = masters.iter().map(|[body, _]| body.solid_area()).collect();
    source += &format!("pub static BODY_AREAS: [Area; 12] = {areas:?};\n");
    let symbols: Vec<_> = "PNBRQK".chars().map(|letter| pieces::piece(&set, letter).flat.source()).collect();
    source += "#[allow(clippy::approx_constant, reason = \"coordinates\")]\n";
    source += &format!("pub static SYMBOLS: [Symbol; 6] = [{}];\n", symbols.join(",\n"));
    fs::write(out.join("baked.rs"), source)?;
    fs::write(out.join("serif.otf"), typst_assets::fonts().nth(SERIF_INDEX).ok_or("the serif font is missing")?)?;
    Ok(())
}
