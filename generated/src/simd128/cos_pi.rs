// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/map/variants.rs.tera

pub struct F32CosPi;
impl Body<1, 1> for F32CosPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::abs(f64xn::widen_low(x));
        let t2 = f64xn::add(f64xn::mul(t1, f64xn::splat(1.0)), f64xn::splat(0.5));
        let shifted = f64xn::add(t2, f64xn::splat(6755399441055744.0));
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let r = f64xn::sub(t1, n);
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.07767617672586197), square),
            f64xn::splat(-0.598308187449175),
        );
        let p1 = f64xn::add(f64xn::mul(p, square), f64xn::splat(2.5500823185775077));
        let p2 = f64xn::add(f64xn::mul(p1, square), f64xn::splat(-5.167710574043737));
        let t3 = f64xn::mul(f64xn::mul(r, square), p2);
        let t4 = f64xn::add(f64xn::mul(r, f64xn::splat(3.141592653589793)), t3);
        let t5 = i64xn::shl(f64xn::to_bits(shifted), 63);
        let t6 = f64xn::to_bits(f64xn::from_bits(t5));
        let t7 = i64xn::xor(
            f64xn::to_bits(t4),
            i64xn::and(t6, i64xn::splat(0x8000000000000000)),
        );
        let t8 = f64xn::from_bits(t7);
        let t9 = i64xn::not(f64xn::lt(t1, f64xn::splat(32768.0)));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t8, t9, [t1]);
            slow_path(F32CosPiRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let low = f64xn::add(t10, f64xn::splat(0.0));
        let t11 = f64xn::abs(f64xn::widen_high(x));
        let t12 = f64xn::add(f64xn::mul(t11, f64xn::splat(1.0)), f64xn::splat(0.5));
        let shifted1 = f64xn::add(t12, f64xn::splat(6755399441055744.0));
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat(6755399441055744.0)),
            f64xn::splat(0.5),
        );
        let r1 = f64xn::sub(t11, n1);
        let square1 = f64xn::mul(r1, r1);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat(0.07767617672586197), square1),
            f64xn::splat(-0.598308187449175),
        );
        let p4 = f64xn::add(f64xn::mul(p3, square1), f64xn::splat(2.5500823185775077));
        let p5 = f64xn::add(f64xn::mul(p4, square1), f64xn::splat(-5.167710574043737));
        let t13 = f64xn::mul(f64xn::mul(r1, square1), p5);
        let t14 = f64xn::add(f64xn::mul(r1, f64xn::splat(3.141592653589793)), t13);
        let t15 = i64xn::shl(f64xn::to_bits(shifted1), 63);
        let t16 = f64xn::to_bits(f64xn::from_bits(t15));
        let t17 = i64xn::xor(
            f64xn::to_bits(t14),
            i64xn::and(t16, i64xn::splat(0x8000000000000000)),
        );
        let t18 = f64xn::from_bits(t17);
        let t19 = i64xn::not(f64xn::lt(t11, f64xn::splat(32768.0)));
        let t20 = if i64xn::any::<N>(t19) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t18, t19, [t11]);
            slow_path(F32CosPiRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t18
        };
        let high = f64xn::add(t20, f64xn::splat(0.0));
        [narrow(low, high)]
    }
}

pub const F32_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CosPi x 2 -> f32; f32_cos_pi_simd128_x2(Slice<f32>)),
];

pub struct F32CosPiFast;
impl Body<1, 1> for F32CosPiFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = add(mul(t1, splat(1.0)), splat(0.5));
        let shifted = add(t2, splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = add(mul(splat(0.077555165), square), splat(-0.5982537));
        let p1 = add(mul(p, square), splat(2.550075));
        let p2 = add(mul(p1, square), splat(-5.1677103));
        let t3 = mul(mul(r, square), p2);
        let t4 = add(mul(r, splat(3.1415927)), t3);
        let t5 = min(splat(1.0), max(splat(-1.0), t4));
        let t6 = i32xn::shl(to_bits(shifted), 31);
        let t7 = to_bits(from_bits(t6));
        let t8 = i32xn::xor(to_bits(t5), i32xn::and(t7, i32xn::splat(0x80000000)));
        let t9 = from_bits(t8);
        let t10 = i32xn::not(lt(t1, splat(32768.0)));
        let t11 = if i32xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [t1]);
            slow_path(F32CosPiFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [select(eq(x, splat(0.0)), splat(1.0), add(t11, splat(0.0)))]
    }
}

pub const F32_COS_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CosPiFast x 2 -> f32; f32_cos_pi_fast_simd128_x2(Slice<f32>)),
];

