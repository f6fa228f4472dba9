// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_log_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass35, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F32LogSoftmaxPass48, [peak, shift]);
        let t3 = sub(peak, shift);
        let t4 = f64xn::widen_low(t3);
        let shifted = f64xn::add(
            f64xn::mul(t4, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = f64xn::rows(exp, index);
        let four = f64xn::four_columns(row, 0);
        let t5 = f64xn::to_bits(f64xn::column(four, 0));
        let t6 = i64xn::add(t5, i64xn::shl(index, 45));
        let head = f64xn::from_bits(i64xn::add(t6, i64xn::splat(0x0)));
        let n = f64xn::sub(shifted, f64xn::splat(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat(-0.6931471805599453)), t4);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r),
            f64xn::splat(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t7 = f64xn::add(f64xn::mul(head, rest), head);
        let t8 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t4));
        let low = if i64xn::any::<1>(t8) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t7, t8, [t4]);
            slow_path(F32LogSoftmaxRare50, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t9 = f64xn::widen_high(t3);
        let shifted1 = f64xn::add(
            f64xn::mul(t9, f64xn::splat(1.4426950408889634)),
            f64xn::splat(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(exp, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t10 = f64xn::to_bits(f64xn::column(four1, 0));
        let t11 = i64xn::add(t10, i64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(i64xn::add(t11, i64xn::splat(0x0)));
        let n1 = f64xn::sub(shifted1, f64xn::splat(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat(-0.6931471805599453)), t9);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat(0.49999999992172167), r1),
            f64xn::splat(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t12 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t13 = f64xn::lt(f64xn::splat(690.0), f64xn::abs(t9));
        let high = if i64xn::any::<1>(t13) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t12, t13, [t9]);
            slow_path(F32LogSoftmaxRare50, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t14 = mul(narrow(low, high), splat(4294967300.0));
        let t15 = add(div(others, t14), sub(equals, splat(1.0)));
        let t16 = f64xn::widen_low(t15);
        let sum = f64xn::add(t16, f64xn::splat(1.0));
        let t17 = f64xn::to_bits(sum);
        let t18 = f64xn::to_bits(f64xn::splat(1.0));
        let t19 = i64xn::or(i64xn::and(t17, i64xn::splat(0xfffffffffffff)), t18);
        let m = f64xn::from_bits(t19);
        let index2 = i64xn::shr(f64xn::to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row2 = f64xn::rows(log, index2);
        let four2 = f64xn::four_columns(row2, 0);
        let inverse = f64xn::column(four2, 0);
        let r2 = f64xn::add(f64xn::mul(m, inverse), f64xn::splat(-1.0));
        let t20 = f64xn::sub(f64xn::max(f64xn::splat(1.0), t16), sum);
        let t21 = f64xn::add(t20, f64xn::min(f64xn::splat(1.0), t16));
        let t22 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t23 = i64xn::or(i64xn::shr(t17, 52), t22);
        let k = f64xn::sub(f64xn::from_bits(t23), f64xn::splat(4503599627371519.0));
        let t24 = f64xn::add(f64xn::neg(k), f64xn::splat(6755399441056767.0));
        let t25 = i64xn::shl(f64xn::to_bits(t24), 52);
        let t26 = f64xn::mul(f64xn::mul(t21, inverse), f64xn::from_bits(t25));
        let t27 = f64xn::add(r2, t26);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t27),
            f64xn::splat(0.33333956275769716),
        );
        let p3 = f64xn::add(f64xn::mul(p2, t27), f64xn::splat(-0.5000000159921655));
        let t28 = f64xn::add(f64xn::mul(t27, p3), f64xn::splat(1.0));
        let whole = f64xn::add(
            f64xn::mul(k, f64xn::splat(0.6931471805599453)),
            f64xn::column(four2, 1),
        );
        let t29 = f64xn::add(f64xn::mul(t27, t28), whole);
        let t30 = f64xn::to_bits(f64xn::abs(t29));
        let t31 = i64xn::and(f64xn::to_bits(t16), i64xn::splat(0x8000000000000000));
        let t32 = f64xn::from_bits(i64xn::xor(t30, t31));
        let t33 = i64xn::both(
            f64xn::lt(f64xn::splat(-1.0), t16),
            f64xn::lt(t16, f64xn::splat(1.2676506002282294e30)),
        );
        let t34 = i64xn::not(t33);
        let low1 = if i64xn::any::<1>(t34) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t32, t34, [t16]);
            slow_path(F32LogSoftmaxRare51, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t32
        };
        let t35 = f64xn::widen_high(t15);
        let sum1 = f64xn::add(t35, f64xn::splat(1.0));
        let t36 = f64xn::to_bits(sum1);
        let t37 = i64xn::or(i64xn::and(t36, i64xn::splat(0xfffffffffffff)), t18);
        let m1 = f64xn::from_bits(t37);
        let index3 = i64xn::shr(f64xn::to_bits(m1), 45);
        let row3 = f64xn::rows(log, index3);
        let four3 = f64xn::four_columns(row3, 0);
        let inverse1 = f64xn::column(four3, 0);
        let r3 = f64xn::add(f64xn::mul(m1, inverse1), f64xn::splat(-1.0));
        let t38 = f64xn::sub(f64xn::max(f64xn::splat(1.0), t35), sum1);
        let t39 = f64xn::add(t38, f64xn::min(f64xn::splat(1.0), t35));
        let t40 = i64xn::or(i64xn::shr(t36, 52), t22);
        let k1 = f64xn::sub(f64xn::from_bits(t40), f64xn::splat(4503599627371519.0));
        let t41 = f64xn::add(f64xn::neg(k1), f64xn::splat(6755399441056767.0));
        let t42 = i64xn::shl(f64xn::to_bits(t41), 52);
        let t43 = f64xn::mul(f64xn::mul(t39, inverse1), f64xn::from_bits(t42));
        let t44 = f64xn::add(r3, t43);
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(-0.24911901094448294), t44),
            f64xn::splat(0.33333956275769716),
        );
        let p5 = f64xn::add(f64xn::mul(p4, t44), f64xn::splat(-0.5000000159921655));
        let t45 = f64xn::add(f64xn::mul(t44, p5), f64xn::splat(1.0));
        let whole1 = f64xn::add(
            f64xn::mul(k1, f64xn::splat(0.6931471805599453)),
            f64xn::column(four3, 1),
        );
        let t46 = f64xn::add(f64xn::mul(t44, t45), whole1);
        let t47 = f64xn::to_bits(f64xn::abs(t46));
        let t48 = i64xn::and(f64xn::to_bits(t35), i64xn::splat(0x8000000000000000));
        let t49 = f64xn::from_bits(i64xn::xor(t47, t48));
        let t50 = i64xn::both(
            f64xn::lt(f64xn::splat(-1.0), t35),
            f64xn::lt(t35, f64xn::splat(1.2676506002282294e30)),
        );
        let t51 = i64xn::not(t50);
        let high1 = if i64xn::any::<1>(t51) {
            let mut slow: (_, _, [f64xn::V<1>; _]) = (t49, t51, [t35]);
            slow_path(F32LogSoftmaxRare51, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t49
        };
        let excess = narrow(low1, high1);
        group.pass(F32LogSoftmaxPass49, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F32_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_log_softmax_simd128_x4", needs: 0, entry: f32_log_softmax_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_log_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 2>| {
        let [peak] = group.pass(F64SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F64LogSoftmaxPass53, [peak, shift]);
        let t3 = sub(peak, shift);
        let shifted = add(mul(t3, splat(1.4426950408889634)), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(i64xn::add(t5, i64xn::splat(0x0)));
        let n = sub(shifted, splat(52776558133248.0));
        let t6 = add(mul(n, splat(-0.6931471805728506)), t3);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t6);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t7 = add(mul(head, rest), head);
        let t8 = lt(splat(690.0), abs(t3));
        let t9 = if i64xn::any::<1>(t8) {
            let mut slow: (_, _, [V<1>; _]) = (t7, t8, [t3]);
            slow_path(F64LogSoftmaxRare55, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = div(others, mul(t9, splat(4294967296.0)));
        let t11 = add(t10, sub(equals, splat(1.0)));
        let sum = add(t11, splat(1.0));
        let t12 = to_bits(sum);
        let t13 = i64xn::or(i64xn::shr(t12, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t13), splat(4503599627371519.0));
        let t14 = to_bits(splat(1.0));
        let t15 = i64xn::or(i64xn::and(t12, i64xn::splat(0xfffffffffffff)), t14);
        let m = from_bits(t15);
        let t16 = to_bits(m);
        let index1 = i64xn::shr(t16, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row1 = rows(log, index1);
        let four1 = four_columns(row1, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four1, 1));
        let inverse = column(four1, 0);
        let hi = mul(m, inverse);
        let t17 = from_bits(i64xn::and(t16, i64xn::splat(0xfffffffff8000000)));
        let t18 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t19 = from_bits(i64xn::and(t18, i64xn::splat(0xfffffffff8000000)));
        let t20 = sub(mul(t17, t19), hi);
        let t21 = sub(m, t17);
        let t22 = add(t20, mul(t21, t19));
        let t23 = sub(inverse, t19);
        let t24 = add(t22, mul(t17, t23));
        let lo = add(t24, mul(t21, t23));
        let t25 = sub(sub(splat(1.0), hi), lo);
        let r1 = neg(t25);
        let t26 = sub(max(splat(1.0), t11), sum);
        let t27 = add(t26, min(splat(1.0), t11));
        let t28 = add(neg(k), splat(6755399441056767.0));
        let t29 = i64xn::shl(to_bits(t28), 52);
        let t30 = mul(mul(t27, inverse), from_bits(t29));
        let hi1 = add(r1, t30);
        let p4 = add(mul(splat(0.14190013453524247), hi1), splat(-0.16667276780066617));
        let p5 = add(mul(p4, hi1), splat(0.2000000441749826));
        let p6 = add(mul(p5, hi1), splat(-0.2499999999134512));
        let p7 = add(mul(p6, hi1), splat(0.33333333333288684));
        let p8 = add(mul(p7, hi1), splat(-0.5000000000000003));
        let t31 = mul(mul(hi1, hi1), p8);
        let t32 = add(mul(k, splat(5.497923018708371e-14)), column(four1, 2));
        let lo1 = add(sub(r1, hi1), t30);
        let t33 = add(t31, add(t32, lo1));
        let t34 = add(whole, add(hi1, t33));
        let t35 = to_bits(abs(t34));
        let t36 = i64xn::and(to_bits(t11), i64xn::splat(0x8000000000000000));
        let t37 = from_bits(i64xn::xor(t35, t36));
        let t38 = i64xn::both(
            lt(splat(-1.0), t11),
            lt(t11, splat(1.2676506002282294e30)),
        );
        let t39 = i64xn::not(t38);
        let excess = if i64xn::any::<1>(t39) {
            let mut slow: (_, _, [V<1>; _]) = (t37, t39, [t11]);
            slow_path(F64LogSoftmaxRare56, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t37
        };
        group.pass(F64LogSoftmaxPass54, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F64_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_log_softmax_simd128_x4", needs: 0, entry: f64_log_softmax_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_log_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass35, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSoftmaxPass57, [peak, shift]);
        let t3 = to_bits(splat(1.0));
        let t4 = sub(peak, shift);
        let shifted = add(mul(t4, splat(1.442695)), splat(12582912.0));
        let t5 = i32xn::shl(to_bits(shifted), 23);
        let t6 = i32xn::add(i32xn::add(t3, t5), i32xn::splat(0x0));
        let head = from_bits(t6);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t4);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t7 = add(mul(head, rest), head);
        let t8 = lt(splat(80.0), abs(t4));
        let t9 = if i32xn::any::<1>(t8) {
            let mut slow: (_, _, [V<1>; _]) = (t7, t8, [t4]);
            slow_path(F16LogSoftmaxRare58, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = div(others, mul(t9, splat(4294967300.0)));
        let t11 = add(t10, sub(equals, splat(1.0)));
        let sum = add(t11, splat(1.0));
        let t12 = to_bits(sum);
        let t13 = i32xn::or(i32xn::and(t12, i32xn::splat(0x7fffff)), t3);
        let m = from_bits(t13);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r1 = add(mul(m, inverse), splat(-1.0));
        let t14 = sub(max(splat(1.0), t11), sum);
        let t15 = add(t14, min(splat(1.0), t11));
        let t16 = i32xn::or(i32xn::shr(t12, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t16), splat(8388735.0));
        let t17 = add(neg(k), splat(12583039.0));
        let t18 = i32xn::shl(to_bits(t17), 23);
        let t19 = mul(mul(t15, inverse), from_bits(t18));
        let t20 = add(r1, t19);
        let p3 = add(mul(splat(0.3303266), t20), splat(-0.50010103));
        let t21 = add(mul(t20, p3), splat(1.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t22 = add(mul(t20, t21), whole);
        let t23 = to_bits(abs(t22));
        let t24 = i32xn::and(to_bits(t11), i32xn::splat(0x80000000));
        let t25 = from_bits(i32xn::xor(t23, t24));
        let t26 = i32xn::both(lt(splat(-1.0), t11), lt(t11, splat(1.2676506e30)));
        let t27 = i32xn::not(t26);
        let excess = if i32xn::any::<1>(t27) {
            let mut slow: (_, _, [V<1>; _]) = (t25, t27, [t11]);
            slow_path(F16LogSoftmaxRare59, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        group.pass(F32LogSoftmaxPass49, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const F16_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_log_softmax_simd128_x4", needs: 0, entry: f16_log_softmax_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_log_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass35, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let shift = min(t2, t1);
        let [others, equals] = group.pass(F16LogSoftmaxPass57, [peak, shift]);
        let t3 = to_bits(splat(1.0));
        let t4 = sub(peak, shift);
        let shifted = add(mul(t4, splat(1.442695)), splat(12582912.0));
        let t5 = i32xn::shl(to_bits(shifted), 23);
        let t6 = i32xn::add(i32xn::add(t3, t5), i32xn::splat(0x0));
        let head = from_bits(t6);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t4);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t7 = add(mul(head, rest), head);
        let t8 = lt(splat(80.0), abs(t4));
        let t9 = if i32xn::any::<1>(t8) {
            let mut slow: (_, _, [V<1>; _]) = (t7, t8, [t4]);
            slow_path(F16LogSoftmaxRare58, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = div(others, mul(t9, splat(4294967300.0)));
        let t11 = add(t10, sub(equals, splat(1.0)));
        let sum = add(t11, splat(1.0));
        let t12 = to_bits(sum);
        let t13 = i32xn::or(i32xn::and(t12, i32xn::splat(0x7fffff)), t3);
        let m = from_bits(t13);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r1 = add(mul(m, inverse), splat(-1.0));
        let t14 = sub(max(splat(1.0), t11), sum);
        let t15 = add(t14, min(splat(1.0), t11));
        let t16 = i32xn::or(i32xn::shr(t12, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t16), splat(8388735.0));
        let t17 = add(neg(k), splat(12583039.0));
        let t18 = i32xn::shl(to_bits(t17), 23);
        let t19 = mul(mul(t15, inverse), from_bits(t18));
        let t20 = add(r1, t19);
        let p3 = add(mul(splat(0.3303266), t20), splat(-0.50010103));
        let t21 = add(mul(t20, p3), splat(1.0));
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t22 = add(mul(t20, t21), whole);
        let t23 = to_bits(abs(t22));
        let t24 = i32xn::and(to_bits(t11), i32xn::splat(0x80000000));
        let t25 = from_bits(i32xn::xor(t23, t24));
        let t26 = i32xn::both(lt(splat(-1.0), t11), lt(t11, splat(1.2676506e30)));
        let t27 = i32xn::not(t26);
        let excess = if i32xn::any::<1>(t27) {
            let mut slow: (_, _, [V<1>; _]) = (t25, t27, [t11]);
            slow_path(F16LogSoftmaxRare59, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t25
        };
        group.pass(F32LogSoftmaxPass49, [peak, excess]);
    };
    within_rows(job, kernel)
}

pub const BF16_LOG_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_log_softmax_simd128_x4", needs: 0, entry: bf16_log_softmax_simd128_x4::<()> }];

pub struct F32LogSoftmaxFold47;
impl Fold<f32xn::Lanes> for F32LogSoftmaxFold47 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, b]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [select(eq(a, b), add(partial, splat(1.0)), partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = select(eq(a, b), add(partial, splat(1.0)), partial);
        let t2 = select(eq(a1, b1), add(t1, splat(1.0)), t1);
        let t3 = select(eq(a2, b2), add(t2, splat(1.0)), t2);
        [select(eq(a3, b3), add(t3, splat(1.0)), t3)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(a, exchange(a, 2));
        [add(t1, exchange(t1, 1))]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let [lane, lane1, lane2, lane3] = transpose(partials);
        [add(add(lane, lane2), add(lane1, lane3))]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f32::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F32LogSoftmaxPass48;
impl Pass<2, 2> for F32LogSoftmaxPass48 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32SoftmaxFold36, F32LogSoftmaxFold47);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let peak = [values[0][0]; N];
        let shift = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-127.18071), sub(x, shift));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(i32xn::add(t3, i32xn::splat(0x20000000)));
        let n = sub(shifted, splat(12582912.0));
        let t4 = add(mul(n, splat(-0.69314575)), t1);
        let r = add(mul(n, splat(-1.4286068e-6)), t4);
        let p = add(mul(splat(0.0013836802), r), splat(0.0083692875));
        let p1 = add(mul(p, r), splat(0.041668113));
        let p2 = add(mul(p1, r), splat(0.16666517));
        let p3 = add(mul(p2, r), splat(0.49999994));
        let p4 = add(mul(p3, r), splat(1.0));
        let rest = mul(r, p4);
        let t5 = add(mul(head, rest), head);
        let t6 = select(eq(x, peak), splat(0.0), mul(t5, splat(2.3283064e-10)));
        [
            F32SoftmaxFold36::take::<N>(partials[0], t6, t6),
            F32LogSoftmaxFold47::take::<N>(partials[1], x, peak),
        ]
    }
}

pub struct F32LogSoftmaxPass49;
impl Pass<2, 0> for F32LogSoftmaxPass49 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let peak = [values[0][0]; N];
        let excess = [values[1][0]; N];
        let x = at.operand(0);
        at.store::<N>(sub(sub(x, peak), excess));
        []
    }
}

pub struct F32LogSoftmaxRare50;
impl Body<1, 1> for F32LogSoftmaxRare50 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(i64xn::add(t4, i64xn::splat(0x400000000000000)));
        let head1 = from_bits(i64xn::add(t4, i64xn::splat(0xfc00000000000000)));
        let t5 = select(t2, head, head1);
        let r = add(mul(n, splat(-0.6931471805599453)), t1);
        let p = add(mul(splat(0.49999999992172167), r), splat(1.000000934481945));
        let rest = mul(r, p);
        let t6 = add(mul(t5, rest), t5);
        [mul(t6, select(t2, splat(5.421010862427522e-20), splat(1.8446744073709552e19)))]
    }
}

pub struct F32LogSoftmaxRare51;
impl Body<1, 1> for F32LogSoftmaxRare51 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let sum = add(x, splat(1.0));
        let t1 = lt(sum, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(sum, splat(4503599627370496.0)), sum);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), sum), from_bits(t4), splat(f64::NAN));
        let index = i64xn::shr(to_bits(m), 45);
        let log = &tables::LOG_F64_128_291FE3.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t5 = add(r, splat(0.0));
        let p = add(mul(splat(-0.24911901094448294), t5), splat(0.33333956275769716));
        let p1 = add(mul(p, t5), splat(-0.5000000159921655));
        let t6 = add(mul(t5, p1), splat(1.0));
        let t7 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t8 = sub(from_bits(t7), splat(4503599627371519.0));
        let t9 = select(t1, sub(t8, splat(52.0)), t8);
        let t10 = select(eq(sum, splat(f64::INFINITY)), sum, t9);
        let k = select(eq(sum, splat(0.0)), splat(f64::NEG_INFINITY), t10);
        let whole = add(mul(k, splat(0.6931471805599453)), column(four, 1));
        let t11 = add(mul(t5, t6), whole);
        let t12 = to_bits(abs(t11));
        let t13 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t12, t13))]
    }
}

