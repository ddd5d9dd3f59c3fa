//! What a review shows and says.

use super::state::{Offer, Review, Step};
use crate::player::parts::attempt::Attempt;
use crate::player::parts::entry;
use crate::player::screen::{View, ViewContext};
use crate::scene::{Body, Button, Graph, Icon, Item, List, ListShape, Mood, Panel, ReviewStatus, Status};
use crate::text::Words;
use engine::review::Finding;
use shakmaty::Color;

pub fn view(review: &Review, context: &ViewContext) -> View {
    let (finding, title) = (review.finding(), context.words.get("review"));
    let mut view = match (review.step, &review.attempt, &finding) {
        (Step::Ask(_), Some(attempt), Some(finding)) => asking(review, attempt, finding, title, context),
        _ => telling(review, finding.as_ref(), title, context),
    };
    let state = match review.step {
        Step::Overview | Step::Waiting(_) if !review.assessment.is_done() => "working",
        Step::Overview | Step::Waiting(_) => "overview",
        Step::Ask(_) => "ask",
        Step::Allowed(_) => "allowed",
        Step::Better(_) => "better",
        Step::WellDone => "well-done",
        Step::Summary => "summary",
    };
    let moments = review.assessment.moments().iter().map(|moment| moment.ply + 1).collect();
    view.status.review = Some(ReviewStatus { state, moments, ply: finding.map(|finding| finding.ply + 1) });
    view
}

/// "White, move 12", and the game's move in the viewer's letters.
fn named(review: &Review, finding: &Finding, words: Words) -> (String, String) {
    let (before, played) = &review.assessment.history.played()[finding.ply];
    let place = words.with(
        "review.move",
        &[("side", before.turn().to_string().into()), ("number", before.move_number().to_string().into())],
    );
    (place, words.san(&before.san(*played)))
}

fn asking(review: &Review, attempt: &Attempt, finding: &Finding, title: String, context: &ViewContext) -> View {
    let (words, (place, played)) = (context.words, named(review, finding, context.words));
    let said = match attempt.other_solution() {
        _ if !attempt.is_solved() => attempt
            .remark(context)
            .unwrap_or_else(|| Panel::Caption(words.with("review.ask", &[("move", played.into())]))),
        _ if attempt.was_shown => Panel::Caption(words.get("review.shown")),
        Some(_) => Panel::remark(words.get("review.found-other"), Mood::Good),
        None => Panel::remark(words.get("review.found"), Mood::Good),
    };
    let mut view = attempt.view(title, vec![Panel::Kicker(place), said], context);
    if attempt.is_solved() {
        view.hints.insert(0, context.hint(&[Button::Ok], "go-on"));
    }
    view
}

fn graph(review: &Review, finding: Option<&Finding>) -> Panel {
    let assessment = &review.assessment;
    Panel::Graph(Graph {
        chances: assessment.chances.clone(),
        places: assessment.history.played().len() + 1,
        moments: assessment.moments().iter().map(|moment| moment.ply + 1).collect(),
        praised: assessment.is_done().then(|| assessment.well_done()).flatten().map(|praised| praised.ply + 1),
        now: finding.map(|finding| finding.ply + 1),
        progress: (!assessment.is_done()).then(|| assessment.progress()),
        upper: review.side.unwrap_or(Color::White),
    })
}

fn words_of(review: &Review, finding: Option<&Finding>, title: &str, words: Words) -> Vec<Panel> {
    let (assessment, say) = (&review.assessment, |name: &str| words.get(&format!("review.{name}")));
    let Some(finding) = finding else {
        let (heading, caption) = match review.step {
            Step::Summary => (
                say("summary"),
                assessment
                    .to_practise()
                    .map_or_else(|| say("clean"), |topic| words.get(&format!("topic.{}", topic.name()))),
            ),
            Step::Overview if !assessment.moments().is_empty() => (title.into(), say("overview")),
            _ if assessment.is_done() => (title.into(), say("no-moments")),
            _ => (title.into(), say("working")),
        };
        return vec![Panel::Heading(heading), Panel::Caption(caption)];
    };
    let ((place, played), before) = (named(review, finding, words), &assessment.history.played()[finding.ply].0);
    let (heading, caption) = match (review.step, &finding.slip) {
        (Step::Allowed(_), Some(slip)) => (words.with("review.played", &[("move", played.into())]), words.slip(slip)),
        (Step::WellDone, _) => (say("well-done"), format!("{played}! {}", words.finding(finding, before))),
        _ => (say("better-heading"), words.better(finding, before)),
    };
    vec![Panel::Heading(heading), Panel::Kicker(place), Panel::Caption(caption)]
}

fn telling(review: &Review, finding: Option<&Finding>, title: String, context: &ViewContext) -> View {
    let words = context.words;
    let mut panels = words_of(review, finding, &title, words);
    panels.push(graph(review, finding));
    let previous = (!review.earlier.is_empty()).then(|| context.hint(&[Button::Left], "previous"));
    let hints = match review.step {
        Step::Summary => {
            panels.push(Panel::List(review.offers.view(|offer| match offer {
                Offer::Practise(page) => Item {
                    detail: Some(entry::title(page, context.disc, words)),
                    ..Item::new(page, words.get("review.practise"), Icon::Star)
                },
                Offer::Leave => Item::new("leave", words.get("review.leave"), Icon::Tick),
            })));
            review.offers.focus.hints(context)
        }
        Step::Overview => {
            let items = vec![Item::new("begin-review", words.get("review.begin"), Icon::Play)];
            panels.push(Panel::List(List {
                items,
                focus: Some(0),
                shape: ListShape::Rows { rows: 1, columns: 1 },
                page: (1, 1),
            }));
            vec![context.hint(&[Button::Ok], "start")]
        }
        Step::Waiting(_) => Vec::new(),
        _ => vec![context.hint(&[Button::Ok], "next"), context.hint(&[Button::Down], "again")],
    };
    let mover = finding.map(|finding| review.assessment.history.played()[finding.ply].0.turn());
    let board = review.film.view(mover.or(review.side).unwrap_or(Color::White));
    let hints = hints.into_iter().chain(previous).chain([context.back_hint()]).collect();
    View { title, body: Body::Board { board, panels }, hints, status: Status::default() }
}
