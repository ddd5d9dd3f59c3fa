//! What a puzzle shows.

use super::{Phase, Solving};
use crate::player::parts::entry;
use crate::player::screen::{View, ViewContext};
use crate::scene::{Body, Button, Mood, Panel, PuzzleStatus};

use shakmaty::Position;

fn words_beside(solving: &Solving, context: &ViewContext) -> [Panel; 2] {
    let (words, puzzle) = (context.words, solving.puzzle());
    let has_begun = solving.moves_left < puzzle.mate;
    let goal =
        words.with(if has_begun { "puzzle.left" } else { "puzzle.goal" }, &[("moves", solving.moves_left.into())]);
    let said = match &solving.phase {
        Phase::Solved => {
            let praise = words.get(if solving.revealing { "puzzle.shown" } else { "puzzle.solved" });
            return [Panel::Kicker(praise), Panel::Caption(words.why_mate(&solving.position))];
        }
        _ if solving.revealing => Panel::Caption(words.get("puzzle.showing")),
        Phase::Wrong { mistake: Some(mistake), .. } => Panel::remark(words.mistake(*mistake), Mood::Bad),
        Phase::Wrong { mistake: None, .. } => Panel::remark(words.get("puzzle.unknown"), Mood::Plain),
        Phase::Judging(_) => Panel::Caption(words.get("puzzle.judging")),
        Phase::Replying { .. } => Panel::remark(words.get("puzzle.right"), Mood::Good),
        Phase::Asking => solving.play_board.remark(context).unwrap_or_else(|| {
            let side = ("side", solving.position.turn().to_string().into());
            Panel::Caption(match &solving.last_reply {
                Some(reply) => words.with("puzzle.replied", &[("move", words.san(reply).into()), side]),
                None if solving.position.legal_ep_square().is_some() => words.with("puzzle.double-step", &[side]),
                None => words.find(&puzzle.lesson).unwrap_or_else(|| words.with("puzzle.your-move", &[side])),
            })
        }),
    };
    [Panel::Kicker(goal), said]
}

pub fn view(solving: &Solving, context: &ViewContext) -> View {
    let (words, puzzle, play_board) = (context.words, solving.puzzle(), &solving.play_board);
    let title = entry::title(&solving.set.page_of(solving.index), context.disc, words);
    let heading = Panel::Heading(words.find(&puzzle.name).unwrap_or_else(|| title.clone()));
    let panels = [heading].into_iter().chain(words_beside(solving, context)).collect();
    let (flat, state, ok) = match &solving.phase {
        Phase::Wrong { flat, .. } => (flat.view(play_board.bottom), "wrong", Some("try-again")),
        Phase::Solved if solving.index + 1 < solving.set.puzzles.len() => {
            (play_board.board([]), "solved", Some("next-puzzle"))
        }
        Phase::Solved => (play_board.board([]), "solved", Some("to-list")),
        Phase::Asking if !solving.revealing => (play_board.board([]), "your-move", None),
        _ => (play_board.board([]), "reply", None),
    };
    let mut view = play_board.view(title, panels, flat, context);
    if let (Phase::Wrong { .. }, Body::Board { board, .. }) = (&solving.phase, &mut view.body) {
        *board = play_board.board([]);
        view.hints.clear();
    }
    view.hints.splice(0..0, ok.map(|label| context.hint(&[Button::Ok], label)));
    let (mate_in, moves_left) = (puzzle.mate, solving.moves_left);
    view.status.puzzle = Some(PuzzleStatus { fen: solving.any().fen(), mate_in, moves_left, state });
    view
}