pub struct F64LogSoftmaxFold52;
impl Fold<f64xn::Lanes> for F64LogSoftmaxFold52 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, b]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [select(eq(a, b), add(partial, splat(1.0)), partial)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = select(eq(a, b), add(partial, splat(1.0)), partial);
        let t2 = select(eq(a1, b1), add(t1, splat(1.0)), t1);
        let t3 = select(eq(a2, b2), add(t2, splat(1.0)), t2);
        [select(eq(a3, b3), add(t3, splat(1.0)), t3)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, exchange(a, 1))]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let [lane, lane1] = transpose(partials);
        [add(lane, lane1)]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f64::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F64LogSoftmaxPass53;
impl Pass<2, 2> for F64LogSoftmaxPass53 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64SoftmaxFold41, F64LogSoftmaxFold52);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 2],
        partials: [f64xn::V<1>; 2],
    ) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let peak = [values[0][0]; N];
        let shift = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-768.1807097779182), sub(x, shift));
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(i64xn::add(t3, i64xn::splat(0x800000000000000)));
        let n = sub(shifted, splat(6755399441055744.0));
        let t4 = add(mul(n, splat(-0.6931471805598903)), t1);
        let r = add(mul(n, splat(-5.497923018708371e-14)), t4);
        let p = add(mul(splat(2.5005983723684062e-8), r), splat(2.763160407242032e-7));
        let p1 = add(mul(p, r), splat(2.755756902700914e-6));
        let p2 = add(mul(p1, r), splat(2.480148953341855e-5));
        let p3 = add(mul(p2, r), splat(0.00019841269528016346));
        let p4 = add(mul(p3, r), splat(0.001388888894686538));
        let p5 = add(mul(p4, r), splat(0.008333333333480413));
        let p6 = add(mul(p5, r), splat(0.04166666666651821));
        let p7 = add(mul(p6, r), splat(0.16666666666666452));
        let p8 = add(mul(p7, r), splat(0.5000000000000012));
        let p9 = add(mul(p8, r), splat(1.0));
        let rest = mul(r, p9);
        let t5 = add(mul(head, rest), head);
        let t6 = select(eq(x, peak), splat(0.0), mul(t5, splat(1.262177448353619e-29)));
        [
            F64SoftmaxFold41::take::<N>(partials[0], t6, t6),
            F64LogSoftmaxFold52::take::<N>(partials[1], x, peak),
        ]
    }
}

