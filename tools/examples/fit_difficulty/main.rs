//! Fits `engine::difficulty` to rated puzzles in Lichess's CSV form. See docs/puzzles.md.

mod rows;
mod statistics;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use engine::difficulty::{Feature, features, rate};

use crate::rows::Row;
use crate::statistics::{Fit, quantile, spearman};

/// Where the weighted sums are pinned to the real ratings.
const QUANTILES: [f64; 10] = [0.02, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.98, 0.995];
/// The data has few puzzles as easy as a beginner's first ones. Their sums run this far below the lowest quantile.
const EASY_TAIL: f64 = 550.0;
const LOWEST_RATING: f64 = 450.0;

/// Reports how the built-in estimate does on each file's odd data rows, counted from 0.
#[derive(Parser)]
struct Options {
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Fit the weights on the even rows instead, and write them to engine/src/difficulty/weights.rs
    #[arg(long)]
    write: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let files = options.files.iter().map(|path| rows::read(path)).collect::<Result<Vec<_>>>()?;
    if options.write {
        let even: Vec<&Row> = files.iter().flat_map(|rows| rows.iter().step_by(2)).collect();
        let path = "engine/src/difficulty/weights.rs";
        return fs::write(path, weights(&even)?).with_context(|| format!("cannot write {path}"));
    }
    for (path, rows) in options.files.iter().zip(&files) {
        report(path, &rows.iter().skip(1).step_by(2).collect::<Vec<_>>());
    }
    Ok(())
}

fn weights(rows: &[&Row]) -> Result<String> {
    let described: Vec<Vec<Feature>> = rows.iter().map(|row| features(&row.position, &row.line)).collect();
    let values: Vec<Vec<f64>> = described.iter().map(|all| all.iter().map(|one| one.value.into()).collect()).collect();
    let ratings: Vec<f64> = rows.iter().map(|row| row.rating).collect();
    let fit = Fit::ridge(&values, &ratings);
    let sums: Vec<f64> = values.iter().map(|values| fit.predict(values)).collect();

    let mut text = String::from("//! Written by the tool `fit_difficulty`.\n\n");
    writeln!(text, "pub const BASE: f32 = {:.1};\n", fit.base)?;
    writeln!(text, "/// In the order of the features.\npub const WEIGHTS: &[(&str, f32)] = &[")?;
    for (Feature { scope, name, .. }, weight) in described[0].iter().zip(&fit.weights) {
        writeln!(text, "    (\"{scope}: {name}\", {weight:.1}),")?;
    }
    writeln!(text, "];\n\n/// Weighted sums, and the real ratings that as many puzzles fall short of.")?;
    writeln!(text, "pub const SCALE: &[(f32, f32)] = &[")?;
    writeln!(text, "    ({:.1}, {LOWEST_RATING:.1}),", quantile(&sums, QUANTILES[0]) - EASY_TAIL)?;
    for share in QUANTILES {
        writeln!(text, "    ({:.1}, {:.1}),", quantile(&sums, share), quantile(&ratings, share).max(LOWEST_RATING))?;
    }
    Ok(text + "];\n")
}

fn report(path: &Path, rows: &[&Row]) {
    let start = Instant::now();
    let ours: Vec<f64> = rows.iter().map(|row| rate(&row.position, &row.line).into()).collect();
    let each = start.elapsed() / rows.len() as u32;
    let real: Vec<f64> = rows.iter().map(|row| row.rating).collect();
    let errors: Vec<f64> = ours.iter().zip(&real).map(|(ours, real)| (ours - real).abs()).collect();
    let spread = |ratings: &[f64]| [0.05, 0.5, 0.95].map(|share| quantile(ratings, share));
    println!("{}: {} rows, {each:.2?} each", path.display(), rows.len());
    println!("  Spearman {:.3}, median error {}", spearman(&ours, &real), quantile(&errors, 0.5));
    println!("  5%, 50% and 95%: ours {:?}, real {:?}", spread(&ours), spread(&real));
}
