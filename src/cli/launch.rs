//! From the options, the config and the machine to a player that is ready to run.
//!
//! A flag wins over what the viewer chose last time, and that over the config.

use super::languages::{configured_languages, find_language, system_language};
use super::options::Options;
use super::usage::Usage;
use crate::disc::Disc;
use crate::drive::unknown_page;
use crate::kiosk::SharedSnapshot;
use crate::kiosk::office::{Keeper, StaffOffice, Sticks, lock_file};
use crate::player::Player;
use crate::player::record::Saved;
use crate::player::staff::Door;
use crate::player::venue::Venue;
use crate::shell::config::{self, ConfigFile, Mode};
use crate::shell::disc_source::DiscSource;
use crate::shell::folder::{self, Folder};
use crate::shell::loading::Loading;
use crate::shell::store::Store;
use crate::shell::{Setup, machine};
use crate::text::{Lang, Translations};
use anyhow::Context;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

/// What is used where the options name nothing. The default takes nothing from the machine.
#[derive(Default)]
pub struct Surroundings {
    config: Option<PathBuf>,
    pub state: Option<PathBuf>,
    /// Where a desktop's user saves a config.
    own_config: Option<PathBuf>,
    downloads: Option<PathBuf>,
    is_service: bool,
    has_sticks: bool,
    seed: u64,
}

/// The options with the config read: all that is known of a run before its disc is opened.
pub struct Launch {
    options: Options,
    pub file: ConfigFile,
    pub mode: Mode,
    pub state: Option<PathBuf>,
    /// Keeps a kiosk's disc playing, whatever happens to its folder.
    pub snapshot: Option<SharedSnapshot>,
    keeper: Option<Keeper>,
    usual_mode: Mode,
    downloads: Option<PathBuf>,
    /// The folder `disc` beside the program, as on a stick that is handed out.
    disc_beside: Option<PathBuf>,
    has_sticks: bool,
    /// It is no restart.
    is_first: bool,
    seed: u64,
}

impl Surroundings {
    pub fn of_this_machine() -> Surroundings {
        // systemd sets it for a unit that has a StateDirectory.
        let folders = std::env::var_os("STATE_DIRECTORY").filter(|folders| !folders.is_empty());
        let service_state = folders.and_then(|folders| std::env::split_paths(&folders).next());
        Surroundings {
            config: config::usual_path(),
            own_config: config::own_path(),
            downloads: directories::UserDirs::new().map(|user| user.download_dir().unwrap_or(user.home_dir()).into()),
            has_sticks: true,
            is_service: service_state.is_some(),
            state: service_state.or_else(Store::default_folder),
            seed: fastrand::u64(..),
        }
    }
}

/// Logs the file's mistakes. Only a file that was named is an error when it cannot be read.
pub fn read_config(named: Option<&Path>, usual: Option<PathBuf>) -> anyhow::Result<ConfigFile> {
    let Some(path) = named.or(usual.as_deref()) else { return Ok(ConfigFile::default()) };
    match ConfigFile::read(path).with_context(|| format!("cannot read the config {}", path.display())) {
        Err(error) if named.is_none() => Ok(without_config(error)),
        file => file.inspect(ConfigFile::log_problems),
    }
}

fn without_config(error: anyhow::Error) -> ConfigFile {
    log::warn!("{error:#}; the defaults are used");
    ConfigFile::default()
}

impl Options {
    fn language(
        &self,
        translations: &Translations,
        file: &ConfigFile,
        offered: &[String],
        saved: &Saved,
    ) -> Result<Lang, Usage> {
        let configured = file.config.language.as_ref().and_then(|code| {
            find_language(translations, code).inspect_err(|cause| file.complain("language", cause)).ok()
        });
        let offered: Vec<Lang> = offered.iter().filter_map(|code| translations.find(code)).collect();
        let is_offered = |lang: &Lang| offered.is_empty() || offered.contains(lang);
        let last = saved.lang.as_ref().and_then(|code| translations.find(code)).filter(is_offered);
        let usual = system_language(translations).filter(is_offered).or(offered.first().copied());
        match &self.lang {
            Some(code) => find_language(translations, code),
            None => Ok(last.or(configured).or(usual).unwrap_or(translations.home())),
        }
    }

    pub fn state_in(&self, around: &Surroundings) -> Option<PathBuf> {
        self.state.clone().or(around.state.clone())
    }

    /// The service keeps the config that it reads. A desktop's user gets one of their own.
    fn keeper(&self, around: &Surroundings) -> Option<Keeper> {
        let read = self.config.clone().or(around.config.clone().filter(|_| around.is_service));
        let model = around.config.clone().filter(|_| read.is_none());
        let journal = self.state_in(around).filter(|_| machine::folder().is_some());
        Some(Keeper { path: read.or(around.own_config.clone())?, model, journal })
    }

