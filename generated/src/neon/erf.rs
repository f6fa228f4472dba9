// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erf.rs
//   templates/map/variants.rs.tera

pub struct F32Erf;
impl Body<1, 1> for F32Erf {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(4.0), abs(x));
        let index = to_bits(fma(a, splat(1.8748125), splat(12582912.0)));
        let erf = &tables::ERF_F32_8_405E99.0;
        let r = sub(a, lookup(&erf[0], index));
        let p = fma(lookup(&erf[8], index), r, lookup(&erf[7], index));
        let p1 = fma(p, r, lookup(&erf[6], index));
        let p2 = fma(p1, r, lookup(&erf[5], index));
        let p3 = fma(p2, r, lookup(&erf[4], index));
        let p4 = fma(p3, r, lookup(&erf[3], index));
        let p5 = fma(p4, r, lookup(&erf[2], index));
        let base = max(lookup(&erf[1], index), r);
        let t1 = to_bits(fma(r, p5, base));
        let t2 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t1, t2))]
    }
}

pub const F32_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erf x 2 -> f32; f32_erf_neon_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Erf x 1 -> f32; f32_erf_neon_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Erf x 4 -> f32; f32_erf_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Erf x 8 -> f32; f32_erf_neon_x8(Slice<f32>)),
];

pub struct F32ErfFast;
impl Body<1, 1> for F32ErfFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(4.0), abs(x));
        let index = to_bits(fma(a, splat(1.8748125), splat(12582912.0)));
        let erf = &tables::ERF_F32_8_FFA40B.0;
        let r = sub(a, lookup(&erf[0], index));
        let p = fma(lookup(&erf[7], index), r, lookup(&erf[6], index));
        let p1 = fma(p, r, lookup(&erf[5], index));
        let p2 = fma(p1, r, lookup(&erf[4], index));
        let p3 = fma(p2, r, lookup(&erf[3], index));
        let p4 = fma(p3, r, lookup(&erf[2], index));
        let base = lookup(&erf[1], index);
        let t1 = to_bits(fma(r, p4, base));
        let t2 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t1, t2))]
    }
}

pub const F32_ERF_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfFast x 2 -> f32; f32_erf_fast_neon_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ErfFast x 1 -> f32; f32_erf_fast_neon_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ErfFast x 4 -> f32; f32_erf_fast_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ErfFast x 8 -> f32; f32_erf_fast_neon_x8(Slice<f32>)),
];

pub struct F64Erf;
impl Body<1, 1> for F64Erf {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(6.0), abs(x));
        let index = to_bits(fma(a, splat(42.57907485961914), splat(6755399441055744.0)));
        let erf = &tables::ERF_F64_256_A98E7A.0;
        let row = rows(erf, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p = fma(column(four1, 0), r, column(four2, 3));
        let p1 = fma(p, r, column(four2, 2));
        let p2 = fma(p1, r, column(four2, 1));
        let p3 = fma(p2, r, column(four2, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let base = max(column(four, 1), r);
        let t1 = to_bits(fma(r, p5, base));
        let t2 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t1, t2))]
    }
}

pub const F64_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erf x 2 -> f64; f64_erf_neon_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Erf x 1 -> f64; f64_erf_neon_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Erf x 4 -> f64; f64_erf_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Erf x 8 -> f64; f64_erf_neon_x8(Slice<f64>)),
];

pub struct F64ErfFast;
impl Body<1, 1> for F64ErfFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(6.0), abs(x));
        let index = to_bits(fma(a, splat(42.57907485961914), splat(6755399441055744.0)));
        let erf = &tables::ERF_F64_256_B3FEB3.0;
        let row = rows(erf, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p = fma(column(four1, 0), r, column(four2, 3));
        let p1 = fma(p, r, column(four2, 2));
        let p2 = fma(p1, r, column(four2, 1));
        let p3 = fma(p2, r, column(four2, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let base = column(four, 1);
        let t1 = to_bits(fma(r, p5, base));
        let t2 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t1, t2))]
    }
}

pub const F64_ERF_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfFast x 2 -> f64; f64_erf_fast_neon_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ErfFast x 1 -> f64; f64_erf_fast_neon_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ErfFast x 4 -> f64; f64_erf_fast_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ErfFast x 8 -> f64; f64_erf_fast_neon_x8(Slice<f64>)),
];

pub struct F16Erf;
impl Body<1, 1> for F16Erf {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(2.75), max(splat(-2.75), x));
        let a = abs(inside);
        let index = to_bits(fma(a, splat(2.727), splat(12582912.0)));
        let erf = &tables::ERF_F32_8_A25F62.0;
        let p = fma(lookup(&erf[4], index), a, lookup(&erf[3], index));
        let p1 = fma(p, a, lookup(&erf[2], index));
        let p2 = fma(p1, a, lookup(&erf[1], index));
        let base = lookup(&erf[0], index);
        [mul(inside, fma(a, p2, base))]
    }
}

pub const F16_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erf x 4 -> f16; f16_erf_neon_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Erf x 1 -> f16; f16_erf_neon_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Erf x 2 -> f16; f16_erf_neon_x2(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Erf x 8 -> f16; f16_erf_neon_x8(Slice<f16>)),
];

pub const BF16_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erf x 4 -> bf16; bf16_erf_neon_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Erf x 1 -> bf16; bf16_erf_neon_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Erf x 2 -> bf16; bf16_erf_neon_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Erf x 8 -> bf16; bf16_erf_neon_x8(Slice<bf16>)),
];
