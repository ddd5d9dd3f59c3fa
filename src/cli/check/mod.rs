//! `shakki check`: proves a disc, then lays out every step of its pages in every language.

mod fit;

use crate::disc::Problem;
use crate::disc::check::{self, Coverage, Findings};
use crate::shell::folder;
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Args {
    /// The disc folder [default: the built-in disc]
    dir: Option<PathBuf>,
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
            None => title.element(Origin::path(&problem.file)),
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
    let disc = match folder::load(args.dir.as_deref(), &[]).map_err(anyhow::Error::downcast::<Problem>) {
        Ok(disc) => Rc::new(disc),
        Err(refusal) => {
            report(&[refusal?]);
            return Ok(ExitCode::FAILURE);
        }
    };
    let Findings { mut problems, pages, coverage } = check::examine(&disc);
    let screens = fit::lay_out(&disc, &pages, args.dir.is_some(), &mut problems)?;
    // A folder's own broken messages have been found where they are written.
    let misses = disc.translations.take_misses().into_iter().filter(|_| args.dir.is_none());
    problems.extend(misses.map(|id| Problem::in_file("locales", format!("the message {id} is missing or broken"))));
    problems.sort();
    problems.dedup();
    report(&problems);

    let mut out = std::io::stderr().lock();
    for Coverage { code, done, all } in coverage {
        _ = writeln!(
            out,
            "{code}: {}% translated, {done} of {all} texts; another language fills the gaps",
            done * 100 / all
        );
    }
    let warnings = problems.iter().filter(|problem| problem.is_warning).count();
    let errors = problems.len() - warnings;
    let (pages, languages) = (counted(pages.len(), "page"), counted(disc.translations.langs().count(), "language"));
    let warnings = if warnings > 0 { format!(", {}", counted(warnings, "warning")) } else { String::new() };
    _ = writeln!(
        out,
        "{pages}, {} in {languages}: {}{warnings}",
        counted(screens, "screen"),
        counted(errors, "problem")
    );
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
