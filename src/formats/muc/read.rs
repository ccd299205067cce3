//! Text and mentions from MUC's SGML.

use rustc_hash::FxHashMap;

use super::markup::{Piece, Tag, pieces, unescape};
use super::{Layout, Markup, ontonotes};
use crate::Resolution;
use crate::document::{ByteSpan, IdVec, MentionId};
use crate::formats::{
    Annotated, FormatError, Key, KeyMention, annotated, check_depth, without_bom, words_from,
};
use crate::resolve::Link;

/// A cause, and the byte of the source where it lies.
pub(super) type Fault = (usize, String);

/// One result for each `<DOC>`. The texts have no tokens.
pub fn read(source: &str) -> Vec<Result<Annotated, FormatError>> {
    let source = without_bom(source);
    let pieces: Vec<Piece> = pieces(source).collect();
    let mut documents = 0;
    let goes_on = |_: &Piece, next: &Piece| {
        let starts = next.tag.is_some_and(|tag| tag.is("DOC") && !tag.closes);
        documents += usize::from(starts);
        !starts
    };
    let mut chunks: Vec<&[Piece]> = pieces.chunk_by(goes_on).collect();
    // What precedes the first <DOC> is no document, unless it has words.
    if documents > 0
        && !chunks[0].iter().any(|piece| has_words(piece) || piece.tag.is_some_and(|tag| tag.is("DOC")))
    {
        chunks.remove(0);
    }
    let located = |(byte, cause)| FormatError::at(source, byte, cause);
    let texts = chunks.into_iter().flat_map(|pieces| match ontonotes::name_of(pieces) {
        Some(name) => ontonotes::read(&name, pieces),
        None => vec![read_document(pieces)],
    });
    texts.map(|text| text.map_err(located)).collect()
}

fn has_words(piece: &Piece) -> bool {
    piece.tag.is_none() && !piece.source.trim().is_empty()
}

fn read_document(pieces: &[Piece]) -> Result<Annotated, Fault> {
    let mut reader = Reader::default();
    let (mut name, mut in_name) = (String::new(), false);
    let last_words = pieces.iter().rposition(has_words);
    for (index, piece) in pieces.iter().enumerate() {
        match piece.tag {
            Some(tag) if tag.is("COREF") => {
                reader.coref(tag, piece.byte).map_err(|cause| (piece.byte, cause))?
            }
            Some(_) => reader.keep(piece.source),
            None if in_name => {
                name = unescape(piece.source.trim());
                reader.keep(piece.source);
            }
            // White space before the first word and after the last only lays out the markup.
            None if Some(index) > last_words => reader.keep(piece.source),
            None => {
                let start = if reader.text.is_empty() { piece.source.trim_start() } else { piece.source };
                let words = if Some(index) == last_words { start.trim_end() } else { start };
                reader.keep(&piece.source[..piece.source.len() - start.len()]);
                reader.text.push_str(&unescape(words));
                reader.keep(&start[words.len()..]);
            }
        }
        let names = |tag: Tag| !tag.closes && (tag.is("DOCNO") || tag.is("DOCID"));
        in_name = reader.open.is_empty() && piece.tag.is_some_and(names);
    }
    if let Some(&open) = reader.open.last() {
        return Err((reader.stated[open].byte, "this <COREF> is never closed".to_owned()));
    }
    let key = chained(reader.mentions, &reader.stated)?;
    let layout = annotated::Layout::Muc(Layout { markup: reader.markup });
    Ok(Annotated { id: name, layout, ..Annotated::new(reader.text, key) })
}

#[derive(Default)]
struct Reader {
    text: String,
    markup: Vec<Markup>,
    mentions: Vec<KeyMention>,
    stated: Vec<Stated>,
    open: Vec<usize>,
}

struct Stated {
    byte: usize,
    id: String,
    reference: Option<String>,
    minimum: Option<String>,
}

