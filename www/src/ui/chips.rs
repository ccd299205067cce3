//! Mentions and chains named outside the text, in the colours that they have in it.

use antecedent::document::MentionId;
use antecedent::entities::Entities;
use antecedent::resolve::{ChainId, excerpt};
use antecedent_workspace::{Event, Workspace};
use yew::prelude::*;

use crate::app::App;

const COLOURS: [&str; 8] = ["c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8"];

/// The class that sets `--chain` and `--chain-tint`, for an index from 1. Singletons have none and are grey.
pub fn colour(index: Option<usize>) -> &'static str {
    index.map_or("c0", |index| COLOURS[index.saturating_sub(1) % COLOURS.len()])
}

/// A mention's words with its chain's colour and index. Pointing at it lights the mention up in the text.
pub fn mention_chip(workspace: &Workspace, mention: MentionId) -> Html {
    let Some(&chain) = workspace.analysis().resolution.chains.get(mention) else { return Html::default() };
    let index = workspace.entities().index(chain);
    html! {
        <span class={classes!("chip", colour(index))} data-points-at={mention.to_string()}
            data-index={index.map(|index| index.to_string())}>
            { excerpt(&workspace.analysis().document, mention) }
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

/// A chip that selects its mention.
pub fn jump(app: &App, mention: MentionId) -> Html {
    let document = &app.analysis().document;
    let label = format!("{} in U{}", excerpt(document, mention), document.utterance_of(mention) + 1);
    html! {
        <button class="plain jump" aria-label={label} data-points-at={mention.to_string()}
            onclick={app.on(move |_| Event::Select(Some(mention)))}>{ mention_chip(app, mention) }</button>
    }
}
