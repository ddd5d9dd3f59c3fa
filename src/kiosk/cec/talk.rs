//! What the player says to the TV, and how it answers. The numbers are those of the kernel's `cec.h`.

use crate::scene::Button;

const TV: u8 = 0;
/// As a receiver; as a sender it is one with no address.
const EVERYONE: u8 = 15;

const FEATURE_ABORT: u8 = 0x00;
const IMAGE_VIEW_ON: u8 = 0x04;
const GIVE_DECK_STATUS: u8 = 0x1a;
const DECK_STATUS: u8 = 0x1b;
const STANDBY: u8 = 0x36;
const PLAY: u8 = 0x41;
const DECK_CONTROL: u8 = 0x42;
const USER_CONTROL_PRESSED: u8 = 0x44;
const USER_CONTROL_RELEASED: u8 = 0x45;
const ROUTING_CHANGE: u8 = 0x80;
const ACTIVE_SOURCE: u8 = 0x82;
const REQUEST_ACTIVE_SOURCE: u8 = 0x85;
const SET_STREAM_PATH: u8 = 0x86;
const MENU_REQUEST: u8 = 0x8d;
const MENU_STATUS: u8 = 0x8e;
const GIVE_POWER_STATUS: u8 = 0x8f;
const REPORT_POWER_STATUS: u8 = 0x90;
const DECK_IS_PLAYING: u8 = 0x11;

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

#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    pub from: u8,
    pub to: u8,
    pub opcode: u8,
    pub data: Vec<u8>,
}

/// The player's logical and physical address.
pub type Address = (u8, [u8; 2]);

#[derive(Default)]
pub struct Talk {
    /// The address under which the TV knows the player.
    announced: Option<Address>,
    is_source: bool,
}

fn active_source((logical, physical): Address) -> Message {
    Message { from: logical, to: EVERYONE, opcode: ACTIVE_SOURCE, data: physical.into() }
}

impl Talk {
    /// Goes as far as it can now. `send` tells whether a message was acknowledged.
    pub fn announce(&mut self, manner: Manner, address: Option<Address>, mut send: impl FnMut(Message) -> bool) {
        let is_known = self.announced.is_some() && (manner == Manner::Polite || self.announced == address);
        if is_known && manner != Manner::Quiet {
            return;
        }
        self.announced = None;
        // Some TVs give no address in standby, and can still be switched on.
        let from = address.map_or(EVERYONE, |(logical, _)| logical);
        let is_on = match manner {
            Manner::Quiet => false,
            Manner::Polite => true,
            Manner::Insistent => send(Message { from, to: TV, opcode: IMAGE_VIEW_ON, data: Vec::new() }),
        };
        if let Some(address) = address.filter(|&address| is_on && send(active_source(address))) {
            log::debug!("announced over CEC");
            (self.announced, self.is_source) = (Some(address), true);
        }
    }

