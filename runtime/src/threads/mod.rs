//! Who does the work of a call.

#[cfg(feature = "rayon")]
mod spread;

/// The threads that a call may use.
#[derive(Clone, Copy, Debug)]
pub enum Threads {
    Caller,
    /// Those of the current rayon pool.
    #[cfg(feature = "rayon")]
    Pool,
}

impl Threads {
    /// Calls `part(first, count)` on disjoint ranges that make up `0..len`, of items with `width` elements each.
    #[inline]
    #[cfg_attr(not(feature = "rayon"), expect(unused_variables))]
    pub fn share(self, len: usize, width: usize, part: impl Fn(usize, usize) + Sync) {
        match self {
            Threads::Caller => part(0, len),
            #[cfg(feature = "rayon")]
            Threads::Pool => spread::spread(len, width, &part),
        }
    }

    /// How many there are.
    pub fn count(self) -> usize {
        match self {
            Threads::Caller => 1,
            #[cfg(feature = "rayon")]
            Threads::Pool => rayon::current_num_threads(),
        }
    }

    /// Has each task done, in turn by the first thread that is free. Each thread makes scratch memory of its own.
    pub fn each<T, S>(
        self,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, T) + Sync,
    ) {
        let drain = |tasks: &mut dyn Iterator<Item = T>| {
            let mut own = None;
            tasks.for_each(|task| work(own.get_or_insert_with(&scratch), task));
        };
        #[cfg(feature = "rayon")]
        if let threads @ 2.. = self.count().min(tasks.len()) {
            let tasks = std::sync::Mutex::new(tasks);
            return spread::on_threads(threads, &|| {
                drain(&mut core::iter::from_fn(|| tasks.lock().ok()?.next()))
            });
        }
        drain(&mut { tasks });
    }
}
