//! Writes a huge output with non-temporal stores, where that is faster.
//!
//! An ordinary store first reads its cache line from memory, and a non-temporal one does not. The kernel
//! fills a small block in the cache, which is then streamed out. That gains up to half for a cheap kernel
//! and loses for a costly one, on freshly mapped pages and on some CPUs, so both ways are timed first.

use super::{CACHE_LINE, Job};
use core::arch::x86_64::{__m256i, _mm_sfence, _mm256_stream_si256, _rdtsc};
use core::mem::MaybeUninit;

/// Enough for the largest unroll of f32. A longer block stalls the kernel while its stores drain.
const BLOCK_BYTES: usize = 512;
/// The blocks in one timed stretch.
const STRETCH: usize = 512;
/// How often each way is timed.
const TRIALS: usize = 3;

#[repr(align(64))]
struct Block([MaybeUninit<__m256i>; BLOCK_BYTES / 32]);

/// Writes results from `first` on, and returns where it stopped. That is at most `end`, and on a cache line.
///
/// # Safety
///
/// The results up to `end` exist, and the output is no operand.
#[inline(never)]
pub(super) unsafe fn run<Y, const K: usize>(job: &Job<Y, K>, mut first: usize, end: usize) -> usize {
    let block = BLOCK_BYTES / size_of::<Y>();
    if cfg!(miri)
        || !crate::select().has("avx")
        || !job.y.wrapping_add(first).addr().is_multiple_of(CACHE_LINE)
    {
        return first;
    }
    let stretch = STRETCH * block;
    // SAFETY: the CPU has AVX, each range starts on a cache line, and none passes `end`.
    unsafe {
        // Parts too short to time come from many threads, which are short of bandwidth for certain.
        if end - first >= 4 * TRIALS * stretch {
            let [mut plain, mut streamed] = [u64::MAX; 2];
            for _ in 0..TRIALS {
                plain = plain.min(ticks(|| job.run(first, stretch, job.y.add(first))));
                streamed = streamed.min(ticks(|| _ = stream(job, first + stretch, STRETCH)));
                first += 2 * stretch;
            }
            // A short stretch of plain stores leaves its write-backs for later, so it looks better than it is.
            if streamed > plain.saturating_add(plain / 16) {
                return first;
            }
        }
        stream(job, first, (end - first) / block)
    }
}

fn ticks(work: impl FnOnce()) -> u64 {
    // SAFETY: every x86-64 CPU has the time-stamp counter.
    let now = || unsafe { _rdtsc() };
    let start = now();
    work();
    now().wrapping_sub(start)
}

/// Streams `blocks` blocks of results from `first` on, which must exist and start on a cache line.
/// Returns the index after them.
#[target_feature(enable = "avx")]
unsafe fn stream<Y, const K: usize>(job: &Job<Y, K>, mut first: usize, blocks: usize) -> usize {
    let mut block = Block([MaybeUninit::uninit(); _]);
    let count = BLOCK_BYTES / size_of::<Y>();
    for _ in 0..blocks {
        // SAFETY: the kernel fills the whole block, and the caller vouches for the range and its alignment.
        unsafe {
            job.run(first, count, block.0.as_mut_ptr().cast());
            let to = job.y.add(first).cast::<__m256i>();
            for (i, part) in block.0.iter().enumerate() {
                _mm256_stream_si256(to.add(i), part.assume_init());
            }
        }
        first += count;
    }
    // Non-temporal stores are weakly ordered: nothing may touch the output before this fence.
    _mm_sfence();
    first
}
