//! Each view reads the workspace and sends it events. What two of them need belongs in `ui`.

pub mod coherence;
pub mod compare;
pub mod correct;
pub mod editor;
pub mod entities;
pub mod examples;
pub mod exercise;
pub mod export;
pub mod footer;
pub mod gradebook;
pub mod guide;
pub mod lab;
pub mod learning;
pub mod legend;
pub mod model;
pub mod open;
pub mod present;
pub mod score;
pub mod set;
pub mod share;
pub mod status;
pub mod switches;
pub mod why;
pub mod worksheet;
