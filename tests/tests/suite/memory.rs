//! Every variant, in every form and at every length, stays inside its slices and gives each element
//! the bits that the tuned kernel gives it alone.

use std::ops::Range;

use ukernel_tests::reference::Args;
use ukernel_tests::sample::{Sampler, edges};
use ukernel_tests::{Case, Column, Form, Format, Guarded, Kernel, Output, SMALL, same};

/// Points that calls take their operands from. The first half are ordinary. The rest mix in hard
/// ones, so that ordinary lanes are also seen beside lanes on a slow path.
const POOL: usize = 768;
/// The bytes on each side of an output that are watched for stray writes, and their value.
const MARGIN: usize = 128;
const CANARY: u8 = 0xa5;

/// Where a call's slices lie.
#[derive(Clone, Copy, Debug)]
enum Place {
    AfterGuard,
    BeforeGuard,
    /// An odd number of elements into a heap block that ends with them, where a sanitiser watches.
    Heap,
}

/// Room for one slice.
struct Slot {
    guarded: Guarded,
    heap: Column,
}

impl Slot {
    /// Surroundings full of canaries, and the part of them that is a slice of `len` elements.
    fn place(&mut self, place: Place, format: Format, len: usize, shift: usize) -> (&mut [u8], Range<usize>) {
        let size = len * format.size();
        let (area, start) = match place {
            Place::AfterGuard => (self.guarded.front(size + MARGIN), 0),
            Place::BeforeGuard => (self.guarded.back(size + MARGIN), MARGIN),
            Place::Heap => {
                let offset = 1 + 2 * (shift % 8);
                self.heap = Column::zeros(format, offset + len);
                (self.heap.bytes_mut(), offset * format.size())
            }
        };
        area.fill(CANARY);
        (area, start..start + size)
    }
}

/// Operands for one form of call, and the right results.
struct Answers<'a> {
    case: &'a Case,
    points: Vec<Args>,
    operands: Vec<Column>,
    results: Column,
}

pub fn check(case: &Case) {
    let mut slots =
        [(); 4].map(|()| Slot { guarded: Guarded::new(8 * POOL), heap: Column::zeros(Format::F32, 0) });
    let pool = pool(case);
    let mut scalars: Vec<_> = case.forms.iter().map(|form| form.scalar).collect();
    scalars.dedup();
    for tuned in &case.kernels {
        let variants =
            || case.variants.iter().filter(|kernel| (kernel.isa, kernel.tier) == (tuned.isa, tuned.tier));
        assert!(
            variants().any(|kernel| kernel.name == tuned.name),
            "{} is not among its variants",
            tuned.name
        );
        for &scalar in &scalars {
            let answers = Answers::new(case, tuned, &pool, scalar.map(|i| (i, pool[0][i])));
            for (kernel, &form) in
                variants().flat_map(|kernel| case.forms.iter().map(move |form| (kernel, form)))
            {
                if form.scalar == scalar {
                    for len in 0..=longest(kernel) {
                        let places = [Place::AfterGuard, Place::BeforeGuard, Place::Heap];
                        for place in places.into_iter().skip(usize::from(SMALL)) {
                            answers.check(kernel, form, place, len, &mut slots);
                        }
                    }
                }
            }
            // Scalar operands take code of their own, which must cope with hard values too.
            for args in pool.iter().rev().take(scalar.map_or(0, |_| 48)) {
                let answers = Answers::new(case, tuned, &pool[POOL - 40..], scalar.map(|i| (i, args[i])));
                answers.check(tuned, Form { output: Output::Plain, scalar }, Place::Heap, 40, &mut slots);
            }
        }
    }
}

/// A length past twice the kernel's tile.
fn longest(kernel: &Kernel) -> usize {
    let unroll: usize =
        kernel.name.rsplit_once("_x").and_then(|(_, n)| n.parse().ok()).expect("a name ends in its unroll");
    (2 * unroll + 1) * crate::lanes(kernel.isa) + 1
}

fn pool(case: &Case) -> Vec<Args> {
    let (mut sampler, mut rng, edges) = (Sampler::new(case, 0), fastrand::Rng::with_seed(0), edges(case));
    let point = |i| match rng.u8(..8) {
        0 if i >= POOL / 2 => edges[rng.usize(..edges.len())],
        1..4 if i >= POOL / 2 => sampler.draw(),
        _ => [(); 3].map(|()| 0.25 + 3.0 * rng.f64()),
    };
    (0..POOL).map(point).collect()
}

