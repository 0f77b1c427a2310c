//! Declares a buffer, with the functions that load and store its elements.
//!
//! A buffer has its host layout, so narrow types share words. Four aligned elements, a quad, are
//! always whole words.

use gradloom_kernel::DType;

use super::ops::type_name;

/// One buffer of a shader.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    /// A position among the kernel's buffers, which the scratch buffers follow.
    pub buffer: usize,
    /// Whether the shader stores to it.
    pub written: bool,
}

/// The ways in which a shader touches a buffer.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Uses {
    pub load: bool,
    pub load_quad: bool,
    pub store: bool,
    pub store_quad: bool,
}

/// The register for the low bits of a word.
fn decode(dtype: DType, bits: &str) -> String {
    match dtype {
        DType::Bool => format!("(({bits}) & 255u) != 0u"),
        DType::U8 => format!("i32(({bits}) & 255u)"),
        _ => format!("{dtype}_decode({bits})"),
    }
}

/// The bits for a register, in the low part of a word.
fn encode(dtype: DType, value: &str) -> String {
    match dtype {
        DType::Bool => format!("u32({value})"),
        DType::U8 => format!("(bitcast<u32>({value}) & 255u)"),
        _ => format!("{dtype}_encode({value})"),
    }
}

fn four(item: impl Fn(usize) -> String) -> String {
    [0, 1, 2, 3].map(item).join(", ")
}

/// The element type of a buffer's array, and the bodies of its four functions.
struct Accessors {
    element: String,
    load: String,
    load_quad: String,
    store: String,
    store_quad: String,
}

/// For types of whole words.
fn plain(id: usize, dtype: DType, by_quads: bool) -> Accessors {
    let scalar = type_name(dtype);
    if by_quads {
        return Accessors {
            element: format!("vec4<{scalar}>"),
            load: format!("return b{id}[i >> 2u][i & 3];"),
            load_quad: format!("return b{id}[i >> 2u];"),
            store: String::new(),
            store_quad: format!("b{id}[i >> 2u] = v;"),
        };
    }
    Accessors {
        element: scalar.into(),
        load: format!("return b{id}[i];"),
        load_quad: format!("return vec4({});", four(|lane| format!("b{id}[i + {lane}]"))),
        store: format!("b{id}[i] = v;"),
        store_quad: [0, 1, 2, 3].map(|lane| format!("b{id}[i + {lane}] = v[{lane}];")).join(" "),
    }
}

/// For 32-bit types that are stored only by quads, where two 64-bit moves beat four of 32 bits.
fn paired(id: usize, dtype: DType) -> Accessors {
    let t = type_name(dtype);
    let split = "vec4(vec2u(w), vec2u(w >> vec2u(32u))).xzyw";
    let join = "vec2<u64>(w.xz) | (vec2<u64>(w.yw) << vec2u(32u))";
    Accessors {
        element: "vec2<u64>".into(),
        load: format!(
            "return bitcast<{t}>(u32(b{id}[i >> 2u][(i >> 1u) & 1] >> (u32(i & 1) * 32u)));"
        ),
        load_quad: format!("let w = b{id}[i >> 2u]; return bitcast<vec4<{t}>>({split});"),
        store: String::new(),
        store_quad: format!("let w = bitcast<vec4u>(v); b{id}[i >> 2u] = {join};"),
    }
}

/// For types that share words. A lone store flips only its own bits, atomically.
fn packed(id: usize, dtype: DType, atomic: bool) -> Accessors {
    let (bits, per_word) = (8 * dtype.size(), 4 / dtype.size());
    let place = |i: &str| format!("b{id}[({i}) >> {}u]", per_word.ilog2());
    let word = |i: &str| if atomic { format!("atomicLoad(&{})", place(i)) } else { place(i) };
    let shift = format!("(u32(i & {}) * {bits}u)", per_word - 1);
    let (mut reads, mut writes) = (String::new(), Vec::new());
    for first in (0..4).step_by(per_word) {
        let i = format!("i + {first}");
        reads += &format!("let w{} = {}; ", first / per_word, word(&i));
        let parts = (0..per_word).map(|lane| {
            format!("({} << {}u)", encode(dtype, &format!("v[{}]", first + lane)), lane * bits)
        });
        let value = Vec::from_iter(parts).join(" | ");
        writes.push(match atomic {
            true => format!("atomicStore(&{}, {value});", place(&i)),
            false => format!("{} = {value};", place(&i)),
        });
    }
    let lane =
        |lane| decode(dtype, &format!("w{} >> {}u", lane / per_word, lane % per_word * bits));
    let change = format!("(({} >> {shift}) ^ {})", word("i"), encode(dtype, "v"));
    let mask = (1u32 << bits) - 1;
    Accessors {
        element: if atomic { "atomic<u32>" } else { "u32" }.into(),
        load: format!("return {};", decode(dtype, &format!("{} >> {shift}", word("i")))),
        load_quad: format!("{reads}return vec4({});", four(lane)),
        store: format!("atomicXor(&{}, ({change} & {mask}u) << {shift});", place("i")),
        store_quad: writes.join(" "),
    }
}

impl Uses {
    pub fn written(self) -> bool {
        self.store || self.store_quad
    }

    /// The declarations for buffer `id`, bound at `slot`.
    pub fn declare(self, id: usize, slot: usize, dtype: DType, by_pairs: bool) -> String {
        // A store to one component of a vector may rewrite the others.
        let by_quads = (self.load_quad || self.store_quad) && !self.store;
        let Accessors { element, load, load_quad, store, store_quad } = match dtype.size() {
            1 | 2 => packed(id, dtype, self.store),
            _ if by_quads && by_pairs => paired(id, dtype),
            _ => plain(id, dtype, by_quads),
        };
        let (mode, t) = (if self.written() { "read_write" } else { "read" }, type_name(dtype));
        let mut text =
            format!("@group(0) @binding({slot}) var<storage, {mode}> b{id}: array<{element}>;\n");
        let functions = [
            (self.load, format!("load{id}(i: i32) -> {t}"), load),
            (self.load_quad, format!("load_quad{id}(i: i32) -> vec4<{t}>"), load_quad),
            (self.store, format!("store{id}(i: i32, v: {t})"), store),
            (self.store_quad, format!("store_quad{id}(i: i32, v: vec4<{t}>)"), store_quad),
        ];
        for (_, head, body) in functions.into_iter().filter(|function| function.0) {
            text += &format!("fn {head} {{ {body} }}\n");
        }
        text
    }
}
