//! HDMI-CEC, infrared and USB remotes, read from the kernel's event nodes, since SDL never sees their OK and Back keys.

mod remote;
mod watch;

use super::bindings::Code;
use super::news::News;
use evdev::{BusType, Device, EventSummary};
use remote::{Kind, Remote};
use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};
use std::{fs, io};
use watch::NodeWatch;

pub const NODES: &str = "/dev/input";

/// Changes when a node is made anew or given other permissions.
type Stamp = (u64, i64, i64);

pub struct Remotes<Report> {
    debounce: Duration,
    shows_all: bool,
    report: Report,
    /// Each node as it was when last tried, and the thread that reads it.
    seen: HashMap<PathBuf, (Stamp, Option<JoinHandle<()>>)>,
}

fn nodes() -> Vec<(PathBuf, fs::Metadata)> {
    let entries = fs::read_dir(NODES).into_iter().flatten().flatten();
    let events = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("event"));
    let mut nodes: Vec<_> = events.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))).collect();
    nodes.sort_by(|a, b| a.0.cmp(&b.0));
    nodes
}

fn kind_of(device: &Device, node: &Path) -> Kind {
    let class = Path::new("/sys/class/input").join(node.file_name().unwrap_or_default());
    let is_receiver = fs::canonicalize(class).is_ok_and(|place| place.iter().any(|part| part == "rc"));
    match device.input_id().bus_type() {
        BusType::BUS_CEC => Kind::Cec,
        _ if is_receiver => Kind::Infrared,
        _ if device.supported_absolute_axes().is_some_and(|axes| axes.iter().count() >= 2) => Kind::WithAxes,
        _ => Kind::Keys,
    }
}

/// Why a node cannot be opened, and what to do about it. `groups` is the text of `/etc/group`.
fn refusal(error: &io::Error, mode: u32, group_id: u32, groups: &str) -> String {
    let group = groups.lines().find_map(|line| {
        let mut fields = line.split(':');
        fields.next().filter(|_| fields.nth(1) == Some(&group_id.to_string()))
    });
    match group.filter(|&group| group != "root" && mode & 0o040 != 0) {
        _ if error.kind() != io::ErrorKind::PermissionDenied => error.to_string(),
        Some(group) => format!(
            "permission denied: it needs the group \"{group}\". Run `sudo usermod -aG {group} $USER` and log in again"
        ),
        None => "permission denied: only its owner may read it. udev normally gives it to the group \"input\"".into(),
    }
}

/// Ends when the device is unplugged.
fn read(mut device: Device, mut remote: Remote, report: impl Fn(News)) {
    loop {
        let events = match device.fetch_events() {
            Ok(events) => events,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(_) => return remote.unplug().into_iter().for_each(report),
        };
        for event in events {
            if let EventSummary::Key(_, key, value) = event.destructure() {
                let time = event.timestamp().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
                remote.take(Code(key.code().into()), value, time).into_iter().for_each(&report);
            }
        }
    }
}

impl<Report: Fn(&str, News) + Clone + Send + 'static> Remotes<Report> {
    /// `report` is given each device's name and news, on a thread of that device's own.
    pub fn new(debounce: Duration, report: Report) -> Self {
        Remotes { debounce, shows_all: false, report, seen: HashMap::new() }
    }

    /// Also reports the keys that the player takes from SDL.
    pub fn with_keyboards(self) -> Self {
        Remotes { shows_all: true, ..self }
    }

    /// Starts on the nodes that are new or changed. Returns how many of those it was allowed to open.
    pub fn scan(&mut self) -> usize {
        let mut opened = 0;
        for (node, metadata) in nodes() {
            let stamp = (metadata.ino(), metadata.ctime(), metadata.ctime_nsec());
            let is_known = self.seen.get(&node).is_some_and(|(tried, reader)| {
                *tried == stamp || reader.as_ref().is_some_and(|reader| !reader.is_finished())
            });
            if is_known {
                continue;
            }
            let device = Device::open(&node).inspect_err(|error| {
                let groups = fs::read_to_string("/etc/group").unwrap_or_default();
                let cause = refusal(error, metadata.mode(), metadata.gid(), &groups);
                (self.report)(&node.to_string_lossy(), News::Refused(cause));
            });
            opened += usize::from(device.is_ok());
            let reader = device.ok().and_then(|device| self.start(device, &node));
            self.seen.insert(node, (stamp, reader));
        }
        opened
    }

    /// Picks up the devices that are plugged in later. It sleeps until a node changes, where the kernel can tell that.
    pub fn keep_scanning(mut self) -> ! {
        let mut watch = NodeWatch::new(Path::new(NODES));
        loop {
            self.scan();
            watch.wait();
        }
    }

    /// None for a device with no key that is read here.
    fn start(&self, mut device: Device, node: &Path) -> Option<JoinHandle<()>> {
        let kind = kind_of(&device, node);
        let remote = Remote::new(kind, self.debounce, self.shows_all);
        device.supported_keys()?.iter().find(|key| remote.wants(Code(key.code().into())))?;
        let (name, report) = (format!("{} ({})", device.name().unwrap_or("?"), node.display()), self.report.clone());
        // Otherwise SDL would get the arrows as well, and logind the power key.
        if kind.is_grabbed()
            && let Err(error) = device.grab()
        {
            report(&name, News::Refused(format!("another program has taken it ({error}). Is shakki running already?")));
            return None;
        }
        report(&name, News::Connected(kind.description()));
        Some(thread::spawn(move || read(device, remote, |news| report(&name, news))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_missing_group() {
        let (denied, groups) = (io::Error::from(io::ErrorKind::PermissionDenied), "root:x:0:\ninput:x:104:pi\n");
        assert!(refusal(&denied, 0o660, 104, groups).contains("usermod -aG input"));
        assert!(refusal(&denied, 0o600, 0, groups).contains("only its owner"));
        assert_eq!(refusal(&io::Error::other("gone"), 0o660, 104, groups), "gone");
    }
}