pub struct F64CosPi;
impl Body<1, 1> for F64CosPi {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(1.0)), splat(105553116266496.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_64_62FB52.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat(105553116266496.5));
        let r = sub(t1, n);
        let hi = mul(t3, r);
        let t4 = i64xn::and(to_bits(t3), i64xn::splat(0xfffffffff8000000));
        let t5 = from_bits(t4);
        let t6 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = sub(mul(t5, t7), hi);
        let t9 = sub(t3, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(r, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo = add(t12, mul(t9, t11));
        let square = mul(r, r);
        let p = add(mul(splat(-0.19074871275518615), square), splat(0.8117424251716236));
        let p1 = add(mul(p, square), splat(-1.6449340668482253));
        let t13 = mul(mul(r, square), p1);
        let t14 = mul(r, column(four, 3));
        let p2 = add(mul(splat(-1.335234931547705), square), splat(4.058712125423065));
        let p3 = add(mul(p2, square), splat(-4.934802200544669));
        let t15 = mul(t2, mul(square, p3));
        let t16 = add(t15, column(four, 1));
        let t17 = add(mul(t3, t13), add(t14, t16));
        let t18 = add(hi, add(lo, t17));
        let t19 = to_bits(add(t2, t18));
        let t20 = from_bits(i64xn::shl(index, 57));
        let t21 = i64xn::and(to_bits(t20), i64xn::splat(0x8000000000000000));
        let t22 = from_bits(i64xn::xor(t19, t21));
        let t23 = i64xn::not(lt(t1, splat(32768.0)));
        let t24 = if i64xn::any::<N>(t23) {
            let mut slow: (_, _, [V<N>; _]) = (t22, t23, [t1]);
            slow_path(F64CosPiRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t22
        };
        [add(t24, splat(0.0))]
    }
}

pub const F64_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CosPi x 2 -> f64; f64_cos_pi_simd128_x2(Slice<f64>)),
];

pub struct F64CosPiFast;
impl Body<1, 1> for F64CosPiFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = add(mul(t1, splat(1.0)), splat(0.5));
        let shifted = add(t2, splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = add(
            mul(splat(7.67389610812753e-7), square),
            splat(-2.190117378357753e-5),
        );
        let p1 = add(mul(p, square), splat(0.0004662989057104119));
        let p2 = add(mul(p1, square), splat(-0.007370430321888813));
        let p3 = add(mul(p2, square), splat(0.08214588655281785));
        let p4 = add(mul(p3, square), splat(-0.599264529317766));
        let p5 = add(mul(p4, square), splat(2.550164039877269));
        let p6 = add(mul(p5, square), splat(-5.167712780049969));
        let t3 = mul(mul(r, square), p6);
        let t4 = add(mul(r, splat(3.141592653589793)), t3);
        let t5 = min(splat(1.0), max(splat(-1.0), t4));
        let t6 = i64xn::shl(to_bits(shifted), 63);
        let t7 = to_bits(from_bits(t6));
        let t8 = i64xn::xor(
            to_bits(t5),
            i64xn::and(t7, i64xn::splat(0x8000000000000000)),
        );
        let t9 = from_bits(t8);
        let t10 = i64xn::not(lt(t1, splat(32768.0)));
        let t11 = if i64xn::any::<N>(t10) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t10, [t1]);
            slow_path(F64CosPiFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [select(eq(x, splat(0.0)), splat(1.0), add(t11, splat(0.0)))]
    }
}

pub const F64_COS_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CosPiFast x 2 -> f64; f64_cos_pi_fast_simd128_x2(Slice<f64>)),
];

pub struct F16CosPi;
impl Body<1, 1> for F16CosPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let t2 = add(mul(t1, splat(1.0)), splat(0.5));
        let shifted = add(t2, splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = add(mul(splat(-0.5598821), square), splat(2.544287));
        let p1 = add(mul(p, square), splat(-5.1674576));
        let t3 = mul(mul(r, square), p1);
        let t4 = add(mul(r, splat(3.1415927)), t3);
        let t5 = i32xn::shl(to_bits(shifted), 31);
        let t6 = to_bits(from_bits(t5));
        let t7 = i32xn::xor(to_bits(t4), i32xn::and(t6, i32xn::splat(0x80000000)));
        let t8 = from_bits(t7);
        let t9 = i32xn::not(lt(t1, splat(32768.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F16CosPiRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [add(t10, splat(0.0))]
    }
}

pub const F16_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16CosPi x 2 -> f16; f16_cos_pi_simd128_x2(Slice<f16>)),
];

pub const BF16_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16CosPi x 2 -> bf16; bf16_cos_pi_simd128_x2(Slice<bf16>)),
];

