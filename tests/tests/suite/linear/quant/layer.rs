//! Layers from blocks, with exact and with rounded inputs.

use fastrand::Rng;
use ukernel::quant::Format;
use ukernel::{Cpu, Linear, Matrix, MatrixMut, bf16, f16, op};
use ukernel_tests::Format::Bf16;
use ukernel_tests::scaled;

use super::plain::Tensor;
use crate::linear::layer::{has_fma, is_narrow, sums};
use crate::linear::{Number, Values};

/// Each ISA, with its extensions and without.
fn cpus() -> Vec<Cpu> {
    let mut all = Vec::from_iter(ukernel::supported().flat_map(|cpu| [cpu, cpu.without_extensions()]));
    all.dedup();
    all
}

/// Each format with rows, inputs and outputs: at the edges of the tiles, and past each limit of the blocking.
fn cases(rng: &mut Rng) -> Vec<(Format, usize, usize, usize)> {
    let mut cases = Vec::new();
    for &format in Format::ALL {
        let outputs = |rng: &mut Rng| [1, 3, 8, 15, 16, 17, 32, 47, 64, 81][rng.usize(..10)];
        let rows = (1..=14).chain([25, 29]).filter(|&rows| !ukernel_tests::SMALL || rows % 6 == 1);
        cases.extend(rows.map(|rows| (format, rows, rng.usize(1..300), outputs(rng))));
        cases.extend([(format, 0, 32, 5), (format, 3, 0, 5), (format, 13, 0, 5), (format, 3, 32, 0)]);
    }
    let large = [
        (2, 4400, 17),
        (13, 1100, 3),
        (1, 1300, 70),
        (1, 70_000, 1),
        (9, 17_000, 2),
        (2, 32, 1100),
        (590, 32, 9),
    ];
    for (rows, inputs, outputs) in large {
        cases.extend(
            (0..scaled(3)).map(|_| (Format::ALL[rng.usize(..Format::ALL.len())], rows, inputs, outputs)),
        );
    }
    cases
}

fn run(layer: &Linear, x: &Values) -> Vec<f32> {
    let (input, mut y) = (x.to_vec::<f32>(), vec![f32::NAN; x.rows * layer.outputs()]);
    let output = MatrixMut::new(&mut y, x.rows, layer.outputs()).unwrap();
    layer.run(Matrix::new(&input, x.rows, x.cols).unwrap(), output).unwrap();
    y
}

/// Inputs whose rows lie anywhere from 1e-30 to 1e30, and whose groups differ in size. Some are flat, or zero.
fn inputs(rng: &mut Rng, rows: usize, cols: usize, largest: i32) -> Values {
    let (mut size, mut group, mut flat) = (1.0, 1.0, false);
    Values::new(rows, cols, |_, col| {
        if col == 0 {
            size = 10f64.powi([0, -30, largest, rng.i32(-30..largest)][rng.usize(..4)]);
        }
        if col % 32 == 0 {
            (group, flat) = ([1.0, -1.0, 1e-3, 0.0, 0.3][rng.usize(..5)], rng.u32(..3) == 0);
        }
        f64::from((size * group * if flat { 1.0 } else { 2.0 * rng.f64() - 1.0 }) as f32)
    })
}

/// The largest power of ten for inputs whose sums with these weights stay finite, up to 30.
fn room(w: &Values) -> i32 {
    let most = (0..w.rows).map(|row| w.row(row).iter().map(|w| w.abs()).sum()).fold(1.0, f64::max);
    (37 - most.log10() as i32).min(30)
}

/// Fails unless each result is within `slack`, and 200 roundings of the sum of its terms' sizes, of the f64 product.
#[track_caller]
fn assert_near(found: &[f32], x: &Values, w: &Values, what: &str, slack: impl Fn(&[f64], &[f64]) -> f64) {
    for (k, &found) in found.iter().enumerate() {
        let (x, w) = (x.row(k / w.rows), w.row(k % w.rows));
        let terms = x.iter().zip(w).map(|(x, w)| x * w);
        let (exact, size) = (terms.clone().sum::<f64>(), terms.map(f64::abs).sum::<f64>());
        let bound = 200.0 * 2f64.powi(-24) * size + slack(x, w) + x.len() as f64 * 1.5e-45;
        assert!(
            (f64::from(found) - exact).abs() <= bound,
            "{what}: {found:e} for {exact:e} ± {bound:e} at {k}"
        );
    }
}

fn largest(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |most, value| most.max(value.abs()))
}

