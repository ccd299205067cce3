//! Analyses that are drawn by hand: notation in the editor, and corrections of relations.

use antecedent::Resolver;
use antecedent::document::{LinkKind, TokenId};
use antecedent::relations::Kind;
use antecedent::teach::Correction;
use antecedent::teach::correct::{Words, retype};

use super::STORY;
use super::page::Page;
use crate::Pick;
use crate::correct::{Event, Picking};
use crate::jobs::Status;

const NOTATION: &str = "[Ida]1 met [Max]2. [She]2 took [the lamp](bridging 1).";

fn relations(page: &Page) -> Vec<String> {
    page.analysis().relations.iter().map(|relation| relation.summary(page.document())).collect()
}

fn draw(page: &mut Page, kind: Kind, tokens: [usize; 4]) {
    page.send(Event::Start(Picking::Relation { kind, anaphor: None, first: None }));
    tokens.into_iter().for_each(|token| page.send(crate::Event::Pick(Pick::Token(TokenId(token)))));
}

#[test]
fn typed_notation_is_drawn_as_it_stands_until_its_indices_go() {
    let mut page = Page::open("");
    page.paste(NOTATION);
    assert_eq!(page.document().text, "Ida met Max. She took the lamp.");
    assert_eq!(page.analysis().resolution.chains, [0, 1, 1, 2]);
    assert_eq!(relations(&page), ["bridging: the lamp > Ida"]);

    page.send(crate::Event::Resolver(Resolver::Hobbs));
    page.paste(&NOTATION.replace("took", "lit"));
    assert_eq!(page.settings().resolver, Resolver::Hobbs);
    page.send(crate::Event::Resolver(Resolver::Given));
    page.paste("Ida met Max. She lit the lamp.");
    assert_eq!((page.settings().resolver, page.document().given.is_some()), (Resolver::Neural, false));
}

#[test]
fn a_mistake_is_named_and_the_last_figure_stays() {
    let mut page = Page::open("");
    page.paste(NOTATION);
    page.paste(&NOTATION.replace("bridging 1", "bridging 7"));
    assert!(
        matches!(page.status(), Status::Failed(failure) if failure.message.contains("no mention has the index 7"))
    );
    assert_eq!(relations(&page), ["bridging: the lamp > Ida"]);
}

#[test]
fn a_link_to_notation_opens_with_the_notation_in_the_editor() {
    let mut page = Page::open("");
    page.paste(NOTATION);
    let link = crate::Workspace::link(&page);
    let opened = Page::open(link.split_once('#').unwrap().1);
    assert_eq!(&*opened.text().source, "[Ida]1 met [Max]2. [She]2 took [the lamp]3(bridging 1).");
    assert!(!opened.text().is_stale());
    assert_eq!(relations(&opened), relations(&page));
}

#[test]
fn a_relation_is_drawn_retyped_shared_and_removed() {
    let mut page = Page::open("");
    page.paste(STORY);
    draw(&mut page, Kind::Temporal, [10, 11, 1, 1]);
    assert_eq!(relations(&page), ["temporal: was carrying > met"]);

    let retyped = retype(page.analysis(), &page.analysis().relations[0], Kind::VerbPhrase);
    page.send(Event::Make(retyped));
    page.paste(&format!("It was late. {STORY}"));
    assert_eq!(relations(&page), ["verb-phrase: was carrying > met"]);
    let link = crate::Workspace::link(&page);
    assert_eq!(relations(&Page::open(link.split_once('#').unwrap().1)), relations(&page));

    let anaphor = page.analysis().relations[0].anaphor.into();
    page.send(Event::Make(vec![Correction::Unrelate(anaphor, Kind::VerbPhrase)]));
    assert!(relations(&page).is_empty());
    page.send(crate::Event::Undo);
    assert_eq!(relations(&page).len(), 1);
}

#[test]
fn split_antecedents_and_the_kind_of_a_link_survive_the_way_through_notation() {
    let mut page = super::corrected_story();
    page.paste(&format!("{STORY} They left."));
    let [ida, max, he, they] = ["Ida", "Max", "He", "They"].map(|words| page.mention(words));
    let [he_words, they_words] = [he, they].map(|mention| Words::of(page.document(), mention));
    page.send(Event::Make(vec![Correction::LinkKind(he_words, LinkKind::Apposition)]));
    for part in [ida, max] {
        page.send(Event::Start(Picking::Relation {
            kind: Kind::Split,
            anaphor: Some(they_words),
            first: None,
        }));
        page.send(crate::Event::Pick(Pick::Mention(part)));
    }
    let corrected = page.analysis().resolution.links.clone();
    assert_eq!((corrected[he].kind, &corrected[they].parts[..]), (LinkKind::Apposition, &[ida, max][..]));

    page.send(Event::EditAsNotation);
    assert!(page.is_as_annotated() && !page.has_corrections());
    let links = &page.analysis().resolution.links;
    assert_eq!((&links[he], links[they].parts.len()), (&corrected[he], 2));
}

#[test]
fn an_annotated_file_opens_with_its_own_chains_and_an_algorithm_finds_its_own_mentions() {
    let mut page = Page::open("");
    page.send(crate::file::Event::Open {
        name: "key.txt".to_owned(),
        source: NOTATION.into(),
        format: None,
        warning: None,
    });
    assert_eq!(page.analysis().resolution.chains, [0, 1, 1, 2]);
    page.send(crate::Event::Resolver(Resolver::Hobbs));
    assert_eq!(page.document().find_mention("the lamp"), None);
    page.send(crate::Event::Resolver(Resolver::Given));
    assert_eq!(relations(&page), ["bridging: the lamp > Ida"]);
}
