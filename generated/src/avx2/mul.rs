// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/map/variants.rs.tera

pub struct F32Mul;
impl Body<2, 1> for F32Mul {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [mul(a, b)]
    }
}

pub const F32_MUL: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Mul x 1 -> f32; f32_mul_avx2_x1(Slice<f32>, Slice<f32>),
        f32_mulc_avx2_x1(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Mul x 2 -> f32; f32_mul_avx2_x2(Slice<f32>, Slice<f32>),
        f32_mulc_avx2_x2(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Mul x 4 -> f32; f32_mul_avx2_x4(Slice<f32>, Slice<f32>),
        f32_mulc_avx2_x4(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Mul x 8 -> f32; f32_mul_avx2_x8(Slice<f32>, Slice<f32>),
        f32_mulc_avx2_x8(Slice<f32>, Scalar<f32>)),
];

pub struct F32MulMinmax;
impl Body<4, 1> for F32MulMinmax {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(min1, mul(a, b));
        [min(max1, t1)]
    }
}

pub const F32_MUL_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32MulMinmax x 4 -> f32; f32_mul_minmax_avx2_x4(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_mulc_minmax_avx2_x4(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32MulMinmax x 1 -> f32; f32_mul_minmax_avx2_x1(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_mulc_minmax_avx2_x1(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32MulMinmax x 2 -> f32; f32_mul_minmax_avx2_x2(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_mulc_minmax_avx2_x2(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32MulMinmax x 8 -> f32; f32_mul_minmax_avx2_x8(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_mulc_minmax_avx2_x8(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>)),
];

pub struct F64Mul;
impl Body<2, 1> for F64Mul {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [mul(a, b)]
    }
}

pub const F64_MUL: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Mul x 1 -> f64; f64_mul_avx2_x1(Slice<f64>, Slice<f64>),
        f64_mulc_avx2_x1(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Mul x 2 -> f64; f64_mul_avx2_x2(Slice<f64>, Slice<f64>),
        f64_mulc_avx2_x2(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Mul x 4 -> f64; f64_mul_avx2_x4(Slice<f64>, Slice<f64>),
        f64_mulc_avx2_x4(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Mul x 8 -> f64; f64_mul_avx2_x8(Slice<f64>, Slice<f64>),
        f64_mulc_avx2_x8(Slice<f64>, Scalar<f64>)),
];

pub struct F64MulMinmax;
impl Body<4, 1> for F64MulMinmax {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f64xn::V<N>; 4],
    ) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(min1, mul(a, b));
        [min(max1, t1)]
    }
}

pub const F64_MUL_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64MulMinmax x 4 -> f64; f64_mul_minmax_avx2_x4(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_mulc_minmax_avx2_x4(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64MulMinmax x 1 -> f64; f64_mul_minmax_avx2_x1(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_mulc_minmax_avx2_x1(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64MulMinmax x 2 -> f64; f64_mul_minmax_avx2_x2(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_mulc_minmax_avx2_x2(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64MulMinmax x 8 -> f64; f64_mul_minmax_avx2_x8(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_mulc_minmax_avx2_x8(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>)),
];

pub const F16_MUL: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Mul x 4 -> f16; f16_mul_avx2_x4(Slice<f16>, Slice<f16>),
        f16_mulc_avx2_x4(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Mul x 1 -> f16; f16_mul_avx2_x1(Slice<f16>, Slice<f16>),
        f16_mulc_avx2_x1(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Mul x 2 -> f16; f16_mul_avx2_x2(Slice<f16>, Slice<f16>),
        f16_mulc_avx2_x2(Slice<f16>, Scalar<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Mul x 8 -> f16; f16_mul_avx2_x8(Slice<f16>, Slice<f16>),
        f16_mulc_avx2_x8(Slice<f16>, Scalar<f16>)),
];

pub struct F16MulMinmax;
impl Body<4, 1> for F16MulMinmax {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = mul(a, b);
        let t2 = select(eq(min1, splat(0.0)), splat(-2.9802322e-8), min1);
        let t3 = select(lt(t1, t2), min1, min(max1, t1));
        let t4 = i32xn::lt(to_bits(max1), i32xn::splat(0x0));
        let t5 = i32xn::both(eq(max1, splat(0.0)), t4);
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [t1, min1, max1]);
            slow_path(F16MulMinmaxRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t6]
    }
}

pub const F16_MUL_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16MulMinmax x 1 -> f16; f16_mul_minmax_avx2_x1(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_mulc_minmax_avx2_x1(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16MulMinmax x 2 -> f16; f16_mul_minmax_avx2_x2(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_mulc_minmax_avx2_x2(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16MulMinmax x 4 -> f16; f16_mul_minmax_avx2_x4(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_mulc_minmax_avx2_x4(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16MulMinmax x 8 -> f16; f16_mul_minmax_avx2_x8(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_mulc_minmax_avx2_x8(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>)),
];

pub const BF16_MUL: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Mul x 2 -> bf16; bf16_mul_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_mulc_avx2_x2(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Mul x 1 -> bf16; bf16_mul_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_mulc_avx2_x1(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Mul x 4 -> bf16; bf16_mul_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_mulc_avx2_x4(Slice<bf16>, Scalar<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Mul x 8 -> bf16; bf16_mul_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_mulc_avx2_x8(Slice<bf16>, Scalar<bf16>)),
];

pub struct Bf16MulMinmax;
impl Body<4, 1> for Bf16MulMinmax {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = mul(a, b);
        let t2 = select(eq(min1, splat(0.0)), splat(-4.5918e-41), min1);
        let t3 = select(lt(t1, t2), min1, min(max1, t1));
        let t4 = i32xn::lt(to_bits(max1), i32xn::splat(0x0));
        let t5 = i32xn::both(eq(max1, splat(0.0)), t4);
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [t1, min1, max1]);
            slow_path(Bf16MulMinmaxRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t6]
    }
}

pub const BF16_MUL_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16MulMinmax x 8 -> bf16; bf16_mul_minmax_avx2_x8(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_mulc_minmax_avx2_x8(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16MulMinmax x 1 -> bf16; bf16_mul_minmax_avx2_x1(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_mulc_minmax_avx2_x1(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16MulMinmax x 2 -> bf16; bf16_mul_minmax_avx2_x2(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_mulc_minmax_avx2_x2(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16MulMinmax x 4 -> bf16; bf16_mul_minmax_avx2_x4(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_mulc_minmax_avx2_x4(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>)),
];

pub struct F16MulMinmaxRare4;
impl Body<3, 1> for F16MulMinmaxRare4 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y, z]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = select(eq(y, splat(0.0)), splat(-2.9802322e-8), y);
        let t2 = select(lt(x, t1), y, x);
        [select(lt(splat(2.9802322e-8), x), z, t2)]
    }
}

pub struct Bf16MulMinmaxRare6;
impl Body<3, 1> for Bf16MulMinmaxRare6 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y, z]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = select(eq(y, splat(0.0)), splat(-4.5918e-41), y);
        let t2 = select(lt(x, t1), y, x);
        [select(lt(splat(4.5918e-41), x), z, t2)]
    }
}
