//! Checked expressions. Equal ones are one and the same, so a formula is a graph, not a tree.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    hash::{Hash, Hasher},
    ops::Deref,
    rc::Rc,
};

use crate::literal::Literal;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    /// A parameter, an output, or `grad`.
    Name(String),
    Literal(Literal),
    /// An argument that is left to its default.
    Omitted,
    /// A tensor's sizes, less this many first ones. It does not keep the tensor alive.
    Shape(String, usize),
    /// A tensor's layout, likewise.
    Layout(String),
    /// A list of tensors.
    List(Vec<Term>),
    /// A list of integers that are not all written out.
    Ints(Vec<Term>),
    /// The `shape`, `dtype` or `device` of any one tensor, which must be computed or saved for that.
    Property(String, Vec<Term>),
    /// One size: a shape, then a dimension.
    Size(Vec<Term>),
    /// An op on plain numbers by its key, which the host computes, and whether that gives a float.
    Arithmetic(String, bool, Vec<Term>),
    /// An op by its key in the catalog, with an argument for each parameter.
    Call(String, Vec<Term>),
    /// A Rust function by its path within `rules`.
    Rule(String, Vec<Term>),
    /// An instruction of the kernel IR, in an expanded pointwise formula.
    Primitive(String, Vec<Term>),
}

/// A handle to a node, compared by identity.
#[derive(Clone, Debug)]
pub(crate) struct Term(Rc<Node>);

thread_local! {
    static NODES: RefCell<HashSet<Rc<Node>>> = RefCell::default();
}

impl Term {
    pub fn new(node: Node) -> Term {
        NODES.with_borrow_mut(|nodes| {
            let node = nodes.get(&node).cloned().unwrap_or_else(|| Rc::new(node));
            nodes.insert(node.clone());
            Term(node)
        })
    }

    pub fn name(name: &str) -> Term {
        Term::new(Node::Name(name.into()))
    }

    pub fn literal(value: Literal) -> Term {
        Term::new(Node::Literal(value))
    }

    pub fn call(op: &str, arguments: impl IntoIterator<Item = Term>) -> Term {
        Term::new(Node::Call(op.into(), arguments.into_iter().collect()))
    }

    pub fn arguments(&self) -> &[Term] {
        match &**self {
            Node::List(terms)
            | Node::Ints(terms)
            | Node::Property(_, terms)
            | Node::Size(terms)
            | Node::Arithmetic(_, _, terms)
            | Node::Call(_, terms)
            | Node::Rule(_, terms)
            | Node::Primitive(_, terms) => terms,
            _ => &[],
        }
    }

    /// Each distinct term in this one, after those inside it.
    pub fn walk(&self) -> Vec<Term> {
        let (mut order, mut seen, mut stack) = (Vec::new(), HashSet::new(), vec![(self, false)]);
        while let Some((term, entered)) = stack.pop() {
            if entered {
                order.push(term.clone());
            } else if seen.insert(term) {
                stack.push((term, true));
                stack.extend(term.arguments().iter().rev().map(|argument| (argument, false)));
            }
        }
        order
    }

    /// Whether `test` holds for this term or one inside it.
    pub fn any(&self, test: impl Fn(&Node) -> bool) -> bool {
        self.walk().iter().any(|term| test(term))
    }

    pub fn uses(&self, name: &str) -> bool {
        self.any(|node| matches!(node, Node::Name(own) if own == name))
    }

    /// The keys of the ops that it calls.
    pub fn callees(&self) -> impl Iterator<Item = String> {
        let key = |term: Term| match &*term {
            Node::Call(key, _) | Node::Arithmetic(key, ..) => Some(key.clone()),
            _ => None,
        };
        self.walk().into_iter().filter_map(key)
    }

    /// Folds from the leaves up. `step` gets each distinct term with the results for its arguments.
    pub fn fold<T: Clone>(&self, mut step: impl FnMut(&Term, Vec<T>) -> T) -> T {
        let mut results = HashMap::<Term, T>::new();
        for term in self.walk() {
            let arguments = term.arguments().iter().map(|argument| results[argument].clone());
            let result = step(&term, arguments.collect());
            results.insert(term, result);
        }
        results[self].clone()
    }

    /// The term with names replaced.
    pub fn with(&self, values: &HashMap<&str, Term>) -> Term {
        self.fold(|term, arguments| match &**term {
            Node::Name(name) => values.get(name.as_str()).unwrap_or(term).clone(),
            Node::List(_) => Term::new(Node::List(arguments)),
            Node::Ints(_) => Term::new(Node::Ints(arguments)),
            Node::Property(name, _) => Term::new(Node::Property(name.clone(), arguments)),
            Node::Size(_) => Term::new(Node::Size(arguments)),
            Node::Arithmetic(op, is_float, _) => {
                Term::new(Node::Arithmetic(op.clone(), *is_float, arguments))
            }
            Node::Call(op, _) => Term::new(Node::Call(op.clone(), arguments)),
            Node::Rule(path, _) => Term::new(Node::Rule(path.clone(), arguments)),
            Node::Primitive(name, _) => Term::new(Node::Primitive(name.clone(), arguments)),
            _ => term.clone(),
        })
    }
}

impl Deref for Term {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0
    }
}

impl PartialEq for Term {
    fn eq(&self, other: &Term) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Term {}

impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.0).hash(state);
    }
}
