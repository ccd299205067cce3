//! Rows, Prose and Present.

use antecedent::Resolver;
use antecedent::document::MentionId;
use antecedent::share::{Flow, Switches};

use super::Page;
use crate::present::{self, Stride, Veil, Walk, Way};
use crate::{Event, Pick};

const TEXT: &str = "Ida met Max. She thanked him. Omar left.";

fn presented() -> Page {
    let mut page = Page::open("");
    page.paste(TEXT);
    page.send(Event::Resolver(Resolver::LeftRight));
    page.send(present::Event::Start);
    page
}

/// The mention or the utterance of each stop, until the walk ends.
fn walk(page: &mut Page, way: Way, stride: Stride) -> Vec<String> {
    let mut stops = Vec::new();
    while page.can_move(way) {
        page.send(present::Event::Move(way, stride));
        stops.extend(page.transition().map(|utterance| format!("U{}", utterance + 1)));
        stops.extend(page.selected().map(|mention| page.document().mention_text(mention).to_owned()));
    }
    stops
}

#[test]
fn the_walk_takes_every_step_of_every_pronoun_and_comes_back_the_same_way() {
    let mut page = presented();
    let steps = |mention| page.analysis().resolution.steps(MentionId(mention)).len();
    let expected = [vec!["U1"], vec!["She"; steps(2)], vec!["him"; steps(3)], vec!["U2", "U3"]].concat();
    assert_eq!(walk(&mut page, Way::Forward, Stride::Step), expected);
    let mut back = walk(&mut page, Way::Back, Stride::Step);
    back.reverse();
    assert_eq!(back, expected[..expected.len() - 1]);
    assert_eq!(walk(&mut page, Way::Forward, Stride::Answer), ["U1", "She", "him", "U2", "U3"]);
}

#[test]
fn the_walk_runs_on_through_a_set() {
    let mut page = presented();
    let first = page.saved().current;
    page.send(crate::sets::Event::AddBlank);
    page.paste("Eve sang.");
    page.send(crate::sets::Event::Turn(first));
    assert_eq!(walk(&mut page, Way::Forward, Stride::Answer), ["U1", "She", "him", "U2", "U3", "U1"]);
    assert_eq!(&*page.text().source, "Eve sang.");
}

#[test]
fn a_pronoun_is_veiled_until_its_answer() {
    let mut page = presented();
    assert_eq!(page.veil(), Veil::default());
    page.send(present::Event::Move(Way::Forward, Stride::Step));
    page.send(present::Event::Move(Way::Forward, Stride::Step));
    assert_eq!(page.veil(), Veil { mention: MentionId(2), centers: 1, utterance: 2, ..Veil::default() });
    page.send(present::Event::Move(Way::Forward, Stride::Answer));
    assert_eq!(page.veil().mention, MentionId(3));
}

#[test]
fn chains_are_revealed_one_at_a_time() {
    let mut page = presented();
    page.send(present::Event::Walk(Walk::Chains(0)));
    assert_eq!(page.veil().index, 1);
    assert_eq!(walk(&mut page, Way::Forward, Stride::Step), ["Ida", "Max"]);
    assert_eq!(page.veil().index, 3);
}

#[test]
fn a_link_remembers_the_switches_and_the_next_link_brings_its_own() {
    let mut page = Page::open("");
    page.paste(TEXT);
    let plain = page.workspace.link();
    let switches = Switches {
        flow: Some(Flow::Prose),
        hides_centering: true,
        hides_singletons: true,
        shows_types: true,
    };
    page.send(Event::Switches(switches));
    let link = page.offered().to_string();
    assert!(link.starts_with("view=prose&hide=centering,singletons&show=types&v1="), "{link}");
    assert_eq!(Page::open(&link).switches(), switches);
    page.follow_link(plain.split_once('#').unwrap().1);
    assert_eq!(page.switches(), Switches::default());
}

#[test]
fn a_fragment_opens_present_but_a_reload_does_not_bring_it_back_after_leaving() {
    let mut page = Page::open("text=Ida%20left.&mode=present");
    assert_eq!(page.presenting(), Some(Walk::Steps));
    page.send(present::Event::Leave);
    page.reload();
    assert_eq!(page.presenting(), None);
}

#[test]
fn a_transition_and_a_mention_are_never_selected_together() {
    let mut page = presented();
    page.send(Event::Pick(Pick::Mention(MentionId(2))));
    page.send(Event::Pick(Pick::Transition(2)));
    assert_eq!((page.selected(), page.transition()), (None, Some(2)));
    page.paste("Ida left.");
    assert_eq!(page.transition(), None);
}
