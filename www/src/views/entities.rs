//! The chains, as a list.

use antecedent::document::{EntityClass, MentionId};
use antecedent::resolve::{ChainId, excerpt};
use antecedent_workspace::Event;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{chain_chip, colour, count, jump};

/// How many chains are listed at first, and how many more each time.
const CHAINS: usize = 30;
const MENTIONS: usize = 10;

#[function_component]
pub fn EntityList() -> Html {
    let app = use_app();
    let (chain_limit, single_limit) = (use_state(|| CHAINS), use_state(|| CHAINS));
    let members = &app.entities().members;
    let refers = |&chain: &ChainId| {
        members[chain].iter().any(|&mention| !app.analysis().document.mentions[mention].features.expletive)
    };
    let (mut chains, singles): (Vec<ChainId>, Vec<ChainId>) =
        members.ids().iter().filter(refers).partition(|&chain| members[chain].len() > 1);
    let by_size = chains.len() > CHAINS;
    if by_size {
        chains.sort_by_key(|&chain| std::cmp::Reverse(members[chain].len()));
    }
    html! {
        <div class="stack">
            <h2>{ count(chains.len(), "chain") }if by_size { <small>{ " longest first" }</small> }</h2>
            if !chains.is_empty() {
                <ol class="entities">{ for chains.iter().take(*chain_limit).map(|&chain| html! { <Entity {chain} /> }) }</ol>
            }
            { more(&chain_limit, chains.len()) }
            if !singles.is_empty() {
                <h3>{ format!("Mentioned once ({})", singles.len()) }</h3>
                <div class="cluster">
                    { for singles.iter().take(*single_limit).map(|&chain| jump(&app, members[chain][0])) }
                    { more(&single_limit, singles.len()) }
                </div>
            }
        </div>
    }
}

/// A button that doubles a limit, while the limit hides anything.
fn more(limit: &UseStateHandle<usize>, total: usize) -> Html {
    let (limit, hidden) = (limit.clone(), total.saturating_sub(**limit));
    html! {
        if hidden > 0 {
            <button class="button quiet small" onclick={move |_| limit.set(*limit * 2)}>{ format!("{hidden} more…") }</button>
        }
    }
}

#[derive(PartialEq, Properties)]
struct EntityProps {
    chain: ChainId,
}

#[function_component]
fn Entity(&EntityProps { chain }: &EntityProps) -> Html {
    let app = use_app();
    let limit = use_state(|| MENTIONS);
    let Some(members) = app.entities().members.get(chain) else { return Html::default() };
    let naming = app.entities().naming(chain);
    let class = app.analysis().document.mentions[naming].class;
    let class = if class == EntityClass::Unknown { String::new() } else { format!("{class} · ") };
    html! {
        <li class={colour(app.entities().index(chain))} data-points-at={naming.to_string()}>
            <div class="entity-head">
                { chain_chip(app.entities(), chain) }
                <span class="hint">{ class }{ count(members.len(), "mention") }</span>
            </div>
            <div class="entity-mentions">
                { for members.iter().take(*limit).map(|&mention| member(&app, mention)) }
                { more(&limit, members.len()) }
            </div>
        </li>
    }
}

fn member(app: &App, mention: MentionId) -> Html {
    let document = &app.analysis().document;
    html! {
        <button class="plain" data-points-at={mention.to_string()}
            aria-current={(app.selected() == Some(mention)).then_some("true")}
            onclick={app.on(move |_| Event::Select(Some(mention)))}>
            <span class="serif">{ excerpt(document, mention) }</span>
            <span class="hint">{ format!(" U{}", document.utterance_of(mention) + 1) }</span>
        </button>
    }
}
