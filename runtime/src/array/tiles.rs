//! Cuts arrays of one shape into tiles, and presents each array's part of a tile as a slice.

use alloc::vec::Vec;
use core::mem::MaybeUninit;
use core::slice;

/// The most arrays in one call: the output, then the operands.
pub const ARRAYS: usize = 9;
/// The most elements in a tile that needs buffers, which then stay in the first-level cache.
const BUFFERED: usize = 1024;
/// The width of a tile in which an array is transposed, so that whole cache lines are used both ways.
const SQUARE: usize = 32;
/// The length from which a contiguous row is worth a call of its own.
const LONG: usize = 128;

/// One dimension, with each array's stride along it.
#[derive(Clone, Copy)]
struct Axis {
    len: usize,
    strides: [isize; ARRAYS],
}

const UNIT: Axis = Axis { len: 1, strides: [0; ARRAYS] };

/// The same rectangle of elements in every array.
pub struct Tile {
    corner: [isize; ARRAYS],
    across: Axis,
    down: Axis,
}

/// One array's part of a tile, in elements from the array's first.
#[derive(Clone, Copy)]
pub struct Patch {
    corner: isize,
    width: usize,
    step: isize,
    height: usize,
    row_step: isize,
}

impl Tile {
    /// The same contiguous elements of every array.
    #[inline]
    pub fn run(first: isize, len: usize) -> Tile {
        Tile { corner: [first; ARRAYS], across: Axis { len, strides: [1; ARRAYS] }, down: UNIT }
    }

    #[inline]
    pub fn of(&self, array: usize) -> Patch {
        let Tile { corner, across, down } = self;
        let (step, row_step) = (across.strides[array], down.strides[array]);
        Patch { corner: corner[array], width: across.len, step, height: down.len, row_step }
    }
}

impl Axis {
    fn advance(&self, corner: [isize; ARRAYS], count: usize) -> [isize; ARRAYS] {
        core::array::from_fn(|k| corner[k] + self.strides[k] * count as isize)
    }
}

/// Visits tiles that cover the shape once, in the memory order of the first array. A scalar has no strides.
pub fn for_each(shape: &[usize], strides: &[&[isize]], visit: &mut dyn FnMut(&Tile)) {
    if shape.contains(&0) {
        return;
    }
    let mut corner = [0; ARRAYS];
    let mut axes = Vec::with_capacity(shape.len());
    for (k, &len) in shape.iter().enumerate().filter(|&(_, &len)| len > 1) {
        let mut axis = Axis { len, ..UNIT };
        strides.iter().zip(&mut axis.strides).for_each(|(all, own)| *own = *all.get(k).unwrap_or(&0));
        if axis.strides[0] < 0 {
            corner = axis.advance(corner, len - 1);
            axis.strides = axis.strides.map(|stride| -stride);
        }
        axes.push(axis);
    }
    axes.sort_unstable_by_key(|axis| axis.strides[0]);
    axes.dedup_by(|outer, inner| {
        let continues = (0..strides.len())
            .all(|k| inner.strides[k].checked_mul(inner.len as isize) == Some(outer.strides[k]));
        inner.len *= if continues { outer.len } else { 1 };
        continues
    });

    let across = *axes.first().unwrap_or(&UNIT);
    let is_finer =
        |axis: &Axis| (1..strides.len()).any(|k| axis.strides[k].abs() == 1 && across.strides[k].abs() > 1);
    let transposed = axes.iter().position(is_finer).inspect(|&k| axes.swap(1, k));
    let contiguous = strides.iter().zip(across.strides).all(|(all, own)| all.is_empty() || own == 1);
    let (width, height) = match (transposed, axes.get(1)) {
        (Some(_), Some(down)) => (BUFFERED / down.len.min(SQUARE), BUFFERED / across.len.min(SQUARE)),
        _ if contiguous && across.len >= LONG => (across.len, 1),
        _ => (BUFFERED, BUFFERED / across.len.min(BUFFERED)),
    };
    let whole = Tile { corner, across, down: *axes.get(1).unwrap_or(&UNIT) };
    cover(whole, axes.get(2..).unwrap_or_default(), (width, height), visit);
}

