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
        let root = sqrt(sum);
        let t1 = fma(root, neg(root), sum);
        let t2 = fma(a, neg(a), sum);
        let t3 = fma(b, neg(b), t2);
        let t4 = add(t1, neg(t3));
        let t5 = i32xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t6 = i32xn::sub(t5, to_bits(root));
        let t7 = mul(t4, from_bits(t6));
        let t8 = add(root, t7);
        let t9 = i32xn::add(to_bits(sum), i32xn::splat(0x11000000));
        let t10 = i32xn::lt(t9, i32xn::splat(0x21000000));
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t10, [a, b]);
            slow_path(F32HypotRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t11]
    }
}

pub const F32_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hypot x 4 -> f32; f32_hypot_neon_x4(Slice<f32>, Slice<f32>),
        f32_hypotc_neon_x4(Slice<f32>, Scalar<f32>),
        f32_rhypotc_neon_x4(Scalar<f32>, Slice<f32>)),
];

pub struct F32HypotFast;
impl Body<2, 1> for F32HypotFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let sum = fma(a, a, mul(b, b));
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
    variant!(F32HypotFast x 8 -> f32; f32_hypot_fast_neon_x8(Slice<f32>, Slice<f32>),
        f32_hypotc_fast_neon_x8(Slice<f32>, Scalar<f32>),
        f32_rhypotc_fast_neon_x8(Scalar<f32>, Slice<f32>)),
];

pub struct F64Hypot;
impl Body<2, 1> for F64Hypot {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let sum = fma(a, a, mul(b, b));
        let root = sqrt(sum);
        let t1 = fma(root, neg(root), sum);
        let t2 = fma(a, neg(a), sum);
        let t3 = fma(b, neg(b), t2);
        let t4 = add(t1, neg(t3));
        let t5 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t6 = i64xn::sub(t5, to_bits(root));
        let t7 = mul(t4, from_bits(t6));
        let t8 = add(root, t7);
        let t9 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t10 = i64xn::lt(t9, i64xn::splat(0x2020000000000000));
        let t11 = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t10, [a, b]);
            slow_path(F64HypotRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [t11]
    }
}

pub const F64_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hypot x 4 -> f64; f64_hypot_neon_x4(Slice<f64>, Slice<f64>),
        f64_hypotc_neon_x4(Slice<f64>, Scalar<f64>),
        f64_rhypotc_neon_x4(Scalar<f64>, Slice<f64>)),
];

pub struct F64HypotFast;
impl Body<2, 1> for F64HypotFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let sum = fma(a, a, mul(b, b));
        let t1 = sqrt(sum);
        let t2 = i64xn::add(to_bits(sum), i64xn::splat(0x1020000000000000));
        let t3 = i64xn::lt(t2, i64xn::splat(0x2020000000000000));
        let t4 = if i64xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t3, [a, b]);
            slow_path(F64HypotFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        [t4]
    }
}

pub const F64_HYPOT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HypotFast x 8 -> f64; f64_hypot_fast_neon_x8(Slice<f64>, Slice<f64>),
        f64_hypotc_fast_neon_x8(Slice<f64>, Scalar<f64>),
        f64_rhypotc_fast_neon_x8(Scalar<f64>, Slice<f64>)),
];

pub const F16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HypotFast x 8 -> f16; f16_hypot_neon_x8(Slice<f16>, Slice<f16>),
        f16_hypotc_neon_x8(Slice<f16>, Scalar<f16>),
        f16_rhypotc_neon_x8(Scalar<f16>, Slice<f16>)),
];

pub const BF16_HYPOT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HypotFast x 8 -> bf16; bf16_hypot_neon_x8(Slice<bf16>, Slice<bf16>),
        bf16_hypotc_neon_x8(Slice<bf16>, Scalar<bf16>),
        bf16_rhypotc_neon_x8(Scalar<bf16>, Slice<bf16>)),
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
        let root = sqrt(sum);
        let t8 = fma(root, neg(root), sum);
        let t9 = fma(t6, neg(t6), sum);
        let t10 = fma(t7, neg(t7), t9);
        let t11 = add(t8, neg(t10));
        let t12 = i32xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t13 = i32xn::sub(t12, to_bits(root));
        let t14 = mul(t11, from_bits(t13));
        let t15 = mul(
            add(root, t14),
            select(t4, splat(7.888609e-31), splat(1.2676506e30)),
        );
        [select(t3, splat(f32::INFINITY), t15)]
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
        let t7 = mul(y, t5);
        let sum = fma(t6, t6, mul(t7, t7));
        let root = sqrt(sum);
        let t8 = fma(root, neg(root), sum);
        let t9 = fma(t6, neg(t6), sum);
        let t10 = fma(t7, neg(t7), t9);
        let t11 = add(t8, neg(t10));
        let t12 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t13 = i64xn::sub(t12, to_bits(root));
        let t14 = mul(t11, from_bits(t13));
        let t15 = mul(
            add(root, t14),
            select(t4, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t3, splat(f64::INFINITY), t15)]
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
        let t8 = mul(
            sqrt(sum),
            select(t4, splat(1.90109156629516e-211), splat(5.260135901548374e210)),
        );
        [select(t3, splat(f64::INFINITY), t8)]
    }
}
