//! Links from a term to the guide.

use antecedent_workspace::Workspace;
use yew::prelude::*;

/// `address` is a topic, and perhaps `/` and a heading. An embed stays as it is, and opens the guide in a new tab.
pub fn guide_link(workspace: &Workspace, address: &str, words: &str) -> Html {
    let target = workspace.embed().map(|_| "_blank");
    html! { <a href={format!("#guide={address}")} {target}>{ words }</a> }
}

/// An entry of a list of definitions.
pub fn term(workspace: &Workspace, address: &str, name: &str, meaning: &str) -> Html {
    html! { <div><dt>{ guide_link(workspace, address, name) }</dt>{ " " }<dd>{ meaning }</dd></div> }
}
