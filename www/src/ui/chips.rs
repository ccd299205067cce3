//! Mentions and chains named outside the text, in the colours that they have in it.

use antecedent::document::MentionId;
use antecedent::resolve::{ChainId, excerpt};
use yew::prelude::*;

use crate::figure::Entities;
use crate::state::State;

const COLOURS: [&str; 8] = ["c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8"];

/// The class that sets `--chain` and `--chain-tint`, for an index from 1. Singletons have none and are grey.
pub fn colour(index: Option<usize>) -> &'static str {
    index.map_or("c0", |index| COLOURS[index.saturating_sub(1) % COLOURS.len()])
}

/// A mention's words with its chain's colour and index. Pointing at it lights the mention up in the text.
pub fn mention_chip(state: &State, mention: MentionId) -> Html {
    let Some(&chain) = state.analysis.resolution.chains.get(mention) else { return Html::default() };
    let index = state.entities.index(chain);
    html! {
        <span class={classes!("chip", colour(index))} data-points-at={mention.to_string()}
            data-index={index.map(|index| index.to_string())}>
            { excerpt(&state.analysis.document, mention) }
        </span>
    }
}

/// An entity's name with its colour and index.
pub fn chain_chip(entities: &Entities, chain: ChainId) -> Html {
    let index = entities.index(chain);
    html! {
        <span class={classes!("chip", colour(index))} data-index={index.map(|index| index.to_string())}>
            { entities.name(chain) }
        </span>
    }
}
