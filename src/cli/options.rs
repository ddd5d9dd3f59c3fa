//! The options that several commands share.

use super::languages::named_or_usual;
use crate::disc::Disc;
use crate::formats::day::read_day;
use crate::player::venue::LONGEST_IDLE;
use crate::shell::disc_source::DiscSource;
use crate::shell::folder::Folder;
use crate::text::Lang;
use chrono::NaiveDate;
use std::path::PathBuf;
use std::rc::Rc;

const SIDES: std::ops::RangeInclusive<u32> = 240..=8192;
const LONGEST_PROFILE_NAME: usize = 100;

#[derive(Clone, clap::Args)]
pub struct Options {
    /// A folder of your own games, puzzles and lessons, laid over the built-in disc
    #[arg(long, value_name = "DIR")]
    pub disc: Option<PathBuf>,
    /// The first language, such as fi, sv or en [default: the system's, or else Finnish]
    #[arg(long)]
    pub lang: Option<String>,
    /// The page to start on, such as rules/knight
    #[arg(long, value_name = "PAGE")]
    pub start: Option<String>,
    /// The screen's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// Full screen with no way out; each visit is wiped when the visitor has gone
    #[arg(long)]
    pub kiosk: bool,
    /// How long a kiosk waits before it asks whether anyone is still there [default: 90]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=u64::from(LONGEST_IDLE)))]
    pub idle: Option<u64>,
    /// Start with large text
    #[arg(long)]
    pub large_text: bool,
    /// The config file [default in the window: the user's own, or else /etc/shakki/config.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The folder for settings, solved puzzles, games and a kiosk's counts
    #[arg(long, value_name = "DIR")]
    pub state: Option<PathBuf>,
    /// Play as this profile, which is made if need be
    #[arg(long, value_name = "NAME", value_parser = profile_name)]
    pub profile: Option<String>,
    /// Take this for today, such as 2027-06-24
    #[arg(long, value_parser = read_day)]
    pub date: Option<NaiveDate>,
    /// A folder whose folders the staff screen takes for USB sticks [default in the window: the real ones]
    #[arg(long, value_name = "DIR")]
    pub sticks: Option<PathBuf>,
    /// Makes the computer's choices repeat
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// The options of a command that only reads a disc's words.
#[derive(clap::Args)]
pub struct Reading {
    /// A folder laid over the built-in disc
    #[arg(long, value_name = "DIR")]
    disc: Option<PathBuf>,
    /// The language, such as fi, sv or en [default: the system's, or else Finnish]
    #[arg(long)]
    lang: Option<String>,
    /// Take this for today, such as 2027-06-24
    #[arg(long, value_parser = read_day)]
    date: Option<NaiveDate>,
}

impl Reading {
    pub fn open(&self) -> anyhow::Result<(Rc<Disc>, Lang)> {
        let source = DiscSource { date: self.date, ..DiscSource::default() };
        let disc =
            source.load(self.disc.as_deref().map(Folder::open).transpose()?.map(|folder| Box::new(folder) as _))?;
        let lang = named_or_usual(&disc.translations, self.lang.as_deref())?;
        Ok((disc, lang))
    }
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some((side(width)?, side(height)?)));
    size.ok_or(format!(
        "a size is WIDTHxHEIGHT, each {} to {}: 1280x720, 1920x1080, 3840x2160",
        SIDES.start(),
        SIDES.end()
    ))
}

fn profile_name(text: &str) -> Result<String, String> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_name = (1..=LONGEST_PROFILE_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    is_name.then_some(name).ok_or(format!("a name has from 1 to {LONGEST_PROFILE_NAME} letters"))
}
