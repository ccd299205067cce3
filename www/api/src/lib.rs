//! The wasm module behind the workers and the JavaScript API.
