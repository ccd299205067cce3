//! Scores of a response against a key, with the working.
