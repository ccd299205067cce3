use super::*;
use crate::share::{Fragment, Placing, Snapshot, Source};
use crate::teach::Task;
use crate::teach::exercise::Attempt;
use crate::testing::{mention, sketch};
use crate::{Analysis, Resolver};

const PAGE: &str = "https://example.org/a/";

fn homework() -> Set {
    let text = |notation: &str, tasks: Vec<Task>| {
        let analysis = Analysis::new(sketch(notation), Resolver::Hobbs.into());
        let exercise = Some(Exercise { tasks, ..Exercise::default() });
        (
            Placing { caption: "A case".into(), is_beside: true, flow: None },
            Snapshot { exercise, ..Snapshot::of(&analysis) },
        )
    };
    let choice =
        Task::Choice { prompt: "Which rule?".into(), options: vec!["One".into(), "Two".into()], right: 1 };
    let texts = vec![
        text("[nsubj Anna] met/VBD [obj Mary] .\n[nsubj She] smiled/VBD .", vec![Task::Antecedents]),
        text("[nsubj Tom] slept/VBD .", vec![choice, Task::Free { prompt: "Why?".into() }]),
    ];
    Set { title: "Week 3".into(), instructions: "Answer all.".into(), texts }
}

fn hand_in(set: &Set, student: &str, antecedent: &str, reason: &str) -> String {
    let document = &set.texts[0].1.document;
    let attempt =
        |task, about, answer| Attempt { question: Question { task, about }, hints: 0, answer: Some(answer) };
    let attempts = vec![
        vec![attempt(
            0,
            mention(document, "She").index(),
            Answer::Mention(Some(mention(document, antecedent))),
        )],
        vec![attempt(0, 0, Answer::Choice(1)), attempt(1, 0, Answer::Free(reason.to_owned()))],
    ];
    HandIn { student: student.to_owned(), digest: set.digest(), attempts }.link(PAGE)
}

#[test]
fn a_set_travels_as_a_link_and_as_a_file() {
    let set = homework();
    let source = Source::Set(set.clone().into());
    let link = Fragment::from(source.clone()).link(PAGE);
    assert_eq!(Source::from_file(&link), Ok(source.clone()));
    assert_eq!(Source::from_file(&set.to_file().unwrap().replace('\n', "\r\n")), Ok(source));
    assert_eq!(Source::from_file(&link[..link.len() - 9]), Err(ShareError::Cut));
}

#[test]
fn every_hand_in_of_a_pile_is_listed_by_name() {
    let set = homework();
    let mut other = homework();
    other.texts.pop();
    let (zoe, cut) = (hand_in(&set, "Zoë Müller", "Anna", "=1+1"), hand_in(&set, "Cy", "Anna", ""));
    let wrapped = hand_in(&set, "Bo", "Mary", "");
    let pile = [
        format!("<a href=\"{}\">mine</a>, thanks.", zoe.replace('&', "&amp;")),
        format!("> {}\n> {}", &wrapped[..70], &wrapped[70..]),
        format!("{}\nSorry that it is late.", &cut[..cut.len() - 20]),
        hand_in(&other, "Di", "Anna", ""),
        format!(
            "https://gateway.example/?url={}",
            hand_in(&set, "bo", "Anna", "").replace('#', "%23").replace('=', "%3D").replace('&', "%26")
        ),
        zoe,
    ];
    let gradebook = Gradebook::new(&set, &pile.join("\n\n"));
    let csv = gradebook.to_csv().replace('"', "");
    let expected = [
        "student,note,right,of,1.1,2.1,2.2",
        "Bo,,1,2,0,1,",
        "bo,same name, other answers,2,2,1,1,",
        "Cy,damaged or cut short,,,,,",
        "Di,for another set,,,,,",
        "Zoë Müller,,2,2,1,1,'=1+1",
        "Zoë Müller,duplicate,2,2,1,1,'=1+1",
    ];
    assert_eq!(csv.trim_start_matches('\u{feff}').lines().collect_vec(), expected);
    assert_eq!(
        gradebook.columns[0].answers.iter().map(|given| (given.mark, given.students)).collect_vec(),
        [(Mark::Right, 2), (Mark::Wrong, 1)]
    );
}

#[test]
fn a_key_that_is_mended_later_marks_the_same_hand_ins_anew() {
    let mut set = homework();
    let pile = hand_in(&set, "Bo", "Mary", "");
    assert!(pile.len() < 300, "{} characters", pile.len());
    let snapshot = &mut set.texts[0].1;
    snapshot.links[mention(&snapshot.document, "She")].antecedent = Some(mention(&snapshot.document, "Mary"));
    assert_eq!(Gradebook::new(&set, &pile).rows[0].right(), 2);
}
