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
        let t1 = f64xn::widen_low(a);
        let t2 = f64xn::widen_low(b);
        let sum = f64xn::add(f64xn::mul(t1, t1), f64xn::mul(t2, t2));
        let t3 = f64xn::sqrt(sum);
        let t4 = i64xn::add(f64xn::to_bits(sum), i64xn::splat(0x1020000000000000));
        let t5 = i64xn::lt(t4, i64xn::splat(0x2020000000000000));
        let low = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t3, t5, [t1, t2]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = f64xn::widen_high(a);
        let t7 = f64xn::widen_high(b);
        let sum1 = f64xn::add(f64xn::mul(t6, t6), f64xn::mul(t7, t7));
        let t8 = f64xn::sqrt(sum1);
        let t9 = i64xn::add(f64xn::to_bits(sum1), i64xn::splat(0x1020000000000000));
        let t10 = i64xn::lt(t9, i64xn::splat(0x2020000000000000));
        let high = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t8, t10, [t6, t7]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [narrow(low, high)]
    }
}

pub const F32_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hypot x 4 -> f32; f32_hypot_simd128_x4(Slice<f32>, Slice<f32>),
        f32_hypotc_simd128_x4(Slice<f32>, Scalar<f32>),
        f32_rhypotc_simd128_x4(Scalar<f32>, Slice<f32>)),
];

pub struct F32HypotFast;
impl Body<2, 1> for F32HypotFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let sum = add(mul(a, a), mul(b, b));
        let t1 = sqrt(sum);
        let t2 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t3 = i32xn::lt(t2, i32xn::splat(0x21000000));
        let t4 = if i32xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t3, [a, b]);
            slow_path(F32HypotFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        [t4]
    }
}

pub const F32_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32HypotFast x 4 -> f32; f32_hypot_fast_simd128_x4(Slice<f32>, Slice<f32>),
        f32_hypotc_fast_simd128_x4(Slice<f32>, Scalar<f32>),
        f32_rhypotc_fast_simd128_x4(Scalar<f32>, Slice<f32>)),
];

pub struct F64Hypot;
impl Body<2, 1> for F64Hypot {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let hi = mul(a, a);
        let hi1 = mul(b, b);
        let sum = add(hi, hi1);
        let root = sqrt(sum);
        let hi2 = mul(root, root);
        let t1 = to_bits(root);
        let t2 = from_bits(i64xn::and(t1, i64xn::splat(0xfffffffff8000000)));
        let t3 = i64xn::and(
            i64xn::add(t1, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t4 = from_bits(t3);
        let t5 = sub(mul(t2, t4), hi2);
        let t6 = sub(root, t2);
        let t7 = add(t5, mul(t6, t4));
        let t8 = sub(root, t4);
        let t9 = add(t7, mul(t2, t8));
        let lo = add(t9, mul(t6, t8));
        let t10 = sub(sub(sum, hi2), lo);
        let t11 = to_bits(a);
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = i64xn::and(
            i64xn::add(t11, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t14 = from_bits(t13);
        let t15 = sub(mul(t12, t14), hi);
        let t16 = sub(a, t12);
        let t17 = add(t15, mul(t16, t14));
        let t18 = sub(a, t14);
        let t19 = add(t17, mul(t12, t18));
        let lo1 = add(t19, mul(t16, t18));
        let t20 = sub(sub(sum, hi), lo1);
        let t21 = to_bits(b);
        let t22 = from_bits(i64xn::and(t21, i64xn::splat(0xfffffffff8000000)));
        let t23 = i64xn::and(
            i64xn::add(t21, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t24 = from_bits(t23);
        let t25 = sub(mul(t22, t24), hi1);
        let t26 = sub(b, t22);
        let t27 = add(t25, mul(t26, t24));
        let t28 = sub(b, t24);
        let t29 = add(t27, mul(t22, t28));
        let lo2 = add(t29, mul(t26, t28));
        let t30 = sub(sub(t20, hi1), lo2);
        let t31 = add(t10, neg(t30));
        let t32 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t33 = from_bits(i64xn::sub(t32, t1));
        let t34 = add(root, mul(t31, t33));
        let t35 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t36 = i64xn::lt(t35, i64xn::splat(0x2020000000000000));
        let t37 = if i64xn::any::<N>(t36) {
            let mut slow: (_, _, [V<N>; _]) = (t34, t36, [a, b]);
            slow_path(F64HypotRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t34
        };
        [t37]
    }
}

pub const F64_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hypot x 2 -> f64; f64_hypot_simd128_x2(Slice<f64>, Slice<f64>),
        f64_hypotc_simd128_x2(Slice<f64>, Scalar<f64>),
        f64_rhypotc_simd128_x2(Scalar<f64>, Slice<f64>)),
];

pub struct F64HypotFast;
impl Body<2, 1> for F64HypotFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let sum = add(mul(a, a), mul(b, b));
        let t1 = sqrt(sum);
        let t2 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t3 = i64xn::lt(t2, i64xn::splat(0x2020000000000000));
        let t4 = if i64xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t3, [a, b]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        [t4]
    }
}

pub const F64_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HypotFast x 4 -> f64; f64_hypot_fast_simd128_x4(Slice<f64>, Slice<f64>),
        f64_hypotc_fast_simd128_x4(Slice<f64>, Scalar<f64>),
        f64_rhypotc_fast_simd128_x4(Scalar<f64>, Slice<f64>)),
];

