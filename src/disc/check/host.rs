//! Checks what `disc.toml` says of the place.

use super::media::Pictures;
use super::names::no_page;
use crate::disc::loaded::Disc;
use crate::disc::page_id::PageId;
use crate::disc::problem::Problem;
use crate::scene::{contrast, readable};
use std::collections::HashSet;

pub fn check(disc: &Disc, known: &[&PageId], pictures: &mut Pictures, problems: &mut Vec<Problem>) {
    let (Some(file), written) = (disc.settings_file(), &disc.own_settings.written) else { return };
    let named = written.attract.iter().chain(&written.borrow).chain(&written.visit);
    for name in named.filter(|name| !name.get_ref().is_empty()) {
        let cause = no_page(disc, &PageId::of_path(name.get_ref()), known);
        problems.extend(cause.map(|cause| file.problem(name.span(), cause)));
    }
    let mut ids = HashSet::new();
    for id in written.notices.iter().filter_map(|notice| notice.id.as_ref()).filter(|&id| !ids.insert(id)) {
        problems.push(Problem::in_file(&file.name, format!("two notices have the id `{id}`")));
    }
    let of_menus = written.menus.iter().filter_map(|(_, menu)| menu.picture.as_ref());
    for named in written.pictures.iter().map(|(name, _)| name.get_ref()).chain(of_menus).chain(&written.brand.logo) {
        pictures.check(disc, named, file, problems);
    }
    if let Some(accent) = written.brand.accent.as_ref().filter(|it| readable(it.get_ref().0) != it.get_ref().0) {
        let (ratio, [red, green, blue]) = (contrast(accent.get_ref().0), readable(accent.get_ref().0));
        let cause = format!(
            "this colour has poor contrast on the dark menu, {:.1}:1 where 4.5:1 is needed; #{red:02X}{green:02X}{blue:02X} is used instead",
            ratio.max(1.0 / ratio)
        );
        problems.push(Problem { is_warning: true, ..file.problem(accent.span(), cause) });
    }
}
