//! One line of script mode, parsed.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

/// The first word of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// `OK`: a line was carried out.
    Ok,
    /// `ERR`: a line was refused, and nothing changed.
    Err,
    /// `ROW`: part of a list, before its `OK`.
    Row,
    /// `EVENT`: something happened.
    Event,
    /// `BYE`: the server's last line.
    Bye,
}

/// A line from the server: `KIND name key=value key="quoted value" …`. It displays as received.
///
/// ```
/// use tableturn::client::{Kind, Line};
///
/// let line = Line::parse(r#"EVENT say from=ada text="a \"good\" guess""#)?;
/// assert!(line.is(Kind::Event, "say"));
/// assert_eq!(line.get("text"), Some(r#"a "good" guess"#));
/// # Ok::<(), tableturn::client::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Line {
    kind: Kind,
    /// The line as received, then its quoted values with their escapes undone.
    text: String,
    received: usize,
    name: Range<usize>,
    fields: Vec<(Range<usize>, Range<usize>)>,
}

/// Text that is not a line of script mode.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a line of script mode ({problem}): {text:?}")]
pub struct ParseError {
    problem: &'static str,
    text: String,
}

impl Line {
    /// Parses one line, with or without its end.
    ///
    /// # Errors
    /// If the text does not have the form of a script line.
    pub fn parse(text: &str) -> Result<Line, ParseError> {
        let text = text.trim_end_matches(['\r', '\n']);
        Line::read(text).map_err(|problem| ParseError { problem, text: text.to_owned() })
    }

    fn read(source: &str) -> Result<Line, &'static str> {
        let word_end = |from: usize| {
            let rest = &source.as_bytes()[from..];
            from + rest.iter().position(|&byte| byte == b' ').unwrap_or(rest.len())
        };
        let kind_end = word_end(0);
        let kind = match &source[..kind_end] {
            "OK" => Kind::Ok,
            "ERR" => Kind::Err,
            "ROW" => Kind::Row,
            "EVENT" => Kind::Event,
            "BYE" => Kind::Bye,
            _ => return Err("unknown kind"),
        };
        let name_start = source.len().min(kind_end + 1);
        let name = name_start..word_end(name_start);
        if name.is_empty() {
            return Err("no name");
        }

        let (mut text, mut fields) = (source.to_owned(), Vec::new());
        let mut at = name.end;
        while at < source.len() {
            let (start, end) = (at + 1, word_end(at + 1));
            let equals = source[start..end].bytes().position(|byte| byte == b'=');
            let equals = start + equals.filter(|&offset| offset > 0).ok_or("no key=value")?;
            let value;
            (value, at) = if let Some(quoted) = source[equals + 1..].strip_prefix('"') {
                let unquoted_start = text.len();
                let rest = unquote(quoted, &mut text)?;
                (unquoted_start..text.len(), source.len() - rest.len())
            } else {
                (equals + 1..end, end)
            };
            fields.push((start..equals, value));
        }
        Ok(Line { kind, text, received: source.len(), name, fields })
    }

    /// The first word.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The second word: the command, the error code, the event or the reason.
    pub fn name(&self) -> &str {
        &self.text[self.name.clone()]
    }

    /// Whether the line has this kind and this name.
    pub fn is(&self, kind: Kind, name: &str) -> bool {
        self.kind == kind && self.name() == name
    }

    /// The value of a key, with its quoting undone.
    pub fn get(&self, key: &str) -> Option<&str> {
        let is_key = |found: &Range<usize>| self.text.as_bytes()[found.clone()] == *key.as_bytes();
        let (_, value) = self.fields.iter().find(|(found, _)| is_key(found))?;
        Some(&self.text[value.clone()])
    }

    /// Every key with its value, in the order received.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().map(|(key, value)| (&self.text[key.clone()], &self.text[value.clone()]))
    }

    /// The line as received, without its end.
    pub fn as_str(&self) -> &str {
        &self.text[..self.received]
    }
}

/// Copies a value up to its closing quote, and returns what follows that.
fn unquote<'a>(quoted: &'a str, value: &mut String) -> Result<&'a str, &'static str> {
    let mut characters = quoted.chars();
    loop {
        match characters.next().ok_or("no closing quote")? {
            '"' => break,
            '\\' => {
                let escaped = characters.next().filter(|c| matches!(c, '"' | '\\'));
                value.push(escaped.ok_or("unknown escape")?);
            }
            character => value.push(character),
        }
    }
    let rest = characters.as_str();
    if rest.is_empty() || rest.starts_with(' ') { Ok(rest) } else { Err("text after a quote") }
}

impl FromStr for Line {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Line, ParseError> {
        Line::parse(text)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_line_gives_its_parts_and_displays_as_received() {
        let text = r#"OK guess n=1 missed="" figure="(╯ರ ~" sum=a=b"#;
        let line = Line::parse(&format!("{text}\r\n")).unwrap();
        assert_eq!((line.kind(), line.name()), (Kind::Ok, "guess"));
        let fields = [("n", "1"), ("missed", ""), ("figure", "(╯ರ ~"), ("sum", "a=b")];
        assert!(line.fields().eq(fields));
        assert_eq!((line.get("n"), line.get("miss")), (Some("1"), None));
        assert_eq!(line.to_string(), text);
    }

    #[test]
    fn other_text_is_refused_with_the_cause() {
        for (text, problem) in [
            ("", "unknown kind"),
            ("Welcome to tableturn", "unknown kind"),
            ("OK", "no name"),
            ("OK say hello", "no key=value"),
            ("OK say =x", "no key=value"),
            (r#"OK say text="a"#, "no closing quote"),
            (r#"OK say text="a\n""#, "unknown escape"),
            (r#"OK say text="a"b=c"#, "text after a quote"),
        ] {
            assert_eq!(Line::parse(text).unwrap_err().problem, problem, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_quoted_value_forges_no_key(value in r#"[a-cé "'\\=]{0,12}"#) {
            let quoted = value.replace('\\', r"\\").replace('"', r#"\""#);
            let line = Line::parse(&format!(r#"EVENT say text="{quoted}" z=1"#)).unwrap();
            prop_assert!(line.fields().eq([("text", value.as_str()), ("z", "1")]));
        }

        #[test]
        fn whatever_parses_displays_unchanged(text in r#"OK[aé "\\=]{0,14}"#) {
            if let Ok(line) = Line::parse(&text) {
                prop_assert!(line.fields().all(|(key, _)| !key.is_empty()));
                prop_assert_eq!(line.as_str(), text);
            }
        }
    }
}
