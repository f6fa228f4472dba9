//! Where the time goes.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

/// The calls of each kernel, and their time. It prints as a table, the slowest first.
#[derive(Default)]
pub struct Profile(BTreeMap<&'static str, (usize, Duration)>);

impl Profile {
    /// Makes a call, and counts it under `name`.
    pub fn time<T>(&mut self, name: &'static str, call: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = call();
        let elapsed = start.elapsed();
        let (calls, time) = self.0.entry(name).or_default();
        *calls += 1;
        *time += elapsed;
        result
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines: Vec<_> = self.0.iter().collect();
        lines.sort_by_key(|(_, (_, time))| std::cmp::Reverse(time));
        let total: Duration = self.0.values().map(|(_, time)| time).sum();
        writeln!(f, "{:32} {:>6} {:>9} {:>6}", "kernel", "calls", "ms", "share")?;
        for (name, (calls, time)) in lines {
            let (ms, share) = (1e3 * time.as_secs_f64(), 100.0 * time.div_duration_f64(total));
            writeln!(f, "{name:32} {calls:6} {ms:9.3} {share:5.1}%")?;
        }
        write!(f, "{:39} {:9.3}", "total", 1e3 * total.as_secs_f64())
    }
}
