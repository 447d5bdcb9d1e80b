//! Fails if imports in `src/` go round in a circle, among files or folders, or point up the layers.
//!
//! An import counts against the file that defines the item, through any re-exports. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};

/// A module imports only from its own row and those below.
const LAYERS: &[&[&str]] = &[
    &["client", "web"],
    &["server"],
    &["store", "metrics"],
    &["referee"],
    &["solver"],
    &["protocol"],
    &["game", "filter"],
    &["lexicon", "word_file", "list_name"],
    &["letters", "script_line", "text"],
];

/// A module's path, or any other, such as `["server", "table"]`.
type Names = Vec<String>;
type Graph = BTreeMap<Names, BTreeSet<Names>>;

/// What one file says.
#[derive(Default)]
struct Module {
    children: Vec<String>,
    aliases: BTreeMap<String, Names>,
    mentions: Vec<Names>,
}

struct Crate(BTreeMap<Names, Module>);

fn main() -> anyhow::Result<()> {
    let [library, binary] = ["lib.rs", "main.rs"].map(|root| Crate::read(Path::new("src"), root));
    let (library, binary) = (library?.imports(), binary?.imports());
    let faults: BTreeSet<_> = [circles(&library), circles(&binary), against_layers(&library)]
        .into_iter()
        .flatten()
        .collect();
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    ensure!(faults.is_empty(), "imports must point one way");
    Ok(())
}

impl Crate {
    fn read(folder: &Path, root: &str) -> anyhow::Result<Crate> {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![(Names::new(), folder.join(root))]);
        while let Some((path, file)) = unread.pop() {
            let text = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&text)?);
            for child in &module.children {
                let path = joined(&path, child);
                let stem = folder.join(path.iter().collect::<PathBuf>());
                let file = Some(stem.join("mod.rs")).filter(|file| file.exists());
                unread.push((path, file.unwrap_or(stem.with_extension("rs"))));
            }
            modules.insert(path, module);
        }
        Ok(Crate(modules))
    }

    fn imports(&self) -> Graph {
        let of = |(from, module): (&Names, &Module)| {
            let targets = module.mentions.iter().filter_map(|path| self.home(from, path));
            (from.clone(), targets.filter(|to| to != from).collect())
        };
        self.0.iter().map(of).collect()
    }

    /// The module that defines what `path` means in `from`, unless another crate does.
    fn home(&self, from: &Names, path: &[String]) -> Option<Names> {
        let mut at = from.clone();
        for (index, name) in path.iter().enumerate() {
            let (module, rest) = (&self.0[&at], &path[index + 1..]);
            let alias = module.aliases.get(name).filter(|target| target.len() > 1);
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" | "*" => {}
                // A function may have the name of its module.
                _ if module.children.contains(name) && (alias.is_none() || !rest.is_empty()) => {
                    at.push(name.clone());
                }
                _ => match alias {
                    Some(target) if target[0] == *name && !module.children.contains(name) => {
                        return None;
                    }
                    Some(target) => return self.home(&at, &[target, rest].concat()),
                    None => return (index > 0).then_some(at),
                },
            }
        }
        Some(at)
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, prefix: &[String], is_export: bool) {
        let (name, alias) = match tree {
            UseTree::Path(path) => {
                return self.add_use(&path.tree, &joined(prefix, &path.ident), is_export);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(tree, prefix, is_export));
            }
            UseTree::Glob(_) => return self.mentions.push(joined(prefix, "*")),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        let path = if name == "self" { prefix.to_vec() } else { joined(prefix, name) };
        self.aliases.extend(alias.or(path.last().cloned()).map(|alias| (alias, path.clone())));
        // To hand an item on, or to name a module, is not yet to use it.
        if !is_export && name != "self" {
            self.mentions.push(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.content.is_none() && !is_for_tests(&item.attrs) {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_use(&item.tree, &[], !matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Names = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // One word in lower case is a variable, or a function whose `use` has been counted.
        if names.len() > 1 || names[0].starts_with(char::is_uppercase) {
            self.mentions.push(names);
        }
        visit::visit_path(self, path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn joined(path: &[String], name: impl ToString) -> Names {
    [path, &[name.to_string()]].concat()
}

fn edges(graph: &Graph) -> impl Iterator<Item = (&Names, &Names)> {
    graph.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)))
}

/// The shortest circle through each file, and through each folder among its neighbours.
fn circles(files: &Graph) -> Vec<String> {
    let mut neighbours = Graph::new();
    for (from, to) in edges(files) {
        if let Some(fork) = from.iter().zip(to).position(|(a, b)| a != b) {
            neighbours.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
        }
    }
    let all = [files, &neighbours].into_iter();
    all.flat_map(|graph| graph.keys().filter_map(|start| circle(graph, start))).collect()
}

fn circle(graph: &Graph, start: &Names) -> Option<String> {
    let (mut routes, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(mut route) = routes.pop_front() {
        let targets = graph.get(*route.last()?).into_iter().flatten();
        if targets.clone().any(|to| to == start) {
            let first = (0..route.len()).min_by_key(|&at| route[at])?;
            route.rotate_left(first);
            let names: Vec<_> = route.iter().chain(&route[..1]).map(|path| shown(path)).collect();
            return Some(format!("a circle: {}", names.join(" > ")));
        }
        routes.extend(targets.filter(|&to| seen.insert(to)).map(|to| [&route[..], &[to]].concat()));
    }
    None
}

fn against_layers(files: &Graph) -> Vec<String> {
    let layer = |path: &Names| LAYERS.iter().position(|row| row.contains(&path[0].as_str()));
    let unplaced = files.keys().filter(|path| path.len() == 1 && layer(path).is_none());
    let upward = edges(files).filter(|(from, to)| {
        !from.is_empty()
            && !to.is_empty()
            && layer(to).zip(layer(from)).is_some_and(|(to, from)| to < from)
    });
    let unplaced =
        unplaced.map(|path| format!("{} has no row in LAYERS, in {}", shown(path), file!()));
    let upward = upward.map(|(from, to)| format!("up the layers: {} > {}", shown(from), shown(to)));
    unplaced.chain(upward).collect()
}

fn shown(path: &Names) -> String {
    if path.is_empty() { "crate".into() } else { path.join("::") }
}
