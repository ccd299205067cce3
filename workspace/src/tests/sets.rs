//! A homework from the lecturer's page to the student's, and back.

use antecedent::teach::homework::Standing;
use antecedent::teach::{Exercise, Task};

use super::{Page, STORY, corrected_story};
use crate::saved::Sharing;
use crate::sets::Event::{self as Set};
use crate::{Event, Offer, exercise};

fn sources(page: &Page) -> Vec<String> {
    page.saved().set.members().map(|text| text.source.to_string()).collect()
}

fn lecturer(feedback_at_end: bool) -> (Page, String) {
    let mut page = corrected_story();
    page.send(Set::Tasks(Exercise::of(vec![Task::Antecedents])));
    page.send(Set::AddBlank);
    page.paste("Ruth met Eve. She waved.");
    page.link("She", "Eve");
    page.send(Set::Title("Week 3".to_owned()));
    page.send(Set::FeedbackAtEnd(feedback_at_end));
    page.send(Event::Sharing(Sharing { as_exercise: true, ..Sharing::default() }));
    let fragment = page.offered().to_string();
    (page, fragment)
}

fn answer(student: &mut Page, place: usize, words: &str) {
    let text = student.saved().set.members().nth(place).unwrap().id;
    student.send(Set::Turn(text));
    student.send(exercise::Event::Go(0));
    student.send(exercise::Event::Pick(student.mention(words)));
    student.send(exercise::Event::Check);
}

#[test]
fn a_homework_is_set_answered_and_marked() {
    let (mut lecturer, fragment) = lecturer(false);
    let mut student = Page::open(&fragment);
    answer(&mut student, 1, "Ruth");
    student.reload();
    answer(&mut student, 0, "Ida");
    assert_eq!(student.hand_in(), None);
    student.send(Set::Student("Zoë".to_owned()));

    for marker in [&mut lecturer, &mut Page::open(&fragment)] {
        marker.send(Event::Page(crate::Page::Gradebook));
        marker.send(Set::AddToPile(format!("Here it is: {}", student.hand_in().unwrap())));
        marker.reload();
        let gradebook = marker.gradebook().unwrap();
        let row = &gradebook.rows[0];
        assert_eq!(
            (row.student.as_str(), row.standing, row.right(), gradebook.out_of()),
            ("Zoë", Standing::Marked, 1, 2)
        );
    }
}

#[test]
fn with_feedback_at_the_end_an_answer_can_change_until_the_student_finishes() {
    let mut student = Page::open(&lecturer(true).1);
    answer(&mut student, 0, "Max");
    answer(&mut student, 0, "Ida");
    let exercise = student.text().exercise.clone().unwrap().exercise;
    assert!(student.withholds_feedback());
    assert!(student.derived().current.paper.verdicts(&exercise)[0].as_ref().unwrap().right);
    student.send(Set::Finish);
    answer(&mut student, 0, "Max");
    assert_eq!(student.text().exercise.as_ref().unwrap().exercise, exercise);
}

#[test]
fn a_removed_or_replaced_text_comes_back_in_its_place() {
    let (mut page, _) = lecturer(false);
    let (before, first) = (sources(&page), page.saved().set.texts[0].id);
    page.send(Set::Turn(first));
    page.send(Set::Remove(first));
    page.paste("Omar lost his way twice.");
    assert_eq!(sources(&page), ["Omar lost his way twice."]);
    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!((sources(&page), &*page.text().source), (before, STORY));
    assert_eq!(page.corrected_links().len(), 1);
}

#[test]
fn labelled_examples_can_be_separated_and_joined_again() {
    let mut page = Page::open("");
    let pasted = "(2a) Karl met Omar.\nHe left.\n(2b) Omar met Karl. He left.\n(2c) Eve sang.";
    page.paste(pasted);
    assert_eq!(page.transient().notices[0].offer, Some(Offer::Separate));
    page.send(Set::Separate);
    assert_eq!(
        sources(&page),
        ["(2a) Karl met Omar.\nHe left.", "(2b) Omar met Karl. He left.", "(2c) Eve sang."]
    );
    assert!(
        page.side_by_side().iter().map(|text| page.analysis_of(text).document.mentions.len()).eq([3, 3, 1])
    );
    page.send(Event::Undo);
    assert_eq!(sources(&page), [pasted]);
    page.send(Event::Redo);
    assert_eq!(sources(&page).len(), 3);
}
