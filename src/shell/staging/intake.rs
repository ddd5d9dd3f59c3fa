//! One run of `import` or `add`. Until its last moment, what it adds lies in a file that has no name.

use super::locked_disc::LockedDisc;
use super::progress::ImportProgress;
use crate::formats::records::Record;
use crate::formats::stream::Found;
use crate::import::{self, BadName, Change, Collection, Edit, Entry, FileEdits, Origin, Refusal, Selection, Tally};
use anyhow::{Context, anyhow};
use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Seek};
use std::path::Path;

const SETTINGS: &str = "disc.toml";

pub struct Intake {
    disc: LockedDisc,
    /// The name of `disc.toml`, which may have capitals.
    settings_file: String,
    collection: Collection,
    spool: BufWriter<File>,
    is_spool_empty: bool,
    /// The lists that have been found fit to add to.
    checked: HashSet<String>,
    tally: Tally,
    progress: ImportProgress,
    limit: Option<u64>,
    is_full: bool,
}

impl Intake {
    pub fn open(
        dir: &Path,
        mut collection: Collection,
        limit: Option<u64>,
        progress: ImportProgress,
    ) -> anyhow::Result<Intake> {
        let disc = LockedDisc::lock(dir)?;
        let files = disc.pages()?;
        let settings_file =
            files.iter().rfind(|path| path.eq_ignore_ascii_case(SETTINGS)).map_or(SETTINGS, |path| path).into();
        // A page that cannot be read is not on the disc, and `check` reports it.
        collection.know(files, |path| disc.read(path).ok().flatten().unwrap_or_default());
        let intake = Intake {
            spool: BufWriter::new(disc.nameless_file()?),
            disc,
            settings_file,
            collection,
            is_spool_empty: true,
            checked: HashSet::new(),
            tally: Tally::default(),
            progress,
            limit,
            is_full: false,
        };
        intake.settings()?;
        Ok(intake)
    }

    pub fn is_done(&self) -> bool {
        self.is_full || self.limit.is_some_and(|limit| self.tally.accepted() >= limit)
    }

    /// Shows progress as the file is read.
    pub fn watch<R: Read>(&self, file: R) -> impl Read + use<R> {
        self.progress.watch(file)
    }

    /// `file` is None for a position on the command line.
    pub fn take_all(
        &mut self,
        file: Option<&str>,
        records: impl IntoIterator<Item = Found<Record>>,
        selection: &Selection,
    ) -> anyhow::Result<()> {
        self.collection.begin_file();
        let mut records = records.into_iter().peekable();
        let nothing =
            records.peek().is_none().then(|| Found::refused(1, "there are no games or positions in this file"));
        for (Found { line, read }, index) in nothing.into_iter().chain(records).zip(1..) {
            let entry = read.map_or_else(Entry::Refused, |record| import::entry_of(record, selection));
            self.take(Origin { file, index, line }, entry)?;
            self.progress.show(&self.tally);
            if self.is_done() {
                break;
            }
        }
        Ok(())
    }

    fn take(&mut self, origin: Origin, entry: Entry) -> anyhow::Result<()> {
        let report = match entry {
            Entry::LeftOut(filter) => {
                self.tally.leave_out(filter);
                return Ok(());
            }
            Entry::Refused(cause) => self.tally.refuse(origin, &cause),
            Entry::Taken { content, recorded, warning } => match self.collection.place(content) {
                Ok(placed) => {
                    placed.change.iter().try_for_each(|change| self.spool(change))?;
                    self.tally.place(origin, placed, &recorded, warning)
                }
                Err(Refusal::Entry(cause)) => self.tally.refuse(origin, &cause),
                Err(Refusal::Full(cause)) => {
                    self.is_full = true;
                    self.tally.refuse(origin, &cause)
                }
                Err(Refusal::PageInTheWay(page)) => return Err(BadName::Taken(page).into()),
            },
        };
        self.progress.tell(report);
        Ok(())
    }

    /// Fails at the first change that has nowhere to go, rather than after all the work.
    fn spool(&mut self, change: &Change) -> anyhow::Result<()> {
        if std::mem::take(&mut self.is_spool_empty) {
            self.settings()?;
        }
        if matches!(change.edit, Edit::Append) && self.checked.insert(change.path.clone()) {
            let no_entries = FileEdits { appended: Some(String::new()), ..FileEdits::default() };
            self.edited(&change.path, |list| no_entries.apply(&change.path, list))?;
        }
        serde_json::to_writer(&mut self.spool, change).context("cannot write to the disc folder")
    }

    /// A file after the edit, or None if that changes nothing.
    fn edited(
        &self,
        path: &str,
        edit: impl FnOnce(Option<&str>) -> Result<String, String>,
    ) -> anyhow::Result<Option<String>> {
        let before = self.disc.read(path)?;
        let refuse = |cause: String| anyhow!("cannot add to {}: {}", self.disc.path(path).display(), cause.trim_end());
        let after = edit(before.as_deref()).map_err(refuse)?;
        Ok((before.as_ref() != Some(&after)).then_some(after))
    }

    fn settings(&self) -> anyhow::Result<Option<String>> {
        self.edited(&self.settings_file, |settings| self.collection.settings(settings))
    }

    /// Writes the disc, and says whether everything came in.
    pub fn finish(mut self) -> anyhow::Result<bool> {
        if !self.is_spool_empty || self.collection.orders_chapters() {
            self.commit().context("the import is not finished")?;
        }
        self.progress.finish(&self.tally);
        Ok(self.tally.refused == 0)
    }

    /// Files are read only now, so that an edit made during a long import is kept.
    fn commit(&mut self) -> anyhow::Result<()> {
        self.spool.rewind()?;
        let transaction = self.disc.begin()?;
        let mut files: BTreeMap<String, FileEdits> = BTreeMap::new();
        for change in serde_json::Deserializer::from_reader(BufReader::new(self.spool.get_ref())).into_iter() {
            let Change { path, edit, text } = change?;
            match edit {
                Edit::Create => transaction.create(&path, &text)?,
                Edit::Append => files.entry(path).or_default().appended.get_or_insert_default().push_str(&text),
                Edit::Replace(old) => _ = files.entry(path).or_default().replacements.insert(old, text),
            }
        }
        for (path, edits) in files {
            if let Some(text) = self.edited(&path, |before| edits.apply(&path, before))? {
                transaction.replace(&path, &text)?;
            }
        }
        if let Some(text) = self.settings()? {
            transaction.replace(&self.settings_file, &text)?;
        }
        transaction.commit()
    }
}
