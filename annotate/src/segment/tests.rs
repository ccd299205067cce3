use antecedent::document::spelling::spelling;
use antecedent::limits::{MAX_UTTERANCE_TOKENS, TooLong, check_size};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Tokens apart by a space, utterances by a bar.
fn shown(text: &str) -> String {
    let document = segment(text).unwrap();
    document.validate().unwrap();
    let words =
        |utterance: &Utterance| utterance.tokens.iter().map(|token| spelling(document.word(token))).join(" ");
    document.utterances.iter().map(words).join(" | ")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong =
        cases.iter().map(|&(text, want)| (shown(text), want)).filter(|(got, want)| got != want).collect_vec();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn tokens_follow_universal_dependencies() {
    check(&[
        ("I can't, won’t and cannot; we're gonna.", "I ca n't , wo n’t and can not ; we 're gon na ."),
        ("Ida's well-known co-author shouldn't've.", "Ida 's well - known co-author should n't 've ."),
        ("The twins' O'Neill paid $1,200.50 at 9:30am.", "The twins ' O'Neill paid $ 1,200.50 at 9:30 am ."),
        (
            "See https://example.org/a?b=1, or ida@example.org.",
            "See https://example.org/a?b=1 , or ida@example.org .",
        ),
        ("\u{1b}[1;32mIda\u{1b}[0m left\u{1b}[m.", "Ida left ."),
        ("ravi is a cook,he works late", "ravi is a cook , he works late"),
        ("Rene\u{301}e's 👩‍👩‍👧 waved.", "Rene\u{301}e 's 👩‍👩‍👧 waved ."),
    ]);
}

#[test]
fn full_stops_end_sentences_but_not_abbreviations() {
    check(&[
        ("Dr. J. K. Ames has a Ph.D. in law. She left.", "Dr. J. K. Ames has a Ph.D. in law . | She left ."),
        (
            "We met Agent K. He had left the U.S. It rained.",
            "We met Agent K . | He had left the U.S. | It rained .",
        ),
        ("So did I. Ida said no. See No. 5.", "So did I . | Ida said no . | See No. 5 ."),
        ("Ida left.She ran.[2] Then it rained", "Ida left . | She ran . | Then it rained"),
        ("Ida won! 🎉 She wept 😭 He smiled.", "Ida won ! 🎉 | She wept 😭 | He smiled ."),
    ]);
}

#[test]
fn quotations_keep_their_marks_and_tags() {
    check(&[
        ("“Why?” Ida asked. “Go!” He went.", "“ Why ? ” Ida asked . | “ Go ! ” | He went ."),
        ("He sat. \" Go. \" \" No! \" she said.", "He sat . | \" Go . \" | \" No ! \" she said ."),
        ("He sang ``Rain.'' It ended.", "He sang `` Rain . '' | It ended ."),
    ]);
}

#[test]
fn every_layout_gives_the_utterances_of_clean_text() {
    let forms = [
        "Ida fed the old goat\nIt followed her\nBen laughed",
        "Ida fed the\nold goat. It fol-\nlowed her. Ben\nlaughed.",
        "(12) a. Ida fed the old goat.\r\n     b. It followed her.\r\n     c. #Ben laughed.",
        "(1) a. Ida fed the old goat. b. It followed her. c. Ben laughed.",
        "U1: Ida fed the old goat\nU2: It followed her\nU3: Ben laughed",
        "U1: Ida fed the old goat. U2: It followed her. U3: Ben laughed.",
        "1. Ida fed the old goat\n2) It followed her\n(iii) Ben laughed",
        "- **Ida** fed [the old goat](https://example.org).\n- It _followed_ `her`.\n\n---\n> Ben\n> laughed.",
        "\u{feff}Ida\u{a0}fed the old\u{202f}goat.\tIt fol\u{ad}lowed her.\rBen laughed.",
    ];
    for form in forms {
        for text in [form.to_owned(), form.to_lowercase(), form.to_uppercase()] {
            let is_narrow_without_case = form.contains("\nlaughed") || form.contains("> laughed");
            if text == form || !is_narrow_without_case {
                let words = shown(&text).to_lowercase().replace(" .", "");
                assert_eq!(words, "ida fed the old goat | it followed her | ben laughed", "{text}");
            }
        }
    }
}

#[test]
fn titles_stand_alone_and_wrapped_lines_run_on() {
    check(&[
        ("A day on the farm\nIda fed it.\nIt ate.", "A day on the farm | Ida fed it . | It ate ."),
        (
            "A long and rainy day on the hill farm\nIda fed it.",
            "A long and rainy day on the hill farm | Ida fed it .",
        ),
        (
            "Ida moved to the U.S. last winter\nBen stayed behind with the goats",
            "Ida moved to the U.S. last winter | Ben stayed behind with the goats",
        ),
        (
            "The keeper sold it when he turned\n64. He wept.",
            "The keeper sold it when he turned 64 . | He wept .",
        ),
        ("# The goat #\nida fed it.", "The goat | ida fed it ."),
        (
            "Late in the evening the keeper met\nIda Marsh, a well-\nknown vet, in\n1990. She was tired.",
            "Late in the evening the keeper met Ida Marsh , a well - known vet , in 1990 . | She was tired .",
        ),
        ("A. Marsh came.\nNote: she was late.", "A. Marsh came . | Note : she was late ."),
    ]);
}

#[test]
fn paragraphs_and_speakers_are_recorded() {
    let document = segment("Kim: Hello. Sit.\nLee: Thanks.\r\n\r\nThey sat.").unwrap();
    let found = document.utterances.iter().map(|u| (u.starts_paragraph, u.speaker.as_deref())).collect_vec();
    assert_eq!(found, [(true, Some("Kim")), (false, Some("Kim")), (false, Some("Lee")), (true, None)]);
}

#[test]
fn citation_marks_and_page_numbers_are_skipped_but_numbers_of_the_text_are_read() {
    check(&[
        ("Eva won.[1][12] Olu[b] wept,[3–5] alone.[citation needed]", "Eva won . | Olu wept , alone ."),
        ("Eva won [1], [2]. Olu wept.¹² It is 9 km² wide.", "Eva won , . | Olu wept . | It is 9 km² wide ."),
        ("It is in [4]. [5] denies x[1].", "It is in [ 4 ] . [ 5 ] denies x [ 1 ] ."),
        ("The mill shut in\n1984\nand Olu bought it.", "The mill shut in 1984 and Olu bought it ."),
        ("Eva scored\n12\nand won.", "Eva scored 12 and won ."),
        ("Eva fed the\n7\n\u{c}goat.", "Eva fed the goat ."),
        ("Eva fed the\n7\ngoat and the\n8\nhen.", "Eva fed the goat and the hen ."),
    ]);
}

#[test]
fn a_tag_is_skipped_but_a_comparison_is_read() {
    check(&[
        ("Eva <a href=\"x\">won</a><br/> it.", "Eva won it ."),
        ("When p<i holds, Eva wins, and p>i loses.", "When p < i holds , Eva wins , and p > i loses ."),
    ]);
}

#[test]
fn a_long_sentence_is_cut_at_punctuation() {
    let text = format!("{}; {}", "it ran, ".repeat(25) + "it ran", "it ran, ".repeat(30));
    let document = segment(&text).unwrap();
    assert_eq!(document.word(document.utterances[0].tokens.end - 1), ";");
    assert_eq!(document.utterances.len(), 2);
}

#[test]
fn other_languages_binary_data_and_huge_texts_are_refused() {
    for text in [
        "Der Hund sah die Katze. Er lief zu ihr und sie war nicht froh.",
        "Marie a vu le chien. Elle est partie avec lui.",
        "El perro vio a la gata y ella se fue con su dueña.",
        "Собака увидела кошку.",
        "小狗看见了猫。它跑了。",
    ] {
        assert_eq!(segment(text), Err(TextError::NotEnglish), "{text}");
    }
    for text in
        ["", "Hi", "José de la Cruz met Ludwig van der Rohe.", "He wrote 小狗看见了猫 on it.", "Les met Dan."]
    {
        assert!(segment(text).is_ok(), "{text}");
    }
    assert_eq!(segment("PK\u{3}\u{4}\0\0word/"), Err(TextError::Binary));
    assert_eq!(check_size("a b c", 2), Err(TooLong { max_words: 2 }));
    assert_eq!(check_size("a b", 2), Ok(()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_a_valid_document(
        text in r#"(\PC|[ \n\r\u{a0}\u{2028}\u{301}\u{ad}]|[-.'’"*_`#>|:@\\!<()\[\]]|the |Dr|n't|a\. |U1|12|-\n|www\.|Al: |\]\(){0,200}"#
    ) {
        if let Ok(document) = segment(&text) {
            prop_assert_eq!(document.validate(), Ok(()));
            prop_assert!(document.utterances.iter().all(|u| u.tokens.len() <= MAX_UTTERANCE_TOKENS));
        }
    }

    #[test]
    fn running_text_loses_no_character(text in "The( [a-z]{2,6}[,.?]?| \"He| it's){1,300}") {
        if let Ok(document) = segment(&text) {
            let covered: String = document.tokens.ids().iter().map(|token| document.word(token)).collect();
            prop_assert_eq!(covered, text.replace(' ', ""));
        }
    }
}

#[test]
fn stacked_accents_are_cut_as_their_composed_form_is() {
    for text in ["Ph_#one left.", "A ph_-\nng left."] {
        let [apart, composed] = ["o\u{31b}\u{309}", "\u{1edf}"].map(|letter| text.replace("_", letter));
        assert_eq!(shown(&apart).replace("o\u{31b}\u{309}", "\u{1edf}"), shown(&composed));
    }
}
