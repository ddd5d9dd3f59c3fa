//! All that an answer holds.

use super::bytes::{Wire, wire};
use crate::exercise::{Miss, Outcome, Plan, Reason, Refutation, Resource};
use crate::job::Answer;
use crate::mistake::Mistake;
use crate::motif::{Cost, Gain, Idea, Motif, Oversight, Pattern, Placed, Principle, Reply, Start, Story, Threat};
use crate::review::{Advice, Cause, Finding, Grade, Slip, Tip};

wire!(enum Answer: Judged(a), Move(a), Advised(a), Warned(a), Tipped(a), Skimmed(a), Assessed(a), Planned(a));
wire!(enum Outcome: Done { reply, is_intended }, Continue { reply }, Failed(a), Unknown);
wire!(struct Refutation { line, reason });
wire!(enum Reason: Miss(a), NoMate(a), Costs(a));
wire!(enum Miss:
    Stalemate, OnlyCheck, NoCheck, OtherWay(a), StillAttacked, OtherWritten, OtherMove, DeadEnd, OtherAim,
    AsInTheGame, NotBest, KingTakes(a, b), WinGone(a), DrawGone(a), TooSlow
);
wire!(enum Resource: Opposition, KingArrives, PawnRuns, Unnamed);
wire!(enum Plan: Way { moves, line }, Impossible, Unknown);
wire!(enum Mistake:
    Mated(a, b), Stalemate, KingEscapes(a), KingTakes(a, b), CheckerTaken(a), Blocked(a, b), NoCheck, Taken(a, b),
    CounterCheck(a, b), TooSlow(a, b)
);
wire!(struct Advice { best, cause, story });
wire!(enum Tip: Chance(a), Threat(a));
wire!(struct Finding { ply, grade, loss, best, reply, slip, cause });
wire!(enum Grade: Blunder, Mistake, Good);
wire!(struct Slip { cost, oversight, line });
wire!(enum Cause: Wins(a), Defends(a), Follows(a), Unnamed);
wire!(struct Story { solver, motifs, gain, points, start, line });
wire!(struct Motif { ply, idea, weight });
wire!(enum Start: OutOfCheck, Check, Capture, Calm);
wire!(enum Gain: Mate, Piece(a), Two(a, b), Trade { won, lost }, Queen, Material, Parry(a), Unclear);
wire!(enum Principle: Castle, Develop, Centre, OpenFile, ActiveKing);
wire!(enum Oversight:
    WasGuarding { mover, ward }, WasShielding { mover, ward }, WasCovering { mover, square }, WasAttacked(a),
    MateWasThreatened, DearCapture(a), UnsafeSquare(a)
);
wire!(enum Pattern:
    BackRank, Smothered, Arabian(a), Anastasia(a), Boden(a), Hook(a), Supported(a), Ladder(a), Net(a), Alone
);
wire!(struct Placed { color, role, square });
wire!(struct Reply { side, played, san });
wire!(enum Cost:
    Mated { reply, king, is_played }, MatedSoon { reply, last }, Stalemate { king }, Taken { reply, lost },
    Tactic { reply, idea, lost }, TakenNext { reply, capture, lost }, Promotes { reply }, Traded { reply },
    Escapes { reply }, Gone { reply }, Weaker { reply }
);
wire!(enum Threat: Check, Mate(a), Capture(a, b), Chase(a), Promotion(a));
wire!(enum Idea:
    Loose { by, target }, Fork { by, targets }, Pin { by, pinned, behind, spared, is_new },
    Skewer { by, front, behind }, Discovery { by, target, mover, second }, DoubleCheck { by, king },
    GuardTaken { by, guard, post, ward }, Deflection { by, guard, to, post, ward },
    Attraction { by, lured, is_trade }, Trap { by, target }, Promotion { by }, Defence { by, threat },
    Mate { by, king, pattern }, Sacrifice { by, taker, opens }, Quiet { by, threatens_mate }, Castling { by },
    EnPassant { by }, TwoThreats { by, targets }, CheckAndPawn { by, king, target }, CheckFirst { by, king, target },
    TradeFirst { by, traded, target }, Exchange { by, target }, PawnEnding { by }, MateThreat { by, square },
    Capture { by, target }, PassedPawn { by }, Attack { by, target }, Move { by }
);
