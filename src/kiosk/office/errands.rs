//! Each errand, and the facts that go back with its answer.

use super::intake::{self, Intake};
use super::keeper::Keeper;
use super::sticks::{Access, Sticks};
use super::{backup, lock_file, progress_file, troubles};
use crate::kiosk::stats;
use crate::player::staff::errand::{Errand, Find, FindKind, Findings, Premises, Reply, Setting, Stick, Trouble};
use crate::shell::clock::local_time_on;
use crate::shell::config::{Config, Mode};
use crate::shell::office::Office;
use crate::shell::sound::outputs::{chosen, outputs};
use crate::shell::{faults, machine};
use chrono::{NaiveDate, NaiveDateTime, TimeZone};
use std::io;
use std::path::PathBuf;

/// Enough for a chart of twelve months.
const DAYS_SHOWN: usize = 370;

pub struct StaffOffice {
    /// None where there is no config to save in.
    pub keeper: Option<Keeper>,
    pub state: Option<PathBuf>,
    pub sticks: Sticks,
    pub downloads: Option<PathBuf>,
    /// What the mode is where the config does not say.
    pub usual_mode: Mode,
    /// Taken for today, in place of the clock's.
    pub date: Option<NaiveDate>,
}

type Outcome<T = Findings> = Result<T, Vec<Trouble>>;

/// An error that does not explain itself is told as this kind of trouble.
fn told<T>(result: io::Result<T>, kind: &'static str) -> Outcome<T> {
    result.map_err(|error| troubles::of_error(&error, kind))
}

fn set_clock(time: NaiveDateTime) -> io::Result<Vec<String>> {
    let time =
        chrono::Local.from_local_datetime(&time).earliest().ok_or(io::Error::other("summer time skips that hour"))?;
    machine::ask(&format!("set-time {}", time.timestamp()))
}

impl StaffOffice {
    fn keeper(&self) -> Outcome<&Keeper> {
        told(self.keeper.as_ref().ok_or(io::Error::other("no config is named")), "not-saved")
    }

    fn downloads(&self) -> Outcome<&std::path::Path> {
        told(self.downloads.as_deref().ok_or(io::Error::other("no folder is named")), "not-saved")
    }

    fn intake(&self) -> Outcome<Intake<'_>> {
        let state = told(self.state.as_deref().ok_or(io::Error::other("no state folder is named")), "not-saved")?;
        Ok(Intake { keeper: self.keeper()?, state })
    }

    fn set(&self, settings: Vec<Setting>) -> Outcome<()> {
        let keeper = self.keeper()?;
        let mut draft = told(keeper.draft(), "not-saved")?;
        settings.into_iter().for_each(|setting| draft.set(setting));
        told(keeper.save(&draft), "not-saved").inspect(|()| log::debug!("the config is saved"))
    }

    fn take(&self, stick: &Stick, find: &Find) -> Outcome {
        let intake = self.intake()?;
        let taken =
            told(self.sticks.with(stick, Access::Read, |stick| intake.fetch(stick, find)), "stick").and_then(|()| {
                match told(intake.check(find), "file")? {
                    mistakes if mistakes.is_empty() => told(intake.take(find), "not-saved"),
                    mistakes => Err(mistakes),
                }
            });
        intake.clear();
        let what = match find.kind {
            FindKind::Disc | FindKind::Games => "taken-disc",
            FindKind::Config => "taken-config",
            FindKind::Backup | FindKind::WholeBackup => "taken-backup",
        };
        taken.map(|()| Findings::Done(what, find.name.clone()))
    }

    fn carry_out(&self, errand: Errand) -> Outcome {
        let state = self.state.as_deref();
        match errand {
            Errand::Look => {}
            Errand::Set(settings) => self.set(settings)?,
            Errand::KeepLock(lock) => {
                if let Some(Err(error)) = state.map(|state| lock_file::write(state, lock)) {
                    log::warn!("cannot save the PIN's wait: {error}");
                }
            }
            Errand::SetClock(time) => _ = told(set_clock(time), "machine")?,
            Errand::SwitchOff => _ = told(machine::ask("switch-off"), "machine")?,
            Errand::FindSticks => return told(self.sticks.list(), "machine").map(Findings::Sticks),
            Errand::Browse(stick) => {
                return told(self.sticks.with(&stick, Access::Read, intake::browse), "stick").map(Findings::Finds);
            }
            Errand::Take(stick, find) => return self.take(&stick, &find),
            Errand::WriteBackup(stick) => {
                let keeper = self.keeper()?;
                let name = self.sticks.with(&stick, Access::Write, |stick| backup::write(stick, keeper, state));
                return Ok(Findings::Done("backup", told(name, "stick")?));
            }
            Errand::WriteCounts(stick, code) => {
                let keeper = self.keeper()?;
                let name =
                    self.sticks.with(&stick, Access::Write, |stick| backup::write_counts(stick, keeper, state, &code));
                return Ok(Findings::Done("counts", told(name, "stick")?));
            }
            Errand::SaveProgress(text) => {
                return Ok(Findings::Done(
                    "progress",
                    told(progress_file::save(self.downloads()?, &text), "not-saved")?,
                ));
            }
            Errand::LoadProgress => {
                return told(progress_file::load(self.downloads()?), "file")
                    .map(|(name, text)| Findings::Progress(name, text));
            }
            Errand::GoBack(taken) => {
                told(self.intake()?.go_back(taken), "not-saved")?;
                return Ok(Findings::Done("gone-back", String::new()));
            }
        }
        Ok(Findings::Nothing)
    }

    fn visits(&self) -> Vec<(String, u64)> {
        let days = self.state.as_deref().and_then(|state| stats::days(state).ok()).unwrap_or_default();
        let latest = days.iter().skip(days.len().saturating_sub(DAYS_SHOWN));
        latest.filter_map(|(day, path)| Some((day.clone(), *stats::read(path).ok()?.get("visits")?))).collect()
    }

    fn premises(&self) -> Premises {
        let (config, owns_machine) = (self.config(), machine::folder().is_some());
        let outputs = if owns_machine { outputs("/".as_ref()) } else { Vec::new() };
        let output = chosen(&outputs, config.sound.as_deref());
        Premises {
            is_kiosk: config.mode.unwrap_or(self.usual_mode) == Mode::Kiosk,
            has_pin: config.staff_pin.is_some(),
            rotate: config.rotation.degrees(),
            outputs: (outputs.into_iter().map(|output| output.name).collect(), output),
            week: config.hours.week.map(|day| day.unwrap_or_default().written()),
            welcome: config.welcome,
            hide: config.hide,
            keeps_counts: config.stats,
            visits: self.visits(),
            faults: faults::latest(),
            now: local_time_on(self.date),
            owns_machine,
            can_go_back_to: self.intake().map(|intake| intake.can_go_back_to()).unwrap_or_default(),
        }
    }
}

impl Office for StaffOffice {
    fn run(&self, errand: Errand) -> Reply {
        // The mistakes of a disc that is only being looked at are no faults of the machine.
        let findings = faults::unnoted(|| self.carry_out(errand)).unwrap_or_else(Findings::Refused);
        Reply { premises: self.premises(), findings }
    }

    fn config(&self) -> Config {
        self.keeper.as_ref().map(|keeper| keeper.file().config).unwrap_or_default()
    }
}
