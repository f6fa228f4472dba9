// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/tanh.rs
//   templates/map/variants.rs.tera

pub struct F32Tanh;
impl Body<1, 1> for F32Tanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat(9.4), f64xn::abs(t1));
        let t2 = f64xn::add(
            f64xn::mul(a, f64xn::splat(3.1911702156066895)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t2), 48);
        let tanh = &tables::TANH_F64_64_9E3035.0;
        let row = f64xn::rows(tanh, index);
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

pub const F32_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Tanh x 4 -> f32; f32_tanh_scalar_x4(Slice<f32>)),
];

pub struct F32TanhFast;
impl Body<1, 1> for F32TanhFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(9.4), abs(x));
        let t1 = add(mul(a, splat(3.1911702)), splat(2.0));
        let index = i32xn::shr(to_bits(t1), 20);
        let tanh = &tables::TANH_F32_32_7DF5DD.0;
        let row = rows(tanh, index);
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

pub const F32_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32TanhFast x 4 -> f32; f32_tanh_fast_scalar_x4(Slice<f32>)),
];

pub struct F64Tanh;
impl Body<1, 1> for F64Tanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(19.5), abs(x));
        let t1 = add(mul(a, splat(1.5383076667785645)), splat(2.0));
        let index = i64xn::shr(to_bits(t1), 46);
        let tanh = &tables::TANH_F64_256_B97491.0;
        let row = rows(tanh, index);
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

pub const F64_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Tanh x 4 -> f64; f64_tanh_scalar_x4(Slice<f64>)),
];

pub struct F64TanhFast;
impl Body<1, 1> for F64TanhFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(19.5), abs(x));
        let t1 = add(mul(a, splat(1.5383076667785645)), splat(2.0));
        let index = i64xn::shr(to_bits(t1), 46);
        let tanh = &tables::TANH_F64_256_3EB0EA.0;
        let row = rows(tanh, index);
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

pub const F64_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64TanhFast x 4 -> f64; f64_tanh_fast_scalar_x4(Slice<f64>)),
];

pub struct F16Tanh;
impl Body<1, 1> for F16Tanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(4.8), abs(x));
        let t1 = add(mul(a, splat(6.561844)), splat(12582912.0));
        let index = to_bits(t1);
        let tanh = &tables::TANH_F32_32_1F289E.0;
        let row = rows(tanh, index);
        let four = four_columns(row, 0);
        let t2 = mul(column(four, 3), a);
        let p = add(t2, column(four, 2));
        let p1 = add(mul(p, a), column(four, 1));
        let base = column(four, 0);
        let t3 = add(mul(a, p1), base);
        let t4 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t5 = i32xn::xor(to_bits(t3), t4);
        [from_bits(t5)]
    }
}

pub const F16_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Tanh x 4 -> f16; f16_tanh_scalar_x4(Slice<f16>)),
];

pub const BF16_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Tanh x 4 -> bf16; bf16_tanh_scalar_x4(Slice<bf16>)),
];
