// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/map/variants.rs.tera

pub struct F32Atan;
impl Body<1, 1> for F32Atan {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::lt(f64xn::splat(1.6), a);
        let t3 = f64xn::mul(
            f64xn::select(t2, f64xn::splat(-0.5), f64xn::splat(0.0)),
            f64xn::splat(3.141592653589793),
        );
        let t4 = f64xn::select(t2, f64xn::div(f64xn::splat(1.0), a), a);
        let t5 = f64xn::add(
            f64xn::mul(t4, f64xn::splat(39.68353271484375)),
            f64xn::splat(6755399441055744.0),
        );
        let index = f64xn::to_bits(t5);
        let atan = &tables::ATAN_F64_64_CCACB2.0;
        let row = f64xn::rows(atan, index);
        let four = f64xn::four_columns(row, 0);
        let t6 = f64xn::mul(f64xn::column(four, 3), t4);
        let p = f64xn::add(t6, f64xn::column(four, 2));
        let p1 = f64xn::add(f64xn::mul(p, t4), f64xn::column(four, 1));
        let base = f64xn::column(four, 0);
        let t7 = f64xn::add(f64xn::mul(t4, p1), base);
        let t8 = f64xn::abs(f64xn::add(t3, t7));
        let t9 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t10 = i64xn::xor(f64xn::to_bits(t8), t9);
        let low = f64xn::from_bits(t10);
        let t11 = f64xn::widen_high(x);
        let a1 = f64xn::abs(t11);
        let t12 = f64xn::lt(f64xn::splat(1.6), a1);
        let t13 = f64xn::mul(
            f64xn::select(t12, f64xn::splat(-0.5), f64xn::splat(0.0)),
            f64xn::splat(3.141592653589793),
        );
        let t14 = f64xn::select(t12, f64xn::div(f64xn::splat(1.0), a1), a1);
        let t15 = f64xn::add(
            f64xn::mul(t14, f64xn::splat(39.68353271484375)),
            f64xn::splat(6755399441055744.0),
        );
        let index1 = f64xn::to_bits(t15);
        let row1 = f64xn::rows(atan, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t16 = f64xn::mul(f64xn::column(four1, 3), t14);
        let p2 = f64xn::add(t16, f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, t14), f64xn::column(four1, 1));
        let base1 = f64xn::column(four1, 0);
        let t17 = f64xn::add(f64xn::mul(t14, p3), base1);
        let t18 = f64xn::abs(f64xn::add(t13, t17));
        let t19 = i64xn::and(f64xn::to_bits(t11), i64xn::splat(0x8000000000000000));
        let t20 = i64xn::xor(f64xn::to_bits(t18), t19);
        let high = f64xn::from_bits(t20);
        [narrow(low, high)]
    }
}

pub const F32_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atan x 2 -> f32; f32_atan_simd128_x2(Slice<f32>)),
];

pub struct F32AtanFast;
impl Body<1, 1> for F32AtanFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = mul(select(t1, splat(-0.5), splat(0.0)), splat(3.1415927));
        let t3 = select(t1, div(splat(1.0), a), a);
        let t4 = add(mul(t3, splat(19.685532)), splat(12582912.0));
        let index = to_bits(t4);
        let atan = &tables::ATAN_F32_32_552525.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t3, column(four, 0));
        let four1 = four_columns(row, 4);
        let t5 = mul(column(four1, 0), r);
        let p = add(t5, column(four, 3));
        let p1 = add(mul(p, r), column(four, 2));
        let base = column(four, 1);
        let t6 = add(mul(r, p1), base);
        let t7 = abs(add(t2, t6));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F32_ATAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AtanFast x 2 -> f32; f32_atan_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Atan;
impl Body<1, 1> for F64Atan {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, splat(-0.5), splat(0.0));
        let offset = mul(t2, splat(3.141592653589793));
        let t3 = select(t1, div(splat(1.0), a), a);
        let t4 = add(mul(t3, splat(159.67152404785156)), splat(6755399441055744.0));
        let index = to_bits(t4);
        let atan = &tables::ATAN_F64_256_AE0CFD.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t3, column(four, 0));
        let base = max(column(four, 1), r);
        let hi = add(offset, base);
        let four1 = four_columns(row, 4);
        let t5 = mul(column(four1, 3), r);
        let p = add(t5, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let lo = add(sub(offset, hi), base);
        let t6 = add(mul(t2, splat(1.2246467991473532e-16)), lo);
        let t7 = add(mul(r, p4), t6);
        let t8 = abs(add(hi, t7));
        let t9 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t10 = i64xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F64_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atan x 2 -> f64; f64_atan_simd128_x2(Slice<f64>)),
];

pub struct F64AtanFast;
impl Body<1, 1> for F64AtanFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = mul(select(t1, splat(-0.5), splat(0.0)), splat(3.141592653589793));
        let t3 = select(t1, div(splat(1.0), a), a);
        let t4 = add(mul(t3, splat(159.67152404785156)), splat(6755399441055744.0));
        let index = to_bits(t4);
        let atan = &tables::ATAN_F64_256_BC3249.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t3, column(four, 0));
        let four1 = four_columns(row, 4);
        let t5 = mul(column(four1, 2), r);
        let p = add(t5, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t6 = add(mul(r, p3), base);
        let t7 = abs(add(t2, t6));
        let t8 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t9 = i64xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F64_ATAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AtanFast x 2 -> f64; f64_atan_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Atan;
impl Body<1, 1> for F16Atan {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = mul(select(t1, splat(-0.5), splat(0.0)), splat(3.1415927));
        let t3 = select(t1, div(splat(1.0), a), a);
        let t4 = add(mul(t3, splat(19.685532)), splat(12582912.0));
        let index = to_bits(t4);
        let atan = &tables::ATAN_F32_32_BA741B.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let t5 = mul(column(four, 3), t3);
        let p = add(t5, column(four, 2));
        let p1 = add(mul(p, t3), column(four, 1));
        let base = column(four, 0);
        let t6 = add(mul(t3, p1), base);
        let t7 = abs(add(t2, t6));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t9 = i32xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F16_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atan x 2 -> f16; f16_atan_simd128_x2(Slice<f16>)),
];

pub const BF16_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Atan x 2 -> bf16; bf16_atan_simd128_x2(Slice<bf16>)),
];
