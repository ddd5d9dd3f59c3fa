//! The USB sticks that are plugged in. The service has one mounted only for as long as an errand needs it.

use crate::player::staff::errand::Stick;
use crate::shell::machine;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub enum Sticks {
    /// The service's folder.
    Machine(PathBuf),
    /// Every folder in these is a stick, as a desktop mounts them.
    Under(Vec<PathBuf>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Write,
}

impl Sticks {
    pub fn of_this_machine() -> Sticks {
        let user = std::env::var_os("USER").filter(|user| !user.is_empty());
        let mounts = user.iter().flat_map(|user| ["/media", "/run/media"].map(|media| Path::new(media).join(user)));
        machine::folder().map_or_else(|| Sticks::Under(mounts.collect()), Sticks::Machine)
    }

    pub fn list(&self) -> io::Result<Vec<Stick>> {
        let mut sticks: Vec<Stick> = match self {
            Sticks::Machine(_) => {
                let stick = |line: String| {
                    let (id, label) = line.split_once(' ').unwrap_or((&line, ""));
                    Stick { id: id.into(), label: if label.is_empty() { "USB" } else { label }.into() }
                };
                machine::ask("sticks")?.into_iter().map(stick).collect()
            }
            Sticks::Under(folders) => {
                let entries = folders.iter().flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten());
                let stick = |entry: fs::DirEntry| {
                    let id = entry.path().is_dir().then(|| entry.path().into_os_string().into_string().ok())??;
                    Some(Stick { id, label: entry.file_name().to_string_lossy().into() })
                };
                entries.filter_map(stick).collect()
            }
        };
        sticks.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(sticks)
    }

    /// It is an error if the stick has gone by the end, since a folder may then have seemed merely empty.
    pub fn with<T>(&self, stick: &Stick, access: Access, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let is_there = || match self.list()?.contains(stick) {
            true => Ok(()),
            false => Err(io::Error::other(format!("the stick {} is gone", stick.label))),
        };
        let done = match self {
            Sticks::Machine(run) => {
                machine::ask(&format!(
                    "{}-stick {}",
                    if access == Access::Write { "write" } else { "read" },
                    stick.id
                ))?;
                let done = work(&run.join("stick"));
                machine::ask("close-stick").and(done)
            }
            Sticks::Under(_) => is_there().and_then(|()| work(Path::new(&stick.id))),
        };
        is_there().and(done)
    }
}
