// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/rows/driver.rs.tera

//! The driver of every reduction and row kernel. All the arithmetic is in their traced passes and folds.
//!
//! Rows go through each pass in groups, and between passes each has a lane of its own. That hides the
//! latency of a row's statistics, and one vector divides for all of them. Very short rows are
//! transposed, so that they keep those lanes inside the passes too.
use crate::table::{Operands, Rows};
use crate::vector::{Lanes, Many, One, Read, Written};
use core::mem::MaybeUninit;
use core::ptr::null_mut;

/// The vectors that a pass interleaves. It fixes the order of every sum.
const UNROLL: usize = 4;
/// The longest rows that are transposed.
const TRANSPOSED: usize = 8;
/// The most of one operand in a group, so that all stay in the first-level cache.
const GROUP_BYTES: usize = 12 << 10;

/// Lanes of floats, for elements of type `T`.
pub trait Floats<T>: Written<T> + Written<<Self as Lanes>::Lane> {}

impl<T, L: Written<T> + Written<<L as Lanes>::Lane>> Floats<T> for L {}

/// One pass over a row, which takes `U` values by row and makes `F` reductions.
pub trait Pass<const U: usize, const F: usize> {
    type Lanes: Lanes;
    type Folds: Folds<Self::Lanes, F>;

    /// Takes the partial results past `N` vectors of elements, where `N` is 1 or `UNROLL`.
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>, values: [One<Self::Lanes>; U], partials: [One<Self::Lanes>; F],
    ) -> [One<Self::Lanes>; F];
}

/// How a reduction gathers its terms. The generator's `Fold` says what each function does.
pub trait Fold<L: Lanes> {
    /// The steps after which a partial result is banked, if ever.
    const BLOCK: usize = 0;

    unsafe fn start(nothing: [One<L>; 0]) -> [One<L>; 1];
    unsafe fn one(inputs: [One<L>; 3]) -> [One<L>; 1];
    unsafe fn four(inputs: [One<L>; 9]) -> [One<L>; 1];
    unsafe fn join(inputs: [One<L>; 2]) -> [One<L>; 1];
    unsafe fn bank(_inputs: [One<L>; 3]) -> [One<L>; 2] { unreachable!() }
    unsafe fn lanes(inputs: [One<L>; 1]) -> [One<L>; 1];
    unsafe fn transposed(rows: &[One<L>]) -> [One<L>; 1];

    /// `one` or `four`.
    #[inline(always)]
    unsafe fn take<const N: usize>(partial: One<L>, a: Many<L, N>, b: Many<L, N>) -> One<L> {
        // SAFETY: the caller vouches for the ISA.
        unsafe {
            if const { N == 1 } {
                return Self::one([partial, [a[0]], [b[0]]])[0];
            }
            Self::four([partial, [a[0]], [a[1 % N]], [a[2 % N]], [a[3 % N]], [b[0]], [b[1 % N]], [b[2 % N]], [b[3 % N]]])[0]
        }
    }
}

/// A tuple of `F` folds with one `BLOCK`. Its functions are theirs, for all at once.
pub trait Folds<L: Lanes, const F: usize> {
    const BLOCK: usize;

    unsafe fn start() -> [One<L>; F];
    unsafe fn join(a: [One<L>; F], b: [One<L>; F]) -> [One<L>; F];
    unsafe fn bank(totals: &mut [One<L>; F], carries: &mut [One<L>; F], blocks: [One<L>; F]);
    /// The first `count` lanes of each of `a`, and the rest of `b`.
    unsafe fn splice(count: usize, a: [One<L>; F], b: [One<L>; F]) -> [One<L>; F];
    unsafe fn lanes(a: [One<L>; F]) -> [One<L>; F];
    /// Puts the partial results of row `r` among those of a group.
    unsafe fn put<const H: usize>(rows: *mut [One<L>; H], r: usize, a: [One<L>; F]);
    unsafe fn transposed<const H: usize>(rows: *const [One<L>; H]) -> [One<L>; F];
}

