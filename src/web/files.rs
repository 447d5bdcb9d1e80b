//! The page's files, compiled into the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

/// Pairs each file's path on the server with its text.
macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/", $name), include_str!(concat!("page/", $name)))),*]
    };
}

const BY_TYPE: &[(&str, &[(&str, &str)])] = &[
    ("text/html; charset=utf-8", &[("/", include_str!("page/index.html"))]),
    ("text/css; charset=utf-8", files![]),
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new();
    for &(media_type, files) in BY_TYPE {
        for &(path, text) in files {
            router = router.route(path, get(([(CONTENT_TYPE, media_type)], text)));
        }
    }
    router
}
