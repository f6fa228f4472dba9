// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/elu.rs
//   templates/map/variants.rs.tera

pub struct F32Elu;
impl Body<2, 1> for F32Elu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::max(f64xn::splat(-18.0), t1);
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat(1.4426950408889634)),
            f64xn::splat(6755399441055744.0),
        );
        let t3 = i64xn::shl(f64xn::to_bits(shifted), 52);
        let t4 = i64xn::add(f64xn::to_bits(f64xn::splat(1.0)), t3);
        let head = f64xn::from_bits(t4);
        let n = f64xn::sub(shifted, f64xn::splat(6755399441055744.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t2);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.00019845313034617766), r),
            f64xn::splat(0.001394166967120678),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat(0.00833339266581004));
        let p2 = f64xn::add(f64xn::mul(p1, r), f64xn::splat(0.041666348374442705));
        let p3 = f64xn::add(f64xn::mul(p2, r), f64xn::splat(0.16666666349519912));
        let p4 = f64xn::add(f64xn::mul(p3, r), f64xn::splat(0.5000000046971456));
        let t5 = f64xn::mul(f64xn::mul(r, r), p4);
        let t6 = f64xn::mul(head, f64xn::add(t5, r));
        let t7 = f64xn::add(t6, f64xn::sub(head, f64xn::splat(1.0)));
        let t8 = f64xn::mul(f64xn::widen_low(alpha), t7);
        let low = f64xn::select(f64xn::lt(t1, f64xn::splat(0.0)), t8, t1);
        [narrow(low, low)]
    }
}

pub const F32_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Elu x 4 -> f32; f32_elu_scalar_x4(Slice<f32>, Scalar<f32>)),
];

pub struct F32EluFast;
impl Body<2, 1> for F32EluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let t4 = add(mul(n, splat(-0.69314575)), t1);
        let r = add(mul(n, splat(-1.4286068e-6)), t4);
        let p = add(mul(splat(0.001388105), r), splat(0.008366766));
        let p1 = add(mul(p, r), splat(0.04166734));
        let p2 = add(mul(p1, r), splat(0.16666543));
        let p3 = add(mul(p2, r), splat(0.49999997));
        let t5 = mul(mul(r, r), p3);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t7), x)]
    }
}

pub const F32_ELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32EluFast x 4 -> f32; f32_elu_fast_scalar_x4(Slice<f32>, Scalar<f32>)),
];

pub struct F64Elu;
impl Body<2, 1> for F64Elu {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let hi = add(splat(-1.0), head);
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = add(mul(n, splat(-0.6931471805728506)), t1);
        let hi1 = mul(head, t4);
        let hi2 = add(hi, hi1);
        let hi3 = mul(alpha, hi2);
        let t5 = i64xn::and(to_bits(alpha), i64xn::splat(0xfffffffff8000000));
        let t6 = from_bits(t5);
        let t7 = i64xn::add(to_bits(hi2), i64xn::splat(0x4000000));
        let t8 = from_bits(i64xn::and(t7, i64xn::splat(0xfffffffff8000000)));
        let t9 = sub(mul(t6, t8), hi3);
        let t10 = sub(alpha, t6);
        let t11 = add(t9, mul(t10, t8));
        let t12 = sub(hi2, t8);
        let t13 = add(t11, mul(t6, t12));
        let lo = add(t13, mul(t10, t12));
        let lo1 = add(sub(hi, hi2), hi1);
        let t14 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t15 = from_bits(t14);
        let t16 = i64xn::add(to_bits(t4), i64xn::splat(0x4000000));
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = sub(mul(t15, t17), hi1);
        let t19 = sub(head, t15);
        let t20 = add(t18, mul(t19, t17));
        let t21 = sub(t4, t17);
        let t22 = add(t20, mul(t15, t21));
        let lo2 = add(t22, mul(t19, t21));
        let t23 = add(mul(n, splat(1.2905320270077144e-11)), column(four, 1));
        let t24 = add(t4, t23);
        let p = add(mul(splat(0.00833333372214694), t24), splat(0.04166667964799768));
        let p1 = add(mul(p, t24), splat(0.16666666666667243));
        let p2 = add(mul(p1, t24), splat(0.49999999999997574));
        let t25 = mul(mul(t24, t24), p2);
        let t26 = mul(head, add(t25, t23));
        let lo3 = add(sub(splat(-1.0), hi), head);
        let t27 = add(add(lo1, lo2), add(t26, lo3));
        let t28 = add(lo, mul(alpha, t27));
        let t29 = select(
            lt(splat(-8.673617379884035e-19), x),
            mul(x, alpha),
            add(hi3, t28),
        );
        let t30 = select(lt(x, splat(0.0)), t29, x);
        let t31 = to_bits(abs(alpha));
        let t32 = i64xn::lt(
            i64xn::add(t31, i64xn::splat(0x3e30000000000000)),
            i64xn::splat(0x7c40000000000000),
        );
        let t33 = if i64xn::any::<N>(t32) {
            let mut slow: (_, _, [V<N>; _]) = (t30, t32, [x, alpha]);
            slow_path(F64EluRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t30
        };
        [t33]
    }
}