macro_rules! tuples {
    ($($count:literal: $($f:literal $X:ident)*;)*) => {$(
        // SAFETY: each function's contract is that of the functions that it calls, and `rows` has `F` arrays.
        #[allow(unused_variables, reason = "the tuple may be empty")]
        impl<L: Lanes, $($X: Fold<L>),*> Folds<L, $count> for ($($X,)*) {
            const BLOCK: usize = [$($X::BLOCK,)* 0][0];

            #[inline(always)]
            unsafe fn start() -> [One<L>; $count] { [$($X::start([])[0]),*] }
            #[inline(always)]
            unsafe fn join(a: [One<L>; $count], b: [One<L>; $count]) -> [One<L>; $count] { [$($X::join([a[$f], b[$f]])[0]),*] }
            #[inline(always)]
            unsafe fn bank(totals: &mut [One<L>; $count], carries: &mut [One<L>; $count], blocks: [One<L>; $count]) {
                $([totals[$f], carries[$f]] = $X::bank([totals[$f], carries[$f], blocks[$f]]);)*
            }
            #[inline(always)]
            unsafe fn splice(count: usize, a: [One<L>; $count], b: [One<L>; $count]) -> [One<L>; $count] {
                [$([L::splice(count, a[$f][0], b[$f][0])]),*]
            }
            #[inline(always)]
            unsafe fn lanes(a: [One<L>; $count]) -> [One<L>; $count] { [$($X::lanes([a[$f]])[0]),*] }
            #[inline(always)]
            unsafe fn put<const H: usize>(rows: *mut [One<L>; H], r: usize, a: [One<L>; $count]) {
                $(rows.add($f).cast::<One<L>>().add(r).write(a[$f]);)*
            }
            #[inline(always)]
            unsafe fn transposed<const H: usize>(rows: *const [One<L>; H]) -> [One<L>; $count] { [$($X::transposed(&*rows.add($f))[0]),*] }
        }
    )*};
}
tuples!(0: ; 1: 0 A; 2: 0 A 1 B; 3: 0 A 1 B 2 C; 4: 0 A 1 B 2 C 3 D;);

/// The elements that a step is at. It takes `N` vectors of them, or one that the row's end may cut short.
pub trait Place<L: Lanes> {
    /// Moves to element `i`.
    fn seek(&mut self, i: usize, is_tail: bool) -> &mut Self;
    unsafe fn operand<const N: usize>(&self, k: usize) -> Many<L, N>;
    /// What an earlier pass stored.
    unsafe fn kept<const N: usize>(&self) -> Many<L, N>;
    /// Their places in a slice.
    unsafe fn index<const N: usize>(&self) -> Many<L, N>;
    unsafe fn store<const N: usize>(&mut self, results: Many<L, N>);
}

/// Marks a branch as rare.
#[cold]
#[inline(always)]
pub fn cold() {}

/// An `Entry` that reduces `K` slices to one number. If the kernel gives none, the whole call goes to `slow`.
#[inline(always)]
pub unsafe fn by_slice<L: Floats<T>, T: Copy, const K: usize>(
    n: usize, operands: Operands, y: *mut (), kernel: impl FnOnce(Group<L, T, K, 1>) -> Option<One<L>>, slow: impl FnOnce(),
) {
    let (mut rooms, strides) = (MaybeUninit::<[[L::V; 1]; K]>::uninit(), [0; K]);
    let job = Rows { rows: 1, cols: n, operands, strides: strides.as_ptr(), y, y_stride: 0 };
    // SAFETY: the caller keeps the contract of `Entry`, so this is a valid job. A vector starts with its first lane.
    unsafe {
        match kernel(Group::open(&job, 0, rooms.as_mut_ptr().cast())) {
            Some(result) => *y.cast::<L::Lane>() = *result.as_ptr().cast(),
            None => slow(),
        }
    }
}

/// A `RowEntry` that reduces each row to one number. `H` is the number of lanes.
#[inline(always)]
pub unsafe fn by_row<L: Floats<T>, T: Copy, const K: usize, const H: usize>(
    job: &Rows, mut kernel: impl FnMut(Group<L, T, K, H>) -> One<L>,
) {
    let (mut rooms, mut top) = (MaybeUninit::<[[L::V; H]; K]>::uninit(), 0);
    // SAFETY: the caller keeps the contract of `RowEntry`, and each group lies within the rows.
    unsafe {
        while top < job.rows {
            let group = Group::<L, T, K, H>::open(job, top, rooms.as_mut_ptr().cast());
            L::store_part(job.y.cast::<L::Lane>().add(top), group.height, kernel(group)[0]);
            top += group.height;
        }
    }
}

