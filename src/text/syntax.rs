//! A Fluent file as it is written: where each text lies, and its mistakes in a translator's words.

use super::source::Fault;
use fluent::FluentResource;
use fluent_syntax::ast::{Entry, Message, Pattern, PatternElement};
use fluent_syntax::parser::{ErrorKind, ParserError};
use std::ops::Range;

/// Starts a text that is still to be translated.
pub const MARK: &str = "TODO:";
/// Fluent's parser recurses, so a file may not nest its brackets without end.
const DEEPEST: usize = 64;

/// A message's value, or one of its attributes.
pub struct Part<'a> {
    /// `message` or `message.attribute`.
    pub id: String,
    pub attribute: Option<usize>,
    name: &'a str,
    pub pattern: &'a Pattern<&'a str>,
}

/// A value or an attribute, and its place in its file.
pub struct Definition<'a> {
    /// `message` or `message.attribute`.
    pub id: String,
    pub file: &'a str,
    /// The whole file.
    pub text: &'a str,
    /// Where the message's id starts.
    pub message_at: usize,
    pub name: Range<usize>,
    /// All that follows the `=`.
    pub value: Range<usize>,
    pub is_own: bool,
    pub is_stub: bool,
    pub(super) pattern: &'a Pattern<&'a str>,
}

impl<'a> Definition<'a> {
    pub fn message(&self) -> &str {
        self.id.split('.').next().unwrap_or(&self.id)
    }

    pub fn written(&self) -> &'a str {
        &self.text[self.value.clone()]
    }

    /// Each `$variable` that it uses, and where that starts in the file.
    pub fn variables(&self) -> impl Iterator<Item = (&'a str, usize)> {
        let (written, start) = (self.written(), self.value.start);
        let is_in_braces = move |at: usize| written[..at].rfind('{') > written[..at].rfind(['}', ']']);
        written.match_indices('$').filter(move |&(at, _)| is_in_braces(at)).map(move |(at, _)| {
            let length = written[at + 1..].find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
            (&written[at..length.map_or(written.len(), |length| at + 1 + length)], start + at)
        })
    }
}

pub(super) fn is_stub(pattern: &Pattern<&str>) -> bool {
    matches!(pattern.elements.first(), Some(PatternElement::TextElement { value }) if value.starts_with(MARK))
}

pub fn parts<'a>(message: &'a Message<&'a str>) -> impl Iterator<Item = Part<'a>> {
    let name = message.id.name;
    let value = message.value.iter().map(move |pattern| Part { id: name.into(), attribute: None, name, pattern });
    value.chain(message.attributes.iter().enumerate().map(move |(index, it)| Part {
        id: [name, ".", it.id.name].concat(),
        attribute: Some(index),
        name: it.id.name,
        pattern: &it.value,
    }))
}

/// The end of the pattern that starts here: it goes on over indented lines, up to the next attribute.
fn pattern_end(text: &str, start: usize) -> usize {
    let goes_on =
        |line: &str| line.starts_with([' ', '\n', '\r', '}', '[', '*']) && !line.trim_start().starts_with('.');
    let lines = text[start..].split_inclusive('\n').enumerate();
    let length: usize = lines.take_while(|&(index, line)| index == 0 || goes_on(line)).map(|(_, it)| it.len()).sum();
    start + text[start..start + length].trim_end().len()
}

pub fn definitions<'a>(file: &'a str, resource: &'a FluentResource, is_own: bool) -> Vec<Definition<'a>> {
    let text = resource.source();
    // The syntax tree has no spans, but its names are slices of the text.
    let offset = |name: &str| name.as_ptr() as usize - text.as_ptr() as usize;
    let mut definitions = Vec::new();
    for entry in resource.entries() {
        let Entry::Message(message) = entry else { continue };
        for Part { id, name, pattern, .. } in parts(message) {
            let name = offset(name)..offset(name) + name.len();
            let start = text[name.end..].find('=').map_or(name.end, |equals| name.end + equals + 1);
            let (message_at, value) = (offset(message.id.name), start..pattern_end(text, start));
            let is_stub = is_stub(pattern);
            definitions.push(Definition { id, file, text, message_at, name, value, is_own, is_stub, pattern });
        }
    }
    definitions
}