pub struct F64LogSoftmaxPass54;
impl Pass<2, 0> for F64LogSoftmaxPass54 {
    type Lanes = f64xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 2],
        _: [f64xn::V<1>; 0],
    ) -> [f64xn::V<1>; 0] {
        use f64xn::*;
        let peak = [values[0][0]; N];
        let excess = [values[1][0]; N];
        let x = at.operand(0);
        at.store::<N>(sub(sub(x, peak), excess));
        []
    }
}

pub struct F64LogSoftmaxRare55;
impl Body<1, 1> for F64LogSoftmaxRare55 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(746.0), max(splat(-746.0), x));
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(52776558133248.0));
        let n = sub(shifted, splat(52776558133248.0));
        let t2 = lt(n, splat(0.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = i64xn::add(t3, i64xn::shl(index, 45));
        let head = from_bits(i64xn::add(t4, i64xn::splat(0x800000000000000)));
        let head1 = from_bits(i64xn::add(t4, i64xn::splat(0xf800000000000000)));
        let t5 = select(t2, head, head1);
        let t6 = add(mul(n, splat(-0.6931471805728506)), t1);
        let r = add(mul(n, splat(1.2905320270077144e-11)), t6);
        let p = add(mul(splat(0.008333332344822919), r), splat(0.04166668113029374));
        let p1 = add(mul(p, r), splat(0.16666666666668217));
        let p2 = add(mul(p1, r), splat(0.4999999999999665));
        let p3 = add(mul(p2, r), splat(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t7 = add(mul(t5, rest), t5);
        [mul(t7, select(t2, splat(2.938735877055719e-39), splat(3.402823669209385e38)))]
    }
}

pub struct F64LogSoftmaxRare56;
impl Body<1, 1> for F64LogSoftmaxRare56 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let sum = add(x, splat(1.0));
        let t1 = lt(sum, splat(2.2250738585072014e-308));
        let t2 = select(t1, mul(sum, splat(4503599627370496.0)), sum);
        let t3 = to_bits(t2);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat(4503599627371519.0));
        let t6 = select(t1, sub(t5, splat(52.0)), t5);
        let t7 = select(eq(sum, splat(f64::INFINITY)), sum, t6);
        let k = select(eq(sum, splat(0.0)), splat(f64::NEG_INFINITY), t7);
        let t8 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = select(le(splat(0.0), sum), from_bits(t8), splat(f64::NAN));
        let t9 = to_bits(m);
        let index = i64xn::shr(t9, 45);
        let log = &tables::LOG_F64_128_4EA1DE.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = add(mul(k, splat(0.6931471805598903)), column(four, 1));
        let inverse = column(four, 0);
        let hi = mul(m, inverse);
        let t10 = from_bits(i64xn::and(t9, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::add(to_bits(inverse), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi);
        let t14 = sub(m, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(inverse, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(splat(1.0), hi), lo);
        let r = neg(t18);
        let hi1 = add(r, splat(0.0));
        let p = add(mul(splat(0.14190013453524247), hi1), splat(-0.16667276780066617));
        let p1 = add(mul(p, hi1), splat(0.2000000441749826));
        let p2 = add(mul(p1, hi1), splat(-0.2499999999134512));
        let p3 = add(mul(p2, hi1), splat(0.33333333333288684));
        let p4 = add(mul(p3, hi1), splat(-0.5000000000000003));
        let t19 = mul(mul(hi1, hi1), p4);
        let t20 = add(mul(k, splat(5.497923018708371e-14)), column(four, 2));
        let lo1 = add(sub(r, hi1), splat(0.0));
        let t21 = add(t19, add(t20, lo1));
        let t22 = add(whole, add(hi1, t21));
        let t23 = to_bits(abs(t22));
        let t24 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t23, t24))]
    }
}

