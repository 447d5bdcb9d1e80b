//! The form of a script line: `KIND name key=value …`.

use bytes::BytesMut;

/// A line being written. Dropping it ends the line, so none is left dangling.
pub struct Line<'a>(&'a mut BytesMut);

impl<'a> Line<'a> {
    #[inline(always)]
    pub fn new(out: &'a mut BytesMut, kind: &str, name: &str) -> Self {
        out.extend_from_slice(kind.as_bytes());
        out.extend_from_slice(b" ");
        out.extend_from_slice(name.as_bytes());
        Line(out)
    }

    /// Adds a value, quoted where a shell's way of splitting needs it.
    #[inline(always)]
    pub fn text(&mut self, key: &str, value: &str) -> &mut Self {
        let special = |byte| byte <= b'\\' && matches!(byte, b' ' | b'"' | b'\'' | b'\\');
        if !value.is_empty() && !value.bytes().any(special) {
            return self.bare(key, value);
        }
        self.quoted(key, value)
    }

    #[cold]
    fn quoted(&mut self, key: &str, value: &str) -> &mut Self {
        self.bare(key, "\"");
        for byte in value.bytes() {
            if matches!(byte, b'"' | b'\\') {
                self.0.extend_from_slice(b"\\");
            }
            self.0.extend_from_slice(&[byte]);
        }
        self.0.extend_from_slice(b"\"");
        self
    }

    #[inline]
    pub fn number(&mut self, key: &str, value: impl itoa::Integer) -> &mut Self {
        self.bare(key, itoa::Buffer::new().format(value))
    }

    #[inline(always)]
    pub fn truth(&mut self, key: &str, value: bool) -> &mut Self {
        if value { self.bare(key, "yes") } else { self.bare(key, "no") }
    }

    /// Adds `key=yes`, or nothing.
    pub fn flag(&mut self, key: &str, value: bool) -> &mut Self {
        if value { self.truth(key, true) } else { self }
    }

    pub fn some_text(&mut self, key: &str, value: Option<&str>) -> &mut Self {
        match value {
            Some(value) => self.text(key, value),
            None => self,
        }
    }

    pub fn some_number(&mut self, key: &str, value: Option<impl itoa::Integer>) -> &mut Self {
        match value {
            Some(value) => self.number(key, value),
            None => self,
        }
    }

    #[inline(always)]
    fn bare(&mut self, key: &str, value: &str) -> &mut Self {
        self.0.extend_from_slice(b" ");
        self.0.extend_from_slice(key.as_bytes());
        self.0.extend_from_slice(b"=");
        self.0.extend_from_slice(value.as_bytes());
        self
    }
}

impl Drop for Line<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.extend_from_slice(b"\r\n");
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::words::letters::visible;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_line_parses_back_to_what_was_written(a in "[ a=\"'\\\\é]{0,8}", b in "[^$`]{0,20}") {
            let (a, b) = (visible(&a), visible(&b));
            let mut out = BytesMut::new();
            Line::new(&mut out, "EVENT", "say").text("a", &a).text("b", &b).number("n", -3);
            let written = str::from_utf8(&out).unwrap().strip_suffix("\r\n").unwrap();

            let words = ["EVENT", "say", &format!("a={a}"), &format!("b={b}"), "n=-3"].map(String::from);
            prop_assert_eq!(shlex::split(written).unwrap(), words);
            let line = crate::client::Line::parse(written).unwrap();
            prop_assert_eq!((line.get("a"), line.get("b")), (Some(&*a), Some(&*b)));
        }
    }
}
