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
        let t1 = abs(b);
        let t2 = abs(a);
        let large = max(t1, t2);
        let small = min(t2, t1);
        let sum = fma(large, large, mul(small, small));
        let t3 = rsqrt_estimate(sum);
        let root = mul(sum, t3);
        let t4 = fma(root, neg(root), sum);
        let t5 = fma(large, neg(large), sum);
        let t6 = fma(small, neg(small), t5);
        let t7 = add(t4, neg(t6));
        let t8 = mul(t7, mul(t3, splat(0.5)));
        let t9 = add(root, t8);
        let t10 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t11 = i32xn::lt(t10, i32xn::splat(0x21000000));
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t11, [large, small]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t12]
    }
}

pub const F32_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hypot x 8 -> f32; f32_hypot_avx512_x8(Slice<f32>, Slice<f32>),
        f32_hypotc_avx512_x8(Slice<f32>, Scalar<f32>)),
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
        let sum = fma(large, large, mul(small, small));
        let t3 = rsqrt_estimate(sum);
        let root = mul(sum, t3);
        let t4 = fma(root, neg(root), sum);
        let t5 = fma(t4, mul(t3, splat(0.5)), root);
        let t6 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t7 = i32xn::lt(t6, i32xn::splat(0x21000000));
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t7, [large, small]);
            slow_path(F32HypotFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [t8]
    }
}

pub const F32_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32HypotFast x 2 -> f32; f32_hypot_fast_avx512_x2(Slice<f32>, Slice<f32>),
        f32_hypotc_fast_avx512_x2(Slice<f32>, Scalar<f32>)),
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
        let small = min(t2, t1);
        let sum = fma(large, large, mul(small, small));
        let t3 = rsqrt_estimate(sum);
        let t4 = mul(sum, t3);
        let t5 = mul(t3, splat(0.5));
        let error = fma(neg(t4), t5, splat(0.5));
        let t6 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t4, t6, t4);
        let t7 = fma(root, neg(root), sum);
        let t8 = fma(large, neg(large), sum);
        let t9 = fma(small, neg(small), t8);
        let t10 = add(t7, neg(t9));
        let t11 = mul(t10, fma(t5, error, t5));
        let t12 = add(root, t11);
        let t13 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t14 = i64xn::lt(t13, i64xn::splat(0x2020000000000000));
        let t15 = if i64xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t14, [large, small]);
            slow_path(F64HypotRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        [t15]
    }
}

pub const F64_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hypot x 4 -> f64; f64_hypot_avx512_x4(Slice<f64>, Slice<f64>),
        f64_hypotc_avx512_x4(Slice<f64>, Scalar<f64>)),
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
        let sum = fma(large, large, mul(small, small));
        let t3 = rsqrt_estimate(sum);
        let t4 = mul(sum, t3);
        let t5 = mul(t3, splat(0.5));
        let error = fma(neg(t4), t5, splat(0.5));
        let t6 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t4, t6, t4);
        let t7 = fma(root, neg(root), sum);
        let t8 = fma(t7, fma(t5, error, t5), root);
        let t9 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t10 = i64xn::lt(t9, i64xn::splat(0x2020000000000000));
        let t11 = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t10, [large, small]);
            slow_path(F64HypotFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t11]
    }
}

pub const F64_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HypotFast x 2 -> f64; f64_hypot_fast_avx512_x2(Slice<f64>, Slice<f64>),
        f64_hypotc_fast_avx512_x2(Slice<f64>, Scalar<f64>)),
];

pub const F16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HypotFast x 8 -> f16; f16_hypot_avx512_x8(Slice<f16>, Slice<f16>),
        f16_hypotc_avx512_x8(Slice<f16>, Scalar<f16>)),
];

pub const BF16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HypotFast x 4 -> bf16; bf16_hypot_avx512_x4(Slice<bf16>, Slice<bf16>),
        bf16_hypotc_avx512_x4(Slice<bf16>, Scalar<bf16>)),
];

pub struct F32HypotRare0;
impl Body<2, 1> for F32HypotRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = i32xn::either(eq(x, splat(f32::INFINITY)), eq(y, splat(f32::INFINITY)));
        let t2 = lt(x, splat(1.0));
        let t3 = select(t2, splat(1.2676506e30), splat(7.888609e-31));
        let t4 = mul(x, t3);
        let t5 = mul(y, t3);
        let sum = fma(t4, t4, mul(t5, t5));
        let t6 = rsqrt_estimate(add(sum, splat(1.1754944e-38)));
        let root = mul(sum, t6);
        let t7 = fma(root, neg(root), sum);
        let t8 = fma(t4, neg(t4), sum);
        let t9 = fma(t5, neg(t5), t8);
        let t10 = add(t7, neg(t9));
        let t11 = mul(t10, mul(t6, splat(0.5)));
        let t12 = mul(
            add(root, t11),
            select(t2, splat(7.888609e-31), splat(1.2676506e30)),
        );
        [select(t1, splat(f32::INFINITY), t12)]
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
        let sum = fma(t4, t4, mul(t5, t5));
        let t6 = rsqrt_estimate(add(sum, splat(1.1754944e-38)));
        let root = mul(sum, t6);
        let t7 = fma(root, neg(root), sum);
        let t8 = fma(t7, mul(t6, splat(0.5)), root);
        let t9 = mul(t8, select(t2, splat(7.888609e-31), splat(1.2676506e30)));
        [select(t1, splat(f32::INFINITY), t9)]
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
        let t5 = mul(y, t3);
        let sum = fma(t4, t4, mul(t5, t5));
        let t6 = rsqrt_estimate(add(sum, splat(2.2250738585072014e-308)));
        let t7 = mul(sum, t6);
        let t8 = mul(t6, splat(0.5));
        let error = fma(neg(t7), t8, splat(0.5));
        let t9 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t7, t9, t7);
        let t10 = fma(root, neg(root), sum);
        let t11 = fma(t4, neg(t4), sum);
        let t12 = fma(t5, neg(t5), t11);
        let t13 = add(t10, neg(t12));
        let t14 = mul(t13, fma(t8, error, t8));
        let t15 = mul(
            add(root, t14),
            select(t2, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t1, splat(f64::INFINITY), t15)]
    }
}

pub struct F64HypotFastRare6;
impl Body<2, 1> for F64HypotFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::either(eq(x, splat(f64::INFINITY)), eq(y, splat(f64::INFINITY)));
        let t2 = lt(x, splat(1.0));
        let t3 = select(t2, splat(5.260135901548374e210), splat(1.90109156629516e-211));
        let t4 = mul(x, t3);
        let t5 = mul(y, t3);
        let sum = fma(t4, t4, mul(t5, t5));
        let t6 = rsqrt_estimate(add(sum, splat(2.2250738585072014e-308)));
        let t7 = mul(sum, t6);
        let t8 = mul(t6, splat(0.5));
        let error = fma(neg(t7), t8, splat(0.5));
        let t9 = mul(error, fma(error, splat(1.5), splat(1.0)));
        let root = fma(t7, t9, t7);
        let t10 = fma(root, neg(root), sum);
        let t11 = fma(t10, fma(t8, error, t8), root);
        let t12 = mul(
            t11,
            select(t2, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t1, splat(f64::INFINITY), t12)]
    }
}
