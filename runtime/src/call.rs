//! The one place that calls elementwise kernels, and what all of them get on large slices.

use core::marker::PhantomData;
use core::mem::MaybeUninit;
use ukernel_generated::table::{Entry, Operands};

/// From this many bytes of output on, it pays to start the kernel on a cache line.
const LARGE: usize = 2048;
const CACHE_LINE: usize = 64;

/// An operand, with its type erased.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    start: *const u8,
    /// The bytes from one element to the next, which is 0 for a scalar.
    step: usize,
    len: usize,
    borrow: PhantomData<&'a ()>,
}

impl<'a> Source<'a> {
    #[inline]
    pub fn slice<T>(slice: &'a [T]) -> Self {
        Source { start: slice.as_ptr().cast(), step: size_of::<T>(), len: slice.len(), borrow: PhantomData }
    }

    #[inline]
    pub fn scalar<T>(value: &'a T) -> Self {
        Source { step: 0, ..Source::slice(core::slice::from_ref(value)) }
    }

    #[inline]
    pub fn is_scalar(&self) -> bool {
        self.step == 0
    }

    /// The address of element `index`.
    #[inline]
    fn at(&self, index: usize) -> *const () {
        self.start.wrapping_add(index * self.step).cast()
    }
}

/// Where results go.
pub struct Sink<'a, Y> {
    start: *mut Y,
    len: usize,
    borrow: PhantomData<&'a mut [Y]>,
}

impl<'a, Y> Sink<'a, Y> {
    #[inline]
    pub fn new(y: &'a mut [Y]) -> Self {
        Sink { start: y.as_mut_ptr(), len: y.len(), borrow: PhantomData }
    }

    #[inline]
    pub fn uninit(y: &'a mut [MaybeUninit<Y>]) -> Self {
        Sink { start: y.as_mut_ptr().cast(), len: y.len(), borrow: PhantomData }
    }

    /// A slice as both an operand and the output.
    #[inline]
    pub fn in_place(y: &'a mut [Y]) -> (Source<'a>, Self) {
        let sink = Sink::new(y);
        (Source { start: sink.start.cast(), step: size_of::<Y>(), len: sink.len, borrow: PhantomData }, sink)
    }
}

/// The threads that a call may use.
#[derive(Clone, Copy)]
pub enum Threads {
    Caller,
    #[cfg(feature = "rayon")]
    Pool,
}

/// Runs a kernel over the whole output, and returns that. Lengths that differ panic before any write.
///
/// # Safety
///
/// The CPU has the kernel's ISA, and the sources begin with the operands that it takes, in type and form.
#[inline]
#[track_caller]
pub unsafe fn call<'a, Y, const K: usize>(
    entry: Entry<Y>,
    sources: [Source; K],
    y: Sink<'a, Y>,
    threads: Threads,
) -> &'a mut [Y] {
    for (k, source) in sources.iter().enumerate() {
        if !source.is_scalar() && source.len != y.len {
            lengths_differ(k, source.len, y.len);
        }
    }
    let job = Job { entry, sources, y: y.start };
    // SAFETY: the caller vouches for the kernel. Every slice has the output's length, and the borrows
    // keep it apart from the output unless it is the output. The kernel initialises every element.
    unsafe {
        if y.len < LARGE / size_of::<Y>() {
            job.run(0, y.len, y.start)
        } else {
            job.run_all(y.len, threads)
        }
        core::slice::from_raw_parts_mut(y.start, y.len)
    }
}

#[cold]
#[track_caller]
fn lengths_differ(operand: usize, len: usize, output: usize) -> ! {
    panic!("lengths differ: operand {} has {len} elements, but the output has {output}", operand + 1)
}

/// A kernel with operands that are known to suit it.
#[derive(Clone, Copy)]
struct Job<'a, Y, const K: usize> {
    entry: Entry<Y>,
    sources: [Source<'a>; K],
    y: *mut Y,
}

// SAFETY: kernels compute on plain numbers, and the threads that share a job write disjoint ranges.
unsafe impl<Y, const K: usize> Sync for Job<'_, Y, K> {}

impl<Y, const K: usize> Job<'_, Y, K> {
    /// Writes all `len` results of a large output.
    #[inline(never)]
    unsafe fn run_all(self, len: usize, threads: Threads) {
        let job = &self;
        // SAFETY: the ranges are disjoint parts of the output.
        let part = |first, count| unsafe { job.run_large(first, count) };
        match threads {
            Threads::Caller => part(0, len),
            #[cfg(feature = "rayon")]
            Threads::Pool => crate::spread::spread(len, 1, &part),
        }
    }

    /// Writes the `count` results from `first` on, which must exist, to `to`.
    #[inline]
    unsafe fn run(&self, first: usize, count: usize, to: *mut Y) {
        let operands = self.sources.map(|source| source.at(first));
        // SAFETY: the operands suit the kernel, and the caller vouches for the range.
        unsafe { (self.entry)(count, Operands(operands.as_ptr()), to) }
    }

    /// Writes the `count` results from `first` on, which must exist, with no store across two cache lines.
    unsafe fn run_large(&self, first: usize, count: usize) {
        let y = self.y.wrapping_add(first);
        let head = y.align_offset(CACHE_LINE).min(count);
        // SAFETY: the two ranges make up the caller's.
        unsafe {
            if head > 0 {
                self.run(first, head, y);
            }
            self.run(first + head, count - head, y.add(head));
        }
    }
}