/// A `RowEntry` whose last pass stores a result for each element. `H` is the number of lanes.
#[inline(always)]
pub unsafe fn within_rows<L: Floats<T> + Read<G>, T: Copy, const K: usize, const H: usize, G: Copy>(
    job: &Rows, mut kernel: impl FnMut(Group<L, T, K, H, G>),
) {
    let (mut rooms, mut top) = (MaybeUninit::<[[L::V; H]; K]>::uninit(), 0);
    // SAFETY: the caller keeps the contract of `RowEntry`, and each group lies within the rows. The results
    // take the room of the first operand, as they may take its place, and the last pass has written all.
    unsafe {
        while top < job.rows {
            let group = Group::<L, T, K, H, G>::open(job, top, rooms.as_mut_ptr().cast());
            let (y, Group { cols, height, .. }) = (job.y.cast::<T>().add(top * job.y_stride), group);
            let room = group.x[0].tails;
            let start = if group.is_transposed() { room.cast() } else { y };
            kernel(Group { y: Strided { start, stride: job.y_stride, tails: room }, ..group });
            let (rest, mut r) = (cols % L::LANES, 0);
            if group.is_transposed() {
                scatter::<T, H>(room.cast(), y, job.y_stride, height, cols);
            } else if rest > 0 {
                while r < height {
                    L::store_part(y.add(r * job.y_stride + cols - rest), rest, *room.add(r));
                    r += 1;
                }
            }
            top += height;
        }
    }
}

/// The rows of one operand in a group. With no stride, they are one.
struct Strided<L: Lanes, T> {
    start: *mut T,
    stride: usize,
    /// What follows each row's whole vectors, so that it is moved only once. With masks or a lone row, only results wait here.
    tails: *mut L::V,
}

impl<L: Lanes, T> Clone for Strided<L, T> {
    fn clone(&self) -> Self { *self }
}

impl<L: Lanes, T> Copy for Strided<L, T> {}

impl<L: Lanes, T> Strided<L, T> {
    const NONE: Self = Strided { start: null_mut(), stride: 0, tails: null_mut() };

    #[inline(always)]
    fn cast<U>(self) -> Strided<L, U> {
        Strided { start: self.start.cast(), stride: self.stride, tails: self.tails }
    }
}

/// `1 ≤ height ≤ H` rows of `K` operands, and of the output. Those after the first have the type `G`.
/// Then follow the operands with a number for each row, and the parameters.
pub struct Group<L: Lanes, T, const K: usize, const H: usize, G = T> {
    operands: Operands,
    top: usize,
    cols: usize,
    height: usize,
    x: [Strided<L, G>; K],
    y: Strided<L, T>,
}

impl<L: Lanes, T, const K: usize, const H: usize, G> Clone for Group<L, T, K, H, G> {
    fn clone(&self) -> Self { *self }
}

impl<L: Lanes, T, const K: usize, const H: usize, G> Copy for Group<L, T, K, H, G> {}

impl<L: Floats<T> + Read<G>, T, const K: usize, const H: usize, G> Group<L, T, K, H, G> {
    /// The rows from `top` on. Each operand has room for its tails, or for all of it transposed.
    #[inline(always)]
    unsafe fn open(job: &Rows, top: usize, rooms: *mut [L::V; H]) -> Self where T: Copy, G: Copy {
        let (cols, mut height) = (job.cols, if job.rows - top < H { job.rows - top } else { H });
        while height > 1 && height * cols > GROUP_BYTES / size_of::<T>() {
            height /= 2;
        }
        let (mut group, mut k) = (Group { operands: job.operands, top, cols, height, x: [Strided::NONE; K], y: Strided::NONE }, 1);
        // SAFETY: the caller keeps the contract of `RowEntry`, and `top` is one of its rows.
        unsafe {
            group.x[0] = group.rows_of::<T>(job, 0, rooms).cast();
            while k < K {
                (group.x[k], k) = (group.rows_of::<G>(job, k, rooms), k + 1);
            }
        }
        group
    }

    #[inline(always)]
    unsafe fn rows_of<U: Copy>(&self, job: &Rows, k: usize, rooms: *mut [L::V; H]) -> Strided<L, U> where L: Read<U> {
        let &Group { top, cols, height, .. } = self;
        // SAFETY: the caller vouches for the operand's type and its room. No lane is narrower than `U`.
        unsafe {
            let (stride, tails) = (*job.strides.add(k), rooms.add(k).cast::<L::V>());
            let mut start = job.operands.get::<U>(k).wrapping_add(top * stride).cast_mut();
            let (rest, mut r) = (cols % L::LANES, 0);
            if self.is_transposed() {
                gather::<U, H>(start, stride, height, cols, tails.cast());
                start = tails.cast();
            } else if const { H > 1 && !L::HAS_MASKS } && rest > 0 {
                while r < if stride == 0 { 1 } else { height } {
                    let tail = L::load_part(start.add(r * stride + cols - rest), rest);
                    // Volatile, or the compiler may turn the case of no elements, which never comes, into a call of `memset`.
                    tails.add(r).write_volatile(tail);
                    r += 1;
                }
            }
            Strided { start, stride, tails }
        }
    }

