//! What the keyboard, the pointer, pads and remotes tell the session to do.

use super::config::{Config, Mode};
use super::display::Display;
use super::mailbox::{Mailbox, Message};
use super::turn::Order;
use crate::input::bindings::{Bindings, Code, name_of};
use crate::input::repeat::{self, Repeater};
use crate::input::{News, keyboard, pads};
use crate::layout::{Frame, Pointer};
use crate::player::Event;
use crate::player::staff::errand::Signal;
use crate::scene::{Button, Device, Pointed};
use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::{MouseButton, MouseUtil};
use std::thread;
use std::time::Duration;

const COMMAND: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD);

pub struct Controls {
    /// For the session's next turn.
    pub orders: Vec<Order>,
    pub has_quit: bool,
    /// The next press will do nothing but wake the player.
    pub is_waiting_for_anyone: bool,
    pub is_listening: bool,
    mode: Mode,
    device: Device,
    pointer: Pointer,
    pub bindings: Bindings,
    mouse: MouseUtil,
    repeater: Repeater,
    has_focus: bool,
}

/// Logs the comings and goings of devices, and sends on their keys.
fn reporter(
    mode: Mode,
    mailbox: &Mailbox,
    message: fn(String, News) -> Message,
) -> impl Fn(&str, News) + Clone + use<> {
    let mailbox = mailbox.clone();
    move |device, news| match news {
        News::Connected(kind) => log::debug!("connected {device}: {kind}"),
        News::Disconnected => log::debug!("disconnected {device}"),
        // A desktop's user is not meant to read the devices.
        News::Refused(cause) if mode == Mode::Window => log::debug!("{device}: {cause}"),
        News::Refused(cause) => log::warn!("{device}: {cause}"),
        News::Pressed(..) | News::Released(..) => mailbox.send(message(device.into(), news)),
    }
}

impl Controls {
    /// Starts listening to pads and remotes.
    pub fn new(sdl: &sdl2::Sdl, mode: Mode, config: &Config, mailbox: &Mailbox) -> Controls {
        let report = reporter(mode, mailbox, Message::Pad);
        thread::spawn(move || pads::listen(report));
        #[cfg(target_os = "linux")]
        {
            let report = reporter(mode, mailbox, Message::Remote);
            let mut remotes = crate::input::remotes::Remotes::new(config.debounce, report);
            thread::spawn(move || {
                // A desktop's user who may read no device now will not be let read the next one either.
                if remotes.scan() > 0 || mode != Mode::Window {
                    remotes.keep_scanning();
                }
            });
        }
        sdl.mouse().show_cursor(mode == Mode::Window);
        let has_touch_screen = mode == Mode::Kiosk && sdl2::touch::num_touch_devices() > 0;
        Controls {
            orders: Vec::new(),
            has_quit: false,
            is_waiting_for_anyone: false,
            is_listening: false,
            mode,
            device: if has_touch_screen { Device::Touch } else { Device::default() },
            pointer: Pointer::default(),
            bindings: config.bindings.clone(),
            mouse: sdl.mouse(),
            repeater: Repeater::default(),
            has_focus: true,
        }
    }

    pub fn due(&self) -> Option<Duration> {
        self.repeater.due()
    }

    pub fn repeat(&mut self, now: Duration) {
        self.repeater.repeat(now).into_iter().for_each(|arrow| self.press(arrow));
    }

    pub fn pad(&mut self, device: String, news: News, now: Duration) {
        self.take_news(device, news, Device::Pad, now);
    }

    pub fn remote(&mut self, device: String, news: News, now: Duration) {
        self.take_news(device, news, Device::Remote, now);
    }

    fn take_news(&mut self, device: String, news: News, kind: Device, now: Duration) {
        let delay = if kind == Device::Pad { repeat::DELAY } else { repeat::REMOTE_DELAY };
        match news {
            // A device knows nothing of windows, and may be working some other program.
            News::Pressed(..) if !self.has_focus && self.mode == Mode::Window => {}
            News::Pressed(code, usual) => {
                let button = self.bindings.button(code, usual);
                // An arcade panel's buttons are where its maker has put them.
                self.use_device(if code.is_gamepads() { kind } else { Device::Remote });
                self.hold(device, Some(code), button, now + delay);
            }
            News::Released(code, usual) => {
                self.bindings.button(code, usual).into_iter().for_each(|button| self.repeater.release(button));
            }
            News::Connected(_) | News::Disconnected | News::Refused(_) => {}
        }
    }

    fn press(&mut self, button: Button) {
        log::debug!("pressed {}", name_of(Some(button)));
        self.is_waiting_for_anyone = false;
        self.orders.push(Order::Send(Event::Press(button)));
    }

    fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.device, device) != device {
            self.orders.push(Order::Send(Event::Using(device)));
        }
    }

    /// A player that has been made again knows nothing of the last device.
    pub fn begin(&mut self, mode: Mode) {
        self.mode = mode;
        self.orders.push(Order::Send(Event::Using(self.device)));
    }

    fn tap(&mut self, place: Option<(&Frame, (i32, i32))>) {
        let Some(tap) = place.and_then(|(frame, pixel)| self.pointer.press(frame, pixel)) else {
            return self.orders.push(Order::Wake);
        };
        log::debug!("{tap:?}");
        self.orders.push(Order::Send(tap.into()));
    }

    fn point(
        &mut self,
        act: fn(&mut Pointer, &Frame, (i32, i32)) -> Option<Pointed>,
        place: Option<(&Frame, (i32, i32))>,
    ) {
        let pointed = place.and_then(|(frame, pixel)| act(&mut self.pointer, frame, pixel));
        self.orders.extend(pointed.map(|pointed| Order::Send(pointed.into())));
    }

    fn hold(&mut self, device: String, code: Option<Code>, button: Option<Button>, first_repeat: Duration) {
        let Some(button) = button.filter(|_| !self.is_listening) else {
            let (key, can_be_taught) =
                (code.map_or("?".into(), |code| code.to_string()), code.is_some_and(Code::is_pad_button));
            let signal = Event::Signal(Box::new(Signal { device, key, button, can_be_taught }));
            return self.orders.extend([Order::Wake, Order::Send(signal)]);
        };
        self.mouse.show_cursor(false);
        // The press that wakes a kiosk does nothing else, however long it is held.
        if !self.is_waiting_for_anyone {
            self.repeater.hold(button, first_repeat);
        }
        self.press(button);
    }

    pub fn handle(&mut self, event: SdlEvent, display: &mut Display, now: Duration) {
        let is_free = self.mode != Mode::Kiosk;
        match event {
            // In a kiosk only a signal sends this.
            SdlEvent::Quit { .. } => self.has_quit = true,
            SdlEvent::KeyDown { keycode: Some(Keycode::Q), keymod, .. } if is_free && keymod.intersects(COMMAND) => {
                self.has_quit = true;
            }
            SdlEvent::KeyDown { keycode: Some(key), scancode, repeat: false, .. } => {
                // Away from a desk, a keyboard is most often a remote.
                self.use_device(if self.mode == Mode::Window { Device::Keyboard } else { Device::Remote });
                match keyboard::button(key, scancode, &self.bindings) {
                    None if is_free && key == Keycode::F11 => display.toggle_fullscreen(),
                    button => self.hold(String::new(), keyboard::code(key, scancode), button, now + repeat::DELAY),
                }
            }
            SdlEvent::KeyUp { keycode: Some(key), scancode, .. } => {
                keyboard::button(key, scancode, &self.bindings).into_iter().for_each(|it| self.repeater.release(it));
            }
            // A desktop also reports each touch as the mouse; KMS reports only the finger.
            _ if event.is_touch() => {}
            SdlEvent::FingerDown { x, y, .. } => {
                self.use_device(Device::Touch);
                self.tap(display.pixel((x, y)));
            }
            SdlEvent::FingerMotion { x, y, .. } => self.point(Pointer::drag_to, display.pixel((x, y))),
            SdlEvent::FingerUp { x, y, .. } => self.point(Pointer::release, display.pixel((x, y))),
            SdlEvent::MouseButtonUp { mouse_btn: MouseButton::Left, x, y, .. } => {
                self.point(Pointer::release, display.pixel(display.share(x, y)));
            }
            SdlEvent::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                // Many touch screens pass for a mouse, and a mouse is used in the same way.
                self.use_device(Device::Touch);
                self.tap(display.pixel(display.share(x, y)));
            }
            SdlEvent::MouseButtonDown { mouse_btn: MouseButton::Right | MouseButton::X1, .. } => {
                self.press(Button::Back);
            }
            // A window that opens under a resting pointer is told of a motion by nothing.
            SdlEvent::MouseMotion { x, y, xrel, yrel, .. } if (xrel, yrel) != (0, 0) => {
                self.mouse.show_cursor(is_free);
                self.point(Pointer::move_to, display.pixel(display.share(x, y)));
            }
            SdlEvent::DropFile { filename, .. } if is_free => self.orders.push(Order::Watch(filename.into())),
            SdlEvent::Window { win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..), .. } => {
                display.invalidate();
            }
            SdlEvent::Window { win_event: change @ (WindowEvent::FocusGained | WindowEvent::FocusLost), .. } => {
                self.has_focus = change == WindowEvent::FocusGained;
                self.repeater = Repeater::default();
            }
            _ => {}
        }
    }
}
