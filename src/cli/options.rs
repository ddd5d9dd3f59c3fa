//! The options that the window and `drive` share, and the player that they describe.

use super::Usage;
use crate::disc::Disc;
use crate::disc::files::BuiltIn;
use crate::kiosk::store::Store;
use crate::player::saved::Saved;
use crate::player::settings::Venue;
use crate::player::{Effect, Player};
use crate::text::Lang;
use std::path::PathBuf;
use std::rc::Rc;

const SIDES: std::ops::RangeInclusive<u32> = 240..=8192;

#[derive(clap::Args)]
pub struct Options {
    /// The first language, such as fi or en [default: the system's, or else Finnish]
    #[arg(long)]
    lang: Option<String>,
    /// The page to start on, such as rules/knight
    #[arg(long, value_name = "PAGE")]
    start: Option<String>,
    /// The screen's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(u32, u32)>,
    /// The folder for solved puzzles and finished games
    #[arg(long, value_name = "DIR")]
    pub state: Option<PathBuf>,
    /// Makes the computer's choices repeat
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

pub struct Started {
    pub disc: Rc<Disc>,
    pub player: Player,
    /// Those of opening the first page.
    pub effects: Vec<Effect>,
    pub store: Option<Store>,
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

pub fn load_disc() -> Disc {
    Disc::load(Box::new(BuiltIn))
}

/// Says that there is no such page, and what there is.
pub fn unknown_page(disc: &Disc, page: &str) -> String {
    let pages = disc.pages();
    let closest =
        pages.iter().map(|known| (strsim::jaro_winkler(known, page), known)).max_by(|a, b| a.0.total_cmp(&b.0));
    let suggestion =
        closest.filter(|(likeness, _)| *likeness > 0.85).map(|(_, known)| format!(" Did you mean {known}?"));
    let (suggestion, pages) = (suggestion.unwrap_or_default(), pages.join(", "));
    format!("there is no page \"{page}\".{suggestion} The pages are {pages}, and the puzzles by number: puzzles/easy/1")
}

impl Options {
    fn language(&self, disc: &Disc) -> Result<Lang, Usage> {
        let library = &disc.library;
        let Some(code) = &self.lang else {
            let system =
                sys_locale::get_locale().and_then(|locale| library.find(locale.split(['-', '_', '.']).next()?));
            return Ok(system.unwrap_or(library.home()));
        };
        library.find(code).ok_or_else(|| {
            let codes: Vec<&str> = library.langs().map(|lang| library.code(lang)).collect();
            Usage(format!("there is no language \"{code}\". The languages are {}", codes.join(", ")))
        })
    }

    /// `state` and `seed` are what the command uses where the options name none.
    pub fn start(&self, state: Option<PathBuf>, seed: u64) -> anyhow::Result<Started> {
        let disc = Rc::new(load_disc());
        disc.problems.iter().for_each(|problem| log::warn!("{problem}"));
        let lang = self.language(&disc)?;
        let (store, saved): (Option<Store>, Option<Saved>) = self.state.clone().or(state).map(Store::open).unzip();
        let mut player =
            Player::new(Rc::clone(&disc), Venue::home(lang), saved.unwrap_or_default(), self.seed.unwrap_or(seed));
        let effects = match &self.start {
            Some(page) => player.open(page).ok_or_else(|| Usage(unknown_page(&disc, page)))?,
            None => Vec::new(),
        };
        Ok(Started { disc, player, effects, store })
    }
}
