//! JSON as rows and columns: an array of words, of rows or of objects. An item counts as a line.

use serde_json::Value;

use super::error::{Error, MAX_CELLS};
use super::header;
use super::table::{Row, SAMPLE, Table};
use super::text::is_comment;

/// Whether it begins as JSON does, and `[x] otter` does not.
pub(super) fn is_json(text: &str) -> bool {
    let mut signs = uncommented(text).flat_map(str::chars).filter(|c| !c.is_whitespace());
    matches!([signs.next(), signs.next()], [Some('[' | '{'), Some('"' | '[' | '{')])
}

/// The lines, with an empty one for each comment or fence of Markdown.
fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n').map(|line| if is_comment(line) { "\n" } else { line })
}

pub(super) fn table(text: &str, has_header: Option<bool>) -> Result<Table, Error> {
    if text.matches([',', '[', '{']).count() > MAX_CELLS / 2 {
        return Err(Error::TooLong);
    }
    let text = String::from_iter(uncommented(text));
    // JSON Lines has a value on each line.
    let values = serde_json::Deserializer::from_str(&text).into_iter();
    let mut values: Vec<Value> = values.collect::<Result<_, _>>().map_err(Error::Json)?;
    let items = if values.len() == 1 { items(values.remove(0)) } else { values };

    let objects = items.iter().take(SAMPLE).filter_map(Value::as_object);
    let mut keys: Vec<_> = objects.flat_map(|object| object.keys()).collect();
    keys.sort_unstable();
    keys.dedup();
    if keys.len() * items.len() > MAX_CELLS {
        return Err(Error::TooLong);
    }
    let row = |(line, item): (_, &Value)| match item {
        Value::Object(_) => Row::new(line, keys.iter().map(|&key| cell(&item[key]))),
        Value::Array(cells) => Row::new(line, cells.iter().map(cell)),
        word => Row::new(line, [cell(word)]),
    };
    let rows = (1..).zip(&items).map(row).collect();
    if items.first().is_some_and(Value::is_array) {
        return Ok(Table::new(rows, has_header));
    }
    Ok(Table { top: Vec::new(), header: Some(Row::new(0, keys)), rows })
}

/// Of an object: the array that is named as the words, or all its arrays, or else its pairs.
fn items(value: Value) -> Vec<Value> {
    let Value::Object(object) = value else {
        return if let Value::Array(items) = value { items } else { vec![value] };
    };
    let is_named = |(key, value): (&String, &Value)| header::is_for_words(key) && value.is_array();
    let (has_named, has_arrays) =
        (object.iter().any(is_named), object.values().any(Value::is_array));
    if !has_arrays {
        return object.into_iter().map(|(key, value)| vec![key.into(), value].into()).collect();
    }
    let is_taken =
        |(key, value): &(String, Value)| is_named((key, value)) || !has_named && value.is_array();
    object.into_iter().filter(is_taken).flat_map(|(_, array)| items(array)).collect()
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