    pub fn launch(&self, around: Surroundings, is_first: bool) -> anyhow::Result<Launch> {
        let (keeper, state) = (self.keeper(&around), self.state_in(&around));
        if let Some(Err(error)) = keeper.as_ref().map(Keeper::mend) {
            log::warn!("cannot keep a copy of the config: {error}");
        }
        let file = match read_config(self.config.as_deref(), around.config) {
            Err(error) if self.kiosk || machine::folder().is_some() => without_config(error),
            file => file?,
        };
        let usual_mode = if around.is_service || self.kiosk { Mode::Kiosk } else { Mode::Window };
        let mode = if self.kiosk { Mode::Kiosk } else { file.config.mode.unwrap_or(usual_mode) };
        if self.idle.is_some() && mode != Mode::Kiosk {
            log::warn!("--idle has no effect without --kiosk");
        }
        if self.profile.is_some() && mode == Mode::Kiosk {
            log::warn!("--profile has no effect in a kiosk, which keeps no names");
        }
        let options = Options { start: self.start.clone().filter(|_| is_first), ..self.clone() };
        let (seed, has_sticks) = (self.seed.unwrap_or(around.seed), around.has_sticks);
        let downloads = around.downloads.or(state.clone());
        let disc_beside =
            std::env::current_exe().ok().map(|program| program.with_file_name("disc")).filter(|it| it.is_dir());
        Ok(Launch {
            downloads,
            disc_beside,
            options,
            file,
            mode,
            state,
            snapshot: None,
            keeper,
            usual_mode,
            has_sticks,
            is_first,
            seed,
        })
    }
}

impl Launch {
    pub fn disc_dir(&self) -> Option<&Path> {
        self.options.disc.as_deref().or(self.file.config.disc.as_deref()).or(self.disc_beside.as_deref())
    }

    fn own_disc(&self, source: &DiscSource, dir: &Path) -> anyhow::Result<Rc<Disc>> {
        let folder = Folder::open(dir)?.metered(&source.loading.meter);
        let disc = source.load(Some(match &self.snapshot {
            Some(snapshot) => snapshot.files(Some(folder)),
            None => Box::new(folder),
        }))?;
        folder::try_if_small(&disc, dir);
        Ok(disc)
    }

    /// A folder that fails stops the program only when someone is there who has just named it.
    fn disc(&self, source: &DiscSource) -> anyhow::Result<Rc<Disc>> {
        let Some(dir) = self.disc_dir() else { return source.load(None) };
        self.own_disc(source, dir).or_else(|error| {
            let cause = format!("{error:#}; the built-in disc is played");
            match self.options.disc {
                Some(_) if self.mode != Mode::Kiosk => return Err(error),
                Some(_) => log::warn!("{cause}"),
                None => self.file.complain("disc", cause),
            }
            source.load(None)
        })
    }

    fn office(&self) -> StaffOffice {
        let sticks = match &self.options.sticks {
            None if self.has_sticks => Sticks::of_this_machine(),
            named => Sticks::Under(named.iter().cloned().collect()),
        };
        let (keeper, state) = (self.keeper.clone(), self.state.clone());
        StaffOffice {
            keeper,
            state,
            sticks,
            downloads: self.downloads.clone(),
            usual_mode: self.usual_mode,
            date: self.options.date,
        }
    }

    pub fn start(&self, loading: &Loading) -> anyhow::Result<Setup> {
        let Launch { options, file, state, .. } = self;
        let (config, mode) = (&file.config, self.mode);
        let source = DiscSource {
            hidden: config.hide.clone(),
            loading: loading.clone(),
            date: options.date,
            state: state.clone().filter(|_| machine::folder().is_some()),
            ..DiscSource::default()
        };
        let disc = self.disc(&source)?;
        for page in source.misnamed(self.disc_dir()) {
            file.complain("hide", format_args!("there is no page \"{page}\""));
        }
        let (store, saved): (_, Option<Saved>) = state.clone().filter(|_| mode != Mode::Kiosk).map(Store::open).unzip();
        let saved = saved.unwrap_or_default();

        let mut settings = saved.settings.unwrap_or(config.settings_in(mode));
        settings.large_text |= options.large_text;
        let mut languages = configured_languages(&disc.translations, file);
        if languages.is_empty() {
            languages = Venue::languages_with(&disc, system_language(&disc.translations));
        }
        let venue = Venue {
            idle: (mode == Mode::Kiosk).then(|| options.idle.map_or(config.idle, Duration::from_secs)),
            lang: options.language(&disc.translations, file, &languages, &saved)?,
            languages,
            settings,
            max_volume: config.max_volume,
            welcome: config.welcome.clone(),
            has_office: true,
            has_files: machine::folder().is_none(),
            can_quit: true,
        };
        loading.set_language(disc.translations.words(venue.lang));
        let door =
            Door { pin: config.staff_pin.clone(), lock: state.as_deref().map(lock_file::read).unwrap_or_default() };
        // Behind a PIN it would let any visitor choose another.
        let is_new = self.is_first && config.first_start && !(mode == Mode::Kiosk && door.pin.is_some());
        let mut player = Player::new(Rc::clone(&disc), venue, saved, self.seed).with_door(door);
        let is_greeted = options.profile.is_some() || options.start.is_none();
        let mut effects = if is_greeted { player.welcome(options.profile.as_deref()) } else { Vec::new() };
        if let Some(page) = &options.start {
            effects.extend(player.open(&page.as_str().into()).ok_or_else(|| Usage(unknown_page(&disc, page)))?);
        } else if is_new {
            effects.extend(player.set_up());
        }
        Ok(Setup { source, disc, player, effects, store, office: Box::new(self.office()) })
    }
}