#[test]
fn exact_inputs_give_the_bits_of_decoded_weights() {
    let mut rng = Rng::with_seed(3);
    for (format, rows, cols, outputs) in cases(&mut rng) {
        let tensor = Tensor::finite(&mut rng, format, outputs, cols);
        let w = tensor.decoded();
        let x = inputs(&mut rng, rows, w.cols, room(&w));
        let expected = [false, true].map(|fused| sums(&x, &w, f32::FORMAT, fused).to_vec::<f32>());
        let (mut stored, mut y) =
            (x.store::<f32>(&mut rng), Values::new(rows, outputs, |_, _| 7.0).store(&mut rng));
        for cpu in ukernel::supported() {
            let layer = Linear::from_blocks(cpu, tensor.view(), None).unwrap();
            let what = format!("{format} on {}, {} inputs", cpu.name(), w.cols);
            assert_near(&run(&layer, &x), &x, &w, &what, |_, _| 0.0);
            if format.block_len() > 1 || !is_narrow(w.cols, outputs) {
                layer.run(stored.view(), y.view_mut()).unwrap();
                y.expect(Some(&expected[usize::from(has_fma(cpu))]), &what);
            }
        }
    }
}

/// Each input as the contract rounds it. One that is all but a tie is moved off it first.
fn rounded(format: Format, x: &mut Values) -> Values {
    let mut rounded = x.clone();
    for (x, rounded) in x.all.chunks_mut(32).zip(rounded.all.chunks_mut(32)) {
        let scale = largest(x) / 127.0;
        for (x, rounded) in x.iter_mut().zip(rounded) {
            if format == Format::BF16 {
                *rounded = Bf16.round(*x);
            } else if format.block_len() > 1 && *x != 0.0 {
                *rounded = (*x / scale).round() * scale;
                *x = if (*x - *rounded).abs() > 0.499 * scale { f64::from(*rounded as f32) } else { *x };
            }
        }
    }
    rounded
}

#[test]
fn rounded_inputs_keep_their_bound_and_their_bits() {
    let mut rng = Rng::with_seed(4);
    for (format, rows, cols, outputs) in cases(&mut rng) {
        let tensor = Tensor::finite(&mut rng, format, outputs, cols);
        let w = tensor.decoded();
        let mut x = inputs(&mut rng, rows, w.cols, room(&w));
        let (mut known, rounded) = ([None, None], rounded(format, &mut x));
        let (mut stored, mut y) =
            (x.store::<f32>(&mut rng), Values::new(rows, outputs, |_, _| 7.0).store(&mut rng));
        for cpu in cpus() {
            let layer = Linear::from_blocks(cpu, tensor.view(), None).unwrap().round_inputs();
            let (what, found) = (format!("{format} on {}, {} inputs", layer.name(), w.cols), run(&layer, &x));
            layer.run(stored.view(), y.view_mut()).unwrap();
            y.expect(Some(&found), &what);
            if rows > 1 {
                let last = Values::new(1, x.cols, |_, col| x.row(rows - 1)[col]);
                assert_eq!(run(&layer, &last), found[(rows - 1) * outputs..], "{what}: a row alone");
            }
            if format.block_len() == 1 {
                assert_near(&found, &rounded, &w, &what, |x, _| x.len() as f64 * 1.2e-38);
                continue;
            }
            // The others of its kind have these bits, so only the first needs the slow checks.
            if let Some(known) = &known[usize::from(has_fma(cpu))] {
                assert_eq!(&found, known, "{what}");
                continue;
            }
            let by_group = |share: f64, size: fn(&[f64]) -> f64| {
                move |x: &[f64], w: &[f64]| {
                    x.chunks(32).zip(w.chunks(32)).map(|(x, w)| share * largest(x) * size(w)).sum()
                }
            };
            assert_near(&found, &x, &w, &what, by_group(1.0 / 253.99, |w| w.iter().map(|w| w.abs()).sum()));
            // Only an offset's term may round by more than the weights that it gives.
            assert_near(&found, &rounded, &w, &what, by_group(4e-6, largest));
            known[usize::from(has_fma(cpu))] = Some(found);
        }
    }
}

