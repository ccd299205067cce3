//! An analysis as rows of words and brackets, with an index and a label for each entity.

use itertools::Itertools;

use crate::centers::Centers;
use crate::document::{IdVec, MentionId, TokenId};
use crate::entities::{Entities, Tie};
use crate::resolve::ChainId;
use crate::teach::Corrections;
use crate::{Analysis, Document};

/// Follows whatever the reader has corrected.
pub(super) const CORRECTED: char = '†';

pub struct Layout<'a> {
    pub(super) analysis: &'a Analysis,
    pub(super) document: &'a Document,
    pub(super) rows: Vec<Row<'a>>,
    /// One for each chain.
    pub(super) entities: IdVec<ChainId, Entity>,
    corrected_mentions: IdVec<MentionId, bool>,
    has_corrections: bool,
}

pub(super) struct Row<'a> {
    pub label: String,
    /// Its tree or its bounds were corrected.
    pub is_corrected: bool,
    pub speaker: Option<&'a str>,
    pub pieces: Vec<Piece<'a>>,
    pub centers: &'a Centers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    /// A token, or what else stands between two tokens. It holds no white space.
    Word(&'a str),
    Space,
    Open(MentionId),
    Close(MentionId),
}

pub(super) struct Entity {
    pub mentions: Vec<MentionId>,
    /// From 1. An entity with a single mention has none.
    pub index: Option<usize>,
    pub ties: Vec<Tie>,
    /// What the page calls it in a list of centres.
    pub label: String,
}

impl<'a> Layout<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let document = &*analysis.document;
        let row = |(index, centers): (usize, _)| Row {
            label: utterance_label(index),
            is_corrected: false,
            speaker: document.utterances[index].speaker.as_deref(),
            pieces: pieces(document, index),
            centers,
        };
        Self {
            analysis,
            document,
            rows: analysis.centers.iter().enumerate().map(row).collect(),
            entities: entities(analysis),
            corrected_mentions: IdVec::filled(false, document.mentions.len()),
            has_corrections: false,
        }
    }

    /// Marks the mentions and utterances that were corrected.
    pub fn with_corrections(mut self, corrections: &Corrections) -> Self {
        for mention in corrections.mentions(self.document) {
            self.corrected_mentions[mention] = true;
        }
        for utterance in corrections.utterances(self.document) {
            self.rows[utterance].is_corrected = true;
        }
        self.has_corrections = !corrections.is_empty();
        self
    }

    pub(super) fn is_corrected(&self, mention: MentionId) -> bool {
        self.corrected_mentions[mention]
    }

    pub(super) fn chain_of(&self, mention: MentionId) -> ChainId {
        self.analysis.resolution.chains[mention]
    }

    pub(super) fn entity_of(&self, mention: MentionId) -> &Entity {
        &self.entities[self.chain_of(mention)]
    }

    /// What stands after a mention's bracket: its index, or the indices of its split antecedents.
    pub(super) fn subscript(&self, mention: MentionId) -> String {
        let index = |mention| self.entity_of(mention).index;
        let parts =
            self.analysis.resolution.links[mention].parts.iter().filter_map(|&part| index(part)).join("+");
        let own = index(mention).map(|index| index.to_string());
        own.into_iter().chain((!parts.is_empty()).then_some(parts)).join("=")
    }

    pub(super) fn caption(&self) -> String {
        let resolver = self.analysis.settings.resolver.title();
        match (
            self.has_corrections,
            self.corrected_mentions.contains(&true) || self.rows.iter().any(|row| row.is_corrected),
        ) {
            (false, _) => format!("Resolver: {resolver}."),
            (true, false) => format!("Resolver: {resolver}, with corrections."),
            (true, true) => format!("Resolver: {resolver}, with corrections ({CORRECTED})."),
        }
    }
}

impl Row<'_> {
    pub fn marked_label(&self) -> String {
        self.label.chars().chain(self.is_corrected.then_some(CORRECTED)).collect()
    }
}

pub(super) fn utterance_label(utterance: usize) -> String {
    format!("U{}", utterance + 1)
}

fn entities(analysis: &Analysis) -> IdVec<ChainId, Entity> {
    let (shown, resolution) = (Entities::new(analysis), &analysis.resolution);
    let entity = |(chain, mentions): (ChainId, &Vec<MentionId>)| Entity {
        mentions: mentions.clone(),
        index: shown.index(chain),
        label: shown.short_name(chain).split_whitespace().join(" "),
        ties: shown.ties(analysis, chain),
    };
    let mut entities: IdVec<ChainId, Entity> = shown.members.enumerated().map(entity).collect();
    let mut indices = entities.iter().filter(|entity| entity.index.is_some()).count() + 1..;
    // A split antecedent needs an index even if it stands alone. These come last, so the rest match the page.
    for &part in resolution.links.iter().flat_map(|link| &link.parts) {
        let entity = &mut entities[resolution.chains[part]];
        entity.index = entity.index.or_else(|| indices.next());
    }
    entities
}

fn pieces(document: &Document, utterance: usize) -> Vec<Piece<'_>> {
    let tokens = document.utterances[utterance].tokens;
    let mut coming = document.mentions_in(utterance).iter().peekable();
    let (mut pieces, mut open) = (Vec::new(), Vec::new());
    for token in tokens {
        if token > tokens.start {
            push_words(&mut pieces, gap_before(document, token));
        }
        while let Some(mention) = coming.next_if(|&mention| document.mentions[mention].tokens.start == token)
        {
            pieces.push(Piece::Open(mention));
            open.push(mention);
        }
        push_words(&mut pieces, document.word(token));
        while let Some(mention) = open.pop_if(|mention| document.mentions[*mention].tokens.end == token + 1) {
            pieces.push(Piece::Close(mention));
        }
    }
    pieces
}

/// For any token but the first of the document.
pub(super) fn gap_before(document: &Document, token: TokenId) -> &str {
    &document.text[document.tokens[token - 1].span.end..document.tokens[token].span.start]
}

fn push_words<'a>(pieces: &mut Vec<Piece<'a>>, text: &'a str) {
    for (position, word) in text.split(char::is_whitespace).enumerate() {
        if position > 0 && pieces.last() != Some(&Piece::Space) {
            pieces.push(Piece::Space);
        }
        if !word.is_empty() {
            pieces.push(Piece::Word(word));
        }
    }
}
