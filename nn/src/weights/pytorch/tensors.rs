//! Finds the tensors in a pickle, and names each by the keys that lead to it.

use gradloom_ops::DType;

use super::pickle::{Call, Id, Object, Pickle};
use crate::encoding::Encoding;

/// Bounds on a search, since a small pickle can share its parts exponentially often.
const MAX_DEPTH: usize = 100;
const MAX_VISITS: usize = 8_000_000;
const MAX_NAME_BYTES: usize = 1000;
const MAX_TENSORS: usize = 1 << 17;
const MAX_DIMS: usize = 32;

/// The name of each type's storage, if it has one, and of the type.
const TYPES: [(&str, &str, Encoding); 15] = [
    ("Float", "float32", Encoding::Own(DType::F32)),
    ("Double", "float64", Encoding::Own(DType::F64)),
    ("Half", "float16", Encoding::Own(DType::F16)),
    ("BFloat16", "bfloat16", Encoding::Own(DType::BF16)),
    ("Long", "int64", Encoding::Own(DType::I64)),
    ("Int", "int32", Encoding::Own(DType::I32)),
    ("Short", "int16", Encoding::Own(DType::I16)),
    ("Char", "int8", Encoding::Own(DType::I8)),
    ("Byte", "uint8", Encoding::Own(DType::U8)),
    ("Bool", "bool", Encoding::Own(DType::Bool)),
    ("ComplexFloat", "complex64", Encoding::Own(DType::C64)),
    ("ComplexDouble", "complex128", Encoding::Own(DType::C128)),
    ("", "uint16", Encoding::U16),
    ("", "uint32", Encoding::U32),
    ("", "uint64", Encoding::U64),
];

/// The type that a class of storages, or a type's own name, stands for.
pub(super) fn encoding(name: &str) -> Result<Encoding, String> {
    let last = name.rsplit('.').next().unwrap_or(name);
    let is_named = |storage: &str, dtype: &str| {
        last == dtype || !storage.is_empty() && last.strip_suffix("Storage") == Some(storage)
    };
    let found = TYPES.into_iter().find(|(storage, dtype, _)| is_named(storage, dtype));
    found
        .map(|(.., encoding)| encoding)
        .ok_or(format!("is of type {last:.50}, which gradloom lacks"))
}

/// A strided view of a storage, in elements.
pub(super) struct View {
    pub storage: String,
    pub offset: u64,
    pub shape: Vec<usize>,
    pub strides: Vec<usize>,
    /// Or why it cannot be read.
    pub encoding: Result<Encoding, String>,
}

/// Each tensor with its name, or why it cannot be read.
pub(super) type Found = Vec<(String, Result<View, String>)>;

pub(super) fn find(pickle: &Pickle) -> Result<Found, String> {
    let mut search = Search { pickle, found: Vec::new(), path: Vec::new(), visits: 0 };
    search.visit(pickle.root, "").map(|()| search.found)
}

struct Search<'a> {
    pickle: &'a Pickle,
    found: Found,
    /// The objects that lead to the present one, which a cycle would meet again.
    path: Vec<Id>,
    visits: usize,
}

