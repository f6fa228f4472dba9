//! Records the graph of the definition that is running on this thread, and checks each node's types.

use super::coefficients::Request;
use super::graph::{Action, Function, Kind, Node};
use super::primitive::Primitive;
use crate::error::{Error, Result};
use crate::targets::{Lane, Target};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, Location, catch_unwind};
use std::rc::Rc;

/// The most nodes of a graph. It bounds the generator's and the compiler's work on a user's formula.
const MAX_NODES: usize = 20_000;

/// A node of a graph that is being recorded.
#[derive(Clone, Copy, Debug)]
pub struct Handle {
    graph: usize,
    index: usize,
    pub(super) kind: Kind,
}

struct Recorder {
    serial: usize,
    target: Target,
    graph: Function,
    known: HashMap<Node, usize>,
}

/// The coefficients that a definition asked for, and where.
pub type Requests = Vec<(Request, &'static Location<'static>)>;

thread_local! {
    /// The graph being recorded is the last; before it are those that it is a part of.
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
}

/// What the running definition is traced for.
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

/// Adds a node, unless an equal one exists.
pub(super) fn node(action: Action, args: &[Handle], kind: Kind) -> Handle {
    recorder(|recorder| {
        let node = Node { action, args: args.iter().map(|&arg| recorder.index(arg)).collect(), kind };
        let index = *recorder.known.entry(node).or_insert_with_key(|node| {
            recorder.graph.nodes.push(node.clone());
            recorder.graph.names.push(None);
            recorder.graph.nodes.len() - 1
        });
        if index >= MAX_NODES {
            refuse(format!("the formula passes the limit of {MAX_NODES} vector operations"));
        }
        Handle { graph: recorder.serial, index, kind }
    })
}

/// Adds a primitive of the module for `lane`, if it has such arguments and the profile allows it.
pub fn apply(primitive: Primitive, lane: Lane, args: &[Handle]) -> Handle {
    let given: Vec<_> = args.iter().map(|arg| arg.kind).collect();
    let Some((_, result)) = primitive.signature(lane).filter(|(expected, _)| *expected == given) else {
        refuse(format!("the {} lanes have no primitive {primitive:?} of {given:?}", lane.name()));
    };
    if let Some(capability) = primitive.needs().filter(|&needed| !target().profile.allows(needed)) {
        refuse(format!("the primitive {primitive:?} needs {capability:?}, which this profile lacks"));
    }
    node(Action::Primitive(primitive, lane), args, result)
}

/// Ends the tracing with an error, which is not printed as a panic would be.
pub fn refuse(message: String) -> ! {
    std::panic::resume_unwind(Box::new(message))
}

/// The value of a node, if it is a constant float or the negation of one.
pub fn constant(handle: Handle) -> Option<f64> {
    recorder(|recorder| {
        let node = &recorder.graph.nodes[recorder.index(handle)];
        let (sign, node) = match node.action {
            Action::Primitive(Primitive::Neg, _) => (-1.0, &recorder.graph.nodes[node.args[0]]),
            _ => (1.0, node),
        };
        match (&node.action, node.kind) {
            (&Action::Constant(bits), Kind::Vector(Lane::Float(precision))) => {
                Some(sign * precision.decode(bits))
            }
            _ => None,
        }
    })
}

/// Names a node in the output. A later name wins, as it comes from nearer the definition.
pub(super) fn name(handle: Handle, name: &'static str) {
    recorder(|recorder| {
        let index = recorder.index(handle);
        recorder.graph.names[index] = Some(name);
    });
}

/// Notes that the caller's definition needs fitted coefficients.
#[track_caller]
pub(super) fn request(request: Request) {
    let place = Location::caller();
    REQUESTS.with_borrow_mut(|requests| requests.push((request, place)));
}

/// Records a function of its own, such as a slow path inside a definition.
pub(super) fn function(
    target: Target,
    inputs: &[(&str, Kind)],
    body: impl FnOnce(&[Handle]) -> Vec<Handle>,
) -> Function {
    let serial = SERIAL.replace(SERIAL.get() + 1);
    let recorder = Recorder { serial, target, graph: Function::default(), known: HashMap::new() };
    RECORDERS.with_borrow_mut(|stack| stack.push(recorder));
    let handles = inputs.iter().enumerate().map(|(k, &(_, kind))| node(Action::Input(k), &[], kind));
    let results = body(&handles.collect::<Vec<_>>());
    let recorder = RECORDERS.with_borrow_mut(Vec::pop).expect("pushed above");
    let inputs: Vec<_> = inputs.iter().enumerate().map(|(k, &(name, _))| (name.into(), k)).collect();
    recorder.graph.part(&inputs, &results.iter().map(|&result| recorder.index(result)).collect::<Vec<_>>())
}

/// A definition's graph for one target.
#[derive(Clone)]
pub struct Traced {
    /// The op, type and ISA, for errors.
    pub subject: String,
    /// The graph.
    pub function: Rc<Function>,
    /// The coefficients that it asked for.
    pub requests: Requests,
}

impl Traced {
    /// Fails if a request has no checked-in answer, so that the graph holds placeholders.
    pub fn check_fitted(&self) -> Result<()> {
        match self.requests.iter().find(|(request, _)| request.answer().is_none()) {
            None => Ok(()),
            Some((request, place)) => Err(Error::Definition {
                place: place.to_string(),
                subject: self.subject.clone(),
                message: format!("nothing is fitted for `{request}`; run `cargo run -p codegen -- fit`"),
            }),
        }
    }
}

/// Traces the definition of `op`, which stands at `place`. A panic in it becomes the error's message.
pub fn trace(
    (op, place): (&str, &Location),
    target: Target,
    inputs: &[(&str, Kind)],
    definition: impl FnOnce(&[Handle]) -> Vec<Handle>,
) -> Result<Traced> {
    let outcome = catch_unwind(AssertUnwindSafe(|| function(target, inputs, definition)));
    RECORDERS.take();
    let (subject, requests) = (format!("{op}, {target}"), REQUESTS.take());
    match outcome {
        Ok(function) => Ok(Traced { subject, function: Rc::new(function), requests }),
        Err(panic) => {
            let message = match panic.downcast::<String>() {
                Ok(message) => *message,
                Err(panic) => panic.downcast_ref::<&str>().unwrap_or(&"panic").to_string(),
            };
            Err(Error::Definition { place: place.to_string(), subject, message })
        }
    }
}
