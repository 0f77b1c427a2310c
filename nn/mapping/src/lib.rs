//! A file in memory that is only ever copied from.
//!
//! Another process may write to a mapped file, so a `&[u8]` into it would be unsound. This crate
//! holds the one `unsafe` read that takes its place, which lets `gradloom-nn` forbid all others.

use std::{fs::File, io, ops::Range};

use memmap2::{MmapOptions, MmapRaw};

/// All of a file, at the length that it had when it was mapped.
#[derive(Debug)]
pub struct Mapping {
    file: File,
    map: MmapRaw,
}

impl Mapping {
    /// Maps a file for reading.
    pub fn new(file: File) -> io::Result<Mapping> {
        Ok(Mapping { map: MmapOptions::new().map_raw_read_only(&file)?, file })
    }

    /// The bytes of these ranges, one after another.
    ///
    /// It is an error if the file has shrunk. If it shrinks during the call, the system ends the
    /// process with `SIGBUS`.
    pub fn copy(&self, ranges: impl IntoIterator<Item = Range<usize>>) -> io::Result<Vec<u8>> {
        if self.file.metadata()?.len() < self.map.len() as u64 {
            return Err(io::Error::other("it has been cut off since it was opened"));
        }
        let (start, mut bytes) = (self.map.as_ptr(), Vec::new());
        for range in ranges {
            if range.end > self.map.len() {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            // SAFETY: the byte lies within the mapping, which lives as long as `self`. No reference
            // to it exists, and a volatile read assumes nothing of what others write there.
            bytes.extend(range.map(|at| unsafe { start.add(at).read_volatile() }));
        }
        Ok(bytes)
    }
}
