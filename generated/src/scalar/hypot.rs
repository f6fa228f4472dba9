// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/roots.rs
//   templates/map/variants.rs.tera

pub struct F32Hypot;
impl Body<2, 1> for F32Hypot {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::abs(f64xn::widen_low(b));
        let t2 = f64xn::abs(f64xn::widen_low(a));
        let large = f64xn::max(t1, t2);
        let small = f64xn::min(t2, t1);
        let sum = f64xn::add(f64xn::mul(large, large), f64xn::mul(small, small));
        let t3 = f64xn::sqrt(sum);
        let t4 = i64xn::add(f64xn::to_bits(sum), i64xn::splat(0x1020000000000000));
        let t5 = i64xn::lt(t4, i64xn::splat(0x2020000000000000));
        let low = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t3, t5, [large, small]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [narrow(low, low)]
    }
}

pub const F32_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hypot x 4 -> f32; f32_hypot_scalar_x4(Slice<f32>, Slice<f32>),
        f32_hypotc_scalar_x4(Slice<f32>, Scalar<f32>)),
];

pub struct F32HypotFast;
impl Body<2, 1> for F32HypotFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(b);
        let t2 = abs(a);
        let large = max(t1, t2);
        let small = min(t2, t1);
        let sum = add(mul(large, large), mul(small, small));
        let t3 = sqrt(sum);
        let t4 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t5 = i32xn::lt(t4, i32xn::splat(0x21000000));
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [large, small]);
            slow_path(F32HypotFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t6]
    }
}

pub const F32_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32HypotFast x 4 -> f32; f32_hypot_fast_scalar_x4(Slice<f32>, Slice<f32>),
        f32_hypotc_fast_scalar_x4(Slice<f32>, Scalar<f32>)),
];

pub struct F64Hypot;
impl Body<2, 1> for F64Hypot {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(b);
        let t2 = abs(a);
        let large = max(t1, t2);
        let hi = mul(large, large);
        let small = min(t2, t1);
        let hi1 = mul(small, small);
        let sum = add(hi, hi1);
        let root = sqrt(sum);
        let hi2 = mul(root, root);
        let t3 = to_bits(root);
        let t4 = from_bits(i64xn::and(t3, i64xn::splat(0xfffffffff8000000)));
        let t5 = i64xn::and(
            i64xn::add(t3, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t6 = from_bits(t5);
        let t7 = sub(mul(t4, t6), hi2);
        let t8 = sub(root, t4);
        let t9 = add(t7, mul(t8, t6));
        let t10 = sub(root, t6);
        let t11 = add(t9, mul(t4, t10));
        let lo = add(t11, mul(t8, t10));
        let t12 = sub(sub(sum, hi2), lo);
        let t13 = to_bits(large);
        let t14 = from_bits(i64xn::and(t13, i64xn::splat(0xfffffffff8000000)));
        let t15 = i64xn::and(
            i64xn::add(t13, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t16 = from_bits(t15);
        let t17 = sub(mul(t14, t16), hi);
        let t18 = sub(large, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(large, t16);
        let t21 = add(t19, mul(t14, t20));
        let lo1 = add(t21, mul(t18, t20));
        let t22 = sub(sub(sum, hi), lo1);
        let t23 = to_bits(small);
        let t24 = from_bits(i64xn::and(t23, i64xn::splat(0xfffffffff8000000)));
        let t25 = i64xn::and(
            i64xn::add(t23, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t26 = from_bits(t25);
        let t27 = sub(mul(t24, t26), hi1);
        let t28 = sub(small, t24);
        let t29 = add(t27, mul(t28, t26));
        let t30 = sub(small, t26);
        let t31 = add(t29, mul(t24, t30));
        let lo2 = add(t31, mul(t28, t30));
        let t32 = sub(sub(t22, hi1), lo2);
        let t33 = add(t12, neg(t32));
        let t34 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t35 = from_bits(i64xn::sub(t34, t3));
        let t36 = add(root, mul(t33, t35));
        let t37 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t38 = i64xn::lt(t37, i64xn::splat(0x2020000000000000));
        let t39 = if i64xn::any::<N>(t38) {
            let mut slow: (_, _, [V<N>; _]) = (t36, t38, [large, small]);
            slow_path(F64HypotRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t36
        };
        [t39]
    }
}

pub const F64_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hypot x 2 -> f64; f64_hypot_scalar_x2(Slice<f64>, Slice<f64>),
        f64_hypotc_scalar_x2(Slice<f64>, Scalar<f64>)),
];

pub struct F64HypotFast;
impl Body<2, 1> for F64HypotFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(b);
        let t2 = abs(a);
        let large = max(t1, t2);
        let small = min(t2, t1);
        let sum = add(mul(large, large), mul(small, small));
        let t3 = sqrt(sum);
        let t4 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t5 = i64xn::lt(t4, i64xn::splat(0x2020000000000000));
        let t6 = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [large, small]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t6]
    }
}

pub const F64_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HypotFast x 4 -> f64; f64_hypot_fast_scalar_x4(Slice<f64>, Slice<f64>),
        f64_hypotc_fast_scalar_x4(Slice<f64>, Scalar<f64>)),
];

