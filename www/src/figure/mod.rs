//! The text with its mentions, chains and Centering labels.

mod entities;
mod marks;

use antecedent::Analysis;
use antecedent::document::MentionId;
use yew::prelude::*;

pub use entities::Entities;
pub use marks::{Mark, Marks};

use crate::state::{Pick, Shared};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Shared<Analysis>,
    /// Names the figure for screen readers.
    pub label: AttrValue,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub selected: Option<MentionId>,
    /// Without it the figure is read-only, and carries no `data-mention`, `data-chain` or `data-transition`.
    #[prop_or_default]
    pub on_pick: Option<Callback<Pick>>,
}

#[function_component]
pub fn Figure(props: &Props) -> Html {
    html! { <p>{ &props.analysis.document.text }</p> }
}
