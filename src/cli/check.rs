//! `shakki check`: proves the disc, then lays out every step of every page in every language.

use super::options::load_disc;
use crate::disc::{self, Problem};
use crate::layout;
use crate::player::tour;
use crate::render::fonts::Fonts;
use std::collections::BTreeMap;
use std::process::ExitCode;
use std::rc::Rc;

/// One of each shape of screen that has a layout of its own, and the smallest wide one.
const SIZES: [(u32, u32); 4] = [(1920, 1080), (1280, 720), (1024, 768), (1080, 1920)];

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<ExitCode> {
    let disc = Rc::new(load_disc());
    let mut problems = disc::check::problems(&disc);
    let fonts = SIZES.map(|_| Fonts::new()).into_iter().collect::<Result<Vec<_>, _>>().map_err(anyhow::Error::msg)?;
    let (mut screens, mut overflowing) = (0, BTreeMap::new());
    tour::every_screen(&disc, |scene| {
        screens += 1;
        for (size, fonts) in SIZES.into_iter().zip(&fonts) {
            for text in layout::lay_out(scene, size, fonts).overflow {
                overflowing.entry((scene.page.clone(), scene.lang.clone(), text)).or_insert(size);
            }
        }
    });
    for ((page, lang, text), (width, height)) in overflowing {
        let cause = format!("in \"{lang}\" at {width}x{height}, this text does not fit or lacks a glyph: {text:?}");
        problems.push(Problem::in_file(disc.file_name(&page), cause));
    }
    let misses = disc.library.take_misses().into_iter();
    problems.extend(misses.map(|id| Problem::in_file("locales", format!("the message {id} is missing or broken"))));
    problems.iter().for_each(|problem| eprintln!("{problem}"));
    let (pages, languages) = (disc.pages().len(), disc.library.langs().count());
    eprintln!("{pages} pages, {screens} screens in {languages} languages: {} problems", problems.len());
    Ok(if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
