//! The shipped weights, through the whole core.

use std::sync::LazyLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use antecedent::document::{MentionId, Relation, TokenId};
use antecedent::formats::Basis;
use antecedent::{Analysis, Document, Resolver, Settings};
use antecedent_annotate::Model;
use antecedent_annotate::native::complete;
use itertools::Itertools;
use strum::VariantArray;

const WEIGHTS: &[u8] = include_bytes!("../../model/small.safetensors");
const REFERENCE: &str = include_str!("../../tests/fixtures/reference.txt");

static MODEL: LazyLock<Model> = LazyLock::new(|| Model::from_bytes(WEIGHTS).unwrap());
static ANNOTATED: LazyLock<Document> = LazyLock::new(|| MODEL.annotate(REFERENCE).unwrap());

/// The chains of two mentions or more, each mention by its head word in lower case.
fn chains(text: &str) -> Vec<Vec<String>> {
    let Analysis { document, resolution, .. } =
        Analysis::new(MODEL.annotate(text).unwrap(), Settings::default());
    let head = |mention: MentionId| document.word(document.mentions[mention].head).to_lowercase();
    let linked = resolution.members().into_iter().filter(|chain| chain.len() > 1);
    linked.map(|chain| chain.into_iter().map(head).collect()).collect()
}

#[test]
fn a_text_reads_the_same_however_it_was_typed() {
    let clean = "Nora bought a kite. She showed it to her father. He liked it.";
    let expected = [vec!["nora", "she", "her"], vec!["kite", "it", "it"], vec!["father", "he"]];
    for text in [
        clean,
        &clean.to_uppercase(),
        &clean.to_lowercase(),
        &clean.replace(' ', "\u{a0}"),
        "Nora bought a kite\r\nShe showed it to her father\r\nHe liked it\r\n",
        "(1) a. Nora bought a kite.\nb. She showed it to her father.\nc. He liked it.",
        "🪁 Nora bought a **kite** 🎉. She showed it to her father. He liked it. 😀",
    ] {
        assert_eq!(chains(text), expected, "{text}");
    }
}

#[test]
fn an_expletive_is_a_mention_linked_to_nothing() {
    let analysis =
        Analysis::new(MODEL.annotate("Tom locked the shed. It was raining.").unwrap(), Settings::default());
    let it = analysis.document.mentions.end() - 1;
    assert!(analysis.document.mentions[it].features.expletive);
    assert_eq!(analysis.resolution.members().last(), Some(&vec![it]));
}

#[test]
fn a_name_with_a_title_is_one_mention() {
    for name in
        ["Mr Caspar Lindqvist", "Mrs. Okoro", "Dr. V", "Professor Ada Brandt", "Sir Toby", "Miss Finch"]
    {
        let document = MODEL.annotate(&format!("Yesterday {name} arrived.")).unwrap();
        let found = document.mentions.ids().iter().map(|mention| document.mention_text(mention));
        assert_eq!(found.filter(|&text| text != "Yesterday").collect_vec(), [name]);
    }
}

#[test]
fn a_clause_does_not_take_its_subjects_antecedent() {
    assert_eq!(chains("Ingrid visited her brother. He was ill."), [["ingrid", "her"], ["brother", "he"]]);
}

#[test]
fn given_trees_and_mentions_are_kept() {
    let mut given = ANNOTATED.clone();
    given.tokens[TokenId(0)].relation = Relation::Vocative;
    given.mentions = given.mentions.into_iter().step_by(2).collect();
    let spans = |document: &Document| document.mentions.iter().map(|mention| mention.tokens).collect_vec();
    let completed = MODEL.complete(given.clone(), Basis { tokens: true, trees: true, mentions: true });
    assert_eq!(completed.validate(), Ok(()));
    assert_eq!((&completed.tokens, spans(&completed)), (&given.tokens, spans(&given)));
    assert!(completed.mentions.iter().any(|mention| !mention.scores.candidates.is_empty()));
}

#[test]
fn an_utterance_longer_than_a_window_gets_one_tree() {
    let mut document = antecedent_annotate::segment::segment(REFERENCE).unwrap();
    document.utterances.truncate(1);
    document.utterances[0].tokens = document.tokens.ids();
    let completed = MODEL.complete(document, Basis::default());
    assert_eq!(completed.validate(), Ok(()));
    assert_eq!(completed.tokens.iter().filter(|token| token.parent.is_none()).count(), 1);
}

#[test]
fn any_text_gives_a_valid_document_that_every_resolver_takes() {
    const BITS: &str = "he her it they itself Ann the of and who 's said left dog Dr. , . ? \" “ ” ( ) - \n \n\n \r\n 🎻 é \
        e\u{301} \u{200b} * # 3.5 (1) U1: <b> \u{a0}";
    let bits = BITS.split(' ').collect_vec();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..150 {
        let length = random.usize(..40);
        let text: String = (0..length)
            .flat_map(|_| [bits[random.usize(..bits.len())], ["", " ", " "][random.usize(..3)]])
            .collect();
        let Ok(document) = MODEL.annotate(&text) else { continue };
        assert_eq!(document.validate(), Ok(()), "{text:?}");
        for &resolver in Resolver::VARIANTS {
            let analysis = Analysis::new(document.clone(), resolver.into());
            assert_eq!(analysis.resolution.chains.len(), document.mentions.len(), "{resolver} on {text:?}");
        }
    }
}

#[test]
fn all_cores_give_what_one_gives() {
    let text = REFERENCE.repeat(4);
    let read = AtomicUsize::new(0);
    let document = antecedent_annotate::segment::segment(&text).unwrap();
    let completed = complete(&MODEL, document, Basis::default(), |bytes| _ = read.fetch_add(bytes, Relaxed));
    assert_eq!(completed, MODEL.annotate(&text).unwrap());
    assert_eq!(completed.model.as_deref(), Some("small"));
    assert!(read.into_inner().abs_diff(text.len()) < 20, "the progress does not reach the end");
}

#[test]
fn cut_weights_are_an_error() {
    for length in [0, 7, 100, WEIGHTS.len() / 2, WEIGHTS.len() - 1] {
        assert!(Model::from_bytes(&WEIGHTS[..length]).is_err());
    }
}
