//! How the explainer's themes agree with those of a Lichess puzzle file, on its even and its odd rows.

use anyhow::{Context, Result};
use clap::Parser;
use engine::motif::{Theme, explain};
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Move, Position};
use std::path::PathBuf;
use std::time::Instant;

#[derive(Parser)]
struct Options {
    /// Rows of the Lichess puzzle database, under its header
    file: PathBuf,
    /// Print each row's id and story instead
    #[arg(long)]
    stories: bool,
}

struct Row {
    id: String,
    position: Chess,
    line: Vec<Move>,
    labels: Vec<Theme>,
}

fn row(text: &str) -> Result<Row> {
    let fields: Vec<&str> = text.split(',').collect();
    let &[id, fen, moves, _, _, _, _, themes, ..] = &fields[..] else { anyhow::bail!("too few columns") };
    let mut now: Chess = fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
    let mut row = Row {
        id: id.into(),
        position: now.clone(),
        line: Vec::new(),
        labels: themes.split(' ').filter_map(Theme::from_id).collect(),
    };
    for (index, uci) in moves.split(' ').enumerate() {
        let m = uci.parse::<UciMove>()?.to_move(&now)?;
        now.play_unchecked(m);
        match index {
            0 => row.position = now.clone(),
            _ => row.line.push(m),
        }
    }
    Ok(row)
}

/// Precision and recall over these themes, and how many labels there are.
fn agreement(half: &[(&Row, &Vec<Theme>)], themes: &[Theme]) -> String {
    let (mut both, mut ours, mut theirs) = (0, 0, 0);
    for (row, found) in half {
        for theme in themes {
            both += u32::from(found.contains(theme) && row.labels.contains(theme));
            ours += u32::from(found.contains(theme));
            theirs += u32::from(row.labels.contains(theme));
        }
    }
    let percent = |of: u32| 100.0 * f64::from(both) / f64::from(of.max(1));
    format!("{:9.1} {:6.1} {theirs:6}", percent(ours), percent(theirs))
}

fn main() -> Result<()> {
    let options = Options::parse();
    let text = std::fs::read_to_string(&options.file).with_context(|| options.file.display().to_string())?;
    let lines = text.lines().enumerate().skip(1);
    let rows: Vec<Row> =
        lines.map(|(index, text)| row(text).with_context(|| format!("line {}", index + 1))).collect::<Result<_>>()?;
    let started = Instant::now();
    let stories: Vec<_> = rows.iter().map(|row| explain(&row.position, &row.line, None)).collect();
    let each = started.elapsed() / u32::try_from(rows.len().max(1))?;
    if options.stories {
        rows.iter().zip(&stories).for_each(|(row, story)| println!("{} {story:?}", row.id));
        return Ok(());
    }
    let found: Vec<_> = stories.iter().map(|story| story.themes()).collect();
    let [even, odd] = [0, 1].map(|skipped| rows.iter().zip(&found).skip(skipped).step_by(2).collect::<Vec<_>>());
    let report =
        |name: &str, themes: &[Theme]| println!("{name:18}{}   |{}", agreement(&even, themes), agreement(&odd, themes));
    println!("{:18}{:26}|odd rows", "", "even rows");
    println!("{:18}precision recall labels   |precision recall labels", "");
    report("the first five", &Theme::TACTICS[..5]);
    for theme in Theme::TACTICS.into_iter().filter(|&theme| theme != Theme::Advantage) {
        report(theme.id(), &[theme]);
    }
    println!("{each:?} a row");
    Ok(())
}
