// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/map/variants.rs.tera

pub struct F32Div;
impl Body<2, 1> for F32Div {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [div(a, b)]
    }
}

pub const F32_DIV: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Div x 1 -> f32; f32_div_avx2_x1(Slice<f32>, Slice<f32>),
        f32_divc_avx2_x1(Slice<f32>, Scalar<f32>),
        f32_rdivc_avx2_x1(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Div x 2 -> f32; f32_div_avx2_x2(Slice<f32>, Slice<f32>),
        f32_divc_avx2_x2(Slice<f32>, Scalar<f32>),
        f32_rdivc_avx2_x2(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Div x 4 -> f32; f32_div_avx2_x4(Slice<f32>, Slice<f32>),
        f32_divc_avx2_x4(Slice<f32>, Scalar<f32>),
        f32_rdivc_avx2_x4(Scalar<f32>, Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Div x 8 -> f32; f32_div_avx2_x8(Slice<f32>, Slice<f32>),
        f32_divc_avx2_x8(Slice<f32>, Scalar<f32>),
        f32_rdivc_avx2_x8(Scalar<f32>, Slice<f32>)),
];

pub struct F32DivMinmax;
impl Body<4, 1> for F32DivMinmax {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(min1, div(a, b));
        [min(max1, t1)]
    }
}

