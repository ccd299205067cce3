mod dialects;
mod reading;
mod round_trips;

use super::{Annotated, Format};

const CONLLU: &str = include_str!("../../../tests/fixtures/harbour.conllu");
const CONLL2012: &str = include_str!("../../../tests/fixtures/mill.conll");
const MUC: &str = include_str!("../../../tests/fixtures/dock.sgml");
const BRACKETS: &str =
    "[It]0 rained.\n[Ana]1 met [[her]1 café’s owner]2 \\[sic\\], and [they]3=1+2 talked.\n";
const JSONL: &str = r#"{"id": 7, "text": "Zoé said she left.", "mentions": [{"start": 0, "end": 3, "chain": 4}, {"start": 9, "end": 12, "head": [9, 12], "chain": 4, "antecedent": 0}]}"#;

fn read(source: &str) -> Annotated {
    Format::detect(source).read(source).remove(0).unwrap()
}

/// The words of each chain.
fn chains(annotated: &Annotated) -> Vec<Vec<&str>> {
    let words = |mention: usize| &annotated.document.text[annotated.key.mentions[mention].span.range()];
    annotated.key.members().into_iter().map(|chain| chain.into_iter().map(words).collect()).collect()
}
