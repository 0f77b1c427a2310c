//! A module as a table.

use super::visitor::{Found, ModuleVisitor};

/// What follows the name of `module` in a dotted name, if that lies within it.
fn within<'a>(name: &'a str, module: &str) -> Option<&'a str> {
    if module.is_empty() { Some(name) } else { name.strip_prefix(module)?.strip_prefix('.') }
}

/// A count with its digits in groups of three.
fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

fn elements<'a>(found: impl IntoIterator<Item = &'a &'a Found>) -> String {
    grouped(found.into_iter().map(|found| found.tensor.numel()).sum())
}

pub(super) fn table(visitor: &ModuleVisitor) -> String {
    let distinct: Vec<_> = visitor.distinct().collect();
    let parameters: Vec<_> = distinct.iter().copied().filter(|found| !found.is_buffer).collect();
    let mut modules = visitor.modules.clone();
    if modules.first().is_none_or(|(name, _)| !name.is_empty()) {
        modules.insert(0, Default::default());
    }
    let mut owned = vec![Vec::new(); modules.len()];
    for Found { name, tensor, .. } in &visitor.tensors {
        let owners = modules.iter().enumerate();
        let owners = owners.filter_map(|(row, (module, _))| Some((row, within(name, module)?)));
        let Some((row, own_name)) = owners.min_by_key(|(_, rest)| rest.len()) else { continue };
        let first = distinct.iter().find(|first| first.tensor.is(tensor) && first.name != *name);
        owned[row].push(match first {
            Some(first) => format!("{own_name} = {}", first.name),
            None => format!("{own_name} {}{:?}", tensor.dtype(), tensor.shape()),
        });
    }
    let mut rows = vec![["name", "type", "parameters", "tensors"].map(String::from)];
    for ((name, kind), owned) in modules.into_iter().zip(owned) {
        let count = elements(parameters.iter().filter(|it| within(&it.name, &name).is_some()));
        rows.push([name, kind, count, owned.join(", ")]);
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let [names, kinds, counts] = [0, 1, 2].map(|column| width(column).unwrap_or(0));
    let line = |[name, kind, count, tensors]: &[String; 4]| {
        format!("{name:names$}  {kind:kinds$}  {count:>counts$}  {tensors}").trim_end().to_owned()
    };
    let bytes = distinct.iter().map(|found| found.tensor.numel() * found.tensor.dtype().size());
    format!(
        "{}\n{} parameters, {} trainable, {} bytes with the buffers",
        rows.iter().map(line).collect::<Vec<_>>().join("\n"),
        elements(&parameters),
        elements(parameters.iter().filter(|found| found.tensor.requires_grad())),
        grouped(bytes.sum()),
    )
}
