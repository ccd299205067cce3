//! Corrections through typing, and the undo history.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Page, STORY, corrected_story};
use crate::{Event, Offer, Tab, correct, versions};

const LINK: [&str; 1] = ["He was carrying > Ida"];

#[test]
fn a_link_outlasts_backspacing_through_the_sentence_before_it() {
    let mut page = corrected_story();
    page.type_before("He was", 9, "gone. ");
    assert_eq!(&*page.text().source, "Ida met Max. The rain had gone. He was carrying a lamp.");
    assert_eq!(page.corrected_links(), LINK);
    page.send(Event::Undo);
    assert_eq!(page.corrected_links(), [""; 0]);
    page.send(Event::Redo);
    assert_eq!(page.corrected_links(), LINK);
}

#[test]
fn a_link_is_not_taken_over_by_a_like_sentence_typed_in_front() {
    for (place, typed) in
        [("He was", "He was late. "), ("Ida met", "Ida slept. He ran. "), ("He was", "Hens fled. ")]
    {
        let mut page = corrected_story();
        page.type_before(place, 0, typed);
        assert_eq!(page.corrected_links(), LINK, "{typed}");
    }
}

#[test]
fn a_link_finds_its_word_when_the_analysis_skips_keystrokes() {
    let mut page = corrected_story();
    for typed in ["He r", "He ran. "] {
        page.paste(&STORY.replace("He was", &format!("{typed}He was")));
    }
    assert_eq!(page.corrected_links(), LINK);
}

#[test]
fn a_link_lies_dormant_while_its_words_are_away() {
    let cut = STORY.replace(" He was carrying a lamp.", "");
    for away in [&STORY.replace("He was", "Hxe was"), &STORY.replace("Ida", "Idax"), &cut, "", "x"] {
        let mut page = corrected_story();
        page.paste(away);
        assert_eq!(page.corrected_links(), [""; 0], "{away}");
        page.paste(STORY);
        assert_eq!(page.corrected_links(), LINK, "{away}");
        assert!(page.saved().history.can_undo());
    }
}

#[test]
fn a_link_moves_with_a_sentence_that_is_cut_and_pasted_even_across_a_reload() {
    let mut page = corrected_story();
    page.paste("Ida met Max. The rain had stopped.");
    page.reload();
    page.paste("Ida met Max. He was carrying a lamp. The rain had stopped.");
    assert_eq!(page.corrected_links(), LINK);
}

#[test]
fn a_link_outlasts_new_words_at_both_ends_of_its_sentence() {
    let mut page = corrected_story();
    page.paste("Ida met Max. The rain had stopped. Now he was carrying a lamp too.");
    assert_eq!(page.corrected_links(), ["he was carrying > Ida"]);
}

#[test]
fn a_link_does_not_jump_to_a_twin_of_its_deleted_sentence() {
    let mut page = Page::open("");
    page.paste("Ida met Max. He left early. Eve sang. He left early.");
    page.link("He#2", "Ida");
    page.paste("Ida met Max. He left early. Eve sang.");
    assert_eq!(page.corrected_links(), [""; 0]);
    page.paste("Ida met Max. He left early. Eve sang. Ruth danced. He left early.");
    assert_eq!(
        page.text().editor.corrections().forced(page.document()).into_keys().collect::<Vec<_>>(),
        [page.mention("He#2")]
    );
}

#[test]
fn version_b_keeps_its_corrections_and_can_be_reopened() {
    let mut page = corrected_story();
    page.send(versions::Event::Open);
    for source in [STORY.replace(". He", ".xHe"), STORY.replace("rain", "snow")] {
        page.send(versions::Event::Edit(source.into()));
    }
    let version = page.saved().version_b().cloned().unwrap();
    assert_eq!(version.editor.corrections().list.len(), 1);
    page.send(versions::Event::Close);
    assert!(page.saved().version_b().is_none());
    page.reload();
    page.send(Event::Undo);
    assert_eq!(page.saved().version_b(), Some(&version));
}

#[test]
fn an_undo_outside_the_correct_tab_says_what_it_did() {
    let mut page = corrected_story();
    page.send(Event::Tab(Tab::Why));
    page.send(Event::Undo);
    let notice = &page.transient().notices[0];
    assert_eq!((notice.text.as_str(), notice.offer), ("Undone. “He” is linked to “Ida”.", Some(Offer::Redo)));
}

#[test]
fn a_dormant_correction_is_listed_and_can_be_withdrawn() {
    let mut page = corrected_story();
    page.paste(&STORY.replace("Ida", "Eve"));
    let (editor, id) = (&page.text().editor, page.text().editor.chosen()[0]);
    assert_eq!((editor.is_dormant(id), editor.describe(id).as_str()), (true, "“He” is linked to “Ida”"));
    page.send(correct::Event::Withdraw(id));
    page.paste(STORY);
    assert_eq!(page.corrected_links(), [""; 0]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_link_is_back_once_any_edits_are_taken_back(edits in prop::collection::vec((0..60usize, 0..14usize, "(He|Ida|was|a|[ .x]){0,4}"), 1..6)) {
        let mut page = corrected_story();
        let mut versions = vec![STORY.to_owned()];
        for (start, length, typed) in edits {
            let mut source = versions[versions.len() - 1].clone();
            source.replace_range(start.min(source.len())..(start + length).min(source.len()), &typed);
            page.paste(&source);
            versions.push(source);
        }
        versions.iter().rev().for_each(|source| page.paste(source));
        prop_assert_eq!(page.corrected_links(), LINK);
    }
}
