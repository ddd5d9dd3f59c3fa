//! What a frame and the disc cost, against a plain copy of the screen's pixels in the same run.

use crate::layout::lay_out;
use crate::player::driver::Driver;
use crate::player::record::Saved;
use crate::player::venue::Venue;
use crate::player::{Event, FRAME, Player};
use crate::render::Renderer;
use crate::scene::Button;
use crate::shell::folder;
use anyhow::ensure;
use shakki_art::image::Image;
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

const SIZES: [(u32, u32); 2] = [(1920, 1080), (3840, 2160)];
const GAME: &str = "games/1972-fischer-spassky";
/// The game's first half-moves, while nearly all the pieces are on the board.
const MOVES: usize = 20;

/// The times of one kind of work.
#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = black_box(work());
        self.0.push(started.elapsed());
        result
    }

    fn median(&mut self) -> Duration {
        self.0.sort_unstable();
        self.0[self.0.len() / 2]
    }
}

/// The kinds of work take turns, so that whatever else the machine does falls on all of them alike.
fn measure(size: (u32, u32)) -> anyhow::Result<[(&'static str, Times); 6]> {
    let disc = Rc::new(folder::load(None, &[])?);
    let mut driver =
        Driver::new(Player::new(Rc::clone(&disc), Venue::home(disc.translations.home()), Saved::default(), 0));
    ensure!(driver.open(&GAME.into()), "there is no page {GAME}");
    driver.send(Event::Press(Button::Play));
    let mut renderer = Renderer::new().map_err(anyhow::Error::msg)?;
    let [mut screen, mut other] = [(); 2].map(|()| Image::clear(size.0 as usize, size.1 as usize));
    let [mut copy, mut damaged, mut full, mut uncached, mut load, mut compile] = [(); 6].map(|()| Times::default());
    let mut draw = |driver: &Driver, renderer: &mut Renderer| {
        renderer.draw(&lay_out(&driver.player.scene(), size, &renderer.fonts), &mut screen.canvas())
    };
    let source = Image { bytes: vec![1; other.bytes.len()].into(), ..other.clone() };
    for _ in 0..MOVES {
        driver.send(Event::Press(Button::Next));
        draw(&driver, &mut renderer);
        while driver.player.scene().body.board().is_some_and(|board| board.moving) {
            damaged.of(|| {
                driver.wait(FRAME);
                draw(&driver, &mut renderer)
            });
        }
        for _ in 0..5 {
            copy.of(|| other.bytes.to_mut().copy_from_slice(black_box(&source.bytes)));
            renderer.forget_canvas();
            full.of(|| draw(&driver, &mut renderer));
        }
        renderer = Renderer::new().map_err(anyhow::Error::msg)?;
        uncached.of(|| draw(&driver, &mut renderer));
        let disc = load.of(|| folder::load(None, &[]))?;
        compile.of(|| disc.pages().into_iter().filter_map(|page| disc.open(page)).count());
    }
    Ok([
        ("a plain copy of the pixels", copy),
        ("a damaged frame, while a piece moves", damaged),
        ("a full frame", full),
        ("a full frame with nothing cached", uncached),
        ("loading the disc", load),
        ("compiling all its pages", compile),
    ])
}

/// Prints the medians as a Markdown table.
pub fn run() -> anyhow::Result<()> {
    println!("| screen | work | ms | copies |\n|---|---|---|---|");
    for size in SIZES {
        let medians = measure(size)?.map(|(work, mut times)| (work, times.median()));
        for (work, time) in medians {
            let (milliseconds, copies) = (time.as_secs_f64() * 1000.0, time.div_duration_f64(medians[0].1));
            println!("| {}×{} | {work} | {milliseconds:.2} | {copies:.1} |", size.0, size.1);
        }
    }
    Ok(())
}
