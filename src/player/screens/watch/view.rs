//! What a reel shows beside its board, and the keys that it names.

use super::state::{Asking, Offer, Watch};
use super::{guess, lesson, score, task};
use crate::disc::reel::{Beat, Kind};
use crate::formats::pgn::Card;
use crate::player::parts::list::Focus;
use crate::player::parts::{caption, card, entry, props};
use crate::player::screen::{View, ViewContext};
use crate::scene::marks::{self, Tone};
use crate::scene::{BoardView, Body, Button, Hint, Icon, Item, Panel, ReelStatus, Status};
use crate::text::{Words, clipped};
use shakmaty::Color;

/// Of the study's name under a chapter's.
const STUDY_LETTERS: usize = 60;
/// The layout shows as many of them as there is room for.
const MOST_MOVE_ROWS: usize = 12;

pub fn view(watch: &Watch, context: &ViewContext) -> View {
    let (head, words) = (&watch.head, context.words);
    let title = entry::reel_title(&head.reel, words);
    let line = head.line(watch.upcoming());
    let (step, steps) = (head.earlier().count() + 1, line.len());
    let caption =
        head.beat().caption.iter().chain(&head.beat().notes).map(|text| words.text(text)).reduce(|said, note| {
            let stop = if said.ends_with(char::is_alphanumeric) { "." } else { "" };
            format!("{said}{stop} {note}")
        });
    let why = head.beat().teaching.why.as_ref().map(|why| words.text(why));
    let mut view = match &watch.asking {
        Asking::Task(attempt) => {
            let why = why.filter(|_| head.beat().has_words_for(&attempt.exercise));
            let wording =
                task::Wording { kicker: watch.exercise_kicker(context), instruction: caption.unwrap_or_default(), why };
            task::view(attempt, title, wording, context)
        }
        Asking::Question(question) => {
            question.view(title, watch.exercise_kicker(context), caption.unwrap_or_default(), why, context)
        }
        Asking::Guess(attempt) => {
            let player = head.reel.card().map(|card| card.players[head.beat().position.turn()].as_str());
            guess::view(attempt, title, player.unwrap_or_default(), context)
        }
        _ => {
            let speaks = |(index, &beat): (usize, &usize)| head.reel.beats[beat].is_moment().then_some(index + 1);
            let moments =
                if watch.is_game() { line.iter().enumerate().filter_map(speaks).collect() } else { Vec::new() };
            let on_show = caption.map(|whole| caption::part(&whole, head.part, head.parts()));
            let mut panels = panels(watch, &title, on_show, context);
            panels.extend((steps > 1 || head.beat().has_board).then_some(Panel::Steps { step, steps, moments }));
            View {
                title,
                body: Body::Board { board: board(watch), panels },
                hints: hints(watch, context),
                status: Status {
                    exercise: watch.guessed.as_ref().filter(|it| it.is_solved()).map(|it| it.status()),
                    ..Status::default()
                },
            }
        }
    };
    let parts_left =
        if watch.asking.is_exercise() || view.status.picker.is_some() { 0 } else { head.parts() - 1 - head.part };
    view.status.reel = Some(ReelStatus { step, steps, playing: head.playing, parts_left });
    View { body: illustrated(view.body, head.beat(), context), ..view }
}

/// The step's picture stands beside the board, or in its place.
fn illustrated(body: Body, beat: &Beat, context: &ViewContext) -> Body {
    let Body::Board { board, mut panels } = body else { return body };
    let picture = beat.picture.as_ref().and_then(|named| context.disc.picture(named, context.words));
    if !beat.has_board {
        return Body::Page { picture, panels };
    }
    panels.extend(picture.map(Panel::Picture));
    Body::Board { board, panels }
}

