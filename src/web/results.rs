//! `/results/ID.csv` and `/results/ID.json`: the results of a party or a quiz, for whoever has its ID or
//! key. `ID-totals` has one row for each player.

use std::io;
use std::net::IpAddr;

use axum::body::Body;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use futures_util::TryStreamExt;

use crate::locale::t;
use crate::protocol::party::ResultsId;
use crate::protocol::{Code, Error};
use crate::server::Server;
use crate::store::{ExportFormat, Wanted};

pub async fn download(
    State(server): State<Server>,
    ConnectInfo(peer): ConnectInfo<IpAddr>,
    Path(file): Path<String>,
) -> Result<impl IntoResponse, (StatusCode, String)> {
    let (id, ending) = file.split_once('.').unwrap_or((&file, "csv"));
    let (format, media_type) = match ending {
        "csv" => (ExportFormat::Csv, "text/csv; charset=utf-8"),
        "json" => (ExportFormat::Json, "application/json"),
        _ => return Err(refusal(Code::NotFound.because(t!("results-bad-format")))),
    };
    let (id, totals) = id.strip_suffix("-totals").map_or((id, false), |id| (id, true));
    let id: ResultsId = id.parse().map_err(refusal)?;
    let wanted = Wanted { id, format, totals };
    let pieces = server.results(peer, wanted).await.map_err(refusal)?;
    let kind = if totals { "totals" } else { "results" };
    let save_as = format!("attachment; filename=\"{kind}-{:.8}.{ending}\"", id.to_string());
    let headers =
        [(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, save_as)];
    // A failure breaks the connection off before the last chunk, so the file is not taken as whole.
    let pieces = pieces.map_err(|error| io::Error::other(error.text.to_string()));
    Ok((headers, Body::from_stream(pieces)))
}

fn refusal(error: Error) -> (StatusCode, String) {
    let status = match error.code {
        Code::NotFound => StatusCode::NOT_FOUND,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    };
    (status, format!("{}\n", error.text))
}
