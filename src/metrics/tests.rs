use itertools::Itertools;
use strum::VariantArray;

use super::*;
use crate::document::LinkKind;
use crate::formats::{Annotated, Format};

const KEY: &str = "{ABC}{DEFG}";
const HARBOUR: &str = include_str!("../../tests/fixtures/harbour.conllu");

fn partitions(key: &str, response: &str) -> Partitions {
    Named::parse(key, response).unwrap().partitions
}

fn read(source: &str) -> Annotated {
    Format::detect(source).read(source).remove(0).unwrap()
}

fn tally(key: &str, response: &str, options: Options) -> Tally {
    let key = read(key);
    Comparison::new(&key, &transfer(&read(response), &key).unwrap().response, options).tally()
}

fn assert_close(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-9, "{found} is not {wanted}");
}

#[test]
fn muc_shows_its_working_and_keeps_zero_over_zero() {
    let cases = [
        ("{AB}{CD}{FG}", "2/5", "2/3"),
        ("{ABCDEFG}", "5/5", "5/6"),
        ("{A}{B}{C}{D}{E}{F}{G}", "0/5", "0/0"),
        ("{ABCD}{EFG}", "4/5", "4/5"),
    ];
    for (response, recall, precision) in cases {
        let score = Metric::Muc.workings(&partitions(KEY, response))[0].score();
        assert_eq!([score.recall.to_string(), score.precision.to_string()], [recall, precision]);
    }
    let working = Metric::Muc.workings(&partitions(KEY, "{ABCDEFG}")).remove(0);
    assert_eq!(working.precision.to_string(), "[(3−1) + (4−1)] / [(7−1)] = 5/6");
    assert_eq!(Scores::of(&partitions(KEY, "{A}{B}")).figures(Metric::Muc), Figures::default());
}

#[test]
fn every_metric_on_partitions_with_a_missing_and_two_spurious_mentions() {
    let scores = Scores::of(&partitions(KEY, "{AB}{CD}{FGHI}"));
    let wanted = [
        (2.0 / 5.0, 2.0 / 5.0),
        (35.0 / 84.0, 4.0 / 8.0),
        (4.0 / 7.0, 4.0 / 8.0),
        (1.3 / 2.0, 1.3 / 3.0),
        ((2.0 / 9.0 + 8.0 / 12.0) / 2.0, (2.0 / 8.0 + 8.0 / 20.0) / 2.0),
        (5.0 / 21.0, 1.0 / 3.0),
    ];
    for (&metric, (recall, precision)) in Metric::VARIANTS.iter().zip(wanted) {
        assert_close(scores.figures(metric).recall, recall);
        assert_close(scores.figures(metric).precision, precision);
    }
    assert_close(scores.conll(), (0.4 + 5.0 / 11.0 + 0.52) / 3.0);
}

#[test]
fn blanc_takes_one_kind_of_link_where_the_key_has_no_other() {
    assert_close(Scores::of(&partitions("{ABC}", "{AB}{C}")).figures(Metric::Blanc).recall, 1.0 / 3.0);
    assert_close(Scores::of(&partitions("{A}{B}{C}", "{AB}{C}")).figures(Metric::Blanc).recall, 2.0 / 3.0);
}

#[test]
fn the_fast_counts_equal_their_definitions_on_random_partitions() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut side = || {
            let mut chains = vec![Vec::new(); 5];
            (0..12).for_each(|mention| chains[random.usize(..5)].push(mention));
            chains.split_off(1)
        };
        let partitions = Partitions { key: side(), response: side() }.counting(Singletons::Keep);
        let numerator =
            |metric: Metric, part: usize| metric.workings(&partitions)[part].score().recall.numerator;
        let (key, response) = (partitions.chains_of(Side::Key), partitions.chains_of(Side::Response));

        let common = key.keys().filter(|mention| response.contains_key(mention)).collect_vec();
        let apart = common
            .iter()
            .tuple_combinations()
            .filter(|(a, b)| key[a] != key[b] && response[a] != response[b]);
        assert_close(numerator(Metric::Blanc, 1), apart.count() as f64);

        let shared = |k: usize, r: usize| common.iter().filter(|m| (key[m], response[m]) == (k, r)).count();
        let pairings =
            (0..4).permutations(4).map(|order| order.iter().enumerate().map(|(k, &r)| shared(k, r)).sum());
        assert_close(numerator(Metric::Ceafm, 0), pairings.max().map_or(0.0, |best: usize| best as f64));

        let size = |chains: &[Vec<usize>], chain: usize| chains.get(chain).map_or(1, Vec::len);
        let dice = |(k, &r): (usize, &usize)| {
            2.0 * shared(k, r) as f64 / (size(&partitions.key, k) + size(&partitions.response, r)) as f64
        };
        let pairings = (0..4).permutations(4).map(|order| order.iter().enumerate().map(dice).sum());
        assert_close(numerator(Metric::Ceafe, 0), pairings.fold(0.0, f64::max));

        for &side in Side::VARIANTS {
            let drawn = partitions.links(side).iter().filter(|link| link.shared).count();
            assert_close(numerator(Metric::Muc, 0), drawn as f64);
        }
    }
}

