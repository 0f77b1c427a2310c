//! The batching behind `vmap`: rewrites what was recorded for one sample so that it computes many.
//!
//! A placeholder stands for one sample of a batch. What is recorded from it is symbolic, and never
//! computed. Lifting rewrites those primitives with a leading dimension, so no op needs a rule.

use std::sync::Arc;

use gradloom_kernel::{DType, Layout, ReduceOp, Routine};
use gradloom_plan::{Padding, Prim};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    record::{
        array::Array,
        routine::{Invocation, RoutineCall, batched},
        runtime::Runtime,
        thread::RUNNING_BATCHES,
        value::{Detail, Recipe, Stamp, State, Value},
    },
    transforms::rewrite::Rewrite,
};

/// One batch: what its placeholders stand for, and what has been lifted so far.
#[derive(Clone)]
pub struct Batch {
    size: usize,
    /// An order that is less than that of each of its placeholders.
    since: u64,
    /// By a symbolic value's order: its samples one after another, or `None` if they are all alike.
    lifted: FxHashMap<u64, Option<Value>>,
    /// The calls for each sample that a call of a user's routine has become, which its outputs
    /// share. The key is the address of the invocation, which is held so that no other gets it.
    looped: FxHashMap<usize, (Arc<Invocation>, Vec<RoutineCall>)>,
}

impl Batch {
    /// A batch of `size` samples.
    pub fn new(size: usize) -> Batch {
        Batch {
            size,
            since: Stamp::now().order,
            lifted: FxHashMap::default(),
            looped: FxHashMap::default(),
        }
    }

    /// How many batches have their function running on this thread.
    #[inline]
    pub fn depth() -> usize {
        RUNNING_BATCHES.with_borrow(Vec::len)
    }

    /// Whether a value with this [newest placeholder](Value::newest_placeholder) may differ between
    /// its samples. One that depends only on enclosing batches does not.
    pub fn may_vary(&self, newest_placeholder: u64) -> bool {
        newest_placeholder > self.since
    }

    /// An array that stands for each of the parts of `samples` along its first dimension.
    pub fn placeholder(&mut self, samples: Array) -> Array {
        let sample = symbol(samples.runtime(), samples.dtype(), &samples.shape()[1..]);
        self.lifted.insert(sample.value.order(), Some(samples.dense().value));
        sample
    }

    /// Runs the function of one sample. Random numbers that it draws differ between samples.
    pub fn run<T>(&mut self, runtime: &Arc<Runtime>, function: impl FnOnce() -> T) -> T {
        struct Running;
        impl Drop for Running {
            fn drop(&mut self) {
                RUNNING_BATCHES.with_borrow_mut(Vec::pop);
            }
        }
        let sample = self.placeholder(runtime.constant(0.into(), DType::I32, &[self.size]));
        RUNNING_BATCHES.with_borrow_mut(|running| running.push(sample));
        let _running = Running;
        function()
    }

    /// For an array recorded for one sample, that of every sample along a new first dimension.
    pub fn lift(&mut self, sample: &Array) -> Array {
        Rewrite::run(self, &sample.value);
        self.widen(sample)
    }

    fn samples(&self, value: &Value) -> Option<&Value> {
        self.lifted.get(&value.order())?.as_ref()
    }

    fn widen(&self, array: &Array) -> Array {
        let (value, step) = self
            .samples(&array.value)
            .map_or((&array.value, 0), |samples| (samples, array.value.numel()));
        let dims = [(self.size, step as isize)].into_iter().chain(array.layout.dims());
        Array { value: value.clone(), layout: Layout::from_dims(dims, array.layout.offset()) }
    }

    /// Like `widen`, over a value that has room for each sample to be written differently.
    fn widen_target(&self, array: &Array) -> Array {
        let samples = self.widen(&array.value.clone().whole()).dense().value;
        let dims =
            [(self.size, array.value.numel() as isize)].into_iter().chain(array.layout.dims());
        Array { value: samples, layout: Layout::from_dims(dims, array.layout.offset()) }
    }

