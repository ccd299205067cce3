//! Hobbs's naive algorithm (1978): nine steps over phrase structure. [`Walk::nine_steps`] is the nine steps.
//!
//! ```text
//! Anna knew that Peter liked her.     (S (NP Anna) (VP knew (S′ that (S (NP Peter) (VP liked (NP her))))))
//!
//! 1, 2   Start at "her", and climb to the inner S. That is X.
//! 3      "Peter" is to the left, but no NP or S lies between it and X, so it is passed over.
//! 4, 5   X is not the top S, so climb to the outer S.
//! 7      "Anna" is to the left. She agrees with "her", and the search ends.
//! ```

mod event;
mod phrases;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::iter::from_fn;

pub use event::{Action, Event, STEPS};
pub use phrases::{Category, Node, NodeId, Phrases};

use super::run::MAX_SENTENCES;
use super::search::Progress;
use super::{Context, Run};
use crate::document::MentionId;

/// Step 3 notes what it passes over among this many nodes, so that an endless clause leaves a short trace.
const SKIPS_NOTED: usize = 60;

pub(super) fn resolve(run: &mut Run) {
    let order = Order::new(run.context);
    for mention in run.context.mentions() {
        if !run.open_pronoun(mention) || run.bind_reflexive(mention) {
            continue;
        }
        let antecedent = run.search(mention, |search| {
            order.walk(mention, &mut |event| {
                search.note(event)?;
                search.propose_each(event.proposed())
            })
        });
        run.close_search(mention, antecedent);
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

    /// The first mentions that would be proposed, unfiltered. A mention's place here is its Hobbs distance.
    pub fn candidates(&self, pronoun: MentionId, most: usize) -> Vec<MentionId> {
        let mut proposed = Vec::new();
        let _ = self.walk(pronoun, &mut |event| {
            proposed.extend(event.proposed());
            if proposed.len() < most { Progress::Continue(()) } else { Progress::Break(None) }
        });
        proposed
    }

    pub(super) fn tree(&self, utterance: usize) -> &Phrases {
        self.trees[utterance].get_or_init(|| Phrases::project(self.context.document, utterance))
    }

    /// Shows each move to `visit`, until that ends the search.
    fn walk(&self, pronoun: MentionId, visit: &mut dyn FnMut(Event) -> Progress) -> Progress {
        Walk { order: self, visit }.nine_steps(pronoun)
    }
}

/// The search for one pronoun. Each `?` below ends it if the proposal is accepted.
struct Walk<'w, 'a> {
    order: &'w Order<'a>,
    visit: &'w mut dyn FnMut(Event) -> Progress,
}

impl Walk<'_, '_> {
    fn nine_steps(&mut self, pronoun: MentionId) -> Progress {
        let context = self.order.context;
        let utterance = context.utterance(pronoun);
        let tree = self.order.tree(utterance);

        // 1. Begin at the NP node immediately dominating the pronoun.
        let start = tree.noun_phrase(context.document.mentions[pronoun].head).unwrap_or(tree.root());
        self.report(1, Action::Begin { node: start })?;

        // 2. Go up to the first NP or S. Call this X, and the path p.
        let Some(mut x) = tree.np_or_s_above(start) else { return self.earlier_sentences(utterance) };
        self.report(2, Action::Climb { from: start, x, category: tree.nodes[x].category })?;

        // 3. Search below X to the left of p. Propose any NP with an NP or S between it and X.
        self.report(3, Action::Search)?;
        for (index, Found { node, shielded }) in breadth_first(tree, x, Side::LeftOf(start)).enumerate() {
            if shielded {
                self.propose(3, utterance, node)?;
            } else if let Some(mention) = tree.nodes[node].mention.filter(|_| index < SKIPS_NOTED) {
                self.report(3, Action::Skip { node, mention })?;
            }
        }

        loop {
            // 4. If X is the highest S, search the previous sentences.
            let Some(above) = tree.np_or_s_above(x) else { return self.earlier_sentences(utterance) };
            self.report(4, Action::NotHighest)?;

            // 5. Go up to the first NP or S. This is the new X, and the path to it is the new p.
            let from = std::mem::replace(&mut x, above);
            let category = tree.nodes[x].category;
            self.report(5, Action::Climb { from, x, category })?;

            // 6. If X is an NP, and p did not pass through the N′ that X dominates, propose X.
            if category == Category::Np {
                let branch = tree.upward(from).take_while(|&node| node != x).last().unwrap_or(from);
                if tree.nodes[branch].category == Category::NBar {
                    self.report(6, Action::ThroughNominal)?;
                } else {
                    self.propose(6, utterance, x)?;
                }
            }

            // 7. Search below X to the left of p. Propose any NP.
            self.report(7, Action::Search)?;
            for found in breadth_first(tree, x, Side::LeftOf(from)) {
                self.propose(7, utterance, found.node)?;
            }

            // 8. If X is an S, search to the right of p, but not below any NP or S. Propose any NP.
            if category == Category::S {
                self.report(8, Action::Search)?;
                for found in breadth_first(tree, x, Side::RightOf(from)) {
                    self.propose(8, utterance, found.node)?;
                }
            }

            // 9. Go to step 4.
            self.report(9, Action::Repeat)?;
        }
    }

    /// The rest of step 4: each earlier tree, the most recent first, breadth first and from left to right.
    fn earlier_sentences(&mut self, current: usize) -> Progress {
        for utterance in (0..current).rev().take(MAX_SENTENCES) {
            self.report(4, Action::Previous { utterance })?;
            let tree = self.order.tree(utterance);
            for found in breadth_first(tree, tree.root(), Side::All) {
                self.propose(4, utterance, found.node)?;
            }
        }
        Progress::Continue(())
    }

    /// Proposes a node, if it is an NP that refers to something.
    fn propose(&mut self, step: u8, utterance: usize, node: NodeId) -> Progress {
        match self.order.tree(utterance).nodes[node].mention {
            Some(candidate) if self.order.context.is_referring_phrase(candidate) => {
                self.report(step, Action::Propose { utterance, node, candidate })
            }
            _ => Progress::Continue(()),
        }
    }

    fn report(&mut self, step: u8, action: Action) -> Progress {
        (self.visit)(Event { step, action })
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
