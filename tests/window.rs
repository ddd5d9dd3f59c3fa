//! Works the real window under Xvfb with xdotool, and compares its pixels with `drive`'s.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

const SHAKKI: &str = env!("CARGO_BIN_EXE_shakki");

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Gives up only after a time that no working machine needs.
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let held = (0..1200).any(|_| {
        sleep(Duration::from_millis(50));
        holds()
    });
    assert!(held, "never: {what}");
}

/// The RGB pixels of Xvfb's screen, which it keeps as an XWD file.
fn screen(folder: &Path) -> Vec<u8> {
    let xwd = fs::read(folder.join("Xvfb_screen0")).unwrap();
    let field = |index: usize| u32::from_be_bytes(xwd[4 * index..][..4].try_into().unwrap()) as usize;
    xwd[field(0) + 12 * field(19)..].chunks_exact(4).flat_map(|bgrx| [bgrx[2], bgrx[1], bgrx[0]]).collect()
}

fn driven(folder: &Path, size: &str, commands: &str) -> Vec<u8> {
    let keys = format!("{commands} wait 60000 shot shot.png");
    let drive = Command::new(SHAKKI)
        .args(["drive", "--device", "keyboard", "--lang", "fi", "--size", size, "--keys", &keys])
        .current_dir(folder)
        .output();
    assert!(drive.unwrap().status.success());
    let mut png = png::Decoder::new(BufReader::new(File::open(folder.join("shot.png")).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    png.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn the_window_shows_what_drive_shows_and_quits_only_on_ctrl_q() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nocursor", "-fbdir"]).arg(folder);
    let mut server =
        Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb, which scripts/test installs"));
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let xdotool = |words: &str| {
        assert!(Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &display).status().unwrap().success());
    };
    fs::write(folder.join("config.toml"), "").unwrap();
    let mut shakki = Command::new(SHAKKI);
    shakki
        .args(["--lang", "fi", "--size", "1280x720", "--state", "state", "--config", "config.toml"])
        .current_dir(folder);
    let mut player = Running(
        shakki.env("DISPLAY", &display).env("SDL_VIDEODRIVER", "x11").env("SDL_AUDIODRIVER", "dummy").spawn().unwrap(),
    );

    let mut commands = String::new();
    for (input, same_in_drive) in [
        ("sleep 0", ""),
        ("key Escape Return Down Down Down Down", "back ok down down down down"),
        ("key Return l", "ok lang"),
        ("key Escape Escape 2 Return Return", "back back 2 ok ok"),
        ("mousemove 1014 575 click 1 sleep 0.2 mousemove 1014 277 click 1", "tap 1014 575 tap 1014 277"),
    ] {
        xdotool(input);
        commands += &format!(" {same_in_drive}");
        let expected = driven(folder, "1280x720", &commands);
        eventually(&commands, || screen(folder) == expected);
    }
    assert!(fs::read_to_string(folder.join("state/progress.toml")).unwrap().contains("puzzles/easy/"));

    xdotool("key ctrl+q");
    eventually("the player quits", || player.0.try_wait().unwrap().is_some());
    assert!(player.0.wait().unwrap().success());
}
