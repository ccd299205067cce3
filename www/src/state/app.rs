//! How a component reaches the state.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::{Action, State};

/// The state as it was at this render, and the way to change it.
#[derive(Clone, Default)]
pub struct App {
    state: Rc<State>,
    dispatch: Callback<Action>,
}

impl App {
    pub fn new(state: Rc<State>, dispatch: Callback<Action>) -> Self {
        Self { state, dispatch }
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.dispatch.emit(action.into());
    }

    /// An event handler that sends one action: `onclick={app.on(|_| Action::Retry)}`.
    pub fn on<E: 'static, A: Into<Action>>(&self, action: impl Fn(E) -> A + 'static) -> Callback<E> {
        self.dispatch.reform(move |event| action(event).into())
    }

    /// Equal from one render to the next, so it suits effects and props.
    pub fn dispatcher(&self) -> Callback<Action> {
        self.dispatch.clone()
    }
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for App {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// The component renders again after every action.
#[hook]
pub fn use_app() -> App {
    use_context::<App>().unwrap_or_default()
}
