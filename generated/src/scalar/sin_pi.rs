// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/map/variants.rs.tera

pub struct F32SinPi;
impl Body<1, 1> for F32SinPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::abs(t1);
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat(1.0)),
            f64xn::splat(6755399441055744.0),
        );
        let n = f64xn::sub(shifted, f64xn::splat(6755399441055744.0));
        let r = f64xn::sub(t2, n);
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
        let t9 = i64xn::not(f64xn::lt(t2, f64xn::splat(32768.0)));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t8, t9, [t2]);
            slow_path(F32SinPiRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = f64xn::to_bits(f64xn::add(t10, f64xn::splat(0.0)));
        let t12 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let low = f64xn::from_bits(i64xn::xor(t11, t12));
        [narrow(low, low)]
    }
}

pub const F32_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinPi x 2 -> f32; f32_sin_pi_scalar_x2(Slice<f32>)),
];

pub struct F32SinPiFast;
impl Body<1, 1> for F32SinPiFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(1.0)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = add(mul(splat(0.077555165), square), splat(-0.5982537));
        let p1 = add(mul(p, square), splat(2.550075));
        let p2 = add(mul(p1, square), splat(-5.1677103));
        let t2 = mul(mul(r, square), p2);
        let t3 = add(mul(r, splat(3.1415927)), t2);
        let t4 = min(splat(1.0), max(splat(-1.0), t3));
        let t5 = i32xn::shl(to_bits(shifted), 31);
        let t6 = to_bits(from_bits(t5));
        let t7 = i32xn::xor(to_bits(t4), i32xn::and(t6, i32xn::splat(0x80000000)));
        let t8 = from_bits(t7);
        let t9 = i32xn::not(lt(t1, splat(32768.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F32SinPiFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = to_bits(add(t10, splat(0.0)));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t11, t12))]
    }
}

pub const F32_SIN_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinPiFast x 2 -> f32; f32_sin_pi_fast_scalar_x2(Slice<f32>)),
];

pub struct F64SinPi;
impl Body<1, 1> for F64SinPi {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = lt(t1, splat(3.054936363499605e-151));
        let t3 = mul(t1, select(t2, splat(3.402823669209385e38), splat(1.0)));
        let shifted = add(mul(t3, splat(1.0)), splat(105553116266496.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_64_62FB52.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t4 = column(four, 0);
        let t5 = column(four, 2);
        let n = sub(shifted, splat(105553116266496.0));
        let r = sub(t3, n);
        let hi = mul(t5, r);
        let t6 = i64xn::and(to_bits(t5), i64xn::splat(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = i64xn::add(to_bits(r), i64xn::splat(0x4000000));
        let t9 = from_bits(i64xn::and(t8, i64xn::splat(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), hi);
        let t11 = sub(t5, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(r, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let square = mul(r, r);
        let p = add(mul(splat(-0.19074871275518615), square), splat(0.8117424251716236));
        let p1 = add(mul(p, square), splat(-1.6449340668482253));
        let t15 = mul(mul(r, square), p1);
        let t16 = mul(r, column(four, 3));
        let p2 = add(mul(splat(-1.335234931547705), square), splat(4.058712125423065));
        let p3 = add(mul(p2, square), splat(-4.934802200544669));
        let t17 = mul(t4, mul(square, p3));
        let t18 = add(t17, column(four, 1));
        let t19 = add(mul(t5, t15), add(t16, t18));
        let t20 = add(hi, add(lo, t19));
        let t21 = to_bits(add(t4, t20));
        let t22 = from_bits(i64xn::shl(index, 57));
        let t23 = i64xn::and(to_bits(t22), i64xn::splat(0x8000000000000000));
        let t24 = from_bits(i64xn::xor(t21, t23));
        let t25 = i64xn::not(lt(t3, splat(32768.0)));
        let t26 = if i64xn::any::<N>(t25) {
            let mut slow: (_, _, [V<N>; _]) = (t24, t25, [t3]);
            slow_path(F64SinPiRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t24
        };
        let t27 = mul(
            add(t26, splat(0.0)),
            select(t2, splat(2.938735877055719e-39), splat(1.0)),
        );
        let t28 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t29 = i64xn::xor(to_bits(t27), t28);
        [from_bits(t29)]
    }
}

pub const F64_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinPi x 2 -> f64; f64_sin_pi_scalar_x2(Slice<f64>)),
];

pub struct F64SinPiFast;
impl Body<1, 1> for F64SinPiFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(1.0)), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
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
        let t2 = mul(mul(r, square), p6);
        let t3 = add(mul(r, splat(3.141592653589793)), t2);
        let t4 = min(splat(1.0), max(splat(-1.0), t3));
        let t5 = i64xn::shl(to_bits(shifted), 63);
        let t6 = to_bits(from_bits(t5));
        let t7 = i64xn::xor(
            to_bits(t4),
            i64xn::and(t6, i64xn::splat(0x8000000000000000)),
        );
        let t8 = from_bits(t7);
        let t9 = i64xn::not(lt(t1, splat(32768.0)));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F64SinPiFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = to_bits(add(t10, splat(0.0)));
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t11, t12))]
    }
}

