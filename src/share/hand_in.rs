//! A student's answers to a set, as one short link.

use std::borrow::Cow;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::bits::{Reader, Writer};
use super::envelope::{seal, unseal};
use super::{ShareError, decode, encode};
use crate::teach::exercise::Attempt;

/// The name stands in the clear too, so that a damaged link can still be traced to its sender.
pub(super) const STUDENT_KEY: &str = "student";
const ANSWERS_KEY: &str = "hand-in=";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandIn {
    pub student: String,
    /// See [`super::Set::digest`].
    pub digest: u32,
    /// For each text of the set.
    pub attempts: Vec<Vec<Attempt>>,
}

/// A hand-in that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub student: String,
    pub error: ShareError,
}

impl HandIn {
    pub fn link(&self, base: &str) -> String {
        let mut out = Writer::default();
        encode::json(&mut out, &(&self.student, self.digest, &self.attempts));
        let (page, name) =
            (base.split('#').next().unwrap_or(base), utf8_percent_encode(&self.student, NON_ALPHANUMERIC));
        format!("{page}#{STUDENT_KEY}={name}&{ANSWERS_KEY}{}", seal(&out.finish()))
    }

    pub fn is_in(text: &str) -> bool {
        !Self::find_all(text).is_empty()
    }

    /// Every hand-in in a text, such as a mailbox or the export of a forum.
    pub fn find_all(text: &str) -> Vec<Result<Self, Unreadable>> {
        // Some mail gateways wrap a link in one of their own, and encode it once more.
        let wrapped = format!("%23{STUDENT_KEY}%3D");
        let unwrap = |word| {
            if str::contains(word, &wrapped) {
                percent_decode_str(word).decode_utf8_lossy()
            } else {
                Cow::from(word)
            }
        };
        let text: String = text.split_inclusive(char::is_whitespace).map(unwrap).collect();
        text.split(&format!("#{STUDENT_KEY}=")).skip(1).map(Self::read).collect()
    }

    /// `rest` starts at the name. The envelope knows its length, so whatever follows the link does no harm.
    fn read(rest: &str) -> Result<Self, Unreadable> {
        let name = rest.split(|c: char| c.is_whitespace() || "&\"<>".contains(c)).next().unwrap_or_default();
        let unpack = || {
            let (_, letters) = rest.split_once(ANSWERS_KEY).ok_or(ShareError::Cut)?;
            decode::json(&mut Reader::new(&unseal(letters)?))
        };
        let (student, digest, attempts) = unpack().map_err(|error| Unreadable {
            student: percent_decode_str(name).decode_utf8_lossy().into_owned(),
            error,
        })?;
        Ok(Self { student, digest, attempts })
    }
}
