//! The page's files, compiled into the binary by `build.rs`.

use axum::Router;
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

struct File {
    route: &'static str,
    media_type: &'static str,
    /// A hash of the bytes, in quotes.
    tag: &'static str,
    bytes: &'static [u8],
}

const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, file| {
        router.route(file.route, get(async |headers: HeaderMap| file.respond(&headers)))
    })
}

impl File {
    fn respond(&self, request: &HeaderMap) -> Response {
        // It may come in a list, or marked as weak by a proxy that compresses.
        let known = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
        if known.is_some_and(|tags| tags.contains(self.tag)) {
            return (StatusCode::NOT_MODIFIED, [(ETAG, self.tag)]).into_response();
        }
        ([(CONTENT_TYPE, self.media_type), (ETAG, self.tag)], self.bytes).into_response()
    }
}
