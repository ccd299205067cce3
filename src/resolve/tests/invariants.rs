//! What holds for any document, however senseless its trees.

use strum::VariantArray;

use super::*;
use crate::document::{Candidate, Form, Relation, Scores};
use crate::resolve::hobbs::{Category, Phrases};

const WORDS: [&str; 20] = [
    "he",
    "her",
    "it",
    "they",
    "himself",
    "its",
    "I",
    "Anna",
    "Peter",
    "kite",
    "kites/NNS",
    "saw/VBD",
    "drank/VBD",
    "was",
    "of",
    "with",
    "not",
    "and",
    "'s",
    ",",
];

/// Random words under random relations. The mentions are found on one tree, and another then takes its place.
fn nonsense(seed: u64) -> Document {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut line = || {
        let (mut line, mut depth) = (WORDS[random.usize(..WORDS.len())].to_owned(), 0);
        for _ in 0..random.usize(..14) {
            let closed = random.usize(..=depth);
            let (relation, word) =
                (Relation::VARIANTS[random.usize(..Relation::VARIANTS.len())], random.usize(..WORDS.len()));
            let usual = ["nsubj", "obj", "obl", "conj", "nmod:poss", "nmod", relation.into()];
            line +=
                &format!("{} [{} {}", "]".repeat(closed), usual[random.usize(..usual.len())], WORDS[word]);
            depth = depth + 1 - closed;
        }
        line + &"]".repeat(depth)
    };
    let mut document = sketch(&[line(), line(), line(), line()].join("\n"));
    if seed.is_multiple_of(3) {
        for utterance in &document.utterances {
            let mut order: Vec<_> = utterance.tokens.iter().collect();
            random.shuffle(&mut order);
            for (index, &token) in order.iter().enumerate() {
                document.tokens[token].parent = order[..index].get(random.usize(..=index)).copied();
            }
        }
    }
    assert_eq!(document.validate(), Ok(()));
    document
}

#[test]
fn every_mention_gets_a_whole_and_explained_decision() {
    for seed in 0..150 {
        let document = nonsense(seed);
        for resolver in RULE_BASED {
            let settings = Settings {
                selection: Some(true),
                accessibility: true,
                by_clause: seed.is_multiple_of(2),
                ..resolver.into()
            };
            let resolution = resolve(&document, &settings);
            for (mention, link) in resolution.links.enumerated() {
                let steps = resolution.steps(mention);
                assert_eq!(steps[0].stage, Stage::Mentions, "seed {seed}, {resolver}");
                assert!(steps.iter().all(|step| explain(&document, &resolution, step).ends_with('.')));
                let answer = steps.iter().position(|step| step.event.is_answer());
                assert_eq!(answer, Some(steps.len() - 1), "seed {seed}, {resolver}");
                if let Some(antecedent) = link.antecedent {
                    assert_ne!(antecedent, mention);
                    assert_eq!(resolution.chains[antecedent], resolution.chains[mention]);
                    assert!(!document.mentions[antecedent].features.expletive);
                }
            }
        }
    }
}

#[test]
fn a_projected_tree_has_every_word_once_under_one_sentence() {
    for seed in 0..300 {
        let document = nonsense(seed);
        for (index, utterance) in document.utterances.iter().enumerate() {
            let tree = Phrases::project(&document, index);
            assert_eq!(tree.nodes[tree.root()].category, Category::S);
            assert!(
                (0..tree.nodes.len()).all(|node| tree.upward(node).last() == Some(tree.root())),
                "seed {seed}"
            );
            for token in
                utterance.tokens.iter().filter(|&token| document.tokens[token].relation != Relation::Punct)
            {
                let leaves = tree
                    .nodes
                    .iter()
                    .filter(|node| node.category == Category::Word && node.tokens.start == token);
                assert_eq!(leaves.count(), 1, "seed {seed}");
            }
        }
    }
}

#[test]
fn no_classic_resolver_reads_the_networks_scores() {
    for seed in 0..10 {
        let plain = nonsense(seed);
        let mut scored = plain.clone();
        for (index, mention) in scored.mentions.enumerated_mut().skip(1) {
            mention.scores = Scores {
                candidates: vec![Candidate { mention: index - 1, percent: 100 }],
                ..Scores::default()
            };
        }
        for resolver in Resolver::algorithms().filter(|&resolver| resolver != Resolver::Neural) {
            assert_eq!(resolve(&plain, &resolver.into()), resolve(&scored, &resolver.into()), "{resolver}");
        }
    }
}

#[test]
fn the_knowledge_lean_resolvers_do_not_read_the_tree() {
    for seed in 0..60 {
        let mut parsed = nonsense(seed);
        // The shared rule for repeated names does read the tree, so the text must have no names.
        for mention in parsed.mentions.iter_mut().filter(|mention| mention.features.form != Form::Pronoun) {
            mention.features.form = Form::Definite;
        }
        let mut flat = parsed.clone();
        for token in &mut flat.tokens {
            (token.parent, token.relation) = (None, Relation::Dep);
        }
        for resolver in [Resolver::KennedyBoguraev, Resolver::Mitkov] {
            assert_eq!(resolve(&parsed, &resolver.into()), resolve(&flat, &resolver.into()), "seed {seed}");
        }
    }
}

#[test]
fn the_trace_of_an_endless_sentence_is_bounded_for_each_pronoun() {
    let flat = "[conj [nsubj she] saw/VBD [obj her]] ".repeat(150);
    let deep = "[ccomp [nsubj she] said/VBD ".repeat(300) + &"]".repeat(300);
    let objects = "[obj her] ".repeat(400);
    for clauses in [flat, deep, objects] {
        let document = sketch(&format!(
            "[nsubj Anna] met/VBD [obj Mary] [obl with Susan] .\n[nsubj Peter] saw/VBD {clauses}"
        ));
        for resolver in RULE_BASED {
            let resolution = resolve(&document, &resolver.into());
            assert!(
                document.mentions.ids().iter().all(|mention| resolution.steps(mention).len() < 300),
                "{resolver}"
            );
            assert!(
                resolution.links.iter().filter(|link| link.antecedent.is_some()).count() > 100,
                "{resolver}"
            );
        }
    }
}
