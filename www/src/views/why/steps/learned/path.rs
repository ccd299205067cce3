//! One pair's features, and its way down the decision tree or its weighted sum.

use antecedent::document::MentionId;
use antecedent::resolve::learned::{Classifier, Counts, DecisionTree, PairModel, Vector};
use yew::prelude::*;

use super::super::Replay;
use crate::ui::{classifier, mention_chip};

pub fn picture(replay: &Replay, model: &PairModel, candidate: MentionId, vector: Vector) -> Html {
    html! {
        <figure class="tree-path stack">
            <figcaption class="hint">
                { "The features of " }{ mention_chip(replay.app, candidate) }{ " (i) and " }
                { mention_chip(replay.app, replay.mention) }{ " (j), and what the classifier makes of them" }
            </figcaption>
            { classifier::vector(&model.features, vector, &|feature| model.classifier.reads(feature, vector)) }
            { match &model.classifier {
                Classifier::Tree(tree) => html! { <ol>{ for tree.path(vector).map(|node| step(node, vector)) }</ol> },
                Classifier::Linear(linear) => classifier::weights(linear, Some(vector)),
            } }
            if model.threshold != 50 { <p class="hint">{ format!("This model accepts a pair over {}%.", model.threshold) }</p> }
        </figure>
    }
}

fn verdict(counts: Counts) -> &'static str {
    if counts.is_positive() { "coreferent" } else { "not coreferent" }
}

fn step(node: &DecisionTree, vector: Vector) -> Html {
    match node {
        DecisionTree::Leaf(counts) => html! {
            <li class="tree-leaf">
                <b class={classes!("tree-node", if counts.is_positive() { "good" } else { "bad" })}>{ verdict(*counts) }</b>
                <span class="hint">{ format!("{} of the {} training pairs here corefer", counts.coreferent, counts.all) }</span>
            </li>
        },
        DecisionTree::Branch { test, yes, no } => {
            let (taken, spurned, other) =
                if test.holds(vector) { ("yes", "no", no) } else { ("no", "yes", yes) };
            let beyond = match **other {
                DecisionTree::Leaf(counts) => verdict(counts),
                DecisionTree::Branch { .. } => "more tests",
            };
            html! {
                <li>
                    <span class="tree-node mono">{ format!("{test}?") }</span>
                    <span class="tree-taken">
                        <b>{ taken }</b>
                        <span class="muted">{ format!(" · {}: {}", test.feature.meaning(), vector.get(test.feature)) }</span>
                    </span>
                    <span class="tree-other">{ format!("{spurned}: {beyond}") }</span>
                </li>
            }
        }
    }
}
