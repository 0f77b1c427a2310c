//! Finds the template for a kernel and a tiling, and binds it to their sizes.

use std::sync::Arc;

use gradloom_kernel::{Access, ByteCache, IndexMap, Instr, Kernel, Kind};
use smallvec::SmallVec;

use super::{
    MAJOR, MINOR, Place, PlaceClass, Program, SCALAR, Shape, Template, Tiling, TilingClass,
    frame::View, lower::Lowering, prefetch,
};
use crate::{
    axes::Side,
    caches::{Caches, Structure},
    memory::Arena,
    pattern::{Pattern, Patterns},
};

/// Room for a few thousand templates of a dozen steps.
const TEMPLATE_BYTES: usize = 8 << 20;

/// Templates, by the structure of their kernel and the classes of its tiling and its places.
pub struct Templates {
    known: ByteCache<Box<[u64]>, Arc<Template>>,
    /// The bytes in all that were ever made.
    pub made_bytes: u64,
}

impl Templates {
    pub fn new() -> Templates {
        Templates { known: ByteCache::new(TEMPLATE_BYTES), made_bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.known.bytes()
    }

    fn get(
        &mut self,
        (kernel, structure): (&Kernel, Structure),
        tiling: TilingClass,
        places: &[PlaceClass],
    ) -> Arc<Template> {
        let mut key = SmallVec::<[u64; 8]>::from_slice(&[structure.id, tiling.bits()]);
        for places in places.chunks(8) {
            key.push(places.iter().fold(0, |word, place| word << 8 | place.bits()));
        }
        self.known.get(&key[..]).cloned().unwrap_or_else(|| {
            let template = Arc::new(Lowering::template(kernel, tiling, places));
            self.made_bytes += template.bytes() as u64;
            self.known.insert(key[..].into(), template.clone(), template.bytes() + 8 * key.len());
            template
        })
    }
}

impl Template {
    fn bytes(&self) -> usize {
        let Template { steps, phases, accumulators, slots, widened, .. } = self;
        let lists = size_of_val(&**phases) + size_of_val(&**accumulators) + size_of_val(&**slots);
        size_of::<Template>() + size_of_val(&**steps) + size_of_val(&**widened) + lists
    }
}

fn bits<const N: usize>(first: usize, flags: [bool; N]) -> u64 {
    flags.into_iter().fold(first as u64, |bits, flag| bits << 1 | u64::from(flag))
}

impl TilingClass {
    fn of(tiling: &Tiling) -> TilingClass {
        let Tiling { level, folded, chunked, .. } = *tiling;
        let (widest, goes_by_rows) = (tiling.widest(), tiling.goes_by_rows());
        TilingClass { level, widest, folded, goes_by_rows, chunked }
    }

    /// What the backend's level does not decide.
    fn bits(self) -> u64 {
        let TilingClass { level: _, widest, folded, goes_by_rows, chunked } = self;
        bits(widest << 2 | folded, [goes_by_rows, chunked])
    }
}

impl PlaceClass {
    fn of(place: &Place, shape: Shape, tiling: &Tiling) -> PlaceClass {
        PlaceClass {
            buffer: place.buffer,
            is_clipped: place.clip.is_some(),
            shape,
            is_fixed: tiling.stepped.iter().all(|&axis| place.map.strides[axis] == 0),
            has_contiguous_rows: place.line.is_contiguous(),
            is_laid_out_as_tile: place.is_laid_out_as_tile(tiling),
            has_regular_rows: place.has_regular_rows(tiling),
        }
    }

    /// What the kernel's structure does not decide, in at most 8 bits.
    fn bits(&self) -> u64 {
        let flags = [
            self.is_fixed,
            self.has_contiguous_rows,
            self.is_laid_out_as_tile,
            self.has_regular_rows,
        ];
        bits(self.shape, flags)
    }
}

/// The places of a kernel, being listed.
struct Places<'a> {
    tiling: &'a Tiling,
    patterns: &'a mut Patterns,
    places: Vec<Place>,
    classes: SmallVec<[PlaceClass; 16]>,
}

