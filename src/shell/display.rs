//! The window, and bringing it up to date with a scene.

use super::config::Mode;
use super::{heap, window};
use crate::layout::loading::{self, LoadingBar};
use crate::layout::{self, Frame};
use crate::player::FRAME;
use crate::render::{Presenter, Rotation};
use crate::scene::{Body, Scene};
use anyhow::anyhow;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, Sdl};
use shakki_art::image::{Area, Canvas, Image};
use std::time::{Duration, Instant};

/// A window that is being resized can refuse a frame. One that refuses for this long has lost its screen.
const LONGEST_REFUSAL: Duration = Duration::from_secs(5);

pub struct Display {
    window: Window,
    presenter: Presenter,
    /// None before the first.
    scene: Option<Scene>,
    /// What lies over the scene while the next one is loading.
    notice: Option<LoadingBar>,
    /// The window does not show those two.
    is_stale: bool,
    refused_since: Option<Duration>,
    /// The screen that had come to rest when freed memory was last given back.
    tidied: String,
    mode: Mode,
    rotation: Rotation,
    /// What is drawn on where the picture is to be turned.
    unturned: Option<Image>,
    /// What stands for the window's own pixels where they are of another format.
    spare: Option<Image>,
}

fn rect(area: Area) -> Rect {
    Rect::new(area.left, area.top, area.width() as u32, area.height() as u32)
}

impl Display {
    pub fn open(sdl: &Sdl, size: Option<(u32, u32)>, fullscreen: bool) -> anyhow::Result<Display> {
        let window = window::open(sdl, size, fullscreen)?;
        Ok(Display {
            window,
            presenter: Presenter::new().map_err(anyhow::Error::msg)?,
            scene: None,
            notice: None,
            is_stale: true,
            refused_since: None,
            tidied: String::new(),
            mode: Mode::Window,
            rotation: Rotation::default(),
            unturned: None,
            spare: None,
        })
    }

    /// A kiosk's window cannot be closed, or left by the desktop's own keys.
    pub fn suit(&mut self, mode: Mode) {
        let is_free = if mode == Mode::Kiosk { "0" } else { "1" };
        sdl2::hint::set("SDL_QUIT_ON_LAST_WINDOW_CLOSE", is_free);
        sdl2::hint::set("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", is_free);
        self.window.set_keyboard_grab(mode == Mode::Kiosk);
        if mode != Mode::Window && self.window.fullscreen_state() == FullscreenType::Off {
            self.toggle_fullscreen();
        }
        self.mode = mode;
    }

    pub fn turn(&mut self, rotation: Rotation) {
        if std::mem::replace(&mut self.rotation, rotation) != rotation {
            self.presenter.frame = None;
            self.invalidate();
        }
    }

    /// A desktop may sleep unless a film is playing.
    fn keep_awake(&self, scene: &Scene) {
        let (video, is_playing) =
            (self.window.subsystem(), scene.status.reel.as_ref().is_some_and(|reel| reel.playing));
        if is_playing || self.mode != Mode::Window { video.disable_screen_saver() } else { video.enable_screen_saver() }
    }

    /// After the window was covered or resized.
    pub fn invalidate(&mut self) {
        self.presenter.forget_canvas();
        self.is_stale = true;
    }

    /// When it must be updated even if the scene stays the same.
    pub fn due(&self, now: Duration) -> Option<Duration> {
        (self.presenter.is_changing() || self.is_stale).then_some(now + FRAME)
    }

    /// True if the window now shows the scene.
    pub fn update(&mut self, scene: Scene, now: Duration, events: &EventPump) -> anyhow::Result<bool> {
        self.is_stale |= self.notice.take().is_some() || self.scene.as_ref() != Some(&scene);
        self.keep_awake(&scene);
        self.scene = Some(scene);
        self.refresh(now, events)
    }

    /// The same for a notice over the last scene. A screen that is black for the night stays so.
    pub fn show_loading(&mut self, notice: LoadingBar, now: Duration, events: &EventPump) -> anyhow::Result<bool> {
        let notice = Some(notice).filter(|_| self.scene.as_ref().is_none_or(|scene| scene.body != Body::Blank));
        self.is_stale |= self.notice != notice;
        self.notice = notice;
        self.refresh(now, events)
    }

