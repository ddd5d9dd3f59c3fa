//! The wrong PINs and what is left of their wait, in the state folder.

use crate::player::staff::PinLock;
use crate::shell::atomic;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

const FILE: &str = "pin-wait.toml";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Written {
    failures: u32,
    milliseconds_left: u64,
}

pub fn read(state: &Path) -> PinLock {
    let written: Written =
        toml::from_str(&fs::read_to_string(state.join(FILE)).unwrap_or_default()).unwrap_or_default();
    PinLock::new(written.failures, Duration::from_millis(written.milliseconds_left))
}

pub fn write(state: &Path, lock: PinLock) -> io::Result<()> {
    let written = Written { failures: lock.failures, milliseconds_left: lock.left.as_millis() as u64 };
    atomic::write(&state.join(FILE), &toml::to_string(&written).map_err(io::Error::other)?)
}
