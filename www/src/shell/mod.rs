//! The frame of the page, which holds the state and gives each feature its place.

mod editor;
mod status;
mod toolbar;
mod work;

use std::rc::Rc;

use yew::prelude::*;

use crate::figure::{self, Figure, Marks};
use crate::panel::Panel;
use crate::state::{Action, App, Embed, Page, State, Tab, use_app};
use crate::{score, share, steps, teach};

pub struct Root {
    state: Rc<State>,
    dispatch: Callback<Action>,
}

impl Component for Root {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut state = State::default();
        share::start(&mut state);
        Self { state: Rc::new(state), dispatch: context.link().callback(|action| action) }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let mut state = State::clone(&self.state);
        state.reduce(action);
        // Yew may pause before `rendered`, and a new text must not pass for ready meanwhile.
        if !Rc::ptr_eq(&state.text, &self.state.text) && state.text != self.state.text {
            publish("working");
        }
        self.state = Rc::new(state);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <ContextProvider<App> context={App::new(Rc::clone(&self.state), self.dispatch.clone())}>
                <Layout />
            </ContextProvider<App>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        publish(self.state.status.name());
    }
}

fn publish(status: &str) {
    let body = gloo::utils::body();
    if body.get_attribute("data-state").as_deref() != Some(status) {
        body.set_attribute("data-state", status).ok();
    }
}

#[function_component]
fn Layout() -> Html {
    let app = use_app();
    work::use_requests(&app);
    html! {
        <>
            <toolbar::Toolbar />
            <main>
                <status::Messages />
                if app.page == Page::ScoreLab { <score::Lab /> } else { <Workspace /> }
            </main>
            if app.embed.is_some() { <share::EmbedBar /> }
            <share::Session />
            <teach::Session />
        </>
    }
}

#[function_component]
fn Workspace() -> Html {
    let app = use_app();
    let on_pick = use_callback(app.dispatcher(), |pick, dispatch| dispatch.emit(Action::Pick(pick)));
    // Scrolling inside an embed would move the page that holds it.
    use_effect_with(app.selected.filter(|_| app.embed.is_none()), |selected| {
        selected.iter().copied().for_each(figure::reveal);
    });
    let exercise = teach::is_exercise(&app);
    let has_panel = exercise || app.embed != Some(Embed::Figure);
    let wide_panel = !exercise && matches!(app.tab, Tab::Compare | Tab::Coherence | Tab::Score);
    let mut marks = Marks::default();
    if !exercise {
        steps::mark(&app, &mut marks);
        score::mark(&app, &mut marks);
    }
    teach::mark(&app, &mut marks);
    let class = classes!(
        "workspace",
        has_panel.then_some("has-panel"),
        wide_panel.then_some("wide-panel"),
        (app.selected.is_some() && !exercise).then_some("has-selection"),
    );
    html! {
        <div {class}>
            <div class="reading">
                if app.editing && !exercise { <editor::Editor /> }
                <div class={classes!("sheet", app.is_stale().then_some("stale"))}>
                    <status::ProgressBar />
                    <status::Summary />
                    <Figure analysis={app.analysis.clone()} label="Analysed text" {marks}
                        selected={app.selected} {on_pick} />
                    <share::ExampleNote />
                </div>
            </div>
            if exercise {
                <section id="panel" class="panel" aria-label="Exercise" tabindex="-1">
                    <div class="panel-body"><teach::ExercisePanel /></div>
                </section>
            } else if has_panel {
                <Panel />
            }
        </div>
    }
}
