//! The window, and bringing it up to date with a scene.

use super::fade::Fade;
use crate::layout::loading::{self, LoadingBar};
use crate::layout::{self, Frame};
use crate::player::FRAME;
use crate::render::Renderer;
use crate::render::transitions::Transitions;
use crate::scene::{Body, Scene, Target};
use anyhow::{Context, anyhow, bail};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::video::Window;
use sdl2::{EventPump, Sdl};
use shakki_art::image::{Area, Canvas, Image};
use std::time::{Duration, Instant};

/// A window that is being resized can refuse a frame. One that refuses for this long has lost its screen.
const LONGEST_REFUSAL: Duration = Duration::from_secs(5);
const SMALLEST: (u32, u32) = (480, 270);
const NO_DISPLAY: &str = "there is no display to open a window on. `shakki drive` runs the same player without one";

pub struct Display {
    window: Window,
    renderer: Renderer,
    transitions: Transitions,
    /// The frame on show, which knows what lies under a touch.
    frame: Option<Frame>,
    /// None before the first.
    scene: Option<Scene>,
    /// What lies over the scene while the next one is loading.
    notice: Option<LoadingBar>,
    /// The window does not show those two.
    is_stale: bool,
    refused_since: Option<Duration>,
    fade: Fade,
    /// What is drawn on where the window's own pixels are of another format.
    spare: Option<Image>,
}

fn open_window(sdl: &Sdl, size: Option<(u32, u32)>, fullscreen: bool) -> anyhow::Result<Window> {
    let video = sdl.video().map_err(|error| anyhow!("{NO_DISPLAY} ({error})"))?;
    let driver = video.current_video_driver();
    // Without a display SDL starts anyway, and draws to nowhere.
    if ["offscreen", "dummy"].contains(&driver) && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        bail!(NO_DISPLAY);
    }
    // Otherwise SDL presents through OpenGL, which without a GPU costs thirty times as much.
    if driver == "x11" {
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    let desktop = video.desktop_display_mode(0).map_or((1920, 1080), |mode| (mode.w as u32, mode.h as u32));
    let windowed = (desktop.0 * 5 / 6).min(desktop.1 * 5 / 6 * 16 / 9).min(1920);
    let (width, height) = size.unwrap_or(if fullscreen { desktop } else { (windowed, windowed * 9 / 16) });
    let mut builder = video.window("Shakki", width, height);
    builder.position_centered().resizable().allow_highdpi();
    if fullscreen {
        builder.fullscreen_desktop();
    }
    let mut window = builder.build().context("cannot open the window")?;
    window.set_minimum_size(SMALLEST.0.min(width), SMALLEST.1.min(height))?;
    // Otherwise holding a letter opens an input method's popup.
    video.text_input().stop();
    Ok(window)
}

fn rect(area: Area) -> Rect {
    Rect::new(area.left, area.top, area.width() as u32, area.height() as u32)
}

