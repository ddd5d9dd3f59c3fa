//! `shakki check`: proves a disc, then lays out every step of its pages in every language. Or checks a config.

mod config;
mod fit;

use crate::disc::check::{self, Coverage, Findings};
use crate::disc::{PageId, Problem};
use crate::formats::day::read_day;
use crate::shell::clock::local_time;
use crate::shell::config::{Hours, hours_of};
use crate::shell::folder;
use crate::shell::sound::decode;
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use chrono::NaiveDate;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Args {
    /// The disc folder, or a config file [default: the built-in disc]
    #[arg(value_name = "DIR|FILE.toml")]
    dir: Option<PathBuf>,
    /// Tell how the dated pages and notices stand on this day, such as 2027-06-24 [default: today]
    #[arg(long, value_parser = read_day)]
    date: Option<NaiveDate>,
}

/// Prints problems as a compiler does: the cause, the file and line, and the text underlined.
pub(super) fn report(problems: &[Problem]) {
    let mut out = std::io::stderr().lock();
    let has_colour = cfg!(unix) && out.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
    let renderer = if has_colour { Renderer::styled() } else { Renderer::plain() };
    for problem in problems {
        let title = if problem.is_warning { Level::WARNING } else { Level::ERROR }.primary_title(&problem.cause);
        let group = match problem.line.zip(problem.excerpt.as_ref()) {
            Some((line, excerpt)) => {
                let underline = AnnotationKind::Primary.span(excerpt.start..excerpt.end);
                title.element(Snippet::source(&excerpt.text).line_start(line).path(&problem.file).annotation(underline))
            }
            None => title.element(problem.line.into_iter().fold(Origin::path(&problem.file), Origin::line)),
        };
        _ = writeln!(out, "{}\n", renderer.render(&[group]));
    }
}

/// `1 page`, `2 pages`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    // The log would tell of the same problems, without their text.
    log::set_max_level(log::LevelFilter::Off);
    let today = args.date.or_else(|| Some(local_time()?.date()));
    let opening =
        |hours: Hours| today.filter(|_| hours != Hours::default()).map(|day| format!("{day}: {}", hours.on(day)));
    let is_named = |path: &&Path, name: &str| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
    let is_toml = |path: &Path| !path.is_dir() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"));
    let dir = match args.dir.as_deref() {
        Some(file) if is_toml(file) && is_named(&file, "disc.toml") => {
            file.parent().map(|dir| Path::new(".").join(dir))
        }
        Some(file) if is_toml(file) => {
            let (problems, hours) = config::check(file)?;
            let remarks: Vec<String> = opening(hours).into_iter().chain([file.display().to_string()]).collect();
            return Ok(tell(problems, &remarks.join("\n")));
        }
        dir => dir.map(PathBuf::from),
    };
    let disc = match folder::load(dir.as_deref(), &[]).map_err(anyhow::Error::downcast::<Problem>) {
        Ok(disc) => Rc::new(disc),
        Err(refusal) => {
            report(&[refusal?]);
            return Ok(ExitCode::FAILURE);
        }
    };
    if dir.is_none() {
        disc.translations.list_spare();
    }
    let Findings { mut problems, pages, coverage, recordings, .. } = check::examine(&disc);
    let mut screens = fit::lay_out(&disc, &pages, args.dir.is_some(), &mut problems)?;
    for day in check::notice_days(&disc) {
        screens += fit::lay_out(&Rc::new(disc.on(Some(day))?), &[PageId::main()], true, &mut problems)?;
    }
    let (hours, mistaken_hours) = hours_of(&disc);
    problems.extend(mistaken_hours);
    for (name, path) in recordings {
        problems.extend(decode::recording(&path).err().map(|cause| Problem::in_file(name, cause)));
    }
    // A folder's own broken messages have been found where they are written.
    let misses = disc.translations.take_misses().into_iter().filter(|_| args.dir.is_none());
    problems.extend(misses.map(|id| Problem::in_file("locales", format!("the message {id} is missing or broken"))));

    let mut remarks: Vec<String> = opening(hours).into_iter().collect();
    if let Some(today) = today.filter(|_| dir.is_some()) {
        remarks.extend(check::on_the_day(&disc.on(Some(today))?).iter().map(|line| format!("{today}: {line}")));
    }
    remarks.extend(coverage.iter().map(|Coverage { code, done, all }| {
        format!("{code}: {}% translated, {done} of {all} texts; another language fills the gaps", done * 100 / all)
    }));
    let (pages, languages) = (counted(pages.len(), "page"), counted(disc.translations.langs().count(), "language"));
    remarks.push(format!("{pages}, {} in {languages}", counted(screens, "screen")));
    Ok(tell(problems, &remarks.join("\n")))
}

/// Prints the problems, and then what was checked with their count.
fn tell(mut problems: Vec<Problem>, checked: &str) -> ExitCode {
    problems.sort();
    problems.dedup();
    report(&problems);
    let warnings = problems.iter().filter(|problem| problem.is_warning).count();
    let errors = problems.len() - warnings;
    let warnings = if warnings > 0 { format!(", {}", counted(warnings, "warning")) } else { String::new() };
    _ = writeln!(std::io::stderr(), "{checked}: {}{warnings}", counted(errors, "problem"));
    if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