#[test]
fn anaphors_are_correct_wrong_missing_or_spurious() {
    let key =
        "[Ana]1 met [Eva]2. [She]1 hugged [her]2 and [her]2 dog. [It]0 rained on [the pair]3 and [Eva]2.";
    let response =
        "[Ana]1 met [Eva]2. [She]1 hugged [her]1 and her [dog]3. [It]3 rained on the pair and [Eva]2.";
    let tally = tally(key, response, Options::default());
    assert_eq!(tally.pronouns, Anaphora { correct: 1, wrong: 1, missing: 1, spurious: 1 });
    assert_eq!(tally.anaphors, Anaphora { correct: 2, ..tally.pronouns });
    assert_eq!(tally.anaphors.score(), Score::of(2, 4, 4));
}

#[test]
fn head_match_forgives_a_span_and_dropping_singletons_forgives_a_lone_mention() {
    let response = "[Ines]1, a [pilot]1, met [Tom]2. The ferry hit a [buoy]3. [It]3 didn't sink, and [she]1 \
                    thanked [him]2. They checked the hull.";
    let conll =
        |matching, singletons| tally(HARBOUR, response, Options { matching, singletons }).scores.conll();
    assert_close(conll(Matching::Head, Singletons::Drop), 1.0);
    assert!(conll(Matching::Head, Singletons::Keep) < 1.0);
    assert!(conll(Matching::Exact, Singletons::Drop) < 0.8);
}

#[test]
fn the_mentions_score_leaves_singletons_out_when_the_metrics_do() {
    let key = "[Ida]1 fed [a hen]2 and [a goat]3. [She]1 left.";
    let response = "[Ida]1 fed [a hen]2 and a goat. [She]2 left.";
    let mentions = |singletons| {
        let score = tally(key, response, Options { singletons, ..Options::default() }).mentions;
        format!("{} {}", score.recall, score.precision)
    };
    assert_eq!(mentions(Singletons::Keep), "3/4 3/3");
    assert_eq!(mentions(Singletons::Drop), "1/2 1/2");
}

#[test]
fn muc_min_is_the_head_and_an_optional_mention_may_be_left_out() {
    let key = r#"<COREF ID="1" MIN="crane">The old crane</COREF> fell. <COREF ID="2" REF="1">It</COREF> was
                 <COREF ID="3" REF="2" STATUS="OPT">a wreck</COREF>."#;
    let conll = |response| tally(key, response, Options::LENIENT).scores.conll();
    assert_close(conll("The [old crane]1 fell. [It]1 was a wreck."), 1.0);
    assert_close(conll("The old [crane]1 fell. [It]1 was [a wreck]1."), 1.0);
    assert_close(conll("The [old]1 crane fell. [It]1 was a wreck."), 0.25 / 3.0 + 0.5 / 3.0);
}

#[test]
fn a_repeated_mention_counts_once_in_its_first_chain() {
    let key = "#begin document\na\t(1)\nb\t(1)\n";
    assert_close(
        tally(key, "#begin document\na\t(1)\nb\t(1)|(2)|(1)\n", Options::default()).scores.conll(),
        1.0,
    );
}

#[test]
fn link_kinds_and_split_antecedents_are_scored() {
    let response = "[Ines]1, [a pilot]1, met [Tom]2. [The ferry]3 hit a buoy. It didn't sink, and [she]1 \
                    thanked [him]2. [They]4=1+3 checked the hull.";
    let tally = tally(HARBOUR, response, Options::default());
    assert_eq!(tally.link_kinds[LinkKind::Identity as usize], Score::of(2, 3, 3));
    assert_eq!(tally.link_kinds[LinkKind::Apposition as usize], Score::of(0, 1, 0));
    assert_eq!(tally.split_antecedents, Score::of(1, 2, 2));
}

#[test]
fn a_response_may_space_and_quote_differently_but_not_have_other_words() {
    let key = "[Ana]1 said “[I]1 didn’t.”";
    assert_close(tally(key, "[Ana]1  said \"[I]1 did n't . \"\r\n", Options::default()).scores.conll(), 1.0);
    let error = transfer(&read("[Ana]1 sang."), &read(key)).err().unwrap().to_string();
    assert_eq!(
        error,
        "the texts differ: the key has \"Ana said “I didn’t.”\" where the response has \"Ana sang.\""
    );
}

#[test]
fn partitions_are_read_as_people_write_them() {
    for written in ["{A B C} {D}", "{ABC}{D}", "{{A, B, C}, {D}}", " {C,B,A}; {D} {} "] {
        assert_eq!(Named::parse(written, "").unwrap().written(Side::Key), "{A B C} {D}");
    }
    let error = |key| Named::parse(key, "").unwrap_err().to_string();
    assert_eq!(error("{A B} {B}"), "the key has B twice; a mention is in one chain");
    assert_eq!(error("{A B {C}"), "the key has a { that is not closed");

    let mut named = Named::parse("{IBM it}", "{IBM, it}").unwrap();
    named.place(Side::Response, 0, Some(1));
    assert_eq!(named.written(Side::Response), "{it} {IBM,}");
    assert_eq!(Named::parse("{IBM it}", &named.written(Side::Response)).unwrap(), named);
}
