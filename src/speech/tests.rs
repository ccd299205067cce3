use super::learn::{Lesson, learn};
use super::points::{Clue, SPEAKER};
use crate::formats::{Key, KeyMention};
use crate::ids::ChainId;
use crate::resolve::resolve;
use crate::testing::{mention, sketch};
use crate::{Document, Settings};

/// Each line of the sketch is a paragraph. The network has no opinion on anything.
fn story(lines: &[&str]) -> Document {
    let marks = lines.join("\n").replace('“', "“/``").replace('”', "”/''");
    let mut document = sketch(&marks);
    document.utterances.iter_mut().for_each(|utterance| utterance.starts_paragraph = true);
    document.mentions.iter_mut().for_each(|mention| mention.scores.new_entity = 100);
    document
}

/// The first mention in the chain of each pronoun.
fn referents<'a>(document: &'a Document, pronouns: &[&str]) -> Vec<&'a str> {
    let resolution = resolve(document, &Settings::default());
    let members = resolution.members();
    let named = |pronoun: &&str| {
        let chain = &members[resolution.chains[mention(document, pronoun)]];
        document.mention_text(crate::names::naming::naming(document, chain).unwrap())
    };
    pronouns.iter().map(named).collect()
}

const MEETING: &str = "[nsubj Joan] met/VBD [obj Hugh] .";

#[test]
fn a_reply_swaps_the_speaker_and_the_addressee() {
    let document = story(&[
        MEETING,
        "[ccomp “ [nsubj I] saw/VBD [obj you] , ”] *said/VBD [nsubj Joan] .",
        "“ [nsubj I] saw/VBD [obj you] . ”",
        "“ [nsubj I] waved/VBD . ”",
    ]);
    assert_eq!(
        referents(&document, &["I", "you", "I#2", "you#2", "I#3"]),
        ["Joan", "Hugh", "Hugh", "Joan", "Joan"]
    );
    let chains = resolve(&document, &Settings::default()).chains;
    let [joan, hugh] = ["Joan", "Hugh"].map(|name| Some(chains[mention(&document, name)]));
    let said: Vec<_> =
        super::quotations(&document, &chains).iter().map(|it| (it.speaker, it.addressee)).collect();
    assert_eq!(said, [(joan, hugh), (hugh, joan), (joan, hugh)]);
}

#[test]
fn a_firm_or_an_animal_may_be_spoken_to() {
    for (noun, class) in [("the bank", "organization"), ("the ox", "animal")] {
        let line =
            format!("[nsubj Joan] *told/VBD [obj {noun}@{class}] , [ccomp “ [nsubj you] lose/VBP . ”]");
        assert_eq!(referents(&story(&[&line]), &["you"]), [noun]);
    }
}

#[test]
fn a_quotation_directly_after_another_is_a_reply_in_any_paragraph() {
    let mut document = story(&[
        MEETING,
        "[nsubj Joan] *said/VBD , [ccomp “ [nsubj I] won/VBD . ”]",
        "“ [nsubj I] lost/VBD . ”",
    ]);
    document.utterances.iter_mut().skip(1).for_each(|utterance| utterance.starts_paragraph = false);
    document.text = document.text.replace('\n', " ");
    assert_eq!(referents(&document, &["I", "I#2"]), ["Joan", "Hugh"]);
}

#[test]
fn learning_moves_the_points_towards_the_marks() {
    let document = story(&[MEETING, "[nsubj Hugh] smiled/VBD .", "“ [nsubj I] won/VBD . ”"]);
    let acts_above = |speaker: &str| {
        let marked = |(words, chain)| {
            let span = document.tokens[document.mentions[mention(&document, words)].head].span;
            KeyMention { span, chain: ChainId(chain), ..KeyMention::default() }
        };
        let chains = [("Joan", 0), ("Hugh", 1), ("Hugh#2", 1), ("I", usize::from(speaker == "Hugh"))];
        let key = Key { mentions: chains.map(marked).into(), ..Key::default() };
        let lessons: Vec<_> = (0..5).filter_map(|_| Lesson::new(document.clone(), &key)).collect();
        learn(&lessons).0[Clue::ActsAbove as usize][SPEAKER]
    };
    assert!(acts_above("Joan") < acts_above("Hugh"));
}

#[test]
fn a_later_tag_settles_the_turns_before_it() {
    let document = story(&[
        MEETING,
        "“ [nsubj I] won/VBD . ”",
        "[ccomp “ [nsubj I] lost/VBD , ”] [nsubj Joan] *said/VBD .",
    ]);
    assert_eq!(referents(&document, &["I", "I#2"]), ["Hugh", "Joan"]);
}

#[test]
fn a_quotation_left_open_goes_on_in_the_next_paragraph() {
    let document = story(&[
        MEETING,
        "[nsubj Joan] *said/VBD , [ccomp “ [nsubj I] won/VBD .]",
        "“ [nsubj I] cheered/VBD . ”",
    ]);
    assert_eq!(referents(&document, &["I", "I#2"]), ["Joan", "Joan"]);
}

#[test]
fn whoever_is_called_does_not_speak_and_the_narrator_is_nobody_else() {
    let document = story(&[
        "[nsubj I] met/VBD [obj Joan] .",
        "“ [nsubj I] saw/VBD [obj you] , [vocative Joan] . ”",
        "[ccomp “ [nsubj I] hid/VBD , ”] *said/VBD [nsubj Joan] .",
        "[nsubj I] left/VBD .",
    ]);
    let chains = resolve(&document, &Settings::default()).chains;
    let [narrator, quoted, joan, last, you] =
        ["I", "I#2", "I#3", "I#4", "you"].map(|it| chains[mention(&document, it)]);
    assert!(narrator == quoted && narrator == last && joan == you && narrator != joan);
}

#[test]
fn speakers_that_a_file_names_keep_their_own_pronouns() {
    let mut document = story(&["[nsubj I] saw/VBD [obj you] .", "[nsubj I] saw/VBD [obj you] ."]);
    for (utterance, speaker) in document.utterances.iter_mut().zip(["A", "B"]) {
        utterance.speaker = Some(speaker.to_owned());
    }
    let chains = resolve(&document, &Settings::default()).chains;
    assert_eq!(chains.iter().map(|chain| chain.index()).collect::<Vec<_>>(), [0, 1, 1, 0]);
}
