//! The assignments that the centering algorithm compares, and the two-by-two table of transitions.

use std::sync::Arc;

use antecedent::centers::Transition;
use antecedent::document::MentionId;
use antecedent::resolve::centering::{self, Assignment};
use antecedent::resolve::{Event, Standing, explain};
use itertools::Itertools;
use yew::prelude::*;

use super::candidates::{cross, row_class, tick};
use super::{Region, Replay};
use crate::ui::{mention_chip, shorten};

/// How much of a Cf a row of the table has room for.
const LISTED: usize = 4;

pub fn picture(replay: &Replay) -> Html {
    let (mut previous, mut assessed, mut chosen) = (None, Vec::new(), None);
    for step in replay.shown {
        match &step.event {
            Event::Centering(centering::Event::Listed { cf, cb }) => previous = Some((cf, *cb)),
            Event::Centering(centering::Event::Assessed { assignment, .. }) => {
                assessed.push((assignment, step))
            }
            Event::Centering(centering::Event::Chosen { assignment, .. }) => {
                chosen = Some((assignment, step))
            }
            _ => {}
        }
    }
    let is_search = |event: &Event| matches!(event, Event::Centering(centering::Event::EarlierClause { .. }));
    let Some((cf, cb)) = previous.filter(|_| !replay.events().any(is_search)) else {
        return super::candidates::table(replay);
    };
    let is_chosen = |assignment| chosen.is_some_and(|(best, _)| Arc::ptr_eq(best, assignment));
    let lit = chosen.or(assessed.last().copied()).map(|(assignment, _)| assignment.transition);
    let assignments = assessed.iter().map(|&(assignment, step)| {
        let is_current = replay.current.is_some_and(|current| std::ptr::eq(current, step));
        let class = classes!(
            if is_chosen(assignment) { Some("chosen") } else { assignment.fault.map(|_| "rejected") },
            is_current.then_some("current")
        );
        html! {
            <tr {class} title={explain(replay.document(), &replay.app.analysis().resolution, step)}>{ cells(replay, assignment, is_chosen(assignment)) }</tr>
        }
    });
    let rows: Vec<Html> = ruled_out(replay).chain(assignments).collect();
    let number = replay.document().utterance_of(replay.mention);
    let by_clause = replay.app.analysis().settings.by_clause;
    let before = if by_clause { "previous clause".to_owned() } else { format!("U{number}") };
    html! {
        <>
            if number > 0 || by_clause {
                <dl class="search-passes">
                    <dt>{ format!("Cf({before})") }</dt>
                    <dd>{ for Itertools::intersperse(cf.iter().map(|&it| mention_chip(replay.app, replay.referent(it))), " > ".into()) }</dd>
                    <dt>{ format!("Cb({before})") }</dt>
                    <dd>{ cb.map_or_else(|| html! { <i class="muted">{ "undefined" }</i> }, |cb| mention_chip(replay.app, replay.referent(cb))) }</dd>
                </dl>
            }
            if !rows.is_empty() {
                <Region label="Assignments" class="capped">
                    <table class="table assignments">
                        <thead>
                            <tr>{ for ["Assignment", "Cb", "Cf", "Result"].map(|name| html! { <th scope="col">{ name }</th> }) }</tr>
                        </thead>
                        <tbody>{ for rows }</tbody>
                    </table>
                </Region>
                if let Some((_, step)) = chosen.filter(|_| replay.current.is_none()) {
                    <p class="hint">{ explain(replay.document(), &replay.app.analysis().resolution, step) }</p>
                }
                { transition_square(lit) }
            }
        </>
    }
}

fn name(replay: &Replay, mention: MentionId) -> Html {
    html! { <span data-points-at={mention.to_string()}>{ shorten(replay.document().mention_text(mention), 22) }</span> }
}

fn link(replay: &Replay, pronoun: MentionId, referent: Option<MentionId>) -> Html {
    html! { <div><i>{ name(replay, pronoun) }</i>{ " = " }{ referent.map_or("?".into(), |it| name(replay, replay.referent(it))) }</div> }
}

/// The referents that never reach an assignment.
fn ruled_out<'a>(replay: &'a Replay) -> impl Iterator<Item = Html> + 'a {
    replay.events().filter(|event| matches!(event, Event::RuledOut { .. })).filter_map(|event| {
        let contender = event.contender()?;
        let Standing::RuledOut(reason) = contender.standing else { return None };
        Some(html! {
            <tr class={row_class(replay, contender)} title={replay.note(contender)}>
                <th scope="row" colspan="3" class="serif">{ link(replay, replay.mention, Some(contender.mention)) }</th>
                <td>{ cross(reason.label()) }</td>
            </tr>
        })
    })
}

fn cells(replay: &Replay, assignment: &Assignment, is_chosen: bool) -> Html {
    let cf = assignment.cf.iter().take(LISTED).map(|&center| name(replay, replay.referent(center)));
    html! {
        <>
            <th scope="row" class="serif">
                { for assignment.links.iter().map(|&(pronoun, referent)| link(replay, pronoun, referent)) }
            </th>
            <td class="serif">{ assignment.cb.map_or("–".into(), |cb| name(replay, replay.referent(cb))) }</td>
            <td class="serif">
                { for Itertools::intersperse(cf, " > ".into()) }
                if assignment.cf.len() > LISTED { { " …" } }
            </td>
            <td class="result">
                <div>{ assignment.transition.title() }{ " " }{ is_chosen.then(tick) }</div>
                { assignment.fault.map(|fault| cross(fault.label())) }
            </td>
        </>
    }
}

pub fn transition_square(lit: Option<Transition>) -> Html {
    let cell = |transition: Transition| {
        html! { <td aria-current={(lit == Some(transition)).then_some("true")}>{ transition.title() }</td> }
    };
    html! {
        <table class="transition-square">
            <caption class="sr-only">{ "The four transitions" }</caption>
            <thead>
                <tr><td /><th scope="col">{ "Same Cb, or none before" }</th><th scope="col">{ "New Cb" }</th></tr>
            </thead>
            <tbody>
                <tr><th scope="row">{ "Cb = Cp" }</th>{ cell(Transition::Continue) }{ cell(Transition::SmoothShift) }</tr>
                <tr><th scope="row">{ "Cb ≠ Cp" }</th>{ cell(Transition::Retain) }{ cell(Transition::RoughShift) }</tr>
            </tbody>
        </table>
    }
}