#[test]
fn each_extension_that_the_cpu_has_is_reached() {
    let tensors =
        [Format::Q4_0, Format::BF16].map(|format| Tensor::finite(&mut Rng::with_seed(5), format, 8, 32));
    let name =
        |cpu, tensor: &Tensor| Linear::from_blocks(cpu, tensor.view(), None).unwrap().round_inputs().name();
    let names = Vec::from_iter(
        cpus().into_iter().flat_map(|cpu| tensors.iter().map(move |tensor| name(cpu, tensor))),
    );
    #[cfg(target_arch = "x86_64")]
    let extensions = [
        ("q4_linear_avx512_vnni", is_x86_feature_detected!("avx512vnni")),
        ("q4_linear_avx2_vnni", is_x86_feature_detected!("avxvnni")),
        ("bf16_linear_avx512_bf16", is_x86_feature_detected!("avx512bf16")),
    ];
    #[cfg(target_arch = "aarch64")]
    let extensions = [("q4_linear_neon_dotprod", std::arch::is_aarch64_feature_detected!("dotprod"))];
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let extensions: [(&str, bool); 0] = [];
    for (kernel, present) in extensions {
        assert_eq!(names.iter().any(|name| name.starts_with(kernel)), present, "{kernel} in {names:?}");
        if !present {
            eprintln!("SKIPPED: this CPU does not run {kernel}");
        }
    }
    assert!(ukernel::supported().all(|cpu| names.contains(&&*format!("q4_linear_{}", cpu.name()))));
}

#[test]
fn tiny_and_huge_groups_neither_vanish_nor_overflow() {
    // A scale of the weights, one input, and each code. The last two have an offset that is all of the weight.
    for (format, scale, input, byte) in [
        (Format::Q8_0, 0x7bff_u16, 1e-44f32, 0x80),
        (Format::Q8_0, 0x7bff, 2.66e-43, 0x80),
        (Format::Q8_0, 0x0001, 1e-37, 0x7f),
        (Format::Q8_0, 0x0001, f32::MAX, 0x80),
        (Format::Q4_1, 0x0001, 3e38, 0),
        (Format::Q4_1, 0x7bff, 1e-44, 0),
    ] {
        let mut bytes = vec![byte; format.block_bytes()];
        let at = if format == Format::Q4_1 { 2 } else { 0 };
        bytes[at..at + 2].copy_from_slice(&scale.to_le_bytes());
        let (tensor, x) =
            (Tensor { format, rows: 1, cols: 32, bytes }, Values::new(1, 32, |_, _| input.into()));
        let exact = 32.0 * x.all[0] * tensor.decoded().all[0];
        for cpu in cpus() {
            let found = run(&Linear::from_blocks(cpu, tensor.view(), None).unwrap().round_inputs(), &x)[0];
            assert!(
                (f64::from(found) / exact - 1.0).abs() < 1e-3,
                "{format} on {cpu:?}: {found:e} for {exact:e}"
            );
        }
    }
}

#[test]
fn the_largest_input_stays_finite() {
    let x = Values::new(1, 32, |_, col| if col == 0 { f32::MIN.into() } else { 0.0 });
    for (format, row) in
        [(Format::BF16, [0x80, 0x3f].repeat(32)), (Format::Q8_0, [&[0, 0x3c][..], &[1; 32]].concat())]
    {
        let ones = Tensor { format, rows: 8, cols: 32, bytes: row.repeat(8) };
        for cpu in cpus() {
            let found = run(&Linear::from_blocks(cpu, ones.view(), None).unwrap().round_inputs(), &x)[7];
            assert!((f32::MIN..-3.38e38).contains(&found), "{format} on {cpu:?}: {found:e}");
        }
    }
}

#[test]
fn an_empty_tensor_may_have_one_huge_side() {
    for (&format, (rows, cols)) in Format::ALL
        .iter()
        .flat_map(|format| [(0, usize::MAX / 8 + 1), (usize::MAX, 0)].map(|shape| (format, shape)))
    {
        let empty = Tensor { format, rows, cols, bytes: Vec::new() };
        let layer = Linear::from_blocks(ukernel::select(), empty.view(), None).unwrap().round_inputs();
        assert!(run(&layer, &Values::new(0, cols, |_, _| 0.0)).is_empty());
    }
}

