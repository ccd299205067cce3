//! Holds the workspace and its services, and gives each view its place.

mod guide;
mod layout;
mod panel;
mod stage;
mod toolbar;

use std::rc::Rc;

use antecedent_workspace::{Event, Workspace};
use yew::{Callback, Component, Context, ContextProvider, Html, html};

use crate::app::App;
use crate::services::Services;

pub struct Root {
    workspace: Rc<Workspace>,
    services: Services,
    dispatch: Callback<Event>,
}

pub enum Message {
    Event(Box<Event>),
    /// It waits in line with the events, so that those before it still count for the place that was left.
    Moved,
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(|event| Message::Event(Box::new(event)));
        let (services, workspace) =
            Services::start(dispatch.clone(), context.link().callback(|()| Message::Moved));
        let mut root = Self { workspace: Rc::new(workspace), services, dispatch };
        Component::update(&mut root, context, Message::Moved);
        root
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let event = match message {
            Message::Event(event) => Some(*event),
            Message::Moved => self.services.arrival(),
        };
        let Some(event) = event else { return false };
        // Views tell by its address whether the workspace has changed, so each event makes a new one.
        let mut workspace = Workspace::clone(&self.workspace);
        self.services.carry_out(workspace.update(event));
        // Yew may pause before `rendered`, and a new text must not pass for ready meanwhile.
        if workspace.text().source != self.workspace.text().source || workspace.status().name() == "working" {
            publish("working");
        }
        self.workspace = Rc::new(workspace);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <ContextProvider<App> context={App::new(Rc::clone(&self.workspace), self.dispatch.clone())}>
                <layout::Layout />
            </ContextProvider<App>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.services.drawn(&self.workspace);
        publish(self.workspace.status().name());
    }
}

fn publish(status: &str) {
    let body = gloo::utils::body();
    if body.get_attribute("data-state").as_deref() != Some(status) {
        body.set_attribute("data-state", status).ok();
    }
}
