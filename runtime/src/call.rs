//! The one place that calls elementwise kernels, and what all of them get on large slices: threads,
//! aligned stores, and streaming past the cache.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod stream;

use crate::threads::Threads;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use ukernel_generated::table::{Entry, Operands};

/// From this many bytes of output on, it pays to start the kernel on a cache line.
const LARGE: usize = 2048;
const CACHE_LINE: usize = 64;
/// From this many bytes on, an output would not stay in the last-level cache.
const HUGE: usize = 32 << 20;

/// An operand, with its type erased.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    start: *const u8,
    /// The bytes from one element to the next, which is 0 for a scalar.
    step: u8,
    /// The elements of a slice, or the bytes of a scalar.
    len: usize,
    borrow: PhantomData<&'a ()>,
}

impl<'a> Source<'a> {
    #[inline]
    pub fn slice<T>(slice: &'a [T]) -> Self {
        Source {
            start: slice.as_ptr().cast(),
            step: size_of::<T>() as u8,
            len: slice.len(),
            borrow: PhantomData,
        }
    }

    /// # Safety
    ///
    /// The elements can be read for `'a`. They are the output itself, or nothing writes them meanwhile.
    #[inline]
    pub unsafe fn from_raw<T>(start: *const T, len: usize) -> Self {
        Source { start: start.cast(), step: size_of::<T>() as u8, len, borrow: PhantomData }
    }

    /// The output of the first of two results.
    #[inline]
    pub fn output<Y>(y: Sink<'a, Y>) -> Self {
        Source { start: y.start.cast(), step: size_of::<Y>() as u8, len: y.len, borrow: PhantomData }
    }

    #[inline]
    pub fn scalar<T>(value: &'a T) -> Self {
        Source { step: 0, len: size_of::<T>(), ..Source::slice(core::slice::from_ref(value)) }
    }

    #[inline]
    pub fn is_scalar(&self) -> bool {
        self.step == 0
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

    /// # Safety
    ///
    /// The elements, which need not be initialised, can be written for `'a`. Only the call uses them meanwhile.
    #[inline]
    pub unsafe fn from_raw(start: *mut Y, len: usize) -> Self {
        Sink { start, len, borrow: PhantomData }
    }

    /// A slice as both an operand and the output.
    #[inline]
    pub fn in_place(y: &'a mut [Y]) -> (Source<'a>, Self) {
        let sink = Sink::new(y);
        (Source::output(Sink { ..sink }), sink)
    }
}

/// Runs a kernel over the whole output, and returns that. Lengths that differ panic before any write.
///
/// # Safety
///
/// The CPU has the kernel's ISA, and the sources begin with the operands that it takes, in type and form.
#[inline(always)]
#[track_caller]
pub unsafe fn call<'a, Y, const K: usize>(
    entry: Entry,
    sources: [Source; K],
    y: Sink<'a, Y>,
    threads: Threads,
) -> &'a mut [Y] {
    check_lengths(&sources, y.len);
    let starts = sources.map(|source| source.start.cast());
    // SAFETY: the caller vouches for the kernel. Every slice has the output's length, and the borrows
    // keep it apart from the output unless it is the output. The kernel initialises every element.
    unsafe {
        let aligned = y.start.addr().is_multiple_of(CACHE_LINE) && matches!(threads, Threads::Caller);
        if y.len < if aligned { HUGE } else { LARGE } / size_of::<Y>() {
            entry(y.len, Operands(starts.as_ptr()), y.start.cast())
        } else {
            run_large(entry, &starts, sources.map(|source| source.step), y.start, y.len, threads)
        }
        core::slice::from_raw_parts_mut(y.start, y.len)
    }
}

