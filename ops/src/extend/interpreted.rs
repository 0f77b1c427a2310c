//! What is known of an op only when it runs: the items of an index, and its name.

use std::collections::BTreeSet;

use gradloom_kernel::fork::Mutex;

use crate::{
    call::by_name::Arg, error::Result, index::Index, rules::support::formula::read, tensor::Tensor,
};

/// A part of the first operand. Among the others, a slice is `":"` and its start, its end and its
/// step, any other text is an ellipsis, and `None` is a new dimension.
pub fn index(operands: &[Arg]) -> Result<Tensor> {
    let bound = |bound: &Arg| if let Arg::None = bound { Ok(None) } else { read(bound).map(Some) };
    let (mut items, mut rest) = (Vec::new(), &operands[1..]);
    while let Some(first) = rest.split_off_first() {
        items.push(match (first, rest) {
            (Arg::Text(mark), [start, end, step, after @ ..]) if mark == ":" => {
                rest = after;
                Index::Slice(bound(start)?, bound(end)?, bound(step)?.unwrap_or(1))
            }
            (Arg::Text(_), _) => Index::Ellipsis,
            (Arg::None, _) => Index::NewAxis,
            (Arg::Tensor(positions), _) => Index::Tensor(positions.clone()),
            (position, _) => Index::At(read(position)?),
        });
    }
    read::<Tensor>(&operands[0])?.try_i(items)
}

/// The name of an op or a grad node, which recorded values keep for ever. Each is stored once.
pub fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock();
    let name = names.get(name).copied().unwrap_or_else(|| Box::leak(name.into()));
    names.insert(name);
    name
}
