//! All that a job holds.

use super::bytes::{Wire, wire};
use crate::exercise::{
    Aim, Exercise, Find, Goal, Guess, Improve, LoseAll, Mating, PlayOut, Purpose, Recall, Tactic, Task,
};
use crate::job::Job;
use crate::opponent::Level;
use crate::rules::way::Way;

wire!(enum Job:
    Judge(a, b), Plan(a), Reply { history, level, time_left, seed }, Hint(a), Coach(a), Tip(a), Skim(a, b),
    Assess(a, b)
);
wire!(enum Level: One, Two, Three, Four, Five);
wire!(struct Exercise { position, goal, limit });
wire!(enum Goal: Task(a), Mate(a), Tactic(a), Recall(a), Guess(a), LoseAll(a), Find(a), Improve(a), PlayOut(a));
wire!(enum Task:
    Visit(a), Capture(a), Promote(a), EnPassant, Castle(a), Check, Mate, Stalemate, Escape(a), Save(a), AnyMove,
    Written(a)
);
wire!(enum Way: Flee, Capture, Block);
wire!(struct Mating);
wire!(struct Tactic { line, aim, is_vouched });
wire!(enum Aim: Win, Defend);
wire!(struct Recall(a));
wire!(struct Guess { played, good_too });
wire!(struct LoseAll);
wire!(struct Find(a));
wire!(struct Improve { played, line });
wire!(struct PlayOut { purpose, line });
wire!(enum Purpose: Mate, Promote, Draw);
