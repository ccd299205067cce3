//! OntoNotes's `.coref` files. The markup is MUC's, but mentions that share an `ID` are a chain, each line is a
//! sentence of tokens, and each `<TEXT>` is a text of its own.

use super::markup::{Piece, unescape};
use super::read::Fault;
use crate::Document;
use crate::document::{ByteSpan, LinkKind};
use crate::formats::key::Labels;
use crate::formats::words::Word;
use crate::formats::{Annotated, KeyMention, check_depth, words_from};

/// The name in `<DOC DOCNO="…">`. MUC has an element for it instead.
pub(super) fn name_of(pieces: &[Piece]) -> Option<String> {
    pieces.first()?.tag.filter(|tag| tag.is("DOC"))?.get("DOCNO").ok()?
}

/// The parts of a document, named as the CoNLL-2012 reader names them.
pub(super) fn read(name: &str, pieces: &[Piece]) -> Vec<Result<Annotated, Fault>> {
    let name = name.split('@').next().unwrap_or(name);
    let starts_part = |piece: &Piece| piece.tag.is_some_and(|tag| tag.is("TEXT") && !tag.closes);
    let parts = pieces.chunk_by(|_, next| !starts_part(next)).map(read_part);
    let mut parts: Vec<_> =
        parts.filter(|part| !part.as_ref().is_ok_and(|part| !part.has_tokens())).collect();
    for (number, part) in parts.iter_mut().enumerate() {
        if let Ok(part) = part {
            part.id = if number == 0 { name.to_owned() } else { format!("{name}:{number}") };
        }
    }
    parts
}

fn read_part(pieces: &[Piece]) -> Result<Annotated, Fault> {
    let (mut document, mut labels) = (Document::default(), Labels::default());
    let (mut mentions, mut open) = (Vec::new(), Vec::<(usize, KeyMention)>::new());
    let (mut starts_sentence, mut previous) = (true, "");
    for piece in pieces {
        let fail = |cause: &str| (piece.byte, cause.to_owned());
        match piece.tag {
            None => {
                for (number, line) in piece.source.split(['\n', '\r']).enumerate() {
                    starts_sentence |= number > 0;
                    for token in line.split_whitespace() {
                        if !is_trace(token, std::mem::replace(&mut previous, token)) {
                            Word::new(&plain(token), std::mem::take(&mut starts_sentence))
                                .append_to(&mut document);
                        }
                    }
                }
            }
            Some(tag) if !tag.is("COREF") => {}
            Some(tag) if tag.closes => {
                let (_, mention) = open.pop().ok_or_else(|| fail("this </COREF> has no <COREF>"))?;
                let words = words_from(&document.text, mention.span.start);
                mentions.extend(words.map(|span| KeyMention { span, ..mention }));
            }
            Some(tag) => {
                check_depth(open.len()).map_err(fail)?;
                let get = |name| tag.get(name).map_err(|cause| fail(&cause));
                let chain = labels.chain(&get("ID")?.ok_or_else(|| fail("this <COREF> has no ID"))?);
                let is_apposition = get("TYPE")?.is_some_and(|kind| kind == "APPOS");
                let kind = if is_apposition { LinkKind::Apposition } else { LinkKind::Identity };
                let span = ByteSpan { start: document.text.len(), end: document.text.len() };
                open.push((piece.byte, KeyMention { span, chain, kind, ..KeyMention::default() }));
            }
        }
    }
    if let Some(&(byte, _)) = open.last() {
        return Err((byte, "this <COREF> is never closed".to_owned()));
    }
    // An apposition is a chain apart, inside the mention that covers both halves. CoNLL-2012 leaves it out too.
    mentions.retain(|mention| mention.kind == LinkKind::Identity);
    Ok(Annotated { document, key: labels.into_key(mentions), ..Annotated::default() })
}

/// The treebank's empty words, such as `*PRO*`, `*T*-1`, and the `0` that stands for an unspoken "that".
fn is_trace(token: &str, previous: &str) -> bool {
    const BEFORE_A_NUMBER: [&str; 8] = ["to", "of", "from", "at", "by", "than", "and", "about"];
    let stem = token.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
    let is_number = BEFORE_A_NUMBER.contains(&previous)
        || previous.starts_with(|c: char| c.is_ascii_digit() || "$-".contains(c));
    stem.starts_with('*') && stem.ends_with('*') || token == "0" && !is_number
}

fn plain(token: &str) -> String {
    let token = if matches!(token, "/." | "/?" | "/-") { &token[1..] } else { token };
    unescape(token).replace("-AMP-", "&").replace("-LAB-", "<").replace("-RAB-", ">").replace("\\*", "*")
}
