//! The page's files, which are compiled into the binary. `scripts/bundle-page.mjs` makes those in `bundle/`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::Router;
use axum::http::header::{
    ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::read::GzEncoder;
use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use crate::locale::ENGLISH;

const SCRIPT: &str = include_str!("bundle/page.js");

static FILES: [File; 6] = [
    File::new("/", "text/html; charset=utf-8", || include_str!("page/index.html")),
    File::new("/icon.svg", "image/svg+xml", || include_str!("page/icon.svg")),
    File::new("/page.js", "text/javascript; charset=utf-8", || SCRIPT),
    File::new("/page.css", "text/css; charset=utf-8", || include_str!("bundle/page.css")),
    File::new("/page.ftl", "text/plain; charset=utf-8", || &MESSAGES),
    File::new("/LICENSE", "text/plain; charset=utf-8", || include_str!("bundle/LICENSE")),
];

static MESSAGES: LazyLock<String> = LazyLock::new(|| page_messages(ENGLISH, SCRIPT));

struct File {
    route: &'static str,
    media_type: &'static str,
    text: fn() -> &'static str,
    /// Made at the first request, so that a server with no page pays nothing for it.
    prepared: OnceLock<Prepared>,
}

struct Prepared {
    /// A hash of the bytes, in quotes.
    tag: String,
    gzipped: Option<Vec<u8>>,
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, file| {
        router.route(file.route, get(async |headers: HeaderMap| file.respond(&headers)))
    })
}

impl File {
    const fn new(
        route: &'static str,
        media_type: &'static str,
        text: fn() -> &'static str,
    ) -> File {
        File { route, media_type, text, prepared: OnceLock::new() }
    }

    fn respond(&'static self, request: &HeaderMap) -> Response {
        let Prepared { tag, gzipped } = self.prepared.get_or_init(|| self.prepare());
        // The tag is weak, since it stands for the file whether or not that is compressed.
        let headers = [(ETAG, format!("W/{tag}")), (VARY, "accept-encoding".to_owned())];
        if header(request, IF_NONE_MATCH).contains(tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let kind = [(CONTENT_TYPE, self.media_type)];
        match gzipped.as_deref().filter(|_| takes_gzip(header(request, ACCEPT_ENCODING))) {
            Some(gzipped) => (headers, kind, [(CONTENT_ENCODING, "gzip")], gzipped).into_response(),
            None => (headers, kind, (self.text)()).into_response(),
        }
    }

    fn prepare(&self) -> Prepared {
        let (mut hasher, mut gzipped) = (DefaultHasher::new(), Vec::new());
        let bytes = (self.text)().as_bytes();
        bytes.hash(&mut hasher);
        let read = GzEncoder::new(bytes, Compression::best()).read_to_end(&mut gzipped);
        Prepared { tag: format!("\"{:x}\"", hasher.finish()), gzipped: read.ok().map(|_| gzipped) }
    }
}

/// The part of a catalogue that the page needs: its own messages, those of the terminal's that its
/// script names, and the terms that either may use.
fn page_messages(catalogue: &str, script: &str) -> String {
    // The bundler wraps a long line anywhere, even within a string.
    let script = script.replace("\\\n", "");
    let is_needed = |id: &str| id.starts_with("page-") || script.contains(&format!("\"{id}\""));
    // This leaves the comments out. A mistake in the catalogue costs only the message that it is in.
    let mut resource = parser::parse_runtime(catalogue).unwrap_or_else(|(rest, _)| rest);
    resource.body.retain(|entry| match entry {
        Entry::Message(message) => is_needed(message.id.name),
        other => matches!(other, Entry::Term(_)),
    });
    serializer::serialize(&resource)
}

fn header(request: &HeaderMap, name: HeaderName) -> &str {
    request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// A weight of zero, as in `gzip;q=0`, refuses an encoding.
fn takes_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(';').unwrap_or((encoding, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok());
        name.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_gets_the_messages_that_it_needs_and_no_others() {
        let catalogue = "-term = T\nhelp = H\nback = B\npage-a = }\n# Why.\npage-b = { -term }\n";
        let messages = super::page_messages(catalogue, "t(\"ba\\\nck\");t(\"help-me\")");
        assert_eq!(messages, "-term = T\nback = B\npage-b = { -term }\n");
    }
}
