//! Imports between the folders of `src/` point one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only from those after it.
const LAYERS: &[&str] = &[
    "cli", "web", "client", "cluster", "server", "screen", "net", "store", "metrics", "referee",
    "text", "solver", "protocol", "game", "words", "locale",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

/// The top modules that a file names, leaving out its comments and its tests.
fn imports(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    paths
        .map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
        .collect()
}

#[test]
fn no_import_points_up_the_layers() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut faults, mut count) = (Vec::new(), 0);
    for path in sources(&src) {
        let name = path.strip_prefix(&src).unwrap().with_extension("");
        let top = name.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&top) || name.iter().any(|part| part == "tests") {
            continue;
        }
        let own = LAYERS.iter().position(|layer| *layer == top);
        let allowed = &LAYERS[own.unwrap_or_else(|| panic!("{top} is not among the layers"))..];
        for import in imports(&fs::read_to_string(&path).unwrap()) {
            count += 1;
            if !allowed.contains(&import) {
                faults.push(format!("{} imports `{import}`", name.display()));
            }
        }
    }
    assert!(count > 100, "the imports were not found");
    assert!(faults.is_empty(), "{faults:#?}");
}
