//! `shakki sheet`: a page's exercises as a PDF, with the answers on pages of their own.

use super::options::Reading;
use super::usage::Usage;
use crate::disc::PageId;
use crate::drive::unknown_page;
use crate::layout;
use crate::player::worksheet;
use crate::render::fonts::Fonts;
use crate::render::pdf::pdf;
use anyhow::{Context, bail};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

const MOST_EXERCISES: usize = 3000;

#[derive(clap::Args)]
pub struct Args {
    /// A list of puzzles, one puzzle, a lesson or a quiz, such as puzzles/easy
    page: String,
    /// The PDF to write
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// Only the exercises with these numbers, such as 1-12
    #[arg(long, value_name = "FIRST-LAST", value_parser = numbers)]
    only: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    reading: Reading,
}

fn numbers(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let numbers = first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    numbers.filter(|numbers| *numbers.start() > 0 && !numbers.is_empty()).ok_or("the numbers are such as 1-12")
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let ((disc, lang), id) = (args.reading.open()?, PageId::of_path(&args.page));
    // A page is printed before its first day.
    let disc = if disc.has(&id) { disc } else { disc.on(None)?.into() };
    let page = disc.open(&id).ok_or_else(|| Usage(unknown_page(&disc, &args.page)))?;
    let (all, words) = (worksheet::count(&page), disc.translations.words(lang));
    let numbers = args.only.clone().unwrap_or(1..=all);
    match (all.min(*numbers.end()) + 1).saturating_sub(*numbers.start()) {
        _ if all == 0 => bail!("{id} has no exercises: name a list of puzzles, a lesson or a quiz"),
        0 => bail!("{id} has only {all} exercises"),
        count if count > MOST_EXERCISES => {
            bail!("{id} has {all} exercises, and a sheet at most {MOST_EXERCISES}: choose some with --only 1-60")
        }
        _ => {}
    }
    let sheet = worksheet::worksheet(&id, &page, numbers, &disc, words);
    let pages = layout::worksheet::pages(&sheet, &Fonts::new().map_err(anyhow::Error::msg)?);
    let bytes = pdf(&pages, &sheet.title, words.code())?;
    std::fs::write(&args.out, bytes).with_context(|| format!("cannot write {}", args.out.display()))?;
    eprintln!("{}: exercises {}, pages {}", args.out.display(), sheet.exercises.len(), pages.len());
    Ok(ExitCode::SUCCESS)
}
