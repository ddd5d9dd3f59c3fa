//! Reads a cue, and acts it out on the board.

use super::board::LessonBoard;
use crate::disc::phrases::{CUES, misspelt, place, read_move, side, square, squares};
use crate::disc::shot::{Prop, Shot};
use crate::scene::marks::{self, Mark, Tone};
use engine::rules::clock::Clock;
use engine::rules::diagram::Diagram;
use engine::rules::history::{History, Verdict};
use engine::rules::position::AnyPosition;
use engine::rules::refusal::refusal;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Color, File, Rank, Square};

impl LessonBoard {
    pub fn perform(&mut self, cue: &str) -> Result<(), String> {
        let tints = |squares: Bitboard| squares.into_iter().map(|square| Mark::Tint(square, Tone::Plan)).collect();
        match cue.split_whitespace().collect::<Vec<_>>()[..] {
            ["play", ref moves @ ..] if !moves.is_empty() => {
                for word in moves {
                    self.play(read_move(self.position(), word)?);
                }
            }
            ["reach", from] => self.reach(self.occupied(from)?),
            ["attacks", name @ ("white" | "black")] => self.attacks(self.board().by_color(side(name)?)),
            ["attacks", from] => self.attacks(self.occupied(from)?.into()),
            ["escapes", king] => {
                let king = self.occupied(king)?;
                let color = Color::ALL.into_iter().find(|&color| self.board().king_of(color) == Some(king));
                self.mark(marks::escapes(self.board(), king, color.ok_or(format!("there is no king on {king}"))?));
            }
            ["refuse", tried] => self.refuse(tried, None)?,
            ["refuse", tried, expected] => self.refuse(tried, Some(expected))?,
            ["verdict", claimed] => self.verdict(claimed)?,
            ["resign", loser] => self.declare(Verdict::of_resignation(self.position(), side(loser)?)),
            ["claim", "even"] => self.claims.push((self.position().clone(), None)),
            ["claim", name @ ("white" | "black")] => self.claims.push((self.position().clone(), Some(side(name)?))),
            ["agree"] => self.declare(Verdict::Agreed),
            ["mark", "light"] => self.mark(tints(Bitboard::LIGHT_SQUARES)),
            ["mark", "dark"] => self.mark(tints(Bitboard::DARK_SQUARES)),
            ["mark", "file", name] => {
                self.mark(tints(name.parse().ok().and_then(File::from_char).ok_or("a file is a to h")?.into()));
            }
            ["mark", "rank", name] => {
                self.mark(tints(name.parse().ok().and_then(Rank::from_char).ok_or("a rank is 1 to 8")?.into()));
            }
            ["mark", ref words @ ..] => self.mark(tints(squares(words)?)),
            ["arrow", ref route @ ..] if route.len() > 1 => {
                let route = route.iter().map(|word| square(word)).collect::<Result<_, _>>()?;
                self.mark(vec![Mark::Arrow(route, Tone::Plan)]);
            }
            ["threat", from, to] => {
                let (from, to) = (self.occupied(from)?, square(to)?);
                if !self.board().attacks_from(from).contains(to) {
                    return Err(format!("the piece on {from} does not attack {to}"));
                }
                self.mark(vec![Mark::Arrow(vec![from, to], Tone::Threat)]);
            }
            ["place", ref pieces @ ..] => self.place(pieces)?,
            ["back"] => {
                let before = self.board().clone();
                self.push(self.still().resting(500));
                self.history = self.step_start.clone();
                self.push(Shot::dissolve(&before, self.board()).resting(400));
            }
            ["clear"] => self.push(Shot::still(self.board(), Vec::new()).resting(200)),
            ["pause"] => self.push(self.still().resting(1000)),
            ["clock", control] => self.start_clock(control)?,
            ["clock-at", white, black] => self.set_clock([white, black], None)?,
            ["clock-at", white, black, moves] => self.set_clock([white, black], Some(moves))?,
            ["think", seconds] => {
                self.think(seconds.parse().map_err(|_| format!("{seconds} is not a number of seconds"))?)?
            }
            [how @ ("post" | "email"), word] => self.post(read_move(self.position(), word)?, how == "email"),
            ["write", word] => self.write(word)?,
            ["letters"] => {
                self.prop = Some(Prop::Letters);
                self.push(self.still());
            }
            _ => return Err(misspelt("cue", cue, &CUES)),
        }
        Ok(())
    }

    /// Shows a piece's moves whoever's turn it is.
    fn reach(&mut self, from: Square) {
        let position = self.position();
        let waiting = position.mover().is_some_and(|mover| Some(mover) != self.board().color_at(from));
        let moves = if waiting { Diagram::new(self.board().clone()).legal_moves() } else { position.legal_moves() };
        self.marks.retain(|mark| !matches!(mark, Mark::Trail(_)) && *mark != Mark::Tint(from, Tone::Threat));
        self.mark(marks::reach(&moves, from));
    }

    fn attacks(&mut self, attackers: Bitboard) {
        let attacked = attackers.into_iter().fold(Bitboard::EMPTY, |all, from| all | self.board().attacks_from(from));
        let own =
            attackers.first().and_then(|from| self.board().color_at(from)).map(|color| self.board().by_color(color));
        let origin = attackers.single_square().map(|from| Mark::Tint(from, Tone::Threat));
        self.mark(
            origin.into_iter().chain((attacked & !own.unwrap_or_default()).into_iter().map(Mark::Cross)).collect(),
        );
    }

    fn refuse(&mut self, tried: &str, expected: Option<&str>) -> Result<(), String> {
        let Ok(UciMove::Normal { from, to, .. }) = tried.parse() else {
            return Err(format!("{tried} is not two squares, such as e2e5"));
        };
        self.occupied(&from.to_string())?;
        let refused = refusal(self.position(), from, to).ok_or(format!("{tried} is a legal move here"))?;
        if let Some(expected) = expected.filter(|&expected| expected != refused.cause.name()) {
            return Err(format!("{tried} is refused as {}, not as {expected}", refused.cause.name()));
        }
        let [bounce, reason] = Shot::of_refusal(self.board(), self.marks.clone(), &refused);
        self.push(bounce);
        self.push(reason.resting(2500));
        Ok(())
    }

    fn verdict(&mut self, claimed: &str) -> Result<(), String> {
        let flag = self.clock.as_ref().and_then(Clock::fallen).map(|fallen| Verdict::of_flag(self.position(), fallen));
        let verdict = flag.or_else(|| self.history.verdict());
        let found = match verdict {
            None => "none",
            Some(Verdict::NoPieces { .. } | Verdict::NoMoves { .. }) => "antichess-win",
            Some(verdict) => verdict.name().0,
        };
        if found != claimed {
            return Err(format!("the verdict here is {found}, not {claimed}"));
        }
        verdict.into_iter().for_each(|verdict| self.declare(verdict));
        Ok(())
    }

    fn place(&mut self, pieces: &[&str]) -> Result<(), String> {
        let AnyPosition::Diagram(mut diagram) = self.position().clone() else {
            return Err("pieces can be placed only on a diagram".into());
        };
        place(&mut diagram.board, pieces.iter().copied())?;
        let mut shot = Shot::still(&diagram.board, self.marks.clone());
        let appearing = Shot::dissolve(self.board(), &diagram.board);
        shot.motion = appearing.motion;
        shot.action = appearing.action;
        self.history = History::new(AnyPosition::Diagram(diagram));
        self.push(shot.resting(500));
        Ok(())
    }
}
