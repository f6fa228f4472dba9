//! Packed codes and rounded inputs, and safe calls of the kernels that read them.
//!
//! `ukernel_generated::quant` describes the layout.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ops::Range;

use ukernel_generated::linear::Strip;
use ukernel_generated::quant::{self as generated, GROUP, NEST, Rounded, Scales, Shape, TOGETHER, Tiles};
use ukernel_generated::table::Variant;

use crate::linear::kernels::{Kernels, Panels, Start};
use crate::linear::scratch::Buffer;
use crate::linear::spans;
use crate::quant::{Blocks, Coded, with_coded};
use crate::threads::Threads;
use crate::{Cpu, Matrix, MatrixMut};

/// Quantised weights, packed for one CPU.
pub(super) struct Packed {
    // These two are of one ISA, which the CPU has.
    floats: Kernels<f32, f32, f32>,
    variant: &'static Variant<generated::Kernels>,
    bits: usize,
    scales: Scales,
    outputs: usize,
    groups: usize,
    /// The panels, and a vector of slack.
    bytes: Buffer<u8>,
}

impl Packed {
    pub fn new(cpu: Cpu, w: Blocks) -> Self {
        with_coded!(w.format(), F => Self::pack::<F>(cpu, w), _ => unreachable!("floats have no codes"))
    }

    fn pack<F: Coded>(cpu: Cpu, w: Blocks) -> Self {
        let variant = cpu.best(match F::BITS {
            4 => &generated::Q4,
            5 => &generated::Q5,
            6 => &generated::Q6,
            _ => &generated::Q8,
        });
        let (outputs, groups, lanes) = (w.rows(), w.cols() / GROUP, variant.entry.lanes);
        let size = if outputs == 0 { 0 } else { output_bytes(F::SCALES, F::BITS, groups) };
        let mut bytes = Buffer::zeroed(outputs * size + 4 * lanes);
        for (panel, to) in bytes[..outputs * size].chunks_mut((lanes * size).max(1)).enumerate() {
            pack_panel::<F>(w.block(panel * lanes..outputs.min((panel + 1) * lanes)), to);
        }
        Self { floats: cpu.tile().0, variant, bits: F::BITS, scales: F::SCALES, outputs, groups, bytes }
    }

    pub fn name(&self) -> &'static str {
        self.variant.name
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    pub fn all(&self) -> Codes<'_> {
        Codes { packed: self, col: 0, cols: self.outputs, skipped: 0, groups: self.groups }
    }

    /// Rounds inputs into a buffer, in the form that the tiles for these weights read.
    pub fn round<'a>(
        &self,
        x: Matrix<f32>,
        buffer: &'a mut Vec<Rounded>,
        threads: Threads,
    ) -> RoundedRows<'a> {
        let (rows, groups) = (x.rows(), x.cols() / GROUP);
        // An odd number of cache lines between two groups spreads a strip over the sets of L1.
        let pitch = if rows < 8 { rows } else { (rows + 4).next_multiple_of(8) - 4 };
        buffer.reserve_exact(groups * pitch + TOGETHER);
        // Only the spare rows need zeros.
        let places = buffer.spare_capacity_mut();
        for group in 0..groups {
            let end = (group + 1) * pitch + if group + 1 == groups { TOGETHER } else { 0 };
            places[group * pitch + rows..end].fill(MaybeUninit::new(Rounded::default()));
        }
        let to = Disjoint(places.as_mut_ptr().cast());
        if !x.is_empty() {
            threads.share(rows, x.cols(), |first, count| {
                let (x, to) = (x.block(first..first + count, ..), &to);
                // SAFETY: the kernel is of the CPU's ISA, the buffer has a place for each row and group,
                // and no two calls share a row.
                unsafe {
                    (self.variant.entry.round)(
                        self.bits,
                        self.scales,
                        x.as_ptr(),
                        x.stride(),
                        count,
                        groups,
                        to.0.add(first),
                        pitch,
                    )
                }
            });
        }
        RoundedRows { start: to.0, rows, groups, pitch, borrow: PhantomData }
    }
}

/// The start of a buffer whose parts several threads write.
struct Disjoint(*mut Rounded);

// SAFETY: its one user says why the parts are apart.
unsafe impl Sync for Disjoint {}

/// The packed size of the weights of one output.
fn output_bytes(scales: Scales, bits: usize, groups: usize) -> usize {
    let [header, group] = scales.places(bits, groups);
    if groups.is_multiple_of(NEST) { header } else { group }
}

