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

/// A pointer that is null, or to a struct that starts with a `size_t`: the number of its other fields.
///
/// Its size would not do, as a later version's field may lie in an earlier one's padding.
#[repr(transparent)]
pub struct Options(*const usize);

/// The fields of some options, to be taken in order and as the types that the header gives them.
pub struct Fields<'a> {
    options: &'a Options,
    /// Where the last field taken ends.
    end: usize,
    left: usize,
}

impl Options {
    /// The fields, of which this version of the library has `known`.
    pub fn fields(&self, function: &str, known: usize) -> Result<Fields<'_>> {
        // SAFETY: the header asks for null or for options, and those start with their count.
        let count = unsafe { self.0.as_ref() }.copied();
        if count.is_some_and(|count| !(1..=known).contains(&count)) {
            let cause = "`options` must start from the `_defaults` function of a header that is no newer than this library";
            return Err(refusal(cause).about(function));
        }
        Ok(Fields { options: self, end: size_of::<usize>(), left: count.unwrap_or(0) })
    }
}

impl<'a> Fields<'a> {
    /// The next field, unless the caller's struct has ended.
    pub fn take<T>(&mut self) -> Option<&'a T> {
        self.left = self.left.checked_sub(1)?;
        let offset = self.end.next_multiple_of(align_of::<T>());
        self.end = offset + size_of::<T>();
        // SAFETY: the caller's struct has this field, and C puts it at the next aligned offset.
        Some(unsafe { &*self.options.0.byte_add(offset).cast() })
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
            #[unsafe(export_name = stringify!($with))]
            extern "C" fn shim(
                $($input: $Input,)* options: Options, $($output: $Output),*
            ) -> Status {
                guard(|| {
                    let known = [$(stringify!($field)),*].len();
                    let mut fields = options.fields(stringify!($with), known)?;
                    call($op, &[$(&$input,)* $(&fields.take::<$Field>()),*], &[$(&$output),*])
                })
            }
        };
    };
}
