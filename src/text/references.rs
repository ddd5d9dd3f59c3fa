//! The messages, terms and functions that a text names. Formatting it would show only those of the choices it makes.

use fluent_syntax::ast::{CallArguments, Expression, InlineExpression, Pattern, PatternElement};

pub enum Reference<'a> {
    Function(&'a str),
    Term(&'a str),
    /// With an attribute, or its value.
    Message(&'a str, Option<&'a str>),
}

pub fn references<'a>(pattern: &Pattern<&'a str>) -> Vec<Reference<'a>> {
    let of_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> Vec<Reference<'a>> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            let in_variants = variants.iter().flat_map(|variant| references(&variant.value));
            in_inline(selector).into_iter().chain(in_variants).collect()
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> Vec<Reference<'a>> {
    match inline {
        InlineExpression::FunctionReference { id, arguments: CallArguments { positional, .. } } => {
            [Reference::Function(id.name)].into_iter().chain(positional.iter().flat_map(in_inline)).collect()
        }
        InlineExpression::TermReference { id, .. } => vec![Reference::Term(id.name)],
        InlineExpression::MessageReference { id, attribute } => {
            vec![Reference::Message(id.name, attribute.as_ref().map(|attribute| attribute.name))]
        }
        InlineExpression::Placeable { expression } => in_expression(expression),
        _ => Vec::new(),
    }
}