/// At a fork the board points at the highlighted line's move.
fn board(watch: &Watch) -> BoardView {
    let mut board = watch.head.timeline.view(watch.bottom);
    if let Asking::Offers(offers) = &watch.asking
        && let Some(&Offer::Line(beat)) = offers.highlighted()
        && watch.head.timeline.is_over()
    {
        board
            .marks
            .extend(watch.head.reel.beats[beat].ply.iter().map(|ply| (marks::arrow(ply.played, Tone::Choice), 1.0)));
    }
    board
}

fn title_card(card: &Card, title: &str, words: Words) -> Vec<Panel> {
    let person = |side| match card.players[side].as_str() {
        "?" => card::seated(card, side, words),
        name => words.person(name),
    };
    let (white, black) = (person(Color::White), person(Color::Black));
    // Long parts get a line each, so that none is broken in the middle.
    let gap = |first: &str, second: &str| if first.len() + second.len() > 32 { '\n' } else { ' ' };
    let occasion = card::occasion(card, words);
    let occasion = match occasion.rsplit_once(", ") {
        Some((event, place)) => format!("{event},{}{place}", gap(event, place)),
        None => occasion,
    };
    let lines = match card.is_chapter && card.is_nameless() {
        true => clipped(occasion, STUDY_LETTERS),
        false => format!("{white} –{}{black}\n{occasion}", gap(&white, &black)),
    };
    let kicker = Some(lines.trim()).filter(|lines| !lines.is_empty() && *lines != title);
    [Panel::Heading(title.into())].into_iter().chain(kicker.map(|lines| Panel::Kicker(lines.into()))).collect()
}

