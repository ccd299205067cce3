//! Files, keys and exercises.

use antecedent::Resolver;
use antecedent::formats::brackets;
use antecedent::teach::Correction;
use antecedent::teach::correct::Words;

use super::{Page, corrected_story};
use crate::exercise::{self, Picked};
use crate::jobs::Status;
use crate::{Effect, Event, Focus, Tab, correct, file, score};

const HARBOUR: &str = include_str!("../../../tests/fixtures/harbour.conllu");

fn open_file(page: &mut Page, name: &str, source: &str) {
    page.send(file::Event::Open {
        format: None,
        warning: None,
        name: name.to_owned(),
        source: source.into(),
    });
    page.send(Event::Resolver(Resolver::Neural));
}

fn key(page: &Page) -> String {
    brackets::write(&page.derived().scored.as_ref().unwrap().key)
}

#[test]
fn a_key_made_of_corrections_stays_put_when_the_resolver_changes() {
    let mut page = Page::open("");
    page.paste("Karl met Omar and Ruth. He smiled. She waved.");
    page.link("He", "Omar");
    page.send(score::Event::AgainstCorrections);
    let (before, ranking) = (key(&page), page.derived().ranking.clone().unwrap().tallies);

    page.send(Event::Resolver(Resolver::HobbsSimple));
    assert_ne!(brackets::write(&page.response()), before);
    assert_eq!((key(&page), &page.derived().ranking.as_ref().unwrap().tallies), (before.clone(), &ranking));

    let he = page.mention("He");
    page.send(Event::Explain(Resolver::HobbsSimple, he));
    assert_eq!(page.analysis().resolution.links[he].antecedent, Some(page.mention("Karl")));
    page.send(Event::Tab(Tab::Correct));
    assert_eq!(page.analysis().resolution.links[he].antecedent, Some(page.mention("Omar")));
    page.reload();
    page.send(Event::Tab(Tab::Score));
    assert_eq!(key(&page), before);
}

#[test]
fn corrections_become_the_key_even_with_a_file_open() {
    let mut page = Page::open("");
    open_file(&mut page, "key.txt", "[Karl]1 met [Omar]2. [He]1 smiled.");
    page.link("He", "Omar");
    page.send(score::Event::AgainstCorrections);
    assert_eq!(key(&page).trim(), "[Karl]1 met [Omar]2. [He]2 smiled.");
    page.send(score::Event::PreferCorrections(false));
    assert_eq!(key(&page).trim(), "[Karl]1 met [Omar]2. [He]1 smiled.");
}

#[test]
fn a_half_typed_key_outlasts_another_tab_and_a_reload() {
    let mut page = corrected_story();
    page.send(score::Event::TypeKey("[Ida]1 met [Max".to_owned()));
    page.send(Event::Tab(Tab::Why));
    page.reload();
    assert_eq!(page.key_box(), "[Ida]1 met [Max");
}

#[test]
fn using_the_keys_mentions_can_be_undone_and_withdrawing_brings_the_files_own_back() {
    let mut page = Page::open("");
    open_file(&mut page, "harbour.conllu", HARBOUR);
    let found = page.document().clone();
    page.send(file::Event::UseMentions(true));
    let given = page.document().clone();
    assert_ne!(given, found);
    page.send(Event::Undo);
    assert_eq!(*page.document(), found);
    page.send(Event::Redo);

    page.send(correct::Event::Make(vec![Correction::Remove(Words::of(&given, page.mention("It")))]));
    page.reload();
    page.send(correct::Event::WithdrawAll);
    assert_eq!(*page.document(), given);
}

#[test]
fn work_is_still_saved_after_a_damaged_file() {
    let mut page = corrected_story();
    open_file(&mut page, "cut.antecedent", "Antecedent analysis\nv1=AAAA");
    assert!(matches!(page.status(), Status::Failed(_)));
    page.link("Max", "Ida");
    page.reload();
    assert_eq!(page.corrected_links().len(), 2);
}

#[test]
fn an_unchecked_answer_is_kept_and_starting_again_can_be_undone() {
    let mut page = Page::open("text=Ida%20met%20Max.%20He%20thanked%20her.&mode=exercise");
    let (ida, max) = (page.mention("Ida"), page.mention("Max"));
    page.send(exercise::Event::Pick(max));
    page.send(exercise::Event::Check);
    page.send(exercise::Event::Go(1));
    assert!(
        matches!(page.moves[..], [.., Effect::Focus(Focus::Question), Effect::Reveal(it)] if it == page.mention("her"))
    );
    page.send(exercise::Event::Pick(ida));
    page.send(exercise::Event::Go(0));
    page.reload();
    page.send(exercise::Event::Go(1));
    assert_eq!(page.asked().unwrap().draft.picked, Picked::Mention(ida));

    let sitting = page.text().exercise.clone();
    page.send(exercise::Event::Restart);
    assert!(page.asked().unwrap().exercise.attempts.is_empty());
    page.send(Event::Undo);
    assert_eq!(page.text().exercise, sitting);
}
