use super::*;
use crate::Analysis;
use crate::testing::{mention, sketch};

/// Its mentions are Anna, Mary, a goat, She, it, Tom, He and her.
const TEXT: &str = "[nsubj Anna] sold/VBD [iobj Mary] [obj a goat] .
    [nsubj She] showed/VBD [obj it] [obl to Tom] .
    [nsubj He] thanked/VBD [obj her] .";

fn paper(task: Task) -> Paper {
    Paper::new(Analysis::new(sketch(TEXT), Resolver::Hobbs.into()), &[task])
}

#[track_caller]
fn check(paper: &Paper, question: usize, answer: Answer, right: bool, says: &str) {
    let item = &paper.questions[question].1;
    let verdict = paper.mark(item, &answer);
    assert_eq!(verdict.right, right, "{verdict:?}");
    assert!(verdict.feedback.join(" ").contains(says), "{verdict:?}");
    assert!(!paper.hints(item).is_empty());
}

#[test]
fn a_wrong_antecedent_is_told_which_constraint_it_breaks() {
    let paper = paper(Task::Antecedents);
    assert_eq!(paper.questions.len(), 4);
    check(&paper, 3, Answer::Mention(Some(MentionId(0))), true, "refers to “She” in U2");
    check(&paper, 2, Answer::Mention(Some(MentionId(0))), false, "ruled out by gender");
    check(&paper, 0, Answer::Mention(Some(MentionId(1))), false, "the preference for subjects");
    check(&paper, 0, Answer::Mention(Some(MentionId(7))), false, "comes later");
    check(&paper, 0, Answer::Mention(None), false, "needs an antecedent");
}

#[test]
fn chains_are_right_under_any_numbering() {
    let paper = paper(Task::Chains);
    check(&paper, 0, Answer::Groups(vec![3, 4, 1, 3, 1, 2, 2, 3]), true, "Every mention");
    check(&paper, 0, Answer::Groups(vec![3, 0, 1, 3, 1, 0, 0, 3]), false, "“He” in U3 belongs with “Tom”");
    check(
        &paper,
        0,
        Answer::Groups(vec![3, 0, 1, 3, 1, 2, 2, 2]),
        false,
        "“her” in U3 does not belong with “He”",
    );
}

#[test]
fn each_part_of_a_centering_answer_has_its_rule() {
    let paper = paper(Task::Centers);
    let answer = |cf: &[usize], cb, transition| Answer::Centers {
        cf: cf.iter().copied().map(MentionId).collect(),
        cb: Some(cb),
        transition: Some(transition),
    };
    check(&paper, 2, answer(&[6, 7], MentionId(7), Transition::Retain), true, "Cf is “Tom” > “Anna”");
    check(
        &paper,
        2,
        answer(&[7, 6], MentionId(7), Transition::Retain),
        false,
        "“He” (subject) outranks “her” (object)",
    );
    check(&paper, 2, answer(&[6], MentionId(7), Transition::Retain), false, "is missing");
    check(
        &paper,
        2,
        answer(&[6, 7], MentionId(6), Transition::Retain),
        false,
        "highest-ranked member of the previous Cf",
    );
    check(
        &paper,
        2,
        answer(&[6, 7], MentionId(7), Transition::Continue),
        false,
        "Cb stays the same, and Cb is not the Cp",
    );
}

#[test]
fn a_prediction_is_marked_by_the_algorithm_and_its_hints_stop_short_of_the_pick() {
    let paper = paper(Task::Predict(Resolver::LappinLeass));
    check(&paper, 0, Answer::Mention(Some(MentionId(0))), true, "picks “Anna”");
    check(&paper, 0, Answer::Mention(Some(MentionId(1))), false, "less salience: 135 against 155 + 35 = 190");
    assert!(!paper.hints(&paper.questions[0].1).concat().contains("wins"));
}

#[test]
fn slips_in_the_salience_table_are_named() {
    let paper = paper(Task::Salience);
    let table = |anna| Answer::Numbers(vec![anna, 135.0, 420.0, 270.0]);
    check(&paper, 1, table(465.0), true, "155 carried over + recency 100");
    check(&paper, 1, table(620.0), false, "halved");
    check(&paper, 1, table(500.0), false, "never stored");
    check(&paper, 1, table(415.0), false, "non-adverbial is missing");
}

