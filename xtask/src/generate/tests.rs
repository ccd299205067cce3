//! Checks of the whole grammar, without VerbNet and WordNet.

use std::collections::HashSet;

use itertools::Itertools;

use super::english::is_pronoun;
use super::expand::draw;
use super::grammar::{FILES, Grammar, Split};
use super::lexicon::Lexicon;

fn grammar(split: Split) -> Grammar {
    Grammar::parse(FILES, &Lexicon::default(), split).unwrap()
}

fn texts(grammar: &Grammar, seed: u64, count: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| draw(grammar, &mut rng).unwrap().1).collect()
}

/// What one template gives, whatever the style, for a feminine participant.
fn expansion(rules: &str) -> String {
    let source =
        format!("\n@phenomena\ntest\n@person\n{{name.X}}\n@name.f\nAnn\n@name.m\nTom\n@test\n{rules}");
    let grammar = Grammar::parse(&[("test", &source)], &Lexicon::default(), Split::All).unwrap();
    let mut counts =
        texts(&grammar, 0, 200).into_iter().filter(|text| !text.contains("Tom")).counts().into_iter();
    let first = counts.next().unwrap();
    counts.fold(first, |best, next| if next.1 > best.1 { next } else { best }).0
}

#[test]
fn every_pronoun_is_marked_and_no_notation_is_left() {
    for split in [Split::All, Split::HeldOut] {
        for text in texts(&grammar(split), 1, 5000) {
            assert!(!text.contains(['{', '}', '<', '>', '|', '^', '_', '#', '*', '\t', '\u{1}']), "{text}");
            assert!(!text.contains("  ") && !text.contains("[]"), "{text}");
            assert_eq!(text.matches('[').count(), text.matches(']').count(), "{text}");
            assert!(
                text.split(']').skip(1).all(|rest| rest.starts_with(|c: char| c.is_ascii_digit())),
                "{text}"
            );
            for word in text.split(|c: char| !c.is_alphabetic() && !"[]".contains(c)) {
                assert!(word != "I" && !is_pronoun(&word.to_lowercase()), "unmarked `{word}` in {text}");
                let bare = word.trim_matches(['[', ']']);
                let role = bare.strip_suffix(['X', 'Y', 'Z', 'W', 'T', 'U', 'V', 'S']);
                assert!(!role.is_some_and(|stem| stem.ends_with(char::is_lowercase)), "`{word}` in {text}");
            }
        }
    }
}

#[test]
fn a_seed_fixes_the_texts() {
    let first = texts(&grammar(Split::Train), 7, 200);
    assert_eq!(first, texts(&grammar(Split::Train), 7, 200));
    assert_ne!(first, texts(&grammar(Split::Train), 8, 200));
}

#[test]
fn held_out_lines_and_verbs_never_train() {
    let (train, held_out, all) = (grammar(Split::Train), grammar(Split::HeldOut), grammar(Split::All));
    let lines = |grammar: &Grammar, rule: &str| -> HashSet<String> {
        grammar.0[rule].iter().map(|line| line.source.clone()).collect()
    };
    for rule in all.0.keys() {
        let (seen, unseen) = (lines(&train, rule), lines(&held_out, rule));
        assert!(seen == unseen || seen.is_disjoint(&unseen), "@{rule}");
        assert_eq!(&seen | &unseen, lines(&all, rule), "@{rule}");
    }
    let classes =
        ["please", "annoy", "admire", "dislike", "praise", "criticise", "contact", "give", "take", "meet"];
    let verbs = |grammar: &Grammar| -> HashSet<String> {
        classes.iter().flat_map(|rule| &grammar.0[*rule]).map(|line| line.verb().to_owned()).collect()
    };
    assert!(verbs(&train).is_disjoint(&verbs(&held_out)));
}

#[test]
fn an_occupation_says_nothing_about_gender() {
    let texts = texts(&grammar(Split::All), 2, 20_000);
    for occupations in
        [["nurse", "secretary", "nanny", "librarian"], ["mechanic", "plumber", "builder", "driver"]]
    {
        let count = |pronoun: &str| {
            let corefers = |(text, occupation): &(&String, &str)| {
                let index = text.split_once(&format!("{occupation}]")).and_then(|(_, rest)| rest.get(..1));
                index.is_some_and(|index| text.to_lowercase().contains(&format!("[{pronoun}]{index}")))
            };
            texts.iter().cartesian_product(occupations).filter(corefers).count()
        };
        let (he, she) = (count("he"), count("she"));
        assert!(
            he.min(she) >= 40 && 2 * he.max(she) < 3 * he.min(she),
            "{occupations:?}: {he} he, {she} she"
        );
    }
}

#[test]
fn a_call_passes_participants_in_order() {
    assert_eq!(
        expansion("X met Y. {reply Y X}.\n@reply\nheX thanked himY for hisY help"),
        "[Ann]1 met [Ann]2. [She]2 thanked [her]1 for [her]1 help."
    );
}

#[test]
fn possessives_expletives_and_split_antecedents_are_marked() {
    assert_eq!(
        expansion("it0 hit [X's cat] and Y. theyT=X+Y left."),
        "[It]0 hit [[Ann's]1 cat]2 and [Ann]3. [They]4=1+3 left."
    );
}

#[test]
fn verbs_and_articles_agree() {
    assert_eq!(
        expansion("<they X> heX always {habit:s} a egg, and heX is a useful help.\n@habit\nfry"),
        "[They]1 always fry an egg, and [they]1 are a useful help."
    );
}

#[test]
fn a_fault_in_the_grammar_is_named() {
    let error = Grammar::parse(&[("file", "\n@rule\n(a|b")], &Lexicon::default(), Split::All).err().unwrap();
    assert_eq!(format!("{error:#}"), "file: @rule: in `(a|b`: missing `)`");
}
