//! Daily totals of what was used, one file a day in the state folder's `stats/`. Nothing tells one visit from another.

use crate::shell::atomic;
use crate::shell::clock::local_time;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

const FORMAT: u32 = 1;
pub const FOLDER: &str = "stats";
/// The day of what was counted while the clock was not set.
const UNDATED: &str = "undated";
/// Counts wait this long in memory, which spares a memory card and is all that a power cut can lose.
const WRITE_DELAY: Duration = Duration::from_secs(30);
/// Days are dropped by their number and never by their age, so a wrong clock deletes nothing.
const MOST_DAYS: usize = 1100;
const MOST_UNWRITTEN_DAYS: usize = 31;
const MOST_NAMES: usize = 2000;

pub type Counts = BTreeMap<String, u64>;

#[derive(Serialize, Deserialize)]
struct DayFile {
    format: u32,
    counts: Counts,
}

pub struct Stats {
    state: PathBuf,
    /// By day.
    unwritten: BTreeMap<String, Counts>,
    /// When `tend` has something to do.
    pub due: Option<Duration>,
}

fn add(counts: &mut Counts, name: &str, amount: u64) {
    if counts.len() < MOST_NAMES || counts.contains_key(name) {
        let count = counts.entry(name.into()).or_default();
        *count = count.saturating_add(amount);
    }
}

/// The days that have a file, oldest first.
pub fn days(state: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let entries = match fs::read_dir(state.join(FOLDER)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let day = |entry: fs::DirEntry| {
        let day = entry.file_name().to_str()?.strip_suffix(".toml")?.to_owned();
        (day == UNDATED || day.parse::<chrono::NaiveDate>().is_ok()).then(|| (day, entry.path()))
    };
    let mut days: Vec<_> = entries.flatten().filter_map(day).collect();
    days.sort();
    Ok(days)
}

/// A file that cannot be understood is an `InvalidData` error.
pub fn read(path: &Path) -> io::Result<Counts> {
    let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
    match toml::from_str(&fs::read_to_string(path)?) {
        Ok(DayFile { format: FORMAT, counts }) => Ok(counts),
        Ok(DayFile { format, .. }) => Err(invalid(format!("it is in format {format}, and this shakki reads {FORMAT}"))),
        Err(error) => Err(invalid(format!("it is damaged: {}", error.message()))),
    }
}

/// Brings in another state folder's counts. Doing it twice counts nothing twice.
pub fn restore(from: &Path, state: &Path) -> io::Result<()> {
    for (day, backed_up) in days(from)? {
        let path = state.join(FOLDER).join(format!("{day}.toml"));
        let own = read(&path).unwrap_or_default();
        let lacking = |(name, count): (String, u64)| {
            let lacking = count.saturating_sub(own.get(&name).copied().unwrap_or(0));
            (name, lacking)
        };
        add_to_file(&path, &read(&backed_up)?.into_iter().map(lacking).collect())?;
    }
    Ok(())
}

fn add_to_file(path: &Path, more: &Counts) -> io::Result<()> {
    let mut counts = match read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Counts::new(),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            fs::rename(path, &aside)?;
            log::warn!("{}: {error}; it is kept as {}", path.display(), aside.display());
            Counts::new()
        }
        counts => counts?,
    };
    more.iter().for_each(|(name, &amount)| add(&mut counts, name, amount));
    atomic::write(path, &toml::to_string(&DayFile { format: FORMAT, counts }).map_err(io::Error::other)?)?;
    // The service writes as a user of its own, and the librarian reads as another.
    #[cfg(unix)]
    let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o644));
    Ok(())
}

impl Stats {
    pub fn new(state: PathBuf) -> Stats {
        atomic::clear_leftovers(&atomic::RealDisk, &state.join(FOLDER));
        Stats { state, unwritten: BTreeMap::new(), due: None }
    }

    /// Counts one more for today.
    pub fn count(&mut self, name: &str, now: Duration) {
        let today = local_time().map_or(UNDATED.into(), |time| time.date().to_string());
        self.count_on(today, name);
        self.due.get_or_insert(now + WRITE_DELAY);
    }

    fn count_on(&mut self, day: String, name: &str) {
        add(self.unwritten.entry(day).or_default(), name, 1);
        if self.unwritten.len() > MOST_UNWRITTEN_DAYS {
            self.unwritten.pop_first();
        }
    }

    pub fn tend(&mut self, now: Duration) {
        if self.due.take_if(|due| *due <= now).is_some() {
            self.write();
        }
    }

    /// What cannot be written is kept for the next time.
    fn write(&mut self) {
        self.unwritten.retain(|day, counts| {
            let path = self.state.join(FOLDER).join(format!("{day}.toml"));
            add_to_file(&path, counts)
                .inspect_err(|error| log::warn!("cannot save {}: {error}", path.display()))
                .is_err()
        });
        for (_, path) in days(&self.state).unwrap_or_default().iter().rev().skip(MOST_DAYS) {
            _ = fs::remove_file(path);
        }
    }
}

impl Drop for Stats {
    fn drop(&mut self) {
        self.write();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: &str = "2026-06-01";

    fn visits(state: &Path) -> Vec<(String, u64)> {
        days(state).unwrap().into_iter().map(|(day, path)| (day, read(&path).unwrap()["visits"])).collect()
    }

    fn visit(state: &Path, day: &str) {
        Stats::new(state.into()).count_on(day.into(), "visits");
    }

    #[test]
    fn counts_add_up_across_restarts_and_a_damaged_day_is_set_aside() {
        let state = tempfile::tempdir().unwrap();
        [DAY, UNDATED, DAY].into_iter().for_each(|day| visit(state.path(), day));
        assert_eq!(visits(state.path()), [(DAY.into(), 2), (UNDATED.into(), 1)]);
        fs::write(state.path().join("stats/undated.toml"), b"form\xff").unwrap();
        visit(state.path(), UNDATED);
        assert_eq!(visits(state.path()), [(DAY.into(), 2), (UNDATED.into(), 1)]);
        assert_eq!(fs::read(state.path().join("stats/undated.damaged-1")).unwrap(), b"form\xff");
    }

    #[test]
    fn what_could_not_be_written_is_written_later() {
        let state = tempfile::tempdir().unwrap();
        let (obstacle, mut stats) = (state.path().join(FOLDER), Stats::new(state.path().into()));
        fs::write(&obstacle, "").unwrap();
        stats.count_on(DAY.into(), "visits");
        stats.write();
        fs::remove_file(obstacle).unwrap();
        stats.count_on(DAY.into(), "visits");
        stats.write();
        assert_eq!(visits(state.path()), [(DAY.into(), 2)]);
    }

    #[test]
    fn days_and_names_are_bounded() {
        let state = tempfile::tempdir().unwrap();
        fs::create_dir(state.path().join(FOLDER)).unwrap();
        for day in "2020-01-01".parse::<chrono::NaiveDate>().unwrap().iter_days().take(MOST_DAYS) {
            fs::write(state.path().join(format!("stats/{day}.toml")), "").unwrap();
        }
        let mut stats = Stats::new(state.path().into());
        (0..MOST_NAMES + 5).for_each(|number| stats.count_on(DAY.into(), &format!("page/{number}")));
        drop(stats);
        let days = days(state.path()).unwrap();
        assert_eq!((days.len(), days[0].0.as_str()), (MOST_DAYS, "2020-01-02"));
        assert_eq!(read(&days[MOST_DAYS - 1].1).unwrap().len(), MOST_NAMES);
    }
}
