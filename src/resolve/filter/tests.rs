use super::Constraints::{BindingOnly, Lenient, Strict};
use super::*;
use crate::resolve::tests::{Case, RULE_BASED};
use crate::resolve::{Context, Forced, Resolver, Run, Settings};
use crate::testing::{mention, sketch};

/// The constraint that keeps two mentions apart, or "ok".
fn check(how: Constraints, notation: &str, anaphor: &str, candidate: &str) -> &'static str {
    let (document, settings, forced) = (sketch(notation), Settings::default(), Forced::new());
    let context = Context::new(&document, &settings);
    let verdict =
        Run::new(&context, &forced).check(mention(&document, anaphor), mention(&document, candidate), how);
    match verdict {
        Ok(()) => "ok",
        Err(Reason::NotLocal) => "A",
        Err(Reason::SameClause { .. }) => "B",
        Err(Reason::Commands { .. }) => "C",
        Err(Reason::Nested { .. }) => "nested",
        Err(reason) => reason.label(),
    }
}

#[test]
fn agreement_is_hard_or_lenient() {
    let table = [
        // candidate, pronoun, strict, lenient
        ("Anna", "she", "ok", "ok"),
        ("Anna", "he", "gender", "ok"),
        ("the aunt", "he", "gender", "gender"),
        ("the pilot", "she", "ok", "ok"),
        ("the pilot", "it", "gender", "gender"),
        ("the horse", "it", "ok", "ok"),
        ("the horse", "she", "ok", "ok"),
        ("the pilot", "they", "number", "ok"),
        ("the aunt", "they", "number", "number"),
        ("pilots/NNS", "she", "number", "number"),
        ("Anna", "I", "person", "ok"),
        ("Anna", "it", "gender", "ok"),
        ("the years/NNS", "it", "number", "ok"),
        ("the kites/NNS", "it", "number", "number"),
    ];
    for (candidate, pronoun, strict, lenient) in table {
        let text = format!("[nsubj {candidate}] came/VBD .\n[nsubj {pronoun}] left/VBD .");
        let verdicts = [Strict, Lenient, BindingOnly]
            .map(|how| check(how, &text, pronoun, candidate.trim_end_matches("/NNS")));
        assert_eq!(verdicts, [strict, lenient, "ok"], "{candidate}, {pronoun}");
    }
}

#[test]
fn binding_principles() {
    let table = [
        ("[nsubj Anna] hurt/VBD [obj herself]", "herself", "Anna", "ok"),
        ("[nsubj Anna] said/VBD [ccomp [nsubj Mary] hurt/VBD [obj herself]]", "herself", "Anna", "A"),
        ("[nsubj [nmod:poss Anna 's] aunt] hurt/VBD [obj herself]", "herself", "Anna's", "A"),
        ("[nsubj Anna] told/VBD [obj Mary] [obl about herself]", "herself", "Mary", "ok"),
        ("[nsubj Anna] drew/VBD [obj a picture [nmod of herself]]", "herself", "Anna", "ok"),
        ("[nsubj Anna] asked/VBD [obj Mary] [xcomp to/TO wash/VB [obj herself]]", "herself", "Anna", "A"),
        ("[nsubj Anna] hurt/VBD [obj her]", "her", "Anna", "B"),
        ("[nsubj Anna] walked/VBD [obl with her]", "her", "Anna", "B"),
        ("[nsubj Anna] sold/VBD [obj hers]", "hers", "Anna", "ok"),
        ("[nsubj Anna] had [obj lunch [nmod with her]]", "her", "Anna", "B"),
        ("[nsubj Anna] read/VBD [obj a book [nmod about her]]", "her", "Anna", "ok"),
        ("[nsubj Anna] was *proud/JJ [obl of her]", "her", "Anna", "B"),
        ("[nsubj Anna] sold/VBD [obj [nmod:poss her] car]", "her", "Anna", "ok"),
        ("[nsubj [nmod:poss Anna 's] aunt] hurt/VBD [obj her]", "her", "Anna's", "ok"),
        ("[nsubj Anna] said/VBD [ccomp [nsubj Mary] hurt/VBD [obj her]]", "her", "Anna", "ok"),
        ("[nsubj Anna] tried/VBD [xcomp to/TO help/VB [obj her]]", "her", "Anna", "B"),
        ("[nsubj Anna] asked/VBD [obj Mary] [xcomp to/TO help/VB [obj her]]", "her", "Anna", "ok"),
        ("[nsubj Anna] promised/VBD [iobj Mary] [xcomp to/TO help/VB [obj her]]", "her", "Mary", "ok"),
        ("[nsubj Anna] rose/VBD [conj and hugged/VBD [obj her]]", "her", "Anna", "B"),
        ("[nsubj Anna] drew/VBD [obj [nmod:poss Mary 's] picture [nmod of her]]", "her", "Mary's", "B"),
        ("[nsubj Anna [conj and she]] left/VBD", "she", "Anna", "B"),
        ("[obl Near Anna] , [nsubj she] saw/VBD [obj a snake]", "she", "Anna", "B"),
        ("[obl For Anna] , [nsubj she] was *late/JJ", "she", "Anna", "ok"),
        ("[nsubj She] said/VBD [ccomp [nsubj Anna] left/VBD]", "She", "Anna", "C"),
        ("[advcl When [nsubj she] woke/VBD] , [nsubj Anna] sang/VBD", "she", "Anna", "ok"),
        ("[nsubj [nmod:poss Her] aunt] likes/VBZ [obj Anna]", "Her", "Anna", "ok"),
        ("[nsubj She] was a pilot", "a pilot", "She", "ok"),
        ("[nsubj [nmod:poss Her] aunt] left/VBD", "Her", "Her aunt", "nested"),
        (
            "a girl [acl:relcl [nsubj who] lost/VBD [obj [nmod:poss her] hat]]",
            "her",
            "a girl who lost her hat",
            "ok",
        ),
        ("a girl [acl:relcl [nsubj who] hurt/VBD [obj her]]", "her", "a girl who hurt her", "B"),
    ];
    for (text, anaphor, candidate, expected) in table {
        assert_eq!(check(Strict, text, anaphor, candidate), expected, "{text}");
    }
}

