//! The Antecedent page. The `workspace` crate holds its state and decides everything.
//!
//! `views` draw the workspace and send it events. They build on `ui` and `figure`, and never import each other:
//! `shell` puts them together. `services` carry out the effects that the workspace asks for.

mod app;
mod figure;
mod services;
mod shell;
mod ui;
mod views;

pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<shell::Root>::with_root(root).render();
    }
}