pub const F32_DIV_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32DivMinmax x 1 -> f32; f32_div_minmax_avx2_x1(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_divc_minmax_avx2_x1(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rdivc_minmax_avx2_x1(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32DivMinmax x 2 -> f32; f32_div_minmax_avx2_x2(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_divc_minmax_avx2_x2(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rdivc_minmax_avx2_x2(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32DivMinmax x 4 -> f32; f32_div_minmax_avx2_x4(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_divc_minmax_avx2_x4(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rdivc_minmax_avx2_x4(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32DivMinmax x 8 -> f32; f32_div_minmax_avx2_x8(Slice<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>),
        f32_divc_minmax_avx2_x8(Slice<f32>, Scalar<f32>, Scalar<f32>, Scalar<f32>),
        f32_rdivc_minmax_avx2_x8(Scalar<f32>, Slice<f32>, Scalar<f32>, Scalar<f32>)),
];

pub struct F64Div;
impl Body<2, 1> for F64Div {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [div(a, b)]
    }
}

pub const F64_DIV: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Div x 1 -> f64; f64_div_avx2_x1(Slice<f64>, Slice<f64>),
        f64_divc_avx2_x1(Slice<f64>, Scalar<f64>),
        f64_rdivc_avx2_x1(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Div x 2 -> f64; f64_div_avx2_x2(Slice<f64>, Slice<f64>),
        f64_divc_avx2_x2(Slice<f64>, Scalar<f64>),
        f64_rdivc_avx2_x2(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Div x 4 -> f64; f64_div_avx2_x4(Slice<f64>, Slice<f64>),
        f64_divc_avx2_x4(Slice<f64>, Scalar<f64>),
        f64_rdivc_avx2_x4(Scalar<f64>, Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Div x 8 -> f64; f64_div_avx2_x8(Slice<f64>, Slice<f64>),
        f64_divc_avx2_x8(Slice<f64>, Scalar<f64>),
        f64_rdivc_avx2_x8(Scalar<f64>, Slice<f64>)),
];

pub struct F64DivMinmax;
impl Body<4, 1> for F64DivMinmax {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f64xn::V<N>; 4],
    ) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(min1, div(a, b));
        [min(max1, t1)]
    }
}

pub const F64_DIV_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64DivMinmax x 1 -> f64; f64_div_minmax_avx2_x1(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_divc_minmax_avx2_x1(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rdivc_minmax_avx2_x1(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64DivMinmax x 2 -> f64; f64_div_minmax_avx2_x2(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_divc_minmax_avx2_x2(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rdivc_minmax_avx2_x2(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64DivMinmax x 4 -> f64; f64_div_minmax_avx2_x4(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_divc_minmax_avx2_x4(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rdivc_minmax_avx2_x4(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64DivMinmax x 8 -> f64; f64_div_minmax_avx2_x8(Slice<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>),
        f64_divc_minmax_avx2_x8(Slice<f64>, Scalar<f64>, Scalar<f64>, Scalar<f64>),
        f64_rdivc_minmax_avx2_x8(Scalar<f64>, Slice<f64>, Scalar<f64>, Scalar<f64>)),
];

pub const F16_DIV: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Div x 8 -> f16; f16_div_avx2_x8(Slice<f16>, Slice<f16>),
        f16_divc_avx2_x8(Slice<f16>, Scalar<f16>),
        f16_rdivc_avx2_x8(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Div x 1 -> f16; f16_div_avx2_x1(Slice<f16>, Slice<f16>),
        f16_divc_avx2_x1(Slice<f16>, Scalar<f16>),
        f16_rdivc_avx2_x1(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Div x 2 -> f16; f16_div_avx2_x2(Slice<f16>, Slice<f16>),
        f16_divc_avx2_x2(Slice<f16>, Scalar<f16>),
        f16_rdivc_avx2_x2(Scalar<f16>, Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Div x 4 -> f16; f16_div_avx2_x4(Slice<f16>, Slice<f16>),
        f16_divc_avx2_x4(Slice<f16>, Scalar<f16>),
        f16_rdivc_avx2_x4(Scalar<f16>, Slice<f16>)),
];

pub struct F16DivMinmax;
impl Body<4, 1> for F16DivMinmax {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = div(a, b);
        let t2 = select(eq(min1, splat(0.0)), splat(-2.9802322e-8), min1);
        let t3 = select(lt(t1, t2), min1, min(max1, t1));
        let t4 = i32xn::lt(to_bits(max1), i32xn::splat(0x0));
        let t5 = i32xn::both(eq(max1, splat(0.0)), t4);
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [t1, min1, max1]);
            slow_path(F16DivMinmaxRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t6]
    }
}

pub const F16_DIV_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16DivMinmax x 1 -> f16; f16_div_minmax_avx2_x1(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_divc_minmax_avx2_x1(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rdivc_minmax_avx2_x1(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16DivMinmax x 2 -> f16; f16_div_minmax_avx2_x2(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_divc_minmax_avx2_x2(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rdivc_minmax_avx2_x2(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16DivMinmax x 4 -> f16; f16_div_minmax_avx2_x4(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_divc_minmax_avx2_x4(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rdivc_minmax_avx2_x4(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16DivMinmax x 8 -> f16; f16_div_minmax_avx2_x8(Slice<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>),
        f16_divc_minmax_avx2_x8(Slice<f16>, Scalar<f16>, Scalar<f32>, Scalar<f32>),
        f16_rdivc_minmax_avx2_x8(Scalar<f16>, Slice<f16>, Scalar<f32>, Scalar<f32>)),
];

pub const BF16_DIV: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Div x 2 -> bf16; bf16_div_avx2_x2(Slice<bf16>, Slice<bf16>),
        bf16_divc_avx2_x2(Slice<bf16>, Scalar<bf16>),
        bf16_rdivc_avx2_x2(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Div x 1 -> bf16; bf16_div_avx2_x1(Slice<bf16>, Slice<bf16>),
        bf16_divc_avx2_x1(Slice<bf16>, Scalar<bf16>),
        bf16_rdivc_avx2_x1(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Div x 4 -> bf16; bf16_div_avx2_x4(Slice<bf16>, Slice<bf16>),
        bf16_divc_avx2_x4(Slice<bf16>, Scalar<bf16>),
        bf16_rdivc_avx2_x4(Scalar<bf16>, Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Div x 8 -> bf16; bf16_div_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_divc_avx2_x8(Slice<bf16>, Scalar<bf16>),
        bf16_rdivc_avx2_x8(Scalar<bf16>, Slice<bf16>)),
];

pub struct Bf16DivMinmax;
impl Body<4, 1> for Bf16DivMinmax {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>(
        [a, b, min1, max1]: [f32xn::V<N>; 4],
    ) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = div(a, b);
        let t2 = select(eq(min1, splat(0.0)), splat(-4.5918e-41), min1);
        let t3 = select(lt(t1, t2), min1, min(max1, t1));
        let t4 = i32xn::lt(to_bits(max1), i32xn::splat(0x0));
        let t5 = i32xn::both(eq(max1, splat(0.0)), t4);
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t5, [t1, min1, max1]);
            slow_path(Bf16DivMinmaxRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t6]
    }
}

pub const BF16_DIV_MINMAX: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16DivMinmax x 4 -> bf16; bf16_div_minmax_avx2_x4(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_divc_minmax_avx2_x4(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rdivc_minmax_avx2_x4(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16DivMinmax x 1 -> bf16; bf16_div_minmax_avx2_x1(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_divc_minmax_avx2_x1(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rdivc_minmax_avx2_x1(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16DivMinmax x 2 -> bf16; bf16_div_minmax_avx2_x2(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_divc_minmax_avx2_x2(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rdivc_minmax_avx2_x2(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(Bf16DivMinmax x 8 -> bf16; bf16_div_minmax_avx2_x8(Slice<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_divc_minmax_avx2_x8(Slice<bf16>, Scalar<bf16>, Scalar<f32>, Scalar<f32>),
        bf16_rdivc_minmax_avx2_x8(Scalar<bf16>, Slice<bf16>, Scalar<f32>, Scalar<f32>)),
];

pub struct F16DivMinmaxRare4;
impl Body<3, 1> for F16DivMinmaxRare4 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y, z]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = select(eq(y, splat(0.0)), splat(-2.9802322e-8), y);
        let t2 = select(lt(x, t1), y, x);
        [select(lt(splat(2.9802322e-8), x), z, t2)]
    }
}

pub struct Bf16DivMinmaxRare6;
impl Body<3, 1> for Bf16DivMinmaxRare6 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y, z]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = select(eq(y, splat(0.0)), splat(-4.5918e-41), y);
        let t2 = select(lt(x, t1), y, x);
        [select(lt(splat(4.5918e-41), x), z, t2)]
    }
}
