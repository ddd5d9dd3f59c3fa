//! What a game shows.

use super::dialog::{Dialog, Question};
use super::state::Game;
use crate::disc::GameKind;
use crate::player::parts::time_controls::clock_name;
use crate::player::parts::{entry, ladder, props, saved_game};
use crate::player::screen::{View, ViewContext};
use crate::scene::marks::{self, Mark, Tone};
use crate::scene::{Body, Button, Clocks, GameStatus, Item, Mood, Panel, Seat, Status, motif};
use crate::text::Words;
use engine::review::Tip;
use engine::rules::history::Verdict;
use engine::rules::notation::role_name;
use engine::rules::position::AnyPosition;
use engine::rules::small_game::SmallGame;
use shakmaty::{Color, Move};

pub fn view(game: &Game, context: &ViewContext) -> View {
    let title = entry::title(&game.options.page, context.disc, context.words);
    let clocks = game.clock.as_ref().map(|clock| {
        let mut clocks = props::clocks(clock, game.is_ticking(), context.words);
        clocks.control = clock_name(Some(&clocks.control), context.words);
        clocks.faces.iter_mut().zip(Color::ALL).for_each(|(it, side)| it.name = player(game, side, context.words));
        clocks
    });
    let mut view = match &game.dialog {
        Some(dialog) => dialog_view(game, dialog, title, clocks.map(Panel::Clocks), context),
        None => {
            let top = seats(game, clocks.as_ref(), context.words);
            let (counsel, marks) = counsel(game, context.words).unzip();
            let said = game
                .play_board
                .remark(context)
                .or(counsel.map(|text| Panel::remark(text, Mood::Plain)))
                .unwrap_or_else(|| commentary(game, context.words));
            game.play_board.view(
                title,
                vec![top, Panel::Kicker(turn(game, context.words)), said],
                game.play_board.board(marks.unwrap_or_default()),
                context,
            )
        }
    };
    view.status.game = Some(GameStatus {
        fen: game.history.now().fen(),
        turn: if game.is_computers_turn() { "computer" } else { "viewer" },
        result: game.ending.and_then(Verdict::outcome).map(|outcome| outcome.to_string()),
        clocks: game.clock_times(),
    });
    view
}

fn player(game: &Game, side: Color, words: Words) -> String {
    match game.options.viewer {
        None => words.about_side("side", side),
        Some(viewer) if viewer == side => words.get("person-player"),
        Some(_) => ladder::name(game.options.rung, words),
    }
}

fn seats(game: &Game, clocks: Option<&Clocks>, words: Words) -> Panel {
    let seat = |color: Color| {
        let own = game.history.played().iter().filter(|(before, _)| before.turn() == color);
        let name = match player(game, color, words) {
            level if game.options.viewer == Some(!color) && clocks.is_none() => {
                format!("{}, {level}", words.get("person-computer"))
            }
            name => name,
        };
        let clock = clocks.map(|clocks| clocks.faces[color.fold_wb(0, 1)].clone());
        Seat { clock, ..Seat::new(color, name, own.map(|(_, m)| *m)) }
    };
    Panel::Seats([seat(!game.play_board.bottom), seat(game.play_board.bottom)])
}

/// A capture and the computer's move are told in words, since a beginner often fails to see them.
fn last_move(game: &Game, before: &AnyPosition, m: Move, words: Words) -> String {
    let written = ("move", words.numbered(before.move_number(), before.turn(), &before.san(m)).into());
    let id = match (m.capture(), game.options.viewer) {
        (None, Some(viewer)) if viewer != before.turn() && m.is_castle() => "game.computer-castled",
        (None, Some(viewer)) if viewer != before.turn() => "game.computer-moved",
        (None, _) => "game.last-move",
        (_, None) => "game.side-took",
        (_, Some(viewer)) if viewer == before.turn() => "game.you-took",
        _ => "game.computer-took",
    };
    let piece = ("piece", role_name(m.capture().unwrap_or(m.role())).into());
    words.with(id, &[written, piece, ("side", before.turn().to_string().into())])
}

fn turn(game: &Game, words: Words) -> String {
    match game.options.viewer {
        None => words.about_side("game.turn", game.turn()),
        Some(_) if game.is_computers_turn() => words.get("game.thinking"),
        Some(_) => words.get("game.your-turn"),
    }
}

