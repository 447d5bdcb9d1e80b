//! What a URL and the environment say, by the names and the rules of libpq.
//!
//! No error repeats any part of the URL that could be the password.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

/// The variable that stands in for each keyword that the URL leaves out.
const VARIABLES: &[(&str, &str)] = &[
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("dbname", "PGDATABASE"),
    ("gssencmode", "PGGSSENCMODE"),
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("options", "PGOPTIONS"),
    ("password", "PGPASSWORD"),
    ("port", "PGPORT"),
    ("require_auth", "PGREQUIREAUTH"),
    ("requirepeer", "PGREQUIREPEER"),
    ("requiressl", "PGREQUIRESSL"),
    ("service", "PGSERVICE"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("sslcert", "PGSSLCERT"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslkey", "PGSSLKEY"),
    ("sslmode", "PGSSLMODE"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslsni", "PGSSLSNI"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("user", "PGUSER"),
];

/// Each keyword is taken out by the code that acts on it, so that none is passed over unseen.
pub(super) struct Keywords(BTreeMap<String, String>);

impl Keywords {
    /// `variable` looks a name up in the environment.
    pub(super) fn read(
        url: &str,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Keywords, String> {
        let mut keywords = Keywords::from_url(url)?;
        for &(keyword, name) in VARIABLES {
            if let Some(value) = variable(name) {
                keywords.0.entry(keyword.into()).or_insert(value);
            }
        }
        keywords.0.retain(|_, value| !value.is_empty());
        if keywords.take("requiressl").as_deref() == Some("1") {
            keywords.0.entry("sslmode".into()).or_insert("require".into());
        }
        Ok(keywords)
    }

    pub(super) fn take(&mut self, keyword: &str) -> Option<String> {
        self.0.remove(keyword)
    }

    /// A keyword that has one value for each host, between commas.
    pub(super) fn take_list(&mut self, keyword: &str) -> Vec<String> {
        match self.take(keyword) {
            Some(list) => list.split(',').map(|value| value.trim().to_owned()).collect(),
            None => Vec::new(),
        }
    }

    /// Refuses a keyword that is not supported, since ignoring it would skip a check that it asks for.
    pub(super) fn refuse(&self, keyword: &str) -> Result<(), String> {
        if !self.0.contains_key(keyword) {
            return Ok(());
        }
        Err(match VARIABLES.iter().find(|(known, _)| *known == keyword) {
            Some((_, name)) => {
                format!("{keyword} is not supported; leave it out, and unset {name}")
            }
            None => format!("{keyword} is not supported; leave it out"),
        })
    }

    /// All that has not been taken, as `keyword='value'`.
    pub(super) fn into_rest(self) -> String {
        let quoted = |value: &str| value.replace('\\', r"\\").replace('\'', r"\'");
        self.0.iter().map(|(keyword, value)| format!("{keyword}='{}' ", quoted(value))).collect()
    }

    fn from_url(url: &str) -> Result<Keywords, String> {
        let Some(("postgres" | "postgresql", rest)) = url.split_once("://") else {
            return Err("it must be like postgres://USER:PASSWORD@HOST/NAME".into());
        };
        let (credentials, rest) = rest.rsplit_once('@').unwrap_or(("", rest));
        if credentials.contains(['@', '/', '?']) {
            return Err("in a name or password, write @ as %40, / as %2F and ? as %3F".into());
        }
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (servers, name) = rest.split_once('/').unwrap_or((rest, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = servers.split(',').map(host_and_port).unzip();
        let (hosts, ports) = (hosts.join(","), ports.join(","));

        let mut all = BTreeMap::new();
        for (keyword, value) in [
            ("user", user),
            ("password", password),
            ("host", &hosts),
            ("port", &ports),
            ("dbname", name),
        ] {
            if !value.is_empty() {
                all.insert(keyword.to_owned(), decode(value)?);
            }
        }
        for setting in query.split('&').filter(|setting| !setting.is_empty()) {
            let (keyword, value) = setting
                .split_once('=')
                .ok_or("each setting after the ? must be like NAME=VALUE")?;
            match (decode(keyword)?, decode(value)?) {
                // This is JDBC's way to ask for TLS, which libpq takes too.
                (keyword, value) if keyword == "ssl" && value == "true" => {
                    all.insert("sslmode".into(), "require".into())
                }
                (keyword, value) => all.insert(keyword, value),
            };
        }
        Ok(Keywords(all))
    }
}

/// Splits `HOST:PORT` or `[ADDRESS]:PORT`, of which either part may be missing.
fn host_and_port(server: &str) -> (&str, &str) {
    match server.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((address, rest)) => (address, rest.strip_prefix(':').unwrap_or(rest)),
        None => server.split_once(':').unwrap_or((server, "")),
    }
}

fn decode(text: &str) -> Result<String, String> {
    match percent_decode_str(text).decode_utf8() {
        Ok(decoded) => Ok(decoded.into_owned()),
        Err(_) => Err("what is written with % must be UTF-8; write % itself as %25".into()),
    }
}
