//! The one lookup of the library's kernels, by name.
//!
//! A marker and a C function look theirs up while they are compiled, so a program links only what it names.

use crate::element::Param;
use crate::{Binary, Cpu, Element, Types, Unary};
use ukernel_generated::registry::ELEMENTWISE;
use ukernel_generated::table::{Forms, Registered, Table};

/// A type that passes the operands of some of the library's ops.
pub trait Handle: Sized {
    /// What its kernels are typed by.
    type Types: Types;
    /// How they are called.
    type Entry: 'static;
    /// The ops that are called so.
    const OPS: &'static [Registered<Self::Entry>];
    /// Those of them that it takes have one of these as their `handle`.
    const NAMES: &'static [&'static str];
    /// What follows an op's name in the names of its two tables, which may be the same.
    const SUFFIXES: [&'static str; 2] = [""; 2];

    /// # Safety
    ///
    /// The tables are those that `tables` found for this type and for as many parameters.
    unsafe fn new(cpu: Cpu, tables: Tables<Self>, params: &[Param<Self::Types>]) -> Self;
}

pub type Tables<H> = [&'static Table<<H as Handle>::Entry>; 2];

/// The one for `T`, of tables for f16, bf16, f32 and f64.
pub const fn of_type<T: Element>(tables: [&'static Table<Forms>; 4]) -> &'static Table<Forms> {
    tables[T::INDEX]
}

/// Whether `text` is `start` and then `end`.
const fn joins(text: &str, start: &str, end: &str) -> bool {
    let (mut k, text, start, end) = (0, text.as_bytes(), start.as_bytes(), end.as_bytes());
    if text.len() != start.len() + end.len() {
        return false;
    }
    while k < text.len() && text[k] == if k < start.len() { start[k] } else { end[k - start.len()] } {
        k += 1;
    }
    k == text.len()
}

const fn find<E>(ops: &'static [Registered<E>], name: &str, suffix: &str) -> Option<&'static Registered<E>> {
    match ops {
        [] => None,
        [op] => {
            if joins(op.name, name, suffix) {
                Some(op)
            } else {
                None
            }
        }
        // By halves, since the compiler allows little depth.
        _ => match find(ops.split_at(ops.len() / 2).0, name, suffix) {
            None => find(ops.split_at(ops.len() / 2).1, name, suffix),
            found => found,
        },
    }
}

/// The tables of the op with this name, if `H` passes its operands and it has so many parameters.
pub const fn tables<H: Handle>(name: &str, params: usize) -> Option<Tables<H>> {
    let (Some(op), Some(second)) = (find(H::OPS, name, H::SUFFIXES[0]), find(H::OPS, name, H::SUFFIXES[1]))
    else {
        return None;
    };
    let fits = joins(op.handle, H::NAMES[0], "") || joins(op.handle, H::NAMES[H::NAMES.len() - 1], "");
    let index = <H::Types as Types>::Output::INDEX;
    if fits && op.params == params { Some([op.tables[index], second.tables[index]]) } else { None }
}

/// The table of the elementwise op with this name, which must exist, for results of type `Y`.
pub const fn elementwise_table<Y: Element>(name: &str) -> &'static Table<Forms> {
    of_type::<Y>(find(ELEMENTWISE, name, "").expect("the op is registered").tables)
}

/// The table of the norm with this name, for rows of `T` and a gain of `G`.
#[cfg(feature = "rows")]
pub const fn with_gain<T: Element, G: Element>(
    name: &str,
) -> &'static Table<ukernel_generated::table::RowEntry> {
    let suffix = if G::INDEX == T::INDEX { "" } else { ["_f16", "_bf16", "_f32"][G::INDEX] };
    find(ukernel_generated::registry::ROW_KERNELS, name, suffix).expect("the op is registered").tables
        [T::INDEX]
}

/// The handle of the op with this name and these parameters, if it is an `H`.
#[track_caller]
pub fn by_name<H: Handle>(cpu: Cpu, name: &str, params: &[Param<H::Types>]) -> Option<H> {
    let tables = tables::<H>(name, params.len())?;
    // SAFETY: they were just found for this handle.
    Some(unsafe { H::new(cpu, tables, params) })
}

impl Cpu {
    /// The kernel of the op with this name, such as `"erf"` or `"gelu_tanh"`, if this build has one that
    /// takes one slice and no parameter.
    ///
    /// A program that calls it links every elementwise kernel, which [`kernel`](Self::kernel) does not.
    ///
    /// ```
    /// let mut y = [4.0f32];
    /// ukernel::select().unary("sqrt").expect("it exists").run_in_place(&mut y);
    /// assert_eq!(y, [2.0]);
    /// assert!(ukernel::select().unary::<f32>("pow").is_none());
    /// ```
    pub fn unary<T: Element>(self, name: &str) -> Option<Unary<T>> {
        by_name(self, name, &[])
    }

    /// Like [`unary`](Self::unary), for an op of two operands of type `T`, such as `"pow"` or `"add"`.
    pub fn binary<T: Element>(self, name: &str) -> Option<Binary<T>> {
        by_name(self, name, &[])
    }
}
