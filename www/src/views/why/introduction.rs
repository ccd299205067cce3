//! What Why? shows while nothing is selected: one decision of this text, worked out.

use antecedent::document::{Form, MentionId, Person};
use antecedent::resolve::{Decision, Standing};
use antecedent_workspace::Event;
use yew::prelude::*;

use super::{steps, verdict};
use crate::app::App;
use crate::ui::{guide_link, jump};

/// How many pronouns it offers to explain. The worked one is among them.
const SUGGESTIONS: usize = 8;

pub fn introduction(app: &App) -> Html {
    let (document, resolver) = (app.document(), app.settings().resolver);
    let is_anaphor = |&mention: &MentionId| {
        let features = document.mentions[mention].features;
        features.form == Form::Pronoun && features.person == Person::Third
    };
    let pronouns: Vec<MentionId> =
        document.mentions.ids().iter().filter(is_anaphor).take(SUGGESTIONS).collect();
    // Of equals, `max_by_key` takes the last.
    let hardest = pronouns.iter().copied().rev().max_by_key(|&pronoun| difficulty(app, pronoun));
    html! {
        <>
            if let Some(pronoun) = hardest {
                <div class="stack worked">
                    <h2>{ "Who or what is " }{ jump(app, pronoun) }{ format!(" in U{}?", document.utterance_of(pronoun) + 1) }</h2>
                    <p>{ verdict(app, pronoun) }</p>
                    { steps::candidates_of(app, pronoun) }
                </div>
                <p class="no-print">
                    <button class="button primary" onclick={first_step(app, pronoun)}>{ "Show the steps" }</button>
                </p>
            }
            if !document.mentions.is_empty() {
                <p>{ "Choose any mention in the text to see its antecedent and the candidates that lost." }</p>
            }
            if pronouns.len() > 1 { <div class="cluster">{ for pronouns.iter().map(|&pronoun| jump(app, pronoun)) }</div> }
            <p class="hint">
                { "The resolver is " }{ guide_link(app, resolver.into(), resolver.title()) }{ ". " }{ resolver.about().summary }
            </p>
            if !document.mentions.is_empty() {
                <p class="hint keys no-print">
                    <kbd>{ "↑" }</kbd>{ " " }<kbd>{ "↓" }</kbd>{ " move between mentions, " }
                    <kbd>{ "Enter" }</kbd>{ " chooses one, and " }
                    <kbd>{ "←" }</kbd>{ " " }<kbd>{ "→" }</kbd>{ " step through the working." }
                </p>
            }
        </>
    }
}

fn first_step(app: &App, pronoun: MentionId) -> Callback<MouseEvent> {
    let dispatch = app.dispatcher();
    app.on(move |_| {
        dispatch.emit(Event::Select(Some(pronoun)));
        Event::Step(Some(0))
    })
}

/// Higher where the runner-up passed the filters and came close, and then where more candidates were tried.
fn difficulty(app: &App, pronoun: MentionId) -> (u8, usize) {
    let candidates = Decision::of(app.document(), &app.analysis().resolution, pronoun).candidates;
    let closeness = match candidates.get(1).map(|runner_up| runner_up.standing) {
        Some(Standing::Percent(percent)) => percent as u8,
        Some(standing) => u8::from(!standing.is_ruled_out()),
        None => 0,
    };
    (closeness, candidates.len())
}
