//! Why the selected mention is linked as it is.

mod introduction;
mod relations;
mod steps;
mod terms;
mod transition;

use antecedent::document::{
    EntityClass, Form, Gender, GenderSource, LinkKind, Mention, MentionId, Number, Role,
};
use antecedent::resolve::{Decision, Outcome, Wording, explain};
use antecedent_workspace::{Event, Tab, Workspace};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::figure::Marks;
use crate::ui::{jump, mention_chip};

pub use steps::Slide;
pub use transition::Derivation;

#[function_component]
pub fn Why() -> Html {
    let app = use_app();
    if app.transition().is_some() {
        return html! { <Derivation /> };
    }
    html! {
        <div class="stack why">
            if let Some(mention) = app.selected() {
                { heading(&app, mention) }
                { relations::of_mention(&app, mention) }
                <steps::Decision />
                { terms::terms(&app, mention) }
            } else {
                { introduction::introduction(&app) }
                { relations::of_text(&app) }
            }
            <steps::SettingsPanel />
        </div>
    }
}

pub fn mark(workspace: &Workspace, marks: &mut Marks) {
    if workspace.tab() == Tab::Why {
        steps::mark(workspace, marks);
        transition::mark(workspace, marks);
    }
}

fn heading(app: &App, mention: MentionId) -> Html {
    let document = &app.analysis().document;
    let features = features(&document.mentions[mention]).into_iter().map(|(name, value)| {
        html! { <li class="tag" title={name}><span class="sr-only">{ name }{ ": " }</span>{ value }</li> }
    });
    html! {
        <div class="why-head">
            <h2>
                { mention_chip(app, mention) }
                <small>{ format!(" in U{} · {}", document.utterance_of(mention) + 1, app.settings().resolver.title()) }</small>
            </h2>
            <button class="button quiet icon" aria-label="Clear the selection"
                onclick={app.on(|_| Event::Select(None))}>{ "×" }</button>
            <ul class="features" aria-label="Features">{ for features }</ul>
            <p class="verdict" aria-live="polite" aria-atomic="true">{ verdict(app, mention) }</p>
        </div>
    }
}

fn features(mention: &Mention) -> Vec<(&'static str, String)> {
    let features = mention.features;
    let spaced = |name: &str| name.replace('-', " ");
    let form = if features.reflexive { "reflexive pronoun" } else { features.form.into() };
    let number = if features.number == Number::Unknown { "number unknown" } else { features.number.into() };
    let gender = match (features.gender, features.gender_source) {
        (Gender::Unknown, _) => "gender unknown".to_owned(),
        (gender, GenderSource::Guessed) => format!("{gender} (guessed)"),
        (gender, _) => gender.to_string(),
    };
    let role = if features.role == Role::Other { "no core role" } else { features.role.into() };
    let mut all = vec![
        ("Form", spaced(form)),
        ("Person", format!("{} person", features.person)),
        ("Number", number.to_owned()),
        ("Gender", gender),
        ("Role", spaced(role)),
    ];
    all.extend(
        (mention.class != EntityClass::Unknown).then(|| ("Class", format!("class: {}", mention.class))),
    );
    all
}

fn verdict(app: &App, mention: MentionId) -> Html {
    let document = &app.analysis().document;
    let decision = Decision::of(document, &app.analysis().resolution, mention);
    let place =
        |other| html! { <>{ jump(app, other) }{ format!(" in U{}", document.utterance_of(other) + 1) }</> };
    let is_anaphor =
        app.analysis().relations.iter().any(|it| it.anaphor == document.mentions[mention].tokens);
    // Where a rule decided, there are no chances to show, so its reason stands here.
    let resolution = &app.analysis().resolution;
    let by_rule = resolution.steps(mention).iter().filter(|step| step.event.is_rule());
    let outcome = match &decision.outcome {
        Outcome::Linked { antecedent, kind } => {
            let lead = match kind {
                LinkKind::Apposition => "It stands in apposition to ",
                LinkKind::Predication => "It is predicated of ",
                LinkKind::Discourse => "It picks up what is said by ",
                _ if *antecedent > mention => "It points ahead to ",
                LinkKind::Cataphora => "It is anticipated by ",
                LinkKind::Identity => "Its antecedent is ",
            };
            let referent = Wording::new(document, &app.analysis().resolution).referent(*antecedent);
            let is_pronoun = document.mentions[*antecedent].features.form == Form::Pronoun;
            html! {
                <>
                    { lead }{ place(*antecedent) }
                    if is_pronoun && referent != *antecedent { { ", which is " }{ mention_chip(app, referent) } }
                    { "." }
                </>
            }
        }
        Outcome::SameName { antecedent } => {
            html! { <>{ "It repeats the name " }{ place(*antecedent) }{ "." }</> }
        }
        Outcome::Split { parts } => {
            let parts = parts.iter().enumerate().map(|(index, &part)| {
                html! { <>if index > 0 { { " and " } }{ jump(app, part) }</> }
            });
            html! { <>{ "It has a split antecedent: " }{ for parts }{ " together." }</> }
        }
        Outcome::FirstMention if is_anaphor => "It shares no chain with an earlier mention.".into(),
        Outcome::FirstMention => "It is a first mention, which starts a chain.".into(),
        Outcome::Expletive => "It is an expletive, which refers to nothing.".into(),
        Outcome::Outside => "It points outside the text.".into(),
        Outcome::Unresolved => "No antecedent was found. It may point outside the text.".into(),
        Outcome::PassedOver => {
            "This algorithm resolves pronouns only, so it counts as a first mention.".into()
        }
    };
    html! {
        <>
            { outcome }
            { for by_rule.map(|step| format!(" {}", explain(document, resolution, step))) }
            if let Some(rival) = decision.rival {
                { " It is ambiguous, and may also be " }{ place(rival) }{ "." }
            }
            if decision.forced { { " " }<span class="tag warn">{ "corrected" }</span> }
        </>
    }
}
