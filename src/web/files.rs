//! The page's files, which are compiled into the binary. `scripts/bundle-page.mjs` makes those in `bundle/`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::OnceLock;

use axum::Router;
use axum::http::header::{
    ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::read::GzEncoder;

static FILES: [File; 5] = [
    File::new("/", "text/html; charset=utf-8", include_bytes!("page/index.html")),
    File::new("/icon.svg", "image/svg+xml", include_bytes!("page/icon.svg")),
    File::new("/page.js", "text/javascript; charset=utf-8", include_bytes!("bundle/page.js")),
    File::new("/page.css", "text/css; charset=utf-8", include_bytes!("bundle/page.css")),
    File::new("/LICENSE", "text/plain; charset=utf-8", include_bytes!("bundle/LICENSE")),
];

struct File {
    route: &'static str,
    media_type: &'static str,
    bytes: &'static [u8],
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
    const fn new(route: &'static str, media_type: &'static str, bytes: &'static [u8]) -> File {
        File { route, media_type, bytes, prepared: OnceLock::new() }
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
            None => (headers, kind, self.bytes).into_response(),
        }
    }

    fn prepare(&self) -> Prepared {
        let (mut hasher, mut gzipped) = (DefaultHasher::new(), Vec::new());
        self.bytes.hash(&mut hasher);
        let read = GzEncoder::new(self.bytes, Compression::best()).read_to_end(&mut gzipped);
        Prepared { tag: format!("\"{:x}\"", hasher.finish()), gzipped: read.ok().map(|_| gzipped) }
    }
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
