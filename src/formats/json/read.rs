//! `{"id", "text"}` objects, with the `mentions` of an earlier analysis if they have them.

use serde::Deserialize;
use serde_json::Value;

use crate::document::{ByteSpan, EntityClass, LinkKind};
use crate::formats::annotated::Layout;
use crate::formats::key::Labels;
use crate::formats::{Annotated, FormatError, Key, KeyMention, check_depth, numbered_lines, without_bom};

#[derive(Deserialize)]
#[serde(expecting = "an object with \"text\"")]
struct Record {
    #[serde(default)]
    id: Value,
    text: String,
    #[serde(default)]
    mentions: Vec<StatedMention>,
}

#[derive(Deserialize)]
struct StatedMention {
    start: usize,
    end: usize,
    head: Option<[usize; 2]>,
    chain: usize,
    antecedent: Option<usize>,
    link: Option<LinkKind>,
    #[serde(default)]
    parts: Vec<usize>,
    #[serde(default)]
    class: EntityClass,
}

/// An object a line, or else one object or array over the whole file. Each line fails by itself.
pub fn read(source: &str) -> Vec<Result<Annotated, FormatError>> {
    let source = without_bom(source);
    let first_line = source.trim_start().lines().next().unwrap_or_default().trim_end();
    let whole = match first_line {
        "{" => serde_json::from_str(source).map(|record| vec![record]),
        _ if first_line.starts_with('[') => serde_json::from_str(source),
        _ => return read_lines(source),
    };
    match whole {
        Ok(records) => records.into_iter().map(|record| annotated(record, 1)).collect(),
        Err(error) => vec![Err(syntax_error(error.line(), &error))],
    }
}

fn read_lines(source: &str) -> Vec<Result<Annotated, FormatError>> {
    (numbered_lines(source).filter(|(_, line)| !line.trim().is_empty()))
        .map(|(number, line)| {
            annotated(serde_json::from_str(line).map_err(|e| syntax_error(number, &e))?, number)
        })
        .collect()
}

fn syntax_error(line: usize, error: &serde_json::Error) -> FormatError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    FormatError::new(line, format!("{cause} (JSON, column {})", error.column()))
}

fn annotated(Record { id, text, mentions }: Record, line: usize) -> Result<Annotated, FormatError> {
    let key = if mentions.is_empty() { Ok(Key::default()) } else { key_of(&text, &mentions) };
    let mut annotated = Annotated::new(text, key.map_err(|cause| FormatError::new(line, cause))?);
    match id {
        Value::Null => {}
        Value::String(id) => annotated.id = id,
        id => (annotated.id, annotated.layout) = (id.to_string(), Layout::Json(id)),
    }
    Ok(annotated)
}

fn key_of(text: &str, stated: &[StatedMention]) -> Result<Key, String> {
    let bytes: Vec<usize> = text.char_indices().map(|(byte, _)| byte).chain([text.len()]).collect();
    let span = |[start, end]: [usize; 2]| match bytes.get(end).filter(|_| start < end) {
        Some(&end) => Ok(ByteSpan { start: bytes[start], end }),
        None => Err(format!("the offsets {start} to {end} are no span of the text")),
    };
    let other = |index: usize| stated.get(index).ok_or(format!("there is no mention {index}"));
    let mut labels = Labels::default();
    let mut mentions = Vec::new();
    for mention in stated {
        let mut chain_of = |mention: &StatedMention| labels.chain(&mention.chain.to_string());
        mention.antecedent.map(other).transpose()?;
        mentions.push(KeyMention {
            span: span([mention.start, mention.end])?,
            head: mention.head.map(span).transpose()?,
            chain: chain_of(mention),
            antecedent: mention.antecedent,
            class: mention.class,
            kind: mention.link.unwrap_or_default(),
            parts: mention
                .parts
                .iter()
                .map(|&part| other(part).map(&mut chain_of))
                .collect::<Result<_, _>>()?,
            ..KeyMention::default()
        });
    }
    let (key, mut open) = (labels.into_key(mentions), Vec::new());
    for mention in &key.mentions {
        open.retain(|&end| end > mention.span.start);
        check_depth(open.len())?;
        open.push(mention.span.end);
    }
    Ok(key)
}