    /// That depends on the rows' length alone, so no result depends on its batch.
    #[inline(always)]
    fn is_transposed(&self) -> bool {
        H > 1 && self.cols <= TRANSPOSED && self.cols < H
    }

    /// The parameter that is operand `k`.
    #[inline(always)]
    pub unsafe fn param(&self, k: usize) -> One<L> {
        // SAFETY: the caller vouches for the operand.
        unsafe { [L::broadcast(self.operands.get::<L::Lane>(k))] }
    }

    /// Operand `k`, which has a number for each row.
    #[inline(always)]
    pub unsafe fn by_row(&self, k: usize) -> One<L> {
        // SAFETY: the caller vouches for the operand.
        unsafe {
            let from = self.operands.get::<L::Lane>(k).add(self.top);
            [if self.height == 1 { L::broadcast(from) } else { L::load_part(from, self.height) }]
        }
    }

    /// Replaces those numbers.
    #[inline(always)]
    pub unsafe fn set_by_row(&self, k: usize, values: One<L>) {
        // SAFETY: the caller vouches for the operand, and that it may be written.
        unsafe { L::store_part(self.operands.get::<L::Lane>(k).add(self.top).cast_mut(), self.height, values[0]) }
    }

    /// The length of a row.
    #[inline(always)]
    pub unsafe fn count(&self) -> One<L> {
        // SAFETY: the caller vouches for the ISA.
        unsafe { [L::splat(self.cols)] }
    }

    /// Makes a pass over each row. Lane `r` of the values and of the results is that of row `r`. Spare lanes
    /// repeat a row, so they take no slow path of their own, and the values of a lone row fill their vectors.
    #[inline(always)]
    pub unsafe fn pass<P: Pass<U, F, Lanes = L>, const U: usize, const F: usize>(self, _: P, values: [One<L>; U]) -> [One<L>; F] {
        let is_one = H == 1 || self.height == 1 || self.is_transposed();
        let n = if self.is_transposed() { self.cols * H } else { self.cols };
        let (mut rows, mut r) = (MaybeUninit::<[[One<L>; H]; F]>::uninit(), 0);
        let rows = rows.as_mut_ptr().cast::<[One<L>; H]>();
        // SAFETY: the caller vouches for the ISA and the pass. `r` is a lane, and every row is put before they are read.
        unsafe {
            loop {
                let (mut own, mut u) = (values, 0);
                while !is_one && u < U {
                    own[u] = [L::broadcast(values[u].as_ptr().cast::<L::Lane>().add(r))];
                    u += 1;
                }
                let partials = sweep::<L, P, U, F>(&mut At { group: self, r, i: 0, is_tail: false }, n, own);
                if const { H == 1 } || is_one {
                    return if self.is_transposed() { partials } else { P::Folds::lanes(partials) };
                }
                P::Folds::put(rows, r, partials);
                r += 1;
                if r == self.height {
                    while r < H {
                        P::Folds::put(rows, r, partials);
                        r += 1;
                    }
                    return P::Folds::transposed(rows);
                }
            }
        }
    }
}

/// Makes a pass over one row of `n` elements, and returns each lane's partial results.
#[inline(always)]
unsafe fn sweep<L: Lanes, P: Pass<U, F, Lanes = L>, const U: usize, const F: usize>(
    at: &mut impl Place<L>, n: usize, values: [One<L>; U],
) -> [One<L>; F] {
    let (stride, block) = (UNROLL * L::LANES, const { P::Folds::BLOCK * UNROLL * L::LANES });
    // SAFETY: the caller vouches for the ISA, the pass and the row, and each step is within it.
    unsafe {
        // The end goes first, so that a short row meets few branches.
        let (start, whole, strides) = (P::Folds::start(), n - n % L::LANES, n - n % stride);
        let (mut rest, mut i) = (start, strides);
        if const { L::LANES > 1 } && whole < n {
            rest = P::Folds::splice(n % L::LANES, P::step::<1>(at.seek(whole, true), values, rest), rest);
        }
        while i < whole {
            rest = P::step::<1>(at.seek(i, false), values, rest);
            i += L::LANES;
        }
        if strides == 0 {
            return rest;
        }
        let (mut blocks, mut totals, mut carries, mut i) = (start, start, start, 0);
        // One loop: with a block unrolled, no load has a stride that the prefetcher follows.
        while i < strides {
            blocks = P::step::<UNROLL>(at.seek(i, false), values, blocks);
            i += stride;
            if const { P::Folds::BLOCK > 0 } && i % block == 0 {
                P::Folds::bank(&mut totals, &mut carries, blocks);
                blocks = start;
            }
        }
        rest = P::Folds::join(rest, blocks);
        if const { P::Folds::BLOCK > 0 } && n >= block {
            rest = P::Folds::join(totals, P::Folds::join(rest, carries));
        }
        rest
    }
}

