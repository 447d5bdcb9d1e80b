//! The store's SQL and values, which are SQLite's, as PostgreSQL has them.

use std::error::Error;

use bytes::BytesMut;
use rusqlite::types::{ToSqlOutput, Value, ValueRef};
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};

use crate::store::error::Cause;
use crate::store::sql::{Params, Row};

type Mismatch = Box<dyn Error + Sync + Send>;

/// Turns `?` and `?N` into `$N`.
pub(super) fn translate(sql: &str) -> String {
    let (mut out, mut highest) = (String::with_capacity(2 * sql.len()), 0);
    for (index, part) in sql.split('\'').enumerate() {
        // Every second part stands in quotes.
        if index % 2 == 1 {
            out.extend(["'", part, "'"]);
            continue;
        }
        let mut pieces = part.split('?');
        out.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = piece[..piece.len() - rest.len()].parse().unwrap_or(highest + 1);
            highest = highest.max(number);
            out.extend(["$", itoa::Buffer::new().format::<u32>(number), rest]);
        }
    }
    out
}

/// A value that takes the type which PostgreSQL has inferred for its place.
#[derive(Debug)]
pub(super) struct Param(Value);

pub(super) fn params(params: Params<'_>) -> Result<Vec<Param>, Cause> {
    let own = |param: &&dyn rusqlite::ToSql| {
        Ok(Param(match param.to_sql()? {
            ToSqlOutput::Owned(value) => value,
            ToSqlOutput::Borrowed(value) => value.try_into().map_err(rusqlite::Error::from)?,
            other => return Err(Cause::Other(format!("cannot send {other:?}"))),
        }))
    };
    params.iter().map(own).collect()
}

impl ToSql for Param {
    fn to_sql(&self, kind: &Type, out: &mut BytesMut) -> Result<IsNull, Mismatch> {
        match (&self.0, kind) {
            (Value::Null, _) => Ok(IsNull::Yes),
            (Value::Integer(number), &Type::INT4) => i32::try_from(*number)?.to_sql(kind, out),
            (Value::Integer(number), &Type::FLOAT8) => (*number as f64).to_sql(kind, out),
            (Value::Integer(number), &Type::BOOL) => (*number != 0).to_sql(kind, out),
            (Value::Integer(number), _) => number.to_sql_checked(kind, out),
            (Value::Real(number), _) => number.to_sql_checked(kind, out),
            (Value::Text(text), _) => text.to_sql_checked(kind, out),
            (Value::Blob(bytes), _) => bytes.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

struct Cell<'a>(ValueRef<'a>);

impl<'a> FromSql<'a> for Cell<'a> {
    fn from_sql(kind: &Type, raw: &'a [u8]) -> Result<Self, Mismatch> {
        Ok(Cell(match *kind {
            Type::INT8 => ValueRef::Integer(i64::from_sql(kind, raw)?),
            Type::INT4 => ValueRef::Integer(i32::from_sql(kind, raw)?.into()),
            Type::BOOL => ValueRef::Integer(bool::from_sql(kind, raw)?.into()),
            Type::FLOAT8 => ValueRef::Real(f64::from_sql(kind, raw)?),
            Type::TEXT | Type::NAME => ValueRef::Text(raw),
            Type::BYTEA => ValueRef::Blob(raw),
            _ => return Err(format!("SQLite has no {kind}; CAST it").into()),
        }))
    }

    fn from_sql_null(_: &Type) -> Result<Self, Mismatch> {
        Ok(Cell(ValueRef::Null))
    }

    fn accepts(_: &Type) -> bool {
        true
    }
}

impl Row for tokio_postgres::Row {
    fn value(&self, column: usize) -> Result<ValueRef<'_>, Cause> {
        Ok(self.try_get::<_, Cell<'_>>(column)?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parameters_are_numbered_as_sqlite_numbers_them() {
        assert_eq!(
            translate("f(?, ?3, ?, ?1, 'it''s ?', '', ?)"),
            "f($1, $3, $4, $1, 'it''s ?', '', $5)"
        );
    }
}