pub struct F32CosPiRare0;
impl Body<1, 1> for F32CosPiRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let t3 = add(mul(t2, splat(1.0)), splat(0.5));
        let shifted = add(t3, splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = add(mul(splat(0.07767617672586197), square), splat(-0.598308187449175));
        let p1 = add(mul(p, square), splat(2.5500823185775077));
        let p2 = add(mul(p1, square), splat(-5.167710574043737));
        let t4 = mul(mul(r, square), p2);
        let t5 = add(mul(r, splat(3.141592653589793)), t4);
        let t6 = i64xn::shl(to_bits(shifted), 63);
        let t7 = to_bits(from_bits(t6));
        let t8 = i64xn::xor(
            to_bits(t5),
            i64xn::and(t7, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t8)]
    }
}

pub struct F32CosPiFastRare2;
impl Body<1, 1> for F32CosPiFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let t3 = add(mul(t2, splat(1.0)), splat(0.5));
        let shifted = add(t3, splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = add(mul(splat(0.077555165), square), splat(-0.5982537));
        let p1 = add(mul(p, square), splat(2.550075));
        let p2 = add(mul(p1, square), splat(-5.1677103));
        let t4 = mul(mul(r, square), p2);
        let t5 = add(mul(r, splat(3.1415927)), t4);
        let t6 = min(splat(1.0), max(splat(-1.0), t5));
        let t7 = i32xn::shl(to_bits(shifted), 31);
        let t8 = to_bits(from_bits(t7));
        let t9 = i32xn::xor(to_bits(t6), i32xn::and(t8, i32xn::splat(0x80000000)));
        [from_bits(t9)]
    }
}

pub struct F64CosPiRare4;
impl Body<1, 1> for F64CosPiRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(mul(t2, splat(1.0)), splat(105553116266496.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_64_62FB52.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let t4 = column(four, 2);
        let n = sub(shifted, splat(105553116266496.5));
        let r = sub(t2, n);
        let hi = mul(t4, r);
        let t5 = i64xn::and(to_bits(t4), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi);
        let t10 = sub(t4, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(r, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let square = mul(r, r);
        let p = add(mul(splat(-0.19074871275518615), square), splat(0.8117424251716236));
        let p1 = add(mul(p, square), splat(-1.6449340668482253));
        let t14 = mul(mul(r, square), p1);
        let t15 = mul(r, column(four, 3));
        let p2 = add(mul(splat(-1.335234931547705), square), splat(4.058712125423065));
        let p3 = add(mul(p2, square), splat(-4.934802200544669));
        let t16 = mul(t3, mul(square, p3));
        let t17 = add(t16, column(four, 1));
        let t18 = add(mul(t4, t14), add(t15, t17));
        let t19 = add(hi, add(lo, t18));
        let t20 = to_bits(add(t3, t19));
        let t21 = from_bits(i64xn::shl(index, 57));
        let t22 = i64xn::and(to_bits(t21), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t20, t22))]
    }
}

pub struct F64CosPiFastRare6;
impl Body<1, 1> for F64CosPiFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let t3 = add(mul(t2, splat(1.0)), splat(0.5));
        let shifted = add(t3, splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = add(
            mul(splat(7.67389610812753e-7), square),
            splat(-2.190117378357753e-5),
        );
        let p1 = add(mul(p, square), splat(0.0004662989057104119));
        let p2 = add(mul(p1, square), splat(-0.007370430321888813));
        let p3 = add(mul(p2, square), splat(0.08214588655281785));
        let p4 = add(mul(p3, square), splat(-0.599264529317766));
        let p5 = add(mul(p4, square), splat(2.550164039877269));
        let p6 = add(mul(p5, square), splat(-5.167712780049969));
        let t4 = mul(mul(r, square), p6);
        let t5 = add(mul(r, splat(3.141592653589793)), t4);
        let t6 = min(splat(1.0), max(splat(-1.0), t5));
        let t7 = i64xn::shl(to_bits(shifted), 63);
        let t8 = to_bits(from_bits(t7));
        let t9 = i64xn::xor(
            to_bits(t6),
            i64xn::and(t8, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t9)]
    }
}

pub struct F16CosPiRare8;
impl Body<1, 1> for F16CosPiRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let t3 = add(mul(t2, splat(1.0)), splat(0.5));
        let shifted = add(t3, splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = add(mul(splat(-0.5598821), square), splat(2.544287));
        let p1 = add(mul(p, square), splat(-5.1674576));
        let t4 = mul(mul(r, square), p1);
        let t5 = add(mul(r, splat(3.1415927)), t4);
        let t6 = i32xn::shl(to_bits(shifted), 31);
        let t7 = to_bits(from_bits(t6));
        let t8 = i32xn::xor(to_bits(t5), i32xn::and(t7, i32xn::splat(0x80000000)));
        [from_bits(t8)]
    }
}
