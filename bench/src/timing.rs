//! Times contenders as the best of many short batches, taken in turns, so that all of them see the
//! same clock speed and the same neighbours.

use std::time::{Duration, Instant};

/// A contender, which makes its call the given number of times.
pub type Batch<'a> = Box<dyn FnMut(usize) + 'a>;

/// Puts one call inside a loop of its own.
pub fn repeat<'a>(mut call: impl FnMut() + 'a) -> Batch<'a> {
    Box::new(move |repeats| (0..repeats).for_each(|_| call()))
}

/// Long enough to hide the clock's own cost, and short enough to fit between interrupts.
const BATCH: Duration = Duration::from_micros(20);

/// How many batches even the slowest contender gets.
const LEAST_ROUNDS: u32 = 4;

/// The nanoseconds per call of each contender, spending about `budget` on each.
pub fn race(contenders: &mut [Batch], budget: Duration) -> Vec<f64> {
    let mut records: Vec<_> = contenders.iter_mut().map(Record::calibrate).collect();
    // The one that has had least time goes next, which spreads each one's batches over the whole race.
    while let Some((record, batch)) = records
        .iter_mut()
        .zip(contenders.iter_mut())
        .filter(|(record, _)| record.spent < budget || record.rounds < LEAST_ROUNDS)
        .min_by_key(|(record, _)| record.spent)
    {
        record.sample(batch);
    }
    records.iter().map(|record| record.best).collect()
}

/// Like [`race`], but each contender runs alone for a while: weights settle in L3 only after many calls.
pub fn in_turns(contenders: &mut [Batch], budget: Duration) -> Vec<f64> {
    const TURNS: u32 = 4;
    let mut times = vec![f64::INFINITY; contenders.len()];
    for _ in 0..TURNS {
        for (time, contender) in times.iter_mut().zip(&mut *contenders) {
            *time = time.min(race(std::slice::from_mut(contender), budget / TURNS)[0]);
        }
    }
    times
}

struct Record {
    repeats: usize,
    rounds: u32,
    spent: Duration,
    best: f64,
}

impl Record {
    fn calibrate(batch: &mut Batch) -> Self {
        let mut repeats = 1;
        // A first call may fault pages in or bind symbols, so a long batch must be long twice.
        while repeats < 1 << 20 && (0..2).any(|_| time(batch, repeats) < BATCH) {
            repeats *= 2;
        }
        Self { repeats, rounds: 0, spent: Duration::ZERO, best: f64::INFINITY }
    }

    fn sample(&mut self, batch: &mut Batch) {
        // This leaves the caches as this contender would, and not as the one before did: without its code
        // and tables, or full of lines to write back. A call of 30 ms is too long for that to matter.
        if self.rounds == 0 || self.best < 30e6 {
            self.spent += time(batch, 1);
        }
        let elapsed = time(batch, self.repeats);
        self.best = self.best.min(elapsed.as_nanos() as f64 / self.repeats as f64);
        self.spent += elapsed;
        self.rounds += 1;
    }
}

fn time(batch: &mut Batch, repeats: usize) -> Duration {
    let start = Instant::now();
    batch(repeats);
    start.elapsed()
}
