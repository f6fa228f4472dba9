//! Inputs at the ends of the range that sampling does not reach.

use ukernel::{Matrix, MatrixMut, bf16, f16, op};
use ukernel_tests::format::pow2;
use ukernel_tests::reference::fma;
use ukernel_tests::{Format, same, scaled};

#[test]
fn elu_scales_a_subnormal_by_a_large_alpha_with_one_rounding() {
    for cpu in ukernel::supported() {
        let mut y = [-4.443e-309];
        cpu.kernel(op::Elu(3.3)).run_in_place(&mut y);
        assert!((y[0] - 3.3 * -4.443e-309f64).abs() <= 5e-324, "{}: {y:?}", cpu.name());
    }
}

#[test]
fn a_sum_stays_finite_when_only_its_error_term_would_overflow() {
    let mut x = [0.0; 1024];
    (x[0], x[512]) = (-1.5 * 2f32.powi(104), f32::MAX);
    for cpu in ukernel::supported() {
        assert_eq!(cpu.kernel(op::Sum).run(&x), x[0] + x[512], "{}", cpu.name());
    }
}

#[test]
fn f16_logits_may_be_scaled_past_the_range_of_f16() {
    let (x, mask) = ([f16::ZERO, f16::NEG_ONE], [f16::ZERO; 2]);
    for cpu in ukernel::supported() {
        let mut y = [f16::NAN; 2];
        let (x, mask) = (Matrix::from_row(&x), Matrix::from_row(&mask));
        cpu.kernel(op::MaskedSoftmax).run(x, 1e30, mask, MatrixMut::new(&mut y, 1, 2).unwrap()).unwrap();
        assert_eq!(y, [f16::ONE, f16::ZERO], "{}", cpu.name());
    }
}

#[test]
fn mul_add_is_exact_with_a_subnormal_factor() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut tiny: Vec<_> = (0..4000).map(|k| f64::from_bits(rng.u64(1..2 << (k % 52)))).collect();
    let mut large: Vec<_> = tiny.iter().map(|_| (1.0 + rng.f64()) * 1e259).collect();
    // The sum is the product's rounding error.
    let mut c: Vec<_> = tiny.iter().zip(&large).map(|(a, b)| -(a * b)).collect();
    [tiny[0], large[0], c[0]] = [8.289047e-317, 1.5375392632502394e259, 1.1479437019748901e-41];
    let expected: Vec<_> = (0..c.len()).map(|k| fma(tiny[k], large[k], c[k])).collect();
    for cpu in ukernel::supported() {
        for (a, b) in [(&tiny, &large), (&large, &tiny)] {
            let mut y = vec![0.0; c.len()];
            cpu.kernel(op::MulAdd).run(a, b, &c, &mut y);
            assert!(y == expected, "{}", cpu.name());
        }
    }
}

/// Sums that nearly cancel, or that lie at a tie, with products in every binade and beyond both ends.
#[test]
fn mul_add_is_exact_near_underflow_and_overflow() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut operands = [(); 3].map(|()| Vec::new());
    for k in 0..scaled(200_000) {
        let product = [rng.i32(-1140..-880), rng.i32(1000..1030), rng.i32(-2148..2046)][k % 3];
        let first = rng.i32((product - 1023).max(-1074)..=(product + 1074).min(1023));
        let mut number = |exponent: i32| {
            let fraction = rng.u64(..1 << 52) >> rng.u32(..52) << rng.u32(..52) & ((1 << 52) - 1);
            let significand = f64::from_bits(1f64.to_bits() | fraction) * if rng.bool() { 1.0 } else { -1.0 };
            let exponent = exponent.clamp(-1074, 1023);
            significand * pow2(exponent / 2) * pow2(exponent - exponent / 2)
        };
        let (a, b) = (number(first), number(product - first));
        let near = number(product + (k as i32 / 12 % 240 - 120));
        let c = [near, -(a * b), Format::F64.step(-(a * b), k as i64 % 5 - 2), number(-1074)][k / 3 % 4];
        operands.iter_mut().zip([a, b, c]).for_each(|(column, x)| column.push(x));
    }
    let [a, b, c] = &operands;
    let expected: Vec<_> = (0..a.len()).map(|k| fma(a[k], b[k], c[k])).collect();
    for cpu in ukernel::supported() {
        let mut y = vec![0.0; a.len()];
        cpu.kernel(op::MulAdd).run(a, b, c, &mut y);
        for k in 0..a.len() {
            assert!(
                same(y[k], expected[k]),
                "{}: {:e} · {:e} + {:e} gives {:e}",
                cpu.name(),
                a[k],
                b[k],
                c[k],
                y[k]
            );
        }
    }
}

#[test]
fn an_underflow_keeps_its_sign() {
    for cpu in ukernel::supported().flat_map(|cpu| [cpu, cpu.fast()]) {
        for (x, alpha) in [(-1e-200, 1e-200), (-1e-200, -1e-200), (-5e-324, 0.3), (-1e-310, 1e-30)] {
            let mut y = [x; 9];
            cpu.kernel(op::Elu(alpha)).run_in_place(&mut y);
            assert!(y.iter().all(|&y| same(y, x * alpha)), "{}: {y:?}", cpu.name());
        }
    }
}

#[test]
fn sign_ops_treat_nan_like_any_number() {
    fn check<T: ukernel::Element + bytemuck::Pod>(infinity: u64) {
        let (size, sign) = (size_of::<T>(), 1 << (8 * size_of::<T>() - 1));
        let number = |bits: u64| bytemuck::pod_read_unaligned::<T>(&bits.to_le_bytes()[..size]);
        // A signalling NaN, a quiet one, and one of all ones.
        for (cpu, nan) in ukernel::supported()
            .flat_map(|cpu| [infinity + 1, infinity | infinity >> 1, sign - 1].map(|nan| (cpu, nan)))
        {
            let [plus, minus] = [nan, nan | sign].map(|bits| [number(bits); 67]);
            let is = |y: &[T], expected: &[T]| {
                bytemuck::cast_slice::<T, u8>(y) == bytemuck::cast_slice::<T, u8>(expected)
            };
            let mut y = plus;
            cpu.kernel(op::Neg).run_in_place(&mut y);
            assert!(is(&y, &minus), "neg on {}", cpu.name());
            cpu.kernel(op::Abs).run_in_place(&mut y);
            assert!(is(&y, &plus), "abs on {}", cpu.name());
            cpu.kernel(op::Copysign).run_in_place_left(&mut y, T::from_f64(-1.0));
            assert!(is(&y, &minus), "copysign on {}", cpu.name());
            cpu.kernel(op::Copysign).run(T::from_f64(2.0), &minus, &mut y);
            assert!(is(&y, &[T::from_f64(-2.0); 67]), "copysign from NaN on {}", cpu.name());
        }
    }
    check::<f16>(0x7c00);
    check::<bf16>(0x7f80);
    check::<f32>(f32::INFINITY.to_bits().into());
    check::<f64>(f64::INFINITY.to_bits());
}

#[test]
fn a_nan_keeps_its_sign_when_it_is_narrowed() {
    for convert in ukernel::supported().flat_map(|cpu| cpu.kernel(op::Convert).variants()) {
        let (x, mut y) =
            ([0xff80_0001, 0xffff_ffff, 0x7fff_ffff].map(f32::from_bits).repeat(23), [bf16::ZERO; 69]);
        convert.run(&x, &mut y);
        let right = |(x, y): (&f32, &bf16)| y.is_nan() && y.is_sign_negative() == x.is_sign_negative();
        assert!(x.iter().zip(&y).all(right), "{}", convert.name());
    }
}