pub const F16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HypotFast x 4 -> f16; f16_hypot_scalar_x4(Slice<f16>, Slice<f16>),
        f16_hypotc_scalar_x4(Slice<f16>, Scalar<f16>)),
];

pub const BF16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HypotFast x 4 -> bf16; bf16_hypot_scalar_x4(Slice<bf16>, Slice<bf16>),
        bf16_hypotc_scalar_x4(Slice<bf16>, Scalar<bf16>)),
];

pub struct F32HypotRare0;
impl Body<2, 1> for F32HypotRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::either(eq(x, splat(f64::INFINITY)), eq(y, splat(f64::INFINITY)));
        let t2 = lt(x, splat(1.0));
        let t3 = select(t2, splat(5.260135901548374e210), splat(1.90109156629516e-211));
        let t4 = mul(x, t3);
        let t5 = mul(y, t3);
        let sum = add(mul(t4, t4), mul(t5, t5));
        let t6 = mul(
            sqrt(sum),
            select(t2, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t1, splat(f64::INFINITY), t6)]
    }
}

pub struct F32HypotFastRare2;
impl Body<2, 1> for F32HypotFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = i32xn::either(eq(x, splat(f32::INFINITY)), eq(y, splat(f32::INFINITY)));
        let t2 = lt(x, splat(1.0));
        let t3 = select(t2, splat(1.2676506e30), splat(7.888609e-31));
        let t4 = mul(x, t3);
        let t5 = mul(y, t3);
        let sum = add(mul(t4, t4), mul(t5, t5));
        let t6 = mul(sqrt(sum), select(t2, splat(7.888609e-31), splat(1.2676506e30)));
        [select(t1, splat(f32::INFINITY), t6)]
    }
}

pub struct F64HypotRare4;
impl Body<2, 1> for F64HypotRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::either(eq(x, splat(f64::INFINITY)), eq(y, splat(f64::INFINITY)));
        let t2 = lt(x, splat(1.0));
        let t3 = select(t2, splat(5.260135901548374e210), splat(1.90109156629516e-211));
        let t4 = mul(x, t3);
        let hi = mul(t4, t4);
        let t5 = mul(y, t3);
        let hi1 = mul(t5, t5);
        let sum = add(hi, hi1);
        let root = sqrt(sum);
        let hi2 = mul(root, root);
        let t6 = to_bits(root);
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = i64xn::and(
            i64xn::add(t6, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t9 = from_bits(t8);
        let t10 = sub(mul(t7, t9), hi2);
        let t11 = sub(root, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(root, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let t15 = sub(sub(sum, hi2), lo);
        let t16 = to_bits(t4);
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = i64xn::and(
            i64xn::add(t16, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t19 = from_bits(t18);
        let t20 = sub(mul(t17, t19), hi);
        let t21 = sub(t4, t17);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(t4, t19);
        let t24 = add(t22, mul(t17, t23));
        let lo1 = add(t24, mul(t21, t23));
        let t25 = sub(sub(sum, hi), lo1);
        let t26 = to_bits(t5);
        let t27 = from_bits(i64xn::and(t26, i64xn::splat(0xfffffffff8000000)));
        let t28 = i64xn::and(
            i64xn::add(t26, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t29 = from_bits(t28);
        let t30 = sub(mul(t27, t29), hi1);
        let t31 = sub(t5, t27);
        let t32 = add(t30, mul(t31, t29));
        let t33 = sub(t5, t29);
        let t34 = add(t32, mul(t27, t33));
        let lo2 = add(t34, mul(t31, t33));
        let t35 = sub(sub(t25, hi1), lo2);
        let t36 = add(t15, neg(t35));
        let t37 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t38 = from_bits(i64xn::sub(t37, t6));
        let t39 = add(root, mul(t36, t38));
        let t40 = mul(
            t39,
            select(t2, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t1, splat(f64::INFINITY), t40)]
    }
}
