//! Chains as `clusters` of offsets.
//!
//! e2e-coref and its descendants count tokens through `sentences`, and include the last one. fastcoref counts
//! the characters of `text`, and excludes the end.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Document;
use crate::document::spelling::spelling;
use crate::document::{ByteSpan, Utterance};
use crate::formats::gold::tokens_in;
use crate::formats::key::Labels;
use crate::formats::offsets::{Offsets, Unit};
use crate::formats::words::Word;
use crate::formats::{Annotated, Key, KeyMention};

/// A row with a `text` as well counts tokens only if it has sentences of tokens and clusters.
pub(super) fn counts_tokens(row: &Value) -> bool {
    let has_sentences = row["sentences"][0].is_array();
    match row["text"] {
        Value::String(_) => has_sentences && clusters_of(row).is_some(),
        _ => has_sentences || row["tokens"][0].is_string(),
    }
}

/// A resolver's output repeats the key as `clusters`, beside its own. A list of topics is neither.
fn clusters_of(row: &Value) -> Option<&Value> {
    let predicted = Some(&row["predicted_clusters"]).filter(|clusters| clusters.is_array());
    predicted.or(Some(&row["clusters"]).filter(|clusters| clusters[0].is_array()))
}

fn key_of(row: &Value, span: impl Fn([usize; 2]) -> Result<ByteSpan, String>) -> Result<Key, String> {
    let Some(clusters) = clusters_of(row) else { return Ok(Key::default()) };
    let clusters = Vec::<Vec<[usize; 2]>>::deserialize(clusters)
        .map_err(|_| "a cluster must be a list of [start, end] offsets")?;
    let (mut labels, mut mentions) = (Labels::default(), Vec::new());
    for cluster in clusters {
        let chain = labels.anonymous();
        for offsets in cluster {
            mentions.push(KeyMention { span: span(offsets)?, chain, ..KeyMention::default() });
        }
    }
    Ok(labels.into_key(mentions))
}

pub(super) fn on_text(text: &str, row: &Value) -> Result<Key, String> {
    let offsets = Offsets::new(text, Unit::CodePoints);
    key_of(row, |span| offsets.span(span))
}

/// One item of `sentences`: a token, or in SpanBERT's files a piece of one.
struct Piece<'a> {
    form: &'a str,
    /// Pieces of one word share it.
    word: u64,
    sentence: u64,
    speaker: Option<&'a str>,
}

fn pieces(row: &Value) -> Result<Vec<Piece<'_>>, String> {
    let sentences = row["sentences"].as_array().map_or(std::slice::from_ref(&row["tokens"]), Vec::as_slice);
    let mut pieces = Vec::new();
    for (number, sentence) in sentences.iter().enumerate() {
        let tokens = sentence.as_array().ok_or("a sentence must be a list of tokens")?;
        for (place, token) in tokens.iter().enumerate() {
            let index = pieces.len();
            pieces.push(Piece {
                form: token.as_str().ok_or("a token must be a string")?,
                word: row["subtoken_map"][index].as_u64().unwrap_or(index as u64),
                sentence: row["sentence_map"][index].as_u64().unwrap_or(number as u64),
                speaker: row["speakers"][number][place].as_str().or(row["speakers"][index].as_str()),
            });
        }
    }
    Ok(pieces)
}

pub(super) fn on_tokens(row: &Value) -> Result<Annotated, String> {
    let (pieces, has_pieces) = (pieces(row)?, row["subtoken_map"].is_array());
    let is_written = |piece: &&Piece| !(has_pieces && matches!(piece.form, "[CLS]" | "[SEP]"));
    let (mut document, mut spans, mut sentence) = (Document::default(), Vec::new(), None);
    for word in pieces.chunk_by(|piece, next| piece.word == next.word) {
        let written = || word.iter().filter(is_written);
        let prefix = if has_pieces { "##" } else { "" };
        let form: String =
            written().map(|piece| piece.form.strip_prefix(prefix).unwrap_or(piece.form)).collect();
        let mut span = ByteSpan { start: document.text.len(), end: document.text.len() };
        if let Some(first) = written().next().filter(|_| !form.trim().is_empty()) {
            let starts_sentence = sentence.replace(first.sentence) != Some(first.sentence);
            let word = Word { speaker: first.speaker, ..Word::new(form.trim(), starts_sentence) };
            span = word.append_to(&mut document);
        }
        spans.extend(word.iter().map(|_| span));
    }
    let key = key_of(row, |[first, last]| match spans.get(last).filter(|_| first <= last) {
        Some(last) => Ok(ByteSpan { start: spans[first].start, end: last.end }),
        None => Err(format!("the tokens {first} to {last} are no span of the sentences")),
    })?;
    Ok(Annotated { document, key, ..Annotated::default() })
}

/// The offsets of each chain's mentions. Those without words are left out.
fn clusters(key: &Key, offsets: impl Fn(ByteSpan) -> Option<[usize; 2]>) -> Vec<Vec<[usize; 2]>> {
    let cluster = |members: &Vec<usize>| -> Vec<_> {
        members.iter().filter_map(|&mention| offsets(key.mentions[mention].span)).collect()
    };
    key.members().iter().map(cluster).filter(|cluster| !cluster.is_empty()).collect()
}

/// One line as e2e-coref reads it.
pub fn write_sentences(Annotated { id, document, key, .. }: &Annotated) -> String {
    let words = |utterance: &Utterance| -> Vec<_> {
        utterance.tokens.iter().map(|token| spelling(document.word(token))).collect()
    };
    let speakers = |utterance: &Utterance| {
        json!(vec![utterance.speaker.as_deref().unwrap_or("-"); utterance.tokens.len()])
    };
    let clusters = clusters(key, |span| {
        let tokens = tokens_in(document, span);
        (!tokens.is_empty()).then(|| [tokens.start.index(), tokens.end.index() - 1])
    });
    let row = json!({
        "doc_key": id,
        "sentences": Vec::from_iter(document.utterances.iter().map(words)),
        "speakers": Vec::from_iter(document.utterances.iter().map(speakers)),
        "clusters": clusters,
    });
    format!("{row}\n")
}

/// One line with the clusters of fastcoref's `get_clusters(as_strings=False)`.
pub fn write_clusters(annotated: &Annotated) -> String {
    let text = &annotated.document.text;
    let offsets = Offsets::new(text, Unit::CodePoints);
    let clusters = clusters(&annotated.key, |span| (span.start < span.end).then(|| offsets.of(span)));
    format!("{}\n", json!({ "id": annotated.json_id(), "text": text, "clusters": clusters }))
}