fn commentary(game: &Game, words: Words) -> Panel {
    let (now, kind) = (game.history.now(), game.options.kind);
    let must_capture = kind == GameKind::Antichess && now.legal_moves().first().is_some_and(|m| m.is_capture());
    match (game.history.verdict(), game.history.played().last()) {
        (Some(verdict), _) => Panel::remark(words.verdict(verdict), Mood::Plain),
        _ if must_capture && !game.is_computers_turn() => Panel::remark(words.get("game.must-capture"), Mood::Plain),
        _ if let (Some(small), AnyPosition::Diagram(diagram)) = (kind.small(), now) => {
            let side = ("side", game.options.viewer.unwrap_or(game.turn()).to_string().into());
            let id = match small {
                SmallGame::Pawns => "game.pawn-goal",
                SmallGame::KnightHunt => "game.hunt-goal",
                SmallGame::FirstCapture => "game.capture-goal",
                _ => "game.against-pawns-goal",
            };
            Panel::Caption(words.with(id, &[side, ("moves", diagram.moves_left().unwrap_or(0).into())]))
        }
        (_, Some((before, m))) => Panel::Caption(last_move(game, before, *m, words)),
        _ if game.options.start.is_some() => Panel::Caption(words.get("game.from-position")),
        _ => Panel::Caption(words.get(if kind == GameKind::Antichess {
            "game.antichess-goal"
        } else {
            "game.first-move"
        })),
    }
}

/// The hint's reason or else the coach's tip, with its marks. Both give way to the hinted move.
fn counsel(game: &Game, words: Words) -> Option<(String, Vec<Mark>)> {
    match (&game.advice, &game.tip) {
        _ if game.play_board.picker.is_none() || game.play_board.hint.is_some() => None,
        (Some(advice), _) => Some((words.advice(advice), advice.cause.story().map(motif::idea).unwrap_or_default())),
        (None, Some(tip @ Tip::Threat(story))) => {
            Some((words.tip(tip), vec![marks::arrow(story.line[0], Tone::Threat)]))
        }
        (None, tip) => Some((words.tip(tip.as_ref()?), Vec::new())),
    }
}

fn dialog_view(game: &Game, dialog: &Dialog, title: String, clocks: Option<Panel>, context: &ViewContext) -> View {
    let words = context.words;
    let mut marks: Vec<Mark> = Vec::new();
    let (heading, caption) = match (&dialog.question, game.ending) {
        (_, Some(ending)) => {
            let winner = ending.outcome().and_then(|outcome| outcome.winner());
            let heading = saved_game::result(winner, game.options.viewer, words);
            let how = match (ending, game.history.now()) {
                (Verdict::Mate { .. }, AnyPosition::Chess(mated)) => format!("\n{}", words.why_mate(mated)),
                _ => String::new(),
            };
            (heading, words.verdict(ending) + &how)
        }
        (Question::Coach(slip), _) => {
            marks.extend(slip.cost.reply().map(|reply| marks::arrow(reply.played, Tone::Threat)));
            (words.get("game.careful"), words.slip(slip))
        }
        (Question::Resign, _) => {
            (words.get("game.resign-question"), words.about_side("game.resign-means", game.asker()))
        }
        (Question::Draw, _) => (words.get("game.draw-question"), words.about_side("game.draw-means", game.asker())),
        _ if game.history.played().is_empty() => (words.get("game.leave-question"), words.get("game.not-begun")),
        _ if context.venue.is_kiosk() => (words.get("game.leave-question"), words.get("game.waits-for-the-visit")),
        _ => (words.get("game.leave-question"), words.get("game.waits")),
    };
    let list = dialog.replies.view(|reply| {
        let (id, icon) = reply.name();
        Item::new(reply.id(), words.get(&format!("game.{id}")), icon)
    });
    let top = game.cheer.map_or(Panel::Heading(heading.clone()), |cheer| cheer.panel(heading));
    let clocks = clocks.filter(|_| dialog.replies.entries.len() < 4);
    let panels = [top, Panel::Caption(caption)].into_iter().chain(clocks).chain([Panel::List(list)]);
    let mut board = game.play_board.board(marks);
    board.drop_cursor();
    let back = context.hint(&[Button::Back], if game.ending.is_some() { "back" } else { "cancel" });
    let hints = dialog.replies.focus.hints(context).into_iter().chain([back]).collect();
    View { title, body: Body::Board { board, panels: panels.collect() }, hints, status: Status::default() }
}
