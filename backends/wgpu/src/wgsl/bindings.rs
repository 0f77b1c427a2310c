//! Declares a buffer, with the functions that load and store its elements.
//!
//! A buffer has its host layout, so narrow types share words. Four aligned elements, a quad, are
//! always whole words.

use gradloom_kernel::DType;

use super::ops::type_name;

/// One buffer of a shader.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binding {
    /// A position among the kernel's buffers, which the scratch buffers follow.
    pub buffer: usize,
    /// Which of its pages. A buffer that fits a binding has one.
    pub page: usize,
    /// Whether the shader stores to it.
    pub written: bool,
}

/// The ways in which a shader touches a buffer.
#[derive(Clone, Copy)]
pub struct Uses {
    pub dtype: DType,
    /// Whether a quad of 32-bit numbers may move as two 64-bit integers.
    pub by_pairs: bool,
    /// Whether `f16` is the device's own type.
    pub halves: bool,
    pub load: bool,
    pub load_quad: bool,
    /// Of a half type, as bare words. The buffer is then not written.
    pub load_octet: bool,
    pub store: bool,
    pub store_quad: bool,
}

/// The register for the low bits of a word.
pub fn decode(dtype: DType, bits: &str) -> String {
    match dtype {
        DType::Bool => format!("(({bits}) & 255u) != 0u"),
        DType::U8 => format!("i32(({bits}) & 255u)"),
        DType::I8 | DType::I16 => {
            let unused = 32 - 8 * dtype.size();
            format!("(bitcast<i32>(({bits}) << {unused}u) >> {unused}u)")
        }
        _ => format!("{dtype}_decode({bits})"),
    }
}

