//! The guide's page, and its live figures.

use std::rc::Rc;

use antecedent::Resolver;
use antecedent::share::LiveFigure;
use antecedent_workspace::{Event, Page, Workspace};
use yew::prelude::*;

use super::layout::Text;
use crate::app::{App, use_app};
use crate::ui;
use crate::views::{guide, status, why};

#[function_component]
pub fn GuidePage() -> Html {
    let app = use_app();
    let figure = use_callback((), |figure, ()| html! { <Live {figure} /> });
    html! {
        <>
            <header class="guide-bar no-print">
                <h1 class="brand">{ "Antecedent" }</h1>
                <a class="button quiet" href="#guide=contents">{ "Contents" }</a>
                <button class="button" onclick={app.on(|_| Event::Page(Page::Text))}>{ "To the text" }</button>
            </header>
            <main><status::Messages /><guide::Guide {figure} /></main>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    figure: LiveFigure,
}

/// The page's own figure and Why?, over a workspace that nothing saves. So the reader's work stays as it is.
struct Live {
    workspace: Rc<Workspace>,
    dispatch: Callback<Event>,
}

impl Component for Live {
    type Message = Event;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let workspace = Workspace::of_figure(&context.props().figure).unwrap_or_default().into();
        Self { workspace, dispatch: context.link().callback(|event| event) }
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        let mut workspace = Workspace::clone(&self.workspace);
        workspace.update(event);
        self.workspace = Rc::new(workspace);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = App::new(Rc::clone(&self.workspace), self.dispatch.clone());
        let choice = |&resolver: &Resolver| {
            let choose = app.on(move |_| Event::Resolver(resolver));
            ui::toggle(resolver.title(), app.settings().resolver == resolver, choose)
        };
        html! {
            <ContextProvider<App> context={app.clone()}>
                <div class="live" tabindex="-1">
                    <Text />
                    <div class="live-bar">
                        { for context.props().figure.resolvers.iter().map(choice) }
                        <a class="onward no-print" href={app.link()}>{ "Open in the page" }</a>
                    </div>
                    if app.selected().is_some() || app.transition().is_some() {
                        <div class="live-why"><why::Why /></div>
                    }
                </div>
            </ContextProvider<App>>
        }
    }
}
