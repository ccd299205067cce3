use antecedent::Resolver;
use antecedent::learn::Learner;
use antecedent::resolve::learned::{Classifier, Feature, Linking};

use super::page::Page;
use crate::learning::{Event, Source};

fn lab() -> Page {
    let mut page = Page::open("");
    page.send(crate::Event::Page(crate::Page::LearningLab));
    page
}

#[test]
fn a_trained_model_becomes_a_resolver_and_outlasts_a_reload() {
    let mut page = lab();
    assert!(matches!(page.learned().unwrap().result().classifier, Classifier::Tree(_)));
    for event in [
        Event::Learner(Learner::Maxent),
        Event::Linking(Linking::BestFirst),
        Event::Threshold(30),
        Event::Use,
    ] {
        page.send(event);
    }
    page.send(crate::Event::Tab(crate::Tab::Compare));
    page.reload();
    let model = page.settings().trained.clone().unwrap();
    assert!(matches!(model.classifier, Classifier::Linear(_)));
    assert_eq!(
        (page.settings().resolver, model.linking, model.threshold),
        (Resolver::Trained, Linking::BestFirst, 30)
    );
    assert_eq!(page.compared().unwrap().resolvers.last(), Some(&Resolver::Trained));
}

#[test]
fn a_run_that_fails_says_why_and_shows_no_older_result() {
    let mut page = lab();
    page.send(Event::Source(Source::Gum));
    assert!(page.learned().is_none() && page.learning_failure().is_some());
    page.send(Event::Source(Source::Text));
    for &feature in Feature::SOON {
        page.send(Event::Feature(feature, false));
    }
    assert_eq!(page.learning_failure().unwrap().message, "Tick at least one feature.");
    assert_eq!(page.status(), crate::jobs::Status::Ready);
}