/// Visits a plane in tiles of at most a size, at each position along the outer axes.
fn cover(plane: Tile, outer: &[Axis], (width, height): (usize, usize), visit: &mut dyn FnMut(&Tile)) {
    let Tile { corner, across, down } = plane;
    if let Some((last, others)) = outer.split_last() {
        for k in 0..last.len {
            cover(Tile { corner: last.advance(corner, k), ..plane }, others, (width, height), visit);
        }
        return;
    }
    for top in (0..down.len).step_by(height) {
        for left in (0..across.len).step_by(width) {
            visit(&Tile {
                corner: across.advance(down.advance(corner, top), left),
                across: Axis { len: width.min(across.len - left), ..across },
                down: Axis { len: height.min(down.len - top), ..down },
            });
        }
    }
}

impl Patch {
    #[inline]
    fn len(self) -> usize {
        self.width * self.height
    }

    #[inline]
    fn is_contiguous(self) -> bool {
        self.step == 1 && (self.height == 1 || self.row_step == self.width as isize)
    }

    /// Calls `each(index in the run, offset in the array)` for every element.
    #[inline(always)]
    fn for_each(self, mut each: impl FnMut(usize, isize)) {
        let mut rows = |step: isize| {
            for row in 0..self.height {
                let (index, offset) = (row * self.width, self.corner + row as isize * self.row_step);
                (0..self.width).for_each(|k| each(index + k, offset + k as isize * step));
            }
        };
        // The compiler can vectorise a copy whose step it knows.
        match self.step {
            -1 => rows(-1),
            1 => rows(1),
            2 => rows(2),
            step => rows(step),
        }
    }
}

/// Room for a patch that is not contiguous.
pub struct Buffer<T>([MaybeUninit<T>; BUFFERED]);

impl<T> Default for Buffer<T> {
    #[inline]
    fn default() -> Self {
        Buffer([const { MaybeUninit::uninit() }; BUFFERED])
    }
}

impl<T: Copy> Buffer<T> {
    /// The patch's elements, where they lie or copied.
    ///
    /// # Safety
    ///
    /// The patch lies in the array at `start`, which is not written while the result lives.
    #[inline]
    pub unsafe fn read(&mut self, start: *const T, patch: Patch) -> &[T] {
        // SAFETY: the caller vouches for the patch.
        unsafe {
            match patch.is_contiguous() {
                true => slice::from_raw_parts(start.offset(patch.corner), patch.len()),
                false => self.gather(start, patch),
            }
        }
    }

    /// Lets `change` overwrite the patch's elements. It sees their values only if it `reads` them.
    ///
    /// # Safety
    ///
    /// The patch lies in the array at `start`, which is borrowed exclusively.
    #[inline]
    pub unsafe fn update(&mut self, start: *mut T, patch: Patch, reads: bool, change: impl FnOnce(&mut [T]))
    where
        T: Default,
    {
        // SAFETY: the caller vouches for the patch, and both branches fill the run first.
        unsafe {
            if patch.is_contiguous() {
                return change(slice::from_raw_parts_mut(start.offset(patch.corner), patch.len()));
            }
            let run = if reads {
                self.gather(start, patch)
            } else {
                self.0[..patch.len()].fill(MaybeUninit::new(T::default()));
                self.0[..patch.len()].assume_init_mut()
            };
            change(run);
            patch.for_each(|index, offset| *start.offset(offset) = *run.get_unchecked(index));
        }
    }

    unsafe fn gather(&mut self, start: *const T, patch: Patch) -> &mut [T] {
        let run = &mut self.0[..patch.len()];
        // SAFETY: the caller vouches for the patch, and `for_each` visits each index of the run.
        unsafe {
            patch.for_each(|index, offset| _ = run.get_unchecked_mut(index).write(*start.offset(offset)));
            run.assume_init_mut()
        }
    }
}
