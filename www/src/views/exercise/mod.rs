//! Exercise mode's panel: one question at a time, and then the result.

mod counterexample;
mod forms;
mod hand_in;
mod marks;
mod options;

use antecedent::teach::exercise::{Item, Question, Verdict};
use antecedent_workspace::exercise::{Asked, Event};
use antecedent_workspace::jobs::Status;
use antecedent_workspace::sets;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::ui::CopyField;

pub use marks::mark;

#[function_component]
pub fn ExercisePanel() -> Html {
    let app = use_app();
    let exercise = app.asked().map(|sitting| sitting.exercise.clone()).unwrap_or_default();
    let verdicts = use_memo((app.derived().current.paper.clone(), exercise), |(paper, exercise)| {
        paper.verdicts(exercise)
    });
    let Some(sitting) = app.asked() else { return Html::default() };
    let hidden = vec![None; verdicts.len()];
    let verdicts = if sitting.withholds_feedback { &hidden } else { &*verdicts };
    if sitting.paper.questions.is_empty() {
        return html! {
            <div class="stack">
                <h2 id="exercise-heading" tabindex="-1">{ "Exercise" }</h2>
                if app.status() == Status::Ready {
                    <p class="muted">{ "This text has nothing to ask about for these tasks." }</p>
                    <div>{ leave(&app) }</div>
                    if app.saved().set.is_more_than_a_text() { <hand_in::HandIn /> }
                }
            </div>
        };
    }
    html! {
        <div class="stack exercise">
            { match sitting.question() {
                Some((question, item)) => ask(&app, &sitting, *question, item, verdicts[sitting.at].as_ref()),
                None => result(&app, &sitting, verdicts),
            } }
            { progress(&app, &sitting, verdicts) }
        </div>
    }
}

/// In a set, the answers are still needed for the hand-in, so the way on is to the next text.
fn leave(app: &App) -> Html {
    if app.saved().set.is_more_than_a_text() {
        let next = app.saved().set.members().nth(app.place_in_set() + 1).map(|text| text.id);
        return html! { { for next.map(|id| html! { <button class="button primary" onclick={app.on(move |_| sets::Event::Turn(id))}>{ "Next text" }</button> }) } };
    }
    html! { <button class="button" onclick={app.on(|_| Event::Leave)}>{ "Show the analysis" }</button> }
}

/// A class, a sign and a word for a question's state.
fn standing(verdict: Option<&Verdict>) -> (&'static str, &'static str, &'static str) {
    match verdict {
        Some(Verdict { right: true, .. }) => ("good", "✓", "right"),
        Some(_) => ("bad", "✗", "wrong"),
        None => ("", "", "not answered"),
    }
}

fn progress(app: &App, sitting: &Asked, verdicts: &[Option<Verdict>]) -> Html {
    let stop = |at: usize, class: &'static str, label: String, shown: String| {
        html! {
            <button class={classes!("exercise-stop", class)} aria-label={label} aria-current={(at == sitting.at).then_some("step")}
                onclick={app.on(move |_| Event::Go(at))}>{ shown }</button>
        }
    };
    let question = |(at, verdict): (usize, &Option<Verdict>)| {
        let (question, item) = &sitting.paper.questions[at];
        let is_unmarked = sitting.withholds_feedback || matches!(item, Item::Free(_));
        let (class, sign, word) = match sitting.exercise.answer(*question) {
            Some(_) if is_unmarked => ("", "•", "answered"),
            _ => standing(verdict.as_ref()),
        };
        stop(at, class, format!("Question {}, {word}", at + 1), format!("{}{sign}", at + 1))
    };
    html! {
        <nav class="exercise-progress teach-part" aria-label="Questions">
            { for verdicts.iter().enumerate().map(question) }
            { stop(verdicts.len(), "", "Result".into(), "Result".into()) }
        </nav>
    }
}

