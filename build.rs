//! Finds the languages in `locales/` and `words/`, so that a new one needs no change to the code.
//!
//! It writes two tables, for `src/locale/language.rs` and `src/words/lexicon/dictionary.rs`.

#[path = "src/words/lexicon/order.rs"]
mod order;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The files in a folder of words. Any may be missing.
const LISTS: [&str; 6] = ["common", "other", "withheld", "obscure", "offensive", "tiles"];

#[derive(Default)]
struct Language {
    name: String,
    letters: String,
    catalogue: Option<PathBuf>,
    words: Option<PathBuf>,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=words");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut languages = Vec::from_iter(find_languages(&root)?);
    // English comes first, and then the others that the server speaks.
    languages.sort_by_key(|(code, language)| (code != "en", language.catalogue.is_none()));

    let (mut facts, mut dictionaries) = (String::new(), String::new());
    for (code, language) in &languages {
        writeln!(facts, "{},", facts_of(code, language)?)?;
        writeln!(dictionaries, "{},", dictionary_of(code, language, &out)?)?;
    }
    fs::write(out.join("languages.rs"), format!("&[{facts}]"))?;
    Ok(fs::write(out.join("dictionaries.rs"), format!("&[{dictionaries}]"))?)
}

fn find_languages(root: &Path) -> Result<BTreeMap<String, Language>> {
    let mut languages = BTreeMap::<String, Language>::new();
    for line in read(&root.join("words/alphabets.txt"))?.lines() {
        if let [code, name, letters] = Vec::from_iter(line.split('\t'))[..] {
            let language = languages.entry(code.to_lowercase()).or_default();
            (language.name, language.letters) = (name.into(), letters.replace(' ', ""));
        }
    }
    let code = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    for file in entries(&root.join("locales"))? {
        if file.extension() == Some("ftl".as_ref()) {
            languages.entry(code(&file)).or_default().catalogue = Some(file.clone());
        }
    }
    for folder in entries(&root.join("words"))? {
        if folder.join("common.txt").exists() {
            languages.entry(code(&folder)).or_default().words = Some(folder.clone());
        }
    }
    Ok(languages)
}

/// Three messages are copied out, so that a server need not parse a catalogue that nobody reads.
fn facts_of(code: &str, Language { name, letters, catalogue, .. }: &Language) -> Result<String> {
    let text = catalogue.as_deref().map(read).transpose()?.unwrap_or_default();
    let message = |id: &str| {
        let mut pairs = text.lines().filter_map(|line| line.split_once('='));
        pairs.find(|(own, _)| own.trim_end() == id).map_or("", |(_, value)| value.trim())
    };
    let name = [message("language-name"), name, code].into_iter().find(|name| !name.is_empty());
    let (name, help) = (name.unwrap_or(code), message("language-help"));
    let (reserved, has_dotless_i) = (message("reserved-names"), letters.contains('ı'));
    Ok(format!(
        "Facts {{ code: {code:?}, name: {name:?}, letters: {letters:?}, \
        has_dotless_i: {has_dotless_i}, help: {help:?}, reserved: {reserved:?}, \
        catalogue: {text:?} }}"
    ))
}

fn dictionary_of(code: &str, language: &Language, out: &Path) -> Result<String> {
    let Some(folder) = &language.words else { return Ok("Packed::NONE".into()) };
    let mut fields = String::new();
    for list in LISTS {
        let source = folder.join(format!("{list}.txt"));
        let packed = out.join(format!("{code}-{list}.deflate"));
        if source.exists() {
            pack(&source, &packed)?;
            write!(fields, "{list}: include_bytes!({packed:?}), ")?;
        } else {
            write!(fields, "{list}: &[], ")?;
        }
    }
    let mut notices = String::new();
    for file in entries(folder)? {
        if file.file_name().unwrap_or_default().to_string_lossy().starts_with("LICENSE") {
            notices += &(read(&file)? + "\n");
        }
    }
    Ok(format!("Packed {{ {fields} notices: {notices:?} }}"))
}

/// Sorts a list and compresses it, unless that has been done since it last changed.
fn pack(source: &Path, packed: &Path) -> Result<()> {
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(packed) > changed(source).max(changed(&env::current_exe()?)) {
        return Ok(());
    }
    let text = read(source)?;
    let words = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut words = Vec::from_iter(words.filter(|line| !line.starts_with('#')));
    words.sort_by_cached_key(|word| order::place(word));
    let sorted = words.join("\n") + "\n";
    Ok(fs::write(packed, miniz_oxide::deflate::compress_to_vec(sorted.as_bytes(), 6))?)
}

/// A file's text, without the mark and the line ends that an editor on Windows may give it.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
