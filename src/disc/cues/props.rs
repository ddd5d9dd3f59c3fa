//! The cues that put something beside the board: a clock, a letter in the post or a written move.

use super::board::LessonBoard;
use crate::disc::phrases::read_move;
use crate::disc::shot::Prop;
use crate::scene::marks::{self, Tone};
use engine::rules::clock::{Clock, TimeControl, read_face};
use engine::rules::notation::numbered;
use shakmaty::{Color, Move};
use std::time::Duration;

/// Thinking up to this long is shown in real time, and anything longer is fast-forwarded.
const REAL_TIME: Duration = Duration::from_secs(4);
const FAST_FORWARD: Duration = Duration::from_millis(2500);
const IN_THE_POST: Duration = Duration::from_millis(1700);
const BY_EMAIL: Duration = Duration::from_millis(800);

impl LessonBoard {
    pub(super) fn start_clock(&mut self, control: &str) -> Result<(), String> {
        let control = TimeControl::read(control).ok_or("a time control is like SD/30, 40/120,SD/60 or 3+2")?;
        self.clock = Some(Clock::new(control, self.position().turn()));
        self.push(self.still().resting(400));
        Ok(())
    }

    fn running_clock(&mut self) -> Result<&mut Clock, String> {
        self.clock.as_mut().ok_or("set up a clock first".into())
    }

    pub(super) fn set_clock(&mut self, faces: [&str; 2], moves: Option<&str>) -> Result<(), String> {
        let clock = self.running_clock()?;
        for (color, face) in [Color::White, Color::Black].into_iter().zip(faces) {
            clock.left[color] = read_face(face).ok_or(format!("{face} is not a time such as 4:30"))?;
            if let Some(moves) = moves {
                clock.moves[color] =
                    moves.parse::<u16>().map_err(|_| format!("{moves} is not a number of moves"))?.into();
            }
        }
        // The viewer never sees the clock as it was before being set.
        let set = Prop::Clock { clock: clock.clone(), spends: Duration::ZERO };
        self.shots
            .iter_mut()
            .rev()
            .take_while(|shot| shot.motion.is_none())
            .for_each(|shot| shot.prop = Some(set.clone()));
        self.push(self.still().resting(400));
        Ok(())
    }

    pub(super) fn think(&mut self, seconds: u32) -> Result<(), String> {
        let clock = self.running_clock()?;
        let spends = Duration::from_secs(seconds.into()).min(clock.left[clock.running]);
        let prop = Some(Prop::Clock { clock: clock.clone(), spends });
        clock.run(spends);
        let mut shot = self.still();
        shot.prop = prop;
        shot.action = if spends <= REAL_TIME { spends } else { FAST_FORWARD };
        self.push(shot);
        Ok(())
    }

    pub(super) fn post(&mut self, m: Move, by_email: bool) {
        let sender = self.position().turn();
        let written = numbered(self.position().move_number(), sender, &self.position().san(m));
        let letter = |way| Some(Prop::Post { sender, written: written.clone(), by_email, way });
        self.prop = letter((0.0, 0.0));
        self.push(self.still().resting(400));
        let mut travel = self.still();
        travel.prop = letter((0.0, 1.0));
        travel.action = if by_email { BY_EMAIL } else { IN_THE_POST };
        self.push(travel.resting(200));
        self.prop = letter((1.0, 1.0));
        self.play(m);
    }

    pub(super) fn write(&mut self, word: &str) -> Result<(), String> {
        let m = read_move(self.position(), word)?;
        let san = self.position().san(m);
        if san != word {
            return Err(format!("this move is written {san}"));
        }
        self.prop = Some(Prop::Written(san));
        self.mark(vec![marks::arrow(m, Tone::Plan)]);
        self.push(self.still().resting(700));
        self.play(m);
        Ok(())
    }
}
