//! Shares the output of a product among threads.

use core::ops::Range;

use crate::MatrixMut;
use crate::threads::Threads;

/// The fewest multiplications that pay for waking a thread.
#[cfg(feature = "rayon")]
const LEAST_WORK: usize = 1 << 20;

impl Threads {
    /// How many pieces an output is worth, if each element is a sum of `depth` products.
    #[cfg_attr(not(feature = "rayon"), expect(unused_variables))]
    pub fn pieces<Y>(self, y: &MatrixMut<Y>, depth: usize) -> usize {
        match self {
            _ if y.is_empty() => 0,
            Self::Caller => 1,
            #[cfg(feature = "rayon")]
            Self::Pool => {
                // Fetching a weight costs about as much as using it for four rows.
                let work = (y.rows() + 4).saturating_mul(y.cols()).saturating_mul(depth.max(8));
                match work / LEAST_WORK {
                    0 | 1 => 1,
                    _ if rayon::current_num_threads() == 1 => 1,
                    // A few pieces for each thread let the others make up for a slow one.
                    most => most.min(4 * rayon::current_num_threads()),
                }
            }
        }
    }

    /// Cuts `y` into pieces whose columns start panels of `width`, gives each to `work` with its
    /// rows and columns, and merges the results.
    #[cfg_attr(not(feature = "rayon"), expect(unused_variables))]
    pub fn share_output<Y: Send, R: Send>(
        self,
        y: MatrixMut<Y>,
        depth: usize,
        width: usize,
        work: &(impl Fn(Range<usize>, Range<usize>, MatrixMut<Y>) -> R + Sync),
        merge: fn(R, R) -> R,
    ) -> R {
        match self {
            Self::Caller => work(0..y.rows(), 0..y.cols(), y),
            #[cfg(feature = "rayon")]
            Self::Pool => {
                let pieces = self.pieces(&y, depth);
                halve(y, (0, 0), pieces, width, work, merge)
            }
        }
    }
}

#[cfg(feature = "rayon")]
fn halve<Y: Send, R: Send>(
    y: MatrixMut<Y>,
    (top, left): (usize, usize),
    pieces: usize,
    width: usize,
    work: &(impl Fn(Range<usize>, Range<usize>, MatrixMut<Y>) -> R + Sync),
    merge: fn(R, R) -> R,
) -> R {
    let (rows, cols) = (y.rows(), y.cols());
    // Cutting the columns shares out the weights, where cutting the rows has each half read them all.
    let by_cols = cols > width && 4 * cols >= rows;
    if pieces < 2 || !by_cols && rows < 16 {
        return work(top..top + rows, left..left + cols, y);
    }
    let ((first, second), corner) = if by_cols {
        let col = cols.div_ceil(width) / 2 * width;
        (y.split_at_col(col), (top, left + col))
    } else {
        (y.split_at_row(rows / 2), (top + rows / 2, left))
    };
    let half = |y, corner| halve(y, corner, pieces / 2, width, work, merge);
    let (first, second) = rayon::join(|| half(first, (top, left)), || half(second, corner));
    merge(first, second)
}
