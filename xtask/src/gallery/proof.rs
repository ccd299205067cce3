//! An analysis in a few lines, for whoever reads it over.

use antecedent::formats::{Annotated, brackets};
use antecedent::relations::prominent_usages;
use antecedent::share::Snapshot;
use itertools::Itertools;

pub fn proof(snapshot: &Snapshot) -> String {
    let analysis = snapshot.analysis();
    let (document, labels) = (&analysis.document, prominent_usages(&analysis));
    let mentions = document.mentions.enumerated().map(|(id, mention)| {
        let (words, class, features) = (document.mention_text(id), mention.class, mention.features);
        let label = labels[id].map(|usage| format!(", {}", usage.label())).unwrap_or_default();
        format!("{words} ({class}, {}, {}, {}{label})", features.number, features.gender, features.role)
    });
    format!("  {}\n  {}", brackets::write(&Annotated::of("", &analysis)), mentions.format("; "))
}
