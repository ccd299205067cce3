//! Corrections, exercises and the coherence view.