impl Search<'_> {
    fn count_visit(&mut self) -> Result<(), String> {
        self.visits += 1;
        if self.visits > MAX_VISITS || self.path.len() > MAX_DEPTH || self.found.len() > MAX_TENSORS
        {
            return Err("has a pickle that is too large or too deeply nested".into());
        }
        Ok(())
    }

    fn visit(&mut self, id: Id, name: &str) -> Result<(), String> {
        self.count_visit()?;
        if self.path.contains(&id) {
            return Ok(());
        }
        self.path.push(id);
        match self.pickle.get(id) {
            Object::Items(items) => self.visit_items(items, name)?,
            Object::Entries(_) => self.visit_entries(id, name, &[])?,
            Object::Call(call) => self.visit_call(id, call, name)?,
            _ => {}
        }
        self.path.pop();
        Ok(())
    }

    fn visit_member(
        &mut self,
        id: Id,
        name: &str,
        key: impl std::fmt::Display,
    ) -> Result<(), String> {
        match self.pickle.get(id) {
            Object::Items(_) | Object::Entries(_) | Object::Call(_) => {
                let dot = if name.is_empty() { "" } else { "." };
                self.visit(id, &format!("{name:.MAX_NAME_BYTES$}{dot}{key:.MAX_NAME_BYTES$}"))
            }
            _ => self.count_visit(),
        }
    }

    fn visit_items(&mut self, items: &[Id], name: &str) -> Result<(), String> {
        items.iter().enumerate().try_for_each(|(at, &item)| self.visit_member(item, name, at))
    }

    fn visit_entries(&mut self, id: Id, name: &str, left_out: &[Id]) -> Result<(), String> {
        let pickle = self.pickle;
        for (at, &[key, value]) in pickle.entries(id).iter().enumerate() {
            self.visits += left_out.len();
            match pickle.text(key) {
                key @ Some(_) if left_out.iter().any(|&other| pickle.text(other) == key) => {
                    self.count_visit()?
                }
                Some(key) => self.visit_member(value, name, key)?,
                None => self.visit_member(value, name, pickle.int(key).unwrap_or(at as i64))?,
            }
        }
        Ok(())
    }

    fn visit_call(&mut self, id: Id, call: &Call, name: &str) -> Result<(), String> {
        let pickle = self.pickle;
        let (mut function, mut arguments) =
            (pickle.text(call.function), pickle.items(call.arguments));
        // A subclass, or a tensor with attributes, wraps the call that makes the plain tensor.
        if let (Some("torch._tensor._rebuild_from_type_v2"), Some(&[inner, _, own, _])) =
            (function, arguments)
        {
            (function, arguments) = (pickle.text(inner), pickle.items(own));
        }
        let arguments = arguments.unwrap_or_default();
        let view =
            match (function.and_then(|it| it.strip_prefix("torch._utils._rebuild_")), arguments) {
                (Some("parameter" | "parameter_with_state"), &[data, ..]) => {
                    return self.visit(data, name);
                }
                (Some(kind @ ("tensor" | "tensor_v2" | "tensor_v3")), _) => {
                    Ok(view(pickle, arguments, kind == "tensor_v3")
                        .ok_or(format!("is damaged at `{name}`"))?)
                }
                (Some(kind), _) => {
                    Err(format!("is a {kind:.50}, which gradloom lacks: save it as a plain tensor"))
                }
                (None, _) => return self.visit_object(id, call, name),
            };
        if name.len() > MAX_NAME_BYTES {
            return Err(format!("has a name of more than {MAX_NAME_BYTES} bytes"));
        }
        self.found.push((if name.is_empty() { "tensor" } else { name }.into(), view));
        Ok(())
    }

    fn visit_object(&mut self, id: Id, call: &Call, name: &str) -> Result<(), String> {
        let pickle = self.pickle;
        let arguments = pickle.items(call.arguments).unwrap_or_default();
        match (pickle.text(call.function), arguments) {
            // Python 2 gave an ordered dictionary its pairs as an argument.
            (Some("collections.OrderedDict"), &[pairs]) => {
                for &pair in pickle.items(pairs).unwrap_or_default() {
                    let Some(&[key, value]) = pickle.items(pair) else {
                        return Err(format!("is damaged at `{name}`"));
                    };
                    self.visit_member(value, name, pickle.text(key).unwrap_or_default())?;
                }
            }
            _ => self.visit_items(arguments, name)?,
        }
        self.visit_items(&call.items, name)?;
        self.visit_entries(id, name, &[])?;
        let Some(state) = call.state else { return Ok(()) };
        self.visits += pickle.entries(state).len();
        let [Some(parameters), Some(buffers), Some(modules)] =
            ["_parameters", "_buffers", "_modules"].map(|key| pickle.entry(state, key))
        else {
            return self.visit(state, name);
        };
        // A whole module gives the names of its `state_dict`.
        let transient = pickle.entry(state, "_non_persistent_buffers_set").and_then(|set| {
            match pickle.get(set) {
                Object::Call(call) => pickle.items(*pickle.items(call.arguments)?.first()?),
                _ => pickle.items(set),
            }
        });
        self.visit_entries(parameters, name, &[])?;
        self.visit_entries(buffers, name, transient.unwrap_or_default())?;
        self.visit_entries(modules, name, &[])
    }
}

/// The class and the key of the storage that a persistent name stands for.
pub(super) fn storage(pickle: &Pickle, id: Id) -> Option<(&str, &str)> {
    let Object::Persistent(name) = pickle.get(id) else { return None };
    match *pickle.items(*name)? {
        // A sixth item that is not `None` makes it a part of another storage, as before PyTorch 0.4.
        [.., part] if matches!(pickle.get(part), Object::Items(_)) => None,
        [_, class, key, _, _] | [_, class, key, _, _, _] => {
            Some((pickle.text(class)?, pickle.text(key)?))
        }
        _ => None,
    }
}

/// From a storage, an offset, a shape, strides, two things that do not matter, perhaps a type, and perhaps flags.
fn view(pickle: &Pickle, arguments: &[Id], has_type: bool) -> Option<View> {
    let &[stored, offset, shape, strides, ..] = arguments else { return None };
    let sizes = |id| -> Option<Vec<usize>> {
        let items = pickle.items(id).filter(|items| items.len() <= MAX_DIMS)?;
        items.iter().map(|&size| pickle.int(size)?.try_into().ok()).collect()
    };
    let ((class, key), shape, strides) = (storage(pickle, stored)?, sizes(shape)?, sizes(strides)?);
    let class = if has_type { pickle.text(*arguments.get(6)?)? } else { class };
    let is_lazy = arguments
        .get(6 + usize::from(has_type))
        .is_some_and(|&flags| !pickle.entries(flags).is_empty());
    let encoding = match is_lazy {
        true => {
            Err("is a lazy conjugate or negation: save its `resolve_conj().resolve_neg()`".into())
        }
        false => encoding(class),
    };
    let offset = pickle.int(offset)?.try_into().ok()?;
    (shape.len() == strides.len() && key.len() <= MAX_NAME_BYTES).then(|| View {
        storage: key.into(),
        offset,
        shape,
        strides,
        encoding,
    })
}
