//! Every registered op, in each type, called through the public API.

use std::cell::RefCell;
use std::hint::black_box;

use ukernel::{Binary, Clampable, Conversion, Cpu, Element, Paired, Ternary, Unary, bf16, f16, op};
use ukernel_rivals::{ALPHA, BOUNDS, Runner, Task};
use ukernel_tests::reference::{clamped, reference};
use ukernel_tests::{Case, Format};

use crate::buffer::Buffer;

/// One compiled unroll of a kernel.
pub struct Variant {
    pub name: String,
    pub runner: Runner,
}

/// An op with its types and the form of its operands fixed.
pub struct Job {
    /// The op, its types and its reference. Its label is the op's part of the kernels' names.
    pub case: Case,
    /// The operand that is a scalar.
    pub scalar: Option<usize>,
    /// Our kernels on a CPU, the tuned one first.
    pub variants: Box<dyn Fn(Cpu) -> Vec<Variant>>,
}

impl Job {
    fn new(
        op: &'static str,
        operands: &[Format],
        output: Format,
        variants: impl Fn(Cpu) -> Vec<Variant> + 'static,
    ) -> Self {
        let parameters = if op == "clamp" { BOUNDS } else { [ALPHA; 2] }.map(f64::from);
        let reference = reference(if op == "sin_cos" { "sin" } else { op }, output, parameters)
            .unwrap_or_else(|| panic!("the tests have no reference for {op}"));
        Self {
            case: Case::new(op, operands.into(), output, reference),
            scalar: None,
            variants: Box::new(variants),
        }
    }

    fn labelled(mut self, label: String, scalar: Option<usize>) -> Self {
        (self.case.label, self.scalar) = (label, scalar);
        self
    }

    fn clamped(mut self) -> Self {
        self.case.reference = clamped(self.case.reference, self.case.output, BOUNDS.map(f64::from));
        self
    }

    /// What to ask the peers for.
    pub fn task(&self) -> Task<'_> {
        Task { op: &self.case.label, element: self.case.output.name() }
    }

    /// Such as `f32_erf`.
    pub fn name(&self) -> String {
        format!("{}_{}", self.case.output, self.case.label)
    }

    /// Whether the output can take the place of the first operand.
    pub fn runs_in_place(&self) -> bool {
        self.scalar != Some(0) && !["convert", "sin_cos"].contains(&self.case.op)
    }
}

/// Wraps each variant of a handle, given the expressions that call it out of place and in place.
macro_rules! variants {
    ($kernel:ident, $call:ident => $apart:expr $(, $in_place:expr)?) => {{
        let mut variants = Vec::new();
        for $kernel in $kernel.variants() {
            // SAFETY: the contract of `Runner::run`. Where the output is an operand, one slice is made of it.
            let runner = Runner::batched(move |call, repeats| unsafe {
                let calls = (0..repeats).map(|_| black_box(call));
                $(if call.in_place() {
                    return calls.for_each(|$call| $in_place);
                })?
                calls.for_each(|$call| $apart)
            });
            variants.push(Variant { name: $kernel.name().into(), runner });
        }
        variants
    }};
}

fn unary<T: Element>(k: Unary<T>) -> Vec<Variant> {
    variants!(k, c => k.run(c.input(0), c.output()), k.run_in_place(c.output()))
}

/// The first result is the one that is judged.
fn paired<T: Element>(k: Paired<T>) -> Vec<Variant> {
    variants!(k, c => k.run(c.input(0), c.output(), std::slice::from_raw_parts_mut(second_output(c.len).cast(), c.len)))
}

/// Room for the second results of any type, until this thread asks again.
pub fn second_output(len: usize) -> *mut u8 {
    thread_local!(static ROOM: RefCell<Buffer> = RefCell::new(Buffer::new(0, 0)));
    ROOM.with_borrow_mut(|room| {
        if room.as_slice().len() < 8 * len {
            *room = Buffer::new(8 * len, 128);
        }
        room.pointer()
    })
}

fn binary<T: Element, B: Copy + 'static, C: Copy + 'static>(k: Binary<T, B, C>) -> Vec<Variant> {
    variants!(k, c => k.run(c.input::<T>(0), c.input::<B>(1), c.output()), k.run_in_place_left(c.output(), c.input::<B>(1)))
}

fn scalar_right<T: Element>(k: Clampable<T>) -> Vec<Variant> {
    variants!(k, c => k.run(c.input::<T>(0), c.input::<T>(1)[0], c.output()), k.run_in_place_left(c.output(), c.input::<T>(1)[0]))
}

fn scalar_left<T: Element>(k: Binary<T>) -> Vec<Variant> {
    variants!(k, c => k.run(c.input::<T>(0)[0], c.input::<T>(1), c.output()))
}