fn ask(app: &App, sitting: &Asked, question: Question, item: &Item, verdict: Option<&Verdict>) -> Html {
    let (paper, next) = (sitting.paper, sitting.at + 1);
    let hints = paper.hints(item);
    let taken = sitting.exercise.attempt(question).map_or(0, |attempt| attempt.hints).min(hints.len());
    let has_more = taken < hints.len();
    // A sandboxed frame lets no form be submitted, so Enter in a field is handled here.
    let onkeydown = app.on(|()| Event::Check).filter_reform(|key: KeyboardEvent| {
        (key.key() == "Enter" && key.target_dyn_into::<web_sys::HtmlInputElement>().is_some()).then_some(())
    });
    html! {
        <div key={sitting.at} class="stack" onkeydown={move |key| { onkeydown.emit(key); }}>
            <div>
                <p class="eyebrow">{ format!("Question {next} of {}", paper.questions.len()) }</p>
                <h2 id="exercise-heading" tabindex="-1">{ paper.prompt(item) }</h2>
                { for paper.remark(item).map(|remark| html! { <p class="hint">{ remark }</p> }) }
            </div>
            <fieldset class="stack" disabled={verdict.is_some()} aria-labelledby="exercise-heading">
                { forms::view(app, sitting, question, item) }
            </fieldset>
            if let Some(verdict) = verdict {
                <div id="exercise-verdict" tabindex="-1" role="status"
                    class={classes!("notice", "exercise-verdict", tone(item, verdict).0)}>
                    <b>{ tone(item, verdict).1 }</b>
                    { for verdict.feedback.iter().map(|sentence| html! { <p>{ sentence }</p> }) }
                </div>
                <div class="cluster">
                    <button type="button" class="button primary" onclick={app.on(move |_| Event::Go(next))}>
                        { if next == paper.questions.len() { "See the result" } else { "Next question" } }
                    </button>
                    if matches!(item, Item::Counterexample(_)) {
                        <button type="button" class="button" onclick={app.on(|_| Event::Retry)}>{ "Try another text" }</button>
                    }
                </div>
            } else {
                <div class="exercise-help" aria-live="polite">
                    if taken > 0 {
                        <ol class="exercise-hints" aria-label="Hints">{ for hints[..taken].iter().map(|hint| html! { <li>{ hint }</li> }) }</ol>
                    }
                    { for app.transient().lack.map(|lack| html! { <p class="bad">{ lack }</p> }) }
                </div>
                <div class="cluster">
                    <button type="button" class="button primary" onclick={app.on(|_| Event::Check)}>{ if sitting.withholds_feedback { "Save and go on" } else { "Check" } }</button>
                    <button type="button" class="button" aria-disabled={(!has_more).then_some("true")}
                        onclick={has_more.then(|| app.on(|_| Event::Hint))}>{ if has_more { "Hint" } else { "No more hints" } }</button>
                </div>
            }
        </div>
    }
}

/// A class and a word for a verdict.
fn tone(item: &Item, verdict: &Verdict) -> (&'static str, &'static str) {
    match (item, verdict.right) {
        (Item::Free(_), _) => ("", "Noted."),
        (_, true) => ("success", "Right."),
        (_, false) => ("problem", "Not right."),
    }
}

fn result(app: &App, sitting: &Asked, verdicts: &[Option<Verdict>]) -> Html {
    if sitting.withholds_feedback {
        return html! {
            <>
                <h2 id="exercise-heading" tabindex="-1">{ "Your answers are saved" }</h2>
                if app.saved().set.is_more_than_a_text() { <div>{ leave(app) }</div> }
                <hand_in::HandIn />
            </>
        };
    }
    let marked = sitting.paper.questions.iter().filter(|(_, item)| !matches!(item, Item::Free(_))).count();
    let is_right = |verdict: &&Option<Verdict>| verdict.as_ref().is_some_and(|verdict| verdict.right);
    let open = verdicts.iter().filter(|verdict| verdict.is_none()).count();
    let restart =
        html! { <button class="button" onclick={app.on(|_| Event::Restart)}>{ "Start again" }</button> };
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
                    { format!("{} of {} right", verdicts.iter().filter(is_right).count(), marked) }
                </h2>
            </div>
            <table class="table">
                <thead>
                    <tr><th scope="col">{ "Task" }</th><th scope="col" class="number">{ "Right" }</th><th scope="col" class="number">{ "Hints" }</th></tr>
                </thead>
                <tbody>{ for sitting.exercise.tasks.iter().enumerate().filter(|(_, task)| !matches!(task, antecedent::teach::Task::Free { .. })).map(row) }</tbody>
            </table>
            if app.saved().set.is_more_than_a_text() {
                <div class="cluster">{ leave(app) }{ restart }</div>
            } else {
                <CopyField label="A link with your answers" button="Copy link" text={app.link()}>
                    { restart }
                    if open == 0 && app.embed().is_none() { { leave(app) } }
                </CopyField>
            }
            <hand_in::HandIn />
            <p class="hint">{ "This is practice and not an exam: the link holds the right answers too." }</p>
        </>
    }
}
