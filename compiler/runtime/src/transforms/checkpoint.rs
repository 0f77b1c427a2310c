//! Checkpoints: keeping how a value was computed instead of the value, to compute it again later.
//!
//! A template is a copy of recipes, so nothing of the user's runs twice, random numbers repeat, and
//! later writes to the inputs change nothing.

use std::sync::Arc;

use gradloom_kernel::{Shared, WeakShared, fork::Mutex};
use rustc_hash::FxHashMap;

use crate::{
    record::{
        recording::record,
        value::{Node, Recipe, Stamp, State, Value},
    },
    transforms::rewrite::Rewrite,
};

/// The values recorded since some moment, which can be let go of and recomputed from older ones.
pub struct Checkpoint {
    since: u64,
    /// The template of each value, by the value's order.
    templates: FxHashMap<u64, Value>,
    recomputed: Arc<Mutex<Recomputed>>,
}

/// How to recompute one value.
pub struct Template {
    root: Value,
    recomputed: Arc<Mutex<Recomputed>>,
}

/// The recomputation of each template that something still uses, by the template's order.
type Recomputed = FxHashMap<u64, WeakShared<Node>>;

impl Checkpoint {
    /// Starts now.
    pub fn start() -> Checkpoint {
        Checkpoint {
            since: Stamp::now().order,
            templates: FxHashMap::default(),
            recomputed: Arc::default(),
        }
    }

    /// How to recompute a value, unless it is older than the checkpoint or was never a recipe.
    pub fn template(&mut self, value: &Value) -> Option<Template> {
        value.runtime().between_flushes(|| self.run(value));
        let root =
            self.templates.get(&value.order()).filter(|template| !template.is(value))?.clone();
        Some(Template { root, recomputed: self.recomputed.clone() })
    }
}

impl Rewrite for Checkpoint {
    fn is_done(&mut self, value: &Value) -> bool {
        value.order() < self.since
            || !value.0.is_pending()
            || value.0.is_claimed()
            || self.templates.contains_key(&value.order())
    }

    fn rewrite(&mut self, value: &Value, recipe: Option<Recipe>) {
        let template = recipe.map_or(value.clone(), |mut recipe| {
            for operand in &mut recipe.operands {
                operand.value =
                    self.templates.get(&operand.value.order()).unwrap_or(&operand.value).clone();
            }
            Value::new(
                value.handle(),
                value.dtype(),
                value.0.layout.clone(),
                Stamp::now(),
                State::Symbolic(Some(recipe)),
            )
        });
        self.templates.insert(value.order(), template);
    }
}

impl Template {
    /// Records the value anew, behind a barrier that keeps the compiler from merging it with the first.
    pub fn recompute(&self) -> Value {
        let mut pass =
            Recompute { recomputed: &mut self.recomputed.lock(), held: FxHashMap::default() };
        pass.run(&self.root);
        pass.held[&self.root.order()].clone()
    }
}

struct Recompute<'a> {
    recomputed: &'a mut Recomputed,
    /// Those of them that this pass has made or found.
    held: FxHashMap<u64, Value>,
}

impl Rewrite for Recompute<'_> {
    fn is_done(&mut self, value: &Value) -> bool {
        if let Some(earlier) = self.recomputed.get(&value.order())
            && let Some(node) =
                value.runtime().between_flushes(|| earlier.upgrade().filter(|it| !it.is_claimed()))
        {
            self.held.insert(value.order(), Value(node));
        }
        !value.is_symbolic() || self.held.contains_key(&value.order())
    }

    fn rewrite(&mut self, template: &Value, recipe: Option<Recipe>) {
        let mut recipe = recipe.expect("a template has a recipe");
        for operand in recipe.operands.iter_mut().filter(|operand| operand.value.is_symbolic()) {
            operand.value = self.held[&operand.value.order()].clone();
        }
        let value =
            record(template.handle(), true, template.dtype(), template.0.layout.clone(), recipe)
                .value;
        self.recomputed.insert(template.order(), Shared::downgrade(&value.0));
        self.held.insert(template.order(), value);
    }
}
