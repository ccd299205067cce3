pub use crate::teach::*;
