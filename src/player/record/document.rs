//! The saved state as a TOML document. Only what a change touches is rewritten, so unknown keys and comments survive.

use super::change::Change;
use super::format_1::{Format1, MOVED_KEYS};
use super::game::SavedGame;
use super::salvage::{self, Damage};
use super::saved::Saved;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

const FORMAT: i64 = 2;
/// A table with no more keys than this, and only numbers in them, is written on one line.
const MOST_INLINE_KEYS: usize = 2;

/// The file is from a later release, and must be left as it is.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[error("it is in format {0}, and this shakki reads format {FORMAT}")]
pub struct NewerFormat(i64);

#[derive(Clone)]
pub struct Document {
    text: DocumentMut,
    pub saved: Saved,
    /// What was left out in reading.
    pub damage: Vec<Damage>,
    /// The format that it was migrated from.
    pub older_format: Option<i64>,
}

fn table_of(saved: &Saved) -> Table {
    Table::try_from(saved).unwrap_or_default()
}

fn item_of(value: &Value) -> Item {
    match value {
        Value::Table(table)
            if table.is_empty() || table.len() > MOST_INLINE_KEYS || !table.values().all(Value::is_integer) =>
        {
            let mut section = toml_edit::Table::new();
            section.set_implicit(true);
            patch(&mut section, &Table::new(), table);
            Item::Table(section)
        }
        value => value.to_string().parse().map_or(Item::None, Item::Value),
    }
}

/// Writes into `target` what differs between `before` and `after`.
fn patch(target: &mut dyn TableLike, before: &Table, after: &Table) {
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        target.remove(key);
    }
    let nothing = Table::new();
    for (key, value) in after.iter().filter(|(key, value)| before.get(*key) != Some(value)) {
        if let (Some(inner), Value::Table(after)) = (target.get_mut(key).and_then(Item::as_table_like_mut), value) {
            patch(inner, before.get(key).and_then(Value::as_table).unwrap_or(&nothing), after);
        } else {
            *target.entry(key).or_insert(Item::None) = item_of(value);
        }
    }
}

impl Default for Document {
    fn default() -> Document {
        let mut text = DocumentMut::new();
        text["format"] = toml_edit::value(FORMAT);
        Document { text, saved: Saved::default(), damage: Vec::new(), older_format: None }
    }
}

impl Document {
    /// `finished` gives the games that format 1 kept beside the file.
    pub fn read(mut text: String, finished: impl FnOnce() -> Vec<SavedGame>) -> Result<Document, NewerFormat> {
        let mut damage = Vec::new();
        let keys: Table = salvage::read(&mut text, &mut damage);
        let format = match keys.get("format").and_then(Value::as_integer) {
            Some(newer) if newer > FORMAT => return Err(NewerFormat(newer)),
            Some(format @ 1..) => format,
            _ => {
                damage.push(Damage { line: 1, cause: "it does not say its format".into() });
                if MOVED_KEYS.iter().any(|key| keys.contains_key(*key)) { 1 } else { FORMAT }
            }
        };
        let old: Option<Format1> = (format == 1).then(|| salvage::read(&mut text, &mut damage));
        let saved = salvage::read(&mut text, &mut damage);
        let older_format = old.as_ref().map(|_| format);
        let mut document = Document { text: text.parse().unwrap_or_default(), saved, damage, older_format };
        if keys.get("format") != Some(&FORMAT.into()) || !document.text.contains_key("format") {
            document.text["format"] = toml_edit::value(FORMAT);
        }
        if let Some(old) = old {
            MOVED_KEYS.iter().for_each(|key| _ = document.text.remove(key));
            let profile = document.saved.profile_id().to_string();
            let entries = old.entries(finished()).into_iter();
            document.apply(&entries.map(|entry| Change::Profile(profile.clone(), entry)).collect::<Vec<_>>());
        }
        Ok(document)
    }

    pub fn apply(&mut self, changes: &[Change]) {
        let before = table_of(&self.saved);
        changes.iter().for_each(|change| change.apply(&mut self.saved));
        patch(self.text.as_table_mut(), &before, &table_of(&self.saved));
    }

    pub fn text(&self) -> String {
        self.text.to_string()
    }
}
