//! A user's ops as plain data, from which `gradloom-interpreter` runs them with no compiler.

use std::collections::HashMap;

use crate::{
    Catalog, Error, Source,
    op::{self, Complex, Op},
    passing::{Pass, Passing, Site},
    signature::{Param, Type},
    term::{Kind, Node, Term, gradient_name},
};
pub use crate::{
    literal::Literal,
    op::Derivative,
    spec::{Precision, Promotion},
    typescript::Export,
};

/// The ops of some specs.
pub struct Program {
    /// In the order of the specs.
    pub ops: Vec<Definition>,
    /// The source of a Python module with a function for each. It needs the table `OPS`.
    pub python: String,
    /// How JavaScript calls each.
    pub javascript: Vec<Export>,
}

/// One op. Its *slots* are its parameters, then its results, and then their gradients.
#[allow(missing_docs, reason = "they are the fields of a spec's entry")]
pub struct Definition {
    pub name: String,
    /// The name with its namespace.
    pub label: String,
    /// What `grad_fn` shows.
    pub grad_node: String,
    pub internal: bool,
    pub params: Vec<Parameter>,
    /// It is empty for an op that gives a list.
    pub results: Vec<String>,
    pub body: Body,
    pub autocast: Option<Precision>,
    pub takes_complex: bool,
    pub derivative: Derivative,
    /// The inputs of its grad node.
    pub inputs: Vec<Input>,
    /// Whether each result has a derivative, if any but the first has.
    pub derived_results: Option<Vec<bool>>,
}

#[allow(missing_docs)]
pub struct Parameter {
    pub name: String,
    pub takes: Takes,
    pub optional: bool,
    pub default: Option<Literal>,
}

/// The type of a parameter, as callers see it.
#[derive(PartialEq)]
#[allow(missing_docs, reason = "`docs/ops.md` describes them")]
pub enum Takes {
    Tensor,
    Mask,
    Index,
    Operand,
    Tensors,
    Int,
    Ints,
    Float,
    Floats,
    Bool,
    Number,
    Text,
    Choice(Vec<String>),
    DType,
    /// What a formula can only hand on to an op, which checks it.
    Other,
}

/// A parameter that is always one tensor.
pub struct Input {
    /// Its position among the parameters.
    pub slot: usize,
    /// Whether the forward pass may have converted it to the type of another.
    pub is_promoted: bool,
    /// Its gradient, unless it is a mask or an index.
    pub gradient: Option<Formula>,
}

/// How an op is computed.
pub enum Body {
    /// By primitives. The formula beside the promotion lists the numbers that take part in that.
    Pointwise(Formula, Promotion, Formula),
    /// By other ops.
    Composite(Formula),
    /// The same, with the result written into the first argument.
    Write(Formula),
}

/// Steps, each with the positions of the earlier ones that are its operands. The last gives the value.
pub type Formula = Vec<(Step, Vec<usize>)>;

/// One step of a formula.
#[derive(PartialEq)]
pub enum Step {
    /// What a slot holds.
    Slot(usize),
    /// The shape of the tensor in a slot, which need not have been saved.
    Shape(usize),
    /// A value that is written out.
    Literal(Literal),
    /// An argument that is left to its default.
    Omitted,
    /// A function of `extend::formula`.
    Host(String),
    /// The second operand if the first is true, and else the third. Only that one is computed.
    Choose,
    /// A built-in op by its name.
    Builtin(String),
    /// One of the program's ops by its position.
    Own(usize),
    /// An instruction of the kernel IR, or a rule on arrays.
    Primitive(String),
}

impl Program {
    /// Checks specs, which share a namespace and have no Rust rules.
    pub fn new(sources: &[Source<'_>]) -> Result<Program, Error> {
        for source in sources {
            if let Some(rules) = source.parse()?.rules {
                let cause = "Rust rules need a compiler: make a package of this spec with `gradloom codegen`";
                return Err(source.error(rules.span(), cause));
            }
        }
        let catalog = Catalog::new(sources)?;
        Ok(Program {
            ops: catalog.own().map(|op| definition(op, &catalog)).collect(),
            python: catalog.to_own_python(),
            javascript: catalog.own_exports(),
        })
    }
}

fn parameter(param: &Param) -> Parameter {
    let takes = match &param.ty {
        Type::Tensor => Takes::Tensor,
        Type::Mask => Takes::Mask,
        Type::Index => Takes::Index,
        Type::Operand => Takes::Operand,
        Type::Tensors => Takes::Tensors,
        Type::Int => Takes::Int,
        Type::Ints => Takes::Ints,
        Type::Float => Takes::Float,
        Type::Floats => Takes::Floats,
        Type::Bool => Takes::Bool,
        Type::Number => Takes::Number,
        Type::Text => Takes::Text,
        Type::Choice(choice) => Takes::Choice(choice.values.keys().cloned().collect()),
        Type::Named("DType", _) => Takes::DType,
        Type::Named(..) => Takes::Other,
    };
    let Param { name, optional, default, .. } = param.clone();
    Parameter { name, takes, optional, default }
}

fn definition(op: &Op, catalog: &Catalog) -> Definition {
    let formula = |term: &Term, pass| Writer::write(Site { op, catalog, pass }, term);
    let body = match &op.body {
        op::Body::Pointwise => {
            let given = op.promoted_params().map(|param| Term::name(&param.name));
            let written = op.promoted_literal().map(|value| Term::literal(Literal::Int(value)));
            let numbers = Term::new(Node::List(given.chain(written).collect()));
            let [primitives, numbers] =
                [op.checked_primitives(), numbers].map(|it| formula(&it, Pass::Forward));
            Body::Pointwise(primitives, op.promotion, numbers)
        }
        op::Body::Composite(term) => Body::Composite(formula(term, Pass::Forward)),
        op::Body::Write(term) => Body::Write(formula(term, Pass::Forward)),
        op::Body::View(_) | op::Body::Lower(_) => unreachable!("the specs have no rules"),
    };
    let input = |param: &Param| Input {
        slot: slot(op, &param.name),
        is_promoted: op.is_promoted(&param.name),
        gradient: op.grads.get(&param.name).map(|term| formula(term, Pass::Backward)),
    };
    Definition {
        name: op.name.clone(),
        label: op.label(),
        grad_node: op.type_name("Backward").to_string(),
        internal: op.internal,
        params: op.outer_signature().params.iter().map(parameter).collect(),
        results: op.signature.outputs().into(),
        body,
        autocast: op.autocast,
        takes_complex: op.complex != Complex::Refused,
        derivative: op.derivative,
        inputs: op.signature.tensors().map(input).collect(),
        derived_results: op.derived_results(),
    }
}

fn slot(op: &Op, name: &str) -> usize {
    let (params, results) =
        (op.signature.params.iter().map(|it| it.name.clone()), op.signature.outputs());
    let mut all =
        params.chain(results.iter().cloned()).chain((0..results.len()).map(gradient_name));
    all.position(|known| known == name).expect("a formula names only what its op has")
}

struct Writer<'a> {
    site: Site<'a>,
    steps: Formula,
}