#[test]
fn lenient_binding_lets_a_spatial_pronoun_be_the_subject() {
    for text in [
        "[nsubj Anna] saw/VBD [obj a snake] [obl near her]",
        "[nsubj Anna] took/VBD [obj a map] [obl with her]",
    ] {
        assert_eq!([Strict, Lenient].map(|how| check(how, text, "her", "Anna")), ["B", "ok"]);
    }
    assert_eq!(check(Lenient, "[nsubj Anna] walked/VBD [obl with her]", "her", "Anna"), "B");
}

#[test]
fn a_full_noun_phrase_may_rename_another_in_its_clause() {
    let table = [
        ("[nsubj Anna] rose/VBD [obl to captain]", "captain", "Anna", "ok"),
        ("[nsubj the median [conj or the midpoint]] rose/VBD", "the midpoint", "the median", "ok"),
        ("[nsubj A dozen] means/VBZ [obj a twelve]", "a twelve", "A dozen", "ok"),
        ("[nsubj We] know/VBP [obj each/DT *other]", "each other", "We", "ok"),
        ("[nsubj They] chose/VBD [obj her [appos , a pilot]]", "a pilot", "her", "ok"),
        ("[nsubj The pilot] met/VBD [obj the pilot]", "the pilot", "The pilot", "B"),
        ("[nsubj She] waited/VBD [obl with Anna]", "Anna", "She", "C"),
    ];
    for (text, anaphor, candidate, expected) in table {
        assert_eq!(
            [Lenient, BindingOnly].map(|how| check(how, text, anaphor, candidate)),
            [expected; 2],
            "{text}"
        );
    }
}

#[test]
fn binding_and_agreement_hold_over_the_whole_chain() {
    for resolver in RULE_BASED {
        let case =
            Case::new(resolver, "[nsubj Anna] met/VBD [obj Mary] .\n[nsubj Anna] hugged/VBD [obj her] .");
        assert!(case.corefer("her", "Mary"), "{resolver}");

        let text =
            "[nsubj The pilot] met/VBD [obj Peter] .\n[nsubj She] said/VBD [ccomp [nsubj he] won/VBD] .";
        let case = Case::new(resolver, text);
        assert!(case.corefer("She", "The pilot") && case.corefer("he", "Peter"), "{resolver}");
    }
}

#[test]
fn leniently_only_a_stated_sex_speaks_for_a_chain() {
    for (first, lenient) in [("The aunt", Err("agreement")), ("The pilot", Ok(()))] {
        let document = sketch(&format!(
            "[nsubj {first}] came/VBD .\n[nsubj The horse] ate/VBD .\n[nsubj It] left/VBD ."
        ));
        let (settings, forced) = (Settings::default(), Forced::new());
        let context = Context::new(&document, &settings);
        let mut run = Run::new(&context, &forced);
        run.close(MentionId(1), Some(MentionId(0)));
        assert_eq!(
            [Strict, Lenient].map(|how| run.check(MentionId(2), MentionId(1), how).map_err(Reason::label)),
            [Err("agreement"), lenient]
        );
    }
}

#[test]
fn selection_is_a_switch_that_only_centering_has_on() {
    let text = "[nsubj The ladder] stood/VBD [obl near the tea] .\n[nsubj Anna] drank/VBD [obj it] .";
    for resolver in RULE_BASED {
        for selection in [None, Some(false), Some(true)] {
            let is_on = selection.unwrap_or(resolver == Resolver::Centering);
            let case = Case::new(Settings { selection, ..resolver.into() }, text);
            assert_eq!(
                case.antecedent("it"),
                Some(if is_on { "the tea" } else { "The ladder" }),
                "{resolver}"
            );
        }
    }
}

#[test]
fn accessibility_closes_an_indefinite_under_negation() {
    let table = [
        ("[nsubj Anna] did n't buy/VB [obj a kite]", false),
        ("[nsubj Anna] never tried/VBD [xcomp to/TO buy/VB [obj a kite]]", false),
        ("[nsubj Anna] has [obj no kite]", false),
        ("[nsubj Nobody/NN] bought/VBD [obj a kite]", false),
        ("[nsubj Anna] bought/VBD [obj a kite]", true),
        ("[nsubj Anna] did n't buy/VB [obj the kite]", true),
        ("[nsubj A kite] did n't fly/VB", true),
        ("[nsubj Anna] did n't stay/VB [conj but [nsubj Mary] bought/VBD [obj a kite]]", true),
    ];
    for (first, is_open) in table {
        let text = format!("{first} .\n[nsubj It] was *red/JJ .");
        for resolver in RULE_BASED {
            assert!(Case::new(resolver, &text).antecedent("It").is_some());
            let case = Case::new(Settings { accessibility: true, ..resolver.into() }, &text);
            assert_eq!(case.antecedent("It").is_some(), is_open, "{resolver}: {first}");
        }
    }
    let within = "[nsubj Anna] did n't buy/VB [obj a kite] [conj and fly/VB [obj it]] .";
    let settings = Settings { accessibility: true, ..Resolver::Hobbs.into() };
    assert_eq!(Case::new(settings, within).antecedent("it"), Some("a kite"));
}
