//! Exercise mode's panel: one question at a time, and then the result.

use antecedent::teach::exercise::{Item, Question, Verdict};
use yew::prelude::*;

use super::{Action, Sitting, forms};
use crate::share;
use crate::state::{App, use_app};
use crate::ui::count;

#[function_component]
pub fn ExercisePanel() -> Html {
    let app = use_app();
    let sitting = app.teach.sitting.clone().unwrap_or_default();
    let verdicts = use_memo((sitting.paper.clone(), sitting.exercise.clone()), |(paper, exercise)| {
        paper.verdicts(exercise)
    });
    if sitting.paper.questions.is_empty() {
        return html! {
            <div class="stack">
                <h2 id="exercise-heading" tabindex="-1">{ "Exercise" }</h2>
                if app.request.is_none() {
                    <p class="muted">{ "This text has nothing to ask about for these tasks." }</p>
                    <div>{ leave(&app) }</div>
                }
            </div>
        };
    }
    html! {
        <div class="stack exercise">
            { match sitting.current() {
                Some((question, item)) => ask(&app, &sitting, *question, item, verdicts[sitting.at].as_ref()),
                None => result(&app, &sitting, &verdicts),
            } }
            { progress(&app, &sitting, &verdicts) }
        </div>
    }
}

fn leave(app: &App) -> Html {
    html! { <button class="button" onclick={app.on(|_| Action::Leave)}>{ "Show the analysis" }</button> }
}

/// A class, a sign and a word for a question's state.
fn standing(verdict: Option<&Verdict>) -> (&'static str, &'static str, &'static str) {
    match verdict {
        Some(Verdict { right: true, .. }) => ("good", "✓", "right"),
        Some(_) => ("bad", "✗", "wrong"),
        None => ("", "", "not answered"),
    }
}

fn progress(app: &App, sitting: &Sitting, verdicts: &[Option<Verdict>]) -> Html {
    let stop = |at: usize, class: &'static str, label: String, shown: String| {
        html! {
            <button class={classes!("exercise-stop", class)} aria-label={label} aria-current={(at == sitting.at).then_some("step")}
                onclick={app.on(move |_| Action::Go(at))}>{ shown }</button>
        }
    };
    let question = |(at, verdict): (usize, &Option<Verdict>)| {
        let (class, sign, word) = standing(verdict.as_ref());
        stop(at, class, format!("Question {}, {word}", at + 1), format!("{}{sign}", at + 1))
    };
    html! {
        <nav class="exercise-progress teach-part" aria-label="Questions">
            { for verdicts.iter().enumerate().map(question) }
            { stop(verdicts.len(), "", "Result".into(), "Result".into()) }
        </nav>
    }
}

fn ask(app: &App, sitting: &Sitting, question: Question, item: &Item, verdict: Option<&Verdict>) -> Html {
    let (paper, next) = (&sitting.paper, sitting.at + 1);
    let hints = paper.hints(item);
    let taken = sitting.exercise.attempt(question).map_or(0, |attempt| attempt.hints).min(hints.len());
    let has_more = taken < hints.len();
    let onsubmit = app.on(|event: SubmitEvent| {
        event.prevent_default();
        Action::Check
    });
    html! {
        <form key={sitting.at} class="stack" {onsubmit}>
            <div>
                <p class="eyebrow">{ format!("Question {next} of {}", paper.questions.len()) }</p>
                <h2 id="exercise-heading" tabindex="-1">{ paper.prompt(item) }</h2>
            </div>
            <fieldset class="stack" disabled={verdict.is_some()} aria-labelledby="exercise-heading">
                { forms::view(app, sitting, question, item) }
            </fieldset>
            if let Some(verdict) = verdict {
                <div id="exercise-verdict" tabindex="-1" role="status"
                    class={classes!("notice", "exercise-verdict", if verdict.right { "success" } else { "problem" })}>
                    <b>{ if verdict.right { "Right." } else { "Not right." } }</b>
                    { for verdict.feedback.iter().map(|sentence| html! { <p>{ sentence }</p> }) }
                </div>
                <div class="cluster">
                    <button type="button" class="button primary" onclick={app.on(move |_| Action::Go(next))}>
                        { if next == paper.questions.len() { "See the result" } else { "Next question" } }
                    </button>
                    if matches!(item, Item::Counterexample(_)) {
                        <button type="button" class="button" onclick={app.on(|_| Action::Retry)}>{ "Try another text" }</button>
                    }
                </div>
            } else {
                <div class="exercise-help" aria-live="polite">
                    if taken > 0 {
                        <ol class="exercise-hints" aria-label="Hints">{ for hints[..taken].iter().map(|hint| html! { <li>{ hint }</li> }) }</ol>
                    }
                    { for sitting.draft.lack.map(|lack| html! { <p class="bad">{ lack }</p> }) }
                </div>
                <div class="cluster">
                    <button type="submit" class="button primary">{ "Check" }</button>
                    <button type="button" class="button" aria-disabled={(!has_more).then_some("true")}
                        onclick={has_more.then(|| app.on(|_| Action::Hint))}>{ if has_more { "Hint" } else { "No more hints" } }</button>
                </div>
            }
        </form>
    }
}

fn result(app: &App, sitting: &Sitting, verdicts: &[Option<Verdict>]) -> Html {
    let is_right = |verdict: &&Option<Verdict>| verdict.as_ref().is_some_and(|verdict| verdict.right);
    let open = verdicts.iter().filter(|verdict| verdict.is_none()).count();
    let row = |(index, task): (usize, &antecedent::teach::Task)| {
        let own = || {
            sitting
                .paper
                .questions
                .iter()
                .zip(verdicts)
                .filter(move |((question, _), _)| question.task == index)
        };
        let attempts = own().filter_map(|((question, _), _)| sitting.exercise.attempt(*question));
        let hints = attempts.fold(0usize, |sum, attempt| sum.saturating_add(attempt.hints));
        let right = own().map(|(_, verdict)| verdict).filter(is_right).count();
        html! {
            <tr>
                <th scope="row">{ task.title() }</th>
                <td class="number">{ format!("{right}\u{a0}/\u{a0}{}", own().count()) }</td>
                <td class="number">{ hints }</td>
            </tr>
        }
    };
    html! {
        <>
            <div>
                <p class="eyebrow">{ "Result" }</p>
                <h2 id="exercise-heading" tabindex="-1">
                    { format!("{} of {} right", verdicts.iter().filter(is_right).count(), verdicts.len()) }
                </h2>
                if open > 0 { <p class="muted">{ format!("{} still to answer.", count(open, "question")) }</p> }
            </div>
            <table class="table">
                <thead>
                    <tr><th scope="col">{ "Task" }</th><th scope="col" class="number">{ "Right" }</th><th scope="col" class="number">{ "Hints" }</th></tr>
                </thead>
                <tbody>{ for sitting.exercise.tasks.iter().enumerate().map(row) }</tbody>
            </table>
            <share::CopyField label="A link with your answers" button="Copy link" text={share::link(app)}>
                <button class="button" onclick={app.on(|_| Action::Restart)}>{ "Start again" }</button>
                if open == 0 && app.embed.is_none() { { leave(app) } }
            </share::CopyField>
            <p class="hint">{ "This is practice and not an exam: the link holds the right answers too." }</p>
        </>
    }
}
