//! Holds the source and the catalogue against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::{ENGLISH, Pen, duration, t};
use crate::game::Game;

type Names = BTreeSet<String>;

/// What a message needs: its variables, and the messages that it refers to.
#[derive(Default)]
struct Needs {
    variables: Names,
    messages: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn catalogue() -> BTreeMap<String, Needs> {
    let resource = fluent_syntax::parser::parse(ENGLISH).unwrap_or_else(|(_, faults)| {
        let lines = faults.iter().map(|fault| ENGLISH[fault.pos.start..].lines().next());
        panic!("the catalogue has mistakes: {faults:?} {:?}", Vec::from_iter(lines))
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut needs = Needs::default();
        needs.add_pattern(&message.value.expect("a message has a value"));
        let id = message.id.name;
        assert!(messages.insert(id.to_owned(), needs).is_none(), "{id} is there twice");
    }
    messages
}

/// The variables of a message, with those of the messages that it refers to.
fn variables(id: &str, catalogue: &BTreeMap<String, Needs>) -> Option<Names> {
    let needs = catalogue.get(id)?;
    let mut all = needs.variables.clone();
    for other in &needs.messages {
        all.extend(variables(other, catalogue)?);
    }
    Some(all)
}

/// The Rust files under a path, without their tests.
fn sources(path: &Path) -> Vec<(PathBuf, TokenStream)> {
    if path.file_stem() == Some("tests".as_ref()) {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    if path.extension() != Some("rs".as_ref()) {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    vec![(path.into(), code.parse().unwrap())]
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each `t!` among the tokens, as its id and the names of its arguments.
fn uses(tokens: TokenStream, found: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        uses(group.stream(), found);
        let inside = Vec::from_iter(group.stream());
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && (name == "t" && bang.as_char() == '!')
            && let Some(TokenTree::Literal(id)) = inside.first()
        {
            let names = inside.windows(2).filter_map(|pair| match pair {
                [TokenTree::Punct(comma), name] if comma.as_char() == ',' => Some(name.to_string()),
                _ => None,
            });
            found.push((id.to_string().replace('"', ""), names.collect()));
        }
    }
}

/// The ids that one with a placeholder can stand for.
fn expand(id: &str, catalogue: &BTreeMap<String, Needs>) -> Vec<String> {
    if id.contains("{game}") {
        return Game::ALL.iter().map(|game| id.replace("{game}", game.name())).collect();
    }
    match id.split_once("{command}") {
        // The table of commands has a test that each of its rows is in the catalogue.
        Some((start, end)) => {
            let fits = |id: &&String| id.starts_with(start) && id.ends_with(end);
            catalogue.keys().filter(fits).cloned().collect()
        }
        None => vec![id.to_owned()],
    }
}

#[test]
fn every_id_is_in_the_catalogue_with_its_arguments_and_every_message_is_used() {
    let catalogue = catalogue();
    let (mut faults, mut used) = (Vec::new(), Names::new());
    for (path, tokens) in sources(&src()) {
        let mut found = Vec::new();
        uses(tokens, &mut found);
        for (pattern, given) in found {
            let mut needed = Names::new();
            for id in expand(&pattern, &catalogue) {
                match variables(&id, &catalogue) {
                    Some(variables) => needed.extend(variables),
                    None => faults.push(format!("{}: {id} is unknown", path.display())),
                }
                used.insert(id);
            }
            if needed != given {
                faults
                    .push(format!("{}: {pattern} takes {needed:?}, not {given:?}", path.display()));
            }
        }
    }
    used.extend(catalogue.values().flat_map(|needs| needs.messages.clone()));
    // The page's own check looks after its messages.
    let unused = catalogue.keys().filter(|id| !used.contains(*id) && !id.starts_with("page-"));
    faults.extend(unused.map(|id| format!("nothing uses {id}")));
    assert!(faults.is_empty(), "{faults:#?}");
}

/// What only an operator or a programmer reads: the log, the library's errors, and attributes.
const NOT_FOR_PLAYERS: &[&str] =
    &["trace", "debug", "info", "warn", "error", "expect", "other", "allow"];

/// Each text among the tokens that has two words in a row, and so reads as language.
fn sentences(tokens: TokenStream, found: &mut Vec<String>) {
    let mut last_name = String::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) if name == "doc" => return,
            TokenTree::Ident(name) => last_name = name.to_string(),
            TokenTree::Group(_) if NOT_FOR_PLAYERS.contains(&&*last_name) => last_name.clear(),
            TokenTree::Group(group) => sentences(group.stream(), found),
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                let is_word = |word: &str| {
                    let word = word.trim_end_matches(['.', ',', ':', '!', '?']);
                    word.len() > 1 && word.chars().all(char::is_alphabetic)
                };
                let is_lower = |word: &str| word.chars().any(char::is_lowercase);
                let words = Vec::from_iter(text.trim_matches('"').split(' '));
                let reads = |pair: &[&str]| {
                    pair.iter().all(|word| is_word(word)) && pair[1].starts_with(char::is_lowercase)
                };
                let ends_as_one = text.ends_with(".\"") && words.iter().any(|word| is_lower(word));
                let is_command = text.starts_with("\"/") || text.starts_with("\"tableturn ");
                if !is_command && (ends_as_one || words.windows(2).any(reads)) {
                    found.push(text);
                }
            }
            TokenTree::Punct(_) => {}
        }
    }
}

#[test]
fn no_sentence_for_players_is_in_the_source() {
    let mut faults = Vec::new();
    for folder in ["game", "protocol", "referee", "server", "text"] {
        // The parser's errors are for the author of a bot.
        let files = sources(&src().join(folder)).into_iter();
        for (path, tokens) in files.filter(|(path, _)| !path.ends_with("script/parser.rs")) {
            let mut found = Vec::new();
            sentences(tokens, &mut found);
            faults.extend(found.iter().map(|text| format!("{}: {text}", path.display())));
        }
    }
    assert!(faults.is_empty(), "these belong in the catalogue: {faults:#?}");
}

#[test]
fn amounts_have_their_plural_and_their_commas() {
    let times = [1, 90, 300, 3599, 86_400, 3_600_000_000].map(|time| duration(time).to_string());
    assert_eq!(
        times,
        ["1 second", "90 seconds", "5 minutes", "60 minutes", "24 hours", "1,000,000 hours"]
    );
    assert_eq!(Pen::PLAIN.write(-1_002_003), "-1,002,003");
}

#[test]
fn an_argument_stays_text() {
    assert_eq!(t!("name-set", name = "{ pong }").to_string(), "You are now { pong }.");
}
