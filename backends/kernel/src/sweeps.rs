//! The order in which a loop kernel's instructions can run.

use crate::{Instr, Kernel, Kind, Reg, Store};

/// A loop visits each row in one or more sweeps. An instruction that uses a reduction waits for
/// the sweep that folds it to end, so softmax takes three: the maximum, the sum and the quotient.
///
/// For `sweep` in `0..count`, a backend evaluates the row's instructions of that stage, then at
/// each point the varying instructions that the sweep's reductions and stores need. It ends with
/// the row's instructions of stage `count`, and the stores that happen once a row.
#[derive(Clone, Debug)]
pub struct Sweeps {
    /// For each register, whether it changes along the row.
    pub varying: Vec<bool>,
    /// For each register, how many sweeps must end before it is known.
    pub stage: Vec<usize>,
    /// The number of sweeps; 0 for a kernel with no reduced axes.
    pub count: usize,
    inner: std::ops::Range<usize>,
}

impl Sweeps {
    /// Analyses a kernel. One that is not a loop has no reduced axes.
    pub fn of(kernel: &Kernel) -> Sweeps {
        let rank = kernel.axes.len();
        let inner = match kernel.kind {
            Kind::Loop { outer } => outer..rank,
            _ => rank..rank,
        };
        let (mut varying, mut stage) = (Vec::<bool>::new(), Vec::<usize>::new());
        for instr in &kernel.body {
            let operands = instr.operands();
            let reduces = matches!(instr, Instr::Reduce(..));
            let varies = instr.varies(inner.clone()) || operands.iter().any(|&reg| varying[reg]);
            varying.push(varies && !reduces);
            stage.push(
                operands.iter().map(|&reg| stage[reg]).max().unwrap_or(0) + usize::from(reduces),
            );
        }
        let count = stage.iter().copied().max().unwrap_or(0);
        let mut sweeps = Sweeps { varying, stage, count, inner };
        let last_store = kernel.stores.iter().filter_map(|store| sweeps.sweep_of(store)).max();
        sweeps.count = count.max(last_store.map_or(0, |sweep| sweep + 1));
        sweeps
    }

    /// The sweep that makes a store, or `None` if it happens once a row.
    pub fn sweep_of(&self, store: &Store) -> Option<usize> {
        store.access.varies(self.inner.clone()).then(|| self.stage[store.value])
    }

    /// The reductions that a sweep folds.
    pub fn reductions(&self, kernel: &Kernel, sweep: usize) -> Vec<Reg> {
        let folds = |&reg: &Reg| {
            matches!(kernel.body[reg], Instr::Reduce(..)) && self.stage[reg] == sweep + 1
        };
        (0..kernel.body.len()).filter(folds).collect()
    }

    /// The varying instructions that a sweep evaluates at each point, in order.
    pub fn points(&self, kernel: &Kernel, sweep: usize) -> Vec<Reg> {
        let mut needed = vec![false; kernel.body.len()];
        for store in kernel.stores.iter().filter(|store| self.sweep_of(store) == Some(sweep)) {
            needed[store.value] = true;
        }
        for reg in self.reductions(kernel, sweep) {
            needed[kernel.body[reg].operands()[0]] = true;
        }
        for reg in (0..needed.len()).rev() {
            if needed[reg] && self.varying[reg] {
                kernel.body[reg].operands().into_iter().for_each(|operand| needed[operand] = true);
            }
        }
        (0..needed.len()).filter(|&reg| needed[reg] && self.varying[reg]).collect()
    }

    /// The instructions evaluated once a row after `stage` sweeps, in order. The reductions that
    /// have just ended are among them.
    pub fn row(&self, stage: usize) -> impl Iterator<Item = Reg> + '_ {
        (0..self.stage.len()).filter(move |&reg| !self.varying[reg] && self.stage[reg] == stage)
    }
}
