//! The kernel's CEC adapters, each followed on a thread of its own.

use super::talk::{Address, Manner, Message, Talk};
use crate::shell::attendant::Presser;
use cec_linux::{
    CecDevice, CecLogAddrFlags, CecLogAddrType, CecLogAddrs, CecLogicalAddress, CecModeFollower, CecModeInitiator,
    CecMsg, CecOpcode, CecPhysicalAddress, CecPrimDevType, VendorID, Version,
};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, io};

/// A TV that was off or unplugged is found within this time.
const RETRY: Duration = Duration::from_secs(20);
/// A change of manner is noticed within this time.
const LISTENING_MILLISECONDS: u32 = 2000;
/// The address of the TV's own end of the cable.
const TV: u16 = 0;
/// `CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU`: the kernel makes key presses of the remote's messages.
const PASS_KEYS_ON: u32 = 1 << 1;

fn claim_address(device: &CecDevice) -> io::Result<()> {
    let (kind, role) = ([CecPrimDevType::PLAYBACK], [CecLogAddrType::PLAYBACK]);
    let mut claim = CecLogAddrs::new(VendorID::NONE, Version::V1_4, b"shakki"[..].into(), &kind, &role);
    claim.flags = CecLogAddrFlags::from_bits_retain(PASS_KEYS_ON);
    match device.set_log(claim) {
        // An earlier run has claimed it.
        Err(error) if error.kind() == io::ErrorKind::ResourceBusy => Ok(()),
        claimed => claimed,
    }
}

fn address(device: &CecDevice) -> io::Result<Option<Address>> {
    let (physical, claimed) = (device.get_phys()?, device.get_log()?);
    let logical = claimed.addresses().first().filter(|_| physical != CecPhysicalAddress::INVALID);
    Ok(logical.map(|&logical| (logical.into(), physical.to_bytes())))
}

/// Whether it was acknowledged.
fn send(device: &CecDevice, message: Message) -> bool {
    let (from, to) = (CecLogicalAddress::try_from(message.from), CecLogicalAddress::try_from(message.to));
    let (Ok(from), Ok(to), Ok(opcode)) = (from, to, CecOpcode::try_from(message.opcode)) else { return false };
    device
        .transmit_data(from, to, opcode, &message.data)
        .inspect_err(|error| log::debug!("CEC {opcode:?}: {error}"))
        .is_ok()
}

fn read(heard: &CecMsg) -> Option<Message> {
    let opcode = heard.opcode()?.map_or_else(|unknown| unknown.number, u8::from);
    Some(Message {
        from: heard.initiator().into(),
        to: heard.destination().into(),
        opcode,
        data: heard.parameters().into(),
    })
}

fn follow(path: &Path, wanted: &Weak<Mutex<Manner>>, press: &Presser) -> io::Result<()> {
    let device = CecDevice::open(path)?;
    if device.get_phys()? == TV {
        return Ok(());
    }
    claim_address(&device)?;
    device.set_mode(CecModeInitiator::Send, CecModeFollower::All)?;
    let (mut talk, mut round, mut had_address) = (Talk::default(), None::<(Manner, Instant)>, true);
    while let Some(manner) = wanted.upgrade().and_then(|manner| manner.lock().ok().map(|manner| *manner)) {
        let address = address(&device)?;
        if std::mem::replace(&mut had_address, address.is_some()) && address.is_none() {
            log::info!("{} has no address: its TV is off or unplugged, or `video=` ends in D", path.display());
        }
        if round.is_none_or(|(last, at)| last != manner || at.elapsed() >= RETRY) {
            talk.announce(manner, address, |message| send(&device, message));
            round = Some((manner, Instant::now()));
        }
        let heard = match device.rec_for(LISTENING_MILLISECONDS) {
            Err(error) if matches!(error.kind(), io::ErrorKind::TimedOut | io::ErrorKind::Interrupted) => continue,
            heard => read(&heard?),
        };
        if let Some((heard, address)) = heard.zip(address).filter(|_| wanted.strong_count() > 0) {
            let (answer, button) = talk.follow(&heard, address);
            answer.into_iter().for_each(|answer| _ = send(&device, answer));
            button.into_iter().for_each(|button| press(button));
        }
    }
    Ok(())
}

fn adapters() -> Vec<PathBuf> {
    let names = fs::read_dir("/dev").into_iter().flatten().flatten().filter_map(|it| it.file_name().into_string().ok());
    let is_adapter = |name: &String| name.strip_prefix("cec").is_some_and(|number| number.parse::<u8>().is_ok());
    names.filter(is_adapter).map(|name| Path::new("/dev").join(name)).collect()
}

/// Goes on, with the adapters that come later too, for as long as anyone holds the manner.
pub fn start(manner: Weak<Mutex<Manner>>, press: Presser) {
    thread::spawn(move || {
        let (mut followers, mut has_warned) = (HashMap::<PathBuf, JoinHandle<io::Result<()>>>::new(), false);
        while manner.strong_count() > 0 {
            for (path, ended) in followers.extract_if(|_, follower| follower.is_finished()) {
                if let Ok(Err(error)) = ended.join()
                    && !std::mem::replace(&mut has_warned, true)
                {
                    log::warn!("{}: {error}. The TV's remote needs the group \"video\"", path.display());
                }
            }
            for path in adapters() {
                let (manner, press) = (manner.clone(), Arc::clone(&press));
                followers.entry(path.clone()).or_insert_with(|| thread::spawn(move || follow(&path, &manner, &press)));
            }
            thread::sleep(RETRY);
        }
    });
}
