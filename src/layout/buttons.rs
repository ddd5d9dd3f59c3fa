//! Labelled buttons along the lower edge, where a child or a seated person reaches them.

use super::icons::icon;
use super::lists::highlight;
use super::palette::{GOLD, INK, MUTED, PANEL, RULE, TEXT};
use super::pen::Pen;
use super::shapes::{Rect, edged, filled, rect};
use super::text::{CENTRE, LEFT, SMALLEST, sans};
use crate::scene::{Action, Bar, Button, Hint, Icon, Target};

const GAP: f32 = 12.0;
const ICON: f32 = 44.0;
const PADDING: f32 = 16.0;

#[derive(Clone)]
pub struct Chip {
    label: Option<String>,
    /// None for words that only tell what to do.
    key: Option<(Icon, Target)>,
    is_focused: bool,
    /// The label is among the first to give way.
    is_known_by_icon: bool,
}

pub fn of_actions(bar: &Bar) -> Vec<Chip> {
    let (names, current) = &bar.languages;
    let chip = |(index, entry): (usize, &crate::scene::BarEntry)| Chip {
        // The language that a touch leads to, since that is the one that its readers look for.
        label: Some(if entry.action == Action::Language {
            names[(current + 1) % names.len()].clone()
        } else {
            entry.label.clone()
        }),
        key: Some((entry.icon, Target::Action(index))),
        is_focused: bar.focus == Some(index),
        is_known_by_icon: !entry.action.needs_label() || entry.action == Action::Back,
    };
    bar.entries.iter().enumerate().map(chip).collect()
}

/// A finger needs no arrows, and chooses from a list by touching it.
pub fn of_hints(hints: &[Hint], has_list: bool) -> Vec<Chip> {
    let chip = |hint: &Hint| {
        let key = match hint.keys[..] {
            [] => None,
            [Button::Ok] if has_list => return None,
            [key @ Button::Ok] | [key @ Button::Right] => Some((Icon::Play, key)),
            [key @ Button::Left] => Some((Icon::SkipBack, key)),
            [key @ Button::Back] => Some((Icon::Back, key)),
            [key] => Some((Icon::Options, key)),
            _ => return None,
        };
        let key = key.map(|(icon, key)| (icon, Target::Button(key)));
        Some(Chip { label: Some(hint.label.clone()), key, is_focused: false, is_known_by_icon: false })
    };
    hints.iter().filter_map(chip).collect()
}

/// Whether a hint's chip does what one of the actions does.
pub fn repeats(chip: &Chip, actions: &[Chip]) -> bool {
    matches!(chip.key, Some((_, Target::Button(Button::Back)))) || actions.iter().any(|it| it.label == chip.label)
}

#[derive(Clone, Copy)]
struct Fit {
    size: f32,
    /// The icon stands over the label.
    is_stacked: bool,
}

fn width(pen: &Pen, chip: &Chip, fit: Fit) -> f32 {
    let words = chip.label.as_ref().map_or(0.0, |label| pen.width(label, sans(fit.size, TEXT)) + 10.0);
    match chip.key {
        Some(_) if fit.is_stacked => (words + 10.0).max(ICON + 2.0 * PADDING),
        Some(_) => words + ICON + 2.0 * PADDING,
        None => words + PADDING,
    }
}

/// Each row's chips, as evenly as they go. None if they do not fit.
fn rows(widths: &[f32], count: usize, room: f32) -> Option<Vec<std::ops::Range<usize>>> {
    let length = |row: &[f32]| row.iter().map(|width| width + GAP).sum::<f32>() - GAP;
    let longest = |split: usize| length(&widths[..split]).max(length(&widths[split..]));
    let splits = if count == 1 || widths.len() < 4 && length(widths) <= room { widths.len() } else { 1 }..=widths.len();
    let split = splits.min_by(|&a, &b| longest(a).total_cmp(&longest(b))).filter(|&split| longest(split) <= room)?;
    Some(vec![0..split, split..widths.len()])
}

fn draw_chip(pen: &mut Pen, chip: &Chip, place: Rect, fit: Fit) {
    let (centre, middle) = place.centre();
    let left = centre - width(pen, chip, fit) / 2.0 + PADDING;
    let (icon_at, label_at, align) = match (chip.key, &chip.label) {
        (None, _) => ((left, middle), (place.x, middle), LEFT),
        (_, Some(_)) if fit.is_stacked => ((centre, middle - 18.0), (centre, middle + 22.0), CENTRE),
        _ => ((left + ICON / 2.0, middle), (left + ICON + 10.0, middle), LEFT),
    };
    let (colour, accent, behind) = if chip.is_focused { (INK, INK, GOLD) } else { (TEXT, GOLD, PANEL) };
    if let Some((it, target)) = chip.key {
        let outline = pen.aligned(place).rounded(18.0);
        pen.draw([filled(outline.clone(), PANEL), edged(outline, 2.0, RULE)]);
        if chip.is_focused {
            highlight(pen, place, 18.0);
        }
        pen.draw(icon(it, pen.aligned(Rect::around(icon_at, ICON)), accent, behind));
        pen.region(place.inset(-GAP / 2.0, -GAP / 2.0), target);
    }
    if let Some(label) = &chip.label {
        pen.text(label, sans(fit.size, if chip.key.is_some() { colour } else { MUTED }), label_at, align);
    }
}

/// In one row from the left, or in two that fill the room. Labels shrink, go under their icons, and then give way, until all fit.
pub fn draw(pen: &mut Pen, mut chips: Vec<Chip>, room: Rect, row_count: usize) {
    let sizes = sans(pen.grown(32.0), TEXT).ladder(SMALLEST).map(|style| Fit { size: style.size, is_stacked: false });
    let tightest = Fit { size: SMALLEST, is_stacked: row_count > 1 };
    let mut fits = sizes.chain([tightest]).peekable();
    let (fit, widths, rows) = loop {
        let fit = fits.next().unwrap_or(tightest);
        let widths: Vec<f32> = chips.iter().map(|chip| width(pen, chip, fit)).collect();
        if let Some(rows) = rows(&widths, row_count, room.w) {
            break (fit, widths, rows);
        }
        if fits.peek().is_none() {
            let labelled = chips.iter_mut().filter(|chip| chip.label.is_some());
            let Some(least_needed) = labelled
                .max_by_key(|chip| (chip.key.is_none(), chip.is_known_by_icon, chip.label.as_ref().map(String::len)))
            else {
                return;
            };
            least_needed.label = None;
            chips.retain(|chip| chip.key.is_some() || chip.label.is_some());
        }
    };
    let height = (room.h + GAP) / row_count as f32 - GAP;
    for (index, row) in rows.into_iter().enumerate() {
        let spare = room.w - widths[row.clone()].iter().map(|width| width + GAP).sum::<f32>() + GAP;
        let (mut x, extra) = (room.x, if row_count > 1 { spare / row.len() as f32 } else { 0.0 });
        for at in row {
            draw_chip(
                pen,
                &chips[at],
                rect(x, room.y + index as f32 * (height + GAP), widths[at] + extra, height),
                fit,
            );
            x += widths[at] + extra + GAP;
        }
    }
}
