//! The routine that copies runs of many buffers into one, which is how a batch is put together.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BufferSpec, DType};

/// Writes its pieces, one after another, to its one output. It takes no parameters, and it is
/// cheap to prepare on every backend, since nearly every launch has pieces of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Collect {
    /// The type of every buffer, which may be any.
    pub dtype: DType,
    /// The length of each input. There may be more than [`Limits::max_buffers`](crate::Limits).
    pub sources: Vec<usize>,
    /// In the order of the output. They may overlap, repeat or be empty.
    pub pieces: Vec<Piece>,
}

/// Adjacent elements of one input of a [`Collect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// A position in [`Collect::sources`].
    pub source: usize,
    /// The first element.
    pub offset: usize,
    /// The number of elements.
    pub len: usize,
}

impl Collect {
    /// The elements in the output. It saturates, so that no buffer fits if it overflows.
    pub fn output_len(&self) -> usize {
        self.pieces.iter().fold(0, |len, piece| len.saturating_add(piece.len))
    }

    /// The pieces without the empty ones, and with each joined to those that continue it.
    pub fn runs(&self) -> impl Iterator<Item = Piece> {
        let mut pieces = self.pieces.iter().filter(|piece| piece.len > 0).peekable();
        std::iter::from_fn(move || {
            let mut run = *pieces.next()?;
            while let Some(next) = pieces
                .next_if(|next| next.source == run.source && next.offset == run.offset + run.len)
            {
                run.len += next.len;
            }
            Some(run)
        })
    }

    pub(crate) fn buffers(&self) -> impl Iterator<Item = BufferSpec> {
        let lens = self.sources.iter().copied().chain([self.output_len()]);
        lens.map(|len| BufferSpec { dtype: self.dtype, len })
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.pieces.iter().all(|piece| {
            let (end, len) = (piece.offset.checked_add(piece.len), self.sources.get(piece.source));
            end.zip(len).is_some_and(|(end, &len)| end <= len)
        })
    }
}

impl fmt::Display for Collect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (len, pieces, sources) = (self.output_len(), self.pieces.len(), self.sources.len());
        write!(f, "collect {}[{len}] from {pieces} pieces of {sources} buffers", self.dtype)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Routine;

    fn of(pieces: &[[usize; 3]]) -> Collect {
        let pieces = pieces.iter().map(|&[source, offset, len]| Piece { source, offset, len });
        Collect { dtype: DType::F32, sources: vec![8, 8], pieces: pieces.collect() }
    }

    #[test]
    fn only_pieces_that_continue_one_another_are_joined() {
        let collect = of(&[[0, 0, 2], [1, 5, 0], [0, 2, 3], [1, 5, 1], [1, 5, 1], [1, 6, 2]]);
        assert_eq!(Vec::from_iter(collect.runs()), of(&[[0, 0, 5], [1, 5, 1], [1, 5, 3]]).pieces);
    }

    #[test]
    fn a_piece_outside_its_source_is_refused() {
        let verify = |piece| Routine::Collect(of(&[piece]).into()).verify();
        assert_eq!(verify([1, 3, 5]), Ok(()));
        for piece in [[1, 4, 5], [2, 0, 1], [0, usize::MAX, 2], [0, 0, 0]] {
            assert!(verify(piece).is_err(), "{piece:?}");
        }
    }
}
