//! A text with claims about it: an example of the gallery, or a figure of the guide.

use std::collections::HashMap;
use std::sync::Arc;

use antecedent::document::Scores;
use antecedent::formats::{Annotated, Basis, Request, brackets};
use antecedent::limits::MAX_PAGE_WORDS;
use antecedent::share::Snapshot;
use antecedent::{Analysis, Document, Resolver, Settings};
use antecedent_annotate::Model;
use antecedent_annotate::pipeline::{Prepared, prepare};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::claim::Claim;
use super::correction::{Fix, correct};
use super::proof::proof;
use super::words::Quoted;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Specimen {
    accessibility: bool,
    by_clause: bool,
    /// The mention that it opens with.
    select: Option<Quoted>,
    corrections: Vec<Fix>,
    claim: Vec<Claim>,
}

impl Specimen {
    /// Reads a table that has the fields of a `Rest`, which `keys` names, beside a specimen's.
    pub fn with<Rest: DeserializeOwned>(mut table: toml::Table, keys: &[&str]) -> Result<(Self, Rest)> {
        let rest: toml::Table = keys.iter().filter_map(|&key| table.remove_entry(key)).collect();
        Ok((table.try_into()?, rest.try_into()?))
    }

    pub fn resolvers(&self) -> Vec<Resolver> {
        self.claim.iter().flat_map(|claim| claim.by.iter().copied()).unique().collect()
    }

    fn marked(&self) -> Result<Annotated> {
        let chains = self.claim.iter().find_map(|claim| claim.chains.as_ref());
        Ok(brackets::read(chains.context("no claim gives the text")?)?)
    }

    /// The model gets the text alone, unless the specimen is drawn as it is annotated.
    fn annotate(&self, model: &Model) -> Result<Document> {
        let marked = self.marked()?;
        let request = match self.resolvers().contains(&Resolver::Given) {
            true => Request::file(&marked, Basis { mentions: true, ..Basis::default() }, true),
            false => Request::text(&marked.document.text),
        };
        Ok(match prepare(request, MAX_PAGE_WORDS)? {
            Prepared::Finished(document) => document,
            Prepared::ForNetwork(document, basis) => model.complete(document, basis),
        })
    }

    /// What the page opens, if every claim holds of this document.
    fn checked(&self, document: Document) -> Result<Snapshot> {
        let (document, corrections) = correct(document, &self.corrections)?;
        let resolver = *self.resolvers().first().context("no claim names a resolver")?;
        let (accessibility, by_clause) = (self.accessibility, self.by_clause);
        let settings = Settings { resolver, accessibility, by_clause, ..Settings::default() };
        let faults = |claim: &Claim| claim.faults(&document, &settings, &corrections);
        let faults = self.claim.iter().flat_map(faults).join("; ");
        ensure!(faults.is_empty(), "{faults}");
        let selected = self.select.as_ref().map(|quoted| quoted.mention(&document)).transpose()?;
        let analysis = Analysis::new(document, settings);
        let corrected = corrections.analysis(&analysis).resolution.links;
        Ok(Snapshot { selected, ..Snapshot::of(&analysis) }.with_corrections(corrections, &corrected))
    }
}

/// Gives each specimen its analysis: the model's, or the one that is stored.
#[derive(Default)]
pub struct Analyst {
    /// Without one, only stored analyses are used.
    pub model: Option<Model>,
    /// Takes the model's analysis even where it shows something else than the stored one.
    pub accepts_changes: bool,
    /// By the example's id or the chapter's topic, and the text.
    pub stored: HashMap<(String, String), Arc<Document>>,
    /// Each says why a specimen does not bear out its claims.
    pub failures: Vec<String>,
    /// The specimens that the model now analyses otherwise, though their claims hold.
    pub changed: Vec<String>,
    /// The analyses that nobody has read over yet.
    pub taken: Vec<String>,
}

impl Analyst {
    pub fn store(&mut self, name: &str, fragment: &str) -> Result<()> {
        let document = Snapshot::from_fragment(fragment)?.document;
        self.stored.insert((name.to_owned(), document.text.clone()), document);
        Ok(())
    }

    /// `None` if no analysis bears out the claims. The page must never say what is false of a figure.
    pub fn snapshot(&mut self, name: &str, specimen: &Specimen) -> Result<Option<Snapshot>> {
        let text = specimen.marked().with_context(|| name.to_owned())?.document.text;
        let stored = self.stored.get(&(name.to_owned(), text.clone())).context("it is not stored");
        let stored = stored.and_then(|document| specimen.checked(Document::clone(document)));
        let label = format!("{name}, “{text}”,");
        let Some(model) = &self.model else {
            return Ok(stored.map_err(|fault| self.failures.push(format!("{label} fails: {fault:#}"))).ok());
        };
        Ok(match (specimen.checked(specimen.annotate(model)?), stored) {
            // The stored analysis has been read over, and the claims cover only a part of what it shows.
            (Ok(fresh), Ok(stored)) if !self.accepts_changes && !shows_the_same(&fresh, &stored) => {
                self.changed.push(label);
                Some(stored)
            }
            (Ok(fresh), stored) => {
                if !stored.is_ok_and(|stored| shows_the_same(&fresh, &stored)) {
                    self.taken.push(format!("{name} has a new analysis:\n{}", proof(&fresh)));
                }
                Some(fresh)
            }
            (Err(fault), stored) => {
                let fate = if stored.is_ok() { "keeps its earlier analysis" } else { "is left out" };
                self.failures.push(format!("{label} {fate}: {fault:#}"));
                stored.ok()
            }
        })
    }
}

/// Whether two analyses differ only in the network's chances.
fn shows_the_same(one: &Snapshot, other: &Snapshot) -> bool {
    let shown = |snapshot: &Snapshot| {
        let chains = Analysis::new(Arc::clone(&snapshot.document), Resolver::Neural.into()).resolution.chains;
        let mut document = Document { model: None, ..Document::clone(&snapshot.document) };
        document.mentions.iter_mut().for_each(|mention| mention.scores = Scores::default());
        (document, chains)
    };
    shown(one) == shown(other)
}

#[cfg(test)]
mod tests {
    use antecedent::document::{EntityClass, MentionId};
    use antecedent_annotate::sketch::sketch;

    use super::*;

    #[test]
    fn corrections_mend_the_document_once_and_a_link_stays_a_correction() {
        let specimen: Specimen = toml::from_str(
            r#"
            select = "the tree#1"
            corrections = [{ remove = "figs" }, { class = ["the tree", "plant"] }, { link = ["the tree", "a tree with figs"] }]
            [[claim]]
            by = ["hobbs"]
            chains = "Anna had [a tree with figs]1. Max cut [the tree]1."
            "#,
        )
        .unwrap();
        let flawed = sketch(
            "[nsubj Anna] had/VBD [obj a tree [nmod with figs]] .\n[nsubj Max] cut/VBD [obj the tree] .",
        );
        assert_eq!(flawed.mentions.len(), 5);
        let snapshot = specimen.checked(flawed).unwrap();
        assert_eq!((snapshot.document.mentions.len(), snapshot.selected), (4, Some(MentionId(3))));
        assert_eq!(snapshot.document.mentions[MentionId(3)].class, EntityClass::Plant);
        assert_eq!(snapshot.corrections.list.len(), 1);
        assert_eq!(specimen.checked(Document::clone(&snapshot.document)).unwrap(), snapshot);
    }
}