fn panels(watch: &Watch, title: &str, caption: Option<String>, context: &ViewContext) -> Vec<Panel> {
    let (head, words) = (&watch.head, context.words);
    let list = match &watch.asking {
        _ if watch.withholds_offers() => {
            Some(Panel::List(Focus::column(1).view(|_| Item::new("read-on", words.get("hint.read-on"), Icon::Skip))))
        }
        Asking::Offers(offers) | Asking::Options(offers) => {
            Some(Panel::List(offers.view(|offer| watch.item(offer, context))))
        }
        _ => None,
    };
    match (&watch.asking, &watch.ending) {
        (Asking::Options(_), _) if head.reel.is_lesson() => {
            return [Panel::Heading(words.get("action.chapters"))].into_iter().chain(list).collect();
        }
        (Asking::Offers(_), Some(ending)) => {
            let said = lesson::ending_panels(ending, caption, words);
            return said
                .into_iter()
                .chain(props::remark(&head.timeline, words))
                .chain(props::prop(&head.timeline, words))
                .chain(list)
                .collect();
        }
        _ => {}
    }
    let mut panels = match &head.reel.kind {
        // The chapter's name gives way to a clock or a table.
        Kind::Lesson { .. } => {
            let kicker = watch.lesson_kicker(context).filter(|_| props::prop(&head.timeline, words).is_none());
            [Panel::Heading(title.into())].into_iter().chain(kicker.map(Panel::Kicker)).collect()
        }
        Kind::Opening => {
            let name = head.reel.lineage(head.at).find_map(|beat| watch.line_name(beat, words));
            // A list of choices takes the place of the move list, so the move is written here instead.
            let written = (list.is_some() && head.at != 0).then(|| watch.written(head.at, words));
            let kicker: Vec<String> = written.into_iter().chain(name).collect();
            [Panel::Heading(title.into())]
                .into_iter()
                .chain((!kicker.is_empty()).then(|| Panel::Kicker(kicker.join("  "))))
                .collect()
        }
        // A chapter with no moves needs the room for its words and for where to go next.
        Kind::Game { .. } if head.reel.beats.len() == 1 => vec![Panel::Heading(title.into())],
        Kind::Game { card, .. } if head.at == 0 => title_card(card, title, words),
        Kind::Game { card, .. } if head.root == 0 => vec![score::seats(head, card, watch.bottom, words)],
        Kind::Game { epilogue, .. } if *epilogue == Some(head.root) => vec![Panel::Heading(watch.epilogue_name(words))],
        Kind::Game { .. } => vec![Panel::Heading(watch.aside_name(head.root, words))],
    };
    if let Asking::Options(options) = &watch.asking {
        // A side line is chosen beside the words that lead to it, where there is room for both.
        panels.extend(caption.filter(|_| options.entries.len() <= 5 && head.at != 0).map(Panel::Caption));
        panels.extend(list);
        return panels;
    }
    if watch.is_game() && list.is_some() && head.at != 0 {
        let result = head.reel.card().filter(|_| head.root == 0).and_then(|card| card.outcome.known());
        let result = result.map(|result| format!("   {}", result.to_string().replace("1/2", "½").replace('-', "–")));
        panels.push(Panel::Kicker(watch.written(head.at, words) + &result.unwrap_or_default()));
    }
    panels.extend(watch.guessed.as_ref().map(|guessed| guess::result(guessed, words)));
    // A game's caption tells of its own mate.
    let remark = props::remark(&head.timeline, words).filter(|_| !watch.is_game() || head.beat().caption.is_none());
    panels.extend(caption.map(Panel::Caption));
    let prop = props::prop(&head.timeline, words);
    let has_room = remark.is_none() && prop.is_none() && list.is_none();
    panels.extend(remark.into_iter().chain(prop));
    match (&head.reel.kind, list) {
        (_, Some(list)) => panels.push(list),
        (Kind::Lesson { .. }, _) => panels.extend(props::legend(&head.timeline, words).filter(|_| has_room)),
        // A title card with no introduction shows the first moves instead.
        (Kind::Game { .. }, _) if head.at == 0 && head.beat().caption.is_none() && !watch.guessing => {
            panels.push(score::moves(head, watch.upcoming(), MOST_MOVE_ROWS, words));
        }
        (_, _) if head.at == 0 => {}
        (Kind::Opening, _) => panels.push(score::moves(head, None, 3, words)),
        (Kind::Game { .. }, _) => {
            let aside = head.beat().asides.first().map(|&aside| watch.aside_name(aside, words));
            let rows = if aside.is_some() || watch.guessed.is_some() || head.root != 0 { 3 } else { 4 };
            let rows = if head.beat().caption.is_none() { MOST_MOVE_ROWS } else { rows };
            panels.extend(aside.map(|label| Panel::Prompt(Hint { keys: vec![Button::Down], label })));
            panels.push(score::moves(head, watch.upcoming().filter(|_| !watch.guessing), rows, words));
        }
    }
    panels
}

fn hints(watch: &Watch, context: &ViewContext) -> Vec<Hint> {
    let head = &watch.head;
    let hint = |button: Button, label: &str| context.hint(&[button], label);
    let previous = (head.at != head.root).then(|| hint(Button::Left, "previous"));
    let back = if head.forks_behind().next().is_some() && !watch.is_film() { "to-fork" } else { "back" };
    let mut hints = Vec::new();
    match &watch.asking {
        Asking::Options(options) => {
            return options.focus.hints(context).into_iter().chain([hint(Button::Back, "close")]).collect();
        }
        _ if watch.withholds_offers() => hints.extend([hint(Button::Ok, "read-on")].into_iter().chain(previous)),
        Asking::Offers(offers) => hints.extend(offers.focus.hints(context).into_iter().chain(previous)),
        _ if head.playing || watch.is_game() || watch.is_film() => {
            hints.push(hint(Button::Ok, if head.playing { "pause" } else { "play" }));
            hints.extend(previous.into_iter().chain([hint(Button::Right, "next")]));
            hints.push(hint(Button::Down, if watch.is_game() { "options" } else { "again" }));
        }
        _ => hints.extend([hint(Button::Ok, "next")].into_iter().chain(previous).chain([hint(Button::Down, "again")])),
    }
    hints.push(hint(Button::Back, back));
    hints
}