pub struct F16LogSoftmaxPass57;
impl Pass<2, 2> for F16LogSoftmaxPass57 {
    type Lanes = f32xn::Lanes;
    type Folds = (F16SoftmaxFold44, F32LogSoftmaxFold47);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let peak = [values[0][0]; N];
        let shift = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-127.18071), sub(x, shift));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(i32xn::add(t3, i32xn::splat(0x20000000)));
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t4 = add(mul(head, rest), head);
        let t5 = select(eq(x, peak), splat(0.0), mul(t4, splat(2.3283064e-10)));
        [
            F16SoftmaxFold44::take::<N>(partials[0], t5, t5),
            F32LogSoftmaxFold47::take::<N>(partials[1], x, peak),
        ]
    }
}

pub struct F16LogSoftmaxRare58;
impl Body<1, 1> for F16LogSoftmaxRare58 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(105.0), max(splat(-105.0), x));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let t2 = lt(n, splat(0.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let t4 = i32xn::add(to_bits(splat(1.0)), t3);
        let head = from_bits(i32xn::add(t4, i32xn::splat(0x20000000)));
        let head1 = from_bits(i32xn::add(t4, i32xn::splat(0xe0000000)));
        let t5 = select(t2, head, head1);
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t6 = add(mul(t5, rest), t5);
        [mul(t6, select(t2, splat(5.421011e-20), splat(1.8446744e19)))]
    }
}

