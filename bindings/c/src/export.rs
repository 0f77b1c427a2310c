//! The functions of ops, each a thin shim over the registry.

use gradloom::{Result, registry::OpEntry};

use crate::{inputs::Input, outputs::Output, status::refusal};

/// The op of this name among a user's.
pub fn find_in<'a>(ops: &'a [OpEntry], name: &str) -> Result<&'a OpEntry> {
    ops.iter()
        .find(|op| op.name() == name)
        .ok_or_else(|| refusal(format_args!("unknown op `{name}`")))
}

/// Calls an op. `inputs` are for its first parameters, and the rest have their defaults.
pub fn call(op: &OpEntry, inputs: &[&dyn Input], outputs: &[&dyn Output]) -> Result<()> {
    let convert = || {
        outputs.iter().try_for_each(|output| output.check())?;
        let named = op.params().iter().zip(inputs);
        named.map(|(&name, input)| Ok((name, input.arg(name)?))).collect::<Result<_>>()
    };
    let arguments = convert().map_err(|error| error.about(op.name()))?;
    let mut results = op.call(&arguments)?.into_iter();
    outputs.iter().try_for_each(|output| output.take(&mut results))
}

/// A pointer that is null, or to a struct whose first field is a `size_t` that holds its size.
#[repr(transparent)]
pub struct Options<T>(*const T);

impl<T> Options<T> {
    /// The options, unless the caller wants the defaults.
    pub fn get(&self, function: &str) -> Result<Option<&T>> {
        if self.0.is_null() {
            return Ok(None);
        }
        // SAFETY: every version of the struct starts with its size.
        if unsafe { self.0.cast::<usize>().read() } != size_of::<T>() {
            let cause =
                "`options` must start from the `_defaults` function of this library's header";
            return Err(refusal(cause).about(function));
        }
        // SAFETY: it is not null, and has the size of this version.
        Ok(Some(unsafe { &*self.0 }))
    }
}

/// Exports the function of an op, and the one that takes options if it has any.
#[macro_export]
#[doc(hidden)]
macro_rules! export {
    (
        $op:expr, $function:ident($($input:ident: $Input:ty),*) -> ($($output:ident: $Output:ty),*)
    ) => {
        const _: () = {
            #[unsafe(export_name = stringify!($function))]
            extern "C" fn shim($($input: $Input,)* $($output: $Output),*) -> Status {
                guard(|| call($op, &[$(&$input),*], &[$(&$output),*]))
            }
        };
    };
    (
        $op:expr, $function:ident($($input:ident: $Input:ty),*) -> ($($output:ident: $Output:ty),*),
        $with:ident { $($field:ident: $Field:ty),* }
    ) => {
        $crate::export!($op, $function($($input: $Input),*) -> ($($output: $Output),*));
        const _: () = {
            #[repr(C)]
            struct Fields {
                struct_size: usize,
                $($field: $Field),*
            }

            #[unsafe(export_name = stringify!($with))]
            extern "C" fn shim(
                $($input: $Input,)* options: Options<Fields>, $($output: $Output),*
            ) -> Status {
                guard(|| match options.get(stringify!($with))? {
                    Some(rare) => call($op, &[$(&$input,)* $(&rare.$field),*], &[$(&$output),*]),
                    None => call($op, &[$(&$input),*], &[$(&$output),*]),
                })
            }
        };
    };
}