    /// A user's routine runs once for each sample.
    fn loop_over_samples(
        &mut self,
        routine: &Arc<Routine>,
        operands: &[Array],
        invocation: &Arc<Invocation>,
    ) -> &[RoutineCall] {
        let key = Arc::as_ptr(invocation).addr();
        if !self.looped.contains_key(&key) {
            let of_sample = |operand: &Array, sample: usize| match self.samples(&operand.value) {
                Some(_) => part(&self.widen(operand), sample),
                None => operand.clone(),
            };
            let call = |sample| {
                let inputs = operands.iter().map(|operand| of_sample(operand, sample));
                RoutineCall::new(routine.clone(), inputs, invocation.params.clone())
            };
            let calls = (0..self.size).map(call).collect();
            self.looped.insert(key, (invocation.clone(), calls));
        }
        &self.looped[&key].1
    }

    fn lift_routine(&mut self, value: &Value, recipe: &Recipe) -> Option<Value> {
        let (Prim::Routine(routine, output), Detail::Invocation(invocation)) =
            (&recipe.prim, &recipe.detail)
        else {
            return None;
        };
        let shape = [&[self.size], value.0.layout.shape()].concat();
        if let Some(routine) = batched(routine, self.size) {
            let inputs = recipe.operands.iter().map(|operand| self.widen(operand));
            return Some(
                RoutineCall::new(routine.into(), inputs, Vec::new()).output(*output, &shape).value,
            );
        }
        let mut all = value.runtime().constant(0.into(), value.dtype(), &shape);
        let calls = self.loop_over_samples(routine, &recipe.operands, invocation);
        for (sample, call) in calls.iter().enumerate() {
            all.value = part(&all, sample).update(call.output(*output, &shape[1..]));
        }
        Some(all.value)
    }

    fn lift_recipe(&mut self, value: &Value, recipe: Recipe) -> Value {
        if let Some(lifted) = self.lift_routine(value, &recipe) {
            return lifted;
        }
        let Recipe { prim, operands, detail } = recipe;
        let shape = value.0.layout.shape();
        let as_they_are =
            || operands.iter().map(|operand| self.widen(operand)).collect::<SmallVec<_>>();
        let into_first = || {
            [self.widen_target(&operands[0])]
                .into_iter()
                .chain(as_they_are().into_iter().skip(1))
                .collect()
        };
        let (prim, operands) = match prim {
            Prim::Uniform => (
                prim,
                operands
                    .iter()
                    .filter(|batch| self.samples(&batch.value).is_none())
                    .cloned()
                    .collect(),
            ),
            Prim::Check => {
                let flag =
                    self.widen(&operands[1]).reduce(ReduceOp::Max, &[0]).reshape(&[]).dense();
                (prim, [self.widen(&operands[0]), flag].into())
            }
            Prim::Pad(padding) => {
                let before = [0].iter().chain(&padding.before).copied().collect();
                (Prim::Pad(Arc::new(Padding { before, fill: padding.fill })), as_they_are())
            }
            Prim::Gather(dim) => (Prim::Gather(dim + 1), as_they_are()),
            Prim::Reduce(op, mask) => (Prim::Reduce(op, mask << 1), as_they_are()),
            Prim::Contract(_) => (prim, as_they_are()),
            Prim::Scatter(dim, combine) => (Prim::Scatter(dim + 1, combine), into_first()),
            Prim::Update => (prim, into_first()),
            _ => (
                prim,
                operands.iter().map(|operand| self.widen(&operand.broadcast(shape))).collect(),
            ),
        };
        let layout = Layout::contiguous(&[&[self.size], shape].concat());
        value.runtime().record(value.dtype(), layout, Recipe { prim, operands, detail }).value
    }
}

impl Rewrite for Batch {
    fn is_done(&mut self, value: &Value) -> bool {
        !value.is_symbolic() || self.lifted.contains_key(&value.order())
    }

    fn rewrite(&mut self, value: &Value, recipe: Option<Recipe>) {
        // What depends only on the placeholders of an enclosing batch stays as it is.
        let varies = |recipe: &Recipe| {
            recipe.operands.iter().any(|operand| self.samples(&operand.value).is_some())
        };
        let lifted = recipe.filter(varies).map(|recipe| self.lift_recipe(value, recipe));
        self.lifted.insert(value.order(), lifted);
    }
}

/// One sample of an array whose first dimension is the batch, which stays with size 1.
fn part(samples: &Array, sample: usize) -> Array {
    samples.view(samples.layout.slice(0, sample, 1, 1))
}

fn symbol(runtime: &Arc<Runtime>, dtype: DType, shape: &[usize]) -> Array {
    let layout = Layout::contiguous(shape);
    Value::new(&runtime.handle(), dtype, layout, Stamp::now(), State::Symbolic(None)).whole()
}