/// The lowest tile that takes so many rows at once, or else the tallest.
fn lowest(shapes: &'static [Shape], rows: usize) -> &'static Shape {
    shapes.iter().find(|shape| shape.rows >= rows).or(shapes.last()).expect("a list has tiles")
}

/// Packs the few outputs of one panel.
fn pack_panel<F: Coded>(w: Blocks, panel: &mut [u8]) {
    let outputs = w.rows();
    for group in 0..w.cols() / GROUP {
        let [header, start] = F::SCALES.places(F::BITS, group).map(|place| place * outputs);
        let (before, fields) = panel.split_at_mut(start);
        let (words, own) = fields.split_at_mut(4 * F::BITS * outputs);
        let (words, own) = (words.as_chunks_mut().0, own.as_chunks_mut().0);
        let header = before[header..].as_chunks_mut().0;
        for (output, row) in w.iter_rows().enumerate() {
            let (block, inner) = (&row[group / F::GROUPS * F::BYTES..][..F::BYTES], group % F::GROUPS);
            for (k, word) in planes(F::BITS, F::codes(block, inner)).into_iter().take(F::BITS).enumerate() {
                words[k * outputs + output] = word.to_ne_bytes();
            }
            let [first, second] = F::halves(block).map(u16::to_ne_bytes);
            match F::SCALES {
                Scales::Single => own[output] = first,
                Scales::Affine => (own[output], own[outputs + output]) = (first, second),
                Scales::Nested | Scales::Halves => {
                    own[output] = u16::from_le_bytes(F::factors(block, inner)).to_ne_bytes();
                    if inner == 0 {
                        (header[output], header[outputs + output]) = (first, second);
                    }
                }
            }
        }
    }
}

/// The first `bits` words are a group's.
#[inline(always)]
fn planes(bits: usize, steps: [u32; 8]) -> [u32; 8] {
    if bits == 8 {
        return steps;
    }
    let mut words = [0; 8];
    for (step, codes) in steps.into_iter().enumerate() {
        let place = step * (bits - 4);
        words[step / 2] |= (codes & 0x0f0f_0f0f) << (4 * (step % 2));
        words[4 + place / 8] |= (codes >> 4 & 0x0f0f_0f0f) << (place % 8);
    }
    words
}

/// Some whole panels of packed weights, for some groups of inputs.
#[derive(Clone, Copy)]
pub(super) struct Codes<'a> {
    packed: &'a Packed,
    col: usize,
    cols: usize,
    skipped: usize,
    groups: usize,
}

/// Rounded inputs.
#[derive(Clone, Copy)]
pub(super) struct RoundedRows<'a> {
    // Group `g < groups` of row `r < rows` lies at `start + g * pitch + r`. Those are borrowed for `'a`, and so
    // are as many after each as a tile computes together.
    start: *const Rounded,
    rows: usize,
    groups: usize,
    pitch: usize,
    borrow: PhantomData<&'a [Rounded]>,
}

// SAFETY: it gives the access that `&[Rounded]` gives.
unsafe impl Sync for RoundedRows<'_> {}

/// Whole groups among the first so many.
fn groups_of(depth: Range<usize>, groups: usize) -> Range<usize> {
    assert!(
        depth.start.is_multiple_of(GROUP) && depth.end.is_multiple_of(GROUP) && depth.end / GROUP <= groups
    );
    depth.start / GROUP..depth.end / GROUP
}

impl RoundedRows<'_> {
    pub fn block(self, rows: Range<usize>, depth: Range<usize>) -> Self {
        assert!(rows.end <= self.rows);
        let groups = groups_of(depth, self.groups);
        let start = self.start.wrapping_add(groups.start * self.pitch + rows.start);
        Self { start, rows: rows.len(), groups: groups.len(), ..self }
    }
}

