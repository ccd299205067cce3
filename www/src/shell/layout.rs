//! Where the toolbar, the text and the panel stand.

use antecedent::share::Embed;
use antecedent_workspace::{Event, Page, Tab};
use yew::prelude::*;

use super::panel::Panel;
use super::toolbar::Toolbar;
use crate::app::use_app;
use crate::figure::{Figure, Marks};
use crate::views::{
    correct, editor, examples, exercise, footer, gradebook, lab, model, score, set, status, why, worksheet,
};

#[function_component]
pub fn Layout() -> Html {
    let app = use_app();
    html! {
        <>
            <Toolbar />
            <main>
                <status::Messages />
                { match app.transient().page {
                    Page::Text => html! { <TextAndPanel /> },
                    Page::ScoreLab => html! { <lab::Lab /> },
                    Page::Gradebook => html! { <gradebook::GradebookPage /> },
                    Page::Worksheet | Page::AnswerKey => html! { <worksheet::Worksheet /> },
                } }
            </main>
            <footer::Footer />
        </>
    }
}

#[function_component]
fn TextAndPanel() -> Html {
    let app = use_app();
    let on_pick = use_callback(app.dispatcher(), |pick, dispatch| dispatch.emit(Event::Pick(pick)));
    let is_exercise = app.is_exercise();
    let has_panel = is_exercise || app.embed() != Some(Embed::Figure);
    let wide_panel = !is_exercise && matches!(app.tab(), Tab::Compare | Tab::Coherence | Tab::Score);
    let mut marks = Marks::default();
    if is_exercise {
        exercise::mark(&app, &mut marks);
    } else {
        why::mark(&app, &mut marks);
        score::mark(&app, &mut marks);
        correct::mark(&app, &mut marks);
    }
    let class = classes!(
        "workspace",
        has_panel.then_some("has-panel"),
        wide_panel.then_some("wide-panel"),
        (app.selected().is_some() && !is_exercise).then_some("has-selection"),
    );
    html! {
        <div {class}>
            <div class="reading">
                <set::SetBar />
                if app.saved().view.editing && !is_exercise { <editor::Editor /> }
                <score::OwnAnswerNote />
                <set::SideBySide><div class={classes!("sheet", app.text().is_stale().then_some("stale"))}>
                    <status::ProgressBar />
                    <status::Summary />
                    <Figure analysis={app.analysis().clone()} label="Analysed text" {marks}
                        selected={app.selected().filter(|_| !is_exercise)} {on_pick} />
                    <examples::ExampleNote />
                </div></set::SideBySide>
                <model::ModelLine />
            </div>
            if is_exercise {
                <section id="panel" class="panel" aria-label="Exercise" tabindex="-1">
                    <div class="panel-body"><exercise::ExercisePanel /></div>
                </section>
            } else if has_panel {
                <Panel />
            }
        </div>
    }
}
