//! HDMI-CEC. A TV forwards its remote's keys only to a player that has announced itself, and that answers it.

#[cfg(target_os = "linux")]
mod adapter;
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
mod talk;

#[cfg(target_os = "linux")]
pub use adapter::start;
pub use talk::Manner;

#[cfg(not(target_os = "linux"))]
pub fn start(_manner: std::sync::Weak<std::sync::Mutex<Manner>>, _press: crate::shell::attendant::Presser) {}
