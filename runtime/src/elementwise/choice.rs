//! What every handle holds: a kernel that this CPU runs.

use crate::Cpu;
use crate::call::{Sink, Source, call};
use crate::threads::Threads;
use core::fmt;
use ukernel_generated::table::{Forms, Table, Variant};

/// One variant of a kernel whose results have type `Y`, and its siblings.
pub struct Choice<Y: 'static> {
    current: &'static Variant<Forms<Y>>,
    variants: &'static [Variant<Forms<Y>>],
    pub threads: Threads,
}

impl<Y> Clone for Choice<Y> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Y> Copy for Choice<Y> {}

impl<Y> fmt::Debug for Choice<Y> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl<Y> Choice<Y> {
    #[inline]
    pub fn new(cpu: Cpu, table: &'static Table<Forms<Y>>) -> Self {
        let variants = cpu.variants(table);
        Choice { current: &variants[0], variants, threads: Threads::Caller }
    }

    pub fn name(self) -> &'static str {
        self.current.name
    }

    pub fn variants(self) -> impl Iterator<Item = Self> {
        self.variants.iter().map(move |current| Choice { current, ..self })
    }

    /// The number of its operand forms.
    #[inline]
    pub fn forms(self) -> usize {
        self.current.entry.len()
    }

    /// Runs one operand form.
    ///
    /// # Safety
    ///
    /// The sources begin with the operands that the form takes.
    #[inline(always)]
    #[track_caller]
    pub unsafe fn run<'a, const K: usize>(
        self,
        form: usize,
        sources: [Source; K],
        y: Sink<'a, Y>,
    ) -> &'a mut [Y] {
        // SAFETY: a `Cpu` chose the ISA, and the caller vouches for the operands.
        unsafe { call(self.current.entry[form], sources, y, self.threads) }
    }
}
