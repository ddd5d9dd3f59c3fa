//! Lists a long file of puzzles without reading it as TOML, which would take a hundred times as long.
//!
//! This works on files as `import` writes them. Each puzzle is read in full when it is opened, and all by `check`.

use super::list::{Listing, PuzzleSet, Source};
use super::puzzle::main_theme;
use crate::disc::page_id::PageId;
use crate::disc::problem::SourceFile;
use crate::disc::schema::{self, Common, PageFile};
use std::rc::Rc;

const LONG_FILE: usize = 48 << 10;
const HEADING: &str = "\n[[puzzle]]\n";

/// None if the table lacks its id or its rating, or may hide a heading in a text of several lines.
fn listing(page: &PageId, file: &Rc<SourceFile>, span: std::ops::Range<usize>) -> Option<Listing> {
    let (mut id, mut rating, mut themes, mut is_mate) = (None, None, "", false);
    for line in file.text[span.clone()].split('\n').skip(2) {
        match line.split_once(' ') {
            Some(("id", value)) => {
                id = value.strip_prefix("= \"")?.strip_suffix('"').filter(|id| !id.contains(['"', '\\']))
            }
            Some(("rating", value)) => rating = value.strip_prefix("= ")?.parse().ok(),
            Some(("themes", value)) => themes = value,
            Some(("mate", _)) => is_mate = true,
            Some(("fen" | "last" | "took" | "moves" | "goal" | "vouched" | "#", _)) => {}
            Some(("title" | "say", value)) if !value.contains("\"\"\"") && !value.contains("'''") => {}
            None if line.is_empty() => {}
            _ => return None,
        }
    }
    Some(Listing {
        key: [page.as_str(), "/", id?].concat(),
        rating: rating?,
        theme: main_theme(is_mate, themes.split('"').skip(1).step_by(2)),
        is_beneath: false,
        source: Source::Unread(Rc::clone(file), span),
    })
}

/// The list, its note and its other keys. None for a file that is short, or in any other form.
pub fn skim(page: &PageId, file: &Rc<SourceFile>) -> Option<(PuzzleSet, Option<String>, Common)> {
    let text = Some(&file.text).filter(|text| text.len() > LONG_FILE)?;
    let starts: Vec<usize> = text.match_indices(HEADING).map(|(start, _)| start).collect();
    let (head, mut problems) =
        (SourceFile { name: file.name.clone(), text: text[..*starts.first()?].into() }, Vec::new());
    let Some((PageFile::Puzzles(head), common)) = schema::page(&head, &mut problems) else { return None };
    if !problems.is_empty() || !head.puzzle.is_empty() {
        return None;
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let listings =
        starts.iter().zip(ends).map(|(&start, end)| listing(page, file, start..end)).collect::<Option<_>>()?;
    Some((PuzzleSet::new(page, page.title(head.title), listings)?, head.note, common))
}
