//! The conversions from and to `i32`, beside Rust's `as`.

use ukernel::{Element, bf16, f16, op, supported};
use ukernel_tests::{Format, scaled};

/// Around each power of two, around the ties of each type, and at random.
fn integers() -> Vec<i32> {
    let mut rng = fastrand::Rng::with_seed(5);
    let ties = (0..32).flat_map(|k| [0, 8, 11, 24].map(|digits| (1i64 << k) + (1 << k >> digits)));
    let near = ties.flat_map(|tie| (-2..=2).flat_map(move |step| [tie + step, -tie - step, tie / 2 + step]));
    near.map(|n| n.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
        .chain((0..scaled(9000)).map(|_| rng.i32(..) >> rng.u8(..32)))
        .collect()
}

/// Converts all of `x`, and its first few, and leaves the element after those alone.
fn check<X: Copy, Y: Copy + PartialEq + std::fmt::Debug>(
    run: impl Fn(&[X], &mut [Y]),
    x: &[X],
    right: &[Y],
    spare: Y,
) {
    for len in (0..70).chain([x.len()]) {
        let mut y = vec![spare; len + 1];
        run(&x[x.len() - len..], &mut y[..len]);
        assert!(y[..len] == right[x.len() - len..] && y[len] == spare, "{len} elements");
    }
}

fn both_ways<T: Element>(format: Format) {
    let whole = integers();
    let nearest = Vec::from_iter(whole.iter().map(|&n| T::from_f64(format.round(n.into()))));
    let special = [f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0, 1e-40, 3e9, -3e9, 1e300];
    let parts = whole.iter().flat_map(|&n| [0.0, 0.5, -0.999].map(|part| f64::from(n) + part));
    let every_short = (0..scaled(1 << 16) as u64).map(|bits| format.min(Format::Bf16).decode(bits));
    let floats = Vec::from_iter(parts.chain(every_short).chain(special).map(T::from_f64));
    let truncated = Vec::from_iter(floats.iter().map(|&x| x.into() as i32));
    for cpu in supported() {
        check(|x: &[i32], y: &mut [T]| cpu.kernel(op::Convert).run(x, y), &whole, &nearest, T::from_f64(0.5));
        check(|x: &[T], y: &mut [i32]| cpu.kernel(op::Convert).run(x, y), &floats, &truncated, 77);
    }
}

#[test]
fn conversions_act_like_as() {
    both_ways::<f16>(Format::F16);
    both_ways::<bf16>(Format::Bf16);
    both_ways::<f32>(Format::F32);
    both_ways::<f64>(Format::F64);
}
