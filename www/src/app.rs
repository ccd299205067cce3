//! How a view reaches the workspace.

use std::ops::Deref;
use std::rc::Rc;

use antecedent_workspace::{Event, Workspace};
use yew::prelude::{Callback, hook, use_context};

/// The workspace as it was at this render, and the way to send it events.
#[derive(Clone, Default)]
pub struct App {
    workspace: Rc<Workspace>,
    dispatch: Callback<Event>,
}

impl App {
    pub fn new(workspace: Rc<Workspace>, dispatch: Callback<Event>) -> Self {
        Self { workspace, dispatch }
    }

    pub fn send(&self, event: impl Into<Event>) {
        self.dispatch.emit(event.into());
    }

    /// A handler that sends one event: `onclick={app.on(|_| Event::Retry)}`.
    pub fn on<Input: 'static, E: Into<Event>>(
        &self,
        event: impl Fn(Input) -> E + 'static,
    ) -> Callback<Input> {
        self.dispatch.reform(move |input| event(input).into())
    }

    /// Equal from one render to the next, so it suits effects and props.
    pub fn dispatcher(&self) -> Callback<Event> {
        self.dispatch.clone()
    }
}

impl Deref for App {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.workspace
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.workspace, &other.workspace)
    }
}

/// The component renders again after every event.
#[hook]
pub fn use_app() -> App {
    use_context::<App>().unwrap_or_default()
}