pub const F64_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Elu x 4 -> f64; f64_elu_scalar_x4(Slice<f64>, Scalar<f64>)),
];

pub struct F64EluFast;
impl Body<2, 1> for F64EluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(6755399441055744.0));
        let t4 = add(mul(n, splat(-0.6931471805598903)), t1);
        let r = add(mul(n, splat(-5.497923018708371e-14)), t4);
        let p = add(mul(splat(2.5043819800752726e-8), r), splat(2.7627421909992715e-7));
        let p1 = add(mul(p, r), splat(2.755744017214195e-6));
        let p2 = add(mul(p1, r), splat(2.4801502057839216e-5));
        let p3 = add(mul(p2, r), splat(0.00019841269682207557));
        let p4 = add(mul(p3, r), splat(0.0013888888933939628));
        let p5 = add(mul(p4, r), splat(0.008333333333405687));
        let p6 = add(mul(p5, r), splat(0.04166666666657083));
        let p7 = add(mul(p6, r), splat(0.16666666666666569));
        let p8 = add(mul(p7, r), splat(0.5000000000000006));
        let t5 = mul(mul(r, r), p8);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t7), x)]
    }
}

pub const F64_ELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64EluFast x 4 -> f64; f64_elu_fast_scalar_x4(Slice<f64>, Scalar<f64>)),
];

pub struct F16Elu;
impl Body<2, 1> for F16Elu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.008337494), r), splat(0.04187657));
        let p1 = add(mul(p, r), splat(0.16666846));
        let p2 = add(mul(p1, r), splat(0.4999938));
        let t4 = mul(mul(r, r), p2);
        let t5 = mul(head, add(t4, r));
        let t6 = add(t5, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t6), x)]
    }
}

pub const F16_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Elu x 1 -> f16; f16_elu_scalar_x1(Slice<f16>, Scalar<f32>)),
];

pub const BF16_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Elu x 4 -> bf16; bf16_elu_scalar_x4(Slice<bf16>, Scalar<f32>)),
];

pub struct F64EluRare2;
impl Body<2, 1> for F64EluRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(y);
        let t2 = i64xn::both(lt(splat(0.0), t1), lt(t1, splat(f64::INFINITY)));
        let t3 = lt(t1, splat(1.7014118346046923e38));
        let t4 = mul(y, select(t3, splat(3.402823669209385e38), splat(0.5)));
        let t5 = max(splat(-38.0), x);
        let shifted = add(mul(t5, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t6 = to_bits(column(four, 0));
        let t7 = i64xn::add(t6, i64xn::shl(index, 45));
        let head = from_bits(t7);
        let hi = add(splat(-1.0), head);
        let n = sub(shifted, splat(52776558133248.0));
        let t8 = add(mul(n, splat(-0.6931471805728506)), t5);
        let hi1 = mul(head, t8);
        let hi2 = add(hi, hi1);
        let hi3 = mul(t4, hi2);
        let t9 = i64xn::and(to_bits(t4), i64xn::splat(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = i64xn::add(to_bits(hi2), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi3);
        let t14 = sub(t4, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(hi2, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let lo1 = add(sub(hi, hi2), hi1);
        let t18 = i64xn::and(to_bits(head), i64xn::splat(0xfffffffff8000000));
        let t19 = from_bits(t18);
        let t20 = i64xn::add(to_bits(t8), i64xn::splat(0x4000000));
        let t21 = from_bits(i64xn::and(t20, i64xn::splat(0xfffffffff8000000)));
        let t22 = sub(mul(t19, t21), hi1);
        let t23 = sub(head, t19);
        let t24 = add(t22, mul(t23, t21));
        let t25 = sub(t8, t21);
        let t26 = add(t24, mul(t19, t25));
        let lo2 = add(t26, mul(t23, t25));
        let t27 = add(mul(n, splat(1.2905320270077144e-11)), column(four, 1));
        let t28 = add(t8, t27);
        let p = add(mul(splat(0.00833333372214694), t28), splat(0.04166667964799768));
        let p1 = add(mul(p, t28), splat(0.16666666666667243));
        let p2 = add(mul(p1, t28), splat(0.49999999999997574));
        let t29 = mul(mul(t28, t28), p2);
        let t30 = mul(head, add(t29, t27));
        let lo3 = add(sub(splat(-1.0), hi), head);
        let t31 = add(add(lo1, lo2), add(t30, lo3));
        let t32 = add(lo, mul(t4, t31));
        let t33 = mul(
            add(hi3, t32),
            select(t3, splat(2.938735877055719e-39), splat(2.0)),
        );
        let t34 = to_bits(abs(t33));
        let t35 = neg(y);
        let t36 = i64xn::and(to_bits(t35), i64xn::splat(0x8000000000000000));
        let t37 = from_bits(i64xn::xor(t34, t36));
        [select(lt(x, splat(0.0)), select(t2, t37, t35), x)]
    }
}
