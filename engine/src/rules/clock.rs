//! Time controls, and the two linked clocks.

use shakmaty::{ByColor, Color};
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Period {
    /// None for sudden death.
    moves: Option<u32>,
    minutes: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TimeControl {
    periods: Vec<Period>,
    increment: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub left: ByColor<Duration>,
    pub moves: ByColor<u32>,
    pub running: Color,
}

impl TimeControl {
    /// Reads `SD/30`, `40/120,SD/60` or `3+2`: minutes, and seconds added with each move.
    pub fn read(text: &str) -> Option<TimeControl> {
        let number = |text: &str| text.trim().parse::<u16>().ok().map(u32::from);
        if let Some((minutes, increment)) = text.split_once('+') {
            let periods = vec![Period { moves: None, minutes: number(minutes)? }];
            return Some(TimeControl { periods, increment: number(increment)? });
        }
        let period = |text: &str| {
            let (moves, minutes) = text.trim().split_once('/')?;
            Some(Period { moves: if moves == "SD" { None } else { Some(number(moves)?) }, minutes: number(minutes)? })
        };
        Some(TimeControl { periods: text.split(',').map(period).collect::<Option<_>>()?, increment: 0 })
    }
}

impl std::fmt::Display for TimeControl {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let written = |period: &Period| match (period.moves, self.increment) {
            (Some(moves), _) => format!("{moves}/{}", period.minutes),
            (None, 0) => format!("SD/{}", period.minutes),
            (None, increment) => format!("{}+{increment}", period.minutes),
        };
        f.write_str(&self.periods.iter().map(written).collect::<Vec<_>>().join(", "))
    }
}

fn minutes(count: u32) -> Duration {
    Duration::from_secs(u64::from(count) * 60)
}

impl Clock {
    pub fn new(control: TimeControl, running: Color) -> Clock {
        let first = minutes(control.periods.first().map_or(0, |period| period.minutes));
        Clock { control, left: ByColor::new_with(|_| first), moves: ByColor::default(), running }
    }

    pub fn run(&mut self, time: Duration) {
        self.left[self.running] = self.left[self.running].saturating_sub(time);
    }

    /// Ends the running side's move, and adds the time that it has earned.
    pub fn press(&mut self) {
        let side = self.running;
        self.moves[side] += 1;
        self.left[side] += Duration::from_secs(self.control.increment.into());
        let mut required = 0;
        for pair in self.control.periods.windows(2) {
            required += pair[0].moves.unwrap_or(0);
            if self.moves[side] == required {
                self.left[side] += minutes(pair[1].minutes);
            }
        }
        self.running = !side;
    }

    pub fn fallen(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.left[side].is_zero())
    }
}

/// How long until a face that counts down from `left` shows another second.
pub fn until_next_second(left: Duration) -> Duration {
    match left.subsec_nanos() {
        0 => Duration::from_secs(1),
        nanos => Duration::new(0, nanos),
    }
}

/// `4:07` or `1:59:30`, rounded up so that 0:00 means a fallen flag.
pub fn face(left: Duration) -> String {
    match left.as_secs() + u64::from(left.subsec_nanos() > 0) {
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

pub fn read_face(text: &str) -> Option<Duration> {
    let parts = text.split(':').map(|part| part.parse::<u16>().ok()).collect::<Option<Vec<_>>>()?;
    let seconds = || parts.iter().fold(0, |sum, &part| sum * 60 + u64::from(part));
    (2..=3).contains(&parts.len()).then(|| Duration::from_secs(seconds()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(control: &str) -> Clock {
        Clock::new(TimeControl::read(control).unwrap(), Color::White)
    }

    #[test]
    fn move_forty_earns_the_second_period_once() {
        let mut clock = clock("40/120,SD/60");
        (0..78).for_each(|_| clock.press());
        assert_eq!(face(clock.left.white), "2:00:00");
        clock.press();
        assert_eq!((face(clock.left.white), face(clock.left.black)), ("3:00:00".into(), "2:00:00".into()));
        (0..200).for_each(|_| clock.press());
        assert_eq!(face(clock.left.white), "3:00:00");
    }

    #[test]
    fn only_the_running_side_loses_time_and_its_flag() {
        let mut clock = clock("3+2");
        clock.run(Duration::from_millis(10_500));
        clock.press();
        assert_eq!(face(clock.left.white), "2:52");
        clock.run(Duration::from_millis(179_999));
        assert_eq!((face(clock.left.black), clock.fallen()), ("0:01".into(), None));
        clock.run(Duration::from_secs(5));
        assert_eq!(clock.fallen(), Some(Color::Black));
    }

    #[test]
    fn controls_are_written_as_they_are_read() {
        for text in ["SD/5", "40/120, SD/60", "3+2"] {
            assert_eq!(TimeControl::read(text).unwrap().to_string(), text);
        }
        assert_eq!(TimeControl::read("five"), None);
    }
}
