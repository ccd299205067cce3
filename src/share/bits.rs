//! A stream of bits, most significant first, with numbers in exponential Golomb codes.

use super::ShareError;
use crate::ids::Id;

/// No count or offset comes near this many bits, and `usize` holds it on wasm32 too.
const WIDEST: u32 = 32;

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    length: usize,
}

impl Writer {
    pub fn flag(&mut self, set: bool) {
        if self.length.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.length / 8] |= u8::from(set) << (7 - self.length % 8);
        self.length += 1;
    }

    pub fn fixed(&mut self, width: u32, value: u64) {
        (0..width).rev().for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    /// Values below `2^order` take `order + 1` bits, and each doubling takes two more.
    pub fn number(&mut self, order: u32, value: usize) {
        let shifted = value as u64 + (1 << order);
        self.fixed(shifted.ilog2() - order, 0);
        self.fixed(shifted.ilog2() + 1, shifted);
    }

    pub fn optional(&mut self, value: Option<usize>) {
        self.number(0, value.map_or(0, |value| value + 1));
    }

    /// The way from one index to another: 0 for none, then +1, −1, +2, −2 and so on.
    pub fn offset<I: Id>(&mut self, from: I, to: Option<I>) {
        let (from, to): (usize, Option<usize>) = (from.into(), to.map(I::into));
        self.number(1, to.map_or(0, |to| 2 * to.abs_diff(from) - usize::from(to > from)));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(4, bytes.len());
        bytes.iter().for_each(|&byte| self.fixed(8, byte.into()));
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

pub struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn flag(&mut self) -> Result<bool, ShareError> {
        let byte = self.bytes.get(self.position / 8).ok_or_else(|| ShareError::invalid("it ends early"))?;
        let set = byte >> (7 - self.position % 8) & 1 == 1;
        self.position += 1;
        Ok(set)
    }

    pub fn fixed(&mut self, width: u32) -> Result<u64, ShareError> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | u64::from(self.flag()?)))
    }

    pub fn number(&mut self, order: u32) -> Result<usize, ShareError> {
        let mut width = order;
        while !self.flag()? {
            width += 1;
            if width == WIDEST {
                return Err(ShareError::invalid("a number is too large"));
            }
        }
        Ok(((1 << width | self.fixed(width)?) - (1 << order)) as usize)
    }

    pub fn optional(&mut self) -> Result<Option<usize>, ShareError> {
        Ok(self.number(0)?.checked_sub(1))
    }

    pub fn offset<I: Id>(&mut self, from: I) -> Result<Option<I>, ShareError> {
        let from: usize = from.into();
        match self.number(1)? {
            0 => Ok(None),
            code if code.is_multiple_of(2) => before(from, code / 2).map(|to| Some(to.into())),
            code => Ok(Some(from.saturating_add(code.div_ceil(2)).into())),
        }
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>, ShareError> {
        self.list(4, |reader| Ok(reader.fixed(8)? as u8))
    }

    /// A count and that many items. Memory grows with the bits read, never with the count claimed.
    pub fn list<T>(
        &mut self,
        order: u32,
        mut item: impl FnMut(&mut Self) -> Result<T, ShareError>,
    ) -> Result<Vec<T>, ShareError> {
        (0..self.number(order)?).map(|_| item(self)).collect()
    }
}

pub fn before(index: usize, distance: usize) -> Result<usize, ShareError> {
    index.checked_sub(distance).ok_or_else(|| ShareError::invalid("an index points before the start"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_have_the_documented_codes() {
        let mut writer = Writer::default();
        [(0, 0), (0, 1), (0, 4), (2, 3), (2, 4)].into_iter().for_each(|(k, value)| writer.number(k, value));
        assert_eq!(writer.finish(), [0b1010_0010, 0b1111_0100, 0b0000_0000]);
    }

    #[test]
    fn a_huge_count_or_number_is_an_error() {
        let mut writer = Writer::default();
        writer.number(4, 2_000_000_000);
        assert!(Reader::new(&writer.finish()).bytes().is_err());
        assert!(Reader::new(&[0; 16]).number(0).is_err());
    }
}
