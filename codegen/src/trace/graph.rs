//! The typed graph. Equal nodes are shared and dead ones dropped; nothing is ever reassociated or fused.

use super::primitive::Primitive;
use crate::targets::{Lane, Precision};
use std::rc::Rc;

/// The type of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A vector of such lanes.
    Vector(Lane),
    /// A truth value for each lane of so many bits.
    Mask(u32),
}

impl Kind {
    /// The type of its lanes, which for a mask are integers.
    pub fn lane(self) -> Lane {
        match self {
            Kind::Vector(lane) => lane,
            Kind::Mask(width) => Lane::Int(width),
        }
    }
}

/// A table of constants, with a power of two of rows.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// What it is named after.
    pub label: &'static str,
    /// The type of its entries.
    pub precision: Precision,
    /// Whether it is read a column at a time from registers, and not a row at a time from memory.
    pub in_registers: bool,
    /// The bits of each entry.
    pub rows: Vec<Vec<u64>>,
}

/// How a reduction gathers its terms. A term is one value, or two that it multiplies.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Fold {
    /// The result of no terms.
    pub start: Function,
    /// A partial result and the two values of a term, to the next partial result.
    pub one: Function,
    /// Likewise for four terms: all their first values, and then their second ones.
    pub four: Function,
    /// Two partial results to one.
    pub join: Function,
    /// After so many `four`s a partial result is banked: `(total, carry, partial)` to `(total, carry)`.
    pub bank: Option<(usize, Function)>,
    /// The partial results in a vector's lanes to the whole one, in every lane.
    pub lanes: Function,
    /// The same for as many vectors at once, which come transposed, if that is more than joining them.
    pub transposed: Option<Function>,
}

impl Fold {
    /// The steps after which a partial result is banked, if ever. Folds that agree in it can share a pass.
    pub fn block(&self) -> Option<usize> {
        self.bank.as_ref().map(|(block, _)| *block)
    }
}

/// What a node does with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The function's input with this index.
    Input(usize),
    /// These bits in every lane.
    Constant(u64),
    /// A primitive of the module for this lane.
    Primitive(Primitive, Lane),
    /// One column of each lane's row of a table.
    Lookup(Rc<Table>, usize),
    /// Of `[usual, rare, inputs…]`: the function's result in the rare lanes, and `usual` elsewhere.
    Slow(Rc<Function>),
    /// The length of the row.
    Count,
    /// The element's place in its row.
    Index,
    /// The reduction of the terms whose two values are its arguments.
    Reduce(Rc<Fold>),
    /// Of `[usual, rare, slow]`, each by row: a selection, whose `slow` is computed only if a row needs it.
    Rarely,
    /// Its argument, which waits in the output between passes.
    Kept,
}

/// One value of a graph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// How it is computed.
    pub action: Action,
    /// Indices of earlier nodes.
    pub args: Vec<usize>,
    /// Its type.
    pub kind: Kind,
}

/// A finished graph.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Function {
    /// The name and type of each input.
    pub inputs: Vec<(String, Kind)>,
    /// Each comes after its arguments.
    pub nodes: Vec<Node>,
    /// What each node is called in the output, if anything.
    pub names: Vec<Option<&'static str>>,
    /// The indices of the results.
    pub results: Vec<usize>,
}

impl Function {
    /// Whether some lanes may take a slow path.
    pub fn has_slow_path(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node.action, Action::Slow(_)))
    }

    /// Whether each result depends on the inputs' elements at its own place alone.
    pub fn is_elementwise(&self) -> bool {
        use Action::*;
        !self.nodes.iter().any(|node| matches!(node.action, Count | Index | Reduce(_) | Rarely | Kept))
    }

    /// The nodes that `roots` depend on, as far as `args` leads. Each is as late as possible, which saves registers.
    pub(crate) fn order<'a>(&'a self, roots: &[usize], args: impl Fn(usize) -> &'a [usize]) -> Vec<usize> {
        let (mut order, mut seen) = (Vec::new(), std::collections::HashSet::new());
        let mut pending: Vec<_> = roots.iter().rev().copied().collect();
        while let Some(&index) = pending.last() {
            match args(index).iter().find(|arg| !seen.contains(*arg)) {
                Some(&arg) => pending.push(arg),
                None => order.extend(pending.pop().filter(|&index| seen.insert(index))),
            }
        }
        order
    }

    /// The function from some of its nodes, each with a name, to others.
    pub(crate) fn part(&self, inputs: &[(String, usize)], results: &[usize]) -> Function {
        let input = |index: usize| inputs.iter().position(|&(_, node)| node == index);
        let args = |index: usize| if input(index).is_some() { &[] } else { &self.nodes[index].args[..] };
        let (mut part, mut moved) = (Function::default(), vec![0; self.nodes.len()]);
        for index in self.order(results, args) {
            let Node { action, kind, .. } = self.nodes[index].clone();
            let action = input(index).map_or(action, Action::Input);
            moved[index] = part.nodes.len();
            part.nodes.push(Node { action, args: args(index).iter().map(|&arg| moved[arg]).collect(), kind });
            part.names.push(self.names[index].filter(|_| input(index).is_none()));
        }
        part.inputs = inputs.iter().map(|(name, node)| (name.clone(), self.nodes[*node].kind)).collect();
        part.results = results.iter().map(|&result| moved[result]).collect();
        part
    }
}
