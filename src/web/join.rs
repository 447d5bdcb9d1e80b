//! Joins the page's modules into one script, and its style sheets into one sheet. `build.rs` runs it.
//!
//! It is no parser: it relies on the layout that biome keeps, where an `import` or an `export`
//! starts a line, and refuses the forms that it could not keep the meaning of. A minified library
//! has `import{…}from"…";` at the start of its line, and `export{…};` at the end.

use std::io;

/// Gives the text of a file, by its path within the page's folder.
pub type Read<'a> = &'a dyn Fn(&str) -> io::Result<String>;

/// `entry` and all that it imports, in the order in which a browser would run them. Each becomes a
/// function that returns its exports, so each keeps its own scope.
pub fn modules(entry: &str, read: Read) -> Result<String, String> {
    let text = "const $modules = {};\n".into();
    let mut script = Script { read, text, chain: Vec::new(), added: Vec::new() };
    script.add(entry)?;
    Ok(script.text)
}

/// The sheet `name`, with each `@import` replaced by the sheet that it names.
pub fn sheets(name: &str, read: Read) -> Result<String, String> {
    let text = read(name).map_err(|error| format!("{name}: {error}"))?;
    let lines = text.lines().map(|line| match line.strip_prefix("@import ") {
        Some(path) => sheets(&resolve(name, path)?, read),
        None => Ok(format!("{line}\n")),
    });
    lines.collect()
}

struct Script<'a> {
    read: Read<'a>,
    text: String,
    /// The chain of imports that is being followed.
    chain: Vec<String>,
    added: Vec<String>,
}

impl Script<'_> {
    fn add(&mut self, name: &str) -> Result<(), String> {
        if self.added.iter().any(|added| added == name) {
            return Ok(());
        }
        if self.chain.iter().any(|importer| importer == name) {
            return Err(format!("a circle of imports: {} > {name}", self.chain.join(" > ")));
        }
        self.chain.push(name.into());
        let source = (self.read)(name).map_err(|error| format!("{name}: {error}"))?;
        let (mut imports, mut body, mut exports) = (String::new(), String::new(), Vec::new());
        let mut lines = source.lines();
        while let Some(mut line) = lines.next() {
            while let Some((import, rest)) =
                line.split_once(';').filter(|_| line.starts_with("import{"))
            {
                imports +=
                    &self.import(name, &import["import".len()..].replace("}from", "} from "))?;
                line = rest;
            }
            if let Some((rest, list)) =
                line.strip_suffix("};").and_then(|line| line.rsplit_once("export{"))
            {
                exports.extend(list.split(',').map(|export| match export.split_once(" as ") {
                    Some((inside, outside)) => format!("{outside}: {inside}"),
                    None => export.to_owned(),
                }));
                line = rest;
            }
            if let Some(start) = line.strip_prefix("import ") {
                let mut import = start.to_owned();
                while !import.contains(';') {
                    import += lines.next().ok_or_else(|| unsupported(name, line))?;
                }
                imports += &self.import(name, &import)?;
                continue;
            }
            if let Some(declaration) = line.strip_prefix("export ") {
                exports
                    .push(declared(declaration).ok_or_else(|| unsupported(name, line))?.to_owned());
                line = declaration;
            }
            body.extend([line, "\n"]);
        }
        let exports = exports.join(", ");
        self.text += &format!(
            "$modules[{name:?}] = (() => {{\n{imports}{body}return {{ {exports} }};\n}})();\n"
        );
        self.added.extend(self.chain.pop());
        Ok(())
    }

    /// Adds the module that an import names, and returns the statement that takes its place.
    fn import(&mut self, importer: &str, import: &str) -> Result<String, String> {
        let (names, path) = import.rsplit_once(" from ").unwrap_or(("{}", import));
        let pattern = match names.strip_prefix("* as ") {
            Some(namespace) => namespace.to_owned(),
            None if names.starts_with('{') => names.replace(" as ", ": "),
            None => return Err(unsupported(importer, &format!("import {import}"))),
        };
        let module = resolve(importer, path)?;
        self.add(&module)?;
        Ok(format!("const {pattern} = $modules[{module:?}];\n"))
    }
}

/// The name of what is declared, unless it can change later: importers get a copy.
fn declared(declaration: &str) -> Option<&str> {
    let keywords = ["const ", "function ", "function* ", "async function ", "class "];
    let rest = keywords.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    let name = rest.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c)).next()?;
    (!name.is_empty()).then_some(name)
}

/// The file that a quoted relative path names.
fn resolve(importer: &str, quoted: &str) -> Result<String, String> {
    let path = quoted.split('"').nth(1).ok_or_else(|| unsupported(importer, quoted))?;
    let mut parts: Vec<_> = importer.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}

fn unsupported(name: &str, line: &str) -> String {
    format!("{name}: `{line}` cannot be joined; docs/web.md has the forms that can")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(files: &[(&str, &str)]) -> impl Fn(&str) -> io::Result<String> {
        move |name| {
            let file = files.iter().find(|file| file.0 == name);
            Ok(file.ok_or(io::ErrorKind::NotFound)?.1.to_owned())
        }
    }

    #[test]
    fn each_module_comes_once_and_before_its_importers() {
        let files = [
            ("main.js", "import \"./ui/b.js\";\nimport * as a from \"./a.js\";\na.f();"),
            ("ui/b.js", "import {\n  f,\n  N as M,\n} from \"../a.js\";\nf(M);"),
            ("a.js", "export const N = 1;\nexport async function f(n) {}"),
        ];
        let joined = r#"const $modules = {};
$modules["a.js"] = (() => {
const N = 1;
async function f(n) {}
return { N, f };
})();
$modules["ui/b.js"] = (() => {
const {  f,  N: M,} = $modules["a.js"];
f(M);
return {  };
})();
$modules["main.js"] = (() => {
const {} = $modules["ui/b.js"];
const a = $modules["a.js"];
a.f();
return {  };
})();
"#;
        assert_eq!(modules("main.js", &folder(&files)).unwrap(), joined);
    }

    #[test]
    fn a_minified_library_is_joined_too() {
        let files =
            [("a.js", r#"import{b as n}from"./b.js";var t=n;export{t as use,n};"#), ("b.js", "")];
        let end = "const {b: n} = $modules[\"b.js\"];\nvar t=n;\nreturn { use: t, n };\n})();\n";
        assert!(modules("a.js", &folder(&files)).unwrap().ends_with(end));
    }

    #[test]
    fn what_would_change_its_meaning_is_refused() {
        for (source, cause) in [
            ("import { b } from \"./a.js\";", "a circle of imports: a.js > a.js"),
            ("import b from \"./b.js\";", "cannot be joined"),
            ("export let b = 1;", "cannot be joined"),
            ("export default 1;", "cannot be joined"),
            ("export const { b } = c;", "cannot be joined"),
            ("import { b } from \"./b.js\";", "b.js: entity not found"),
        ] {
            let error = modules("a.js", &folder(&[("a.js", source)])).unwrap_err();
            assert!(error.contains(cause), "{source}: {error}");
        }
    }

    #[test]
    fn sheets_keep_their_order() {
        let main = "@import \"./z.css\";\n@import \"./a.css\";\nmain {}";
        let files = [("main.css", main), ("a.css", "a {}"), ("z.css", "z {}")];
        assert_eq!(sheets("main.css", &folder(&files)).unwrap(), "z {}\na {}\nmain {}\n");
    }
}
