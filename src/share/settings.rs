//! Section 6 of a link: the settings that the body has no place for.

use super::bits::{Reader, Writer};
use super::decode::{inflated, utf8};
use super::encode::deflated;
use super::{Section, ShareError};
use crate::Settings;
use crate::resolve::Weight;
use crate::resolve::learned::PairModel;

pub(super) fn write_section(out: &mut Writer, settings: &Settings) {
    if !settings.by_clause && settings.weights.is_empty() && settings.trained.is_none() {
        return;
    }
    out.number(0, Section::SETTINGS);
    out.flag(settings.by_clause);
    out.number(0, settings.weights.len());
    for (name, &value) in &settings.weights {
        out.bytes(name.as_bytes());
        out.weight(value);
    }
    out.flag(settings.trained.is_some());
    if let Some(model) = &settings.trained {
        deflated(out, model.to_string().as_bytes());
    }
}

pub(super) fn read_section(input: &mut Reader, settings: &mut Settings) -> Result<(), ShareError> {
    settings.by_clause = input.flag()?;
    for _ in 0..input.number(0)? {
        let name = input.bytes()?;
        let weight = str::from_utf8(&name).ok().and_then(Weight::named).ok_or(ShareError::Newer)?;
        settings.set_weight(weight, input.weight()?);
    }
    if input.flag()? {
        let model = PairModel::read(&utf8(inflated(input)?)?).ok_or(ShareError::Newer)?;
        settings.trained = Some(model.into());
    }
    Ok(())
}

impl Writer {
    pub fn weight(&mut self, weight: i32) {
        self.flag(weight < 0);
        self.number(6, weight.unsigned_abs() as usize);
    }
}

impl Reader<'_> {
    pub fn weight(&mut self) -> Result<i32, ShareError> {
        let sign = if self.flag()? { -1 } else { 1 };
        i32::try_from(sign * self.number(6)? as i64).map_err(ShareError::invalid)
    }
}
