//! The matrix views and products, against plain loops.

mod accuracy;
mod checked;
mod layer;
mod quant;
mod views;

use fastrand::Rng;
use ukernel_tests::scaled;

use crate::matrices::*;

/// Rows, inputs and outputs: every edge of every tile, and a shape past each limit of the blocking.
fn shapes(rng: &mut Rng) -> Vec<(usize, usize, usize)> {
    let outputs = [1, 2, 3, 4, 7, 8, 11, 16, 23, 24, 31, 32, 33, 48, 57, 64, 65, 90, 128, 150];
    let edges = (1..=9).flat_map(|rows| outputs.map(|outputs| (rows, outputs)));
    let mut shapes: Vec<_> = edges.map(|(rows, outputs)| (rows, rng.usize(1..20), outputs)).collect();
    shapes.extend((0..30).map(|_| (rng.usize(1..24), rng.usize(1..70), rng.usize(1..100))));
    rng.shuffle(&mut shapes);
    shapes.truncate(scaled(shapes.len()));
    shapes.extend([(1, 1100, 19), (3, 1400, 17), (13, 1050, 5), (1, 33, 1100), (10, 3, 1040), (590, 2, 70)]);
    shapes.extend([(2, 128, 7), (5, 129, 20), (2, 300, 80), (1, 16_500, 5)]);
    if !ukernel_tests::SMALL {
        shapes.extend([(9, 700, 200), (600, 3, 230)]);
    }
    shapes
}
