// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/map/variants.rs.tera

pub struct F32Atan;
impl Body<1, 1> for F32Atan {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, splat(-0.5), splat(0.0));
        let offset = mul(t2, splat(3.1415927));
        let t3 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(fma(t3, splat(4.6870313), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_2875CF.0;
        let r = sub(t3, lookup(&atan[0], index));
        let base = max(lookup(&atan[1], index), r);
        let hi = add(offset, base);
        let p = fma(lookup(&atan[7], index), r, lookup(&atan[6], index));
        let p1 = fma(p, r, lookup(&atan[5], index));
        let p2 = fma(p1, r, lookup(&atan[4], index));
        let p3 = fma(p2, r, lookup(&atan[3], index));
        let p4 = fma(p3, r, lookup(&atan[2], index));
        let lo = add(sub(offset, hi), base);
        let t4 = fma(r, p4, fma(t2, splat(-8.742278e-8), lo));
        let t5 = abs(add(hi, t4));
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = i32xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F32_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atan x 2 -> f32; f32_atan_neon_x2(Slice<f32>)),
];

pub struct F32AtanFast;
impl Body<1, 1> for F32AtanFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(fma(t2, splat(4.6870313), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_D52B0D.0;
        let r = sub(t2, lookup(&atan[0], index));
        let p = fma(lookup(&atan[6], index), r, lookup(&atan[5], index));
        let p1 = fma(p, r, lookup(&atan[4], index));
        let p2 = fma(p1, r, lookup(&atan[3], index));
        let p3 = fma(p2, r, lookup(&atan[2], index));
        let base = lookup(&atan[1], index);
        let t3 = fma(
            select(t1, splat(-0.5), splat(0.0)),
            splat(3.1415927),
            fma(r, p3, base),
        );
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t4, t5))]
    }
}

pub const F32_ATAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AtanFast x 2 -> f32; f32_atan_fast_neon_x2(Slice<f32>)),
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
        let index = to_bits(
            fma(t3, splat(159.67152404785156), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_256_AE0CFD.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t3, column(four, 0));
        let base = max(column(four, 1), r);
        let hi = add(offset, base);
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let lo = add(sub(offset, hi), base);
        let t4 = fma(r, p4, fma(t2, splat(1.2246467991473532e-16), lo));
        let t5 = abs(add(hi, t4));
        let t6 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t7 = i64xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F64_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atan x 2 -> f64; f64_atan_neon_x2(Slice<f64>)),
];

pub struct F64AtanFast;
impl Body<1, 1> for F64AtanFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(
            fma(t2, splat(159.67152404785156), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_256_BC3249.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t2, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let base = column(four, 1);
        let t3 = fma(
            select(t1, splat(-0.5), splat(0.0)),
            splat(3.141592653589793),
            fma(r, p3, base),
        );
        let t4 = to_bits(abs(t3));
        let t5 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t4, t5))]
    }
}

pub const F64_ATAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AtanFast x 2 -> f64; f64_atan_fast_neon_x2(Slice<f64>)),
];

pub struct F16Atan;
impl Body<1, 1> for F16Atan {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(fma(t2, splat(4.6870313), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_065EAE.0;
        let p = fma(lookup(&atan[4], index), t2, lookup(&atan[3], index));
        let p1 = fma(p, t2, lookup(&atan[2], index));
        let p2 = fma(p1, t2, lookup(&atan[1], index));
        let base = lookup(&atan[0], index);
        let t3 = fma(
            select(t1, splat(-0.5), splat(0.0)),
            splat(3.1415927),
            fma(t2, p2, base),
        );
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t4, t5))]
    }
}

pub const F16_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atan x 2 -> f16; f16_atan_neon_x2(Slice<f16>)),
];

pub struct Bf16Atan;
impl Body<1, 1> for Bf16Atan {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(fma(t2, splat(4.6870313), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_065EAE.0;
        let p = fma(lookup(&atan[4], index), t2, lookup(&atan[3], index));
        let p1 = fma(p, t2, lookup(&atan[2], index));
        let p2 = fma(p1, t2, lookup(&atan[1], index));
        let base = lookup(&atan[0], index);
        let t3 = fma(
            select(t1, splat(-0.5), splat(0.0)),
            splat(3.1415927),
            fma(t2, p2, base),
        );
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t4, t5))]
    }
}

pub const BF16_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Atan x 8 -> bf16; bf16_atan_neon_x8(Slice<bf16>)),
];
