// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erf.rs
//   templates/map/variants.rs.tera

pub struct F32Erf;
impl Body<1, 1> for F32Erf {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat(4.0), f64xn::abs(t1));
        let t2 = f64xn::add(
            f64xn::mul(a, f64xn::splat(15.873412132263184)),
            f64xn::splat(6755399441055744.0),
        );
        let index = f64xn::to_bits(t2);
        let erf = &tables::ERF_F64_64_4FB2CE.0;
        let row = f64xn::rows(erf, index);
        let four = f64xn::four_columns(row, 4);
        let t3 = f64xn::mul(f64xn::column(four, 0), a);
        let four1 = f64xn::four_columns(row, 0);
        let p = f64xn::add(t3, f64xn::column(four1, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four1, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t4 = f64xn::add(f64xn::mul(a, p2), base);
        let t5 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t6 = i64xn::xor(f64xn::to_bits(t4), t5);
        let low = f64xn::from_bits(t6);
        [narrow(low, low)]
    }
}

pub const F32_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erf x 4 -> f32; f32_erf_scalar_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Erf x 1 -> f32; f32_erf_scalar_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Erf x 2 -> f32; f32_erf_scalar_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Erf x 8 -> f32; f32_erf_scalar_x8(Slice<f32>)),
];

pub struct F32ErfFast;
impl Body<1, 1> for F32ErfFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(4.0), abs(x));
        let t1 = add(mul(a, splat(7.8742123)), splat(12582912.0));
        let index = to_bits(t1);
        let erf = &tables::ERF_F32_32_22FEAC.0;
        let row = rows(erf, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p2), base);
        let t4 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t5 = i32xn::xor(to_bits(t3), t4);
        [from_bits(t5)]
    }
}

pub const F32_ERF_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfFast x 4 -> f32; f32_erf_fast_scalar_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ErfFast x 1 -> f32; f32_erf_fast_scalar_x1(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ErfFast x 2 -> f32; f32_erf_fast_scalar_x2(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32ErfFast x 8 -> f32; f32_erf_fast_scalar_x8(Slice<f32>)),
];

pub struct F64Erf;
impl Body<1, 1> for F64Erf {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(6.0), abs(x));
        let t1 = add(mul(a, splat(42.57907485961914)), splat(6755399441055744.0));
        let index = to_bits(t1);
        let erf = &tables::ERF_F64_256_A98E7A.0;
        let row = rows(erf, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 0), r);
        let four2 = four_columns(row, 4);
        let p = add(t2, column(four2, 3));
        let p1 = add(mul(p, r), column(four2, 2));
        let p2 = add(mul(p1, r), column(four2, 1));
        let p3 = add(mul(p2, r), column(four2, 0));
        let p4 = add(mul(p3, r), column(four, 3));
        let p5 = add(mul(p4, r), column(four, 2));
        let base = max(column(four, 1), r);
        let t3 = add(mul(r, p5), base);
        let t4 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t5 = i64xn::xor(to_bits(t3), t4);
        [from_bits(t5)]
    }
}

pub const F64_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erf x 2 -> f64; f64_erf_scalar_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Erf x 1 -> f64; f64_erf_scalar_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Erf x 4 -> f64; f64_erf_scalar_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Erf x 8 -> f64; f64_erf_scalar_x8(Slice<f64>)),
];

pub struct F64ErfFast;
impl Body<1, 1> for F64ErfFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(6.0), abs(x));
        let t1 = add(mul(a, splat(42.57907485961914)), splat(6755399441055744.0));
        let index = to_bits(t1);
        let erf = &tables::ERF_F64_256_B3FEB3.0;
        let row = rows(erf, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 0), r);
        let four2 = four_columns(row, 4);
        let p = add(t2, column(four2, 3));
        let p1 = add(mul(p, r), column(four2, 2));
        let p2 = add(mul(p1, r), column(four2, 1));
        let p3 = add(mul(p2, r), column(four2, 0));
        let p4 = add(mul(p3, r), column(four, 3));
        let p5 = add(mul(p4, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p5), base);
        let t4 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t5 = i64xn::xor(to_bits(t3), t4);
        [from_bits(t5)]
    }
}

pub const F64_ERF_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfFast x 4 -> f64; f64_erf_fast_scalar_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ErfFast x 1 -> f64; f64_erf_fast_scalar_x1(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ErfFast x 2 -> f64; f64_erf_fast_scalar_x2(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64ErfFast x 8 -> f64; f64_erf_fast_scalar_x8(Slice<f64>)),
];

pub struct F16Erf;
impl Body<1, 1> for F16Erf {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(2.75), max(splat(-2.75), x));
        let a = abs(inside);
        let t1 = add(mul(a, splat(11.4534)), splat(12582912.0));
        let index = to_bits(t1);
        let erf = &tables::ERF_F32_32_A4C893.0;
        let row = rows(erf, index);
        let four = four_columns(row, 0);
        let t2 = mul(column(four, 2), a);
        let p = add(t2, column(four, 1));
        let base = column(four, 0);
        let t3 = add(mul(a, p), base);
        [mul(inside, t3)]
    }
}

pub const F16_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erf x 8 -> f16; f16_erf_scalar_x8(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Erf x 1 -> f16; f16_erf_scalar_x1(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Erf x 2 -> f16; f16_erf_scalar_x2(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Erf x 4 -> f16; f16_erf_scalar_x4(Slice<f16>)),
];

pub const BF16_ERF: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erf x 8 -> bf16; bf16_erf_scalar_x8(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Erf x 1 -> bf16; bf16_erf_scalar_x1(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Erf x 2 -> bf16; bf16_erf_scalar_x2(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Erf x 4 -> bf16; bf16_erf_scalar_x4(Slice<bf16>)),
];
