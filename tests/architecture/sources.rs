//! Reads a crate's files as tokens, and finds what each imports. Code for tests alone is left out.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};

/// The names on the way from a crate's root.
pub type ModulePath = Vec<String>;

#[derive(Default)]
pub struct SourceFile {
    /// From the project's root.
    pub name: String,
    /// Its child modules, and every path into its own crate that it names.
    paths: Vec<ModulePath>,
    /// The first names of its other paths, such as `std`.
    pub foreign: BTreeSet<String>,
    children: Vec<String>,
}

pub struct Crate(pub BTreeMap<ModulePath, SourceFile>);

pub fn tokens(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    is(tokens.first(), ":") && is(tokens.get(1), ":")
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn is_test_only(attribute: &TokenTree) -> bool {
    let written = attribute.to_string().replace(' ', "");
    written == "[cfg(test)]" || written.starts_with("[cfg(all(test,")
}

/// Every path that these tokens spell from `base`: one, or more where they end in a group.
fn paths(mut base: ModulePath, tokens: &[TokenTree]) -> Vec<ModulePath> {
    match tokens.first() {
        Some(TokenTree::Ident(name)) => {
            match name.to_string().as_str() {
                "crate" => base.clear(),
                "super" => _ = base.pop(),
                "self" => {}
                name => base.push(name.into()),
            }
            if starts_with_colons(&tokens[1..]) { paths(base, &tokens[3..]) } else { vec![base] }
        }
        Some(token @ TokenTree::Group(group)) if is_block(token) => {
            let inside = self::tokens(group.stream());
            let members = inside.split(|token| is(Some(token), ",")).filter(|member| !member.is_empty());
            members.flat_map(|member| paths(base.clone(), member)).collect()
        }
        _ => vec![base],
    }
}

impl SourceFile {
    fn scan(&mut self, module: &ModulePath, mut rest: &[TokenTree]) {
        while !rest.is_empty() {
            let length = match rest {
                [hash, attribute, item @ ..] if is(Some(hash), "#") && is_test_only(attribute) => {
                    3 + item.iter().take_while(|token| !is_block(token) && !is(Some(token), ";")).count()
                }
                [word, TokenTree::Group(_), ..] if is(Some(word), "pub") => 2,
                [word, TokenTree::Ident(name), body, ..] if is(Some(word), "mod") => {
                    let child = [module.clone(), vec![name.to_string()]].concat();
                    match body {
                        TokenTree::Group(body) => self.scan(&child, &tokens(body.stream())),
                        _ => self.children.push(name.to_string()),
                    }
                    self.paths.push(child);
                    3
                }
                [TokenTree::Ident(first), after @ ..] if starts_with_colons(after) => {
                    match first.to_string().as_str() {
                        "crate" | "super" | "self" => self.paths.extend(paths(module.clone(), rest)),
                        other => _ = self.foreign.insert(other.into()),
                    }
                    let goes_on = |step: &&[TokenTree]| starts_with_colons(step) && !is(step.get(2), "<");
                    1 + 3 * after.chunks(3).take_while(goes_on).count()
                }
                [TokenTree::Group(group), ..] => {
                    self.scan(module, &tokens(group.stream()));
                    1
                }
                _ => 1,
            };
            rest = &rest[length.min(rest.len())..];
        }
    }
}

impl Crate {
    /// Follows the modules from the `root` file. `read` gives the text of a file that is there.
    pub fn read(root: &str, read: impl Fn(&str) -> Option<String>) -> Crate {
        let folder = root.rsplit_once('/').unwrap().0;
        let mut files = BTreeMap::new();
        let mut waiting = vec![ModulePath::new()];
        while let Some(module) = waiting.pop() {
            let stem = format!("{folder}/{}", module.join("/"));
            let names =
                if module.is_empty() { vec![root.into()] } else { vec![stem.clone() + ".rs", stem + "/mod.rs"] };
            let (text, name) = names.into_iter().find_map(|name| Some((read(&name)?, name))).expect("a module's file");
            let mut file = SourceFile { name, ..SourceFile::default() };
            file.scan(&module, &tokens(text.parse().unwrap()));
            waiting.extend(file.children.iter().map(|child| [module.clone(), vec![child.clone()]].concat()));
            files.insert(module, file);
        }
        Crate(files)
    }

    /// The modules whose files a module's file imports from. A re-export counts as an import of the file that makes it.
    pub fn imports(&self, module: &ModulePath) -> BTreeSet<&ModulePath> {
        let file_of =
            |path: &ModulePath| (0..=path.len()).rev().find_map(|length| self.0.get_key_value(&path[..length]));
        self.0[module]
            .paths
            .iter()
            .filter_map(file_of)
            .map(|(other, _)| other)
            .filter(|other| *other != module)
            .collect()
    }

    /// For each file that is in a circle, the shortest that is not already told.
    pub fn circles(&self) -> Vec<Vec<&str>> {
        let mut circles: Vec<Vec<&ModulePath>> = self.0.keys().filter_map(|module| self.way_back(module)).collect();
        let mut told = BTreeSet::new();
        circles.retain(|circle| told.insert(circle.iter().copied().collect::<BTreeSet<_>>()));
        circles.iter().map(|circle| circle.iter().map(|module| self.0[*module].name.as_str()).collect()).collect()
    }

    fn way_back<'a>(&'a self, start: &'a ModulePath) -> Option<Vec<&'a ModulePath>> {
        let mut ways = std::collections::VecDeque::from([vec![start]]);
        let mut seen = BTreeSet::new();
        while let Some(way) = ways.pop_front() {
            let imports = self.imports(way.last()?);
            if imports.contains(start) {
                return Some(way);
            }
            ways.extend(imports.into_iter().filter(|next| seen.insert(*next)).map(|next| [&way[..], &[next]].concat()));
        }
        None
    }
}
