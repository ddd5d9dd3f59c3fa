//! Names and orders a collection in `disc.toml`, keeping all that the curator wrote there.

use super::order::Chapters;
use crate::disc::{FORMAT, PageId};
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, value};

/// A menu's table, which is made if need be.
fn entry<'a>(document: &'a mut DocumentMut, menu: &str) -> Result<&'a mut dyn TableLike, String> {
    let written = document.get("menus").and_then(Item::as_table_like).into_iter().flat_map(|menus| menus.iter());
    let spelling = written.map(|(key, _)| key.to_string()).find(|key| PageId::of_path(key) == menu);
    let mut item = document.as_item_mut();
    for key in ["menus", spelling.as_deref().unwrap_or(menu)] {
        let mut empty = Table::new();
        empty.set_implicit(true);
        let empty = if item.is_table() { Item::Table(empty) } else { value(empty.into_inline_table()) };
        item = item.as_table_like_mut().ok_or("`menus` must be a table")?.entry(key).or_insert(empty);
    }
    item.as_table_like_mut().ok_or(format!("the menu {menu} must be a table"))
}

/// `edit` says whether it changed anything.
fn edited(
    settings: Option<&str>,
    edit: impl FnOnce(&mut DocumentMut) -> Result<bool, String>,
) -> Result<String, String> {
    let text = settings.map_or_else(|| format!("format = {FORMAT}\n"), String::from);
    let mut document: DocumentMut = text.parse().map_err(|error| format!("{error}"))?;
    if let Some(format) = document.get("format").and_then(Item::as_integer).filter(|&format| format > FORMAT.into()) {
        return Err(format!("this disc is in format {format}, but this shakki writes format {FORMAT}: update shakki"));
    }
    Ok(match edit(&mut document)? {
        false => text,
        true if text.contains("\r\n") => document.to_string().replace("\r\n", "\n").replace('\n', "\r\n"),
        true => document.to_string(),
    })
}

/// `titles` are menus and their titles. A menu that has a title keeps it.
pub fn with_titles(settings: Option<&str>, titles: &[(String, &str)]) -> Result<String, String> {
    edited(settings, |document| {
        let mut is_changed = false;
        for (menu, title) in titles {
            let entry = entry(document, menu)?;
            if !entry.contains_key("title") {
                entry.insert("title", value(*title));
                is_changed = true;
            }
        }
        Ok(is_changed)
    })
}

pub fn with_order(settings: &str, menu: &str, chapters: &Chapters, replace: bool) -> Result<String, String> {
    edited(Some(settings), |document| {
        let order = entry(document, menu)?.entry("order").or_insert(value(Array::new()));
        Ok(chapters.merge_into(order.as_array_mut().ok_or(format!("the order of {menu} must be a list"))?, replace))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_joins_menus_in_any_form_and_keeps_the_comments() {
        for menus in ["", "menus.main = { order = [] }", "menus = { main = {} }", "[menus.\"games/a\"]\nicon = \"K\""] {
            let before = format!("# Ours\nformat = 1 # stays\n{menus}\n# The end\n");
            let after = with_titles(Some(&before), &[("games/a".into(), "\"A\" {b}")]).unwrap();
            let read: toml::Table = after.parse().unwrap();
            assert_eq!(read["menus"]["games/a"]["title"].as_str(), Some("\"A\" {b}"), "{after}");
            assert!(
                ["# Ours\n", "1 # stays\n", "# The end\n"].iter().all(|comment| after.contains(comment)),
                "{after}"
            );
            assert_eq!(with_titles(Some(&after), &[("games/a".into(), "Other")]), Ok(after));
        }
    }
}