pub struct F16LogSoftmaxRare59;
impl Body<1, 1> for F16LogSoftmaxRare59 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let sum = add(x, splat(1.0));
        let t1 = lt(sum, splat(1.1754944e-38));
        let t2 = select(t1, mul(sum, splat(8388608.0)), sum);
        let t3 = to_bits(t2);
        let t4 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = select(le(splat(0.0), sum), from_bits(t4), splat(f32::NAN));
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_82E2E5.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let inverse = column(four, 0);
        let r = add(mul(m, inverse), splat(-1.0));
        let t5 = add(r, splat(0.0));
        let p = add(mul(splat(0.3303266), t5), splat(-0.50010103));
        let t6 = add(mul(t5, p), splat(1.0));
        let t7 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let t8 = sub(from_bits(t7), splat(8388735.0));
        let t9 = select(t1, sub(t8, splat(23.0)), t8);
        let t10 = select(eq(sum, splat(f32::INFINITY)), sum, t9);
        let k = select(eq(sum, splat(0.0)), splat(f32::NEG_INFINITY), t10);
        let whole = add(mul(k, splat(0.6931472)), column(four, 1));
        let t11 = add(mul(t5, t6), whole);
        let t12 = to_bits(abs(t11));
        let t13 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t12, t13))]
    }
}