impl Writer<'_> {
    fn write(site: Site<'_>, root: &Term) -> Formula {
        let (mut writer, mut positions) = (Writer { site, steps: Vec::new() }, HashMap::new());
        for term in root.walk() {
            let operands = term.arguments().iter().map(|operand| positions[operand]).collect();
            positions.insert(term.clone(), writer.term(&term, operands));
        }
        writer.steps
    }

    fn push(&mut self, step: Step, operands: impl Into<Vec<usize>>) -> usize {
        self.steps.push((step, operands.into()));
        self.steps.len() - 1
    }

    fn host(&mut self, function: &str, operands: impl Into<Vec<usize>>) -> usize {
        self.push(Step::Host(function.into()), operands)
    }

    fn named(&mut self, name: &str) -> usize {
        self.push(Step::Slot(slot(self.site.op, name)), [])
    }

    fn passed(&mut self, value: usize, passing: Passing) -> usize {
        let site = self.site;
        let (function, like) = match passing {
            Passing::AsItIs => return value,
            Passing::Lifted => ("lifted", site.like()),
            Passing::Counted => ("counted_as", Some("grad")),
        };
        let like = like.map(|name| self.named(name));
        self.host(function, Vec::from_iter([value].into_iter().chain(like)))
    }

    fn term(&mut self, term: &Term, operands: Vec<usize>) -> usize {
        let (site, arguments) = (self.site, term.arguments());
        match &**term {
            Node::Name(name) | Node::Present(name) => self.named(name),
            Node::IsPresent(name) => {
                let value = self.named(name);
                self.host("is_some", [value])
            }
            Node::Literal(value) => self.push(Step::Literal(value.clone()), []),
            Node::Omitted => self.push(Step::Omitted, []),
            Node::Shape(name, _) => self.push(Step::Shape(slot(site.op, name)), []),
            // Only a rule can look into one.
            Node::Layout(_) => self.push(Step::Omitted, []),
            Node::List(_) | Node::Ints(_) => self.host("list", operands),
            Node::Property(name, _) => self.host(name, operands),
            Node::Size(_) => self.host("size", operands),
            Node::Host(function, ..) => self.host(function, operands),
            Node::Arithmetic(key, ..) => match (key.as_str(), &operands[..]) {
                ("logical_and", &[a, b]) => self.push(Step::Choose, [a, b, a]),
                ("logical_or", &[a, b]) => self.push(Step::Choose, [a, a, b]),
                _ => self.host(key.trim_end_matches("_unchecked"), operands),
            },
            Node::Choose(Kind::Float, _) => {
                let number = self.push(Step::Choose, operands);
                self.host("float", [number])
            }
            Node::Choose(..) => self.push(Step::Choose, operands),
            Node::Branch(_) => {
                let [chosen, otherwise] =
                    [1, 2].map(|at| self.passed(operands[at], site.of_branch(&arguments[at])));
                self.push(Step::Choose, [operands[0], chosen, otherwise])
            }
            Node::Call(key, _) => {
                let callee = &site.catalog.ops[key];
                let pairs = operands.into_iter().zip(site.of_call(callee, arguments));
                let operands =
                    Vec::from_iter(pairs.map(|(value, passing)| self.passed(value, passing)));
                let own = site.catalog.own().position(|op| op.key() == *key);
                let results =
                    self.push(own.map_or(Step::Builtin(callee.label()), Step::Own), operands);
                if callee.signature.outputs().len() == 1 {
                    self.host("only", [results])
                } else {
                    results
                }
            }
            Node::Rule(name, _) | Node::Primitive(name, _) => {
                self.push(Step::Primitive(name.clone()), operands)
            }
        }
    }
}
