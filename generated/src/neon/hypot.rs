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
        let root = sqrt(sum);
        let t3 = fma(root, neg(root), sum);
        let t4 = fma(large, neg(large), sum);
        let t5 = fma(small, neg(small), t4);
        let t6 = add(t3, neg(t5));
        let t7 = i32xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t8 = i32xn::sub(t7, to_bits(root));
        let t9 = mul(t6, from_bits(t8));
        let t10 = add(root, t9);
        let t11 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t12 = i32xn::lt(t11, i32xn::splat(0x21000000));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [large, small]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F32_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hypot x 4 -> f32; f32_hypot_neon_x4(Slice<f32>, Slice<f32>),
        f32_hypotc_neon_x4(Slice<f32>, Scalar<f32>)),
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
    variant!(F32HypotFast x 8 -> f32; f32_hypot_fast_neon_x8(Slice<f32>, Slice<f32>),
        f32_hypotc_fast_neon_x8(Slice<f32>, Scalar<f32>)),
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
        let root = sqrt(sum);
        let t3 = fma(root, neg(root), sum);
        let t4 = fma(large, neg(large), sum);
        let t5 = fma(small, neg(small), t4);
        let t6 = add(t3, neg(t5));
        let t7 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t8 = i64xn::sub(t7, to_bits(root));
        let t9 = mul(t6, from_bits(t8));
        let t10 = add(root, t9);
        let t11 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t12 = i64xn::lt(t11, i64xn::splat(0x2020000000000000));
        let t13 = if i64xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [large, small]);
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
    variant!(F64Hypot x 4 -> f64; f64_hypot_neon_x4(Slice<f64>, Slice<f64>),
        f64_hypotc_neon_x4(Slice<f64>, Scalar<f64>)),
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
        let t3 = sqrt(sum);
        let t4 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t5 = i64xn::lt(t4, i64xn::splat(0x2020000000000000));
        let t6 = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [large, small]);
            slow_path(F64HypotFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t6]
    }
}

pub const F64_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HypotFast x 8 -> f64; f64_hypot_fast_neon_x8(Slice<f64>, Slice<f64>),
        f64_hypotc_fast_neon_x8(Slice<f64>, Scalar<f64>)),
];

pub const F16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HypotFast x 8 -> f16; f16_hypot_neon_x8(Slice<f16>, Slice<f16>),
        f16_hypotc_neon_x8(Slice<f16>, Scalar<f16>)),
];

pub const BF16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HypotFast x 8 -> bf16; bf16_hypot_neon_x8(Slice<bf16>, Slice<bf16>),
        bf16_hypotc_neon_x8(Slice<bf16>, Scalar<bf16>)),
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
        let root = sqrt(sum);
        let t6 = fma(root, neg(root), sum);
        let t7 = fma(t4, neg(t4), sum);
        let t8 = fma(t5, neg(t5), t7);
        let t9 = add(t6, neg(t8));
        let t10 = i32xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t11 = i32xn::sub(t10, to_bits(root));
        let t12 = mul(t9, from_bits(t11));
        let t13 = mul(
            add(root, t12),
            select(t2, splat(7.888609e-31), splat(1.2676506e30)),
        );
        [select(t1, splat(f32::INFINITY), t13)]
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
        let t5 = mul(y, t3);
        let sum = fma(t4, t4, mul(t5, t5));
        let root = sqrt(sum);
        let t6 = fma(root, neg(root), sum);
        let t7 = fma(t4, neg(t4), sum);
        let t8 = fma(t5, neg(t5), t7);
        let t9 = add(t6, neg(t8));
        let t10 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t11 = i64xn::sub(t10, to_bits(root));
        let t12 = mul(t9, from_bits(t11));
        let t13 = mul(
            add(root, t12),
            select(t2, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t1, splat(f64::INFINITY), t13)]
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
        let t6 = mul(
            sqrt(sum),
            select(t2, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t1, splat(f64::INFINITY), t6)]
    }
}
