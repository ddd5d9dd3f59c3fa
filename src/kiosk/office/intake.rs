//! Taking a disc, games, a config or a backup from a stick.
//!
//! It is copied first and checked afterwards, so the stick can go at any moment. A disc gets a new folder, and
//! nothing has been taken until the config is saved, which happens whole or not at all.

use super::keeper::Keeper;
use super::{backup, copy, troubles};
use crate::disc::check::examine;
use crate::disc::files::is_text;
use crate::disc::{PageId, Problem};
use crate::player::staff::errand::{Find, FindKind, Taken, Trouble};
use crate::shell::config::{ConfigFile, Draft};
use crate::shell::sound::decode;
use crate::shell::{atomic, folder};
use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_FINDS: usize = 120;
/// In a disc folder that was made here, and so may be removed when it is neither in use nor the one before.
const OWN_MARK: &str = ".taken";
const PREVIOUS_DISC: &str = "previous-disc";
const PREVIOUS_CONFIG: &str = "previous-config.toml";
/// A config from a stick never changes these, and those of the second list only if it has them.
const MACHINES_OWN: [&str; 3] = ["voice", "disc", "first-start"];
const KEPT_UNLESS_GIVEN: [&str; 2] = ["staff-pin", "mode"];

pub struct Intake<'a> {
    pub keeper: &'a Keeper,
    pub state: &'a Path,
}

fn has_ending(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted))
}

/// What the top of a stick holds. A disc with no name is the whole stick.
pub fn browse(stick: &Path) -> io::Result<Vec<Find>> {
    let mut finds = Vec::new();
    for entry in fs::read_dir(stick)? {
        let entry = entry?;
        let (path, kind, Ok(name)) = (entry.path(), entry.file_type()?, entry.file_name().into_string()) else {
            continue;
        };
        let is_disc =
            || copy::files_in(&path).map_or(true, |files| files.iter().any(|it| is_text(&it.to_string_lossy())));
        let kinds: &[FindKind] = match () {
            () if copy::is_ignored(&entry) => &[],
            () if kind.is_dir() && path.join(backup::MARK).is_file() => &[FindKind::Backup, FindKind::WholeBackup],
            () if kind.is_dir() && is_disc() => &[FindKind::Disc],
            () if !kind.is_file() => &[],
            () if name.eq_ignore_ascii_case("disc.toml") => {
                finds.push(Find { kind: FindKind::Disc, name: String::new() });
                &[]
            }
            () if has_ending(&path, "pgn") => &[FindKind::Games],
            () if has_ending(&path, "toml") => &[FindKind::Config],
            () => &[],
        };
        finds.extend(kinds.iter().map(|&kind| Find { kind, name: name.clone() }));
    }
    finds.sort_by_key(|find| (find.kind.min(FindKind::Backup), find.name.to_lowercase(), find.kind));
    finds.truncate(MOST_FINDS);
    Ok(finds)
}

fn disc_problems(dir: &Path) -> Vec<Problem> {
    let disc = match folder::load(Some(dir), &[]).map_err(anyhow::Error::downcast::<Problem>) {
        Ok(disc) => disc,
        Err(refusal) => return vec![refusal.unwrap_or_else(|error| Problem::in_file("", error.to_string()))],
    };
    let findings = examine(&disc);
    let unheard = findings
        .recordings
        .into_iter()
        .filter_map(|(name, path)| Some(Problem::in_file(name, decode::recording(&path).err()?)));
    findings.problems.into_iter().chain(unheard).chain(crate::shell::config::hours_of(&disc).1).collect()
}

fn config_problems(path: &Path, name: &str) -> Vec<Problem> {
    let file = match ConfigFile::read(path) {
        Ok(file) => file,
        Err(error) => return vec![Problem::in_file(name, error.to_string())],
    };
    let bytes = fs::read(path).unwrap_or_default();
    let command =
        Draft::of(&bytes).has("voice").then(|| file.mistake("voice", "a config from a stick cannot set a command"));
    let text = String::from_utf8_lossy(&bytes);
    let quoted = |problem: Problem| {
        let start: usize = text.split_inclusive('\n').take(problem.line.unwrap_or(1) - 1).map(str::len).sum();
        Problem::at(name, &text, start..start, problem.cause)
    };
    file.problems.iter().cloned().chain(command).map(quoted).collect()
}

