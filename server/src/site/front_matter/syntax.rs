//! TOML and YAML, read into one kind of value.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    rc::Rc,
};

use granit_parser::{Event, Parser, ScalarStyle, ScanError, Span};
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::site::{
    mistake::{Document, Mistake},
    report::Report,
    values::parse_table,
};

const YAML_NULLS: [&str; 5] = ["", "~", "null", "Null", "NULL"];
const YAML_MERGE_KEY: &str = "<<";
const KEY_ADVICE: &str = "write each line like `key: value`, with a space after the colon";

/// Numbers, dates and booleans stay text, so that `title: 1.10` and `tags: [no]` keep their spelling.
/// The parts are shared, so that YAML's aliases cannot multiply them.
#[derive(Clone)]
pub enum Value {
    Nothing,
    Text(Rc<str>),
    List(Rc<[Value]>),
    Table(Rc<[Field]>),
}

impl Value {
    /// In NFC, so that an accent is the same however it was typed.
    fn text(text: &str) -> Self {
        Self::Text(text.nfc().collect::<String>().into())
    }
}

#[derive(Clone)]
pub struct Field {
    pub key: String,
    pub line: usize,
    pub value: Value,
}

pub fn toml(document: &Document, inside: Range<usize>, report: &Report) -> Rc<[Field]> {
    let table = parse_table(document, inside.start, &document.text[inside.clone()], report);
    toml_fields(&table, &|offset| document.line_of(inside.start + offset))
}

fn toml_fields(table: &DeTable, line_of: &dyn Fn(usize) -> usize) -> Rc<[Field]> {
    let fields = table.iter().map(|(key, value)| Field {
        key: key.get_ref().to_string(),
        line: line_of(key.span().start),
        value: toml_value(value.get_ref(), line_of),
    });
    fields.collect()
}

fn toml_value(value: &DeValue, line_of: &dyn Fn(usize) -> usize) -> Value {
    let text = match value {
        DeValue::Array(items) => {
            return Value::List(items.iter().map(|item| toml_value(item.get_ref(), line_of)).collect());
        }
        DeValue::Table(table) => return Value::Table(toml_fields(table, line_of)),
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(date) => date.to_string(),
    };
    Value::text(&text)
}

pub fn yaml(document: &Document, inside: Range<usize>) -> Result<Rc<[Field]>, Mistake> {
    let lines_above = document.line_of(inside.start) - 1;
    let bad = |line: usize, complaint: &str| {
        let line = lines_above + line;
        let has_colon = document.line_text(line).matches(": ").count() > 1;
        let hint = if has_colon { "; put text that holds a colon in quotes" } else { "" };
        document.bad_syntax(line, &format!("bad YAML in the front matter: {complaint}{hint}"))
    };
    let yaml = &document.text[inside];
    let events: Result<Vec<_>, ScanError> = Parser::new_from_str(yaml).collect();
    // The parser takes a line like `key:value` for the start of a text, and stumbles only further down.
    let events = events.map_err(|error| match yaml.lines().take(error.marker().line()).position(lacks_space) {
        Some(index) => bad(index + 1, KEY_ADVICE),
        None => bad(error.marker().line(), &error.info()),
    })?;
    match (Yaml { events: events.into_iter(), anchors: HashMap::new(), lines_above }).next() {
        Some((Value::Table(fields), _)) => Ok(merged(&fields)),
        Some((Value::Nothing, _)) | None => Ok(Rc::new([])),
        Some((_, line)) => Err(bad(line, KEY_ADVICE)),
    }
}

fn lacks_space(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let after_colon = rest.strip_prefix(':').and_then(|value| value.chars().next());
    rest.len() < line.len() && (rest.starts_with('：') || after_colon.is_some_and(|c| !" \t".contains(c)))
}

/// The fields, and those that `<<: *defaults` adds to them.
fn merged(fields: &[Field]) -> Rc<[Field]> {
    let (merges, mut own): (Vec<_>, Vec<_>) = fields.iter().partition(|field| field.key == YAML_MERGE_KEY);
    let [Field { value: Value::Table(defaults), .. }] = merges[..] else { return fields.into() };
    let keys: HashSet<_> = own.iter().map(|field| &field.key).collect();
    own.extend(defaults.iter().filter(|field| !keys.contains(&field.key)));
    own.into_iter().cloned().collect()
}

struct Yaml<'a> {
    events: std::vec::IntoIter<(Event<'a>, Span)>,
    anchors: HashMap<usize, Value>,
    lines_above: usize,
}

impl Yaml<'_> {
    /// The next value and its line in the YAML, or `None` at the end of a list or table. The parser limits the depth.
    fn next(&mut self) -> Option<(Value, usize)> {
        let (event, span) = self.events.next()?;
        let value = match &event {
            Event::StreamStart { .. } | Event::DocumentStart { .. } => return self.next(),
            Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } if YAML_NULLS.contains(&&**value) => {
                Value::Nothing
            }
            Event::Scalar { value, .. } => Value::text(value),
            Event::Alias { anchor_id, .. } => self.anchors.get(anchor_id).cloned().unwrap_or(Value::Nothing),
            Event::SequenceStart { .. } => Value::List(std::iter::from_fn(|| Some(self.next()?.0)).collect()),
            Event::MappingStart { .. } => Value::Table(std::iter::from_fn(|| self.field()).collect()),
            _ => return None,
        };
        self.anchors.extend(event.anchor_id().map(|id| (id, value.clone())));
        Some((value, span.start.line()))
    }

    fn field(&mut self) -> Option<Field> {
        let (key, line) = self.next()?;
        let key = if let Value::Text(key) = key { key.to_string() } else { String::new() };
        Some(Field { key, line: self.lines_above + line, value: self.next()?.0 })
    }
}
