//! Section 5 of a link: the document's relations, and the analysis that came with its text.

use super::ShareError;
use super::bits::{Reader, Writer};
use crate::Document;
use crate::document::{Ids, TokenId};
use crate::relations::{Anaphora, Given, GivenMention, Reading};
use crate::resolve::ChainId;

type Decoded<T> = Result<T, ShareError>;

pub fn encode(out: &mut Writer, document: &Document) {
    write_relations(out, &document.relations);
    out.flag(document.given.is_some());
    let Some(given) = &document.given else { return };
    out.number(2, given.labels.len());
    for label in &given.labels {
        out.flag(!label.is_empty());
        if !label.is_empty() {
            out.bytes(label.as_bytes());
        }
    }
    let mut last = TokenId(0);
    out.number(3, given.mentions.len());
    for mention in &given.mentions {
        write_stretch(out, &mut last, mention.tokens);
        out.number(2, mention.chain.index());
        out.code(mention.kind);
        out.number(0, mention.readings.len());
        for reading in &mention.readings {
            out.code(reading.mark);
            out.number(2, reading.chain.index());
        }
    }
    write_relations(out, &given.relations);
}

pub fn decode(input: &mut Reader, document: &mut Document) -> Decoded<()> {
    document.relations = read_relations(input)?;
    if !input.flag()? {
        return Ok(());
    }
    let labels = input.list(2, |input| {
        let bytes = if input.flag()? { input.bytes()? } else { Vec::new() };
        String::from_utf8(bytes).map_err(ShareError::invalid)
    })?;
    let mut last = TokenId(0);
    let mentions = input.list(3, |input| {
        Ok(GivenMention {
            tokens: read_stretch(input, &mut last)?,
            chain: ChainId(input.number(2)?),
            kind: input.code()?,
            readings: input
                .list(0, |input| Ok(Reading { mark: input.code()?, chain: ChainId(input.number(2)?) }))?,
        })
    })?;
    document.given = Some(Given { mentions, labels: labels.into(), relations: read_relations(input)? });
    Ok(())
}

fn write_relations(out: &mut Writer, relations: &[Anaphora]) {
    let mut last = TokenId(0);
    out.number(0, relations.len());
    for relation in relations {
        out.code(relation.kind);
        out.code(relation.cue);
        write_stretch(out, &mut last, relation.anaphor);
        out.number(0, relation.antecedents.len());
        relation.antecedents.iter().for_each(|&antecedent| write_stretch(out, &mut last, antecedent));
    }
}

fn read_relations(input: &mut Reader) -> Decoded<Vec<Anaphora>> {
    let mut last = TokenId(0);
    input.list(0, |input| {
        Ok(Anaphora {
            kind: input.code()?,
            cue: input.code()?,
            anaphor: read_stretch(input, &mut last)?,
            antecedents: input.list(0, |input| read_stretch(input, &mut last))?,
        })
    })
}

/// Each stretch starts near the one before it.
fn write_stretch(out: &mut Writer, last: &mut TokenId, tokens: Ids<TokenId>) {
    out.offset(std::mem::replace(last, tokens.start), Some(tokens.start));
    out.number(1, tokens.len());
}

fn read_stretch(input: &mut Reader, last: &mut TokenId) -> Decoded<Ids<TokenId>> {
    *last = input.offset(*last)?.unwrap_or(*last);
    Ok(Ids::new(*last, last.saturating_add(input.number(1)?)))
}
