//! Checked expressions. Equal ones are one and the same, so a formula is a graph, not a tree. Only
//! calls that may draw random numbers are each their own.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    hash::{Hash, Hasher},
    ops::Deref,
    rc::Rc,
};

use crate::{literal::Literal, signature::Type};

/// What a [`Node::Host`] or a [`Node::Choose`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Bool,
    Int,
    Float,
    Ints,
    Tensor,
    Tensors,
}

impl Kind {
    pub fn ty(self) -> Type {
        match self {
            Kind::Bool => Type::Bool,
            Kind::Int => Type::Int,
            Kind::Float => Type::Float,
            Kind::Ints => Type::Ints,
            Kind::Tensor => Type::Tensor,
            Kind::Tensors => Type::Tensors,
        }
    }

    pub fn of(ty: &Type) -> Option<Kind> {
        let others = [Kind::Bool, Kind::Int, Kind::Float, Kind::Ints, Kind::Tensors];
        if ty.is_tensor() {
            Some(Kind::Tensor)
        } else {
            others.into_iter().find(|it| it.ty() == *ty)
        }
    }
}

/// What a derivative calls the gradient of one of the op's results. No name of a spec starts with `_`.
pub(crate) fn gradient_name(result: usize) -> String {
    if result == 0 { "grad".into() } else { format!("_grad{result}") }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    /// A parameter, an output, or the [gradient](gradient_name) of one.
    Name(String),
    /// Whether an optional parameter is given.
    IsPresent(String),
    /// An optional parameter, in a branch that runs only if it is given.
    Present(String),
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
    /// A comparison or a logical op gives a `bool`.
    Arithmetic(String, bool, Vec<Term>),
    /// An `if` that the host decides: a plain `bool`, and the two branches, of which only one runs.
    Branch(Vec<Term>),
    /// The same for branches that are not one tensor.
    Choose(Kind, Vec<Term>),
    /// A function of `extend::formula` by its name, or `index`, which is `extend::index`.
    Host(&'static str, Kind, Vec<Term>),
    /// An op by its key in the catalog, with an argument for each parameter.
    Call(String, Vec<Term>),
    /// A Rust function by its path within `rules`.
    Rule(String, Vec<Term>),
    /// An instruction of the kernel IR, in an expanded pointwise formula.
    Primitive(String, Vec<Term>),
}

/// A handle to a node, compared by identity.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    node: Rc<Node>,
    may_draw: bool,
}

thread_local! {
    static NODES: RefCell<HashSet<Rc<Node>>> = RefCell::default();
}

impl Term {
    pub fn new(node: Node) -> Term {
        NODES.with_borrow_mut(|nodes| {
            let node = nodes.get(&node).cloned().unwrap_or_else(|| Rc::new(node));
            nodes.insert(node.clone());
            Term { node, may_draw: false }
        })
    }

    /// A call that may draw random numbers, and so equals no other.
    pub fn draw(node: Node) -> Term {
        Term { node: Rc::new(node), may_draw: true }
    }

    pub fn branch(test: Term, chosen: Term, otherwise: Term) -> Term {
        Term::new(Node::Branch(vec![test, chosen, otherwise]))
    }

    /// Whether this term or one inside it may draw random numbers.
    pub fn may_draw(&self) -> bool {
        self.walk().iter().any(|term| term.may_draw)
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
            | Node::Branch(terms)
            | Node::Choose(_, terms)
            | Node::Host(_, _, terms)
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
        self.any(|node| matches!(node, Node::Name(own) | Node::IsPresent(own) | Node::Present(own) if own == name))
    }

    /// The keys of the ops that it calls.
    pub fn callees(&self) -> impl Iterator<Item = String> {
        let key = |term: Term| match &*term {
            Node::Call(key, _) | Node::Arithmetic(key, ..) => Some(key.clone()),
            Node::Branch(_) => Some("where_cond".into()),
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
        self.fold(|term, arguments| {
            let node = match &**term {
                Node::Name(name) => return values.get(name.as_str()).unwrap_or(term).clone(),
                Node::List(_) => Node::List(arguments),
                Node::Ints(_) => Node::Ints(arguments),
                Node::Property(name, _) => Node::Property(name.clone(), arguments),
                Node::Size(_) => Node::Size(arguments),
                Node::Arithmetic(op, is_float, _) => {
                    Node::Arithmetic(op.clone(), *is_float, arguments)
                }
                Node::Branch(_) => Node::Branch(arguments),
                Node::Choose(kind, _) => Node::Choose(*kind, arguments),
                Node::Host(function, kind, _) => Node::Host(function, *kind, arguments),
                Node::Call(op, _) => Node::Call(op.clone(), arguments),
                Node::Rule(path, _) => Node::Rule(path.clone(), arguments),
                Node::Primitive(name, _) => Node::Primitive(name.clone(), arguments),
                _ => return term.clone(),
            };
            if term.may_draw { Term::draw(node) } else { Term::new(node) }
        })
    }
}

impl Deref for Term {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.node
    }
}

impl PartialEq for Term {
    fn eq(&self, other: &Term) -> bool {
        Rc::ptr_eq(&self.node, &other.node)
    }
}

impl Eq for Term {}

impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.node).hash(state);
    }
}
