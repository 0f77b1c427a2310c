//! Shaders apart from their sizes. A *template* is written once for a structure and a class of
//! sizes, and is then bound to the sizes of each kernel, which go in its uniform words.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gradloom_kernel::fork::Mutex;
use gradloom_kernel::{ByteCache, Reg, StructureKey};
use rustc_hash::FxBuildHasher;

use super::{Binding, ShaderDispatch, Word};

/// Room for about two thousand shaders.
const TEMPLATE_BYTES: usize = 16 << 20;

/// The text of a shader, which is quick to copy, to hash and to find equal to its copies.
#[derive(Clone, Debug, Eq)]
pub struct Source {
    text: Arc<str>,
    hash: u64,
}

impl From<&str> for Source {
    fn from(text: &str) -> Source {
        Source { text: text.into(), hash: FxBuildHasher.hash_one(text) }
    }
}

impl Deref for Source {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Source) -> bool {
        Arc::ptr_eq(&self.text, &other.text) || self.hash == other.hash && self.text == other.text
    }
}

impl Hash for Source {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

/// Names one of the sizes that a template is bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// One that the plan gives, by its position among those.
    Given(usize),
    Axis(usize),
    /// Of a map, by its position among the kernel's.
    Offset(usize),
    Stride(usize, usize),
    /// Of a guard, by its position among the kernel's.
    Limit(usize),
    GatherStride(Reg),
    /// The greatest index of a gather.
    GatherLast(Reg),
}

/// How a uniform word follows from the sizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipe {
    Known(Word),
    /// The number of workgroups.
    Groups,
    /// The low bits of a size, which may be negative.
    Wrapped(Size),
    /// A size that must fit an `i32`.
    Count(Size),
    /// An offset, to which a parameter is added.
    Shifted(Size, usize),
    /// The two halves of a size's [`reciprocal`].
    Factor(Size),
    Exponent(Size),
}

#[derive(Debug, PartialEq)]
pub struct Template {
    pub(super) source: Source,
    pub(super) bindings: Vec<Binding>,
    pub(super) words: Vec<Recipe>,
    pub(super) workgroup_bytes: usize,
    pub(super) group_size: usize,
}

impl Template {
    /// The dispatch of `groups` workgroups. Negative sizes come wrapped.
    pub fn bind(&self, groups: usize, size_of: impl Fn(Size) -> usize) -> ShaderDispatch {
        let mut largest = 0;
        let word = |recipe: &Recipe| match *recipe {
            Recipe::Known(word) => word,
            Recipe::Groups => Word::Fixed(groups as i32),
            Recipe::Wrapped(size) => Word::Fixed(size_of(size) as i32),
            Recipe::Count(size) => {
                largest = size_of(size).max(largest);
                Word::Fixed(size_of(size) as i32)
            }
            Recipe::Shifted(size, param) => Word::Shifted(size_of(size) as i32, param),
            Recipe::Factor(size) => Word::Fixed(reciprocal(size_of(size) as u32).0 as i32),
            Recipe::Exponent(size) => Word::Fixed(reciprocal(size_of(size) as u32).1 as i32),
        };
        ShaderDispatch {
            source: self.source.clone(),
            bindings: self.bindings.clone(),
            words: self.words.iter().map(word).collect(),
            groups,
            largest,
            workgroup_bytes: self.workgroup_bytes,
            group_size: self.group_size,
            seconds: 0.0,
            serial_seconds: 0.0,
        }
    }

    fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.bindings) + size_of_val(&*self.words);
        size_of::<Template>() + self.source.len() + lists
    }
}

/// `(factor, shift)`, such that `a / divisor == (2 × a × factor) >> (32 + shift)` for all `a` below
/// 2³¹. Rounding the factor up adds less than `1 / divisor` to the quotient.
fn reciprocal(divisor: u32) -> (u32, u32) {
    let divisor = u64::from(divisor.max(1));
    let shift = divisor.next_power_of_two().ilog2();
    ((1u64 << (31 + shift)).div_ceil(divisor) as u32, shift)
}

/// All that the text of a shader depends on. It is a hasher that loses nothing.
#[derive(Default)]
pub(super) struct Key(pub StructureKey);

impl Hasher for Key {
    fn write(&mut self, bytes: &[u8]) {
        self.write_usize(bytes.len());
        let word = |chunk: &[u8]| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        self.0.extend(bytes.chunks(8).map(word));
    }

    fn write_u8(&mut self, value: u8) {
        self.0.push(value.into());
    }

    fn write_usize(&mut self, value: usize) {
        self.0.push(value as u64);
    }

    fn finish(&self) -> u64 {
        FxBuildHasher.hash_one(&self.0)
    }
}

/// The templates that were used last.
pub struct Templates {
    known: Mutex<ByteCache<Box<[u64]>, Arc<Template>>>,
    written: AtomicU64,
}

impl Default for Templates {
    fn default() -> Templates {
        Templates { known: Mutex::new(ByteCache::new(TEMPLATE_BYTES)), written: AtomicU64::new(0) }
    }
}

impl Templates {
    /// How many have been written.
    pub fn written(&self) -> u64 {
        self.written.load(Relaxed)
    }

    pub fn bytes(&self) -> usize {
        self.known.lock().bytes()
    }

    pub(super) fn get(&self, Key(key): &Key, write: impl FnOnce() -> Template) -> Arc<Template> {
        let known = self.known.lock().get(&key[..]).cloned();
        if let Some(known) = known {
            #[cfg(test)]
            assert!(*known == write(), "a key leaves out something of:\n{}", &*known.source);
            return known;
        }
        let template = Arc::new(write());
        self.written.fetch_add(1, Relaxed);
        let bytes = template.bytes() + size_of_val(&key[..]);
        self.known.lock().insert(key[..].into(), template.clone(), bytes);
        template
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_reciprocal_divides_exactly() {
        let (mut rng, most) = (fastrand::Rng::with_seed(0), i32::MAX as u32);
        for _ in 0..100_000 {
            let divisor = (rng.u32(..=most) >> rng.u32(..31)).max(1);
            let (factor, shift) = super::reciprocal(divisor);
            let multiple = most / divisor * divisor;
            for a in [0, divisor - 1, divisor, multiple - 1, multiple, most, rng.u32(..most)] {
                assert_eq!(
                    (2 * u64::from(a) * u64::from(factor)) >> (32 + shift),
                    u64::from(a / divisor)
                );
            }
        }
    }
}
