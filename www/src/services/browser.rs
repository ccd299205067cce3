//! Storage, the history and the address, none of which ever throws here.

use antecedent_workspace::memory::{Browser, Store, WorkId};
use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

pub struct ThisBrowser;

pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

pub fn fresh_id() -> WorkId {
    WorkId(format!("{}-{}", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e9) as u32))
}

fn storage(store: Store) -> Option<Storage> {
    match store {
        Store::Browser => window().local_storage().ok()?,
        Store::Tab => window().session_storage().ok()?,
    }
}

fn address_with(fragment: &str) -> String {
    let address = address();
    let page = address.split('#').next().unwrap_or_default();
    if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
}

impl Browser for ThisBrowser {
    fn get(&self, store: Store, key: &str) -> Option<String> {
        storage(store)?.get_item(key).ok()?
    }

    fn set(&mut self, store: Store, key: &str, value: &str) -> bool {
        storage(store).is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, store: Store, key: &str) {
        storage(store).map(|storage| storage.remove_item(key));
    }

    fn keys(&self, store: Store) -> Vec<String> {
        let Some(storage) = storage(store) else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn fragment(&self) -> Option<String> {
        address().split_once('#').map(|(_, fragment)| fragment.to_owned())
    }

    fn state(&self) -> Option<String> {
        window().history().ok()?.state().ok()?.as_string()
    }

    fn replace_state(&mut self, state: &str, fragment: Option<&str>) -> bool {
        let url = fragment.map(address_with);
        window()
            .history()
            .and_then(|history| history.replace_state_with_url(&state.into(), "", url.as_deref()))
            .is_ok()
    }

    fn push_state(&mut self, fragment: Option<&str>) {
        let url = fragment.map(address_with);
        window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", url.as_deref()))
            .ok();
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}
