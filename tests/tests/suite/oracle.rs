//! Tests of the references, the judge and the sweep, none of which runs a real kernel.

use dashu_float::ops::Abs;
use half::{bf16, f16};
use ukernel_tests::format::pow2;
use ukernel_tests::judge::Truth;
use ukernel_tests::measure::{Inputs, measure};
use ukernel_tests::reference::{big, nearest, reference};
use ukernel_tests::sample::{Sampler, edges, nearest_quarter_turns};
use ukernel_tests::{Case, Format, Kernel, Tier, registry, same, scaled};

fn unary(op: &'static str, format: Format) -> Case {
    Case::new(op, vec![format], format, reference(op, format, [1.0, 0.0]).unwrap())
}

/// A case whose one kernel is `f`.
fn planted(op: &'static str, f: impl Fn(f32) -> f32 + Send + Sync + 'static) -> Case {
    let call = Box::new(move |_, operands: &[&[u8]], results: &mut [u8]| {
        let pairs = bytemuck::cast_slice_mut(results).iter_mut().zip(bytemuck::cast_slice(operands[0]));
        pairs.for_each(|(y, &x)| *y = f(x));
    });
    let mut case = unary(op, Format::F32);
    case.kernels.push(Kernel { name: op.into(), isa: "planted", tier: Tier::Default, call });
    case
}

#[test]
fn short_formats_decode_and_round_to_nearest_even() {
    for bits in 0..=u16::MAX {
        for (format, x) in
            [(Format::F16, f16::from_bits(bits).to_f64()), (Format::Bf16, bf16::from_bits(bits).to_f64())]
        {
            let bits = u64::from(bits);
            assert!(same(format.decode(bits), x));
            if x.is_finite() {
                let tie = x + format.ulp(x).copysign(x) / 2.0;
                let around = [x, Format::F64.step(tie, -1), tie, Format::F64.step(tie, 1)];
                assert_eq!(around.map(|x| format.encode(x)), [bits, bits, bits + (bits & 1), bits + 1]);
            }
        }
    }
}

