// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asinh.rs
//   templates/map/variants.rs.tera

pub struct F32Atanh;
impl Body<1, 1> for F32Atanh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = add(a, a);
        let t2 = neg(a);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let inverse = div(splat(1.0), add(hi, lo));
        let rough = mul(t1, inverse);
        let hi1 = add(splat(1.0), rough);
        let t3 = to_bits(hi1);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t5);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse1 = lookup(&log[0], index);
        let r = fma(m, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t6 = fma(rough, neg(hi), t1);
        let t7 = fma(neg(rough), lo, t6);
        let t8 = add(lo1, mul(t7, inverse));
        let t9 = add(neg(k), splat(12583039.0));
        let t10 = i32xn::shl(to_bits(t9), 23);
        let t11 = mul(t8, from_bits(t10));
        let t12 = fma(t11, inverse1, r);
        let p = fma(splat(-0.15311202), t12, splat(0.20151222));
        let p1 = fma(p, t12, splat(-0.25013673));
        let p2 = fma(p1, t12, splat(0.33332947));
        let p3 = fma(p2, t12, splat(-0.49999976));
        let t13 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t14 = fma(mul(t12, t12), p3, t13);
        let t15 = add(r, fma(t11, inverse1, t14));
        let t16 = mul(add(whole, t15), splat(0.5));
        let t17 = select(lt(a, splat(0.00012207031)), a, t16);
        let t18 = i32xn::not(lt(a, splat(1.0)));
        let t19 = if i32xn::any::<N>(t18) {
            let mut slow: (_, _, [V<N>; _]) = (t17, t18, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        let t20 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t21 = i32xn::xor(to_bits(t19), t20);
        [from_bits(t21)]
    }
}

pub const F32_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atanh x 2 -> f32; f32_atanh_neon_x2(Slice<f32>)),
];

pub struct F32AtanhFast;
impl Body<1, 1> for F32AtanhFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = neg(a);
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(a, a), add(hi, lo));
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t5);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t6 = add(neg(k), splat(12583039.0));
        let t7 = i32xn::shl(to_bits(t6), 23);
        let t8 = mul(lo1, from_bits(t7));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = fma(t8, inverse, r);
        let p = fma(splat(-0.15311202), t9, splat(0.20151222));
        let p1 = fma(p, t9, splat(-0.25013673));
        let p2 = fma(p1, t9, splat(0.33332947));
        let p3 = fma(p2, t9, splat(-0.49999976));
        let t10 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t11 = fma(t9, fma(t9, p3, splat(1.0)), t10);
        let t12 = mul(add(whole, t11), splat(0.5));
        let t13 = i32xn::not(lt(a, splat(1.0)));
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t16 = i32xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F32_ATANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AtanhFast x 4 -> f32; f32_atanh_fast_neon_x4(Slice<f32>)),
];

pub struct F64Atanh;
impl Body<1, 1> for F64Atanh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = add(a, a);
        let t2 = neg(a);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let inverse = div(splat(1.0), add(hi, lo));
        let rough = mul(t1, inverse);
        let hi1 = add(splat(1.0), rough);
        let t3 = to_bits(hi1);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t5);
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let inverse1 = column(four, 0);
        let r = fma(m, inverse1, splat(-1.0));
        let lo1 = add(sub(splat(1.0), hi1), rough);
        let t6 = fma(rough, neg(hi), t1);
        let t7 = fma(neg(rough), lo, t6);
        let t8 = add(lo1, mul(t7, inverse));
        let t9 = add(neg(k), splat(6755399441056767.0));
        let t10 = i64xn::shl(to_bits(t9), 52);
        let t11 = mul(t8, from_bits(t10));
        let t12 = fma(t11, inverse1, r);
        let p = fma(splat(0.14190013453524247), t12, splat(-0.16667276780066617));
        let p1 = fma(p, t12, splat(0.2000000441749826));
        let p2 = fma(p1, t12, splat(-0.2499999999134512));
        let p3 = fma(p2, t12, splat(0.33333333333288684));
        let p4 = fma(p3, t12, splat(-0.5000000000000003));
        let t13 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t14 = fma(mul(t12, t12), p4, t13);
        let t15 = add(r, fma(t11, inverse1, t14));
        let t16 = mul(add(whole, t15), splat(0.5));
        let t17 = select(lt(a, splat(3.725290298461914e-9)), a, t16);
        let t18 = i64xn::not(lt(a, splat(1.0)));
        let t19 = if i64xn::any::<N>(t18) {
            let mut slow: (_, _, [V<N>; _]) = (t17, t18, [a]);
            slow_path(F64AtanhRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t17
        };
        let t20 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t21 = i64xn::xor(to_bits(t19), t20);
        [from_bits(t21)]
    }
}

