//! The author's choice of tasks, inside the Share dialog.

use std::mem::discriminant;

use antecedent::metrics::Named;
use antecedent::teach::exercise::Paper;
use antecedent::teach::{Exercise, Task};
use antecedent::{Analysis, Resolver};
use yew::prelude::*;

use super::questions::{own_questions, single_questions};
use crate::app::use_app;
use crate::ui::{self, choice, count};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Exercise,
    pub on_change: Callback<Exercise>,
}

fn same_kind(a: &Task, b: &Task) -> bool {
    discriminant(a) == discriminant(b)
}

#[function_component]
pub fn ExerciseChooser(props: &Props) -> Html {
    let app = use_app();
    let paper =
        use_memo((app.derived().current.corrected.clone(), props.chosen.tasks.clone()), |(key, tasks)| {
            Paper::new(Analysis::clone(key), tasks)
        });
    let resolver =
        Some(app.settings().resolver).filter(|&it| it != Resolver::Neural).unwrap_or(Resolver::Hobbs);
    let kinds = [
        Task::Antecedents,
        Task::Chains,
        Task::Centers,
        Task::Predict(resolver),
        Task::Salience,
        Task::Counterexample(resolver),
        Task::Muc { key: "{A B C D} {E F}".into(), response: "{A B} {C D E} {F}".into() },
    ];
    let put = props.on_change.reform({
        let (kinds, chosen) = (kinds.clone(), props.chosen.clone());
        move |(task, wanted): (Task, bool)| {
            let of_kind = |kind: &Task| match same_kind(kind, &task) {
                true => wanted.then(|| task.clone()),
                false => chosen.tasks.iter().find(|other| same_kind(kind, other)).cloned(),
            };
            let own = chosen.tasks.iter().filter(|task| task.is_own_question()).cloned();
            let mut exercise = chosen.clone();
            exercise.set_tasks(kinds.iter().filter_map(of_kind).chain(own).collect());
            exercise
        }
    });
    let row = |kind: &Task| {
        let index = props.chosen.tasks.iter().position(|task| same_kind(kind, task));
        let task = index.map_or(kind, |index| &props.chosen.tasks[index]);
        let questions = paper
            .questions
            .iter()
            .filter(|(question, _)| Some(question.task) == index && !props.chosen.skipped.contains(question))
            .count();
        let onchange = put.reform({
            let task = task.clone();
            move |event: Event| (task.clone(), ui::checked(&event))
        });
        html! {
            <div>
                <label class="check">
                    <input type="checkbox" checked={index.is_some()} {onchange} />
                    <span>{ task.title() }</span>
                    if index.is_some() { <span class={classes!("tag", (questions == 0).then_some("warn"))}>{ count(questions, "question") }</span> }
                </label>
                if index.is_some() { { details(task, &put.reform(|task| (task, true))) } }
            </div>
        }
    };
    html! {
        <fieldset class="exercise-chooser">
            <legend>{ "Tasks" }</legend>
            { for kinds.iter().map(row) }
            { own_questions(&props.chosen, &props.on_change) }
            if paper.questions.len() > 1 { { single_questions(&paper, &props.chosen, &props.on_change) } }
            if paper.questions.is_empty() { <p class="bad">{ "These tasks ask nothing about this text. Choose another." }</p> }
            <p class="hint">{ "The analysis on the page is the key, so correct it first. This is practice and not an exam: the link holds the answers." }</p>
        </fieldset>
    }
}

fn details(task: &Task, put: &Callback<Task>) -> Html {
    let algorithm = |label, chosen, task: fn(Resolver) -> Task| {
        choice(
            label,
            &Resolver::algorithms().collect::<Vec<_>>(),
            chosen,
            |it| it.title().to_owned(),
            put.reform(task),
        )
    };
    let fields = match task {
        Task::Predict(resolver) => algorithm("Algorithm to predict", *resolver, Task::Predict),
        Task::Counterexample(resolver) => algorithm("Algorithm to defeat", *resolver, Task::Counterexample),
        Task::Muc { key, response } => {
            let field = |label: &'static str, is_key: bool| {
                let (key, response) = (key.clone(), response.clone());
                let value = if is_key { key.clone() } else { response.clone() };
                let oninput = put.reform(move |event: InputEvent| match is_key {
                    true => Task::Muc { key: ui::value(&event), response: response.clone() },
                    false => Task::Muc { key: key.clone(), response: ui::value(&event) },
                });
                html! { <label class="field">{ label }<input spellcheck="false" {value} {oninput} /></label> }
            };
            html! {
                <>
                    { field("Key", true) }
                    { field("Response", false) }
                    if let Err(error) = Named::parse(key, response) { <p class="bad" role="alert">{ format!("Check the braces: {error}.") }</p> }
                </>
            }
        }
        _ => return Html::default(),
    };
    html! { <div class="exercise-details">{ fields }</div> }
}
