//! Inputs at the ends of the range that sampling does not reach.

use ukernel::{Matrix, MatrixMut, f16, op};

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
#[cfg_attr(target_arch = "wasm32", ignore = "the software `f64::mul_add` misrounds the first case")]
fn mul_add_is_exact_with_a_subnormal_factor() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut tiny: Vec<_> = (0..4000).map(|k| f64::from_bits(rng.u64(1..2 << (k % 52)))).collect();
    let mut large: Vec<_> = tiny.iter().map(|_| (1.0 + rng.f64()) * 1e259).collect();
    // The sum is the product's rounding error.
    let mut c: Vec<_> = tiny.iter().zip(&large).map(|(a, b)| -(a * b)).collect();
    [tiny[0], large[0], c[0]] = [8.289047e-317, 1.5375392632502394e259, 1.1479437019748901e-41];
    let expected: Vec<_> = (0..c.len()).map(|k| tiny[k].mul_add(large[k], c[k])).collect();
    for cpu in ukernel::supported() {
        for (a, b) in [(&tiny, &large), (&large, &tiny)] {
            let mut y = vec![0.0; c.len()];
            cpu.kernel(op::MulAdd).run(a, b, &c, &mut y);
            assert!(y == expected, "{}", cpu.name());
        }
    }
}