pub const F64_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atanh x 4 -> f64; f64_atanh_neon_x4(Slice<f64>)),
];

pub struct F64AtanhFast;
impl Body<1, 1> for F64AtanhFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = neg(a);
        let hi = add(splat(1.0), t1);
        let lo = add(sub(splat(1.0), hi), t1);
        let t2 = div(add(a, a), add(hi, lo));
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t5);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let lo1 = add(sub(splat(1.0), hi1), t2);
        let t6 = add(neg(k), splat(6755399441056767.0));
        let t7 = i64xn::shl(to_bits(t6), 52);
        let t8 = mul(lo1, from_bits(t7));
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = fma(t8, inverse, r);
        let p = fma(splat(-0.16621844811262776), t9, splat(0.20000174168679233));
        let p1 = fma(p, t9, splat(-0.2500000044802026));
        let p2 = fma(p1, t9, splat(0.33333333332815224));
        let p3 = fma(p2, t9, splat(-0.499999999999992));
        let t10 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t11 = fma(t9, fma(t9, p3, splat(1.0)), t10);
        let t12 = mul(add(whole, t11), splat(0.5));
        let t13 = i64xn::not(lt(a, splat(1.0)));
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [a]);
            slow_path(F64AtanhRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t16 = i64xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F64_ATANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AtanhFast x 4 -> f64; f64_atanh_fast_neon_x4(Slice<f64>)),
];

pub struct F16Atanh;
impl Body<1, 1> for F16Atanh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = add(splat(1.0), neg(a));
        let t2 = div(add(a, a), t1);
        let hi = add(splat(1.0), t2);
        let lo = add(sub(splat(1.0), hi), t2);
        let t3 = to_bits(hi);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = add(neg(k), splat(12583039.0));
        let t6 = i32xn::shl(to_bits(t5), 23);
        let t7 = mul(lo, from_bits(t6));
        let t8 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t8);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t9 = fma(t7, inverse, r);
        let p = fma(splat(-0.23684812), t9, splat(0.33479548));
        let p1 = fma(p, t9, splat(-0.50006264));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t10 = fma(t9, fma(t9, p1, splat(1.0)), whole);
        let t11 = mul(t10, splat(0.5));
        let t12 = i32xn::not(lt(a, splat(1.0)));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t12, [a]);
            slow_path(F32AtanhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        let t14 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t15 = i32xn::xor(to_bits(t13), t14);
        [from_bits(t15)]
    }
}

pub const F16_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atanh x 4 -> f16; f16_atanh_neon_x4(Slice<f16>)),
];

pub const BF16_ATANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Atanh x 4 -> bf16; bf16_atanh_neon_x4(Slice<bf16>)),
];

pub struct F32AtanhRare0;
impl Body<1, 1> for F32AtanhRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [select(eq(x, splat(1.0)), splat(f32::INFINITY), splat(f32::NAN))]
    }
}

pub struct F64AtanhRare3;
impl Body<1, 1> for F64AtanhRare3 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [select(eq(x, splat(1.0)), splat(f64::INFINITY), splat(f64::NAN))]
    }
}
