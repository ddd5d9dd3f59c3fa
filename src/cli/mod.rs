//! The command line, one file a command.

mod check;
mod drive;
mod options;
mod play;
mod report;
mod solve;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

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
    /// Prove the disc whole: its moves, puzzles, messages, glyphs and layout
    Check(check::Args),
}

/// A mistake in how the program was called, which ends it with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// Runs the command that the process's arguments name.
///
/// The status is 0 when done, 1 when the input has problems, and 2 for wrong usage.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let logging = env_logger::Env::new().filter_or("SHAKKI_LOG", "shakki=warn");
    let plain = |out: &mut env_logger::fmt::Formatter, record: &log::Record| {
        std::io::Write::write_fmt(out, format_args!("shakki: {}\n", record.args()))
    };
    _ = env_logger::Builder::from_env(logging).format(plain).try_init();
    let result = match &cli.command {
        None => play::run(&cli.play),
        Some(Command::Drive(args)) => drive::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Check(args)) => check::run(args),
    };
    result.unwrap_or_else(|error| {
        eprintln!("shakki: {error:#}");
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}
