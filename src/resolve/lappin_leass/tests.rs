use super::*;
use crate::resolve::tests::Case;
use crate::resolve::{Resolver, SalienceWeights, Settings};

fn case(notation: &str) -> Case {
    Case::new(Resolver::LappinLeass, notation)
}

/// Each entity's first mention and its salience at the end of an utterance, highest first.
fn table(case: &Case, utterance: usize) -> Vec<(&str, f64)> {
    let rows = table_after(&case.document, &case.resolution, utterance);
    let mut table: Vec<_> = rows.iter().map(|row| (case.text(row.first), row.salience)).collect();
    table.sort_by(|a, b| b.1.total_cmp(&a.1));
    table
}

/// The shape of the lecture's example (9), in other words.
const WORKED: &str = "[nsubj Anna] saw/VBD [obj a red/JJ kite] [obl at the market] .
                      [nsubj She] showed/VBD [obj it] [obl to Mary] .
                      [nsubj She] bought/VBD [obj it] .";

#[test]
fn gives_the_figures_of_the_worked_example() {
    let case = case(WORKED);
    assert_eq!(table(&case, 0), [("Anna", 310.0), ("a red kite", 280.0), ("the market", 230.0)]);
    assert_eq!(
        table(&case, 1),
        [("Anna", 465.0), ("a red kite", 420.0), ("Mary", 270.0), ("the market", 115.0)]
    );
    assert_eq!(
        table(&case, 2),
        [("Anna", 542.5), ("a red kite", 490.0), ("Mary", 135.0), ("the market", 57.5)]
    );
    assert_eq!(case.standings("it")[..3], ["a red kite: 140 + 35 = 175", "the market: 115", "She: gender"]);
}

#[test]
fn each_factor_has_its_weight() {
    let table_of_weights = [
        ("[nsubj a kite] fell/VBD", 100 + 80 + 50 + 80),
        ("There *was [nsubj a kite]", 100 + 70 + 50 + 80),
        ("[nsubj Anna] flew/VBD [obj a kite]", 100 + 50 + 50 + 80),
        ("[nsubj Anna] gave/VBD [iobj a kite] [obj a tail]", 100 + 40 + 50 + 80),
        ("[nsubj Anna] gave/VBD [obj a tail] [obl to a kite]", 100 + 40 + 50 + 80),
        ("[nsubj Anna] slept/VBD [obl near a kite]", 100 + 50 + 80),
        ("[obl Near a kite] , [nsubj Anna] slept/VBD", 100 + 80),
        ("[nsubj the tail [nmod of a kite]] fell/VBD", 100 + 50),
    ];
    for (notation, expected) in table_of_weights {
        assert!(table(&case(notation), 0).contains(&("a kite", f64::from(expected))), "{notation}");
    }
    assert!(table(&case("[nsubj [nmod:poss Anna 's] kite] fell/VBD"), 0).contains(&("Anna's", 150.0)));
}

#[test]
fn a_factor_counts_once_a_sentence_and_parallelism_is_never_stored() {
    let case = case(
        "[nsubj Mary] opened/VBD [obj a shop] .
         [nsubj Anna] looked/VBD [obl at the kites/NNS [nmod in [nmod:poss her] window]] .
         [nsubj She] smiled/VBD .",
    );
    assert!(case.corefer("her", "Anna"));
    assert_eq!(table(&case, 1)[0], ("Anna", 310.0));
    assert_eq!(case.standings("She")[..2], ["her: 155 + 35 = 190", "Mary: 77.5 + 35 = 112.5"]);
    assert_eq!(table(&case, 2)[0], ("Anna", 465.0));
}

#[test]
fn parallelism_can_overturn_salience() {
    let text = "[nsubj Anna] met/VBD [obj Mary] .\n[nsubj Peter] met/VBD [obj her] .";
    assert_eq!(case(text).standings("her")[..2], ["Mary: 140 + 35 = 175", "Anna: 155"]);
    let salience = SalienceWeights { parallelism: 0, ..SalienceWeights::default() };
    let flat = Case::new(Settings { salience, ..Resolver::LappinLeass.into() }, text);
    assert_eq!(flat.antecedent("her"), Some("Anna"));
}

#[test]
fn cataphora_is_penalised_but_possible() {
    let cataphoric = "[advcl When [nsubj she] woke/VBD] , [nsubj Anna] sang/VBD .";
    let alone = case(cataphoric);
    assert_eq!(alone.standings("she"), ["Anna: 310 − 140 = 170"]);
    assert_eq!(table(&alone, 0), [("she", 310.0)]);
    assert_eq!(case(&format!("[nsubj Mary] slept/VBD .\n{cataphoric}")).antecedent("she"), Some("Mary"));
}

#[test]
fn looks_four_sentences_back() {
    let text = |between| {
        format!(
            "[nsubj Anna] slept/VBD .\n{}[nsubj She] woke/VBD .",
            "[nsubj a bell] rang/VBD .\n".repeat(between)
        )
    };
    assert_eq!(case(&text(3)).antecedent("She"), Some("Anna"));
    assert_eq!(case(&text(4)).antecedent("She"), None);
}

#[test]
fn the_nearest_wins_a_tie() {
    let case = case("[nsubj Anna [conj and Mary]] came/VBD .\n[nsubj She] sat/VBD .");
    assert_eq!(case.antecedent("She"), Some("Mary"));
    assert!(
        case.events("She").any(|event| matches!(
            event,
            crate::resolve::Event::LappinLeass(Event::Highest { tied: true, .. })
        ))
    );
}
