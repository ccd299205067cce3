//! Picking a file, or dropping one anywhere on the page.

use antecedent::formats::encoding_of;
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlInputElement, TextDecoder};
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{PICKER, pick_file};
use antecedent_workspace::{Event, Notice, file};

/// Room for a treebank's development set, or for the longest text that the page takes in CoNLL-U.
const MOST_MEGABYTES: u64 = 32;

#[function_component]
pub fn OpenButton() -> Html {
    let app = use_app();
    let is_dragging = use_drops(app.dispatcher());

    let dispatch = app.dispatcher();
    let onchange = move |event: web_sys::Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        open_first(picker.files(), dispatch.clone());
        // Otherwise the same file, mended and picked again, would fire no event.
        picker.set_value("");
    };
    html! {
        <>
            <button class="button quiet" onclick={|_| pick_file()}>{ "Open" }</button>
            <input id={PICKER} type="file" hidden=true {onchange} />
            if is_dragging {
                <div class="score-drop"><p>{ "Drop a text, an annotated file or a saved analysis" }</p></div>
            }
        </>
    }
}

/// Takes files that are dropped on the window, and tells whether one is over it.
#[hook]
fn use_drops(dispatch: Callback<Event>) -> bool {
    let is_dragging = use_state_eq(|| false);
    let set_dragging = is_dragging.setter();
    use_effect_with(dispatch, move |dispatch| {
        let listeners = ["dragover", "dragleave", "drop"].map(|name| {
            let (dispatch, set_dragging) = (dispatch.clone(), set_dragging.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
                let transfer = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
                let Some(transfer) =
                    transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0))
                else {
                    return;
                };
                event.prevent_default();
                set_dragging.set(name == "dragover");
                if name == "drop" {
                    open_first(transfer.files(), dispatch.clone());
                }
            })
        });
        move || drop(listeners)
    });
    *is_dragging
}

fn open_first(files: Option<FileList>, dispatch: Callback<Event>) {
    let Some((file, files)) =
        files.and_then(|files| Some((gloo::file::File::from(files.get(0)?), files.length())))
    else {
        return;
    };
    spawn_local(async move {
        let name = file.name();
        let event = match text_of(&file).await {
            Ok(source) => file::Event::Open { name: name.clone(), source: source.into() },
            Err(cause) => file::Event::Unreadable { name: name.clone(), cause },
        };
        dispatch.emit(event.into());
        if files > 1 {
            let message = format!("The page opens one file at a time, and took “{name}”.");
            dispatch.emit(Event::Notify(Notice::info(message)));
        }
    });
}

async fn text_of(file: &gloo::file::File) -> Result<String, String> {
    if file.size() > MOST_MEGABYTES << 20 {
        return Err(format!("it is larger than {MOST_MEGABYTES} MB; the command line takes larger files"));
    }
    let bytes = gloo::file::futures::read_as_bytes(file).await.map_err(|_| "the browser cannot read it")?;
    let encoding = encoding_of(&bytes).map_err(|error| error.to_string())?.name();
    let text = TextDecoder::new_with_label(encoding).and_then(|decoder| decoder.decode_with_u8_array(&bytes));
    text.map_err(|_| format!("the browser cannot decode {encoding}"))
}
