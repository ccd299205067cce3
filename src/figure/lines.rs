//! Which lines the figure has, and what each style of line looks like and means.

use super::Frame;
use crate::Analysis;
use crate::document::{Form, LinkKind, MentionId};
use crate::entities::Entities;
use crate::resolve::Decision;

/// It takes the colour of its antecedent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub anaphor: Frame,
    pub antecedent: Frame,
    pub style: Style,
}

/// The name is the line's class in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    Same,
    Apposition,
    Predication,
    Split,
    /// To the second reading of an ambiguous pronoun.
    Rival,
}

pub struct Look {
    /// SVG's `stroke-dasharray`. The ends of a stroke are round, so a dash of length 0 is a dot.
    pub dashes: &'static str,
    /// A word that is written on the line.
    pub label: Option<&'static str>,
    /// For the legend.
    pub meaning: &'static str,
    /// What is said of the anaphor, before the words of the antecedent.
    pub phrase: &'static str,
}

impl Style {
    pub fn look(self) -> Look {
        let (dashes, label, meaning, phrase) = match self {
            Self::Same => ("none", None, "the same entity", "the same as"),
            Self::Apposition => ("5 4", None, "apposition or predication", "in apposition to"),
            Self::Predication => ("5 4", None, "apposition or predication", "predicated of"),
            Self::Split => ("0.5 4", None, "split antecedent", "stands for"),
            Self::Rival => ("7 4 0 4", Some("or"), "another likely reading", "ambiguous, it may also be"),
        };
        Look { dashes, label, meaning, phrase }
    }
}

impl Line {
    pub(super) fn between(anaphor: MentionId, antecedent: MentionId, style: Style) -> Self {
        Self { anaphor: Frame::Mention(anaphor), antecedent: Frame::Mention(antecedent), style }
    }
}

pub(super) fn all(analysis: &Analysis, entities: &Entities) -> Vec<Line> {
    let Analysis { document, resolution, .. } = analysis;
    let mut lines = Vec::new();
    for members in &entities.members {
        push_chain(&mut lines, analysis, members);
    }
    for (mention, link) in resolution.links.enumerated() {
        lines.extend(link.parts.iter().map(|&part| Line::between(mention, part, Style::Split)));
        if document.mentions[mention].features.form == Form::Pronoun
            && let Some(rival) = Decision::of(document, resolution, mention).rival
            && resolution.chains[rival] != resolution.chains[mention]
        {
            lines.push(Line::between(mention, rival, Style::Rival));
        }
    }
    lines
}

/// Each mention is joined to the one before it. An apposition or a predicate hangs from its antecedent
/// instead, and the chain runs past it.
fn push_chain(lines: &mut Vec<Line>, analysis: &Analysis, members: &[MentionId]) {
    let mut last = None;
    for &mention in members {
        let link = &analysis.resolution.links[mention];
        let (antecedent, style) = match (link.antecedent, link.kind) {
            (Some(host), LinkKind::Apposition) => (Some(host), Style::Apposition),
            (Some(host), LinkKind::Predication) => (Some(host), Style::Predication),
            _ => (last.replace(mention), Style::Same),
        };
        lines.extend(antecedent.map(|antecedent| Line::between(mention, antecedent, style)));
    }
}
