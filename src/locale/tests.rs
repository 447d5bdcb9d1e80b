//! Holds the source and the catalogue against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::{Language, Pen, duration, t};
use crate::game::Game;

type Names = BTreeSet<String>;

/// What a message needs: its variables, and the messages that it refers to.
#[derive(Default)]
struct Needs {
    variables: Names,
    messages: Names,
    /// All its own text, and the part of that which is not its advice.
    text: String,
    wording: String,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => {
                    self.text.push('{');
                    self.add_expression(expression);
                    self.text.push(' ');
                }
                PatternElement::TextElement { value } => self.text += &format!(" {value}"),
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
    catalogue_of(Language::ENGLISH)
}

fn catalogue_of(language: Language) -> BTreeMap<String, Needs> {
    let source = language.catalogue();
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, faults)| {
        let lines = faults.iter().map(|fault| source[fault.pos.start..].lines().next());
        panic!("{language}.ftl has mistakes: {faults:?} {:?}", Vec::from_iter(lines))
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut needs = Needs::default();
        needs.add_pattern(&message.value.expect("a message has a value"));
        needs.wording = needs.text.clone();
        message.attributes.iter().for_each(|attribute| needs.add_pattern(&attribute.value));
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

/// One `t!` in the source.
struct Use {
    id: String,
    arguments: Names,
    /// It stands in a call that writes only for a person at a terminal.
    is_for_terminal: bool,
}

fn uses(tokens: TokenStream, is_for_terminal: bool, found: &mut Vec<Use>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let says = matches!(&tokens[..at], [.., TokenTree::Ident(call)] if call == "say" || call == "line");
        uses(group.stream(), is_for_terminal || says, found);
        let inside = Vec::from_iter(group.stream());
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && (name == "t" && bang.as_char() == '!')
            && let Some(TokenTree::Literal(id)) = inside.first()
        {
            let names = inside.windows(2).filter_map(|pair| match pair {
                [TokenTree::Punct(comma), name] if comma.as_char() == ',' => Some(name.to_string()),
                _ => None,
            });
            let (id, arguments) = (id.to_string().replace('"', ""), names.collect());
            found.push(Use { id, arguments, is_for_terminal });
        }
        // A sentence that is sent as it stands is guidance, which only people get.
        let is_sent = matches!(&tokens[..at], [.., TokenTree::Ident(call)] if call == "send");
        if is_sent && inside.first().is_some_and(|first| first.to_string() == "t") {
            found.last_mut().unwrap().is_for_terminal = true;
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
        uses(tokens, false, &mut found);
        for Use { id: pattern, arguments: given, .. } in found {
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
    // The build reads these.
    used.extend(["language-help", "reserved-names"].map(String::from));
    let unused = catalogue.keys().filter(|id| !used.contains(*id) && !id.starts_with("page-"));
    faults.extend(unused.map(|id| format!("nothing uses {id}")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_and_advice() {
    let (english, mut faults) = (catalogue(), Vec::new());
    for language in Language::spoken() {
        let own = catalogue_of(language);
        for (id, needs) in &english {
            let has_advice = |needs: &Needs| needs.text != needs.wording;
            let [wanted, found] = [&english, &own].map(|catalogue| variables(id, catalogue));
            if !own.contains_key(id) {
                faults.push(format!("{language}.ftl lacks {id}"));
            } else if found != wanted {
                faults.push(format!("{language}.ftl: {id} takes {wanted:?}, not {found:?}"));
            } else if has_advice(needs) != has_advice(&own[id]) {
                faults.push(format!("{language}.ftl: {id} differs in having an .advice"));
            } else if names_command(id, &own) && !names_command(id, &english) {
                faults.push(format!("{language}.ftl: {id} names a command outside its .advice"));
            }
        }
        let surplus = own.keys().filter(|id| !english.contains_key(*id));
        faults.extend(surplus.map(|id| format!("{language}.ftl: {id} is not in en.ftl")));
    }
    assert!(Language::spoken().count() >= 4 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn russian_amounts_have_their_three_plurals() {
    let pen = Pen::plain("ru".parse().unwrap());
    let misses = [1, 2, 5, 11, 21, 1002].map(|count| pen.write(t!("misses", count)));
    assert_eq!(
        misses,
        ["1 промах", "2 промаха", "5 промахов", "11 промахов", "21 промах", "1\u{a0}002 промаха"]
    );
}

/// A Russian `[one]` holds for 21 too, so one that leaves its number out would say 1.
#[test]
fn no_russian_plural_lacks_a_form() {
    let source = "ru".parse::<Language>().unwrap().catalogue();
    let count = |form| source.matches(form).count();
    assert!(count("[few]") > 40 && count("[one]") >= count("[few]"));
    assert!(!source.lines().any(|line| line.contains("[one]") && line.contains(" 1 ")));
}

#[test]
fn a_name_that_runs_right_to_left_is_fenced_in() {
    assert_eq!(t!("name-set", name = "דנה").to_string(), "You are now \u{200e}דנה\u{200e}.");
    assert_eq!(Pen::PLAIN.write("דנה"), "דנה");
}

/// Whether a message, without its advice, names a command or an option.
fn names_command(id: &str, catalogue: &BTreeMap<String, Needs>) -> bool {
    let Needs { wording, messages, .. } = &catalogue[id];
    let is_typed = |word: &str| {
        let word = word.trim_start_matches('(');
        (word.starts_with('/') && word.len() > 1) || (word.contains('=') && word != "=")
    };
    wording.split_whitespace().any(is_typed)
        || messages.iter().any(|other| names_command(other, catalogue))
}

/// The page shows its own messages, and any that a script can be sent, without their advice.
#[test]
fn no_message_that_can_reach_the_page_names_a_command() {
    let catalogue = catalogue();
    let is_for_terminals =
        |path: &Path| ["text", "screen"].iter().any(|it| path.starts_with(src().join(it)));
    let mut ids = Names::from_iter(catalogue.keys().filter(|id| id.starts_with("page-")).cloned());
    for (_, tokens) in sources(&src()).into_iter().filter(|(path, _)| !is_for_terminals(path)) {
        let mut found = Vec::new();
        uses(tokens, false, &mut found);
        for Use { id, .. } in found.iter().filter(|found| !found.is_for_terminal) {
            ids.extend(expand(id, &catalogue));
        }
    }
    // These are the lines of `/help`, which the page never asks for.
    let is_help = |id: &str| {
        ["command-", "option-", "party-option-", "quiz-option-"].iter().any(|it| id.starts_with(it))
    };
    let faults = ids.iter().filter(|id| !is_help(id) && names_command(id, &catalogue));
    assert_eq!(Vec::from_iter(faults), [""; 0], "these need their commands in an .advice");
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
    for folder in ["game", "protocol", "referee", "screen", "server", "text"] {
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
