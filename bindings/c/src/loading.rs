//! The ops of specs that are loaded at run time.

use std::{collections::BTreeMap, sync::Mutex};

use gradloom::{
    LoadedOps, Result, Tensor,
    registry::{Arg, ToArg},
};

use crate::{
    inputs::{
        Array, DTypeCode, Floats, GeneratorRef, Input, List, Ref, TensorRef, Tensors, Text, Texts,
        Value,
    },
    outputs::{ListOut, Out, Output, Owned, TensorOut},
    status::{Status, guard, refusal, silent},
};

/// `gradloom_argument`. Only the field that `kind` names is looked at.
#[repr(C)]
struct Argument {
    name: Text,
    kind: i32,
    dtype: DTypeCode,
    value: Value,
    tensor: TensorRef,
    tensors: Tensors,
    floats: Floats,
    generator: GeneratorRef,
}

impl Argument {
    fn get(&self) -> Result<(&str, Arg)> {
        let name = self.name.get("name")?;
        let input: &dyn Input = match self.kind {
            0 => &self.value,
            1 => &self.tensor,
            2 => return Ok((name, self.tensors.arg(name)?)),
            3 => &self.floats,
            4 => &self.dtype,
            5 => &self.generator,
            kind => return Err(refusal(format_args!("`{name}` is of the unknown kind {kind}"))),
        };
        Ok((name, if input.is_null() { Arg::None } else { input.arg(name)? }))
    }
}

fn call(
    ops: &LoadedOps,
    name: &Text,
    arguments: &List<Argument>,
    outputs: &[&dyn Output],
) -> Result<()> {
    let name = name.get("name")?;
    let convert = || {
        outputs.iter().try_for_each(|output| output.check())?;
        arguments.get("arguments")?.iter().map(Argument::get).collect::<Result<Vec<_>>>()
    };
    let arguments = convert().map_err(|error| error.about(name))?;
    let named = Vec::from_iter(arguments.iter().map(|(name, it)| (*name, it as &dyn ToArg)));
    let results: Vec<Tensor> = ops.call_with(name, &[], &named)?;
    let mut results = results.into_iter();
    outputs.iter().try_for_each(|output| output.take(&mut results))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_load_ops(path: Text, out: Out<Owned<LoadedOps>>) -> Status {
    guard(|| out.fill(|| Ok(Some(Box::new(gradloom::load_ops(path.get("path")?)?)))))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_ops_call(
    ops: Ref<LoadedOps>,
    name: Text,
    arguments: Array<Argument>,
    count: usize,
    out: ListOut,
) -> Status {
    guard(|| call(ops.get("ops")?, &name, &List::join(arguments, count), &[&out]))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_ops_free(ops: Owned<LoadedOps>) {
    silent(|| drop(ops));
}

/// The ops of a generated header's specs.
fn embedded(mut specs: Texts) -> Result<LoadedOps> {
    static LOADED: Mutex<BTreeMap<Vec<u8>, LoadedOps>> = Mutex::new(BTreeMap::new());
    let loaded = || LOADED.lock().expect("nothing that holds it panics");
    let key = specs.next().ok_or_else(|| refusal("`specs` has no key"))?;
    if let Some(ops) = loaded().get(&key) {
        return Ok(ops.clone());
    }
    let mut texts = Vec::new();
    while let Some(name) = specs.next() {
        let text = Vec::from_iter(specs.by_ref().flatten());
        texts.push([name, text].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()));
    }
    let ops = LoadedOps::from_specs(&Vec::from_iter(
        texts.iter().map(|[name, text]| (&**name, &**text)),
    ))?;
    loaded().insert(key, ops.clone());
    Ok(ops)
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_call_specs(
    specs: Texts,
    name: Text,
    arguments: Array<Argument>,
    count: usize,
    places: Array<TensorOut>,
    place_count: usize,
    list: Option<&ListOut>,
) -> Status {
    guard(|| {
        let places = List::join(places, place_count);
        let places = places.get("places")?.iter().map(|place| place as &dyn Output);
        let outputs = Vec::from_iter(places.chain(list.map(|list| list as &dyn Output)));
        call(&embedded(specs)?, &name, &List::join(arguments, count), &outputs)
    })
}