impl Codes<'_> {
    /// The kernels of decoded weights.
    pub fn floats(self) -> Kernels<f32, f32, f32> {
        self.packed.floats
    }

    pub fn inputs(self) -> usize {
        self.groups * GROUP
    }

    /// The packed size of so many weights, at most.
    pub fn bytes(self, weights: usize) -> usize {
        weights / 8 * (self.packed.bits + 1)
    }

    /// The rows of the main tile for rounded inputs.
    pub fn height(self) -> usize {
        lowest(self.packed.variant.entry.rounded.wide, usize::MAX).rows
    }

    /// The rows of the tallest tile for exact inputs.
    pub fn exact_height(self) -> usize {
        lowest(self.packed.variant.entry.exact.wide, usize::MAX).rows
    }

    pub fn block(self, cols: Range<usize>, depth: Range<usize>) -> Self {
        let on_boundary = |col: usize| col == self.cols || self.floats().padded(col) == col;
        assert!(on_boundary(cols.start) && on_boundary(cols.end) && cols.end <= self.cols);
        let groups = groups_of(depth, self.groups);
        let (col, skipped) = (self.col + cols.start, self.skipped + groups.start);
        Self { col, cols: cols.len(), skipped, groups: groups.len(), ..self }
    }

    fn raw(self) -> generated::Codes {
        let &Packed { scales, bits, groups, .. } = self.packed;
        let size = output_bytes(scales, bits, groups);
        let start = self.packed.bytes.as_ptr().wrapping_add(self.col * size);
        generated::Codes { start, panel_stride: self.floats().lanes() * size, skipped: self.skipped, scales }
    }

    /// Decodes them for the f32 tiles, into a buffer with room for whole panels of those.
    pub fn decode(self, buffer: &mut [f32]) -> Panels<'_, f32> {
        let (floats, depth, raw) = (self.floats(), self.inputs(), self.raw());
        let (width, padded) = (floats.width(), self.cols.next_multiple_of(floats.width()));
        assert!(buffer.len() >= padded * depth);
        for cols in spans(self.cols, floats.lanes()).filter(|cols| !cols.is_empty()) {
            let to =
                buffer.as_mut_ptr().wrapping_add(cols.start / width * width * depth + cols.start % width);
            // SAFETY: the kernel is of the CPU's ISA, these columns are a panel, and the buffer has room, as just checked.
            unsafe { (self.packed.variant.entry.decode)(&raw, cols.start, cols.len(), depth, to, width) };
        }
        floats.whole_panels(buffer, self.cols, depth)
    }

    /// `y = start + x · wᵀ`, with the bits of decoded weights.
    pub fn multiply_exact(self, x: Matrix<f32>, start: Start<f32>, mut y: MatrixMut<f32>) {
        assert!((x.cols(), y.cols()) == (self.inputs(), self.cols));
        // SAFETY: the shapes agree, as just checked, and these tiles take floats.
        unsafe { self.tiles(&self.packed.variant.entry.exact, self.floats().strip(x, start, &mut y), 0) }
    }

    /// `y = start + x · wᵀ`.
    pub fn multiply_rounded(self, x: RoundedRows, start: Start<f32>, mut y: MatrixMut<f32>) {
        assert!((x.rows, x.groups, y.cols()) == (y.rows(), self.groups, self.cols));
        let strip = self.floats().strip(Matrix::new(&[], x.rows, 0).expect("it is empty"), start, &mut y);
        let strip =
            Strip { depth: self.inputs(), x: x.start.cast(), x_stride: size_of::<Rounded>() / 4, ..strip };
        // SAFETY: the shapes agree, as just checked, these tiles take rounded inputs, and those have spare rows.
        unsafe { self.tiles(&self.packed.variant.entry.rounded, strip, x.pitch) }
    }

    /// Covers a strip with the main tile, and what is left of its rows and columns with the lowest that fit.
    ///
    /// # Safety
    /// The strip is valid for these tiles, and has the depth and the columns of these weights.
    unsafe fn tiles(self, tiles: &Tiles, whole: Strip<f32>, pitch: usize) {
        let (raw, lanes, main) = (self.raw(), self.floats().lanes(), lowest(tiles.wide, usize::MAX));
        let bulk = if whole.rows < main.rows { 0 } else { whole.rows - whole.rows % main.rows };
        for rows in [0..bulk, bulk..whole.rows].into_iter().filter(|rows| !rows.is_empty()) {
            let x = whole.x.wrapping_add(rows.start * whole.x_stride);
            let strip =
                Strip { rows: rows.len(), x, y: whole.y.wrapping_add(rows.start * whole.y_stride), ..whole };
            let (wide, narrow) = (lowest(tiles.wide, rows.len()), lowest(tiles.narrow, rows.len()));
            // Whole panels in turn are one stream, which memory serves best.
            let is_one_stream = narrow.rows == 1 && self.groups == self.packed.groups;
            let edge = if is_one_stream { 0 } else { self.cols - self.cols % (wide.vectors * lanes) };
            // SAFETY: the tiles are of the CPU's ISA, and the caller vouches for the strip. Both ranges start a panel,
            // the first is a multiple of its tile's columns, and the second has a tile of one vector.
            unsafe {
                if edge > 0 {
                    (wide.tile)(&strip, &raw, pitch, 0, edge);
                }
                if edge < self.cols {
                    (narrow.tile)(&strip, &raw, pitch, edge, self.cols);
                }
            }
        }
    }
}
