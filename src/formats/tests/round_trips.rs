use strum::VariantArray;

use super::*;
use crate::Analysis;
use crate::formats::{Basis, Writable, json};
use crate::metrics::{Comparison, Options, transfer};
use crate::testing::segment;

const OWN_FORMATS: [(&str, Writable); 4] = [
    (CONLLU, Writable::Conllu),
    (CONLL2012, Writable::Conll2012),
    (MUC, Writable::Muc),
    (BRACKETS, Writable::Brackets),
];

fn converted(annotated: &Annotated, format: Writable) -> Option<String> {
    if annotated.has_tokens() || !format.needs_tokens() {
        return Some(format.write(annotated, 0));
    }
    Some(format.write(&annotated.clone().with_tokens(segment(&annotated.document.text)?), 0))
}

/// The chains with their words joined, since formats space them differently.
fn unspaced(annotated: &Annotated) -> Vec<Vec<String>> {
    let joined = |chain: Vec<&str>| chain.iter().map(|words| words.split_whitespace().collect()).collect();
    chains(annotated).into_iter().map(joined).collect()
}

#[test]
fn a_file_is_written_back_byte_for_byte() {
    for (source, format) in OWN_FORMATS {
        assert_eq!(format.write(&read(source), 0), source);
    }
}

#[test]
fn chains_survive_every_conversion() {
    for source in
        [CONLLU, CONLL2012, MUC, BRACKETS, JSONL, "[Oslo]1bound trains. [They left. It]2 rained on [it]1\\2."]
    {
        // brat keeps the text in a second file.
        for &format in Writable::VARIANTS.iter().filter(|&&format| format != Writable::Brat) {
            let original = read(source);
            assert_eq!(
                unspaced(&read(&converted(&original, format).unwrap())),
                unspaced(&original),
                "{format}"
            );
        }
    }
}

#[test]
fn an_analysis_keeps_its_trees_and_links_in_conllu_and_json() {
    let gold = read(CONLLU).gold();
    let analysis = Analysis::new(gold.document.clone(), crate::Resolver::Given.into());
    let again = read(&Writable::Conllu.write(&Annotated::of("harbour", &analysis), 1)).gold();
    assert_eq!(
        (&again.document.tokens, &again.document.mentions),
        (&gold.document.tokens, &gold.document.mentions)
    );
    assert_eq!((again.resolution, again.bridges), (gold.resolution.clone(), gold.bridges));
    let from_json = read(&json::write(&"harbour", &analysis, None).unwrap());
    assert_eq!(from_json.key.place(gold.document).resolution, gold.resolution);
}

#[test]
fn an_answer_to_a_conllu_file_keeps_its_other_columns() {
    let annotated = read(CONLLU);
    let document = Basis::of(&annotated, false, true).prepare(&annotated.key, annotated.document.clone());
    let answer = annotated.answered(&Analysis::new(document, crate::Resolver::Hobbs.into()));
    let written = Writable::Conllu.write(&answer, 0);
    assert!(written.contains("\tmet\tmeet\tVERB") && written.contains("2-3\tdidn't"));
    assert!(written.contains("# global.Entity = eid-etype-head-other\n") && !written.contains("Bridge"));
}

#[test]
fn conllu_holds_the_text_exactly() {
    let text = "  (1) [Ana]1 **left**.\r\n\r\n(2)\t[She]1 fol-\nlowed a | b\u{a0}c \\\\ d.\n";
    let original = read(text);
    let again = read(&converted(&original, Writable::Conllu).unwrap());
    assert_eq!(again.document.text, original.document.text);
    assert_eq!(chains(&again), chains(&original));
}

#[test]
fn markup_in_a_text_stays_text() {
    let original = read("[Ana]1 typed </COREF> <b> &amp; \\[x\\]1 for [herself]1.");
    for format in [Writable::Muc, Writable::Brackets] {
        let again = read(&format.write(&original, 0));
        assert_eq!((&again.document.text, chains(&again)), (&original.document.text, chains(&original)));
    }
}

#[test]
fn running_text_reports_the_crossing_mention_that_it_cannot_hold() {
    let crossing = read("#begin document\na\t(1\nb\t(2\nc\t1)\nd\t2)\n");
    assert_eq!(Writable::Brackets.write(&crossing, 0), "[a b c]1 d");
    assert!(Writable::Brackets.loss(&crossing.key).unwrap().ends_with("leaves out 1"));
    assert_eq!(Writable::Conllu.loss(&crossing.key), None);
}

fn mutated(source: &str, random: &mut fastrand::Rng) -> String {
    const PIECES: [&str; 26] = [
        "\t",
        "\n",
        "\n\n",
        "\r",
        " ",
        "(",
        ")",
        "[",
        "]",
        "|",
        "-",
        "_",
        "=",
        "<",
        ">",
        "\"",
        "\\",
        "#",
        "0",
        "1",
        "99999999999999999999",
        "é",
        "\u{2028}",
        "[1/2]",
        "|SpacesAfter=\\u00",
        "|SpacesInToken=\\s",
    ];
    let mut characters: Vec<char> = source.chars().collect();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..=characters.len());
        let from = random.usize(..=characters.len());
        let (removed, added): (usize, Vec<char>) = match random.u8(..3) {
            0 => (random.usize(1..12), Vec::new()),
            1 => (0, characters[from..].iter().copied().take(random.usize(..60)).collect()),
            _ => (random.usize(..2), PIECES[random.usize(..PIECES.len())].chars().collect()),
        };
        characters.splice(at..characters.len().min(at + removed), added);
    }
    characters.into_iter().collect()
}

/// `FUZZ_ROUNDS` asks for a longer run.
#[test]
fn a_damaged_file_is_refused_or_is_sound_all_the_way() {
    let rounds = std::env::var("FUZZ_ROUNDS").ok().and_then(|rounds| rounds.parse().ok()).unwrap_or(150);
    let sources = OWN_FORMATS.iter().map(|&(source, format)| (source, Some(format))).chain([(JSONL, None)]);
    for (seed, (source, own)) in itertools::iproduct!(0..rounds, sources) {
        let damaged = mutated(source, &mut fastrand::Rng::with_seed(seed));
        let format = Format::detect(source);
        Format::detect(&damaged);
        for text in format.read(&damaged) {
            match text {
                Ok(annotated) => check_sound(&annotated, format, own, &damaged),
                Err(error) => {
                    assert!((1..=damaged.split(['\n', '\r']).count()).contains(&error.line), "{damaged}")
                }
            }
        }
    }
}

fn check_sound(annotated: &Annotated, format: Format, own: Option<Writable>, source: &str) {
    assert_eq!(annotated.gold().document.validate(), Ok(()), "{source}");
    if let Some(own) = own {
        let again = format
            .read(&own.write(annotated, 0))
            .remove(0)
            .unwrap_or_else(|error| panic!("{error}\n{source}"));
        assert_eq!(
            (&again.document.text, chains(&again)),
            (&annotated.document.text, chains(annotated)),
            "{source}"
        );
    }
    for (&format, reader) in
        Writable::VARIANTS.iter().zip([Format::Conllu, Format::Conll2012, Format::Muc, Format::Brackets])
    {
        for again in converted(annotated, format).iter().flat_map(|written| reader.read(written)) {
            let again = again.unwrap_or_else(|error| panic!("{format}: {error}\n{source}"));
            if let Ok(moved) = transfer(&again, annotated) {
                let tally = Comparison::new(annotated, &moved.response, Options::LENIENT).tally();
                assert!((0.0..=1.0 + 1e-9).contains(&tally.scores.conll()), "{source}");
            }
        }
    }
}