fn ternary<T: Element>(k: Ternary<T>) -> Vec<Variant> {
    variants!(k, c => k.run(c.input::<T>(0), c.input::<T>(1), c.input::<T>(2), c.output()), k.run_in_place_left(c.output(), c.input::<T>(1), c.input::<T>(2)))
}

fn conversion<X: Element, Y: Element>(k: Conversion<(X, Y)>) -> Vec<Variant> {
    variants!(k, c => k.run(c.input::<X>(0), c.output::<Y>()))
}

/// Every job, in the order of the registry.
#[allow(clippy::vec_init_then_push, reason = "the registry expands to statements")]
pub fn all() -> Vec<Job> {
    let mut jobs = Vec::new();
    macro_rules! add {
        ($Op:ident, $name:literal, $handle:ident, [$($param:ident),*], $($rest:tt)*) => {
            add!($handle [$($param)*], $Op, $name, f32, f32, Format::F32);
            add!($handle [$($param)*], $Op, $name, f64, f64, Format::F64);
            add!($handle [$($param)*], $Op, $name, f16, f32, Format::F16);
            add!($handle [$($param)*], $Op, $name, bf16, f32, Format::Bf16);
        };
        (Unary [], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            jobs.push(Job::new($name, &[$format], $format, |cpu| unary(cpu.kernel::<_, $T>(op::$Op))));
        };
        (Paired [], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            jobs.push(Job::new($name, &[$format], $format, |cpu| paired(cpu.kernel::<_, $T>(op::$Op))));
        };
        (Unary [alpha], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            jobs.push(Job::new($name, &[$format], $format, |cpu| {
                unary(cpu.kernel::<_, $T>(op::$Op(<$P>::from(ALPHA))))
            }));
        };
        (Unary [min max], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            let [min, max] = BOUNDS.map(<$P>::from);
            jobs.push(Job::new($name, &[$format], $format, move |cpu| {
                unary(cpu.kernel::<_, $T>(op::$Op(min, max)))
            }));
        };
        (Binary [], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            jobs.push(Job::new($name, &[$format; 2], $format, |cpu| binary(cpu.kernel::<_, $T>(op::$Op))));
        };
        (Clampable [], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            add!(Binary [], $Op, $name, $T, $P, $format);
            jobs.extend(forms($name, $format, BOUNDS.map(<$P>::from), |cpu| cpu.kernel::<_, $T>(op::$Op)));
        };
        (Scaling [], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            jobs.push(Job::new($name, &[$format, Format::I32], $format, |cpu| {
                binary(cpu.kernel::<_, $T>(op::$Op))
            }));
        };
        (Ternary [], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            jobs.push(Job::new($name, &[$format; 3], $format, |cpu| ternary(cpu.kernel::<_, $T>(op::$Op))));
        };
        (Conversion [], $Op:ident, $name:literal, $T:ty, $P:ty, $format:expr) => {
            let sources: [(_, fn(Cpu) -> _); 4] = [
                (Format::F32, |cpu| conversion(cpu.kernel::<_, (f32, $T)>(op::$Op))),
                (Format::F64, |cpu| conversion(cpu.kernel::<_, (f64, $T)>(op::$Op))),
                (Format::F16, |cpu| conversion(cpu.kernel::<_, (f16, $T)>(op::$Op))),
                (Format::Bf16, |cpu| conversion(cpu.kernel::<_, (bf16, $T)>(op::$Op))),
            ];
            for (from, variants) in sources.into_iter().filter(|(from, _)| *from != $format) {
                jobs.push(
                    Job::new($name, &[from], $format, variants).labelled(format!("{}_{from}", $name), None),
                );
            }
        };
    }
    ukernel::for_each_op!(add);
    jobs
}

/// The forms of an arithmetic op with a scalar, with a clamp and, for division, with both.
fn forms<T: Element>(
    op: &'static str,
    format: Format,
    [min, max]: [T::Param; 2],
    kernel: fn(Cpu) -> Clampable<T>,
) -> Vec<Job> {
    let operands = &[format; 2];
    let mut jobs = vec![
        Job::new(op, operands, format, move |cpu| scalar_right(kernel(cpu)))
            .labelled(format!("{op}c"), Some(1)),
        Job::new(op, operands, format, move |cpu| binary(kernel(cpu).clamp(min, max)))
            .clamped()
            .labelled(format!("{op}_minmax"), None),
    ];
    if op == "div" {
        let job = Job::new(op, operands, format, move |cpu| scalar_left(kernel(cpu).clamp(min, max)));
        jobs.push(job.clamped().labelled("rdivc_minmax".into(), Some(0)));
    }
    jobs
}
