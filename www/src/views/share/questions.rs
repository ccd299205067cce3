//! The author's own questions, and the single questions that are left out.

use antecedent::teach::exercise::{MAX_TASKS, Paper, Question};
use antecedent::teach::{Exercise, Task};
use yew::prelude::*;

use crate::ui::{self, button, choice};

pub fn own_questions(chosen: &Exercise, on_change: &Callback<Exercise>) -> Html {
    // The task at an index becomes another, or none. One past the end is added.
    let put = on_change.reform({
        let chosen = chosen.clone();
        move |(index, task): (usize, Option<Task>)| {
            let (mut exercise, mut tasks) = (chosen.clone(), chosen.tasks.clone());
            tasks.splice(index..tasks.len().min(index + 1), task);
            exercise.set_tasks(tasks);
            exercise
        }
    });
    let end = chosen.tasks.len();
    let add =
        |label, task: Task| button(label, end < MAX_TASKS, put.reform(move |_| (end, Some(task.clone()))));
    let own = chosen.tasks.iter().enumerate().filter(|(_, task)| task.is_own_question());
    html! {
        <>
            { for own.map(|(index, task)| fields(task, &put.reform(move |task| (index, task)))) }
            <div class="cluster">
                { add("Add a choice", Task::Choice { prompt: String::new(), options: Vec::new(), right: 0 }) }
                { add("Add a free-text question", Task::Free { prompt: String::new() }) }
            </div>
        </>
    }
}

fn fields(task: &Task, put: &Callback<Option<Task>>) -> Html {
    let edit = |change: fn(&mut Task, String)| {
        let task = task.clone();
        put.reform(move |value: String| {
            let mut task = task.clone();
            change(&mut task, value);
            Some(task)
        })
    };
    let typed = |change| edit(change).reform(|input: InputEvent| ui::value(&input));
    let on_prompt = typed(|task, value| {
        if let Task::Choice { prompt, .. } | Task::Free { prompt } = task {
            *prompt = value;
        }
    });
    let on_options = typed(|task, value| {
        if let Task::Choice { options, right, .. } = task {
            *options = value.split('\n').map(str::to_owned).collect();
            *right = (*right).min(options.len() - 1);
        }
    });
    let on_right = edit(|task, value| {
        if let Task::Choice { right, .. } = task {
            *right = value.parse().unwrap_or(0);
        }
    });
    html! {
        <div class="own-question stack">
            <label class="field">{ "Your question" }<input type="text" value={task.title()} oninput={on_prompt} /></label>
            if let Task::Choice { options, right, .. } = task {
                <label class="field">{ "Options, one a line" }<textarea rows="3" value={options.join("\n")} oninput={on_options} /></label>
                if !options.is_empty() {
                    { choice("Right option", &Vec::from_iter(0..options.len()), *right, |at| options[at].clone(), on_right.reform(|at: usize| at.to_string())) }
                }
            }
            <div>{ button("Remove the question", true, put.reform(|_| None)) }</div>
        </div>
    }
}

/// `paper` has all the questions, those left out too.
pub fn single_questions(paper: &Paper, chosen: &Exercise, on_change: &Callback<Exercise>) -> Html {
    let ask = on_change.reform({
        let chosen = chosen.clone();
        move |(question, is_asked): (Question, bool)| {
            let mut exercise = chosen.clone();
            exercise.skipped.retain(|&other| other != question);
            exercise.skipped.extend((!is_asked).then_some(question));
            exercise
        }
    });
    let rows = paper.questions.iter().map(|&(question, ref item)| {
        let onchange = ask.reform(move |change: Event| (question, ui::checked(&change)));
        html! {
            <label class="check"><input type="checkbox" checked={!chosen.skipped.contains(&question)} {onchange} />{ paper.prompt(item) }</label>
        }
    });
    html! { <details><summary>{ "Leave out single questions" }</summary>{ for rows }</details> }
}
