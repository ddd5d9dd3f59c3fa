//! `shakki manual`: writes the man pages and shell completions that a package ships.

use anyhow::Context;
use clap::Command;
use clap_complete::{Generator, Shell};
use clap_mangen::Man;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The sections of the first page that the options do not give.
const FURTHER_SECTIONS: &str = include_str!("../../packaging/manual.roff");

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to, which is made if needed
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

/// The command line without its hidden commands, which clap_complete would offer too.
fn public_command(whole: &Command) -> Command {
    let mut public = Command::new("shakki")
        .bin_name("shakki")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .args(whole.get_arguments())
        .subcommands(whole.get_subcommands().filter(|command| !command.is_hide_set()))
        .disable_help_subcommand(true);
    public.build();
    public
}

fn write_all(whole: &Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let shakki = public_command(whole);
    let page = |command: &Command| {
        Man::new(command.clone()).source(concat!("shakki ", env!("CARGO_PKG_VERSION"))).generate_to(folder)
    };
    fs::File::options().append(true).open(page(&shakki)?)?.write_all(FURTHER_SECTIONS.as_bytes())?;
    for command in shakki.get_subcommands() {
        page(command)?;
    }
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        shell.try_generate(&shakki, &mut fs::File::create(folder.join(shell.file_name("shakki")))?)?;
    }
    Ok(())
}

pub fn run(args: &Args, whole: &Command) -> anyhow::Result<ExitCode> {
    write_all(whole, &args.folder).with_context(|| format!("cannot write to {}", args.folder.display()))?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn every_public_command_has_a_page_and_is_completed() {
        let folder = tempfile::tempdir().unwrap();
        write_all(&crate::cli::Cli::command(), folder.path()).unwrap();
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).ok();
        assert!(read("shakki.1").unwrap().contains(r"\-\-fullscreen"));
        for command in crate::cli::Cli::command().get_subcommands() {
            let (name, is_public) = (command.get_name(), !command.is_hide_set());
            assert_eq!(read(&format!("shakki-{name}.1")).is_some(), is_public, "{name}");
            for completions in ["shakki.bash", "shakki.fish", "_shakki"] {
                assert_eq!(read(completions).unwrap().contains(name), is_public, "{name} in {completions}");
            }
        }
    }
}
