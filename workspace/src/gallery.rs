//! The examples, stored already analysed by `cargo xtask gallery`.

use std::sync::LazyLock;

use antecedent::share::Example;

pub static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../www/gallery/analysed.json")).expect("a test reads the gallery")
});

pub fn find(id: &str) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| example.id == id)
}
