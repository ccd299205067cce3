//! The annotation formats of the field, each read and written once.
