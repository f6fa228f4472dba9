// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/tanh.rs
//   templates/map/variants.rs.tera

pub struct F32Tanh;
impl Body<1, 1> for F32Tanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(9.4), abs(x));
        let t1 = to_bits(fma(a, splat(3.1911702), splat(2.0)));
        let index = i32xn::shr(t1, 22);
        let tanh = &tables::TANH_F32_8_ECA8ED.0;
        let r = sub(a, lookup(&tanh[0], index));
        let p = fma(lookup(&tanh[8], index), r, lookup(&tanh[7], index));
        let p1 = fma(p, r, lookup(&tanh[6], index));
        let p2 = fma(p1, r, lookup(&tanh[5], index));
        let p3 = fma(p2, r, lookup(&tanh[4], index));
        let p4 = fma(p3, r, lookup(&tanh[3], index));
        let p5 = fma(p4, r, lookup(&tanh[2], index));
        let t2 = lookup(&tanh[1], index);
        let base = select(eq(t2, splat(0.0)), r, t2);
        let t3 = to_bits(fma(r, p5, base));
        let t4 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t3, t4))]
    }
}

pub const F32_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Tanh x 2 -> f32; f32_tanh_neon_x2(Slice<f32>)),
];

pub struct F32TanhFast;
impl Body<1, 1> for F32TanhFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(9.4), abs(x));
        let t1 = to_bits(fma(a, splat(3.1911702), splat(2.0)));
        let index = i32xn::shr(t1, 22);
        let tanh = &tables::TANH_F32_8_3255D3.0;
        let r = sub(a, lookup(&tanh[0], index));
        let p = fma(lookup(&tanh[7], index), r, lookup(&tanh[6], index));
        let p1 = fma(p, r, lookup(&tanh[5], index));
        let p2 = fma(p1, r, lookup(&tanh[4], index));
        let p3 = fma(p2, r, lookup(&tanh[3], index));
        let p4 = fma(p3, r, lookup(&tanh[2], index));
        let base = lookup(&tanh[1], index);
        let t2 = to_bits(fma(r, p4, base));
        let t3 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t2, t3))]
    }
}

pub const F32_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32TanhFast x 2 -> f32; f32_tanh_fast_neon_x2(Slice<f32>)),
];

pub struct F64Tanh;
impl Body<1, 1> for F64Tanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(19.5), abs(x));
        let t1 = to_bits(fma(a, splat(1.5383076667785645), splat(2.0)));
        let index = i64xn::shr(t1, 46);
        let tanh = &tables::TANH_F64_256_B97491.0;
        let row = rows(tanh, index);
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
        let t2 = to_bits(fma(r, p5, base));
        let t3 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t2, t3))]
    }
}

pub const F64_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Tanh x 2 -> f64; f64_tanh_neon_x2(Slice<f64>)),
];

pub struct F64TanhFast;
impl Body<1, 1> for F64TanhFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(19.5), abs(x));
        let t1 = to_bits(fma(a, splat(1.5383076667785645), splat(2.0)));
        let index = i64xn::shr(t1, 46);
        let tanh = &tables::TANH_F64_256_3EB0EA.0;
        let row = rows(tanh, index);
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
        let t2 = to_bits(fma(r, p5, base));
        let t3 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t2, t3))]
    }
}

pub const F64_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64TanhFast x 2 -> f64; f64_tanh_fast_neon_x2(Slice<f64>)),
];

pub struct F16Tanh;
impl Body<1, 1> for F16Tanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(4.8), abs(x));
        let index = to_bits(fma(a, splat(1.5623437), splat(12582912.0)));
        let tanh = &tables::TANH_F32_8_3F1431.0;
        let p = fma(lookup(&tanh[5], index), a, lookup(&tanh[4], index));
        let p1 = fma(p, a, lookup(&tanh[3], index));
        let p2 = fma(p1, a, lookup(&tanh[2], index));
        let p3 = fma(p2, a, lookup(&tanh[1], index));
        let base = lookup(&tanh[0], index);
        let t1 = to_bits(fma(a, p3, base));
        let t2 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t1, t2))]
    }
}

pub const F16_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Tanh x 4 -> f16; f16_tanh_neon_x4(Slice<f16>)),
];

pub const BF16_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Tanh x 4 -> bf16; bf16_tanh_neon_x4(Slice<bf16>)),
];