#[test]
fn what_is_not_finite_stays_in_its_row_or_column() {
    let mut rng = Rng::with_seed(6);
    for (&format, rows) in Format::ALL.iter().flat_map(|format| [(format, 2), (format, 13)]) {
        let mut tensor = Tensor::finite(&mut rng, format, 19, 256);
        let row_bytes = tensor.bytes.len() / 19;
        // A row of zeros, one of NaN, and some of any bytes.
        tensor.bytes[..row_bytes].fill(0);
        tensor.bytes[row_bytes..2 * row_bytes].fill(0xff);
        if format.block_len() > 1 {
            rng.fill(&mut tensor.bytes[10 * row_bytes..]);
        }
        let (w, mut x) = (tensor.decoded(), Values::random::<f32>(&mut rng, rows, 256));
        x.set(1, rng.usize(..256), [f64::NAN, f64::INFINITY, f64::NEG_INFINITY][rng.usize(..3)]);
        for cpu in cpus() {
            let exact = Linear::from_blocks(cpu, tensor.view(), None).unwrap();
            for layer in [exact.clone().round_inputs(), exact] {
                for (k, found) in run(&layer, &x).into_iter().enumerate() {
                    let finite = k / 19 != 1 && w.row(k % 19).iter().all(|w| w.is_finite());
                    assert_eq!(found.is_finite(), finite, "{format} on {}: {found:e} at {k}", layer.name());
                }
            }
        }
    }
}

#[test]
fn options_narrow_types_and_threads_work_as_in_other_layers() {
    let mut rng = Rng::with_seed(7);
    let shapes = [
        (Format::Q5_K, 5, 256, 21),
        (Format::Q4_0, 2, 4200, 9),
        (Format::BF16, 7, 33, 70),
        (Format::F16, 3, 9, 5),
    ];
    let large = [(Format::Q8_0, 75, 512, 100), (Format::Q4_1, 100, 32, 22_000)];
    for (format, rows, cols, outputs) in
        shapes.into_iter().chain(large.into_iter().filter(|_| !ukernel_tests::SMALL))
    {
        let tensor = Tensor::finite(&mut rng, format, outputs, cols);
        let (x, old) = (
            Values::random::<f16>(&mut rng, rows, tensor.cols),
            Values::random::<bf16>(&mut rng, rows, outputs),
        );
        let bias = Values::random::<f32>(&mut rng, 1, outputs).to_vec::<f32>();
        let (mut stored, mut y) = (x.store::<f16>(&mut rng), old.store::<bf16>(&mut rng));
        for rounds in [false, true] {
            let layer = |bias| {
                let layer = Linear::from_blocks(ukernel::select(), tensor.view(), bias).unwrap();
                if rounds { layer.round_inputs() } else { layer }
            };
            let total = |(k, sum): (usize, f32)| {
                bf16::from_f32((sum + old.all[k] as f32 + bias[k % outputs]).abs().min(99.0))
            };
            let expected = Vec::from_iter(run(&layer(None), &x).into_iter().enumerate().map(total));
            let layer = layer(Some(&bias)).accumulate().activation(op::Abs).clamp(0.0, 99.0);
            layer.run(stored.view(), y.view_mut()).unwrap();
            y.expect(Some(&expected), layer.name());
            #[cfg(feature = "rayon")]
            {
                let (x, view) = (stored.view(), y.view_mut());
                crate::linear::pool().install(|| layer.par_run(x, view)).unwrap();
                y.expect(Some(&expected), "on threads");
            }
        }
    }
}

#[test]
fn a_layer_of_floats_rounds_its_inputs_only_for_bf16() {
    fn product<W: Number>(cpu: Cpu) -> f64 {
        let (w, x) = ([W::nearest(1.0); 8], [<W::Param as ukernel::Element>::from_f64(1.001)]);
        let (layer, mut y) = (Linear::new(cpu, Matrix::new(&w, 8, 1).unwrap(), None).unwrap(), [x[0]; 8]);
        layer.round_inputs().round_inputs().run(Matrix::from_row(&x), MatrixMut::from_row(&mut y)).unwrap();
        y[7].into()
    }
    for cpu in cpus() {
        let found = [product::<bf16>(cpu), product::<f16>(cpu), product::<f32>(cpu), product::<f64>(cpu)];
        assert_eq!(found, [1.0, 1.001f32.into(), 1.001f32.into(), 1.001]);
    }
}

#[test]
fn packed_weights_are_hardly_larger_than_the_file() {
    for (&format, outputs) in Format::ALL.iter().flat_map(|format| [(format, 5), (format, 33)]) {
        let tensor = Tensor::any(&mut Rng::with_seed(8), format, outputs, 1024);
        for cpu in cpus() {
            let layer = Linear::from_blocks(cpu, tensor.view(), None).unwrap().round_inputs();
            assert!(
                (1.0..1.1).contains(&(layer.packed_bytes() as f64 / tensor.bytes.len() as f64)),
                "{format}"
            );
        }
    }
}