/// Element `i` of row `r`.
struct At<L: Lanes, T, const K: usize, const H: usize, G> {
    group: Group<L, T, K, H, G>,
    r: usize,
    i: usize,
    is_tail: bool,
}

impl<L: Lanes, T, const K: usize, const H: usize, G> At<L, T, K, H, G> {
    #[inline(always)]
    unsafe fn read<const N: usize, U>(&self, x: Strided<L, U>, is_kept: bool) -> Many<L, N> where L: Read<U> {
        // SAFETY: the place has `N` vectors, or is a tail, which is in the row or which `open` or a pass has written.
        unsafe {
            if const { N > 1 || L::LANES == 1 } || !self.is_tail {
                L::load(x.start.add(self.r * x.stride + self.i))
            } else if const { H == 1 || L::HAS_MASKS } && !is_kept {
                [L::load_part(x.start.add(self.r * x.stride + self.i), self.group.cols - self.i); N]
            } else {
                [*x.tails.add(if x.stride == 0 { 0 } else { self.r }); N]
            }
        }
    }
}

impl<L: Floats<T> + Read<G>, T, const K: usize, const H: usize, G> Place<L> for At<L, T, K, H, G> {
    #[inline(always)]
    fn seek(&mut self, i: usize, is_tail: bool) -> &mut Self {
        (self.i, self.is_tail) = (i, is_tail);
        self
    }
    #[inline(always)]
    unsafe fn operand<const N: usize>(&self, k: usize) -> Many<L, N> {
        // SAFETY: the caller vouches for the place.
        unsafe { if k == 0 { self.read(self.group.x[0].cast::<T>(), false) } else { self.read(self.group.x[k], false) } }
    }
    #[inline(always)]
    unsafe fn kept<const N: usize>(&self) -> Many<L, N> {
        // SAFETY: the caller vouches for the place, and that a pass has stored there.
        unsafe { self.read(self.group.y, true) }
    }
    #[inline(always)]
    unsafe fn index<const N: usize>(&self) -> Many<L, N> {
        // SAFETY: the caller vouches for the ISA.
        unsafe { L::count_from(self.i) }
    }
    #[inline(always)]
    unsafe fn store<const N: usize>(&mut self, results: Many<L, N>) {
        let y = self.group.y;
        // SAFETY: the place has `N` vectors, or is a tail, and the caller vouches that there is an output.
        unsafe {
            match const { N > 1 || L::LANES == 1 } || !self.is_tail {
                true => L::store(y.start.add(self.r * y.stride + self.i), results),
                false => y.tails.add(self.r).write(results[0]),
            }
        }
    }
}

/// Transposes `1 ≤ height ≤ H` rows to a vector's worth for each column. The first row fills the spare lanes.
#[inline(never)]
unsafe fn gather<T: Copy, const H: usize>(from: *const T, stride: usize, height: usize, cols: usize, to: *mut [T; H]) {
    // SAFETY: the caller vouches for the rows and the columns.
    unsafe {
        for c in 0..cols {
            if height == H && stride > 0 {
                *to.add(c) = core::array::from_fn(|r| *from.add(r * stride + c));
                continue;
            }
            *to.add(c) = [*from.add(c); H];
            for r in 1..if stride == 0 { 1 } else { height.min(H) } {
                (*to.add(c))[r] = *from.add(r * stride + c);
            }
        }
    }
}

/// The reverse of `gather`.
#[inline(never)]
unsafe fn scatter<T: Copy, const H: usize>(from: *const [T; H], to: *mut T, stride: usize, height: usize, cols: usize) {
    for c in 0..cols {
        for r in 0..H {
            if r < height {
                // SAFETY: the caller vouches for the rows and the columns.
                unsafe { *to.add(r * stride + c) = (*from.add(c))[r] };
            }
        }
    }
}
