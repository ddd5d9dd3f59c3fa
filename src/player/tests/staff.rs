//! What `drive` cannot send the staff screen: a device's own signals, and a machine with no clock.

use super::{Remote, built_in, quiet_home};
use crate::player::Event;
use crate::player::staff::errand::{Errand, Findings, Premises, Reply, Setting, Signal};
use crate::player::venue::Venue;
use crate::scene::Button;
use std::cell::RefCell;
use std::rc::Rc;

/// On a machine of its own that does not know the time, with the errands that it is sent on.
fn at_first_start() -> (Remote, Rc<RefCell<Vec<Errand>>>) {
    let (disc, errands) = (built_in(), Rc::<RefCell<Vec<Errand>>>::default());
    let mut remote = Remote::at_venue(Venue { has_office: true, ..quiet_home(&disc, "en") }, disc, Default::default());
    let log = Rc::clone(&errands);
    remote.driver.run_errand = Box::new(move |errand| {
        log.borrow_mut().push(errand);
        Some(Reply { premises: Premises { owns_machine: true, ..Premises::default() }, findings: Findings::Nothing })
    });
    let effects = remote.driver.player.set_up();
    remote.driver.carry_out(effects);
    (remote, errands)
}

fn signal(remote: &mut Remote, key: &str, button: Option<Button>) -> String {
    let signal = Signal { device: "Panel".into(), key: key.into(), button, can_be_taught: true };
    remote.driver.send(Event::Signal(Box::new(signal)));
    remote.scene().page
}

#[test]
fn an_unknown_panel_is_taught_by_pressing_each_button() {
    let (mut remote, errands) = at_first_start();
    assert_eq!(signal(&mut remote, "300", None), "first-start/teach");
    for key in ["301", "301", "302", "303", "304", "305"] {
        assert_eq!(signal(&mut remote, key, Some(Button::Back)), "first-start/teach");
    }
    assert_eq!(signal(&mut remote, "306", None), "first-start/language");
    let buttons = [Button::Up, Button::Down, Button::Left, Button::Right, Button::Ok, Button::Back];
    let taught = (301..).zip(buttons).map(|(key, button)| Setting::Key(key.to_string(), button));
    assert_eq!(errands.borrow().last(), Some(&Errand::Set(taught.collect())));
}

#[test]
fn a_machine_with_no_clock_asks_for_the_time_and_says_that_it_is_unknown() {
    let (mut remote, errands) = at_first_start();
    (0..4).for_each(|_| _ = remote.press("down down down down down ok"));
    assert_eq!(remote.press("3 0 0 2 2 7 0 9 0 5 ok").page, "first-start/clock");
    assert_eq!(remote.press("2 8 0 2 2 7 0 9 0 5 ok").page, "main");
    assert!(errands.borrow().contains(&Errand::SetClock("2027-02-28T09:05:00".parse().unwrap())));
    remote.driver.open(&"staff".into());
    assert!(format!("{:?}", remote.scene().body).contains("The time is unknown"));
}

#[test]
fn a_key_that_is_being_tried_is_shown_and_acts_only_the_second_time() {
    let (mut remote, _) = at_first_start();
    remote.driver.open(&"staff".into());
    remote.choose("devices");
    assert_eq!(signal(&mut remote, "BTN_THUMB", Some(Button::Back)), "staff/devices");
    assert!(format!("{:?}", remote.scene().body).contains("BTN_THUMB"));
    assert_eq!(signal(&mut remote, "BTN_THUMB", Some(Button::Back)), "staff/menu");
}
