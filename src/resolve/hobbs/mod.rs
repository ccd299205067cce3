//! Hobbs's naive algorithm (1978): nine steps over phrase structure. [`Order::search`] is the nine steps.

mod event;
mod phrases;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::iter::{from_fn, once, successors};

use itertools::Itertools;

pub use event::{Action, Event, STEPS};
pub use phrases::{Category, Node, NodeId, Phrases};

use super::run::MAX_SENTENCES;
use super::{Context, Run};
use crate::document::MentionId;

/// Step 3 notes what it passes over among this many nodes, so that an endless clause leaves a short trace.
const SKIPS_NOTED: usize = 60;

pub(super) fn resolve(run: &mut Run) {
    let order = Order::new(run.context);
    for mention in run.context.mentions() {
        if run.open_pronoun(mention) && !run.bind_reflexive(mention) {
            let search = order.search(mention).map(|event| (Some(event), event.proposed()));
            let antecedent = run.first_admitted(mention, search);
            run.close_search(mention, antecedent);
        }
    }
}

/// The order in which the algorithm proposes noun phrases. It projects each tree when first needed.
pub struct Order<'a> {
    context: &'a Context<'a>,
    trees: Vec<OnceCell<Phrases>>,
}

impl<'a> Order<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self { context, trees: vec![OnceCell::new(); context.document.utterances.len()] }
    }

    /// Every mention that would be proposed, unfiltered. Its place in this order is its Hobbs distance.
    pub fn candidates(&self, pronoun: MentionId) -> impl Iterator<Item = MentionId> {
        self.search(pronoun).filter_map(Event::proposed)
    }

    pub(super) fn tree(&self, utterance: usize) -> &Phrases {
        self.trees[utterance].get_or_init(|| Phrases::project(self.context.document, utterance))
    }

    /// The nine steps, lazily, as if every proposal failed.
    fn search(&self, pronoun: MentionId) -> impl Iterator<Item = Event> {
        let utterance = self.context.utterance(pronoun);
        let tree = self.tree(utterance);
        let at = |step, action| Event { step, action };
        let up = |&node: &NodeId| tree.upward(node).skip(1).find(|&above| tree.is_np_or_s(above));
        let propose = move |step, node: NodeId| {
            Some(at(step, Action::Propose { utterance, node, candidate: tree.nodes[node].mention? }))
        };

        // 1. Begin at the NP node immediately dominating the pronoun.
        let start = tree.noun_phrase(self.context.document.mentions[pronoun].head).unwrap_or(tree.root());
        let step_1 = once(at(1, Action::Begin { node: start }));

        let mut climbs = successors(Some(start), up).tuple_windows();
        let steps_2_and_3 = climbs.next().into_iter().flat_map(move |(from, x)| {
            // 2. Go up to the first NP or S. Call this X, and the path p.
            let step_2 = at(2, Action::Climb { from, x, category: tree.nodes[x].category });
            // 3. Search below X to the left of p. Propose any NP with an NP or S between it and X.
            let step_3 =
                breadth_first(tree, x, Side::LeftOf(from)).enumerate().filter_map(move |(index, found)| {
                    let Found { node, shielded } = found;
                    let skip = Action::Skip { node, mention: tree.nodes[node].mention? };
                    if shielded { propose(3, node) } else { (index < SKIPS_NOTED).then(|| at(3, skip)) }
                });
            [step_2, at(3, Action::Search)].into_iter().chain(step_3)
        });

        let steps_4_to_9 = climbs.flat_map(move |(from, x)| {
            let category = tree.nodes[x].category;
            // 4. X is not the highest S, so go on. 5. Go up to the first NP or S, the new X.
            let steps_4_and_5 = [at(4, Action::NotHighest), at(5, Action::Climb { from, x, category })];
            // 6. If X is an NP, and p did not pass through the N′ that X dominates, propose X.
            let branch = tree.upward(from).take_while(|&node| node != x).last().unwrap_or(from);
            let step_6 = match (category, tree.nodes[branch].category) {
                (Category::Np, Category::NBar) => Some(at(6, Action::ThroughNominal)),
                (Category::Np, _) => propose(6, x),
                _ => None,
            };
            // 7. Search below X to the left of p. Propose any NP.
            let left =
                breadth_first(tree, x, Side::LeftOf(from)).filter_map(move |found| propose(7, found.node));
            let step_7 = once(at(7, Action::Search)).chain(left);
            // 8. If X is an S, search to the right of p, but not below any NP or S. Propose any NP.
            let right =
                breadth_first(tree, x, Side::RightOf(from)).filter_map(move |found| propose(8, found.node));
            let step_8 = (category == Category::S).then(|| once(at(8, Action::Search)).chain(right));
            // 9. Go to step 4.
            let step_9 = once(at(9, Action::Repeat));
            steps_4_and_5
                .into_iter()
                .chain(step_6)
                .chain(step_7)
                .chain(step_8.into_iter().flatten())
                .chain(step_9)
        });

        // 4. X is the highest S: search the previous sentences, the most recent first.
        let step_4 = (0..utterance).rev().take(MAX_SENTENCES).flat_map(move |utterance| {
            let tree = self.tree(utterance);
            let proposals =
                breadth_first(tree, tree.root(), Side::All).filter_map(move |Found { node, .. }| {
                    Some(at(4, Action::Propose { utterance, node, candidate: tree.nodes[node].mention? }))
                });
            once(at(4, Action::Previous { utterance })).chain(proposals)
        });

        let is_referring =
            |event: &Event| event.proposed().is_none_or(|it| self.context.is_referring_phrase(it));
        step_1.chain(steps_2_and_3).chain(steps_4_to_9).chain(step_4).filter(is_referring)
    }
}

