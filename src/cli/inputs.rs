//! `shakki inputs`: what each device sends, and what the player takes it for.

use super::launch::read_config;
use crate::input::bindings::{Bindings, name_of};
use crate::input::{News, pads};
use crate::shell::config;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

#[derive(clap::Args)]
pub struct Args {
    /// The config whose bindings apply [default: the user's own, or else /etc/shakki/config.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

fn line(device: &str, news: News, bindings: &Bindings) -> Option<String> {
    Some(match news {
        News::Connected(kind) => format!("{device}: connected, {kind}"),
        News::Pressed(code, usual) => {
            format!("{device}: sends {}, keys.{code} = \"{}\"", code.0, name_of(bindings.button(code, usual)))
        }
        News::Released(..) => return None,
        News::Disconnected => format!("{device}: disconnected"),
        News::Refused(cause) => format!("{device}: {cause}"),
    })
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let config = read_config(args.config.as_deref(), config::usual_path())?.config;
    let (sender, lines) = mpsc::channel();
    let report = move |device: &str, news| _ = line(device, news, &config.bindings).map(|line| sender.send(line));
    #[cfg(target_os = "linux")]
    {
        use crate::input::remotes::{NODES, Remotes};
        let mut remotes = Remotes::new(config.debounce, report.clone()).with_keyboards();
        if remotes.scan() == 0 {
            lines.try_iter().for_each(|refusal| eprintln!("{refusal}"));
            anyhow::bail!("there is no input device in {NODES} that this user may read");
        }
        thread::spawn(move || remotes.keep_scanning());
    }
    thread::spawn(move || pads::listen(report));
    eprintln!("Press any key or button. Each line ends with its binding, as the config writes it. Ctrl+C ends this.");
    // It fails only when the reader of a pipe has had enough.
    _ = lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    Ok(ExitCode::SUCCESS)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::input::bindings::Code;

    #[test]
    fn a_press_is_shown_as_a_line_of_the_config() {
        let shown =
            |code| line("TV", News::Pressed(Code(code), Code(code).meaning(true)), &Bindings::default()).unwrap();
        assert_eq!(shown(352), "TV: sends 352, keys.KEY_OK = \"ok\"");
        assert_eq!(shown(401), "TV: sends 401, keys.KEY_BLUE = \"none\"");
    }
}
