//! A config being changed. Its comments, its order and the keys that are not touched stay as they are.

use super::hours::{WEEKDAYS, weekdays};
use super::syntax::with_faults_as_comments;
use crate::input::bindings::{Code, name_of};
use crate::player::staff::errand::Setting;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

pub struct Draft(DocumentMut);

/// A comment at the end of the line stays.
fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key) {
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        _ => _ = table.insert(key, value.into()),
    }
}

impl Draft {
    pub fn of(bytes: &[u8]) -> Draft {
        Draft(with_faults_as_comments(bytes).parse().unwrap_or_default())
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn string(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    pub fn put(&mut self, key: &str, value: impl Into<Value>) {
        put(self.0.as_table_mut(), key, value.into());
    }

    pub fn remove(&mut self, key: &str) {
        // The comments above a key would go with it.
        let comments = self.0.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str()).unwrap_or_default();
        let trailing = [comments, self.0.trailing().as_str().unwrap_or_default()].concat();
        self.0.set_trailing(trailing);
        self.0.remove(key);
    }

    /// Makes a key what it is in another config, or takes it away if that has none.
    pub fn copy(&mut self, key: &str, from: &Draft) {
        match from.0.get(key) {
            Some(Item::Value(value)) => self.put(key, value.clone()),
            Some(table) => _ = self.0.insert(key, table.clone()),
            None => self.remove(key),
        }
    }

    /// Under `key`, unless the table already has the same thing under another spelling.
    fn put_in(&mut self, table: &str, key: &str, is_same: impl Fn(&str) -> bool, value: impl Into<Value>) {
        if !self.0.get(table).is_some_and(Item::is_table_like) {
            let mut dotted = Table::new();
            dotted.set_dotted(true);
            self.0.insert(table, dotted.into());
        }
        let Some(table) = self.0[table].as_table_like_mut() else { return };
        let mut keys: Vec<String> = table.iter().filter(|(key, _)| is_same(key)).map(|(key, _)| key.into()).collect();
        keys.extend(keys.is_empty().then(|| key.into()));
        let value = value.into();
        keys.iter().for_each(|key| put(table, key, value.clone()));
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(code) => self.put("language", code),
            Setting::Kiosk(is_kiosk) => self.put("mode", if is_kiosk { "kiosk" } else { "home" }),
            Setting::Pin(pin) => self.put("staff-pin", pin),
            Setting::Rotate(degrees) => self.put("rotate", i64::from(degrees)),
            Setting::Sound(output) => self.put("sound", output),
            Setting::Volume(volume) => self.put("volume", i64::from(volume)),
            Setting::Hours(day, hours) => {
                self.put_in("hours", WEEKDAYS[day], |key| weekdays(key).is_some_and(|days| days == [day]), hours);
            }
            Setting::Welcome(code, line) if code.is_empty() => self.put("welcome", line),
            Setting::Welcome(code, line) => self.put_in("welcome", &code, |key| key == code, line),
            Setting::Hide(pages) => self.put("hide", Value::from_iter(pages)),
            Setting::Counts(keeps) => self.put("stats", keeps),
            Setting::Key(name, button) => {
                self.put_in("keys", &name, |key| Code::named(key) == Code::named(&name), name_of(Some(button)));
            }
            Setting::FirstStartDone => self.put("first-start", false),
        }
    }
}
