// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/map/variants.rs.tera

pub struct F32I0e;
impl Body<1, 1> for F32I0e {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 23);
        let bessel = &tables::BESSEL_F32_8_498B5F.0;
        let r = sub(a, lookup(&bessel[0], index));
        let t2 = lookup(&bessel[2], index);
        let t3 = lookup(&bessel[1], index);
        let hi = fma(r, t2, t3);
        let square = mul(r, r);
        let p = fma(lookup(&bessel[10], index), r, lookup(&bessel[9], index));
        let p1 = fma(p, r, lookup(&bessel[8], index));
        let p2 = fma(p1, r, lookup(&bessel[7], index));
        let p3 = fma(p2, r, lookup(&bessel[6], index));
        let p4 = fma(p3, r, lookup(&bessel[5], index));
        let p5 = fma(p4, r, lookup(&bessel[4], index));
        let p6 = fma(p5, r, lookup(&bessel[3], index));
        let lo = fma(r, t2, sub(t3, hi));
        let t4 = add(hi, fma(square, p6, lo));
        let t5 = lt(splat(92.0), a);
        let t6 = if i32xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [a]);
            slow_path(F32I0eRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        [t6]
    }
}

pub const F32_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0e x 4 -> f32; f32_i0e_neon_x4(Slice<f32>)),
];

pub struct F32I0eFast;
impl Body<1, 1> for F32I0eFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 23);
        let bessel = &tables::BESSEL_F32_8_7ADBF6.0;
        let r = sub(a, lookup(&bessel[0], index));
        let p = fma(lookup(&bessel[9], index), r, lookup(&bessel[8], index));
        let p1 = fma(p, r, lookup(&bessel[7], index));
        let p2 = fma(p1, r, lookup(&bessel[6], index));
        let p3 = fma(p2, r, lookup(&bessel[5], index));
        let p4 = fma(p3, r, lookup(&bessel[4], index));
        let p5 = fma(p4, r, lookup(&bessel[3], index));
        let p6 = fma(p5, r, lookup(&bessel[2], index));
        let base = lookup(&bessel[1], index);
        let t2 = fma(r, p6, base);
        let t3 = lt(splat(92.0), a);
        let t4 = if i32xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F32I0eFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        [t4]
    }
}

pub const F32_I0E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0eFast x 4 -> f32; f32_i0e_fast_neon_x4(Slice<f32>)),
];

pub struct F64I0e;
impl Body<1, 1> for F64I0e {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(0.7142142653465271), splat(2.0)));
        let index = i64xn::shr(t1, 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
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
        let t2 = fma(r, p6, base);
        let t3 = lt(splat(714.0), a);
        let t4 = if i64xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F64I0eRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        [t4]
    }
}

pub const F64_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0e x 2 -> f64; f64_i0e_neon_x2(Slice<f64>)),
];

pub struct F64I0eFast;
impl Body<1, 1> for F64I0eFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(0.7142142653465271), splat(2.0)));
        let index = i64xn::shr(t1, 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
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
        let t2 = fma(r, p6, base);
        let t3 = lt(splat(714.0), a);
        let t4 = if i64xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F64I0eFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        [t4]
    }
}

pub const F64_I0E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0eFast x 2 -> f64; f64_i0e_fast_neon_x2(Slice<f64>)),
];

pub struct F16I0e;
impl Body<1, 1> for F16I0e {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(fma(a, splat(5.542924), splat(2.0)));
        let index = i32xn::shr(t1, 23);
        let bessel = &tables::BESSEL_F32_8_98EBE8.0;
        let p = fma(lookup(&bessel[7], index), a, lookup(&bessel[6], index));
        let p1 = fma(p, a, lookup(&bessel[5], index));
        let p2 = fma(p1, a, lookup(&bessel[4], index));
        let p3 = fma(p2, a, lookup(&bessel[3], index));
        let p4 = fma(p3, a, lookup(&bessel[2], index));
        let p5 = fma(p4, a, lookup(&bessel[1], index));
        let base = lookup(&bessel[0], index);
        let t2 = fma(a, p5, base);
        let t3 = lt(splat(92.0), a);
        let t4 = if i32xn::any::<N>(t3) {
            let mut slow: (_, _, [V<N>; _]) = (t2, t3, [a]);
            slow_path(F16I0eRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t2
        };
        [t4]
    }
}

pub const F16_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I0e x 4 -> f16; f16_i0e_neon_x4(Slice<f16>)),
];

pub const BF16_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I0e x 4 -> bf16; bf16_i0e_neon_x4(Slice<bf16>)),
];

pub struct F32I0eRare0;
impl Body<1, 1> for F32I0eRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let t1 = div(splat(1.0), x);
        let p = fma(splat(0.028501853), t1, splat(0.049866255));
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

pub struct F32I0eFastRare2;
impl Body<1, 1> for F32I0eFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = div(splat(1.0), sqrt(x));
        let t2 = div(splat(1.0), x);
        let p = fma(splat(0.028501853), t2, splat(0.049866255));
        let t3 = mul(t1, fma(t2, p, splat(-1.133517e-8)));
        [fma(t1, splat(0.3989423), t3)]
    }
}

pub struct F64I0eRare4;
impl Body<1, 1> for F64I0eRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let t1 = div(splat(1.0), x);
        let p = fma(splat(0.045053273527973246), t1, splat(0.029219038578641818));
        let p1 = fma(p, t1, splat(0.02805062926094913));
        let p2 = fma(p1, t1, splat(0.04986778505015453));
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

pub struct F64I0eFastRare6;
impl Body<1, 1> for F64I0eFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = div(splat(1.0), sqrt(x));
        let t2 = div(splat(1.0), x);
        let p = fma(splat(0.045053273527973246), t2, splat(0.029219038578641818));
        let p1 = fma(p, t2, splat(0.02805062926094913));
        let p2 = fma(p1, t2, splat(0.04986778505015453));
        let t3 = mul(t1, fma(t2, p2, splat(-2.49232720227773e-17)));
        [fma(t1, splat(0.3989422804014327), t3)]
    }
}

pub struct F16I0eRare8;
impl Body<1, 1> for F16I0eRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = div(splat(1.0), sqrt(x));
        let t2 = mul(div(splat(1.0), x), splat(0.050123017));
        [mul(t1, add(splat(0.3989423), t2))]
    }
}
