//! Opening the window as each kind of screen needs it.

use anyhow::{Context, anyhow, bail};
use sdl2::Sdl;
use sdl2::pixels::PixelFormatEnum;
use sdl2::video::Window;

const SMALLEST: (u32, u32) = (480, 270);
const NO_DISPLAY: &str = "there is no display to open a window on. `shakki drive` runs the same player without one";
/// These must be set before SDL starts its video.
const HINTS: [(&str, &str); 4] = [
    ("SDL_APP_NAME", "Shakki"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_SCREENSAVER_INHIBIT_ACTIVITY_NAME", "Playing a film"),
    // Otherwise Windows draws it at 100% and stretches that.
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
];

/// Xlib would spend a third of the start on its table of composed letters, and only keys are read here.
/// Call it before any thread is started.
pub fn skip_composed_letters() {
    // SAFETY: no other thread reads the environment yet.
    #[cfg(target_os = "linux")]
    unsafe {
        std::env::set_var("XCOMPOSEFILE", "/dev/null")
    };
}

pub fn open(sdl: &Sdl, size: Option<(u32, u32)>, fullscreen: bool) -> anyhow::Result<Window> {
    HINTS.into_iter().for_each(|(name, value)| _ = sdl2::hint::set(name, value));
    let video = sdl.video().map_err(|error| anyhow!("{NO_DISPLAY} ({error})"))?;
    let driver = video.current_video_driver();
    // Without a display SDL starts anyway, and draws to nowhere.
    if ["offscreen", "dummy"].contains(&driver) && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        bail!(NO_DISPLAY);
    }
    let desktop = video.desktop_display_mode(0);
    // Otherwise SDL presents through OpenGL, which without a GPU costs thirty times as much. Only that can fill a 30-bit screen.
    let is_deep = desktop
        .as_ref()
        .is_ok_and(|mode| matches!(mode.format, PixelFormatEnum::ARGB2101010 | PixelFormatEnum::Unknown));
    if driver == "x11" && !is_deep {
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    // Otherwise SDL flips in the middle of a frame, which tears, and can garble a Pi's picture.
    if driver.eq_ignore_ascii_case("kmsdrm") {
        sdl2::hint::set("SDL_RENDER_VSYNC", "1");
    }
    let desktop = desktop.map_or((1920, 1080), |mode| (mode.w as u32, mode.h as u32));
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
