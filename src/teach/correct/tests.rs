use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::centers::Transition;
use crate::formats::Basis;
use crate::share::{Packed, Snapshot};
use crate::testing::{mention, sketch};
use crate::{Resolver, Settings};

const FIRST: &str = "[nsubj Anna] met/VBD [obj Mary] [obl at the old/JJ mill] .\n";
const SECOND: &str = "[nsubj She] smiled/VBD .\n";
const THIRD: &str = "[nsubj She] sold/VBD [obj a goat] .\n";

fn open(lines: &[&str]) -> Editor {
    Editor::open(Snapshot::clone(&Packed::document(sketch(&lines.concat()))))
}

fn analysis(editor: &Editor) -> Analysis {
    editor.corrections().analysis(&Analysis::new(Arc::clone(editor.document()), Resolver::Hobbs.into()))
}

fn words(editor: &Editor, text: &str) -> Words {
    Words::of(editor.document(), mention(editor.document(), text))
}

/// The chains of two or more mentions.
fn chains(editor: &Editor) -> Vec<String> {
    let text = |members: Vec<MentionId>| {
        members.iter().map(|&it| editor.document().mention_text(it)).collect::<Vec<_>>().join(" ")
    };
    analysis(editor).resolution.members().into_iter().filter(|members| members.len() > 1).map(text).collect()
}

fn linked_to_mary() -> Editor {
    let mut editor = open(&[FIRST, SECOND, THIRD]);
    editor.correct(&[Correction::Link(words(&editor, "She"), Some(words(&editor, "Mary")))]).unwrap();
    editor
}

#[test]
fn later_pronouns_follow_a_corrected_link_and_undo_takes_it_back() {
    let mut editor = linked_to_mary();
    assert_eq!(chains(&editor), ["Mary She She"]);
    assert_eq!(editor.need(), None);
    let chosen = editor.chosen().to_vec();
    editor.choose(Vec::new());
    assert_eq!(chains(&editor), ["Anna She She"]);
    editor.choose(chosen);
    assert_eq!(chains(&editor), ["Mary She She"]);
}

#[test]
fn detaching_cutting_and_merging_differ() {
    let after = |make: fn(&Analysis) -> Vec<Correction>| {
        let mut editor = open(&[FIRST, SECOND, THIRD]);
        editor.correct(&make(&analysis(&editor))).unwrap();
        chains(&editor)
    };
    assert_eq!(after(|it| detach(it, mention(&it.document, "She"))), ["Anna She"]);
    assert_eq!(after(|it| detach(it, mention(&it.document, "Anna"))), ["She She"]);
    assert_eq!(after(|it| cut(it, mention(&it.document, "She"))), ["She She"]);
    assert_eq!(
        after(|it| merge(it, mention(&it.document, "She"), mention(&it.document, "a goat"))),
        ["Anna She She a goat"]
    );
}

#[test]
fn resolvers_and_transitions_follow_features_and_trees() {
    let mut editor = open(&[FIRST, SECOND, THIRD]);
    editor.correct(&[Correction::Set(words(&editor, "Anna"), Feature::Gender(Gender::Masculine))]).unwrap();
    assert_eq!(chains(&editor), ["Mary She She"]);

    let (she, goat) = (words(&editor, "She#2"), words(&editor, "a goat"));
    let arcs = [
        Correction::Attach(she.0, Some(she.1), Relation::Obj),
        Correction::Attach(goat.1 - 1, Some(she.1), Relation::Nsubj),
    ];
    editor.correct(&arcs).unwrap();
    assert_eq!(analysis(&editor).centers[2].transition, Some(Transition::Retain));
    assert_eq!(editor.need(), None);
}

#[test]
fn corrections_survive_edits_elsewhere_even_beside_a_like_sentence() {
    let mut editor = linked_to_mary();
    let edited =
        ["[nsubj Tom] slept/VBD .\n", FIRST, "[nsubj She] coughed/VBD .\n", SECOND, "[nsubj Tom] woke/VBD ."];
    editor.follow(sketch(&edited.concat()));
    assert_eq!(
        editor.corrections().list,
        [Correction::Link(words(&editor, "She#2"), Some(words(&editor, "Mary")))]
    );
}

#[test]
fn a_correction_whose_words_are_edited_lies_dormant() {
    for edited in [FIRST.replace("Mary", "Susan") + SECOND + THIRD, FIRST.to_owned() + THIRD] {
        let mut editor = linked_to_mary();
        editor.follow(sketch(&edited));
        assert_eq!(editor.describe(editor.chosen()[0]), "“She” is linked to “Mary”");
        assert!(editor.corrections().is_empty());
    }
}

