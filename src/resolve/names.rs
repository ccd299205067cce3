//! The one rule by which the pronoun-only algorithms join repeated names.
//!
//! A name joins the latest earlier name with the same words. Failing that, a one-word name joins the latest
//! person whose first or last name it is. The two must agree, so "Mrs Okoro" is not "Mr Okoro".

use rustc_hash::FxHashMap;

use super::filter::agreement;
use super::{Constraints, Context};
use crate::document::{Form, Gender, MentionId, Sort};

/// How many earlier bearers of a name are tried.
const NAMESAKES: usize = 8;

#[derive(Default)]
pub(super) struct Names {
    bearers: FxHashMap<Vec<String>, Vec<MentionId>>,
}

impl Names {
    /// Notes the mention if it is a name, and gives the earlier mention that it repeats.
    pub fn meet(&mut self, context: &Context, mention: MentionId) -> Option<MentionId> {
        let features = context.features(mention);
        let is_name = matches!(features.form, Form::FullName | Form::ShortName);
        if !is_name || context.syntax.sites[mention].coordination {
            return None;
        }
        let words = vec![context.document.mention_text(mention).to_lowercase()];
        let mut keys = vec![words.clone()];
        match words.as_slice() {
            [] => return None,
            [first, .., last] if features.sort == Sort::Person => {
                keys.extend([vec![first.clone()], vec![last.clone()]]);
            }
            _ => {}
        }
        let fits = |&&earlier: &&MentionId| {
            let theirs = context.features(earlier);
            // A surname alone is easily taken for a firm or a town, so only two sexes count as a clash.
            let is_thing = features.gender == Gender::Neuter || theirs.gender == Gender::Neuter;
            let is_nested = context.document.mentions[earlier].contains(&context.document.mentions[mention]);
            !is_nested && (is_thing || agreement(features, theirs, Constraints::Strict).is_ok())
        };
        let earlier =
            self.bearers.get(&words).and_then(|all| all.iter().rev().take(NAMESAKES).find(fits)).copied();
        for key in keys {
            self.bearers.entry(key).or_default().push(mention);
        }
        earlier
    }
}