/// The bits for a register, in the low part of a word.
fn encode(dtype: DType, value: &str) -> String {
    match dtype {
        DType::Bool => format!("u32({value})"),
        DType::U8 | DType::I8 => format!("(bitcast<u32>({value}) & 255u)"),
        DType::I16 => format!("(bitcast<u32>({value}) & 65535u)"),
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
fn plain(id: &str, dtype: DType, by_quads: bool) -> Accessors {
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

/// For `f16` as the device's own type.
fn native_halves(id: &str, by_quads: bool) -> Accessors {
    if by_quads {
        return Accessors {
            element: "vec4h".into(),
            load: format!("return f32(b{id}[i >> 2u][i & 3]);"),
            load_quad: format!("return vec4f(b{id}[i >> 2u]);"),
            store: String::new(),
            store_quad: format!("b{id}[i >> 2u] = vec4h(v);"),
        };
    }
    Accessors {
        element: "f16".into(),
        load: format!("return f32(b{id}[i]);"),
        load_quad: format!("return vec4({});", four(|lane| format!("f32(b{id}[i + {lane}])"))),
        store: format!("b{id}[i] = f16(v);"),
        store_quad: [0, 1, 2, 3]
            .map(|lane| format!("b{id}[i + {lane}] = f16(v[{lane}]);"))
            .join(" "),
    }
}

/// For a half type that is loaded by octets too.
fn in_octets(id: &str, dtype: DType) -> Accessors {
    let half =
        |word: &str, shift: &str| decode(dtype, &format!("b{id}[i >> 3u][{word}] >> {shift}"));
    let lane =
        |lane: usize| half(&format!("(i & 4) / 2 + {}", lane / 2), &format!("{}u", lane % 2 * 16));
    Accessors {
        element: "vec4u".into(),
        load: format!("return {};", half("(i & 7) / 2", "(u32(i & 1) * 16u)")),
        load_quad: format!("return vec4({});", four(lane)),
        store: String::new(),
        store_quad: String::new(),
    }
}

/// For 32-bit types that are stored only by quads, where two 64-bit moves beat four of 32 bits.
fn paired(id: &str, dtype: DType) -> Accessors {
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

/// For types that share words. A lone store clears and then sets its own bits, atomically. A word
/// that others may be changing is read by a change too, since `atomicLoad` is a plain load in HLSL.
fn packed(id: &str, dtype: DType, atomic: bool) -> Accessors {
    let (bits, per_word) = (8 * dtype.size(), 4 / dtype.size());
    let place = |i: &str| format!("b{id}[({i}) >> {}u]", per_word.ilog2());
    let word = |i: &str| if atomic { format!("atomicOr(&{}, 0u)", place(i)) } else { place(i) };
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
    let own = |bits: &str| format!("({bits} << {shift})");
    let (clear, set) = (own(&format!("{}u", (1u32 << bits) - 1)), own(&encode(dtype, "v")));
    Accessors {
        element: if atomic { "atomic<u32>" } else { "u32" }.into(),
        load: format!("return {};", decode(dtype, &format!("{} >> {shift}", word("i")))),
        load_quad: format!("{reads}return vec4({});", four(lane)),
        store: format!("atomicAnd(&{0}, ~{clear}); atomicOr(&{0}, {set});", place("i")),
        store_quad: writes.join(" "),
    }
}

/// A function that touches a buffer.
struct Signature {
    name: &'static str,
    /// The type of what it loads or stores.
    value: String,
    stores: bool,
}

impl Signature {
    fn define(&self, id: &str, body: &str) -> String {
        let Signature { name, value, .. } = self;
        match self.stores {
            true => format!("fn {name}{id}(i: i32, v: {value}) {{ {body} }}\n"),
            false => format!("fn {name}{id}(i: i32) -> {value} {{ {body} }}\n"),
        }
    }

    /// The statement that hands a call on to another buffer.
    fn forward(&self, id: &str, position: &str) -> String {
        match self.stores {
            true => format!("{}{id}({position}, v);", self.name),
            false => format!("return {}{id}({position});", self.name),
        }
    }
}

impl Uses {
    /// No use yet.
    pub fn of(dtype: DType, by_pairs: bool) -> Uses {
        Uses {
            dtype,
            by_pairs,
            halves: false,
            load: false,
            load_quad: false,
            load_octet: false,
            store: false,
            store_quad: false,
        }
    }

    pub fn any(self) -> bool {
        self.load || self.load_quad || self.load_octet || self.written()
    }

    pub fn written(self) -> bool {
        self.store || self.store_quad
    }

    /// The functions as far as they are used: those of [`Accessors`] in order, and that for octets.
    fn signatures(self) -> [Option<Signature>; 5] {
        let (one, quad) = (type_name(self.dtype), &format!("vec4<{}>", type_name(self.dtype)));
        let all = [
            (self.load, "load", one, false),
            (self.load_quad, "load_quad", quad, false),
            (self.store, "store", one, true),
            (self.store_quad, "store_quad", quad, true),
            (self.load_octet, "load_octet", "vec4u", false),
        ];
        all.map(|(used, name, value, stores)| {
            used.then(|| Signature { name, value: value.into(), stores })
        })
    }

    /// The declarations for buffer `id`, bound at `slot`.
    pub fn declare(self, id: &str, slot: usize) -> String {
        // A store to one component of a vector may rewrite the others.
        let by_quads = (self.load_quad || self.store_quad) && !self.store;
        let Accessors { element, load, load_quad, store, store_quad } = match self.dtype.size() {
            2 if self.load_octet => in_octets(id, self.dtype),
            2 if self.halves && self.dtype == DType::F16 => native_halves(id, by_quads),
            1 | 2 => packed(id, self.dtype, self.store),
            4 if by_quads && self.by_pairs => paired(id, self.dtype),
            _ => plain(id, self.dtype, by_quads),
        };
        let mode = if self.written() { "read_write" } else { "read" };
        let mut text =
            format!("@group(0) @binding({slot}) var<storage, {mode}> b{id}: array<{element}>;\n");
        let bodies = [load, load_quad, store, store_quad, format!("return b{id}[i >> 3u];")];
        for (signature, body) in self.signatures().iter().zip(bodies) {
            text.extend(signature.iter().map(|signature| signature.define(id, &body)));
        }
        text
    }

    /// The functions for buffer `id` that choose among its bound pages, `{id}_0` and so on.
    /// `starts` has the first position of each page but the first. No quad straddles two.
    pub fn declare_choice(self, id: &str, mask: &str, starts: &[String]) -> String {
        let define = |signature: Signature| {
            let on_page = |page| signature.forward(&format!("{id}_{page}"), &format!("i & {mask}"));
            let earlier = starts.iter().enumerate();
            let earlier =
                earlier.map(|(page, end)| format!("if (i < {end}) {{ {} }} else ", on_page(page)));
            let body = format!("{}{{ {} }}", String::from_iter(earlier), on_page(starts.len()));
            signature.define(id, &body)
        };
        self.signatures().into_iter().flatten().map(define).collect()
    }
}
