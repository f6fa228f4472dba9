//! Inputs that broke this or other libraries, at every position of slices around a vector's length.

use ukernel_tests::format::pow2;
use ukernel_tests::judge::bound;
use ukernel_tests::{Format, Format::*, same};

const NAN: f64 = f64::NAN;
const INF: f64 = f64::INFINITY;

/// Checks one answer, of which `label` names the case.
fn check(label: &str, format: Format, operands: &[f64], answer: f64) {
    let op = label.split([' ', '(']).next().unwrap();
    let cases = crate::elementwise::cases(op);
    let case = cases.iter().find(|case| case.label == label && case.operands[0] == format).expect(label);
    let args = std::array::from_fn(|i| operands.get(i).copied().unwrap_or(0.0));
    let answer = case.output.round(answer);
    let [least, greatest] = case.reference.range;
    for kernel in &case.variants {
        // The answer is itself rounded, by less than would make room for one more step.
        let steps = if answer.is_normal() { bound(case, kernel.tier).ceil() } else { 0.0 };
        let lanes = crate::lanes(kernel.isa);
        for len in [
            1,
            lanes / 2 - usize::from(lanes > 1),
            lanes / 2,
            lanes / 2 + 1,
            lanes - 1,
            lanes,
            lanes + 1,
            33,
            67,
        ] {
            for position in 0..len {
                let mut points = vec![[1.0; 3]; len];
                points[position] = args;
                let y = case.run(kernel, &case.columns(&points)).get(position);
                let close = steps > 0.0 && (y - answer).abs() <= steps * case.output.ulp(answer);
                let right = same(y, answer) || close && (least..=greatest).contains(&y);
                assert!(right, "{} gives {y:e} for {answer:e}, at {position} of {len}", kernel.name);
            }
        }
    }
}

#[test]
fn minimum_and_maximum_keep_nan() {
    check("relu", F32, &[NAN], NAN);
    check("clamp(0, 1)", F32, &[NAN], NAN);
    check("div clamped(0, 1)", F32, &[0.0, 0.0], NAN);
}

#[test]
fn body_and_tail_both_divide() {
    check("recip", F32, &[-1.0], -1.0);
}

#[test]
fn nothing_overflows_before_the_result() {
    check("i0", F64, &[713.0], 6.705128263670996e307);
    check("exp", F64, &[709.782712], 1.7976915288326598e308);
    check("sinh", F32, &[89.4f32.into()], 3.3488627e38);
    check("cosh", F32, &[(-89.4f32).into()], 3.3488627e38);
    check("sigmoid", F32, &[5e29], 1.0);
    check("sigmoid", F32, &[-5e29], 0.0);
}

#[test]
fn the_power_of_two_alone_may_be_out_of_range() {
    check("ldexp", F16, &[2.0, -25.0], pow2(-24));
    check("ldexp", F16, &[0.5, 16.0], 32768.0);
}

#[test]
fn small_results_keep_their_digits() {
    check("erf", F32, &[1e-7], 1.12837918e-7);
    check("sigmoid", F32, &[-18.25], 1.186112e-8);
}

#[test]
fn squares_neither_overflow_nor_vanish() {
    check("hypot", F32, &[3e30, 4e30], 5e30);
    check("hypot", F32, &[3e-30, 4e-30], 5e-30);
    check("asinh", F32, &[-1e30], -69.7707);
}

#[test]
fn a_remainder_needs_no_quotient() {
    check("fmod", F64, &[1e308, 0.5], 0.0);
}

#[test]
fn the_far_tail_is_kept() {
    check("ndtri", F64, &[1e-300], -37.0470962993612);
    check("ndtr", F64, &[-37.0], 5.725571222524577e-300);
}

#[test]
fn nothing_cancels_at_a_zero() {
    check("lgamma", F64, &[-2.4570247382208006], 5.619192358950097e-17);
}

#[test]
fn results_stay_in_range() {
    check("erf", F32, &[3.9004288], 0.99999994);
}

#[test]
fn infinity_is_not_multiplied_by_zero() {
    check("gelu", F32, &[INF], INF);
    check("gelu", F32, &[-INF], -0.0);
    check("leaky_relu(0)", F32, &[-INF], -0.0);
}

#[test]
fn results_are_rounded_once() {
    check("convert to f16", F64, &[2047.4999999850988], 2047.0);
    check("mul_add", F16, &[3.0, 683.0, pow2(-24)], 2050.0);
}

#[test]
fn an_emulated_mul_add_keeps_its_sticky_bit() {
    let operands = [3.054936409021704e-151, 4.2994406447762787e-137, pow2(-900)];
    check("mul_add", F64, &operands, f64::from_bits(0x07b0_0000_0000_0001));
}

#[test]
fn a_clamp_sees_the_zero_that_a_result_underflows_to() {
    for (format, tiny) in [(F16, 1e-4), (Bf16, 1e-21)] {
        let tiny = format.round(tiny);
        check("mul clamped(0, 1)", format, &[tiny, -tiny], -0.0);
        check("mul clamped(0, 1)", format, &[tiny, -1.0], 0.0);
        check("div clamped(0, 1)", format, &[-tiny, format.round(1.0 / tiny)], -0.0);
        check("mul clamped(-1, -0)", format, &[tiny, tiny], 0.0);
        check("mul clamped(-1, -0)", format, &[tiny, 1.0], -0.0);
    }
}

#[test]
fn a_subnormal_elu_is_rounded_once() {
    for x in (1..500).map(|k| -1.37e-310 * f64::from(k * k)) {
        check("elu(0.01)", F64, &[x], x * f64::from(0.01f32));
    }
}

#[test]
fn hypot_is_the_same_either_way_round() {
    let mut rng = fastrand::Rng::with_seed(1);
    let [a, b] = [(); 2].map(|()| Vec::from_iter((0..1000).map(|_| rng.f64() * 4.0 - 2.0)));
    for cpu in ukernel::supported().flat_map(|cpu| [cpu, cpu.fast()]) {
        let (mut ab, mut ba) = ([0.0; 1000], [0.0; 1000]);
        cpu.kernel(ukernel::op::Hypot).run(&a[..], &b[..], &mut ab);
        cpu.kernel(ukernel::op::Hypot).run(&b[..], &a[..], &mut ba);
        assert_eq!(ab, ba, "{}", cpu.name());
    }
}