pub const F64_SIN_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinPiFast x 2 -> f64; f64_sin_pi_fast_scalar_x2(Slice<f64>)),
];

pub struct F16SinPi;
impl Body<1, 1> for F16SinPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = add(mul(t1, splat(1.0)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = add(mul(splat(-0.5598821), square), splat(2.544287));
        let p1 = add(mul(p, square), splat(-5.1674576));
        let t2 = mul(mul(r, square), p1);
        let t3 = add(mul(r, splat(3.1415927)), t2);
        let t4 = i32xn::shl(to_bits(shifted), 31);
        let t5 = to_bits(from_bits(t4));
        let t6 = i32xn::xor(to_bits(t3), i32xn::and(t5, i32xn::splat(0x80000000)));
        let t7 = from_bits(t6);
        let t8 = i32xn::not(lt(t1, splat(32768.0)));
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [t1]);
            slow_path(F16SinPiRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = to_bits(add(t9, splat(0.0)));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}

pub const F16_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16SinPi x 2 -> f16; f16_sin_pi_scalar_x2(Slice<f16>)),
];

pub const BF16_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16SinPi x 2 -> bf16; bf16_sin_pi_scalar_x2(Slice<bf16>)),
];

pub struct F32SinPiRare0;
impl Body<1, 1> for F32SinPiRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(mul(t2, splat(1.0)), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = add(mul(splat(0.07767617672586197), square), splat(-0.598308187449175));
        let p1 = add(mul(p, square), splat(2.5500823185775077));
        let p2 = add(mul(p1, square), splat(-5.167710574043737));
        let t3 = mul(mul(r, square), p2);
        let t4 = add(mul(r, splat(3.141592653589793)), t3);
        let t5 = i64xn::shl(to_bits(shifted), 63);
        let t6 = to_bits(from_bits(t5));
        let t7 = i64xn::xor(
            to_bits(t4),
            i64xn::and(t6, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t7)]
    }
}

pub struct F32SinPiFastRare2;
impl Body<1, 1> for F32SinPiFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(mul(t2, splat(1.0)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t2, n);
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
        [from_bits(t8)]
    }
}

pub struct F64SinPiRare4;
impl Body<1, 1> for F64SinPiRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(mul(t2, splat(1.0)), splat(105553116266496.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_64_62FB52.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let t4 = column(four, 2);
        let n = sub(shifted, splat(105553116266496.0));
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

pub struct F64SinPiFastRare6;
impl Body<1, 1> for F64SinPiFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(mul(t2, splat(1.0)), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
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
        let t3 = mul(mul(r, square), p6);
        let t4 = add(mul(r, splat(3.141592653589793)), t3);
        let t5 = min(splat(1.0), max(splat(-1.0), t4));
        let t6 = i64xn::shl(to_bits(shifted), 63);
        let t7 = to_bits(from_bits(t6));
        let t8 = i64xn::xor(
            to_bits(t5),
            i64xn::and(t7, i64xn::splat(0x8000000000000000)),
        );
        [from_bits(t8)]
    }
}

pub struct F16SinPiRare8;
impl Body<1, 1> for F16SinPiRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(mul(t2, splat(1.0)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = add(mul(splat(-0.5598821), square), splat(2.544287));
        let p1 = add(mul(p, square), splat(-5.1674576));
        let t3 = mul(mul(r, square), p1);
        let t4 = add(mul(r, splat(3.1415927)), t3);
        let t5 = i32xn::shl(to_bits(shifted), 31);
        let t6 = to_bits(from_bits(t5));
        let t7 = i32xn::xor(to_bits(t4), i32xn::and(t6, i32xn::splat(0x80000000)));
        [from_bits(t7)]
    }
}
