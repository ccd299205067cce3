//! What a note says of some resolvers, in a form that can be checked.

use antecedent::centers::Transition;
use antecedent::document::{ByteSpan, EntityClass, Form, LinkKind, MentionId};
use antecedent::formats::{KeyMention, brackets};
use antecedent::relations::{is_prominent, prominent_usages};
use antecedent::resolve::{Decision, Standing};
use antecedent::teach::Corrections;
use antecedent::{Analysis, Document, Resolver, Settings};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;

use super::words::Quoted;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Claim {
    pub by: Vec<Resolver>,
    /// The text, with the mentions that matter in brackets.
    pub chains: Option<String>,
    /// In place of the example's own setting.
    accessibility: Option<bool>,
    /// Of the mentions in brackets.
    forms: Option<Vec<Form>>,
    classes: Option<Vec<EntityClass>>,
    /// Some link has each of these kinds.
    links: Vec<LinkKind>,
    /// Each is drawn, and reads like "bridging: The door > A van".
    relations: Vec<String>,
    /// Each is drawn on a mention, and reads like "exophora: that".
    labels: Vec<String>,
    standings: Vec<Stands>,
    /// Two candidates for this pronoun pass the filters, and the loser has a fair chance.
    contested: Option<Quoted>,
    /// From the second utterance on.
    transitions: Option<Vec<Transition>>,
    /// Each of these filters removes some candidate.
    ruled_out: Vec<String>,
    breaks_rule_one: bool,
}

/// How an entity fared as a candidate, in the words of the table in Why?.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stands {
    anaphor: Quoted,
    candidate: Quoted,
    is: String,
}

/// In percent.
const FAIR_CHANCE: f32 = 10.0;

impl Claim {
    pub fn faults(&self, document: &Document, settings: &Settings, links: &Corrections) -> Vec<String> {
        let accessibility = self.accessibility.unwrap_or(settings.accessibility);
        let fault = |&resolver: &Resolver| {
            let analysis =
                Analysis::new(document.clone(), Settings { resolver, accessibility, ..settings.clone() });
            self.check(&links.analysis(&analysis)).err().map(|fault| format!("{resolver}: {fault}"))
        };
        self.by.iter().filter_map(fault).collect()
    }

    fn check(&self, analysis: &Analysis) -> Result<()> {
        if let Some(chains) = &self.chains {
            self.check_mentions(analysis, chains)?;
        }
        let transitions = analysis.centers.iter().filter_map(|centers| centers.transition).collect_vec();
        let as_claimed = self.transitions.as_ref().is_none_or(|claimed| *claimed == transitions);
        ensure!(as_claimed, "the transitions are {}", transitions.iter().join(", "));
        let is_broken = analysis.centers.iter().any(|centers| centers.breaks_rule_one);
        ensure!(is_broken || !self.breaks_rule_one, "Rule 1 is not broken");
        let decision = |mention| Decision::of(&analysis.document, &analysis.resolution, mention);
        let contenders =
            analysis.document.mentions.ids().iter().flat_map(|mention| decision(mention).candidates);
        let filters = contenders.map(|contender| contender.standing).filter(|&it| it.is_ruled_out());
        let filters = filters.map(Standing::label).collect_vec();
        for filter in &self.ruled_out {
            ensure!(filters.contains(filter), "{filter} rules nothing out");
        }
        for kind in &self.links {
            let links = &analysis.resolution.links;
            ensure!(
                links.iter().any(|link| link.antecedent.is_some() && link.kind == *kind),
                "no link is {kind}"
            );
        }
        self.check_drawn(analysis)?;
        self.check_candidates(analysis)
    }

    fn check_drawn(&self, analysis: &Analysis) -> Result<()> {
        let document = &analysis.document;
        let relations = analysis.relations.iter().filter(|relation| is_prominent(analysis, relation));
        let mut drawn = relations.map(|relation| relation.summary(document)).collect_vec();
        for (mention, usage) in prominent_usages(analysis).enumerated() {
            drawn.extend(usage.map(|usage| format!("{}: {}", usage.label(), document.mention_text(mention))));
        }
        for claimed in self.relations.iter().chain(&self.labels) {
            ensure!(drawn.contains(claimed), "“{claimed}” is not among {drawn:?}");
        }
        Ok(())
    }