impl Reader {
    fn keep(&mut self, source: &str) {
        let place = (self.text.len(), 2 * self.mentions.len() - self.open.len());
        match self.markup.last_mut() {
            _ if source.is_empty() => {}
            Some(last) if last.place == place => last.source.push_str(source),
            _ => self.markup.push(Markup { place, source: source.to_owned() }),
        }
    }

    fn coref(&mut self, tag: Tag, byte: usize) -> Result<(), String> {
        if !tag.is_whole {
            return Err("this COREF tag has no >".to_owned());
        }
        if tag.closes {
            return self.close();
        }
        check_depth(self.open.len())?;
        let id = tag.get("ID")?.ok_or("this <COREF> has no ID")?;
        self.stated.push(Stated { byte, id, reference: tag.get("REF")?, minimum: tag.get("MIN")? });
        let mut mention = KeyMention {
            span: ByteSpan { start: self.text.len(), end: self.text.len() },
            optional: tag.get("STATUS")?.is_some_and(|status| status.eq_ignore_ascii_case("OPT")),
            ..KeyMention::default()
        };
        mention.verbatim.attributes = Some(tag.attributes.to_owned());
        self.open.push(self.mentions.len());
        self.mentions.push(mention);
        Ok(())
    }

    fn close(&mut self) -> Result<(), String> {
        let index = self.open.pop().ok_or("this </COREF> has no <COREF>")?;
        let mention = &mut self.mentions[index];
        mention.span = words_from(&self.text, mention.span.start).ok_or("this <COREF> has no words")?;
        let mut choices = self.stated[index].minimum.iter().flat_map(|minimum| minimum.split('|'));
        mention.head = choices.find_map(|minimum| find_words(&self.text, mention.span, minimum));
        Ok(())
    }
}

/// The first place in a span where some whole words stand, however the lines are broken.
fn find_words(text: &str, within: ByteSpan, words: &str) -> Option<ByteSpan> {
    let (first, text) = (words.split_whitespace().next()?, &text[..within.end]);
    let mut starts = text[within.start..].match_indices(first).map(|(offset, _)| within.start + offset);
    starts.find_map(|start| {
        let after = words
            .split_whitespace()
            .try_fold(&text[start..], |rest, word| rest.trim_start().strip_prefix(word))?;
        let is_part = text[within.start..start].ends_with(char::is_alphanumeric)
            || after.starts_with(char::is_alphanumeric);
        (!is_part).then_some(ByteSpan { start, end: text.len() - after.len() })
    })
}

/// Follows the REFs. One that points outside the text still joins all the mentions that share it.
fn chained(mut mentions: Vec<KeyMention>, stated: &[Stated]) -> Result<Key, Fault> {
    let has_references = stated.iter().any(|stated| stated.reference.is_some());
    let mut nodes = FxHashMap::default();
    let mut links = vec![Link::default(); mentions.len()];
    for (index, Stated { id, byte, .. }) in stated.iter().enumerate() {
        // Without any REF, as in an excerpt of OntoNotes, an ID names a chain.
        links[index].antecedent = nodes.insert(id, index).map(MentionId);
        if has_references && links[index].antecedent.is_some() {
            return Err((*byte, format!("the ID {id} is used twice")));
        }
    }
    for (index, reference) in
        stated.iter().enumerate().filter_map(|(i, stated)| Some((i, stated.reference.as_ref()?)))
    {
        let node = *nodes.entry(reference).or_insert_with(|| {
            links.push(Link::default());
            links.len() - 1
        });
        links[index].antecedent = Some(MentionId(node));
        mentions[index].antecedent = Some(node).filter(|&node| node < stated.len() && node != index);
    }
    let chains = Resolution::from_links(links.into(), Vec::new()).chains;
    mentions.iter_mut().zip(&chains).for_each(|(mention, &chain)| mention.chain = chain);
    Ok(Key::new(mentions, IdVec::filled(String::new(), chains.len())))
}