    /// The answer to a message, and the button that it stands for.
    pub fn follow(&mut self, heard: &Message, address: Address) -> (Option<Message>, Option<Button>) {
        let answer = |opcode, data: &[u8]| Some(Message { from: address.0, to: heard.from, opcode, data: data.into() });
        match (heard.opcode, &heard.data[..]) {
            (SET_STREAM_PATH, path) | (ROUTING_CHANGE, [_, _, path @ ..]) => {
                self.is_source = path == address.1;
                (self.is_source.then(|| active_source(address)), None)
            }
            (ACTIVE_SOURCE, _) => {
                self.is_source = false;
                (None, None)
            }
            (REQUEST_ACTIVE_SOURCE, _) => (self.is_source.then(|| active_source(address)), None),
            _ if heard.to == EVERYONE || heard.from == EVERYONE => (None, None),
            // Zero is "on", and "the menu is open", which has a TV forward its arrows.
            (GIVE_POWER_STATUS, _) => (answer(REPORT_POWER_STATUS, &[0]), None),
            (MENU_REQUEST, _) => (answer(MENU_STATUS, &[0]), None),
            (GIVE_DECK_STATUS, _) => (answer(DECK_STATUS, &[DECK_IS_PLAYING]), None),
            (PLAY, _) => (None, Some(Button::Play)),
            (DECK_CONTROL, [1]) => (None, Some(Button::Next)),
            (DECK_CONTROL, [2]) => (None, Some(Button::Prev)),
            (DECK_CONTROL, [3]) => (None, Some(Button::Back)),
            // The kernel makes key presses of the last two.
            (FEATURE_ABORT | STANDBY | USER_CONTROL_PRESSED | USER_CONTROL_RELEASED, _) => (None, None),
            (unknown, _) => (answer(FEATURE_ABORT, &[unknown, 0]), None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Option<Address> = Some((4, [0x10, 0]));

    /// The opcodes sent over rounds in which the player has these addresses, and the TV hears or not.
    fn sent(rounds: &[(Manner, Option<Address>, bool)]) -> Vec<u8> {
        let (mut sent, mut talk) = (Vec::new(), Talk::default());
        for &(manner, address, is_heard) in rounds {
            talk.announce(manner, address, |message| {
                sent.push(message.opcode);
                is_heard
            });
        }
        sent
    }

    #[test]
    fn a_kiosk_takes_the_tv_at_opening_time_and_when_it_comes_back() {
        let (open, closed) = ((Manner::Insistent, HERE, true), (Manner::Quiet, HERE, true));
        assert_eq!(sent(&[closed, closed]), [0; 0]);
        assert_eq!(sent(&[open, open, closed, open]), [IMAGE_VIEW_ON, ACTIVE_SOURCE].repeat(2));
        let in_standby = (Manner::Insistent, None, true);
        assert_eq!(sent(&[open, in_standby, open])[2..], [IMAGE_VIEW_ON, IMAGE_VIEW_ON, ACTIVE_SOURCE]);
    }

    #[test]
    fn a_tv_that_does_not_answer_is_asked_again() {
        let rounds = [false, false, true, true].map(|is_heard| (Manner::Insistent, HERE, is_heard));
        assert_eq!(sent(&rounds), [IMAGE_VIEW_ON, IMAGE_VIEW_ON, IMAGE_VIEW_ON, ACTIVE_SOURCE]);
    }

    #[test]
    fn at_home_it_asks_once_and_never_switches_the_tv_on() {
        assert_eq!(sent(&[None, HERE, None, HERE].map(|address| (Manner::Polite, address, true))), [ACTIVE_SOURCE]);
    }

    #[test]
    fn it_answers_the_tv_and_is_the_source_only_while_it_is_chosen() {
        let mut talk = Talk::default();
        let mut hear = |to, opcode, data: &[u8]| {
            let (answer, button) = talk.follow(&Message { from: TV, to, opcode, data: data.into() }, HERE.unwrap());
            (answer.map(|answer| answer.opcode), button)
        };
        assert_eq!(hear(4, GIVE_POWER_STATUS, &[]), (Some(REPORT_POWER_STATUS), None));
        assert_eq!(hear(4, MENU_REQUEST, &[2]), (Some(MENU_STATUS), None));
        assert_eq!(hear(4, DECK_CONTROL, &[3]), (None, Some(Button::Back)));
        assert_eq!(hear(4, USER_CONTROL_PRESSED, &[0]), (None, None));
        assert_eq!(hear(4, 0x9d, &[]), (Some(FEATURE_ABORT), None));
        assert_eq!(hear(EVERYONE, SET_STREAM_PATH, &[0x10, 0]).0, Some(ACTIVE_SOURCE));
        assert_eq!(hear(EVERYONE, REQUEST_ACTIVE_SOURCE, &[]).0, Some(ACTIVE_SOURCE));
        assert_eq!(hear(EVERYONE, ROUTING_CHANGE, &[0x10, 0, 0x20, 0]).0, None);
        assert_eq!(hear(EVERYONE, REQUEST_ACTIVE_SOURCE, &[]).0, None);
    }
}
