//! `shakki publish`: a disc folder, as the browser version loads it.

use super::check::{counted, report};
use crate::disc::check::examine;
use crate::disc::files::{EntryKind, Files, Published, is_text, join};
use crate::shell::atomic;
use crate::shell::folder::{self, Folder};
use anyhow::{Context, anyhow, ensure};
use shakki_art::image::Image;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Every visitor loads all of the text before the main menu.
const MOST_TEXT_MEGABYTES: usize = 32;
const JPEG_QUALITY: u8 = 85;
const MEDIA: &str = "media";

#[derive(clap::Args)]
pub struct Args {
    /// The disc folder
    #[arg(value_name = "DIR")]
    disc: PathBuf,
    /// The folder of the browser version, such as dist/web
    #[arg(long, value_name = "DIR")]
    into: PathBuf,
}

/// Upright, no larger than a screen, and without what the camera wrote in it, such as where it was taken.
fn for_the_web(image: &Image) -> anyhow::Result<(Vec<u8>, &'static str)> {
    let mut bytes = Vec::new();
    if image.pixels().iter().all(|pixel| pixel[3] == u8::MAX) {
        let (width, height) = (image.width as u16, image.height as u16);
        jpeg_encoder::Encoder::new(&mut bytes, JPEG_QUALITY).encode(
            &image.bytes,
            width,
            height,
            jpeg_encoder::ColorType::Bgra,
        )?;
        return Ok((bytes, "jpg"));
    }
    let straight = |&[blue, green, red, alpha]: &[u8; 4]| {
        let [red, green, blue] = [red, green, blue].map(|it| (u32::from(it) * 255 / u32::from(alpha.max(1))) as u8);
        [red, green, blue, alpha]
    };
    let mut encoder = png::Encoder::new(&mut bytes, image.width as u32, image.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&image.pixels().iter().flat_map(straight).collect::<Vec<_>>())?;
    Ok((bytes, "png"))
}

fn fingerprint(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A file is named by what it holds, so that no browser keeps an old one.
fn write_medium(web: &Path, bytes: &[u8], ending: &str) -> anyhow::Result<String> {
    let address = format!("{MEDIA}/{}.{ending}", fingerprint(bytes));
    atomic::write_on(&atomic::RealDisk, &web.join(&address), bytes)?;
    Ok(address)
}

/// Only the pictures and recordings that the disc uses go with it.
fn gather(files: &Folder, pictures: &[String], recordings: &[PathBuf], web: &Path) -> anyhow::Result<Published> {
    let (mut published, mut waiting, mut text_bytes) = (Published::default(), vec![String::new()], 0);
    while let Some(parent) = waiting.pop() {
        for entry in files.list(&parent) {
            let path = join(&parent, &entry.name);
            let named = |cause: String| anyhow!("{}: {cause}", files.name(&path));
            let ending = entry.name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
            if entry.kind == EntryKind::Folder {
                waiting.push(path);
            } else if is_text(&entry.name) {
                let text = files.read(&path).map_err(named)?;
                text_bytes += text.len();
                ensure!(
                    text_bytes <= MOST_TEXT_MEGABYTES << 20,
                    "the disc has over {MOST_TEXT_MEGABYTES} MB of text, too much for a browser"
                );
                published.texts.insert(path, text);
            } else if pictures.contains(&path) {
                let (bytes, ending) = for_the_web(&files.picture(&path).map_err(named)?)?;
                published.media.insert(path, write_medium(web, &bytes, ending)?);
            } else if let Some(real) = files.recording(&path).ok().filter(|real| recordings.contains(real)) {
                published.media.insert(path, write_medium(web, &fs::read(real)?, &ending)?);
            }
        }
    }
    Ok(published)
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let web = &args.into;
    ensure!(web.join("release.js").is_file(), "{} is not the folder of the browser version", web.display());
    log::set_max_level(log::LevelFilter::Off);
    let findings = examine(&folder::load(Some(&args.disc), &[])?);
    report(&findings.problems);
    ensure!(findings.problems.iter().all(|problem| problem.is_warning), "nothing was published");
    let recordings: Vec<PathBuf> = findings.recordings.into_iter().map(|(_, path)| path).collect();
    let published = gather(&Folder::open(&args.disc)?, &findings.pictures, &recordings, web)?;
    let text = serde_json::to_string(&published)?;
    let media: Vec<&String> = published.media.values().collect();
    let list = serde_json::json!({ "version": fingerprint(text.as_bytes()), "files": media });
    atomic::write(&web.join("disc.json"), &text)
        .and_then(|()| atomic::write(&web.join("disc.js"), &format!("self.DISC = {list};\n")))
        .with_context(|| format!("cannot write in {}", web.display()))?;
    for old in fs::read_dir(web.join(MEDIA)).into_iter().flatten().flatten() {
        if !media.contains(&&format!("{MEDIA}/{}", old.file_name().display())) {
            fs::remove_file(old.path())?;
        }
    }
    eprintln!("{}: {} published", web.display(), counted(published.texts.len() + media.len(), "file"));
    Ok(ExitCode::SUCCESS)
}