#[test]
fn a_link_stays_with_a_resized_mention_and_goes_with_a_removed_one() {
    let mut editor = linked_to_mary();
    let (mary, linked) = (words(&editor, "Mary"), editor.chosen().to_vec());
    let longer = Words(mary.0, mary.1 + 1);
    editor.correct(&[Correction::Resize(mary, longer)]).unwrap();
    assert_eq!(chains(&editor), ["Mary at She She"]);
    assert_eq!(editor.correct(&[Correction::Remove(longer)]).unwrap(), ["“She” is linked to “Mary at”"]);
    editor.choose(linked);
    assert_eq!(chains(&editor), ["Mary She She"]);
}

#[test]
fn a_crossing_mention_is_refused_and_changes_nothing() {
    let mut editor = open(&[FIRST, SECOND]);
    let mill = words(&editor, "the old mill");
    let refusal = editor.correct(&[Correction::Add(Words(mill.0 - 1, mill.0 + 1))]);
    assert_eq!(refusal, Err(Refusal::Crosses("“the old mill”".into())));
    assert!(editor.corrections().is_empty() && editor.chosen().is_empty());
}

#[test]
fn a_split_is_stale_until_the_network_answers_and_the_corrections_outlast_that() {
    let mut editor = open(&["[nsubj Anna] sang/VBD [parataxis [nsubj she] bowed/VBD] .\n", THIRD]);
    let plural = Correction::Set(words(&editor, "Anna"), Feature::Number(Number::Plural));
    editor.correct(&[plural, Correction::Split(TokenId(2))]).unwrap();
    assert_eq!(editor.need(), Some(Need::Completion));
    assert_eq!(editor.completion().basis, Basis { tokens: true, trees: false, mentions: true });
    let parsed = sketch(&["[nsubj Anna] sang/VBD\n[nsubj she] bowed/VBD .\n", THIRD].concat());
    editor.complete(&parsed);
    assert_eq!((editor.need(), &editor.document().tokens), (None, &parsed.tokens));
    assert_eq!(editor.document().mentions[MentionId(0)].features.number, Number::Plural);
}

#[test]
fn only_the_network_can_take_back_what_a_link_has_in_its_document() {
    let mut author = open(&[FIRST, SECOND]);
    let original = Arc::clone(author.document());
    author.correct(&[Correction::Remove(words(&author, "Anna"))]).unwrap();
    let mut reader = Editor::open(Snapshot {
        corrections: author.corrections().clone(),
        ..Snapshot::of(&analysis(&author))
    });
    reader.withdraw(reader.chosen()[0]);
    assert_eq!(reader.need(), Some(Need::Annotation));
    reader.follow(Document::clone(&original));
    assert_eq!((reader.need(), reader.document()), (None, &original));
}

fn any_correction() -> impl Strategy<Value = Correction> {
    let token = |indices: std::ops::Range<usize>| indices.prop_map(TokenId);
    let words = || (token(0..14), 1..4usize).prop_map(|(start, length)| Words(start, start + length));
    prop_oneof![
        (words(), prop::option::of(words())).prop_map(|(a, b)| Correction::Link(a, b)),
        words().prop_map(|it| Correction::Set(it, Feature::Role(Role::Object))),
        words().prop_map(Correction::Add),
        words().prop_map(Correction::Remove),
        (words(), words()).prop_map(|(a, b)| Correction::Resize(a, b)),
        (token(0..16), prop::option::of(token(0..16))).prop_map(|(a, b)| Correction::Attach(
            a,
            b,
            Relation::Obj
        )),
        token(1..16).prop_map(Correction::Split),
        token(1..16).prop_map(Correction::Join),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_history_keeps_the_document_valid_and_can_be_undone(steps in prop::collection::vec((any_correction(), 0..8), 0..14)) {
        let mut editor = open(&[FIRST, SECOND, THIRD]);
        let original = Arc::clone(editor.document());
        let mut past = Vec::new();
        for (correction, action) in steps {
            past.push(editor.chosen().to_vec());
            match action {
                0 => editor.choose(past[past.len() / 2].clone()),
                1 => drop(editor.chosen().first().copied().map(|first| editor.withdraw(first))),
                2 => editor.follow(Document::clone(&original)),
                _ => drop(editor.correct(&[correction])),
            }
            let document = editor.document();
            prop_assert_eq!(document.validate(), Ok(()));
            prop_assert_eq!(editor.corrections().validate(document), Ok(()));
            let roots = document.tokens.iter().filter(|token| token.parent.is_none()).count();
            prop_assert_eq!(roots, document.utterances.len());
            let resolved = Analysis::new(Arc::clone(document), Settings::from(Resolver::LappinLeass));
            prop_assert_eq!(editor.corrections().analysis(&resolved).centers.len(), roots);
        }
        past.into_iter().rev().for_each(|chosen| editor.choose(chosen));
        prop_assert_eq!(editor.document(), &original);
    }
}
