//! Announces the player over HDMI-CEC with `cec-ctl`. Until then a TV forwards none of its remote's keys.

use crate::shell::child;
use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, io, thread};

/// A TV that was off or unplugged is found within this time.
const RETRY: Duration = Duration::from_secs(20);
const LIMIT: Duration = Duration::from_secs(15);
/// The address of the TV's own end of the cable.
const TV: &str = "0.0.0.0";
const UNPLUGGED: &str = "f.f.f.f";

/// How far the player goes to be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Only claims an address: a kiosk outside its opening hours.
    Quiet,
    /// Also asks once to be the TV's source. At home the TV has other uses.
    Polite,
    /// Also switches the TV on, and asks again whenever it has been unplugged.
    Insistent,
}

/// The value on a line such as `Physical Address : 1.0.0.0`.
fn field<'a>(report: &'a str, name: &str) -> Option<&'a str> {
    report.lines().filter_map(|line| line.split_once(':')).find(|(key, _)| key.trim() == name).map(|it| it.1.trim())
}

/// Takes one adapter as far as it can go now. `announced` is the address under which the TV knows it.
fn announce(
    manner: Manner,
    announced: &mut Option<String>,
    mut cec_ctl: impl FnMut(&[&str]) -> io::Result<String>,
) -> io::Result<()> {
    let has_claimed = |report: &str| field(report, "Logical Address Mask").is_some_and(|mask| mask != "0x0000");
    let mut report = cec_ctl(&[])?;
    if field(&report, "Physical Address") == Some(TV) {
        return Ok(());
    }
    if !has_claimed(&report) {
        cec_ctl(&["--playback", "--osd-name", "shakki"])?;
        report = cec_ctl(&[])?;
    }
    let address = field(&report, "Physical Address").filter(|&address| address != UNPLUGGED && has_claimed(&report));
    match (manner, address) {
        (Manner::Polite, _) if announced.is_some() => {}
        (Manner::Quiet, _) | (_, None) => *announced = None,
        (_, Some(address)) if announced.as_deref() == Some(address) => {}
        (_, Some(address)) => {
            if manner == Manner::Insistent {
                cec_ctl(&["--to", "0", "--image-view-on"])?;
            }
            cec_ctl(&["--active-source", &format!("phys-addr={address}")])?;
            log::debug!("announced over CEC as {address}");
            *announced = Some(address.into());
        }
    }
    Ok(())
}

fn adapters() -> Vec<String> {
    let names = fs::read_dir("/dev").into_iter().flatten().flatten().filter_map(|it| it.file_name().into_string().ok());
    let is_adapter = |name: &String| name.strip_prefix("cec").is_some_and(|number| number.parse::<u8>().is_ok());
    names.filter(is_adapter).map(|name| format!("/dev/{name}")).collect()
}

/// Keeps announcing, on a thread of its own, in the manner last sent and until the sender is dropped.
pub fn start() -> mpsc::Sender<Manner> {
    let (sender, manners) = mpsc::channel();
    thread::spawn(move || {
        let Ok(mut manner) = manners.recv() else { return };
        let (mut announced, mut has_warned) = (HashMap::new(), false);
        loop {
            for adapter in adapters() {
                let cec_ctl = |arguments: &[&str]| {
                    let output = child::run(&[&["cec-ctl", "-d", &adapter], arguments].concat(), "", LIMIT, || false)?;
                    Ok(String::from_utf8_lossy(&output).into_owned())
                };
                if let Err(error) = announce(manner, announced.entry(adapter.clone()).or_default(), cec_ctl)
                    && !std::mem::replace(&mut has_warned, true)
                {
                    log::warn!(
                        "cec-ctl on {adapter}: {error}. The TV's remote needs v4l-utils and the group \"video\""
                    );
                }
            }
            match manners.recv_timeout(RETRY) {
                Ok(next) => manner = next,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    sender
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLAIM: &str = "--playback --osd-name shakki";
    const SWITCH_ON: &str = "--to 0 --image-view-on";
    const SOURCE: &str = "--active-source phys-addr=1.0.0.0";

    /// What is sent over rounds in which the adapter has these addresses.
    fn sent(rounds: &[(Manner, &str)]) -> Vec<String> {
        let (mut sent, mut announced) = (Vec::new(), None);
        for &(manner, address) in rounds {
            let cec_ctl = |arguments: &[&str]| {
                sent.extend((!arguments.is_empty()).then(|| arguments.join(" ")));
                let mask = if address != UNPLUGGED && sent.contains(&CLAIM.into()) { "0x0010" } else { "0x0000" };
                Ok(format!(
                    "Driver Info:\n\tPhysical Address           : {address}\n\tLogical Address Mask       : {mask}\n"
                ))
            };
            announce(manner, &mut announced, cec_ctl).unwrap();
        }
        sent
    }

    #[test]
    fn a_kiosk_takes_the_tv_at_opening_time_and_when_it_comes_back() {
        let (open, closed) = ((Manner::Insistent, "1.0.0.0"), (Manner::Quiet, "1.0.0.0"));
        assert_eq!(sent(&[closed, closed]), [CLAIM]);
        assert_eq!(sent(&[open, open, closed, open]), [CLAIM, SWITCH_ON, SOURCE, SWITCH_ON, SOURCE]);
        assert_eq!(sent(&[open, (Manner::Insistent, UNPLUGGED), open]), [CLAIM, SWITCH_ON, SOURCE].repeat(2));
    }

    #[test]
    fn at_home_it_asks_once_and_never_switches_the_tv_on() {
        let rounds = ["1.0.0.0", UNPLUGGED, "1.0.0.0"].map(|address| (Manner::Polite, address));
        assert_eq!(sent(&rounds), [CLAIM, SOURCE, CLAIM]);
    }

    #[test]
    fn an_adapter_that_is_a_tv_is_left_alone() {
        assert!(sent(&[(Manner::Insistent, TV)]).is_empty());
    }
}