    fn refresh(&mut self, now: Duration, events: &EventPump) -> anyhow::Result<bool> {
        if self.is_stale || self.presenter.is_changing() {
            if let Err(error) = self.show(now, events) {
                self.invalidate();
                let since = *self.refused_since.get_or_insert(now);
                return if now - since < LONGEST_REFUSAL { Ok(false) } else { Err(anyhow!("cannot draw: {error}")) };
            }
            self.is_stale = false;
            self.refused_since = None;
            self.tidy();
        }
        Ok(true)
    }

    fn tidy(&mut self) {
        let at_rest = self.presenter.frame.as_ref().filter(|_| !self.presenter.is_changing());
        if let Some(frame) = at_rest.filter(|frame| frame.screen != self.tidied) {
            self.tidied.clone_from(&frame.screen);
            heap::return_free_pages();
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        use FullscreenType::{Desktop, Off};
        if let Err(error) =
            self.window.set_fullscreen(if self.window.fullscreen_state() == Off { Desktop } else { Off })
        {
            log::warn!("cannot change to or from full screen: {error}");
        }
    }

    /// The frame on show, and its pixel at this share of the window's width and height.
    pub fn pixel(&self, (x, y): (f32, f32)) -> Option<(&Frame, (i32, i32))> {
        let frame = self.presenter.frame.as_ref()?;
        let screen = self.rotation.size(frame.size);
        Some((frame, self.rotation.in_picture(((x * screen.0 as f32) as i32, (y * screen.1 as f32) as i32), screen)))
    }

    /// A mouse position as a share of the window, whose units need not be pixels.
    pub fn share(&self, x: i32, y: i32) -> (f32, f32) {
        let (width, height) = self.window.size();
        ((x as f32 + 0.5) / width.max(1) as f32, (y as f32 + 0.5) / height.max(1) as f32)
    }

    fn show(&mut self, now: Duration, events: &EventPump) -> Result<(), String> {
        let mut surface = self.window.surface(events)?;
        let (screen, size) = (surface.size(), self.rotation.size(surface.size()));
        let (width, height) = (screen.0 as usize, screen.1 as usize);
        if width == 0 || height == 0 {
            return Ok(());
        }
        let is_native = cfg!(target_endian = "little")
            && matches!(surface.pixel_format_enum(), PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888)
            && surface.pitch() == 4 * screen.0;
        if self.presenter.frame.as_ref().is_none_or(|frame| frame.size != size) {
            self.spare = (!is_native).then(|| Image::clear(width, height));
            let is_turned = self.rotation != Rotation::default();
            self.unturned = is_turned.then(|| Image::clear(size.0 as usize, size.1 as usize));
            self.presenter.forget_canvas();
        }
        let mut frame = self.scene.as_ref().map(|scene| layout::lay_out(scene, size, &self.presenter.renderer.fonts));
        if let Some(notice) = &self.notice {
            frame = Some(loading::over(frame, notice, size, &self.presenter.renderer.fonts));
        }
        let Some(frame) = frame else { return Ok(()) };
        let is_still = self.scene.as_ref().is_some_and(|scene| scene.look.reduced_motion);
        let mut pixels = match &mut self.spare {
            Some(spare) => spare.canvas(),
            None => Canvas {
                width,
                pixels: surface.without_lock_mut().ok_or("the window's pixels are locked")?.as_chunks_mut().0,
            },
        };
        let mut canvas = match &mut self.unturned {
            Some(unturned) => unturned.canvas(),
            None => Canvas { width, pixels: pixels.pixels },
        };
        let started = Instant::now();
        let mut damaged = self.presenter.show(frame, is_still, &mut canvas, now, || started.elapsed());
        if let Some(unturned) = &self.unturned {
            damaged.iter_mut().for_each(|area| *area = self.rotation.copy(unturned, *area, &mut pixels));
        }
        let rects: Vec<Rect> = damaged.into_iter().map(rect).collect();
        if let Some(spare) = &mut self.spare {
            let drawn =
                Surface::from_data(spare.bytes.to_mut(), screen.0, screen.1, 4 * screen.0, PixelFormatEnum::BGRA32)?;
            rects.iter().try_for_each(|&area| drawn.blit(area, &mut surface, area).map(drop))?;
        }
        if rects.is_empty() { Ok(()) } else { surface.update_window_rects(&rects) }
    }
}
