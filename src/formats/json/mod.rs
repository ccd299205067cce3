//! An analysis as JSON, for the command and the JavaScript API.

mod read;

pub use read::read;

use serde::Serialize;

use super::Basis;
use crate::centers::Transition;
use crate::document::{ByteSpan, EntityClass, Features, LinkKind, MentionId};
use crate::relations::{Anaphora, Kind, usages};
use crate::resolve::{ChainId, Resolver};
use crate::{Analysis, Document};

/// What an offset counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    CodePoints,
    Utf16,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report<'a> {
    pub text: &'a str,
    pub resolver: Resolver,
    /// `None` if no model read the text, or if a link from before models had names gave it.
    pub model: Option<&'a str>,
    pub mentions: Vec<MentionReport<'a>>,
    pub utterances: Vec<UtteranceReport<'a>>,
    pub relations: Vec<RelationReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MentionReport<'a> {
    pub start: usize,
    pub end: usize,
    pub head: [usize; 2],
    pub chain: ChainId,
    pub antecedent: Option<MentionId>,
    /// How it relates to its antecedent, if it has one.
    pub link: Option<LinkKind>,
    /// Split antecedents.
    pub parts: &'a [MentionId],
    /// Its label, if it only looks anaphoric or the text leaves it open.
    pub usage: Option<&'static str>,
    pub text: &'a str,
    pub class: EntityClass,
    pub features: Features,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UtteranceReport<'a> {
    pub start: usize,
    pub end: usize,
    pub cb: Option<ChainId>,
    pub cf: &'a [ChainId],
    pub transition: Option<Transition>,
    pub speaker: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RelationReport {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub anaphor: [usize; 2],
    pub antecedents: Vec<[usize; 2]>,
    /// The words that an ellipsis leaves out.
    pub elided: Option<String>,
    pub reason: String,
}

impl RelationReport {
    fn new(relation: &Anaphora, document: &Document, offsets: &Offsets) -> Self {
        let span = |tokens| offsets.of(document.span(tokens));
        Self {
            kind: relation.kind,
            anaphor: span(relation.anaphor),
            antecedents: relation.antecedents.iter().copied().map(span).collect(),
            elided: relation.gap(document).map(|gap| gap.words),
            reason: relation.reason(document),
        }
    }
}

impl<'a> Report<'a> {
    pub fn new(analysis: &'a Analysis, unit: Unit) -> Self {
        let Analysis { document, resolution, centers, settings, .. } = analysis;
        let usages = usages(analysis);
        let offsets = Offsets::new(&document.text, unit);
        let mentions = (document.mentions.enumerated().zip(&resolution.links))
            .map(|((index, mention), link)| {
                let [start, end] = offsets.of(document.span(mention.tokens));
                MentionReport {
                    start,
                    end,
                    head: offsets.of(document.tokens[mention.head].span),
                    chain: resolution.chains[index],
                    antecedent: link.antecedent,
                    link: link.antecedent.map(|_| link.kind),
                    parts: &link.parts,
                    usage: usages[index].map(Into::into),
                    text: document.mention_text(index),
                    class: mention.class,
                    features: mention.features,
                }
            })
            .collect();
        let utterances = (document.utterances.iter().zip(centers))
            .map(|(utterance, centers)| {
                let [start, end] = offsets.of(document.span(utterance.tokens));
                let (cb, cf, transition) = (centers.cb, &centers.cf, centers.transition);
                UtteranceReport { start, end, cb, cf, transition, speaker: utterance.speaker.as_deref() }
            })
            .collect();
        let relations =
            analysis.relations.iter().map(|it| RelationReport::new(it, document, &offsets)).collect();
        Self {
            relations,
            text: &document.text,
            resolver: settings.resolver,
            model: document.model.as_deref(),
            mentions,
            utterances,
        }
    }
}

/// One line of JSON without its line break, with `id` first and offsets in code points.
pub fn write(id: &impl Serialize, analysis: &Analysis, given: Option<Basis>) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Line<'a, Id> {
        id: Id,
        #[serde(flatten)]
        report: Report<'a>,
        given: Option<Basis>,
    }
    serde_json::to_string(&Line { id, report: Report::new(analysis, Unit::CodePoints), given })
}

/// Turns byte offsets into another unit.
pub struct Offsets {
    /// After each character beyond ASCII: the byte offset, and by how much the unit lags behind it.
    lags: Vec<(usize, usize)>,
}

impl Offsets {
    pub fn new(text: &str, unit: Unit) -> Self {
        let mut lag = 0;
        let lags = (text.char_indices().filter(|(_, character)| !character.is_ascii()))
            .map(|(byte, character)| {
                lag += character.len_utf8() - if unit == Unit::Utf16 { character.len_utf16() } else { 1 };
                (byte + character.len_utf8(), lag)
            })
            .collect();
        Self { lags }
    }

    pub fn at(&self, byte: usize) -> usize {
        let passed = &self.lags[..self.lags.partition_point(|&(end, _)| end <= byte)];
        byte - passed.last().map_or(0, |&(_, lag)| lag)
    }

    pub fn of(&self, span: ByteSpan) -> [usize; 2] {
        [self.at(span.start), self.at(span.end)]
    }
}
