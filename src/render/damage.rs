//! Which pixels differ between two frames.

use super::raster::Raster;
use shakki_art::image::Area;
use std::collections::HashMap;
use std::rc::Rc;

/// A drawing as it lies on the screen.
#[derive(Clone)]
pub struct Placed {
    pub raster: Rc<Raster>,
    pub area: Area,
    pub opacity: u8,
}

/// Areas that do not overlap, and hold all that came, went, moved, faded or changed its place in the order.
pub(super) fn between(old: &[Placed], new: &[Placed], screen: Area) -> Vec<Area> {
    let identity = |it: &Placed| (Rc::as_ptr(&it.raster), it.area.left, it.area.top, it.opacity);
    let mut unmatched: HashMap<_, Vec<usize>> = HashMap::with_capacity(old.len());
    for (index, it) in old.iter().enumerate().rev() {
        unmatched.entry(identity(it)).or_default().push(index);
    }
    let (mut changed, mut highest) = (Vec::new(), 0);
    for it in new {
        match unmatched.get_mut(&identity(it)).and_then(Vec::pop) {
            Some(index) if index >= highest => highest = index,
            _ => changed.push(it.area),
        }
    }
    let mut gone: Vec<usize> = unmatched.into_values().flatten().collect();
    gone.sort_unstable();
    changed.extend(gone.into_iter().map(|index| old[index].area));

    let mut merged: Vec<Area> = Vec::new();
    for mut area in changed.into_iter().filter_map(|area| area.meet(screen)) {
        while let Some(index) = merged.iter().position(|other| other.meet(area).is_some()) {
            area = area.join(merged.swap_remove(index));
        }
        merged.push(area);
    }
    merged
}
