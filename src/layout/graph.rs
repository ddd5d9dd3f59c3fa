//! A game's course: the more of the height a side's colour fills, the better it stood.

use super::icons::icon;
use super::palette::{BLACK_PIECE, CORAL, GOLD, INK, LIGHT_SQUARE, MINT, PANEL, RULE, alpha};
use super::pen::Pen;
use super::shapes::{Point, Rect, circle, edged, filled, rect};
use crate::scene::{Graph, Icon};

/// Returns the height used.
pub fn draw(pen: &mut Pen, graph: &Graph, room: Rect) -> f32 {
    pen.panel(room, 12.0, PANEL);
    let plot = room.inset(20.0, 22.0);
    let x = |place: usize| plot.x + plot.w * place as f32 / (graph.places.max(2) - 1) as f32;
    let at = |place: usize| {
        let chances = graph.chances.get(place)? / 100.0;
        Some((x(place), plot.bottom() - plot.h * graph.upper.fold_wb(chances, 1.0 - chances)))
    };
    let points: Vec<Point> = (0..graph.chances.len()).filter_map(at).collect();
    if let [_, .., (end, _)] = points[..] {
        let closed = |edge: f32| points.iter().copied().chain([(end, edge), (plot.x, edge)]).collect();
        let [rising, falling] = graph.upper.fold_wb([LIGHT_SQUARE, BLACK_PIECE], [BLACK_PIECE, LIGHT_SQUARE]);
        pen.draw([filled(closed(plot.y), falling), filled(closed(plot.bottom()), rising)]);
    }
    pen.fill(rect(plot.x, plot.centre().1 - 1.0, plot.w, 2.0), alpha(RULE, 220));
    if let Some(now) = graph.now {
        pen.fill(rect(x(now) - 2.0, room.y + 6.0, 4.0, room.h - 12.0), GOLD);
    }
    let signs = graph
        .moments
        .iter()
        .map(|&place| (place, Icon::Cross, CORAL))
        .chain(graph.praised.map(|place| (place, Icon::Star, MINT)));
    for (centre, sign, colour) in signs.filter_map(|(place, sign, colour)| Some((at(place)?, sign, colour))) {
        pen.draw([filled(circle(centre, 14.0), colour), edged(circle(centre, 14.0), 2.0, INK)]);
        pen.draw(icon(sign, Rect::around(centre, 24.0), INK, colour));
    }
    if let Some(progress) = graph.progress {
        let bar = rect(plot.x, room.bottom() - 14.0, plot.w, 8.0);
        pen.fill(bar, alpha(RULE, 120));
        pen.fill(Rect { w: bar.w * progress, ..bar }, GOLD);
    }
    room.h
}
