//! Each figure is worked by hand from the table of weights.

use super::*;
use crate::resolve::tests::Case;
use crate::resolve::{Resolver, Settings};

fn case(notation: &str) -> Case {
    Case::new(Resolver::KennedyBoguraev, notation)
}

const MEETING: &str = "[nsubj Anna] met/VBD [obj Mary] .\n[nsubj She] smiled/VBD .\n[nsubj She] sat/VBD .";

#[test]
fn a_class_sums_its_members_and_halves_at_each_sentence() {
    let case = case(MEETING);
    // (100 + 50 + 80 + 80 + 50) / 2, and the same with 50 for the object.
    assert_eq!(case.standings("She"), ["Anna: 180", "Mary: 165"]);
    // (180 + 360) / 2, and 35 because a subject has picked up a subject before.
    assert_eq!(case.standings("She#2"), ["She: 305", "Mary: 82.5"]);
}

#[test]
fn a_new_paragraph_ends_the_context() {
    let mut document = crate::testing::sketch(MEETING);
    document.utterances[1].starts_paragraph = true;
    assert_eq!(Case::of(Resolver::KennedyBoguraev, document).standings("She"), ["Anna: 155", "Mary: 140"]);
}

#[test]
fn a_noun_and_a_preposition_embed_whatever_the_tree_says() {
    let case = case("[nsubj Anna] bought/VBD [obj a kite] [obl at the market] .\n[nsubj It] tore/VBD .");
    // The market is oblique and loses "head": (100 + 50 + 30 + 50) / 2.
    assert_eq!(case.standings("It")[..2], ["a kite: 165", "the market: 115"]);
}

#[test]
fn an_adverbial_costs_the_argument_weight_except_to_a_pronoun_inside_it() {
    let case = case(
        "[advcl When [nsubj Anna] lost/VBD [obj [nmod:poss her] kite]] , [nsubj Mary] wept/VBD .
         [nsubj She] left/VBD .",
    );
    // Mary follows the pronoun: 360 − 175.
    assert_eq!(case.standings("her")[..2], ["Anna: 360", "Mary: 185"]);
    // Anna's class has (310 + 295) / 2, since neither of its members earned "argument".
    assert_eq!(case.standings("She")[..2], ["her: 302.5", "Mary: 180"]);
}

#[test]
fn binding_is_guessed_from_function_and_order() {
    let table = [
        ("[nsubj Anna] woke/VBD [obj her] .", "her", None),
        ("[nsubj Anna] said/VBD [ccomp [nsubj Peter] woke/VBD [obj her]] .", "her", Some("Anna")),
        ("[nsubj She] said/VBD [ccomp [nsubj Anna] left/VBD] .", "She", None),
        ("[advcl When [nsubj she] woke/VBD] , [nsubj Anna] left/VBD .", "she", Some("Anna")),
        ("[nsubj [nmod:poss Her] aunt] left/VBD .", "Her", None),
        ("[nsubj Anna] bought/VBD [obj a kite] [conj and flew/VBD [obj it]] .", "it", Some("a kite")),
        // The cost of having no parser: the case is taken to be inside "the violin".
        ("[nsubj Anna] put/VBD [obj the violin] [obl in [nmod:poss its] case] .", "its", None),
    ];
    for (notation, pronoun, antecedent) in table {
        assert_eq!(case(notation).antecedent(pronoun), antecedent, "{notation}");
    }
    let (parsed, ..) = table[6];
    assert_eq!(Case::new(Resolver::LappinLeass, parsed).antecedent("its"), Some("the violin"));
}

#[test]
fn a_changed_weight_changes_the_winner() {
    let mut settings = Settings::from(Resolver::KennedyBoguraev);
    settings.set_weight(OBJECT, 90);
    assert_eq!(Case::new(settings.clone(), MEETING).standings("She"), ["Mary: 185", "Anna: 180"]);
    settings.set_weight(OBJECT, OBJECT.usual);
    assert_eq!(settings, Resolver::KennedyBoguraev.into());
}
