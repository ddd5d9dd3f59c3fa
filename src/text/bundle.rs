//! A Fluent bundle with the functions that texts may call.

use engine::rules::notation::Letters;
use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

pub const FUNCTIONS: [&str; 2] = ["SAN", "NUMBER"];

pub type Bundle = FluentBundle<Rc<FluentResource>>;
/// The letters that `SAN` writes in: the viewer's, also when another language fills a gap of theirs.
pub type LettersInUse = Arc<Mutex<Arc<Letters>>>;

/// Fluent's own `NUMBER`, which here also takes digits that are passed as text, such as a year.
fn number<'a>(arguments: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let number = match arguments.first() {
        Some(FluentValue::Number(number)) => Some(number.clone()),
        Some(FluentValue::String(digits)) => digits.parse().ok(),
        _ => None,
    };
    let Some(mut number) = number else { return FluentValue::Error };
    number.options.merge(options);
    FluentValue::Number(number)
}

pub fn new_bundle(code: &str, letters: &LettersInUse) -> Bundle {
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
    // Otherwise bidi marks end up in JSON, speech and glyphs.
    bundle.set_use_isolating(false);
    let letters = Arc::clone(letters);
    let added = bundle.add_function("SAN", move |arguments, _| match (arguments, letters.lock()) {
        ([FluentValue::String(san)], Ok(letters)) => letters.write(san).into(),
        _ => FluentValue::Error,
    });
    let added = added.and_then(|()| bundle.add_function("NUMBER", number));
    debug_assert!(added.is_ok());
    bundle
}
