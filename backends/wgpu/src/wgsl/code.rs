//! The statements of a function, in nested blocks.
//!
//! A pure expression is named once, in the outermost block that has all its operands. So callers
//! ask for each value where they need it, and unrolled points share work and loops hold only what
//! changes in them.

use rustc_hash::FxHashMap;

#[derive(Default)]
struct Block {
    text: String,
    /// The name of each pure expression in this block.
    known: FxHashMap<String, String>,
}

/// A function body under construction.
pub struct Code {
    /// The open blocks, outermost first. Each joins its parent when it closes.
    blocks: Vec<Block>,
    /// The block that declares each name.
    depths: FxHashMap<String, usize>,
}

/// The identifiers and numbers in a piece of WGSL.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|token| !token.is_empty())
}

impl Code {
    pub fn new() -> Code {
        Code { blocks: vec![Block::default()], depths: FxHashMap::default() }
    }

    fn innermost(&self) -> usize {
        self.blocks.len() - 1
    }

    fn write(&mut self, block: usize, indent: usize, line: &str) {
        let text = &mut self.blocks[block].text;
        text.extend(std::iter::repeat_n("  ", indent + 1));
        text.extend([line, "\n"]);
    }

    fn name(&mut self, prefix: &str, depth: usize) -> String {
        let name = format!("{prefix}_{}", self.depths.len());
        self.depths.insert(name.clone(), depth);
        name
    }

    fn declare(&mut self, keyword: &str, prefix: &str, depth: usize, value: &str) -> String {
        let name = self.name(prefix, depth);
        self.write(depth, depth, &format!("{keyword} {name} = {value};"));
        name
    }

    /// The outermost block in which an expression can be evaluated.
    pub fn depth(&self, expression: &str) -> usize {
        tokens(expression).filter_map(|token| self.depths.get(token)).copied().max().unwrap_or(0)
    }

    /// Names an expression that has no effects and reads nothing that changes.
    pub fn pure(&mut self, prefix: &str, expression: String) -> String {
        if self.depths.contains_key(&expression) {
            return expression;
        }
        let depth = self.depth(&expression);
        if let Some(name) = self.blocks[depth].known.get(&expression) {
            return name.clone();
        }
        let name = self.declare("let", prefix, depth, &expression);
        self.blocks[depth].known.insert(expression, name.clone());
        name
    }

    /// Names what an expression is at this very place. What uses the name stays in this block.
    pub fn here(&mut self, prefix: &str, expression: &str) -> String {
        self.declare("let", prefix, self.innermost(), expression)
    }

    /// Declares a variable. Pure expressions must read it through [`Code::here`].
    pub fn variable(&mut self, prefix: &str, initial: &str) -> String {
        self.declare("var", prefix, self.innermost(), initial)
    }

    /// Adds a statement to the innermost block.
    pub fn line(&mut self, statement: impl AsRef<str>) {
        self.write(self.innermost(), self.innermost(), statement.as_ref());
    }

    fn open(&mut self, head: &str) {
        self.blocks.push(Block::default());
        self.write(self.innermost(), self.innermost() - 1, &format!("{head} {{"));
    }

    /// Opens a block that runs if a condition holds.
    pub fn open_if(&mut self, condition: &str) {
        self.open(&format!("if ({condition})"));
    }

    /// Opens a loop over `start..end`, and gives its counter.
    pub fn open_for(&mut self, prefix: &str, start: &str, end: &str, step: usize) -> String {
        let i = self.name(prefix, self.blocks.len());
        self.open(&format!("for (var {i} = {start}; {i} < {end}; {i} += {step})"));
        i
    }

    /// Closes the innermost block.
    pub fn close(&mut self) {
        let block = self.blocks.pop().expect("the function's own block is never closed");
        let parent = self.innermost();
        self.blocks[parent].text.push_str(&block.text);
        self.line("}");
    }

    /// The statements, with every open block closed.
    pub fn finish(mut self) -> String {
        while self.blocks.len() > 1 {
            self.close();
        }
        self.blocks.remove(0).text
    }
}
