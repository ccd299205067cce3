//! The choice of pairs, features and learner, and the classifier after each step of training.

use antecedent::learn::{Learner, Outcome};
use antecedent::resolve::learned::{Classifier, DecisionTree, Feature};
use antecedent_workspace::learning::{Event, Source};
use strum::VariantArray;
use yew::prelude::*;

use crate::app::App;
use crate::ui::{self, classifier};

const SOURCES: [(Source, &str); 3] = [
    (Source::Text, "This text"),
    (Source::Gum, "The GUM corpus"),
    (Source::File, "Every text of the open file"),
];
const LEARNERS: [(Learner, &str); 4] = [
    (Learner::Tree, "Decision tree"),
    (Learner::Maxent, "MaxEnt"),
    (Learner::Perceptron, "Perceptron"),
    (Learner::NaiveBayes, "Naive Bayes"),
];

pub fn view(app: &App) -> Html {
    let recipe = &app.saved().labs.learning.recipe;
    let sources = &SOURCES[..if app.file_to_learn_from().is_some() { 3 } else { 2 }];
    let feature = |&feature: &Feature| {
        html! {
            <label class="check">
                <input type="checkbox" checked={recipe.features.contains(&feature)}
                    onchange={app.on(move |event: web_sys::Event| Event::Feature(feature, ui::checked(&event)))} />
                <span><span class="mono">{ <&str>::from(feature) }</span>{ " " }<span class="hint">{ feature.meaning() }</span></span>
            </label>
        }
    };
    let result = match (app.learned(), app.learning_failure()) {
        (Some(outcome), _) => progress(app, outcome),
        (None, Some(failure)) => html! {
            <div class="notice problem" role="alert">
                <p>{ &failure.message }</p>
                if failure.can_retry { <button class="button" onclick={app.on(|_| antecedent_workspace::Event::Retry)}>{ "Retry" }</button> }
            </div>
        },
        (None, None) => html! { <p class="hint" role="status">{ "Training…" }</p> },
    };
    html! {
        <div class="learning-columns">
            <div class="stack">
                { ui::radios("Pairs from", sources, app.learning_source(), &app.on(Event::Source)) }
                { ui::radios("Learner", &LEARNERS, recipe.learner, &app.on(Event::Learner)) }
                <fieldset class="learning-features"><legend>{ "Features" }</legend>{ for Feature::VARIANTS.iter().map(feature) }</fieldset>
            </div>
            <div class="stack learning-result">{ result }</div>
        </div>
    }
}

fn progress(app: &App, outcome: &Outcome) -> Html {
    let last = outcome.moments.len() - 1;
    let at = app.saved().labs.learning.step.map_or(last, |step| step.min(last));
    let moment = &outcome.moments[at];
    let before = match at.checked_sub(1).map(|step| &outcome.moments[step].model.classifier) {
        Some(Classifier::Tree(tree)) => Some(tree),
        _ => None,
    };
    html! {
        <>
            <div class="cluster">
                { ui::button("From the start", at > 0, app.on(|_| Event::Step(0))) }
                { ui::pager("step", format!("Step {at} of {last}"), at, last + 1, &app.on(Event::Step)) }
                <input type="range" aria-label="Step of training" min="0" max={last.to_string()} value={at.to_string()}
                    oninput={app.on(|event: InputEvent| Event::Step(ui::value(&event).parse().unwrap_or(0)))} />
            </div>
            <p class="learning-note" aria-live="polite">
                { &moment.note }{ " " }
                <span class="muted">{ format!("It gets {} of the {} training pairs wrong.", moment.errors, outcome.training_pairs) }</span>
            </p>
            <div class="learning-model" tabindex="0" role="region" aria-label="The classifier">
                { match &moment.model.classifier {
                    Classifier::Tree(tree) => html! { <ul class="learning-tree">{ node("", tree, before) }</ul> },
                    Classifier::Linear(linear) => classifier::weights(linear, None),
                } }
            </div>
        </>
    }
}

/// `before` is the same node one step earlier, so that the newest test can stand out.
fn node(answer: &'static str, tree: &DecisionTree, before: Option<&DecisionTree>) -> Html {
    let counts = tree.counts();
    let share = html! { <span class="hint">{ format!(" {} of {}", counts.coreferent, counts.all) }</span> };
    let DecisionTree::Branch { test, yes, no } = tree else {
        let (tone, verdict) =
            if counts.is_positive() { ("good", "coreferent") } else { ("bad", "not coreferent") };
        return html! { <li>{ answer }<b class={tone}>{ verdict }</b>{ share }</li> };
    };
    let (old_yes, old_no) = match before {
        Some(DecisionTree::Branch { yes, no, .. }) => (Some(&**yes), Some(&**no)),
        _ => (None, None),
    };
    let is_new = matches!(before, Some(DecisionTree::Leaf(_)));
    html! {
        <li>
            { answer }<span class={classes!("tree-node", "mono", is_new.then_some("newest"))}>{ format!("{test}?") }</span>{ share }
            <ul>{ node("yes: ", yes, old_yes) }{ node("no: ", no, old_no) }</ul>
        </li>
    }
}
