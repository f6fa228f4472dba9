// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/map/variants.rs.tera

pub struct F32I1e;
impl Body<1, 1> for F32I1e {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let bessel = &tables::BESSEL_F32_32_3BCD4A.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let t2 = column(four, 1);
        let base = select(eq(t2, splat(0.0)), r, t2);
        let t3 = mul(fma(r, p3, base), splat(0.5));
        let t4 = lt(splat(92.0), a);
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F32I1eRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = i32xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F32_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1e x 2 -> f32; f32_i1e_neon_x2(Slice<f32>)),
];

pub struct F32I1eFast;
impl Body<1, 1> for F32I1eFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 21);
        let bessel = &tables::BESSEL_F32_32_570400.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let base = column(four, 1);
        let t2 = mul(fma(r, p3, base), splat(0.5));
        let t3 = lt(splat(92.0), a);
        let t4 = if i32xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F32I1eFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t6 = i32xn::xor(to_bits(t4), t5);
        [from_bits(t6)]
    }
}

pub const F32_I1E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I1eFast x 2 -> f32; f32_i1e_fast_neon_x2(Slice<f32>)),
];

pub struct F64I1e;
impl Body<1, 1> for F64I1e {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index = i64xn::shr(t1, 48);
        let bessel = &tables::BESSEL_F64_256_82F3E5.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let p = fma(column(four1, 1), r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = fma(p, r, column(four2, 3));
        let p2 = fma(p1, r, column(four2, 2));
        let p3 = fma(p2, r, column(four2, 1));
        let p4 = fma(p3, r, column(four2, 0));
        let p5 = fma(p4, r, column(four, 3));
        let p6 = fma(p5, r, column(four, 2));
        let t2 = column(four, 1);
        let base = select(eq(t2, splat(0.0)), r, t2);
        let t3 = mul(fma(r, p6, base), splat(0.5));
        let t4 = lt(splat(714.0), a);
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F64I1eRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t7 = i64xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F64_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1e x 2 -> f64; f64_i1e_neon_x2(Slice<f64>)),
];

pub struct F64I1eFast;
impl Body<1, 1> for F64I1eFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(183.55307006835938), splat(2.0)));
        let index = i64xn::shr(t1, 48);
        let bessel = &tables::BESSEL_F64_256_0BB56E.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let p = fma(column(four1, 1), r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = fma(p, r, column(four2, 3));
        let p2 = fma(p1, r, column(four2, 2));
        let p3 = fma(p2, r, column(four2, 1));
        let p4 = fma(p3, r, column(four2, 0));
        let p5 = fma(p4, r, column(four, 3));
        let p6 = fma(p5, r, column(four, 2));
        let base = column(four, 1);
        let t2 = mul(fma(r, p6, base), splat(0.5));
        let t3 = lt(splat(714.0), a);
        let t4 = if i64xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F64I1eFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        let t5 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t6 = i64xn::xor(to_bits(t4), t5);
        [from_bits(t6)]
    }
}

pub const F64_I1E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I1eFast x 2 -> f64; f64_i1e_fast_neon_x2(Slice<f64>)),
];

pub struct F16I1e;
impl Body<1, 1> for F16I1e {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 23);
        let bessel = &tables::BESSEL_F32_8_9EEE35.0;
        let p = fma(lookup(&bessel[7], index), a, lookup(&bessel[6], index));
        let p1 = fma(p, a, lookup(&bessel[5], index));
        let p2 = fma(p1, a, lookup(&bessel[4], index));
        let p3 = fma(p2, a, lookup(&bessel[3], index));
        let p4 = fma(p3, a, lookup(&bessel[2], index));
        let p5 = fma(p4, a, lookup(&bessel[1], index));
        let base = lookup(&bessel[0], index);
        let t2 = mul(fma(a, p5, base), splat(0.5));
        let t3 = lt(splat(92.0), a);
        let t4 = if i32xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F16I1eRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t6 = i32xn::xor(to_bits(t4), t5);
        [from_bits(t6)]
    }
}

pub const F16_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I1e x 4 -> f16; f16_i1e_neon_x4(Slice<f16>)),
];

pub const BF16_I1E: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I1e x 4 -> bf16; bf16_i1e_neon_x4(Slice<bf16>)),
];

pub struct F32I1eRare0;
impl Body<1, 1> for F32I1eRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let t1 = div(splat(1.0), x);
        let p = fma(splat(-0.047381334), t1, splat(-0.14960122));
        let t2 = fma(t1, p, splat(-1.133517e-8));
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t3 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t3);
        let t4 = min(mul(error, splat(0.5)), splat(1.0));
        let t5 = fma(add(splat(0.3989423), t2), t4, t2);
        [fma(estimate, splat(0.3989423), mul(estimate, t5))]
    }
}

pub struct F32I1eFastRare2;
impl Body<1, 1> for F32I1eFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = div(splat(1.0), sqrt(x));
        let t2 = div(splat(1.0), x);
        let p = fma(splat(-0.047381334), t2, splat(-0.14960122));
        let t3 = mul(t1, fma(t2, p, splat(-1.133517e-8)));
        [fma(t1, splat(0.3989423), t3)]
    }
}

pub struct F64I1eRare4;
impl Body<1, 1> for F64I1eRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let t1 = div(splat(1.0), x);
        let p = fma(splat(-0.05790581253376024), t1, splat(-0.040906719321838494));
        let p1 = fma(p, t1, splat(-0.04675104869253216));
        let p2 = fma(p1, t1, splat(-0.14960335515050727));
        let t2 = fma(t1, p2, splat(-2.49232720227773e-17));
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t3 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t3);
        let t4 = min(mul(error, splat(0.5)), splat(1.0));
        let t5 = fma(add(splat(0.3989422804014327), t2), t4, t2);
        [fma(estimate, splat(0.3989422804014327), mul(estimate, t5))]
    }
}

pub struct F64I1eFastRare6;
impl Body<1, 1> for F64I1eFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = div(splat(1.0), sqrt(x));
        let t2 = div(splat(1.0), x);
        let p = fma(splat(-0.05790581253376024), t2, splat(-0.040906719321838494));
        let p1 = fma(p, t2, splat(-0.04675104869253216));
        let p2 = fma(p1, t2, splat(-0.14960335515050727));
        let t3 = mul(t1, fma(t2, p2, splat(-2.49232720227773e-17)));
        [fma(t1, splat(0.3989422804014327), t3)]
    }
}

pub struct F16I1eRare8;
impl Body<1, 1> for F16I1eRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = div(splat(1.0), sqrt(x));
        let t2 = div(splat(1.0), x);
        let p = fma(splat(-0.047381334), t2, splat(-0.14960122));
        let t3 = add(splat(0.3989423), mul(t2, p));
        [mul(t1, t3)]
    }
}
