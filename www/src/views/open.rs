//! Picking a file, or dropping one anywhere on the page.

use std::rc::Rc;

use antecedent::formats::Format;
use antecedent_workspace::{Event, Notice};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::File;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use crate::app::use_app;
use crate::ui::{self, PICKER, pick_file};

/// The last file, which can be read again in another format. The browser lends it only until a reload.
struct Picked {
    file: File,
    /// A brat file's text.
    companion: Option<File>,
    number: u32,
}

#[function_component]
pub fn OpenButton() -> Html {
    let app = use_app();
    let picked = use_state(|| None::<Rc<Picked>>);
    let count = use_mut_ref(|| 0);
    let take = use_callback((app.dispatcher(), picked.setter()), move |files, (dispatch, set_picked)| {
        *count.borrow_mut() += 1;
        if let Some(file) = first_of(files, *count.borrow(), dispatch).map(Rc::new) {
            set_picked.set(Some(file.clone()));
            open(file, None, dispatch.clone());
        }
    });
    let is_dragging = use_drops(take.clone());

    let onchange = move |event: web_sys::Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        take.emit(picker.files());
        // Otherwise the same file, mended and picked again, would fire no event.
        picker.set_value("");
    };
    let shown = app.derived().file.as_ref().map(|read| &read.file);
    let formats = picked.as_ref().and_then(|picked| {
        let shown = shown.filter(|shown| shown.name == picked.file.name());
        let has_failed = app.transient().fault.is_some();
        (shown.is_some() || has_failed)
            .then(|| format_menu(picked, shown.map(|file| file.format), app.dispatcher()))
    });
    html! {
        <>
            <button class="button quiet" onclick={|_| pick_file()}>{ "Open" }</button>
            <input id={PICKER} type="file" multiple=true hidden=true {onchange} />
            { for formats }
            if is_dragging {
                <div class="score-drop"><p>{ "Drop a text, a document, an annotated file or a saved analysis" }</p></div>
            }
        </>
    }
}

/// Names the format that the file was read in, and offers the others.
fn format_menu(picked: &Rc<Picked>, read_as: Option<Format>, dispatch: Callback<Event>) -> Html {
    let options = Format::VARIANTS.iter().map(|&format| {
        html! { <option value={<&str>::from(format)} selected={Some(format) == read_as}>{ "as " }{ format.title() }</option> }
    });
    let (key, picked) = (picked.number, picked.clone());
    let onchange =
        move |event: web_sys::Event| open(picked.clone(), ui::value(&event).parse().ok(), dispatch.clone());
    html! {
        <select {key} class="file-format" aria-label="Read the file as" {onchange}>
            <option value="" selected={read_as.is_none()}>{ "Read the file as…" }</option>
            { for options }
        </select>
    }
}

/// Takes files that are dropped on the window, and tells whether one is over it.
#[hook]
fn use_drops(take: Callback<Option<FileList>>) -> bool {
    let is_dragging = use_state_eq(|| false);
    let set_dragging = is_dragging.setter();
    use_effect_with(take, move |take| {
        let listeners = ["dragover", "dragleave", "drop"].map(|name| {
            let (take, set_dragging) = (take.clone(), set_dragging.clone());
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
                    take.emit(transfer.files());
                }
            })
        });
        move || drop(listeners)
    });
    *is_dragging
}

/// The first file, or a brat file with its text.
fn first_of(files: Option<FileList>, number: u32, dispatch: &Callback<Event>) -> Option<Picked> {
    let files = gloo::file::FileList::from(files?);
    let named = |name: String| files.iter().find(|file| file.name() == name);
    let with_text = |file: &File| {
        Some((file.clone(), named(file.name().strip_suffix(".ann")?.to_owned() + ".txt")?.clone()))
    };
    if let Some((file, text)) = files.iter().find_map(with_text) {
        return Some(Picked { file, companion: Some(text), number });
    }
    let file = files.first()?.clone();
    if files.len() > 1 {
        let message = format!("The page opens one file at a time, and takes “{}”.", file.name());
        dispatch.emit(Event::Notify(Notice::info(message)));
    }
    Some(Picked { file, companion: None, number })
}

fn open(picked: Rc<Picked>, format: Option<Format>, dispatch: Callback<Event>) {
    spawn_local(async move {
        dispatch.emit(ui::files::read(&picked.file, picked.companion.as_ref(), format).await.into());
    });
}
