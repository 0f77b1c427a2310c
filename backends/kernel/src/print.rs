//! Kernels as text, for `explain` and snapshot tests.

use std::fmt::{self, Display, Formatter};

use crate::{Access, IndexMap, Instr, Kernel, Kind};

impl Display for IndexMap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let moving = self.strides.iter().enumerate().filter(|(_, stride)| **stride != 0);
        let mut terms: Vec<_> = moving
            .map(
                |(axis, stride)| {
                    if *stride == 1 { format!("i{axis}") } else { format!("{stride}*i{axis}") }
                },
            )
            .collect();
        if self.offset != 0 || terms.is_empty() {
            terms.push(self.offset.to_string());
        }
        f.write_str(&terms.join(" + ").replace("+ -", "- "))
    }
}

impl Display for Access {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shift = self.shift.map(|param| format!(" + p{param}")).unwrap_or_default();
        write!(f, "b{}[{}{shift}]", self.buffer, self.map)?;
        self.guards
            .iter()
            .try_for_each(|guard| write!(f, " if 0 <= {} < {}", guard.map, guard.limit))
    }
}

fn lowercase(op: impl fmt::Debug) -> String {
    format!("{op:?}").to_lowercase()
}

impl Display for Instr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Instr::Const(value, _) => write!(f, "{value}"),
            Instr::Param(param, _) => write!(f, "p{param}"),
            Instr::Index(map) => write!(f, "{map}"),
            Instr::Load(access, _) if access.guards.is_empty() => write!(f, "{access}"),
            Instr::Load(access, fill) => write!(f, "{access} else {fill}"),
            Instr::Gather { access, index, stride, limit } => {
                write!(f, "{access} moved by {stride}*r{index} of {limit}")
            }
            Instr::Uniform(param, index) => write!(f, "uniform(p{param}, r{index})"),
            Instr::Cast(dtype, a) => write!(f, "{dtype}(r{a})"),
            Instr::Unary(op, a) => write!(f, "{}(r{a})", lowercase(op)),
            Instr::Binary(op, a, b) => write!(f, "{}(r{a}, r{b})", lowercase(op)),
            Instr::Select(test, a, b) => write!(f, "if r{test} then r{a} else r{b}"),
            Instr::Reduce(op, a) => write!(f, "reduce_{}(r{a})", lowercase(op)),
            Instr::Product => f.write_str("product"),
        }
    }
}

impl Kernel {
    /// One line that gives the kind of the kernel and its sizes.
    pub fn headline(&self) -> String {
        let axes = &self.axes;
        match &self.kind {
            Kind::Loop { outer } if *outer == axes.len() => format!("loop {axes:?}"),
            Kind::Loop { outer } => {
                format!("loop {:?} reducing {:?}", &axes[..*outer], &axes[*outer..])
            }
            Kind::Contraction(c) => {
                let (batch, rest) = axes.split_at(c.batch);
                let (m, rest) = rest.split_at(c.m);
                let (n, k) = rest.split_at(c.n);
                format!("contraction batch {batch:?} m {m:?} n {n:?} k {k:?}")
            }
            Kind::Scatter(s) => {
                format!("scatter {:?} over {:?}", &axes[..s.lanes], &axes[s.lanes..])
            }
        }
    }
}

impl Display for Kernel {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if let Kind::Contraction(c) = &self.kind {
            writeln!(f, "  product = sum of ({}) * ({})", c.lhs, c.rhs)?;
        }
        for (reg, (instr, dtype)) in self.body.iter().zip(self.types()).enumerate() {
            writeln!(f, "  r{reg}: {dtype} = {instr}")?;
        }
        if let Kind::Scatter(s) = &self.kind {
            let combine = lowercase(s.combine);
            writeln!(
                f,
                "  {} moved by {}*r{} of {}: {combine} r{}",
                s.target, s.stride, s.index, s.limit, s.value
            )?;
        }
        self.stores
            .iter()
            .try_for_each(|store| writeln!(f, "  {} = r{}", store.access, store.value))
    }
}