impl Places<'_> {
    /// One for each map of the body, with a load's guards after it, and then one for each write.
    fn add_all(&mut self, kernel: &Kernel) {
        for instr in &kernel.body {
            match *instr {
                Instr::Index(ref map) => self.add(map, None, None, (0, 0)),
                Instr::Load(ref access, _) => {
                    let is_guarded = !access.guards.is_empty();
                    let clip = is_guarded.then(|| kernel.buffers[access.buffer].len);
                    self.add(&access.map, Some(access), clip, (0, 0));
                    for guard in &access.guards {
                        self.add(&guard.map, None, Some(guard.limit), (0, 0));
                    }
                }
                Instr::Gather { ref access, stride, limit, .. } => {
                    self.add(&access.map, Some(access), None, (stride, limit));
                }
                _ => {}
            }
        }
        for store in &kernel.stores {
            self.add(&store.access.map, Some(&store.access), None, (0, 0));
        }
        if let Kind::Scatter(s) = &kernel.kind {
            self.add(&s.target.map, Some(&s.target), None, (s.stride, s.limit));
        }
    }

    fn add(
        &mut self,
        map: &IndexMap,
        access: Option<&Access>,
        clip: Option<usize>,
        indexed: (isize, usize),
    ) {
        let (buffer, shift) = access.map_or((usize::MAX, None), |it| (it.buffer, it.shift));
        let shape = self.tiling.shape_of(map);
        let [lines, line] = match self.places.last() {
            Some(last) if last.map.strides == map.strides => {
                [last.lines.clone(), last.line.clone()]
            }
            _ => self.patterns(map, shape),
        };
        let place = Place { map: map.clone(), lines, line, buffer, shift, clip, indexed };
        self.classes.push(PlaceClass::of(&place, shape, self.tiling));
        self.places.push(place);
    }

    fn widen(&mut self, place: usize, shape: Shape) {
        let mut place = self.places[place].clone();
        [place.lines, place.line] = self.patterns(&place.map, shape);
        self.places.push(place);
    }

    fn patterns(&mut self, map: &IndexMap, shape: Shape) -> [Pattern; 2] {
        let mut pattern = |side: &Side, varies: bool| match varies {
            true => self.patterns.of(side.walk(map)),
            false => self.patterns.point(),
        };
        let Tiling { major, minor, .. } = self.tiling;
        [pattern(major, shape & MAJOR != 0), pattern(minor, shape & MINOR != 0)]
    }
}

impl Program {
    /// The program for a kernel, which may have had its axes regrouped since `structure` was found.
    pub fn new(
        kernel: &Kernel,
        structure: Structure,
        tiling: Tiling,
        caches: &mut Caches,
    ) -> Program {
        let mut all = Places {
            tiling: &tiling,
            patterns: &mut caches.patterns,
            places: Vec::with_capacity(kernel.buffers.len() + kernel.stores.len()),
            classes: SmallVec::new(),
        };
        all.add_all(kernel);
        let class = TilingClass::of(&tiling);
        let template = caches.templates.get((kernel, structure), class, &all.classes);
        template.widened.iter().for_each(|&(place, shape)| all.widen(place, shape));
        let places = all.places;

        let capacities: [usize; 4] = std::array::from_fn(|shape| tiling.capacity(shape));
        let mut arena = Arena::default();
        arena.take(template.values * size_of::<View>());
        let slots =
            template.slots.iter().map(|&(shape, size)| arena.take(capacities[shape] * size));
        Program {
            slots: slots.collect(),
            streams: prefetch::find(kernel, &template.steps, &tiling, &places),
            scalar_count: capacities[SCALAR],
            scratch_bytes: arena.bytes,
            tiling,
            template,
            places,
        }
    }
}
