//! The graph that a definition records as it runs.
//!
//! Equal nodes are shared and dead ones dropped. Nothing is ever reassociated or fused.

use crate::coefficients::Request;
use crate::target::{Precision, Target};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, Location, catch_unwind};
use std::rc::Rc;

/// The most nodes of a graph. It bounds the generator's and the compiler's work on a user's formula.
const MAX_NODES: usize = 20_000;

/// A table of constants, with a power of two of rows.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub label: &'static str,
    pub precision: Precision,
    /// Whether it is read with `lookup`, a column at a time, and not a row at a time.
    pub in_registers: bool,
    /// The bits of each entry as an f64.
    pub rows: Vec<Vec<u64>>,
}

/// What a node does with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Input(usize),
    /// A constant, as the bits of an f64.
    Float(u64),
    Int(u64),
    /// An ISA's primitive, with a last constant argument if it takes one.
    Primitive(&'static str, Option<u32>),
    /// One column of a table in registers.
    Lookup(Rc<Table>, usize),
    /// The address of each lane's row of a table in memory.
    Rows(Rc<Table>),
    /// With arguments `[usual, rare, inputs…]`: the function's result in the rare lanes, and `usual` elsewhere.
    Slow(Rc<Function>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub action: Action,
    /// Indices of earlier nodes.
    pub args: Vec<usize>,
    pub precision: Precision,
}

/// A finished graph. Its last node is the result.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Function {
    pub precision: Precision,
    pub inputs: Vec<String>,
    pub nodes: Vec<Node>,
    pub names: Vec<Option<&'static str>>,
}

impl Function {
    pub fn has_slow_path(&self) -> bool {
        let is_slow = |node: &Node| matches!(node.action, Action::Slow(_));
        self.nodes.iter().any(is_slow)
    }
}

/// A node of a graph that is being recorded.
#[derive(Clone, Copy, Debug)]
pub struct Handle {
    graph: usize,
    index: usize,
}

struct Recorder {
    serial: usize,
    target: Target,
    nodes: Vec<Node>,
    names: Vec<Option<&'static str>>,
    known: HashMap<Node, usize>,
}

/// The coefficients that definitions asked for, and where.
pub type Requests = Vec<(Request, &'static Location<'static>)>;

thread_local! {
    /// The graph being recorded is the last; before it are those whose slow path it is.
    static RECORDERS: RefCell<Vec<Recorder>> = const { RefCell::new(Vec::new()) };
    static REQUESTS: RefCell<Requests> = const { RefCell::new(Vec::new()) };
    static SERIAL: Cell<usize> = const { Cell::new(0) };
}

fn recorder<T>(act: impl FnOnce(&mut Recorder) -> T) -> T {
    RECORDERS.with_borrow_mut(|stack| {
        act(stack.last_mut().expect("symbolic values exist only inside a kernel's definition"))
    })
}

impl Recorder {
    fn index(&self, handle: Handle) -> usize {
        assert!(
            handle.graph == self.serial,
            "a value is used outside the definition or slow path that made it"
        );
        handle.index
    }

    /// Keeps the nodes that `result` depends on, each as late as possible, which saves registers.
    fn finish(self, inputs: Vec<String>, result: Handle) -> Function {
        let mut moved = vec![None; self.nodes.len()];
        let (mut nodes, mut names) = (Vec::new(), Vec::new());
        let mut pending = vec![self.index(result)];
        while let Some(&index) = pending.last() {
            let node = &self.nodes[index];
            if let Some(&arg) = node.args.iter().find(|&&arg| moved[arg].is_none()) {
                pending.push(arg);
                continue;
            }
            pending.pop();
            moved[index] = Some(nodes.len());
            nodes.push(Node {
                args: node.args.iter().filter_map(|&arg| moved[arg]).collect(),
                ..node.clone()
            });
            names.push(self.names[index]);
        }
        Function { precision: self.target.precision, inputs, nodes, names }
    }
}

/// What the running definition is recorded for.
pub fn target() -> Target {
    recorder(|recorder| recorder.target)
}

/// Runs part of a definition for another target.
pub fn with_target<T>(target: Target, part: impl FnOnce() -> T) -> T {
    let outer = recorder(|recorder| std::mem::replace(&mut recorder.target, target));
    let result = part();
    recorder(|recorder| recorder.target = outer);
    result
}

/// Adds a node in the target's precision, unless an equal one exists.
pub fn node(action: Action, args: &[Handle]) -> Handle {
    recorder(|recorder| {
        let node = Node {
            action,
            args: args.iter().map(|&arg| recorder.index(arg)).collect(),
            precision: recorder.target.precision,
        };
        let index = *recorder.known.entry(node).or_insert_with_key(|node| {
            recorder.nodes.push(node.clone());
            recorder.names.push(None);
            recorder.nodes.len() - 1
        });
        if index >= MAX_NODES {
            refuse(format!("the formula passes the limit of {MAX_NODES} vector operations"));
        }
        Handle { graph: recorder.serial, index }
    })
}

/// Ends the recording with an error, which is not printed as a panic would be.
pub fn refuse(message: String) -> ! {
    std::panic::resume_unwind(Box::new(message))
}

/// The value of a node, if it is a constant or the negation of one.
pub fn constant(handle: Handle) -> Option<f64> {
    recorder(|recorder| {
        let node = &recorder.nodes[recorder.index(handle)];
        let (sign, node) = match node.action {
            Action::Primitive("neg", _) => (-1.0, &recorder.nodes[node.args[0]]),
            _ => (1.0, node),
        };
        if let Action::Float(bits) = node.action { Some(sign * f64::from_bits(bits)) } else { None }
    })
}

/// Names a node in the output, unless it has a name.
pub fn name(handle: Handle, name: &'static str) {
    recorder(|recorder| {
        let index = recorder.index(handle);
        recorder.names[index].get_or_insert(name);
    });
}

/// Notes that the caller's definition needs fitted coefficients.
#[track_caller]
pub fn request(request: Request) {
    let place = Location::caller();
    REQUESTS.with_borrow_mut(|requests| requests.push((request, place)));
}

/// Records a function of its own, such as a slow path inside a definition.
pub fn function(target: Target, inputs: Vec<String>, body: impl FnOnce(&[Handle]) -> Handle) -> Function {
    RECORDERS.with_borrow_mut(|stack| {
        stack.push(Recorder {
            serial: SERIAL.replace(SERIAL.get() + 1),
            target,
            nodes: Vec::new(),
            names: Vec::new(),
            known: HashMap::new(),
        })
    });
    let input = |k| node(Action::Input(k), &[]);
    let result = body(&(0..inputs.len()).map(input).collect::<Vec<_>>());
    let recorder = RECORDERS.with_borrow_mut(Vec::pop).expect("pushed above");
    recorder.finish(inputs, result)
}

/// Records a whole definition. A panic in it becomes its message.
pub fn record(
    target: Target,
    inputs: Vec<String>,
    body: impl FnOnce(&[Handle]) -> Handle,
) -> Result<(Function, Requests), String> {
    let outcome = catch_unwind(AssertUnwindSafe(|| function(target, inputs, body)));
    RECORDERS.take();
    let requests = REQUESTS.take();
    let function = outcome.map_err(|panic| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast_ref::<&str>().unwrap_or(&"panic").to_string(),
    })?;
    Ok((function, requests))
}
