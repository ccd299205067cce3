//! Whatever the reader does, a reload gives the same state.

use antecedent::Resolver;
use antecedent::document::{Gender, MentionId, TokenId};
use antecedent::metrics::Side;
use antecedent::share::Switches;
use antecedent::teach::Correction;
use antecedent::teach::correct::{Feature, Words};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::{Page, STORY};
use crate::correct::Picking;
use crate::gallery::EXAMPLES;
use crate::{
    Event, Pick, Tab, compare, correct, exercise, file, lab, learning, present, score, sets, versions,
};

const KINDS: usize = 41;

fn one_of<T: Clone>(items: &[T], number: usize) -> T {
    items[number % items.len()].clone()
}

/// Does the thing of this kind, where the page offers it. `number` makes the further choices.
fn act(page: &mut Page, kind: usize, number: usize) {
    let document = page.document().clone();
    let mention = number.checked_rem(document.mentions.len()).map(MentionId);
    let token = number.checked_rem(document.tokens.len()).map(TokenId);
    let edited = |source: &str| {
        let at = source.floor_char_boundary(number % (source.len() + 1));
        format!("{}{}{}", &source[..at], one_of(&["x", " ", ". She ran. ", "Eve "], number), &source[at..])
    };
    let event: Event = match (kind, mention, token) {
        (0, ..) => return page.paste(one_of(&[STORY, "Ruth met Eve. She waved.", ""], number)),
        (1 | 2, ..) => return page.paste(&edited(&page.text().source)),
        (3, ..) => return page.go(one_of(&[-1, 1], number)),
        (4, ..) => return page.follow_link("text=Ida%20met%20Max.%20He%20thanked%20her.&mode=exercise"),
        (5, ..) => Event::OpenExample(one_of(&EXAMPLES, number).id),
        (6, ..) => Event::Resolver(one_of(Resolver::VARIANTS, number)),
        (7, ..) => Event::Tab(one_of(Tab::VARIANTS, number)),
        (8 | 9, ..) => Event::Undo,
        (10, ..) => Event::Redo,
        (11..=13, Some(mention), _) => Event::Pick(Pick::Mention(mention)),
        (14, _, Some(token)) => Event::Pick(Pick::Token(token)),
        (15 | 16, Some(mention), _) => {
            let ends = Picking::Ends { replaces: Some(mention), first: token };
            correct::Event::Start(one_of(
                &[Picking::Antecedent(mention), Picking::Merge(mention), Picking::Split, ends],
                number,
            ))
            .into()
        }
        (17 | 18, Some(mention), _) => {
            let words = Words::of(&document, mention);
            let choices = [
                Correction::Remove(words),
                Correction::Link(words, None),
                Correction::Set(words, Feature::Gender(Gender::Neuter)),
            ];
            correct::Event::Make(vec![one_of(&choices, number)]).into()
        }
        (19, ..) => correct::Event::WithdrawAll.into(),
        (20, ..) => one_of(
            &[versions::Event::Open, versions::Event::Close, versions::Event::Edit(edited(STORY).into())],
            number,
        )
        .into(),
        (21, ..) => file::Event::Open {
            format: None,
            warning: None,
            name: "key.txt".to_owned(),
            source: "[Karl]1 met [a man]2. [He]2 left.".into(),
        }
        .into(),
        (22, ..) => one_of(
            &[file::Event::UseMentions(true), file::Event::UseMentions(false), file::Event::DiscardEdits],
            number,
        )
        .into(),
        (23, ..) => {
            score::Event::TypeKey(one_of(&["[Ida]1 met [", "[Eve]1 said [she]1 won."], number).to_owned())
                .into()
        }
        (24, ..) => score::Event::SubmitKey.into(),
        (25, ..) => score::Event::AgainstCorrections.into(),
        (26, ..) => exercise::Event::Go(number % 5).into(),
        (27 | 28, ..) => one_of(
            &[exercise::Event::Check, exercise::Event::Hint, exercise::Event::Number(1, "4".to_owned())],
            number,
        )
        .into(),
        (29, ..) => one_of(&[exercise::Event::Restart, exercise::Event::Leave], number).into(),
        (30, ..) => compare::Event::Show(one_of(Resolver::VARIANTS, number), number.is_multiple_of(3)).into(),
        (31, ..) => lab::Event::Type(Side::Response, one_of(&["{A B} {C}", "{A"], number).to_owned()).into(),
        (32, ..) => Event::Page(one_of(&[crate::Page::Text, crate::Page::ScoreLab], number)),
        (33, ..) if !number.is_multiple_of(3) => {
            page.send(Event::Page(crate::Page::LearningLab));
            let learner = learning::Event::Learner(one_of(antecedent::learn::Learner::VARIANTS, number));
            one_of(&[learner, learning::Event::Threshold(30), learning::Event::Use], number / 3).into()
        }
        (33, ..) => Event::Step(Some(number % 4)),
        (34, ..) => Event::Editing(number.is_multiple_of(2)),
        (35 | 36, ..) => {
            let id = one_of(&page.saved().set.texts, number).id;
            use sets::Event::{AddBlank, AddCopy, MoveUp, Remove, Turn};
            one_of(&[AddBlank, AddCopy, MoveUp(id), Remove(id), Turn(id)], number).into()
        }
        (37, ..) => Event::Pick(Pick::Transition(number % 4)),
        (38, ..) => {
            Event::Switches(Switches { hides_centering: number.is_multiple_of(2), ..Switches::default() })
        }
        (39, ..) => {
            use present::{Event::*, Stride, Way};
            let moves = [Move(Way::Forward, Stride::Step), Move(Way::Back, Stride::Answer)];
            one_of(&[Start, Leave, Walk(present::Walk::Chains(0)), moves[0], moves[1]], number).into()
        }
        _ => return page.reload(),
    };
    page.send(event);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_events_saved_and_restored_give_the_same_state(actions in prop::collection::vec((0..KINDS, 0..1000usize), 0..30)) {
        let mut page = Page::open("");
        page.paste(STORY);
        for (kind, number) in actions {
            act(&mut page, kind, number);
            prop_assert!(page.saved().is_sound());
            prop_assert!(page.selected().is_none_or(|mention| page.document().mentions.get(mention).is_some()));
        }
        let before = page.workspace.clone();
        page.reload();
        prop_assert_eq!(page.saved(), before.saved());
        prop_assert_eq!(page.transient().page, before.transient().page);
        prop_assert_eq!(&**page.analysis(), &**before.analysis());
        prop_assert_eq!(page.workspace.link(), before.link());
    }
}