pub fn too_deep(text: &str) -> Option<Fault> {
    // Plain text may close brackets that it never opened, so count those that open within one message.
    let (mut opened, mut start) = (0, 0);
    for line in text.split_inclusive('\n') {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) && line.contains(" =") {
            opened = 0;
        }
        let mut is_quoted = false;
        for (at, byte) in line.bytes().enumerate().filter(|_| !line.starts_with('#')) {
            match byte {
                b'"' => is_quoted = !is_quoted,
                b'{' | b'(' => opened += 1,
                b'}' | b')' if !is_quoted => opened = usize::saturating_sub(opened, 1),
                _ => {}
            }
            if opened > DEEPEST {
                let cause = format!("more than {DEEPEST} brackets are open here, so the file is left out");
                return Some(Fault { span: start + at..start + at + 1, cause });
            }
        }
        start += line.len();
    }
    None
}

/// What could be read of the file, and its mistakes.
pub fn parse(text: String) -> (FluentResource, Vec<Fault>) {
    match FluentResource::try_new(text) {
        Ok(resource) => (resource, Vec::new()),
        Err((partial, errors)) => {
            let faults = errors.into_iter().map(|error| fault(partial.source(), error)).collect();
            (partial, faults)
        }
    }
}

fn fault(text: &str, error: ParserError) -> Fault {
    let junk = error.slice.unwrap_or_else(|| error.pos.clone());
    let junk = text.floor_char_boundary(junk.start)..text.floor_char_boundary(junk.end);
    let line = text[junk.clone()].lines().next().unwrap_or_default();
    let whole = junk.start + line.len() - line.trim_start().len()..junk.start + line.len();
    // The parser notices an open brace only on a later line.
    let at = if error.pos.start < junk.start + text[junk.clone()].trim_end().len() { error.pos } else { whole.clone() };
    let is_unclosed = line.matches('{').count() > line.matches('}').count() && !line.contains("->");
    let (span, cause) = match error.kind {
        _ if line.contains("SAN(") && line.contains(['“', '”']) => {
            (whole, "SAN takes straight quotes: SAN(\"Nf3\")")
        }
        _ if is_unclosed => (whole, "a { on this line has no closing }"),
        _ if line.starts_with('\t') => (whole, "indent with spaces, not with a tab"),
        _ if line.trim_end().ends_with('=') && text[junk].trim_end().ends_with('=') => {
            (whole, "the text is missing after the =")
        }
        ErrorKind::ExpectedToken('=') => (whole, "a message is `name = text`, and its name has only a-z, digits and -"),
        ErrorKind::ExpectedCharRange { .. } if at.start <= whole.start => {
            (whole, "this line is no `name = text`, and no `.name = text` or further text under a whole message")
        }
        ErrorKind::ExpectedMessageField { .. } => (whole, "the text is missing after the ="),
        ErrorKind::ForbiddenCallee => (whole, "a function is written in capitals; did you mean `SAN`?"),
        ErrorKind::UnbalancedClosingBrace => (at, "this } closes nothing; to show one, write { \"}\" }"),
        ErrorKind::MissingDefaultVariant => (whole, "one of the choices needs a * before it, such as *[other]"),
        ErrorKind::MultipleDefaultVariants => (at, "only one of the choices may have a *"),
        ErrorKind::UnterminatedStringLiteral => (whole, "a \" in this message has no closing \""),
        ErrorKind::ExpectedInlineExpression | ErrorKind::ExpectedToken('}') => {
            (at, "braces hold a variable such as { $count } or a move such as { SAN(\"Nf3\") }")
        }
        other => return Fault { span: at, cause: format!("this is not Fluent: {other}") },
    };
    Fault { span, cause: cause.into() }
}
