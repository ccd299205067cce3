//! Writes version 1, as docs/link-format.md describes it. `decode` mirrors it function by function.

use super::bits::Writer;
use super::tables::{USUAL_WEIGHTS, listed};
use super::{Section, Snapshot};
use crate::document::{Features, IdVec, Mention, MentionId, Scores, TokenId};
use crate::resolve::Link;
use crate::{Document, Settings};

const DEFLATE_LEVEL: u8 = 6;

pub fn encode(snapshot: &Snapshot) -> Vec<u8> {
    let document = &snapshot.document;
    let mut out = Writer::default();
    deflated(&mut out, document.text.as_bytes());
    utterances(&mut out, document);
    mentions(&mut out, &document.mentions);
    settings(&mut out, &snapshot.settings);
    for (mention, given) in snapshot.links.enumerated() {
        link(&mut out, mention, given);
    }
    out.optional(snapshot.selected.map(MentionId::index));
    out.optional(snapshot.step);
    if !snapshot.corrections.is_empty() {
        section(&mut out, Section::CORRECTIONS, &snapshot.corrections);
        out.number(0, snapshot.relinked.len());
        for (&mention, changed) in &snapshot.relinked {
            out.number(3, mention.index());
            link(&mut out, mention, changed);
        }
    }
    if let Some(exercise) = &snapshot.exercise {
        section(&mut out, Section::EXERCISE, exercise);
    }
    if let Some(model) = &document.model {
        out.number(0, Section::MODEL);
        out.bytes(model.as_bytes());
    }
    if !document.names.is_empty() {
        out.number(0, Section::NAMES);
        out.number(0, document.names.len());
        for (tokens, name) in &document.names {
            out.number(6, tokens.start.index());
            out.number(0, tokens.len());
            out.bytes(name.as_bytes());
        }
    }
    if !document.relations.is_empty() || document.given.is_some() {
        out.number(0, Section::RELATIONS);
        super::relations::encode(&mut out, document);
    }
    super::settings::write_section(&mut out, &snapshot.settings);
    out.number(0, Section::END);
    out.finish()
}

pub(super) fn deflated(out: &mut Writer, bytes: &[u8]) {
    out.bytes(&miniz_oxide::deflate::compress_to_vec(bytes, DEFLATE_LEVEL));
}

fn section(out: &mut Writer, number: usize, content: &impl serde::Serialize) {
    out.number(0, number);
    json(out, content);
}

pub fn json(out: &mut Writer, content: &impl serde::Serialize) {
    deflated(out, &serde_json::to_vec(content).expect("a section is plain data"));
}

fn utterances(out: &mut Writer, document: &Document) {
    let mut end = 0;
    out.number(2, document.utterances.len());
    for utterance in &document.utterances {
        out.flag(utterance.starts_paragraph);
        out.flag(utterance.speaker.is_some());
        if let Some(speaker) = &utterance.speaker {
            out.bytes(speaker.as_bytes());
        }
        out.number(3, utterance.tokens.len());
        for index in utterance.tokens {
            let token = &document.tokens[index];
            // One space is the usual gap, so it takes the shortest code.
            let gap = token.span.start - end;
            out.number(0, if gap < 2 { 1 - gap } else { gap });
            out.number(2, token.span.range().len() - 1);
            out.code(token.tag);
            out.offset(index, token.parent);
            out.code(token.relation);
            end = token.span.end;
        }
    }
}

fn mentions(out: &mut Writer, mentions: &IdVec<MentionId, Mention>) {
    let mut start = TokenId(0);
    out.number(3, mentions.len());
    for (index, mention) in mentions.enumerated() {
        out.number(1, mention.tokens.start - start);
        out.number(0, mention.head - mention.tokens.start);
        out.number(0, mention.tokens.end - mention.head - 1);
        out.code(mention.class);
        features(out, mention.features);
        scores(out, index, &mention.scores);
        start = mention.tokens.start;
    }
}

fn features(out: &mut Writer, features: Features) {
    out.code(features.form);
    out.code(features.person);
    out.code(features.number);
    out.code(features.gender);
    out.code(features.gender_source);
    out.code(features.sort);
    out.code(features.role);
    out.flag(features.reflexive);
    out.flag(features.expletive);
}

fn scores(out: &mut Writer, mention: MentionId, scores: &Scores) {
    out.fixed(7, scores.new_entity.into());
    out.number(0, scores.candidates.len());
    for candidate in &scores.candidates {
        out.number(2, mention - candidate.mention - 1);
        out.fixed(7, candidate.percent.into());
    }
    out.code(scores.kind);
    parts(out, mention, &scores.parts);
}

fn parts(out: &mut Writer, mention: MentionId, parts: &[MentionId]) {
    out.number(0, parts.len());
    parts.iter().for_each(|&part| out.offset(mention, Some(part)));
}

fn settings(out: &mut Writer, settings: &Settings) {
    out.code(settings.resolver);
    out.optional(settings.selection.map(usize::from));
    out.flag(settings.accessibility);
    let weights = listed(settings.salience);
    out.flag(weights != USUAL_WEIGHTS);
    if weights != USUAL_WEIGHTS {
        for weight in weights {
            out.weight(weight);
        }
    }
}

fn link(out: &mut Writer, mention: MentionId, link: &Link) {
    out.offset(mention, link.antecedent);
    out.code(link.kind);
    parts(out, mention, &link.parts);
}
