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
    (
        "text/css; charset=utf-8",
        files!["base.css", "lobby.css", "pieces.css", "side.css", "table.css"],
    ),
    ("image/svg+xml", files!["icon.svg"]),
    (
        "text/javascript; charset=utf-8",
        files![
            "board.js",
            "connection.js",
            "dom.js",
            "entry.js",
            "games.js",
            "line.js",
            "lobby.js",
            "main.js",
            "memory.js",
            "name.js",
            "notices.js",
            "pacer.js",
            "phrases.js",
            "pieces.js",
            "review.js",
            "room.js",
            "session.js",
            "side.js",
            "state.js",
            "table.js",
            "update.js",
            "waiting.js"
        ],
    ),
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
