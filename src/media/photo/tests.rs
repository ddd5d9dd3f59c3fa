use super::*;
use crate::disc::files::Files;
use crate::shell::folder::Folder;
use std::fs;

const JPEG: &[u8] = include_bytes!("../../../docs/example-exhibit/kuvat/nappulat.jpg");
const PNG: &[u8] = include_bytes!("../../../docs/example-exhibit/kuvat/logo.png");

fn open(path: &std::path::Path) -> Result<Image, String> {
    Folder::open(path.parent().unwrap()).unwrap().picture(path.file_name().unwrap().to_str().unwrap())
}

fn opened(bytes: &[u8]) -> Result<Image, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    open(file.path())
}

fn exif(orientation: u8) -> Vec<u8> {
    [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6]].concat()
}

fn grey_png(width: u32, shades: &[u8], orientation: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, shades.len() as u32 / width).write_header().unwrap();
    writer.write_chunk(png::chunk::eXIf, &exif(orientation)).unwrap();
    writer.write_image_data(shades).unwrap();
    drop(writer);
    bytes
}

#[test]
fn each_exif_orientation_is_turned_upright() {
    let upright = ["123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"];
    for (orientation, shades) in (1..).zip(upright) {
        let image = opened(&grey_png(3, b"123456", orientation)).unwrap();
        let seen: String = image.pixels().iter().map(|pixel| char::from(pixel[0])).collect();
        assert_eq!((seen.as_str(), image.width), (shades, if orientation < 5 { 3 } else { 2 }), "{orientation}");
    }
    let segment = [&b"\xFF\xE1\0\x22Exif\0\0"[..], &exif(6)].concat();
    let (flat, turned) = (opened(JPEG).unwrap(), opened(&[&JPEG[..2], &segment, &JPEG[2..]].concat()).unwrap());
    assert_eq!(
        (turned.width, turned.height, turned.pixels()[turned.width - 1]),
        (flat.height, flat.width, flat.pixels()[0])
    );
}

#[test]
fn a_large_picture_is_averaged_down() {
    let image = opened(&grey_png(4001, &[[30, 60, 90].repeat(4001).as_slice(), &[60; 4001]].concat(), 1)).unwrap();
    assert_eq!((image.width, image.height, image.pixels()[0]), (1334, 2, [60, 60, 60, 255]));
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_cause() {
    let mut huge = JPEG.to_vec();
    let frame = memchr::memmem::find(JPEG, b"\xFF\xC0").unwrap();
    huge[frame + 5..frame + 9].fill(0xF0);
    let refused: [(&[u8], &str); 6] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0", "save it as JPEG"),
        (&huge, "at most 250 megapixels"),
        (&JPEG[..JPEG.len() / 2], "cut short"),
        (&PNG[..PNG.len() / 2], "cut short"),
        (b"GIF89a", "no JPEG or PNG"),
        (b"", "empty"),
    ];
    for (bytes, cause) in refused {
        assert!(opened(bytes).err().unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn only_a_dark_drawing_gets_a_white_ground() {
    let ground = |ink: u8| {
        on_paper(Image { width: 2, height: 1, bytes: vec![ink, ink, ink, 255, 0, 0, 0, 0].into() }).pixels()[1]
    };
    assert_eq!([ground(20), ground(200)], [[255; 4], [0; 4]]);
}
