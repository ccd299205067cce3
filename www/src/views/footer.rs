//! The foot of the page, or of an embed.

use antecedent_workspace::{Event, Offline};
use yew::prelude::*;

use crate::app::use_app;

/// `children` stand in the bar of an embed.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[function_component]
pub fn Footer(props: &Props) -> Html {
    let app = use_app();
    if app.embed().is_some() {
        return html! {
            <footer class="embed-bar">
                <p>{ app.transient().look.title.clone() }</p>
                { props.children.clone() }
                <a href={app.full_page_link()} target="_blank" rel="noopener" class="no-print">{ "Open full page" }</a>
            </footer>
        };
    }
    let offline = app.transient().offline;
    let words = match offline {
        Offline::Unavailable => "This page needs a connection to open.",
        Offline::WithoutModel => "Offline, links and examples open, but a new text needs the model.",
        Offline::Fetching => "Downloading the model for offline use…",
        Offline::Failed => "The model could not be kept. Check the connection and the free space.",
        Offline::Ready => "Ready for offline use.",
    };
    let is_lacking = !matches!(offline, Offline::Unavailable | Offline::Ready);
    html! {
        <footer class="page-foot no-print">
            <p class={classes!("offline", (offline == Offline::Ready).then_some("ready"))} aria-live="polite">{ words }</p>
            if is_lacking {
                <button class="button small" aria-disabled={(offline == Offline::Fetching).to_string()}
                    onclick={app.on(|_| Event::KeepOffline)}>{ "Keep for offline use" }</button>
            }
            <nav aria-label="About" class="cluster">
                if let Some(source) = option_env!("SOURCE_URL") { <a href={source}>{ "Source" }</a> }
                <a href="MODEL.txt">{ "Model card" }</a>
                <a href="NOTICES.txt">{ "Notices" }</a>
            </nav>
        </footer>
    }
}
