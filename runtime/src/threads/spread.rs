//! Shares a range of work among the threads of the current rayon pool, where that gains.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The elements of the first part, which is timed. Kernels differ in cost a hundredfold, so no
/// fixed length could say when threads pay.
const PROBE: usize = 4096;
/// Below this many elements, not even the slowest kernel gains.
const SHORT: usize = 8 * PROBE;
/// The work that makes up for waking a thread.
const PER_THREAD: Duration = Duration::from_micros(80);
/// The parts for each thread, so that one that starts late does less.
const PARTS: usize = 8;
/// WebAssembly without an operating system has no clock, and reading it panics.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// `Threads::share` for the pool.
pub fn spread(len: usize, width: usize, part: &(dyn Fn(usize, usize) + Sync)) {
    let probe = PROBE.div_ceil(width.max(1));
    if !HAS_CLOCK || len.saturating_mul(width) < SHORT || len <= probe {
        return part(0, len);
    }
    let start = Instant::now();
    part(0, probe);
    let shares = start.elapsed().as_nanos() * (len / probe) as u128 / PER_THREAD.as_nanos();
    if shares < 2 {
        return part(probe, len - probe);
    }
    let threads = shares.min(rayon::current_num_threads() as u128) as usize;
    let (next, size) = (AtomicUsize::new(probe), (len / (threads * PARTS)).max(1).next_multiple_of(probe));
    let work = || {
        let firsts = core::iter::repeat_with(|| next.fetch_add(size, Relaxed));
        firsts.take_while(|&first| first < len).for_each(|first| part(first, size.min(len - first)));
    };
    on_threads(threads, &work);
}

/// Calls `work` on so many threads. The caller is one, so nothing waits for a thread to wake.
pub fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    rayon::in_place_scope(|scope| {
        (1..threads).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}
