//! The shipped weights. They have a crate of their own, so that no change to the code compiles them again.

pub static SMALL: &[u8] = include_bytes!("small.safetensors");
pub static LARGE: &[u8] = include_bytes!("large.safetensors");
