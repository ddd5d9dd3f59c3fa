//! Opens a picture's file.

use crate::media::photo::decode;
use shakki_art::image::Image;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

const MOST_MEGABYTES: u64 = 100;

pub fn open(path: &Path) -> Result<Image, String> {
    let unreadable = |error: std::io::Error| format!("this picture cannot be read: {error}");
    match fs::metadata(path).map_err(unreadable)? {
        data if !data.is_file() => return Err("this is a folder or the like, and no picture".into()),
        data if data.len() > MOST_MEGABYTES << 20 => {
            return Err(format!("this picture is over {MOST_MEGABYTES} MB, the most that one may be: save it smaller"));
        }
        _ => {}
    }
    decode(&mut BufReader::new(File::open(path).map_err(unreadable)?))
}
