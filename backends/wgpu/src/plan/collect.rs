//! Cuts a [`Collect`] into dispatches of one shader, which moves bytes and so serves every type.

use gradloom_kernel::{BufferSpec, Collect};
use smallvec::SmallVec;

use super::Target;
use crate::wgsl::{Module, ShaderDispatch};

/// The most pieces in a dispatch. With the header and the range of workgroups, their table takes
/// 2 KiB of the uniform buffer.
const PIECES: usize = 126;
const TABLE_WORDS: usize = 4 * (1 + PIECES);

/// The most sources that a dispatch binds. Each adds a branch to every load.
const MAX_SOURCES: usize = 15;

const GROUP_SIZE: usize = 64;

/// A buffer of the launch, and one of its pages.
type Page = (usize, usize);

/// One dispatch, which fills adjacent bytes of one page of the output.
pub struct Copies {
    /// The page for each binding of the shader. The output's is the first.
    pub pages: SmallVec<[Page; 1 + MAX_SOURCES]>,
    /// The table that `collect.wgsl` describes, without the zeros that fill it up.
    table: Vec<[u32; 4]>,
}

fn source_slots(target: Target) -> usize {
    MAX_SOURCES.min(target.bindings - 1)
}

impl Copies {
    /// The shader of every dispatch.
    pub fn shader(target: Target) -> ShaderDispatch {
        let (mut module, slots) = (Module::new(), source_slots(target));
        (0..TABLE_WORDS).for_each(|_| _ = module.position(0));
        module.bind_words("output", true);
        let mut cases = String::new();
        for slot in 0..slots {
            module.bind_words(&format!("source{slot}"), false);
            let label = if slot + 1 < slots { format!("case {slot}u") } else { "default".into() };
            cases += &format!("    {label} {{ return source{slot}[word]; }}\n");
        }
        module.declare(format!(
            "fn load_word(slot: u32, word: u32) -> u32 {{\n  switch (slot) {{\n{cases}  }}\n}}"
        ));
        let statements = format!("  collect_word(u32(group) * {GROUP_SIZE}u + local_index);\n");
        module.finish(&statements, GROUP_SIZE).bind(1, |_| unreachable!("it has no sizes"))
    }

    /// The dispatches of a verified routine.
    pub fn of(collect: &Collect, target: Target) -> Vec<Copies> {
        let (dtype, slots) = (collect.dtype, source_slots(target));
        let page_len = |len| target.page_len(BufferSpec { dtype, len }).unwrap_or(len);
        let output_page_len = page_len(collect.output_len());
        let bytes = |elements: usize| (elements * dtype.size()) as u32;
        let (mut all, mut written) = (Vec::<Copies>::new(), 0);
        for mut run in collect.runs() {
            let source_page_len = page_len(collect.sources[run.source]);
            while run.len > 0 {
                let (from, to) = (run.offset % source_page_len, written % output_page_len);
                let len = run.len.min(source_page_len - from).min(output_page_len - to);
                let source = (run.source, run.offset / source_page_len);
                let output = (collect.sources.len(), written / output_page_len);
                if !all.last().is_some_and(|last| last.has_room(source, output, slots)) {
                    let pages = SmallVec::from_slice(&[output]);
                    all.push(Copies { pages, table: vec![[bytes(to), 0, 0, 0]] });
                }
                let last = all.last_mut().expect("there is one with room");
                last.add(source, bytes(from).wrapping_sub(bytes(to)), bytes(to + len));
                (run.offset, run.len, written) = (run.offset + len, run.len - len, written + len);
            }
        }
        // Every slot must be bound.
        all.iter_mut().for_each(|copies| copies.pages.resize(1 + slots, copies.pages[1]));
        all
    }

    fn has_room(&self, source: Page, output: Page, slots: usize) -> bool {
        self.pages[0] == output
            && self.table.len() <= PIECES
            && (self.pages.len() <= slots || self.pages.contains(&source))
    }

    fn add(&mut self, source: Page, distance: u32, end: u32) {
        let binding = self.pages.iter().position(|&page| page == source).unwrap_or_else(|| {
            self.pages.push(source);
            self.pages.len() - 1
        });
        self.table.push([end, distance, binding as u32 - 1, 0]);
        self.table[0] = [self.table[0][0], end, self.table.len() as u32 - 1, 0];
    }

    /// What the uniform buffer holds.
    pub fn words(&self) -> impl Iterator<Item = i32> {
        let table = self.table.as_flattened().iter().map(|&word| word as i32);
        let zeros = std::iter::repeat_n(0, TABLE_WORDS + 3 - table.len());
        table.chain(zeros).chain([self.groups() as i32])
    }

    pub fn groups(&self) -> usize {
        let [first, end, ..] = self.table[0];
        ((end.div_ceil(4) - first / 4) as usize).div_ceil(GROUP_SIZE)
    }

    /// About how long it takes to read and write its words.
    pub fn seconds(&self, target: Target) -> f64 {
        8.0 * (self.groups() * GROUP_SIZE) as f64 / target.speed.bytes
    }

    pub fn bytes(&self) -> usize {
        size_of::<Copies>() + size_of_val(&*self.table)
    }
}