/// Which branches to search: those on one side of the path from a node up to X, or all.
#[derive(Clone, Copy)]
enum Side {
    LeftOf(NodeId),
    /// It goes below no NP or S.
    RightOf(NodeId),
    All,
}

struct Found {
    node: NodeId,
    /// An NP or S lies between the node and X.
    shielded: bool,
}

/// The nodes below `x` on one side, level by level and from left to right.
fn breadth_first(tree: &Phrases, x: NodeId, side: Side) -> impl Iterator<Item = Found> {
    let path: Vec<NodeId> = match side {
        Side::LeftOf(from) | Side::RightOf(from) => tree.upward(from).take_while(|&node| node != x).collect(),
        Side::All => Vec::new(),
    };
    // The children of a node on the path, up to or from the next node on it.
    let beside = move |node: NodeId, next: Option<&NodeId>| {
        let children = tree.nodes[node].children.as_slice();
        let start = |node: &NodeId| tree.nodes[*node].tokens.start;
        match (side, next.map(|next| children.partition_point(|child| start(child) < start(next)))) {
            (Side::LeftOf(_), Some(index)) => &children[..=index],
            (Side::RightOf(_), Some(index)) => &children[index..],
            _ => children,
        }
    };
    let mut queue = VecDeque::from([(beside(x, path.last()).iter(), false)]);
    from_fn(move || {
        loop {
            let (siblings, shielded) = queue.front_mut()?;
            let shielded = *shielded;
            let Some(&node) = siblings.next() else {
                queue.pop_front();
                continue;
            };
            match path.iter().position(|&on_path| on_path == node) {
                Some(0) => {}
                Some(index) => queue.push_back((beside(node, path.get(index - 1)).iter(), shielded)),
                None => {
                    let is_barrier = tree.is_np_or_s(node);
                    if !(is_barrier && matches!(side, Side::RightOf(_))) {
                        queue.push_back((tree.nodes[node].children.iter(), shielded || is_barrier));
                    }
                    return Some(Found { node, shielded });
                }
            }
        }
    })
}
