//! The zip file around a Word, OpenDocument or EPUB document.

use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};
use rustc_hash::FxHashMap;

use crate::Unreadable;
use crate::decode::decode;

/// Pictures are never unpacked, so they do not count. Word needs about 100 MB for a million words.
pub const MOST_UNPACKED_MEGABYTES: usize = 256;

pub struct Archive<'a> {
    zip: ZipSliceArchive<&'a [u8]>,
    /// Where each file is, and whether it is compressed.
    entries: FxHashMap<String, (ZipArchiveEntryWayfinder, bool)>,
    /// How many more bytes may be unpacked.
    room: usize,
}

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        let zip =
            ZipArchive::from_slice(bytes).map_err(|_| Unreadable::damaged("its archive is cut short"))?;
        let (mut listing, mut entries) = (zip.entries(), FxHashMap::default());
        while let Some(entry) = listing.next_entry().map_err(Unreadable::damaged)? {
            let name = String::from_utf8_lossy(entry.file_path().as_ref()).replace('\\', "/");
            entries.insert(name, (entry.wayfinder(), entry.compression_method() != CompressionMethod::STORE));
        }
        Ok(Self { zip, entries, room: MOST_UNPACKED_MEGABYTES << 20 })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    /// Refuses files whose stated sizes pass the limit, before any of them is unpacked.
    pub fn check_room<'n>(&self, names: impl IntoIterator<Item = &'n str>) -> Result<(), Unreadable> {
        let entries = names.into_iter().filter_map(|name| self.entries.get(name));
        let size = entries.map(|(place, _)| place.uncompressed_size_hint()).fold(0, u64::saturating_add);
        if size > self.room as u64 { Err(Unreadable::TooLarge) } else { Ok(()) }
    }

    pub fn text(&mut self, name: &str) -> Result<String, Unreadable> {
        self.check_room([name])?;
        let fail = |cause| Unreadable::Damaged(format!("{name} {cause}"));
        let &(place, is_compressed) = self.entries.get(name).ok_or_else(|| fail("is missing"))?;
        let entry = self.zip.get_entry(place).map_err(|_| fail("is cut short"))?;
        let bytes = if is_compressed {
            // The stated size is the limit, so an archive that understates it gains nothing.
            let size = place.uncompressed_size_hint() as usize;
            let unpacked = miniz_oxide::inflate::decompress_to_vec_with_limit(entry.data(), size);
            unpacked.map_err(|_| fail("cannot be unpacked"))?
        } else {
            entry.data().to_vec()
        };
        self.room = self.room.checked_sub(bytes.len()).ok_or(Unreadable::TooLarge)?;
        if rawzip::crc32(&bytes) != entry.claim_verifier().crc {
            return Err(fail("fails its checksum"));
        }
        Ok(decode(&bytes)?.text)
    }
}
