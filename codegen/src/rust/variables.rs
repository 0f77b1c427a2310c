//! Chooses the parts of a formula that get a variable of their own.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use proc_macro2::Ident;
use quote::format_ident;

use crate::term::{Node, Term};

/// The deepest that calls nest in one statement, so that people and compilers can read it.
const MAX_NESTING: usize = 8;

/// How many arguments each term is.
pub(super) fn uses(root: &Term) -> HashMap<Term, usize> {
    let mut uses = HashMap::<Term, usize>::new();
    for term in root.walk() {
        term.arguments()
            .iter()
            .for_each(|argument| *uses.entry(argument.clone()).or_default() += 1);
    }
    uses
}

/// A variable for each call that is used twice or ends a deep nest, after those that it uses.
pub(super) fn choose(root: &Term) -> IndexMap<Term, Ident> {
    let (uses, mut variables) = (uses(root), IndexMap::new());
    root.fold(|term, nestings: Vec<usize>| {
        let nesting = nestings.into_iter().max().map_or(0, |deepest| deepest + 1);
        let is_call = matches!(
            **term,
            Node::Call(..)
                | Node::Rule(..)
                | Node::Arithmetic(..)
                | Node::Branch(_)
                | Node::Choose(..)
                | Node::Host(..)
                | Node::Primitive(..)
        );
        if !is_call || term == root || uses[term] == 1 && nesting < MAX_NESTING {
            return nesting;
        }
        variables.insert(term.clone(), format_ident!("shared{}", variables.len()));
        0
    });
    variables
}

/// The terms that run whichever way each `if` on plain numbers goes.
pub(super) fn certain(root: &Term) -> HashSet<Term> {
    let mut certain = HashSet::from([root.clone()]);
    for term in root.walk().iter().rev() {
        if certain.contains(term) {
            let decides = match &**term {
                Node::Arithmetic(key, ..) => key == "logical_and" || key == "logical_or",
                other => matches!(other, Node::Branch(_) | Node::Choose(..)),
            };
            certain.extend(
                term.arguments().iter().take(if decides { 1 } else { usize::MAX }).cloned(),
            );
        }
    }
    certain
}