pub const F16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HypotFast x 4 -> f16; f16_hypot_simd128_x4(Slice<f16>, Slice<f16>),
        f16_hypotc_simd128_x4(Slice<f16>, Scalar<f16>),
        f16_rhypotc_simd128_x4(Scalar<f16>, Slice<f16>)),
];

pub const BF16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HypotFast x 4 -> bf16; bf16_hypot_simd128_x4(Slice<bf16>, Slice<bf16>),
        bf16_hypotc_simd128_x4(Slice<bf16>, Scalar<bf16>),
        bf16_rhypotc_simd128_x4(Scalar<bf16>, Slice<bf16>)),
];

pub struct F32HypotRare0;
impl Body<2, 1> for F32HypotRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = abs(y);
        let t3 = i64xn::either(
            eq(t1, splat(f64::INFINITY)),
            eq(t2, splat(f64::INFINITY)),
        );
        let t4 = lt(max(t2, t1), splat(1.0));
        let t5 = select(t4, splat(5.260135901548374e210), splat(1.90109156629516e-211));
        let t6 = mul(x, t5);
        let t7 = mul(y, t5);
        let sum = add(mul(t6, t6), mul(t7, t7));
        let t8 = mul(
            sqrt(sum),
            select(t4, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t3, splat(f64::INFINITY), t8)]
    }
}

pub struct F32HypotFastRare2;
impl Body<2, 1> for F32HypotFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = abs(y);
        let t3 = i32xn::either(
            eq(t1, splat(f32::INFINITY)),
            eq(t2, splat(f32::INFINITY)),
        );
        let t4 = lt(max(t2, t1), splat(1.0));
        let t5 = select(t4, splat(1.2676506e30), splat(7.888609e-31));
        let t6 = mul(x, t5);
        let t7 = mul(y, t5);
        let sum = add(mul(t6, t6), mul(t7, t7));
        let t8 = mul(sqrt(sum), select(t4, splat(7.888609e-31), splat(1.2676506e30)));
        [select(t3, splat(f32::INFINITY), t8)]
    }
}

pub struct F64HypotRare4;
impl Body<2, 1> for F64HypotRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = abs(y);
        let t3 = i64xn::either(
            eq(t1, splat(f64::INFINITY)),
            eq(t2, splat(f64::INFINITY)),
        );
        let t4 = lt(max(t2, t1), splat(1.0));
        let t5 = select(t4, splat(5.260135901548374e210), splat(1.90109156629516e-211));
        let t6 = mul(x, t5);
        let hi = mul(t6, t6);
        let t7 = mul(y, t5);
        let hi1 = mul(t7, t7);
        let sum = add(hi, hi1);
        let root = sqrt(sum);
        let hi2 = mul(root, root);
        let t8 = to_bits(root);
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = i64xn::and(
            i64xn::add(t8, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t11 = from_bits(t10);
        let t12 = sub(mul(t9, t11), hi2);
        let t13 = sub(root, t9);
        let t14 = add(t12, mul(t13, t11));
        let t15 = sub(root, t11);
        let t16 = add(t14, mul(t9, t15));
        let lo = add(t16, mul(t13, t15));
        let t17 = sub(sub(sum, hi2), lo);
        let t18 = to_bits(t6);
        let t19 = from_bits(i64xn::and(t18, i64xn::splat(0xfffffffff8000000)));
        let t20 = i64xn::and(
            i64xn::add(t18, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t21 = from_bits(t20);
        let t22 = sub(mul(t19, t21), hi);
        let t23 = sub(t6, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(t6, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo1 = add(t26, mul(t23, t25));
        let t27 = sub(sub(sum, hi), lo1);
        let t28 = to_bits(t7);
        let t29 = from_bits(i64xn::and(t28, i64xn::splat(0xfffffffff8000000)));
        let t30 = i64xn::and(
            i64xn::add(t28, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t31 = from_bits(t30);
        let t32 = sub(mul(t29, t31), hi1);
        let t33 = sub(t7, t29);
        let t34 = add(t32, mul(t33, t31));
        let t35 = sub(t7, t31);
        let t36 = add(t34, mul(t29, t35));
        let lo2 = add(t36, mul(t33, t35));
        let t37 = sub(sub(t27, hi1), lo2);
        let t38 = add(t17, neg(t37));
        let t39 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t40 = from_bits(i64xn::sub(t39, t8));
        let t41 = add(root, mul(t38, t40));
        let t42 = mul(
            t41,
            select(t4, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t3, splat(f64::INFINITY), t42)]
    }
}
