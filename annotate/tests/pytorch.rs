//! The engine beside PyTorch, on the shipped weights.

use std::ops::Range;

use antecedent::Document;
use antecedent::document::{Ids, Mention};
use antecedent::formats::Basis;
use antecedent_annotate::native::ModelChoice;
use itertools::Itertools;
use serde::Deserialize;

#[test]
fn the_small_model_agrees_with_pytorch() {
    agrees_with_pytorch(ModelChoice::Small, include_str!("../../tests/fixtures/reference-small.json"));
}

#[test]
fn the_large_model_agrees_with_pytorch() {
    agrees_with_pytorch(ModelChoice::Large, include_str!("../../tests/fixtures/reference-large.json"));
}

/// What `training/reference.py` prints.
#[derive(Deserialize)]
struct PyTorch {
    tags: Vec<usize>,
    parents: Vec<usize>,
    relations: Vec<usize>,
    mentions: Vec<PyTorchMention>,
    /// A word, whether a space stands before it, and its pieces.
    pieces: Vec<(String, bool, Vec<u16>)>,
}

#[derive(Deserialize)]
struct PyTorchMention {
    span: Range<usize>,
    new_entity: u8,
    candidates: Vec<(Range<usize>, u8)>,
}

/// Rust rounds the activations and decodes whole trees, so a few close calls may fall the other way.
fn agrees_with_pytorch(choice: ModelChoice, reference: &str) {
    let (model, theirs): (_, PyTorch) = (choice.load().unwrap(), serde_json::from_str(reference).unwrap());
    for (word, is_spaced, pieces) in &theirs.pieces {
        assert_eq!(&model.vocabulary().pieces(word, *is_spaced), pieces, "{word}");
    }

    let document = model.annotate(include_str!("../../tests/fixtures/reference.txt")).unwrap();
    let Document { tokens, mentions, .. } = &document;
    let agree = |name, ours: Vec<usize>, theirs: &[usize]| {
        let differing = ours.iter().zip_eq(theirs).filter(|(a, b)| a != b).count();
        assert!(differing * 50 <= ours.len(), "{differing} {name} differ");
    };
    agree("tags", tokens.iter().map(|token| token.tag as usize).collect(), &theirs.tags);
    agree(
        "parents",
        tokens.enumerated().map(|(id, token)| token.parent.unwrap_or(id).index()).collect(),
        &theirs.parents,
    );
    agree("relations", tokens.iter().map(|token| token.relation as usize).collect(), &theirs.relations);

    let spans = || theirs.mentions.iter().map(|mention| Ids::from_indices(mention.span.clone()));
    let missed = spans().filter(|&span| mentions.iter().all(|mention| mention.tokens != span)).count();
    assert!(missed * 12 <= theirs.mentions.len(), "{missed} of {} mentions differ", theirs.mentions.len());

    // Chances are shared out among the mentions, so they can be compared only over the same ones.
    let given = spans().unique().map(|tokens| Mention { tokens, head: tokens.start, ..Mention::default() });
    let given = Document { mentions: given.sorted_by_key(Mention::order).collect(), ..document.clone() };
    let mentions = model.complete(given, Basis { tokens: true, trees: false, mentions: true }).mentions;
    let mut errors = Vec::new();
    for expected in &theirs.mentions {
        let Mention { scores, .. } =
            mentions.iter().find(|mention| mention.tokens.indices() == expected.span).unwrap();
        errors.push(scores.new_entity.abs_diff(expected.new_entity));
        for (span, percent) in &expected.candidates {
            let ours = scores
                .candidates
                .iter()
                .find(|candidate| mentions[candidate.mention].tokens.indices() == *span);
            errors.push(ours.map_or(0, |candidate| candidate.percent).abs_diff(*percent));
        }
    }
    let far = errors.iter().filter(|&&error| error > 8).count();
    assert!(errors.len() > 150 && far * 20 <= errors.len(), "{far} of {} chances are far off", errors.len());
}
