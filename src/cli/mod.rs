//! The command line, one file a command.

mod add;
mod check;
mod console;
mod drive;
mod import;
mod inputs;
mod languages;
mod launch;
mod manual;
mod options;
mod play;
mod publish;
mod review;
mod sheet;
mod solve;
mod stats;
mod streams;
mod translate;
mod usage;

use clap::{CommandFactory, Parser, Subcommand};
use sdl2::messagebox::MessageBoxFlag;
use std::process::ExitCode;
use usage::Usage;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the same player with no window: commands in, screens out as JSON
    Drive(drive::Args),
    /// Prove the shortest mate
    Solve(solve::Args),
    /// Explain the mistakes and good moves of PGN games
    Review(review::Args),
    /// Prove a disc whole: its moves, puzzles, messages, pictures and layout. Or check a config
    Check(check::Args),
    /// Add games and puzzles from PGN, EPD or Lichess CSV to a disc folder
    Import(import::Args),
    /// Add one puzzle to a disc folder
    Add(add::Args),
    /// Write a list's puzzles or a lesson's exercises as a PDF to print
    Sheet(sheet::Args),
    /// Put a disc into the folder of the browser version
    Publish(publish::Args),
    /// Write the files that a new language needs
    Translate(translate::Args),
    /// Show what each remote, pad and button sends
    Inputs(inputs::Args),
    /// Print the kiosk's counts as CSV: by day, by month or by page
    Stats(stats::Args),
    /// Write the man pages and shell completions, for packaging
    #[command(hide = true)]
    Manual(manual::Args),
}

/// Runs the command that the process's arguments name.
///
/// The status is 0 when done, 1 when the input has problems, and 2 for wrong usage.
pub fn run() -> ExitCode {
    let has_console = console::attach();
    let cli = Cli::parse();
    let logging = env_logger::Env::new().filter_or("SHAKKI_LOG", "shakki=warn");
    let plain = |out: &mut env_logger::fmt::Formatter, record: &log::Record| {
        if record.level() <= log::Level::Warn {
            crate::shell::faults::note(record.target(), &record.args().to_string());
        }
        std::io::Write::write_fmt(out, format_args!("shakki: {}\n", record.args()))
    };
    _ = env_logger::Builder::from_env(logging).format(plain).try_init();
    let result = match &cli.command {
        None => play::run(&cli.play),
        Some(Command::Drive(args)) => drive::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Add(args)) => add::run(args),
        Some(Command::Sheet(args)) => sheet::run(args),
        Some(Command::Publish(args)) => publish::run(args),
        Some(Command::Translate(args)) => translate::run(args),
        Some(Command::Inputs(args)) => inputs::run(args),
        Some(Command::Stats(args)) => stats::run(args),
        Some(Command::Manual(args)) => manual::run(args, &Cli::command()),
    };
    result.unwrap_or_else(|error| {
        eprintln!("shakki: {error:#}");
        if !has_console && cli.command.is_none() {
            _ = sdl2::messagebox::show_simple_message_box(MessageBoxFlag::ERROR, "Shakki", &format!("{error:#}"), None);
        }
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}
