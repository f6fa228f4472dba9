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
        let a = f64xn::abs(f64xn::widen_low(x));
        let t1 = f64xn::add(
            f64xn::mul(a, f64xn::splat(5.542923927307129)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t1), 49);
        let bessel = &tables::BESSEL_F64_64_42E109.0;
        let row = f64xn::rows(bessel, index);
        let four = f64xn::four_columns(row, 4);
        let t2 = f64xn::mul(f64xn::column(four, 1), a);
        let p = f64xn::add(t2, f64xn::column(four, 0));
        let four1 = f64xn::four_columns(row, 0);
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four1, 3));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t3 = f64xn::add(f64xn::mul(a, p3), base);
        let t4 = f64xn::lt(f64xn::splat(92.0), a);
        let low = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t3, t4, [a]);
            slow_path(F32I0eRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [narrow(low, low)]
    }
}

pub const F32_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0e x 4 -> f32; f32_i0e_scalar_x4(Slice<f32>)),
];

pub struct F32I0eFast;
impl Body<1, 1> for F32I0eFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = add(mul(a, splat(5.542924)), splat(2.0));
        let index = i32xn::shr(to_bits(t1), 21);
        let bessel = &tables::BESSEL_F32_32_06EA04.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 2), r);
        let p = add(t2, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p3), base);
        let t4 = lt(splat(92.0), a);
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F32I0eFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_I0E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32I0eFast x 4 -> f32; f32_i0e_fast_scalar_x4(Slice<f32>)),
];

pub struct F64I0e;
impl Body<1, 1> for F64I0e {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = add(mul(a, splat(0.7142142653465271)), splat(2.0));
        let index = i64xn::shr(to_bits(t1), 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = add(mul(p, r), column(four2, 3));
        let p2 = add(mul(p1, r), column(four2, 2));
        let p3 = add(mul(p2, r), column(four2, 1));
        let p4 = add(mul(p3, r), column(four2, 0));
        let p5 = add(mul(p4, r), column(four, 3));
        let p6 = add(mul(p5, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p6), base);
        let t4 = lt(splat(714.0), a);
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F64I0eRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0e x 4 -> f64; f64_i0e_scalar_x4(Slice<f64>)),
];

pub struct F64I0eFast;
impl Body<1, 1> for F64I0eFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = add(mul(a, splat(0.7142142653465271)), splat(2.0));
        let index = i64xn::shr(to_bits(t1), 47);
        let bessel = &tables::BESSEL_F64_256_C225FE.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = add(mul(p, r), column(four2, 3));
        let p2 = add(mul(p1, r), column(four2, 2));
        let p3 = add(mul(p2, r), column(four2, 1));
        let p4 = add(mul(p3, r), column(four2, 0));
        let p5 = add(mul(p4, r), column(four, 3));
        let p6 = add(mul(p5, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p6), base);
        let t4 = lt(splat(714.0), a);
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F64I0eFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_I0E_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64I0eFast x 4 -> f64; f64_i0e_fast_scalar_x4(Slice<f64>)),
];

pub struct F16I0e;
impl Body<1, 1> for F16I0e {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = add(mul(a, splat(5.542924)), splat(2.0));
        let index = i32xn::shr(to_bits(t1), 21);
        let bessel = &tables::BESSEL_F32_32_4F044F.0;
        let row = rows(bessel, index);
        let four = four_columns(row, 4);
        let t2 = mul(column(four, 0), a);
        let four1 = four_columns(row, 0);
        let p = add(t2, column(four1, 3));
        let p1 = add(mul(p, a), column(four1, 2));
        let p2 = add(mul(p1, a), column(four1, 1));
        let base = column(four1, 0);
        let t3 = add(mul(a, p2), base);
        let t4 = lt(splat(92.0), a);
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F16I0eRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F16_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16I0e x 4 -> f16; f16_i0e_scalar_x4(Slice<f16>)),
];

pub const BF16_I0E: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16I0e x 4 -> bf16; bf16_i0e_scalar_x4(Slice<bf16>)),
];

pub struct F32I0eRare0;
impl Body<1, 1> for F32I0eRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = div(splat(1.0), sqrt(x));
        let t2 = div(splat(1.0), x);
        let p = add(mul(splat(0.028501606822122313), t2), splat(0.04986625701620656));
        let t3 = add(splat(0.3989422804014327), mul(t2, p));
        [mul(t1, t3)]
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
        let p = add(mul(splat(0.028501853), t2), splat(0.049866255));
        let t3 = add(mul(t2, p), splat(-1.133517e-8));
        [mul(t1, add(splat(0.3989423), t3))]
    }
}

pub struct F64I0eRare4;
impl Body<1, 1> for F64I0eRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let hi = mul(estimate, splat(0.3989422804014327));
        let t1 = to_bits(estimate);
        let t2 = from_bits(i64xn::and(t1, i64xn::splat(0xfffffffff8000000)));
        let t3 = i64xn::add(to_bits(splat(0.3989422804014327)), i64xn::splat(0x4000000));
        let t4 = from_bits(i64xn::and(t3, i64xn::splat(0xfffffffff8000000)));
        let t5 = sub(mul(t2, t4), hi);
        let t6 = sub(estimate, t2);
        let t7 = add(t5, mul(t6, t4));
        let t8 = sub(splat(0.3989422804014327), t4);
        let t9 = add(t7, mul(t2, t8));
        let lo = add(t9, mul(t6, t8));
        let t10 = div(splat(1.0), x);
        let p = add(mul(splat(0.045053273527973246), t10), splat(0.029219038578641818));
        let p1 = add(mul(p, t10), splat(0.02805062926094913));
        let p2 = add(mul(p1, t10), splat(0.04986778505015453));
        let t11 = add(mul(t10, p2), splat(-2.49232720227773e-17));
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0xfffffffff8000000));
        let t13 = from_bits(t12);
        let t14 = i64xn::and(
            i64xn::add(t1, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t15 = from_bits(t14);
        let hi1 = mul(x, estimate);
        let t16 = sub(mul(t13, t15), hi1);
        let t17 = sub(x, t13);
        let t18 = add(t16, mul(t17, t15));
        let t19 = sub(estimate, t15);
        let t20 = add(t18, mul(t13, t19));
        let lo1 = add(t20, mul(t17, t19));
        let t21 = mul(neg(lo1), estimate);
        let hi2 = mul(hi1, estimate);
        let t22 = i64xn::and(to_bits(hi1), i64xn::splat(0xfffffffff8000000));
        let t23 = from_bits(t22);
        let t24 = sub(mul(t23, t15), hi2);
        let t25 = sub(hi1, t23);
        let t26 = add(t24, mul(t25, t15));
        let t27 = add(t26, mul(t23, t19));
        let lo2 = add(t27, mul(t25, t19));
        let t28 = sub(sub(splat(1.0), hi2), lo2);
        let error = add(t21, t28);
        let t29 = min(mul(error, splat(0.5)), splat(1.0));
        let t30 = mul(add(splat(0.3989422804014327), t11), t29);
        let t31 = mul(estimate, add(t30, t11));
        [add(hi, add(lo, t31))]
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
        let p = add(mul(splat(0.045053273527973246), t2), splat(0.029219038578641818));
        let p1 = add(mul(p, t2), splat(0.02805062926094913));
        let p2 = add(mul(p1, t2), splat(0.04986778505015453));
        let t3 = add(mul(t2, p2), splat(-2.49232720227773e-17));
        [mul(t1, add(splat(0.3989422804014327), t3))]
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