impl Display {
    /// A locked window cannot be closed, or left by the desktop's own keys.
    pub fn open(sdl: &Sdl, size: Option<(u32, u32)>, fullscreen: bool, is_locked: bool) -> anyhow::Result<Display> {
        let mut window = open_window(sdl, size, fullscreen)?;
        if is_locked {
            sdl2::hint::set("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
            sdl2::hint::set("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0");
            window.set_keyboard_grab(true);
        }
        Ok(Display {
            window,
            renderer: Renderer::new().map_err(anyhow::Error::msg)?,
            transitions: Transitions::default(),
            frame: None,
            scene: None,
            notice: None,
            is_stale: true,
            refused_since: None,
            fade: Fade::default(),
            spare: None,
        })
    }

    /// After the window was covered or resized.
    pub fn invalidate(&mut self) {
        self.renderer.forget_canvas();
        self.fade.stop();
        self.is_stale = true;
    }

    fn is_changing(&self) -> bool {
        self.fade.is_running() || self.transitions.is_running()
    }

    /// When it must be updated even if the scene stays the same.
    pub fn due(&self, now: Duration) -> Option<Duration> {
        (self.is_changing() || self.is_stale).then_some(now + FRAME)
    }

    /// True if the window now shows the scene.
    pub fn update(&mut self, scene: Scene, now: Duration, events: &EventPump) -> anyhow::Result<bool> {
        self.is_stale |= self.notice.take().is_some() || self.scene.as_ref() != Some(&scene);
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
        if self.is_stale || self.is_changing() {
            if let Err(error) = self.show(now, events) {
                self.invalidate();
                let since = *self.refused_since.get_or_insert(now);
                return if now - since < LONGEST_REFUSAL { Ok(false) } else { Err(anyhow!("cannot draw: {error}")) };
            }
            self.is_stale = false;
            self.refused_since = None;
        }
        Ok(true)
    }

    pub fn toggle_fullscreen(&mut self) {
        use sdl2::video::FullscreenType::{Desktop, Off};
        if let Err(error) =
            self.window.set_fullscreen(if self.window.fullscreen_state() == Off { Desktop } else { Off })
        {
            log::warn!("cannot change to or from full screen: {error}");
        }
    }

    /// What lies at this share of the window's width and height.
    pub fn hit(&self, (x, y): (f32, f32)) -> Option<Target> {
        let frame = self.frame.as_ref()?;
        frame.hit((x * frame.size.0 as f32) as i32, (y * frame.size.1 as f32) as i32)
    }

    /// A mouse position as a share of the window, whose units need not be pixels.
    pub fn share(&self, x: i32, y: i32) -> (f32, f32) {
        let (width, height) = self.window.size();
        ((x as f32 + 0.5) / width.max(1) as f32, (y as f32 + 0.5) / height.max(1) as f32)
    }

    fn show(&mut self, now: Duration, events: &EventPump) -> Result<(), String> {
        let mut surface = self.window.surface(events)?;
        let size = surface.size();
        let (width, height) = (size.0 as usize, size.1 as usize);
        if width == 0 || height == 0 {
            return Ok(());
        }
        let is_native = cfg!(target_endian = "little")
            && matches!(surface.pixel_format_enum(), PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888)
            && surface.pitch() == 4 * size.0;
        if self.frame.as_ref().is_none_or(|frame| frame.size != size) {
            self.spare = (!is_native).then(|| Image::clear(width, height));
            self.fade.stop();
            self.renderer.forget_canvas();
        }
        let mut frame = self.scene.as_ref().map(|scene| layout::lay_out(scene, size, &self.renderer.fonts));
        if let Some(notice) = &self.notice {
            frame = Some(loading::over(frame, notice, size, &self.renderer.fonts));
        }
        let Some(mut frame) = frame else { return Ok(()) };
        if self.scene.as_ref().is_some_and(|scene| scene.look.reduced_motion) {
            // With nothing to start from, every change is a cut.
            self.transitions = Transitions::default();
        }
        let is_new_screen = self.transitions.apply(&mut frame, now);
        let mut canvas = match &mut self.spare {
            Some(spare) => spare.canvas(),
            None => Canvas {
                width,
                pixels: surface.without_lock_mut().ok_or("the window's pixels are locked")?.as_chunks_mut().0,
            },
        };
        if is_new_screen {
            self.fade.start(&canvas, now);
        }
        if self.fade.is_running() {
            self.renderer.forget_canvas();
        }
        let started = Instant::now();
        let damaged = self.renderer.draw(&frame, &mut canvas);
        self.fade.blend(&mut canvas, now, started.elapsed());
        self.frame = Some(frame);
        let rects: Vec<Rect> = damaged.into_iter().map(rect).collect();
        if let Some(spare) = &mut self.spare {
            let drawn = Surface::from_data(spare.bytes.to_mut(), size.0, size.1, 4 * size.0, PixelFormatEnum::BGRA32)?;
            rects.iter().try_for_each(|&area| drawn.blit(area, &mut surface, area).map(drop))?;
        }
        if rects.is_empty() { Ok(()) } else { surface.update_window_rects(&rects) }
    }
}
