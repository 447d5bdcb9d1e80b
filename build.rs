//! Lists the page's files for `src/web/files.rs`, and joins its modules and its style sheets into
//! one file each, so that the page loads in four requests and building it needs no Node.js.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/web/join.rs"]
mod join;

const PAGE: &str = "src/web/page";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={PAGE}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let page = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(PAGE);

    let mut files = Vec::new();
    list(&page, "", &mut files)?;
    let read = |name: &str| fs::read_to_string(page.join(name));
    let script = join::modules("main.js", &read)?;
    for (name, text) in [("page.js", script), ("page.css", join::sheets("main.css", &read)?)] {
        fs::write(out.join(name), text)?;
        files.push((format!("/{name}"), out.join(name)));
    }
    files.sort();

    let mut rows = String::new();
    for (route, path) in files {
        let mut hash = DefaultHasher::new();
        fs::read(&path)?.hash(&mut hash);
        let (media_type, tag) = (media_type(&route)?, format!("\"{:x}\"", hash.finish()));
        let route = route.strip_suffix("index.html").unwrap_or(&route);
        write!(rows, "File {{ route: {route:?}, media_type: {media_type:?}, tag: {tag:?}, ")?;
        writeln!(rows, "bytes: include_bytes!({path:?}) }},")?;
    }
    Ok(fs::write(out.join("files.rs"), format!("&[{rows}]"))?)
}

/// Finds the route and the path of each file, but for types, and what editors leave about.
fn list(folder: &Path, route: &str, files: &mut Vec<(String, PathBuf)>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            list(&entry.path(), &format!("{route}/{name}"), files)?;
        } else if !name.starts_with(['.', '#']) && !name.ends_with('~') && !name.ends_with(".d.ts")
        {
            files.push((format!("{route}/{name}"), entry.path()));
        }
    }
    Ok(())
}

fn media_type(name: &str) -> Result<&'static str, String> {
    match name.rsplit(['.', '/']).next() {
        Some("html") => Ok("text/html; charset=utf-8"),
        Some("css") => Ok("text/css; charset=utf-8"),
        Some("js") => Ok("text/javascript; charset=utf-8"),
        Some("svg") => Ok("image/svg+xml"),
        Some("LICENSE" | "txt") => Ok("text/plain; charset=utf-8"),
        Some("png") => Ok("image/png"),
        _ => Err(format!("{PAGE}{name}: build.rs has no media type for this kind of file")),
    }
}