/// pxfm and the big floats share no code, so each vouches for the other.
#[test]
fn the_two_references_agree() {
    let mut failures = Vec::new();
    for case in
        registry::ops().into_iter().flat_map(registry::cases).filter(|case| case.output == Format::F64)
    {
        let Some(precise) = &case.reference.precise else { continue };
        let mut sampler = Sampler::new(&case, 1);
        for args in edges(&case).into_iter().chain((0..scaled(300)).map(|_| sampler.draw())) {
            let value = (case.reference.value)(args).abs();
            let is_fixed = value.is_nan() || (case.reference.is_fixed_at)(args[0]);
            if !is_fixed && args[..case.operands.len()].iter().all(|x| x.is_finite() && *x != 0.0) {
                let other = precise(args).abs();
                let slack = if case.reference.correctly_rounded {
                    0.5001 * Format::F64.ulp(value)
                } else {
                    value * pow2(-40) + pow2(-1060)
                };
                if nearest(&other) != value && nearest(&(&other - big(value))).abs() > slack {
                    failures.push(format!("{} at {args:?}: {value:e}, {:e}", case.label, nearest(&other)));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn errors_are_measured_from_the_exact_value() {
    // e = 2.718281828459045235360…, and the nearest f64 is 2.718281828459045090795…
    let case = unary("exp", Format::F64);
    let error = Truth::new(&case, [1.0, 0.0, 0.0]).judge(Tier::Default, std::f64::consts::E.next_up()).error;
    assert!((error - (1.0 - 1.445_646_9e-16 / pow2(-51))).abs() < 1e-6, "{error}");
    // 2^−1073.5 is √2 times the least subnormal.
    let case = unary("exp2", Format::F64);
    let error = Truth::new(&case, [-1073.5, 0.0, 0.0]).judge(Tier::Default, pow2(-1073)).error;
    assert!((error - (2.0 - 2f64.sqrt())).abs() < 1e-9, "{error}");
    // Just below 1, a ULP is 2⁻²⁴, although the reference has rounded to 1.
    let case = unary("erf", Format::F32);
    assert_eq!(Truth::new(&case, [9.0, 0.0, 0.0]).judge(Tier::Default, 1.0 - pow2(-23)).error, 2.0);
}

#[test]
fn rules_hold_whatever_the_error() {
    let fault = |op, tier, x, y| Truth::new(&unary(op, Format::F32), [x, 0.0, 0.0]).judge(tier, y).fault;
    assert_eq!(fault("erf", Tier::Fast, 9.0, 1.0 + pow2(-23)), Some("out of range"));
    assert_eq!(fault("erf", Tier::Fast, -0.0, 0.0), Some("wrong special value"));
    assert_eq!(fault("exp", Tier::Fast, 1.0, f64::NAN), Some("wrong special value"));
    assert_eq!(fault("log", Tier::Fast, 1.0, pow2(-149)), Some("wrong special value"));
    assert_eq!(fault("exp", Tier::Fast, 88.722_83, f64::INFINITY), Some("overflows early"));
    assert_eq!(fault("exp", Tier::Fast, 88.722_84, f64::INFINITY), None);
    assert_eq!(fault("exp", Tier::Fast, 1000.0, f32::MAX.into()), Some("finite past overflow"));
    assert_eq!(fault("gelu", Tier::Fast, -8.0, 1e-30), Some("wrong sign"));
    assert_eq!(fault("sqrt", Tier::Default, 4.0, 2.0 + pow2(-22)), Some("not correctly rounded"));
    let gelu = unary("gelu", Format::F32);
    let tail = |tier| Truth::new(&gelu, [-8.0, 0.0, 0.0]).judge(tier, -pow2(-24)).error;
    assert!(tail(Tier::Fast) < 3.5 && tail(Tier::Default) > 1e6);
    let lopsided = planted("tanh", |x| if x < 0.0 { x.next_up() } else { x });
    assert_eq!(measure(&lopsided, &[[pow2(-20), 0.0, 0.0]])[0].fault, Some("not symmetric"));
}

#[test]
fn the_hardest_arguments_of_sin_and_cos_are_found() {
    // The worst cases in Muller's Elementary Functions.
    assert!(nearest_quarter_turns(Format::F32).contains(&(16_367_173.0 * pow2(72))));
    let worst = 6_381_956_970_095_103.0 * pow2(797);
    assert!(nearest_quarter_turns(Format::F64).contains(&worst));
    assert!(nearest(&big(worst).cos()).abs() < 5e-19);
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "takes most of a minute under emulation")]
fn the_sweep_finds_one_bad_result_in_a_binade() {
    // A constant block, an interpolated one, a rotated one, and one taken point by point.
    let cases = [
        ("tanh", f32::signum as fn(f32) -> f32, 100.123f32),
        ("exp", pxfm::f_expf, -7.654_321),
        ("sin", pxfm::f_sinf, 1.234_567e5),
        ("log", pxfm::f_logf, 1.000_012_3),
    ];
    for (op, f, place) in cases {
        let case =
            planted(
                op,
                move |x| if x.abs() == place.abs() { f32::from_bits(f(x).to_bits() - 2) } else { f(x) },
            );
        let worst = Inputs::Every.measure(&case, (place.abs().to_bits() >> 23).into())[0];
        assert!(
            worst.args[0].abs() == f64::from(place.abs()) && (1.5..=2.5).contains(&worst.error),
            "{worst:?}"
        );
    }
}

#[test]
fn runs_find_a_rare_bad_result() {
    let mut case = unary("exp", Format::F64);
    let call = Box::new(|_, operands: &[&[u8]], results: &mut [u8]| {
        for (y, &x) in bytemuck::cast_slice_mut::<_, f64>(results)
            .iter_mut()
            .zip(bytemuck::cast_slice::<_, f64>(operands[0]))
        {
            let is_bad = x.to_bits() % 20_011 == 7 && x.abs() < 700.0;
            *y = f64::from_bits(pxfm::f_exp(x).to_bits() + 2 * u64::from(is_bad));
        }
    });
    case.kernels.push(Kernel { name: "exp".into(), isa: "planted", tier: Tier::Default, call });
    let worst = Inputs::Samples(2_000_000).measure(&case, 1)[0];
    assert!(worst.args[0].to_bits() % 20_011 == 7 && (1.5..=2.5).contains(&worst.error), "{worst:?}");
}

/// Only where the hardware has an FMA is `f64::mul_add` to be trusted.
#[test]
fn the_exact_mul_add_agrees_with_the_hardware() {
    if !matches!(ukernel::select().name(), "avx512" | "avx2" | "neon") {
        return;
    }
    let case = registry::cases("mul_add").pop().unwrap();
    let mut sampler = Sampler::new(&case, 2);
    for [a, b, c] in edges(&case).into_iter().chain((0..scaled(100_000)).map(|_| sampler.draw())) {
        assert!(same(ukernel_tests::reference::fma(a, b, c), a.mul_add(b, c)), "{a:e} · {b:e} + {c:e}");
    }
}
