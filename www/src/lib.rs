//! The Antecedent page: one [`state::State`], one reducer, and components that draw it.

pub mod compare;
pub mod engine;
pub mod figure;
pub mod learned;
pub mod panel;
pub mod score;
pub mod share;
pub mod shell;
pub mod state;
pub mod steps;
pub mod teach;
pub mod ui;

pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<shell::Root>::with_root(root).render();
    }
}
