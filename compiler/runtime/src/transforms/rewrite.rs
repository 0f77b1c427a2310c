//! Rebuilding the recipes under a value, which checkpoints and batching both do.

use crate::record::value::{Recipe, State, Value};

/// A way to make a new value for each of some old ones.
pub(crate) trait Rewrite {
    /// Whether nothing remains to be done for this value.
    fn is_done(&mut self, value: &Value) -> bool;

    /// Rewrites a value whose operands are done. It has no recipe if it is stored or a placeholder.
    fn rewrite(&mut self, value: &Value, recipe: Option<Recipe>);

    /// Rewrites all that is under `root`, operands first and without recursion.
    fn run(&mut self, root: &Value) {
        let mut stack = vec![root.clone()];
        while let Some(value) = stack.pop() {
            if self.is_done(&value) {
                continue;
            }
            let recipe = match &*value.0.state.lock() {
                State::Recipe(recipe) | State::Symbolic(Some(recipe)) => Some(recipe.clone()),
                _ => None,
            };
            let operands =
                recipe.iter().flat_map(|recipe| &recipe.operands).map(|operand| &operand.value);
            let waiting: Vec<_> =
                operands.filter(|operand| !self.is_done(operand)).cloned().collect();
            if waiting.is_empty() {
                self.rewrite(&value, recipe);
            } else {
                stack.push(value);
                stack.extend(waiting.into_iter().rev());
            }
        }
    }
}
