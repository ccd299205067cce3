//! Every resolver's answer for every pronoun.

mod table;

use antecedent::Resolver;
use antecedent_workspace::compare::{Compared, Event};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::{checked, count};

const ROWS_PER_PAGE: usize = 20;

/// The Compare tab.
#[function_component]
pub fn Compare() -> Html {
    let app = use_app();
    let compared = app.compared();
    use_effect_with((compared.is_some(), app.saved().view.compare.clone()), |_| table::scroll_to_selection());
    html! {
        <div class="stack compare" aria-busy={compared.is_none().to_string()}>
            <h2>{ "Where the resolvers differ" }</h2>
            { match compared {
                Some(compared) if compared.comparison.pronouns.is_empty() => html! {
                    <p class="muted">{ "This text has no third-person pronouns to compare." }</p>
                },
                Some(compared) => body(&app, compared),
                None => html! { <p class="muted">{ "Running the resolvers…" }</p> },
            } }
        </div>
    }
}

fn body(app: &App, compared: &Compared) -> Html {
    let (options, comparison) = (&app.saved().view.compare, &compared.comparison);
    let is_disputed = |&row: &usize| compared.dissent[row].contains(&true);
    let all = 0..comparison.pronouns.len();
    let differing = all.clone().filter(is_disputed).count();
    let rows: Vec<usize> = all.filter(|row| !options.only_disputed || is_disputed(row)).collect();
    let last = rows.len().saturating_sub(1) / ROWS_PER_PAGE;
    let is_before_selection = |&row: &usize| Some(comparison.pronouns[row]) < app.selected();
    let page = options.page.unwrap_or(rows.partition_point(is_before_selection) / ROWS_PER_PAGE).min(last);
    let shown = &rows[page * ROWS_PER_PAGE..rows.len().min((page + 1) * ROWS_PER_PAGE)];
    let total = count(comparison.pronouns.len(), "pronoun");
    let turn = |label: &'static str, to: usize| {
        html! {
            <button class="button small" aria-disabled={(to == page).to_string()}
                onclick={app.on(move |_| Event::Page(to))}>{ label }</button>
        }
    };
    html! {
        <>
            <div class="cluster compare-bar">
                <p role="status">
                    { match differing {
                        0 => format!("No disagreement on {total}."),
                        _ => format!("They disagree on {differing} of {total}."),
                    } }
                </p>
                <label class="check no-print">
                    <input type="checkbox" checked={options.only_disputed}
                        onchange={app.on(|event| Event::OnlyDisputed(checked(&event)))} />
                    { "Only disagreements" }
                </label>
            </div>
            if !shown.is_empty() {
                { table::table(app, compared, shown) }
                <p class="hint">
                    { "A cell names what the pronoun leads back to, and opens that resolver’s steps. " }
                    <span class="compare-key">{ "≠" }</span>{ " marks an answer that differs from the commonest one." }
                </p>
            }
            if last > 0 {
                <div class="cluster no-print" role="group" aria-label="Pages of pronouns">
                    { turn("Earlier", page.saturating_sub(1)) }
                    { turn("Later", last.min(page + 1)) }
                    <span class="hint">{ format!("Page {} of {}", page + 1, last + 1) }</span>
                </div>
            }
            { columns(app) }
        </>
    }
}

fn columns(app: &App) -> Html {
    let shown = app.saved().view.compare.resolvers(app.settings());
    let choice = |&resolver: &Resolver| {
        let is_shown = shown.contains(&resolver);
        html! {
            <label class="check">
                <input type="checkbox" checked={is_shown} disabled={shown == [resolver]}
                    onchange={app.on(move |event| Event::Show(resolver, checked(&event)))} />
                { resolver.title() }
            </label>
        }
    };
    html! {
        <details class="no-print">
            <summary>{ "Choose the columns" }</summary>
            <div class="compare-columns">{ for Resolver::competitors(app.settings()).map(|resolver| choice(&resolver)) }</div>
        </details>
    }
}