impl Intake<'_> {
    /// Beside the config where it names its disc so, as on the card. Otherwise in the state folder.
    fn discs_folder(&self) -> PathBuf {
        let is_beside = self.keeper.draft().is_ok_and(|draft| {
            draft.string("disc").is_some_and(|disc| !disc.is_empty() && Path::new(disc).is_relative())
        });
        let folder = self.keeper.path.parent().filter(|_| is_beside).map_or(self.state.join("discs"), Path::to_owned);
        std::path::absolute(folder.join(".")).unwrap_or(folder)
    }

    fn incoming(&self) -> PathBuf {
        self.discs_folder().join(".incoming")
    }

    /// Lays it out as a backup is, whatever it is.
    pub fn fetch(&self, stick: &Path, find: &Find) -> io::Result<()> {
        let (from, incoming) = (stick.join(&find.name), self.incoming());
        let disc = incoming.join(backup::DISC);
        atomic::remove_folder(&incoming)?;
        match find.kind {
            FindKind::Disc => copy::folder(&from, &disc),
            FindKind::Backup | FindKind::WholeBackup => copy::folder(&from, &incoming),
            FindKind::Config => copy::file(&from, &incoming.join(backup::CONFIG)),
            FindKind::Games => copy::file(&from, &disc.join("games").join(&find.name)),
        }
    }

    pub fn clear(&self) {
        _ = atomic::remove_folder(&self.incoming());
    }

    /// The mistakes of what has been fetched.
    pub fn check(&self, find: &Find) -> io::Result<Vec<Trouble>> {
        let incoming = self.incoming();
        let (disc, config) = (incoming.join(backup::DISC), incoming.join(backup::CONFIG));
        let problems = match find.kind {
            FindKind::Disc | FindKind::Games => disc_problems(&disc),
            FindKind::Config => config_problems(&config, &find.name),
            // Its disc was playing as it is, mistakes and all.
            FindKind::Backup | FindKind::WholeBackup => {
                let newer = disc.is_dir().then(|| folder::load(Some(&disc), &[]).err()?.downcast().ok()).flatten();
                [backup::problems(&incoming)?, config_problems(&config, backup::CONFIG), Vec::from_iter(newer)].concat()
            }
        };
        Ok(troubles::of_problems(problems, &disc))
    }

    /// The games join a copy of the disc in use, in place of any file that is the same page.
    fn add_to_disc_in_use(&self, disc: &Path, name: &str) -> io::Result<()> {
        let Some(in_use) = self.keeper.file().config.disc.filter(|dir| dir.is_dir()) else { return Ok(()) };
        let page = PageId::of_path(&format!("games/{name}"));
        let mut others =
            copy::files_in(&in_use)?.into_iter().filter(|it| PageId::of_path(&it.to_string_lossy()) != page);
        others.try_for_each(|path| copy::file(&in_use.join(&path), &disc.join(path)))
    }

    pub fn take(&self, find: &Find) -> io::Result<()> {
        let (incoming, old) = (self.incoming(), self.keeper.draft()?);
        let (disc, config) = (incoming.join(backup::DISC), fs::read(incoming.join(backup::CONFIG)));
        let mut new = match &config {
            Ok(bytes) => over_own(Draft::of(bytes), &old),
            Err(_) => self.keeper.draft()?,
        };
        match find.kind {
            FindKind::Games => self.add_to_disc_in_use(&disc, &find.name)?,
            FindKind::WholeBackup => backup::restore_state(&incoming, self.state)?,
            _ => {}
        }
        if find.kind != FindKind::Config {
            new.put("disc", self.put_away(&disc)?);
            atomic::write(&self.state.join(PREVIOUS_DISC), old.string("disc").unwrap_or_default())?;
        }
        if config.is_ok() {
            atomic::write(&self.state.join(PREVIOUS_CONFIG), &old.text())?;
        }
        self.keeper.save(&new)?;
        self.remove_old_discs();
        Ok(())
    }

    /// Returns the folder as the config is to name it.
    fn put_away(&self, disc: &Path) -> io::Result<String> {
        atomic::write(&disc.join(OWN_MARK), "")?;
        let (discs, waiting) = (self.discs_folder(), self.discs_folder().join(".whole"));
        atomic::remove_folder(&waiting)?;
        fs::rename(disc, &waiting)?;
        let name = copy::name_folder(&waiting, "disc")?;
        let is_beside = std::path::absolute(self.keeper.path.with_file_name(".")).is_ok_and(|beside| beside == discs);
        Ok(if is_beside { name } else { discs.join(name).to_string_lossy().into() })
    }

    fn remove_old_discs(&self) {
        let previous = fs::read_to_string(self.state.join(PREVIOUS_DISC))
            .ok()
            .map(|disc| self.keeper.path.with_file_name("").join(disc));
        let kept: Vec<PathBuf> = previous
            .into_iter()
            .chain(self.keeper.file().config.disc)
            .filter_map(|it| it.canonicalize().ok())
            .collect();
        for folder in fs::read_dir(self.discs_folder()).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if folder.join(OWN_MARK).is_file() && folder.canonicalize().is_ok_and(|it| !kept.contains(&it)) {
                _ = atomic::remove_folder(&folder);
            }
        }
    }

    pub fn can_go_back_to(&self) -> Vec<Taken> {
        let files = [(Taken::Disc, PREVIOUS_DISC), (Taken::Config, PREVIOUS_CONFIG)];
        files.into_iter().filter(|(_, name)| self.state.join(name).is_file()).map(|(taken, _)| taken).collect()
    }

    /// The two change places, so doing it again undoes it.
    pub fn go_back(&self, taken: Taken) -> io::Result<()> {
        let mut own = self.keeper.draft()?;
        let path = self.state.join(if taken == Taken::Disc { PREVIOUS_DISC } else { PREVIOUS_CONFIG });
        let previous = fs::read_to_string(&path)?;
        let left = if taken == Taken::Disc { own.string("disc").unwrap_or_default().into() } else { own.text() };
        match taken {
            Taken::Disc => own.put("disc", previous),
            Taken::Config => own = over_own(Draft::of(previous.as_bytes()), &own),
        }
        self.keeper.save(&own)?;
        atomic::write(&path, &left)
    }
}

fn over_own(mut new: Draft, own: &Draft) -> Draft {
    let lacking: Vec<&str> =
        KEPT_UNLESS_GIVEN.into_iter().filter(|key| !new.has(key) || new.string(key) == Some("")).collect();
    MACHINES_OWN.into_iter().chain(lacking).for_each(|key| new.copy(key, own));
    new
}