impl<'a> Answers<'a> {
    /// Runs the tuned kernel on each point alone. `scalar` holds one operand at one value.
    fn new(case: &'a Case, tuned: &Kernel, points: &[Args], scalar: Option<(usize, f64)>) -> Self {
        let mut points = points.to_vec();
        if let Some((i, value)) = scalar {
            points.iter_mut().for_each(|args| args[i] = value);
        }
        let operands = case.columns(&points);
        let mut results = Column::zeros(case.output, points.len());
        for (i, result) in results.bytes_mut().chunks_mut(case.output.size()).enumerate() {
            let elements: Vec<_> = operands.iter().map(|column| column.slice(i, 1)).collect();
            (tuned.call)(Form::PLAIN, &elements, result);
        }
        Self { case, points, operands, results }
    }

    /// Checks one call on many copies of the points, with the output one element off its alignment.
    fn check_repeated(&self, kernel: &Kernel, form: Form, repeats: usize) {
        let (format, expected) = (self.case.output, self.results.bytes());
        let columns: Vec<_> = self.operands.iter().map(|column| column.repeat(repeats)).collect();
        let operands: Vec<_> = columns.iter().map(Column::bytes).collect();
        let mut output = Column::zeros(format, repeats * self.points.len() + 2);
        let (before, rest) = output.bytes_mut().split_at_mut(format.size());
        let (y, after) = rest.split_at_mut(repeats * expected.len());
        if let Output::InPlace(i) = form.output {
            y.copy_from_slice(operands[i]);
        }
        (kernel.call)(form, &operands, y);
        let same_values =
            |copy| (0..self.points.len()).all(|i| same(format.read(copy, i), self.results.get(i)));
        let right = y.chunks(expected.len()).all(|copy| copy == expected || same_values(copy));
        assert!(
            right && before.iter().chain(&*after).all(|&byte| byte == 0),
            "{}, {form:?}, {repeats} copies",
            kernel.name
        );
    }

    fn check(&self, kernel: &Kernel, form: Form, place: Place, len: usize, slots: &mut [Slot; 4]) {
        let Self { case, points, operands, results } = self;
        let first = (len * 101 + place as usize * 257) % (points.len() - len + 1);
        let [output, inputs @ ..] = slots;
        let mut slices: [&[u8]; 3] = [&[]; 3];
        for (i, (slot, column)) in inputs.iter_mut().zip(operands).enumerate() {
            let (area, range) =
                slot.place(place, case.operands[i], len.max(usize::from(form.scalar == Some(i))), len + i);
            area[range.clone()].copy_from_slice(column.slice(first, range.len() / case.operands[i].size()));
            slices[i] = &area[range];
        }
        let (area, range) = output.place(place, case.output, len, len / 3);
        if let Output::InPlace(i) = form.output {
            area[range.clone()].copy_from_slice(slices[i]);
        }
        (kernel.call)(form, &slices[..operands.len()], &mut area[range.clone()]);

        let call = || format!("{} as {}, {form:?}, {place:?}, length {len}", kernel.name, case.label);
        let intact = |bytes: &[u8]| bytes == &[CANARY; MARGIN][..bytes.len()];
        assert!(
            intact(&area[..range.start]) && intact(&area[range.end..]),
            "{} wrote outside its output",
            call()
        );
        if area[range.clone()] != *results.slice(first, len) {
            for i in 0..len {
                let (result, alone) = (case.output.read(&area[range.clone()], i), results.get(first + i));
                let args = points[first + i];
                assert!(
                    same(result, alone),
                    "{}: element {i}, {args:?}, gives {result:?}, but {alone:?} alone",
                    call()
                );
            }
        }
    }
}

/// Long slices are cut at cache lines, and the longest are streamed past the cache, in code that
/// all ops share. One op of each shape will do.
#[test]
fn long_slices_give_the_same_bits() {
    let chosen =
        ["neg", "sub", "ldexp", "mul_add", "convert"].into_iter().flat_map(crate::elementwise::cases);
    for case in chosen.filter(|case| case.operands[0] == Format::F32 && !case.label.contains("clamped")) {
        let tuned = &case.kernels[0];
        let pool = pool(&case);
        // A prime keeps the period out of step with vectors and blocks.
        let period = &pool[..761];
        for &form in &case.forms {
            let answers = Answers::new(&case, tuned, period, form.scalar.map(|i| (i, pool[0][i])));
            answers.check_repeated(tuned, form, 7);
            if !SMALL && (case.op == "sub" && form.output != Output::Uninit || form == Form::PLAIN) {
                answers.check_repeated(tuned, form, (70 << 20) / answers.results.bytes().len());
            }
        }
    }
}
