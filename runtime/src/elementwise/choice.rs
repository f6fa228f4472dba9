//! What every handle holds: a kernel that this CPU runs.

use crate::Cpu;
use crate::call::{Sink, Source, call, call_spread};
use crate::threads::Threads;
use core::fmt;
use ukernel_generated::table::{ByIsa, Forms, Table, Variant};

/// One variant of an elementwise kernel, and its siblings.
#[derive(Clone, Copy)]
pub struct Choice {
    current: &'static Variant<Forms>,
    siblings: &'static ByIsa<Forms>,
    cpu: Cpu,
    pub(crate) threads: Threads,
}

impl fmt::Debug for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Choice {
    #[inline]
    pub fn new(cpu: Cpu, table: &'static Table<Forms>) -> Self {
        let siblings = cpu.tier(table);
        Choice { current: cpu.best(siblings), siblings, cpu, threads: Threads::Caller }
    }

    pub(crate) fn name(self) -> &'static str {
        self.current.name
    }

    pub(crate) fn variants(self) -> impl Iterator<Item = Self> {
        self.cpu.of(self.siblings).map(move |current| self.with(current))
    }

    fn with(self, current: &'static Variant<Forms>) -> Self {
        Choice { current, ..self }
    }

    /// Runs the kernel in the form that suits its first `inputs` operands, each a slice or a scalar.
    ///
    /// # Safety
    ///
    /// Its results have type `Y`. The sources begin with operands of the types that it takes, and those
    /// after the first `inputs` are slices or scalars as in its first form.
    #[inline(always)]
    #[track_caller]
    pub unsafe fn run<'a, Y, const K: usize>(
        self,
        inputs: usize,
        mut sources: [Source; K],
        y: Sink<'a, Y>,
    ) -> &'a mut [Y] {
        let form = |sources: &[Source]| {
            sources[..inputs].iter().fold(0, |form, x| 2 * form + usize::from(x.is_scalar()))
        };
        let forms = self.current.entry;
        if inputs > 1 && form(&sources) >= 1 << (inputs - 1) && forms.len() == 1 << (inputs - 1) {
            sources.swap(0, 1);
        }
        // SAFETY: a `Cpu` chose the ISA, the caller vouches for the types, and the form is that of the sources.
        unsafe {
            match form(&sources) {
                form if form == 0 || form < forms.len() => call(forms[form], sources, y, self.threads),
                _ => call_spread(forms[0], inputs, sources, y, self.threads),
            }
        }
    }
}