/// Like [`call`], for a kernel that takes a slice for each of its first `inputs` operands. Those that are
/// scalars, at most two, are spread over a block, and the kernel runs on a block at a time.
///
/// # Safety
///
/// As for `call`, and each such scalar has the type of the slice that it stands for.
#[inline(never)]
#[track_caller]
pub unsafe fn call_spread<'a, Y, const K: usize>(
    entry: Entry,
    inputs: usize,
    sources: [Source; K],
    y: Sink<'a, Y>,
    threads: Threads,
) -> &'a mut [Y] {
    const BLOCK: usize = 512;
    check_lengths(&sources, y.len);
    let mut blocks = [[MaybeUninit::<u64>::uninit(); BLOCK]; 2];
    let (mut blocks, mut starts) = (blocks.iter_mut(), sources.map(|source| source.start.cast()));
    for (start, source) in starts.iter_mut().zip(&sources[..inputs]).filter(|(_, source)| source.is_scalar())
    {
        let block = blocks.next().expect("one of at most three inputs is a slice");
        // SAFETY: a scalar has `len` bytes, which divide eight.
        let word =
            u64::from_ne_bytes(core::array::from_fn(|k| unsafe { *source.start.add(k & (source.len - 1)) }));
        block[..(y.len.min(BLOCK) * source.len).div_ceil(8)].fill(MaybeUninit::new(word));
        *start = block.as_ptr().cast();
    }
    let job =
        &Job { entry, starts: &starts, steps: sources.map(|source| source.step), y: y.start, huge: false };
    threads.share(y.len, 1, |first, count| {
        for start in (first..first + count).step_by(BLOCK) {
            // SAFETY: as in `call`, and no block is shorter than the range.
            unsafe { job.run(start, BLOCK.min(first + count - start), job.y.add(start)) };
        }
    });
    // SAFETY: the kernel has initialised every element.
    unsafe { core::slice::from_raw_parts_mut(y.start, y.len) }
}

#[inline(always)]
#[track_caller]
fn check_lengths(sources: &[Source], output: usize) {
    for (k, source) in sources.iter().enumerate() {
        if !source.is_scalar() && source.len != output {
            lengths_differ(k, source.len, output);
        }
    }
}

#[cold]
#[track_caller]
fn lengths_differ(operand: usize, len: usize, output: usize) -> ! {
    panic!("lengths differ: operand {} has {len} elements, but the output has {output}", operand + 1)
}

/// The rest of [`call`]. Its arguments fit in registers, which keeps each call site small.
#[inline(never)]
unsafe fn run_large<Y, const K: usize>(
    entry: Entry,
    starts: &[*const (); K],
    steps: [u8; K],
    y: *mut Y,
    len: usize,
    threads: Threads,
) {
    let job = &Job { entry, starts, steps, y, huge: len >= HUGE / size_of::<Y>() };
    // SAFETY: the ranges are disjoint parts of the output.
    let part = |first, count| unsafe { job.run_part(first, count) };
    threads.share(len, 1, part);
}

/// A kernel with operands that are known to suit it.
struct Job<'a, Y, const K: usize> {
    entry: Entry,
    starts: &'a [*const (); K],
    steps: [u8; K],
    y: *mut Y,
    /// Whether the whole output is large enough to stream.
    #[cfg_attr(not(all(target_arch = "x86_64", target_feature = "sse2")), expect(dead_code))]
    huge: bool,
}

// SAFETY: kernels compute on plain numbers, and the threads that share a job write disjoint ranges.
unsafe impl<Y, const K: usize> Sync for Job<'_, Y, K> {}

impl<Y, const K: usize> Job<'_, Y, K> {
    /// Writes the `count` results from `first` on, which must exist, to `to`.
    #[inline(always)]
    unsafe fn run(&self, first: usize, count: usize, to: *mut Y) {
        let mut operands = *self.starts;
        for (operand, step) in operands.iter_mut().zip(self.steps) {
            *operand = operand.wrapping_byte_add(first * usize::from(step));
        }
        // SAFETY: the operands suit the kernel, and the caller vouches for the range.
        unsafe { (self.entry)(count, Operands(operands.as_ptr()), to.cast()) }
    }

    /// Writes the `count` results from `first` on, which must exist, with no store across two cache lines.
    #[inline(always)]
    unsafe fn run_part(&self, mut first: usize, count: usize) {
        let end = first + count;
        // SAFETY: the ranges make up the caller's, in order.
        unsafe {
            let head = self.y.add(first).align_offset(CACHE_LINE).min(count);
            if head > 0 {
                self.run(first, head, self.y.add(first));
                first += head;
            }
            // In place, the output is read anyway, so streaming would save nothing.
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            if self.huge && !self.starts.contains(&self.y.cast_const().cast()) {
                first = stream::run(self, first, end);
            }
            self.run(first, end - first, self.y.add(first));
        }
    }
}