    fn check_candidates(&self, analysis: &Analysis) -> Result<()> {
        let (document, resolution) = (&*analysis.document, &analysis.resolution);
        let candidates = |anaphor: &Quoted| {
            anyhow::Ok(Decision::of(document, resolution, anaphor.mention(document)?).candidates)
        };
        for Stands { anaphor, candidate, is } in &self.standings {
            let (candidates, candidate) = (candidates(anaphor)?, candidate.mention(document)?);
            let name = document.mention_text(candidate);
            let found =
                candidates.iter().find(|it| resolution.chains[it.mention] == resolution.chains[candidate]);
            let label = found.with_context(|| format!("“{name}” is no candidate"))?.standing.label();
            ensure!(label == *is, "“{name}” has {label}");
        }
        if let Some(anaphor) = &self.contested {
            let has_chance = |standing| match standing {
                Standing::Percent(percent) => percent >= FAIR_CHANCE,
                standing => !standing.is_ruled_out(),
            };
            let rivals = candidates(anaphor)?.iter().filter(|it| has_chance(it.standing)).count();
            ensure!(rivals > 1, "no second candidate has a chance");
        }
        Ok(())
    }

    fn check_mentions(&self, analysis: &Analysis, notation: &str) -> Result<()> {
        let (document, resolution) = (&*analysis.document, &analysis.resolution);
        let marked = brackets::read(notation)?;
        ensure!(marked.document.text == document.text, "the claims differ in their text");
        let quote = |span: ByteSpan| format!("“{}”", &document.text[span.range()]);
        let locate =
            |stated| find(document, stated).with_context(|| format!("{} is no mention", quote(stated.span)));
        let found: Vec<(&KeyMention, MentionId)> =
            marked.key.mentions.iter().map(|stated| locate(stated).map(|id| (stated, id))).try_collect()?;
        let members = resolution.members();
        for &(stated, mention) in &found {
            let (name, parts) = (quote(stated.span), &resolution.links[mention].parts);
            let is_alone = members[resolution.chains[mention]].len() == 1 && parts.is_empty();
            ensure!(is_alone || !stated.unlinked, "{name} is linked");
            let is_part =
                |other| parts.iter().any(|&part| resolution.chains[part] == resolution.chains[other]);
            for &(other_stated, other) in &found {
                let other_name = quote(other_stated.span);
                let joined = resolution.chains[mention] == resolution.chains[other];
                let relation = if joined { "share a chain" } else { "are apart" };
                ensure!(joined == (stated.chain == other_stated.chain), "{name} and {other_name} {relation}");
                ensure!(
                    is_part(other) || !stated.parts.contains(&other_stated.chain),
                    "{name} lacks {other_name}"
                );
            }
        }
        let forms = found.iter().map(|&(_, mention)| document.mentions[mention].features.form).collect_vec();
        ensure!(self.forms.as_ref().is_none_or(|claimed| *claimed == forms), "the forms are {forms:?}");
        let classes = found.iter().map(|&(_, mention)| document.mentions[mention].class).collect_vec();
        ensure!(
            self.classes.as_ref().is_none_or(|claimed| *claimed == classes),
            "the classes are {classes:?}"
        );
        Ok(())
    }
}

fn find(document: &Document, stated: &KeyMention) -> Option<MentionId> {
    document.mentions.position(|mention| document.span(mention.tokens) == stated.span)
}

#[cfg(test)]
mod tests {
    use antecedent_annotate::sketch::sketch;

    use super::*;

    #[test]
    fn a_false_claim_is_reported() {
        let document = sketch("[nsubj Anna] met/VBD [obj Maria] .\n[nsubj She] waved/VBD .");
        let faults = |claim: &str| {
            let claim: Claim = toml::from_str(&format!("by = ['hobbs']\n{claim}")).unwrap();
            claim.faults(&document, &Settings::default(), &Corrections::default()).join("")
        };
        assert_eq!(faults("chains = '[Anna]1 met [Maria]0. [She]1 waved.'\ntransitions = ['continue']"), "");
        for (claim, fault) in [
            ("chains = 'Anna met [Maria]1. [She]1 waved.'", "“Maria” and “She” are apart"),
            ("chains = 'Anna met Maria. [She]0 waved.'", "“She” is linked"),
            ("chains = 'Anna [met]1 Maria. She waved.'", "“met” is no mention"),
            ("transitions = ['retain']", "the transitions are continue"),
            ("ruled_out = ['binding']", "binding rules nothing out"),
            ("links = ['apposition']", "no link is apposition"),
            ("labels = ['exophora: She']", "“exophora: She” is not among []"),
            ("contested = 'She'", "no second candidate has a chance"),
            (
                "standings = [{ anaphor = 'She', candidate = 'Anna', is = 'gender' }]",
                "“Anna” has first to pass",
            ),
            ("breaks_rule_one = true", "Rule 1 is not broken"),
        ] {
            assert_eq!(faults(claim), format!("hobbs: {fault}"));
        }
    }
}