#[test]
fn muc_takes_equal_fractions_and_notices_a_swap() {
    let paper = paper(Task::Muc { key: "{A B C D E}".into(), response: "{A B} {C D E}".into() });
    let figures = |values: [f64; 4]| Answer::Numbers(values.into());
    check(&paper, 0, figures([3.0, 4.0, 1.0, 1.0]), true, "Recall is");
    check(&paper, 0, figures([3.0, 3.0, 3.0, 4.0]), false, "swapped");
    check(&paper, 0, figures([3.0, 5.0, 3.0, 3.0]), false, "n − 1 links");
}

#[test]
fn a_counterexample_needs_a_wrong_pick_and_a_grammatical_reading() {
    let run = Analysis::new(sketch(TEXT), Resolver::Hobbs.into());
    let paper = paper(Task::Counterexample(Resolver::Hobbs));
    let meaning =
        |meant| judge_counterexample(&run, mention(&run.document, "She"), mention(&run.document, meant));
    check(&paper, 0, meaning("Mary"), true, "where you mean “Mary”");
    check(&paper, 0, meaning("Anna"), false, "gets it right");
    check(&paper, 0, meaning("Tom"), false, "no fault of the algorithm");
}

#[test]
fn only_what_is_answered_is_revealed() {
    let mut exercise = Exercise::default();
    let paper = Paper::new(Analysis::new(sketch(TEXT), Resolver::Hobbs.into()), &exercise.tasks);
    assert_eq!(paper.revealed(&exercise), Revealed::default());
    // "her" goes back to "She", which is still to be answered.
    exercise.attempt_mut(paper.questions[3].0).answer = Some(Answer::Mention(None));
    assert_eq!(paper.revealed(&exercise), Revealed { chains: [MentionId(7)].into(), ..Revealed::default() });
}

#[test]
fn an_answer_about_a_mention_that_is_not_there_is_refused() {
    let mut exercise = Exercise::default();
    exercise.attempt_mut(Question::default()).answer = Some(Answer::Mention(Some(MentionId(8))));
    assert!(exercise.validate(&sketch(TEXT)).is_err());
}

#[test]
fn every_resolver_names_the_step_at_which_a_pick_lost() {
    let filler = "[nsubj It] rained/VBD .\n".repeat(6);
    let text = format!(
        "[nsubj Karl] met/VBD [obj Omar] .\n{filler}[nsubj Leo] fed/VBD [obj Hugo] .\n[nsubj He] smiled/VBD ."
    );
    let key = Analysis::new(sketch(&text), Resolver::Hobbs.into());
    for &resolver in <Resolver as strum::VariantArray>::VARIANTS {
        let paper = Paper::new(key.clone(), &[Task::Predict(resolver)]);
        let (_, item) = paper.questions.last().unwrap();
        let verdict = paper.mark(item, &Answer::Mention(Some(mention(&key.document, "Omar"))));
        assert!(!verdict.right && !verdict.feedback[0].contains("meaning"), "{resolver}: {verdict:?}");
        assert_eq!(verdict.feedback[0].contains("not in the previous Cf"), resolver == Resolver::Centering);
    }
}

#[test]
fn a_fraction_over_zero_is_not_zero() {
    let paper = paper(Task::Muc { key: "{A B C}".into(), response: "{A} {B} {C}".into() });
    for (numbers, right) in
        [([0, 2, 0, 0], true), ([7, 0, 9, 0], false), ([0, 0, 0, 0], false), ([0, 2, 9, 0], false)]
    {
        check(&paper, 0, Answer::Numbers(numbers.map(f64::from).into()), right, "Recall is");
    }
}

#[test]
fn the_answer_key_is_marked_right() {
    let muc = Task::Muc { key: "{A B C} {D E}".into(), response: "{A B} {C D E}".into() };
    for task in [
        Task::Antecedents,
        Task::Chains,
        Task::Centers,
        Task::Predict(Resolver::Centering),
        Task::Salience,
        muc,
    ] {
        let paper = paper(task);
        for (_, item) in &paper.questions {
            let answer = paper.right_answer(item).unwrap();
            assert!(paper.mark(item, &answer).right, "{}", paper.in_words(item, &answer));
        }
    }
}

#[test]
fn the_salience_task_says_where_it_departs_from_a_corrected_figure() {
    let document = std::sync::Arc::new(sketch(TEXT));
    let forced = [(mention(&document, "She"), Some(mention(&document, "Mary")))].into();
    let settings = Resolver::Hobbs.into();
    let resolution = crate::resolve::resolve_with(&document, &settings, &forced);
    let paper = Paper::new(Analysis::with_resolution(document, settings, resolution), &[Task::Salience]);
    assert_eq!(paper.remark(&paper.questions[0].1), None);
    assert!(paper.remark(&paper.questions[1].1).unwrap().ends_with("It links “She” in U2 to “Anna”."));
}
