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
        let sum = fma(a, a, mul(b, b));
        let t1 = rsqrt_estimate(sum);
        let root = mul(sum, t1);
        let t2 = fma(root, neg(root), sum);
        let t3 = fma(a, neg(a), sum);
        let t4 = fma(b, neg(b), t3);
        let t5 = add(t2, neg(t4));
        let t6 = mul(t5, mul(t1, splat(0.5)));
        let t7 = add(root, t6);
        let t8 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t9 = i32xn::lt(t8, i32xn::splat(0x21000000));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [a, b]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t10]
    }
}

pub const F32_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hypot x 8 -> f32; f32_hypot_avx512_x8(Slice<f32>, Slice<f32>),
        f32_hypotc_avx512_x8(Slice<f32>, Scalar<f32>),
        f32_rhypotc_avx512_x8(Scalar<f32>, Slice<f32>)),
];

pub struct F32HypotFast;
impl Body<2, 1> for F32HypotFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let sum = fma(a, a, mul(b, b));
        let t1 = rsqrt_estimate(sum);
        let root = mul(sum, t1);
        let t2 = fma(root, neg(root), sum);
        let t3 = fma(t2, mul(t1, splat(0.5)), root);
        let t4 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t5 = i32xn::lt(t4, i32xn::splat(0x21000000));
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [a, b]);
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
    variant!(F32HypotFast x 2 -> f32; f32_hypot_fast_avx512_x2(Slice<f32>, Slice<f32>),
        f32_hypotc_fast_avx512_x2(Slice<f32>, Scalar<f32>),
        f32_rhypotc_fast_avx512_x2(Scalar<f32>, Slice<f32>)),
];

pub struct F64Hypot;
impl Body<2, 1> for F64Hypot {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let sum = fma(a, a, mul(b, b));
        let t1 = rsqrt_estimate(sum);
        let t2 = mul(sum, t1);
        let t3 = mul(t1, splat(0.5));
        let error = fma(neg(t2), t3, splat(0.5));
        let t4 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t2, t4, t2);
        let t5 = fma(root, neg(root), sum);
        let t6 = fma(a, neg(a), sum);
        let t7 = fma(b, neg(b), t6);
        let t8 = add(t5, neg(t7));
        let t9 = mul(t8, fma(t3, error, t3));
        let t10 = add(root, t9);
        let t11 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t12 = i64xn::lt(t11, i64xn::splat(0x2020000000000000));
        let t13 = if i64xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [a, b]);
            slow_path(F64HypotRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F64_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hypot x 4 -> f64; f64_hypot_avx512_x4(Slice<f64>, Slice<f64>),
        f64_hypotc_avx512_x4(Slice<f64>, Scalar<f64>),
        f64_rhypotc_avx512_x4(Scalar<f64>, Slice<f64>)),
];

pub struct F64HypotFast;
impl Body<2, 1> for F64HypotFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let sum = fma(a, a, mul(b, b));
        let t1 = rsqrt_estimate(sum);
        let t2 = mul(sum, t1);
        let t3 = mul(t1, splat(0.5));
        let error = fma(neg(t2), t3, splat(0.5));
        let t4 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t2, t4, t2);
        let t5 = fma(root, neg(root), sum);
        let t6 = fma(t5, fma(t3, error, t3), root);
        let t7 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t8 = i64xn::lt(t7, i64xn::splat(0x2020000000000000));
        let t9 = if i64xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t8, [a, b]);
            slow_path(F64HypotFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t9]
    }
}

pub const F64_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HypotFast x 2 -> f64; f64_hypot_fast_avx512_x2(Slice<f64>, Slice<f64>),
        f64_hypotc_fast_avx512_x2(Slice<f64>, Scalar<f64>),
        f64_rhypotc_fast_avx512_x2(Scalar<f64>, Slice<f64>)),
];

pub const F16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HypotFast x 8 -> f16; f16_hypot_avx512_x8(Slice<f16>, Slice<f16>),
        f16_hypotc_avx512_x8(Slice<f16>, Scalar<f16>),
        f16_rhypotc_avx512_x8(Scalar<f16>, Slice<f16>)),
];

pub const BF16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HypotFast x 4 -> bf16; bf16_hypot_avx512_x4(Slice<bf16>, Slice<bf16>),
        bf16_hypotc_avx512_x4(Slice<bf16>, Scalar<bf16>),
        bf16_rhypotc_avx512_x4(Scalar<bf16>, Slice<bf16>)),
];

pub struct F32HypotRare0;
impl Body<2, 1> for F32HypotRare0 {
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
        let sum = fma(t6, t6, mul(t7, t7));
        let t8 = rsqrt_estimate(add(sum, splat(1.1754944e-38)));
        let root = mul(sum, t8);
        let t9 = fma(root, neg(root), sum);
        let t10 = fma(t6, neg(t6), sum);
        let t11 = fma(t7, neg(t7), t10);
        let t12 = add(t9, neg(t11));
        let t13 = mul(t12, mul(t8, splat(0.5)));
        let t14 = mul(
            add(root, t13),
            select(t4, splat(7.888609e-31), splat(1.2676506e30)),
        );
        [select(t3, splat(f32::INFINITY), t14)]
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
        let sum = fma(t6, t6, mul(t7, t7));
        let t8 = rsqrt_estimate(add(sum, splat(1.1754944e-38)));
        let root = mul(sum, t8);
        let t9 = fma(root, neg(root), sum);
        let t10 = fma(t9, mul(t8, splat(0.5)), root);
        let t11 = mul(t10, select(t4, splat(7.888609e-31), splat(1.2676506e30)));
        [select(t3, splat(f32::INFINITY), t11)]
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
        let t7 = mul(y, t5);
        let sum = fma(t6, t6, mul(t7, t7));
        let t8 = rsqrt_estimate(add(sum, splat(2.2250738585072014e-308)));
        let t9 = mul(sum, t8);
        let t10 = mul(t8, splat(0.5));
        let error = fma(neg(t9), t10, splat(0.5));
        let t11 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t9, t11, t9);
        let t12 = fma(root, neg(root), sum);
        let t13 = fma(t6, neg(t6), sum);
        let t14 = fma(t7, neg(t7), t13);
        let t15 = add(t12, neg(t14));
        let t16 = mul(t15, fma(t10, error, t10));
        let t17 = mul(
            add(root, t16),
            select(t4, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t3, splat(f64::INFINITY), t17)]
    }
}

pub struct F64HypotFastRare6;
impl Body<2, 1> for F64HypotFastRare6 {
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
        let sum = fma(t6, t6, mul(t7, t7));
        let t8 = rsqrt_estimate(add(sum, splat(2.2250738585072014e-308)));
        let t9 = mul(sum, t8);
        let t10 = mul(t8, splat(0.5));
        let error = fma(neg(t9), t10, splat(0.5));
        let t11 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t9, t11, t9);
        let t12 = fma(root, neg(root), sum);
        let t13 = fma(t12, fma(t10, error, t10), root);
        let t14 = mul(
            t13,
            select(t4, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t3, splat(f64::INFINITY), t14)]
    }
}
