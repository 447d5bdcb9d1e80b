//! The page's files, which are compiled into the binary. `scripts/bundle-page.mjs` makes those in `bundle/`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::http::header::{
    ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;
use flate2::Compression;
use flate2::read::GzEncoder;

use super::language::{all_messages, first_messages, index, preferred};
use crate::locale::{Language, PerLanguage};

const SCRIPT: &str = include_str!("bundle/page.js");
const EXTRA_SCRIPT: &str = include_str!("bundle/extra.js");
const TEXT: &str = "text/plain; charset=utf-8";

/// The files that are the same in every language: route, media type and text.
const FILES: [(&str, &str, &str); 7] = [
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/page.js", "text/javascript; charset=utf-8", SCRIPT),
    ("/extra.js", "text/javascript; charset=utf-8", EXTRA_SCRIPT),
    ("/qr.js", "text/javascript; charset=utf-8", include_str!("bundle/qr.js")),
    ("/page.css", "text/css; charset=utf-8", include_str!("bundle/page.css")),
    ("/extra.css", "text/css; charset=utf-8", include_str!("bundle/extra.css")),
    ("/LICENSE", TEXT, include_str!("bundle/LICENSE")),
];

/// Made at the first request, so that a server with no page pays nothing for it.
struct File {
    media_type: &'static str,
    bytes: Bytes,
    /// A hash of the bytes, in quotes.
    tag: String,
    gzipped: Option<Bytes>,
}

/// `usual` is the language for a browser that prefers none of the server's.
pub fn routes<S: Clone + Send + Sync + 'static>(usual: Language) -> Router<S> {
    static INDEXES: PerLanguage<File> = PerLanguage::new();
    let serve_index = async move |headers: HeaderMap| {
        let language = preferred(&headers).unwrap_or(usual);
        let make = || File::new("text/html; charset=utf-8", index(language).into());
        let vary = "accept-encoding, accept-language, cookie";
        ([(VARY, vary)], INDEXES.get_or_init(language, make).respond(&headers))
    };
    let mut router = Router::new().route("/", get(serve_index));
    for (route, media_type, text) in FILES {
        router = with_file(router, route, move || File::new(media_type, text.into()));
    }
    for language in Language::spoken() {
        let (catalogue, english) = (language.catalogue(), Language::ENGLISH.catalogue());
        router = with_file(router, &format!("/{language}.ftl"), move || {
            File::new(TEXT, first_messages(catalogue, english, SCRIPT).into())
        });
        router = with_file(router, &format!("/extra/{language}.ftl"), move || {
            let scripts = [SCRIPT, EXTRA_SCRIPT].concat();
            File::new(TEXT, all_messages(catalogue, english, &scripts).into())
        });
    }
    router
}

fn with_file<S: Clone + Send + Sync + 'static>(
    router: Router<S>,
    route: &str,
    make: impl Fn() -> File + Copy + Send + Sync + 'static,
) -> Router<S> {
    let file = Arc::new(OnceLock::new());
    router
        .route(route, get(async move |headers: HeaderMap| file.get_or_init(make).respond(&headers)))
}

impl File {
    fn new(media_type: &'static str, bytes: Bytes) -> File {
        let (mut hasher, mut gzipped) = (DefaultHasher::new(), Vec::new());
        bytes.hash(&mut hasher);
        let read = GzEncoder::new(&bytes[..], Compression::best()).read_to_end(&mut gzipped);
        let (tag, gzipped) =
            (format!("\"{:x}\"", hasher.finish()), read.ok().map(|_| gzipped.into()));
        File { media_type, bytes, tag, gzipped }
    }

    fn respond(&self, request: &HeaderMap) -> Response {
        // The tag is weak, since it stands for the file whether or not that is compressed.
        let headers = [(ETAG, format!("W/{}", self.tag)), (VARY, "accept-encoding".to_owned())];
        if header(request, IF_NONE_MATCH).contains(&self.tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let kind = [(CONTENT_TYPE, self.media_type)];
        match self.gzipped.clone().filter(|_| takes_gzip(header(request, ACCEPT_ENCODING))) {
            Some(gzipped) => (headers, kind, [(CONTENT_ENCODING, "gzip")], gzipped).into_response(),
            None => (headers, kind, self.bytes.clone()).into_response(),
        }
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
