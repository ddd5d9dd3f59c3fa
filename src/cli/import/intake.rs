//! One run of `import` or `add`. Until its last moment, what it adds lies in a file that has no name.

use super::staging::Folder;
use super::tally::{Origin, Tally};
use crate::cli::Usage;
use crate::disc::files::{BuiltIn, Files};
use crate::import::{self, Addition, Collection, Content, Entries, Entry, Refusal, Unreadable};
use crate::text::slug;
use anyhow::{Context, anyhow};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek};
use std::path::PathBuf;
use std::process::ExitCode;

/// The collection that the player names itself.
const UNNAMED: &str = "local";
const LONGEST_SLUG: usize = 100;
const SETTINGS: &str = "disc.toml";

#[derive(clap::Args)]
pub struct Target {
    /// The disc folder to add to; it is made if needed
    #[arg(long, value_name = "DIR")]
    disc: PathBuf,
    /// The collection's title in the menus
    #[arg(long, value_name = "TITLE")]
    name: Option<String>,
    /// Print one line of JSON for each game or position
    #[arg(long)]
    json: bool,
}

pub struct Intake<'a> {
    title: Option<&'a str>,
    folder: Folder,
    /// The name of `disc.toml`, which may have capitals.
    settings_file: String,
    collection: Collection,
    spool: BufWriter<File>,
    /// The menus and lists that get something new.
    touched: BTreeSet<String>,
    tally: Tally,
    limit: Option<u64>,
    is_full: bool,
}

/// `games/club` for `games/club/final.pgn`.
fn menu_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(menu, _)| menu)
}

impl<'a> Intake<'a> {
    /// `bytes` is how much there is to read.
    pub fn open(target: &'a Target, limit: Option<u64>, bytes: u64) -> anyhow::Result<Intake<'a>> {
        let title = target.name.as_deref().map(str::trim);
        let slug = title.map_or(UNNAMED.into(), slug);
        if slug.is_empty() || slug.len() > LONGEST_SLUG {
            return Err(Usage(format!("--name needs from 1 to {LONGEST_SLUG} letters or digits")).into());
        }
        let folder = Folder::lock(&target.disc)?;
        let paths = folder.pages()?;
        let mut collection = Collection::new(&slug);
        for path in &paths {
            // A page that cannot be read is not on the disc, and `check` reports it.
            collection.know(path, &folder.read(path).ok().flatten().unwrap_or_default());
        }
        let settings_file =
            paths.into_iter().rfind(|path| path.eq_ignore_ascii_case(SETTINGS)).unwrap_or(SETTINGS.into());
        let spool = BufWriter::new(folder.nameless_file()?);
        let tally = Tally::new(target.json, bytes);
        let intake = Intake {
            title,
            folder,
            settings_file,
            collection,
            spool,
            touched: BTreeSet::new(),
            tally,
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
        self.tally.watch(file)
    }

    pub fn take_file(&mut self, file: Option<&str>, entries: io::Result<Entries>) -> anyhow::Result<()> {
        let entries = entries.unwrap_or_else(|error| Box::new(std::iter::once(Err(Unreadable { line: 1, error }))));
        let mut index = 0;
        for entry in entries {
            index += 1;
            let unreadable = |Unreadable { line, error }| Entry { line, content: Content::Refused(error.to_string()) };
            let Entry { line, content } = entry.unwrap_or_else(unreadable);
            self.take(Origin { file, index, line }, content)?;
            if self.is_done() {
                break;
            }
        }
        if index == 0 {
            self.tally.refused(Origin { file, index: 1, line: 1 }, "there are no games or positions in this file");
        }
        Ok(())
    }

    fn take(&mut self, origin: Origin, content: Content) -> anyhow::Result<()> {
        let placed = match content {
            Content::Game(game, recorded) => self.collection.place_game(*game).map(|placed| (placed, recorded)),
            Content::Puzzle(puzzle, recorded) => self.collection.place_puzzle(&puzzle).map(|placed| (placed, recorded)),
            Content::Refused(cause) => Err(cause.into()),
            Content::NoMate => {
                self.tally.no_mate(origin);
                return Ok(());
            }
            Content::OutsideRating => {
                self.tally.outside_rating();
                return Ok(());
            }
        };
        match placed {
            Err(Refusal { cause, is_final }) => {
                self.is_full = is_final;
                self.tally.refused(origin, &cause);
            }
            Ok((placed, recorded)) => {
                if let Some(addition) = &placed.addition {
                    self.make_room(&addition.path)?;
                    serde_json::to_writer(&mut self.spool, addition).context("cannot write to the disc folder")?;
                }
                self.tally.placed(origin, &placed, &recorded);
            }
        }
        Ok(())
    }

    /// Fails at the first addition that has nowhere to go, rather than after all the work.
    fn make_room(&mut self, path: &str) -> anyhow::Result<()> {
        let menu = menu_of(path);
        if self.touched.insert(menu.into()) {
            let is_built_in =
                ["toml", "pgn"].iter().any(|extension| BuiltIn.read(&format!("{menu}.{extension}")).is_ok());
            if is_built_in || self.collection.has_page(menu) {
                return Err(Usage(format!("the disc already has a page {menu}: choose another --name")).into());
            }
            self.settings()?;
        }
        if path.ends_with(".toml") && self.touched.insert(path.into()) {
            self.edited(path, |list| import::appended(list, ""))?;
        }
        Ok(())
    }

    /// A file after the edit, or None if that changes nothing.
    fn edited(
        &self,
        path: &str,
        edit: impl Fn(Option<&str>) -> Result<String, String>,
    ) -> anyhow::Result<Option<String>> {
        let before = self.folder.read(path)?;
        let refuse =
            |cause: String| anyhow!("cannot add to {}: {}", self.folder.path(path).display(), cause.trim_end());
        let after = edit(before.as_deref()).map_err(refuse)?;
        Ok((before.as_ref() != Some(&after)).then_some(after))
    }

    fn settings(&self) -> anyhow::Result<Option<String>> {
        let menus = self.touched.iter().filter(|path| !path.ends_with(".toml"));
        let titles: Vec<_> = menus.filter_map(|menu| Some((menu.clone(), self.title?))).collect();
        self.edited(&self.settings_file, |settings| import::with_titles(settings, &titles))
    }

    pub fn finish(mut self) -> anyhow::Result<ExitCode> {
        if !self.touched.is_empty() {
            self.commit().context("the import is not finished")?;
        }
        Ok(self.tally.finish())
    }

    /// Lists are read only now, so that an edit made during a long import is kept.
    fn commit(&mut self) -> anyhow::Result<()> {
        self.spool.rewind()?;
        let stage = self.folder.stage()?;
        let mut lists: BTreeMap<String, String> = BTreeMap::new();
        for addition in serde_json::Deserializer::from_reader(BufReader::new(self.spool.get_ref())).into_iter() {
            let Addition { path, text } = addition?;
            match path.ends_with(".toml") {
                true => lists.entry(path).or_default().push_str(&text),
                false => stage.create(&path, &text)?,
            }
        }
        let lists =
            lists.iter().map(|(path, more)| (path.as_str(), self.edited(path, |it| import::appended(it, more))));
        for (path, edit) in lists.chain([(self.settings_file.as_str(), self.settings())]) {
            if let Some(text) = edit? {
                stage.replace(path, &text)?;
            }
        }
        stage.commit()
    }
}
