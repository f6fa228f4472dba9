// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/norms.rs

#[inline(never)]
unsafe fn f32_layer_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f32xn::Lanes: Read<G>,
{
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 3, 1, G>| {
        let count = group.count();
        let eps = group.param(3);
        let [sum, sum1] = group.pass(F32LayerNormPass81, []);
        let mean = div(sum, count);
        let t1 = neg(mean);
        let square = div(sum1, count);
        let variance = add(mul(t1, mean), square);
        let t2 = add(variance, eps);
        let t3 = mul(add(mean, mean), mean);
        let t4 = lt(variance, add(t3, splat(1.1754944e-38)));
        let t5 = eq(sub(splat(0.0), mean), splat(0.0));
        let t6 = i32xn::both(t4, i32xn::not(t5));
        let t7 = i32xn::both(le(splat(3.0092655e-36), t2), le(t2, splat(3.4028235e38)));
        let t8 = i32xn::either(t6, i32xn::not(t7));
        let [scale1, shift, t40, t41] = if !i32xn::any::<1>(t8) {
            [splat(1.0), splat(0.0), t2, mean]
        } else {
            cold();
            let t9 = add(mul(square, splat(8.271806e-25)), eps);
            let t10 = i32xn::both(
                le(splat(3.0092655e-36), t9),
                le(t9, splat(3.4028235e38)),
            );
            let t11 = add(square, eps);
            let t12 = i32xn::both(
                le(splat(3.0092655e-36), t11),
                le(t11, splat(3.4028235e38)),
            );
            let t13 = i32xn::not(i32xn::both(t10, t12));
            let [t16, t17] = if !i32xn::any::<1>(t13) {
                [splat(1.0), t1]
            } else {
                cold();
                let [peak] = slow_pass(F32LayerNormPass82, group, []);
                let t14 = i32xn::and(to_bits(peak), to_bits(splat(f32::INFINITY)));
                let t15 = max(splat(1.1754944e-38), from_bits(t14));
                let unit = div(splat(1.0), min(splat(8.507059e37), t15));
                [select(t13, unit, splat(1.0)), select(t13, splat(0.0), t1)]
            };
            let [sum2, sum3] = slow_pass(F32LayerNormPass83, group, [t16, t17]);
            let mean1 = div(sum2, count);
            let t18 = mul(neg(mean1), mean1);
            let square1 = div(sum3, count);
            let variance1 = add(t18, square1);
            let t19 = mul(add(mean1, mean1), mean1);
            let t20 = lt(variance1, add(t19, splat(1.1754944e-38)));
            let t21 = sub(t17, mean1);
            let t22 = i32xn::not(eq(t21, t17));
            let t23 = i32xn::both(t20, t22);
            let [t34, t35, t36] = if !i32xn::any::<1>(t23) {
                [t17, variance1, mean1]
            } else {
                cold();
                let [sum4, sum5] = slow_pass(F32LayerNormPass83, group, [t16, t21]);
                let mean2 = div(sum4, count);
                let t24 = mul(neg(mean2), mean2);
                let square2 = div(sum5, count);
                let variance2 = add(t24, square2);
                let t25 = mul(add(mean2, mean2), mean2);
                let t26 = lt(variance2, add(t25, splat(1.1754944e-38)));
                let t27 = sub(t21, mean2);
                let t28 = i32xn::not(eq(t27, t21));
                let t29 = i32xn::both(t26, t28);
                let [t31, t32, t33] = if !i32xn::any::<1>(t29) {
                    [t21, variance2, mean2]
                } else {
                    cold();
                    let [sum6, sum7] = slow_pass(F32LayerNormPass83, group, [t16, t27]);
                    let mean3 = div(sum6, count);
                    let t30 = mul(neg(mean3), mean3);
                    let square3 = div(sum7, count);
                    let variance3 = add(t30, square3);
                    [
                        select(t29, t27, t21),
                        select(t29, variance3, variance2),
                        select(t29, mean3, mean2),
                    ]
                };
                [
                    select(t23, t31, t17),
                    select(t23, t32, variance1),
                    select(t23, t33, mean1),
                ]
            };
            let t37 = mul(mul(eps, t16), t16);
            let t38 = max(min(splat(1.1754944e-38), eps), t37);
            let t39 = add(t35, t38);
            [
                select(t8, t16, splat(1.0)),
                select(t8, t34, splat(0.0)),
                select(t8, t39, t2),
                select(t8, t36, mean),
            ]
        };
        let factor = div(splat(1.0), sqrt(t40));
        let t42 = neg(mul(t41, factor));
        group.pass(F32LayerNormPass84, [scale1, shift, factor, t42]);
    };
    within_rows(job, kernel)
}

pub const F32_LAYER_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_layer_norm_scalar_x4", needs: 0, entry: f32_layer_norm_scalar_x4::<f32> }];

pub const F32_LAYER_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f32", feature = "f16"))] Variant { name: "f32_layer_norm_scalar_x4", needs: 0, entry: f32_layer_norm_scalar_x4::<f16> }];

pub const F32_LAYER_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f32", feature = "bf16"))] Variant { name: "f32_layer_norm_scalar_x4", needs: 0, entry: f32_layer_norm_scalar_x4::<bf16> }];

pub const F32_LAYER_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f32", feature = "f32"))] Variant { name: "f32_layer_norm_scalar_x4", needs: 0, entry: f32_layer_norm_scalar_x4::<f32> }];

#[inline(never)]
unsafe fn f64_layer_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f64xn::Lanes: Read<G>,
{
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 3, 1, G>| {
        let count = group.count();
        let eps = group.param(3);
        let [sum, sum1] = group.pass(F64LayerNormPass87, []);
        let mean = div(sum, count);
        let t1 = neg(mean);
        let square = div(sum1, count);
        let variance = add(mul(t1, mean), square);
        let t2 = add(variance, eps);
        let t3 = mul(add(mean, mean), mean);
        let t4 = lt(variance, add(t3, splat(2.2250738585072014e-308)));
        let t5 = eq(sub(splat(0.0), mean), splat(0.0));
        let t6 = i64xn::both(t4, i64xn::not(t5));
        let t7 = i64xn::both(
            le(splat(5.696189077778436e-306), t2),
            le(t2, splat(1.7976931348623157e308)),
        );
        let t8 = i64xn::either(t6, i64xn::not(t7));
        let [scale1, shift, t40, t41] = if !i64xn::any::<1>(t8) {
            [splat(1.0), splat(0.0), t2, mean]
        } else {
            cold();
            let t9 = add(mul(square, splat(2.8698592549372254e-42)), eps);
            let t10 = i64xn::both(
                le(splat(5.696189077778436e-306), t9),
                le(t9, splat(1.7976931348623157e308)),
            );
            let t11 = add(square, eps);
            let t12 = i64xn::both(
                le(splat(5.696189077778436e-306), t11),
                le(t11, splat(1.7976931348623157e308)),
            );
            let t13 = i64xn::not(i64xn::both(t10, t12));
            let [t16, t17] = if !i64xn::any::<1>(t13) {
                [splat(1.0), t1]
            } else {
                cold();
                let [peak] = slow_pass(F64LayerNormPass88, group, []);
                let t14 = i64xn::and(to_bits(peak), to_bits(splat(f64::INFINITY)));
                let t15 = max(splat(2.2250738585072014e-308), from_bits(t14));
                let unit = div(splat(1.0), min(splat(4.49423283715579e307), t15));
                [select(t13, unit, splat(1.0)), select(t13, splat(0.0), t1)]
            };
            let [sum2, sum3] = slow_pass(F64LayerNormPass89, group, [t16, t17]);
            let mean1 = div(sum2, count);
            let t18 = mul(neg(mean1), mean1);
            let square1 = div(sum3, count);
            let variance1 = add(t18, square1);
            let t19 = mul(add(mean1, mean1), mean1);
            let t20 = lt(variance1, add(t19, splat(2.2250738585072014e-308)));
            let t21 = sub(t17, mean1);
            let t22 = i64xn::not(eq(t21, t17));
            let t23 = i64xn::both(t20, t22);
            let [t34, t35, t36] = if !i64xn::any::<1>(t23) {
                [t17, variance1, mean1]
            } else {
                cold();
                let [sum4, sum5] = slow_pass(F64LayerNormPass89, group, [t16, t21]);
                let mean2 = div(sum4, count);
                let t24 = mul(neg(mean2), mean2);
                let square2 = div(sum5, count);
                let variance2 = add(t24, square2);
                let t25 = mul(add(mean2, mean2), mean2);
                let t26 = lt(variance2, add(t25, splat(2.2250738585072014e-308)));
                let t27 = sub(t21, mean2);
                let t28 = i64xn::not(eq(t27, t21));
                let t29 = i64xn::both(t26, t28);
                let [t31, t32, t33] = if !i64xn::any::<1>(t29) {
                    [t21, variance2, mean2]
                } else {
                    cold();
                    let [sum6, sum7] = slow_pass(F64LayerNormPass89, group, [t16, t27]);
                    let mean3 = div(sum6, count);
                    let t30 = mul(neg(mean3), mean3);
                    let square3 = div(sum7, count);
                    let variance3 = add(t30, square3);
                    [
                        select(t29, t27, t21),
                        select(t29, variance3, variance2),
                        select(t29, mean3, mean2),
                    ]
                };
                [
                    select(t23, t31, t17),
                    select(t23, t32, variance1),
                    select(t23, t33, mean1),
                ]
            };
            let t37 = mul(mul(eps, t16), t16);
            let t38 = max(min(splat(2.2250738585072014e-308), eps), t37);
            let t39 = add(t35, t38);
            [
                select(t8, t16, splat(1.0)),
                select(t8, t34, splat(0.0)),
                select(t8, t39, t2),
                select(t8, t36, mean),
            ]
        };
        let factor = div(splat(1.0), sqrt(t40));
        let t42 = neg(mul(t41, factor));
        group.pass(F64LayerNormPass90, [scale1, shift, factor, t42]);
    };
    within_rows(job, kernel)
}

pub const F64_LAYER_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_layer_norm_scalar_x4", needs: 0, entry: f64_layer_norm_scalar_x4::<f64> }];

pub const F64_LAYER_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f64", feature = "f16"))] Variant { name: "f64_layer_norm_scalar_x4", needs: 0, entry: f64_layer_norm_scalar_x4::<f16> }];

pub const F64_LAYER_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f64", feature = "bf16"))] Variant { name: "f64_layer_norm_scalar_x4", needs: 0, entry: f64_layer_norm_scalar_x4::<bf16> }];

pub const F64_LAYER_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f64", feature = "f32"))] Variant { name: "f64_layer_norm_scalar_x4", needs: 0, entry: f64_layer_norm_scalar_x4::<f32> }];

#[inline(never)]
unsafe fn f16_layer_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f32xn::Lanes: Read<G>,
{
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 3, 1, G>| {
        let count = group.count();
        let eps = group.param(3);
        let [sum, sum1] = group.pass(F32LayerNormPass81, []);
        let mean = div(sum, count);
        let t1 = neg(mean);
        let square = div(sum1, count);
        let variance = add(mul(t1, mean), square);
        let t2 = add(variance, eps);
        let t3 = mul(add(mean, mean), mean);
        let t4 = lt(variance, add(t3, splat(1.1754944e-38)));
        let t5 = eq(sub(splat(0.0), mean), splat(0.0));
        let t6 = i32xn::both(t4, i32xn::not(t5));
        let t7 = i32xn::both(le(splat(3.0092655e-36), t2), le(t2, splat(3.4028235e38)));
        let t8 = i32xn::either(t6, i32xn::not(t7));
        let [scale1, shift, t40, t41] = if !i32xn::any::<1>(t8) {
            [splat(1.0), splat(0.0), t2, mean]
        } else {
            cold();
            let t9 = add(mul(square, splat(8.271806e-25)), eps);
            let t10 = i32xn::both(
                le(splat(3.0092655e-36), t9),
                le(t9, splat(3.4028235e38)),
            );
            let t11 = add(square, eps);
            let t12 = i32xn::both(
                le(splat(3.0092655e-36), t11),
                le(t11, splat(3.4028235e38)),
            );
            let t13 = i32xn::not(i32xn::both(t10, t12));
            let [t16, t17] = if !i32xn::any::<1>(t13) {
                [splat(1.0), t1]
            } else {
                cold();
                let [peak] = slow_pass(F32LayerNormPass82, group, []);
                let t14 = i32xn::and(to_bits(peak), to_bits(splat(f32::INFINITY)));
                let t15 = max(splat(1.1754944e-38), from_bits(t14));
                let unit = div(splat(1.0), min(splat(8.507059e37), t15));
                [select(t13, unit, splat(1.0)), select(t13, splat(0.0), t1)]
            };
            let [sum2, sum3] = slow_pass(F32LayerNormPass83, group, [t16, t17]);
            let mean1 = div(sum2, count);
            let t18 = mul(neg(mean1), mean1);
            let square1 = div(sum3, count);
            let variance1 = add(t18, square1);
            let t19 = mul(add(mean1, mean1), mean1);
            let t20 = lt(variance1, add(t19, splat(1.1754944e-38)));
            let t21 = sub(t17, mean1);
            let t22 = i32xn::not(eq(t21, t17));
            let t23 = i32xn::both(t20, t22);
            let [t34, t35, t36] = if !i32xn::any::<1>(t23) {
                [t17, variance1, mean1]
            } else {
                cold();
                let [sum4, sum5] = slow_pass(F32LayerNormPass83, group, [t16, t21]);
                let mean2 = div(sum4, count);
                let t24 = mul(neg(mean2), mean2);
                let square2 = div(sum5, count);
                let variance2 = add(t24, square2);
                let t25 = mul(add(mean2, mean2), mean2);
                let t26 = lt(variance2, add(t25, splat(1.1754944e-38)));
                let t27 = sub(t21, mean2);
                let t28 = i32xn::not(eq(t27, t21));
                let t29 = i32xn::both(t26, t28);
                let [t31, t32, t33] = if !i32xn::any::<1>(t29) {
                    [t21, variance2, mean2]
                } else {
                    cold();
                    let [sum6, sum7] = slow_pass(F32LayerNormPass83, group, [t16, t27]);
                    let mean3 = div(sum6, count);
                    let t30 = mul(neg(mean3), mean3);
                    let square3 = div(sum7, count);
                    let variance3 = add(t30, square3);
                    [
                        select(t29, t27, t21),
                        select(t29, variance3, variance2),
                        select(t29, mean3, mean2),
                    ]
                };
                [
                    select(t23, t31, t17),
                    select(t23, t32, variance1),
                    select(t23, t33, mean1),
                ]
            };
            let t37 = mul(mul(eps, t16), t16);
            let t38 = max(min(splat(1.1754944e-38), eps), t37);
            let t39 = add(t35, t38);
            [
                select(t8, t16, splat(1.0)),
                select(t8, t34, splat(0.0)),
                select(t8, t39, t2),
                select(t8, t36, mean),
            ]
        };
        let factor = div(splat(1.0), sqrt(t40));
        let t42 = neg(mul(t41, factor));
        group.pass(F32LayerNormPass84, [scale1, shift, factor, t42]);
    };
    within_rows(job, kernel)
}

pub const F16_LAYER_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_layer_norm_scalar_x4", needs: 0, entry: f16_layer_norm_scalar_x4::<f16> }];

pub const F16_LAYER_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f16", feature = "f16"))] Variant { name: "f16_layer_norm_scalar_x4", needs: 0, entry: f16_layer_norm_scalar_x4::<f16> }];

pub const F16_LAYER_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f16", feature = "bf16"))] Variant { name: "f16_layer_norm_scalar_x4", needs: 0, entry: f16_layer_norm_scalar_x4::<bf16> }];

pub const F16_LAYER_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f16", feature = "f32"))] Variant { name: "f16_layer_norm_scalar_x4", needs: 0, entry: f16_layer_norm_scalar_x4::<f32> }];

#[inline(never)]
unsafe fn bf16_layer_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f32xn::Lanes: Read<G>,
{
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 3, 1, G>| {
        let count = group.count();
        let eps = group.param(3);
        let [sum, sum1] = group.pass(F32LayerNormPass81, []);
        let mean = div(sum, count);
        let t1 = neg(mean);
        let square = div(sum1, count);
        let variance = add(mul(t1, mean), square);
        let t2 = add(variance, eps);
        let t3 = mul(add(mean, mean), mean);
        let t4 = lt(variance, add(t3, splat(1.1754944e-38)));
        let t5 = eq(sub(splat(0.0), mean), splat(0.0));
        let t6 = i32xn::both(t4, i32xn::not(t5));
        let t7 = i32xn::both(le(splat(3.0092655e-36), t2), le(t2, splat(3.4028235e38)));
        let t8 = i32xn::either(t6, i32xn::not(t7));
        let [scale1, shift, t40, t41] = if !i32xn::any::<1>(t8) {
            [splat(1.0), splat(0.0), t2, mean]
        } else {
            cold();
            let t9 = add(mul(square, splat(8.271806e-25)), eps);
            let t10 = i32xn::both(
                le(splat(3.0092655e-36), t9),
                le(t9, splat(3.4028235e38)),
            );
            let t11 = add(square, eps);
            let t12 = i32xn::both(
                le(splat(3.0092655e-36), t11),
                le(t11, splat(3.4028235e38)),
            );
            let t13 = i32xn::not(i32xn::both(t10, t12));
            let [t16, t17] = if !i32xn::any::<1>(t13) {
                [splat(1.0), t1]
            } else {
                cold();
                let [peak] = slow_pass(F32LayerNormPass82, group, []);
                let t14 = i32xn::and(to_bits(peak), to_bits(splat(f32::INFINITY)));
                let t15 = max(splat(1.1754944e-38), from_bits(t14));
                let unit = div(splat(1.0), min(splat(8.507059e37), t15));
                [select(t13, unit, splat(1.0)), select(t13, splat(0.0), t1)]
            };
            let [sum2, sum3] = slow_pass(F32LayerNormPass83, group, [t16, t17]);
            let mean1 = div(sum2, count);
            let t18 = mul(neg(mean1), mean1);
            let square1 = div(sum3, count);
            let variance1 = add(t18, square1);
            let t19 = mul(add(mean1, mean1), mean1);
            let t20 = lt(variance1, add(t19, splat(1.1754944e-38)));
            let t21 = sub(t17, mean1);
            let t22 = i32xn::not(eq(t21, t17));
            let t23 = i32xn::both(t20, t22);
            let [t34, t35, t36] = if !i32xn::any::<1>(t23) {
                [t17, variance1, mean1]
            } else {
                cold();
                let [sum4, sum5] = slow_pass(F32LayerNormPass83, group, [t16, t21]);
                let mean2 = div(sum4, count);
                let t24 = mul(neg(mean2), mean2);
                let square2 = div(sum5, count);
                let variance2 = add(t24, square2);
                let t25 = mul(add(mean2, mean2), mean2);
                let t26 = lt(variance2, add(t25, splat(1.1754944e-38)));
                let t27 = sub(t21, mean2);
                let t28 = i32xn::not(eq(t27, t21));
                let t29 = i32xn::both(t26, t28);
                let [t31, t32, t33] = if !i32xn::any::<1>(t29) {
                    [t21, variance2, mean2]
                } else {
                    cold();
                    let [sum6, sum7] = slow_pass(F32LayerNormPass83, group, [t16, t27]);
                    let mean3 = div(sum6, count);
                    let t30 = mul(neg(mean3), mean3);
                    let square3 = div(sum7, count);
                    let variance3 = add(t30, square3);
                    [
                        select(t29, t27, t21),
                        select(t29, variance3, variance2),
                        select(t29, mean3, mean2),
                    ]
                };
                [
                    select(t23, t31, t17),
                    select(t23, t32, variance1),
                    select(t23, t33, mean1),
                ]
            };
            let t37 = mul(mul(eps, t16), t16);
            let t38 = max(min(splat(1.1754944e-38), eps), t37);
            let t39 = add(t35, t38);
            [
                select(t8, t16, splat(1.0)),
                select(t8, t34, splat(0.0)),
                select(t8, t39, t2),
                select(t8, t36, mean),
            ]
        };
        let factor = div(splat(1.0), sqrt(t40));
        let t42 = neg(mul(t41, factor));
        group.pass(F32LayerNormPass84, [scale1, shift, factor, t42]);
    };
    within_rows(job, kernel)
}

pub const BF16_LAYER_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_layer_norm_scalar_x4", needs: 0, entry: bf16_layer_norm_scalar_x4::<bf16> }];

pub const BF16_LAYER_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "bf16", feature = "f16"))] Variant { name: "bf16_layer_norm_scalar_x4", needs: 0, entry: bf16_layer_norm_scalar_x4::<f16> }];

pub const BF16_LAYER_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "bf16", feature = "bf16"))] Variant { name: "bf16_layer_norm_scalar_x4", needs: 0, entry: bf16_layer_norm_scalar_x4::<bf16> }];

pub const BF16_LAYER_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "bf16", feature = "f32"))] Variant { name: "bf16_layer_norm_scalar_x4", needs: 0, entry: bf16_layer_norm_scalar_x4::<f32> }];

pub struct F32LayerNormFold79;
impl Fold<f32xn::Lanes> for F32LayerNormFold79 {
    #[inline]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(partial, a)]
    }

    #[inline]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
    }

    #[inline]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [a]
    }

    #[inline]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 4;

    #[inline]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f32::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F32LayerNormFold80;
impl Fold<f32xn::Lanes> for F32LayerNormFold80 {
    #[inline]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    unsafe fn one([partial, a, b]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(mul(a, b), partial)]
    }

    #[inline]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(mul(a1, b1), mul(a, b));
        let t2 = add(mul(a2, b2), t1);
        let t3 = add(mul(a3, b3), t2);
        [add(partial, t3)]
    }

    #[inline]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [a]
    }

    #[inline]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 4;

    #[inline]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f32::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F32LayerNormPass81;
impl Pass<0, 2> for F32LayerNormPass81 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32LayerNormFold79, F32LayerNormFold80);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let x = at.operand(0);
        [
            F32LayerNormFold79::take::<N>(partials[0], x, x),
            F32LayerNormFold80::take::<N>(partials[1], x, x),
        ]
    }
}

pub struct F32LayerNormPass82;
impl Pass<0, 1> for F32LayerNormPass82 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32ArgMaxFold28,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        let t1 = abs(x);
        [F32ArgMaxFold28::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F32LayerNormPass83;
impl Pass<2, 2> for F32LayerNormPass83 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32LayerNormFold79, F32LayerNormFold80);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        partials: [f32xn::V<1>; 2],
    ) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let value = [values[0][0]; N];
        let value1 = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = add(mul(x, value), value1);
        [
            F32LayerNormFold79::take::<N>(partials[0], t1, t1),
            F32LayerNormFold80::take::<N>(partials[1], t1, t1),
        ]
    }
}

pub struct F32LayerNormPass84;
impl Pass<4, 0> for F32LayerNormPass84 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 4],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let scale1 = [values[0][0]; N];
        let shift = [values[1][0]; N];
        let factor = [values[2][0]; N];
        let value = [values[3][0]; N];
        let x = at.operand(0);
        let gain = at.operand(1);
        let offset = at.operand(2);
        let t1 = add(mul(x, scale1), shift);
        let normalised = add(mul(t1, factor), value);
        at.store::<N>(add(mul(normalised, gain), offset));
        []
    }
}

pub struct F64LayerNormFold85;
impl Fold<f64xn::Lanes> for F64LayerNormFold85 {
    #[inline]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(partial, a)]
    }

    #[inline]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
    }

    #[inline]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [a]
    }

    #[inline]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 4;

    #[inline]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f64::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F64LayerNormFold86;
impl Fold<f64xn::Lanes> for F64LayerNormFold86 {
    #[inline]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    unsafe fn one([partial, a, b]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(mul(a, b), partial)]
    }

    #[inline]
    unsafe fn four(
        [partial, a, a1, a2, a3, b, b1, b2, b3]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(mul(a1, b1), mul(a, b));
        let t2 = add(mul(a2, b2), t1);
        let t3 = add(mul(a3, b3), t2);
        [add(partial, t3)]
    }

    #[inline]
    unsafe fn join([a, b]: [f64xn::V<1>; 2]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(a, b)]
    }

    #[inline]
    unsafe fn lanes([a]: [f64xn::V<1>; 1]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [a]
    }

    #[inline]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        [f64xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 4;

    #[inline]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        let t1 = lt(abs(error), splat(f64::INFINITY));
        [sum, select(t1, error, splat(0.0))]
    }
}

pub struct F64LayerNormPass87;
impl Pass<0, 2> for F64LayerNormPass87 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64LayerNormFold85, F64LayerNormFold86);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 2],
    ) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let x = at.operand(0);
        [
            F64LayerNormFold85::take::<N>(partials[0], x, x),
            F64LayerNormFold86::take::<N>(partials[1], x, x),
        ]
    }
}

pub struct F64LayerNormPass88;
impl Pass<0, 1> for F64LayerNormPass88 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64ArgMaxFold34,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        let t1 = abs(x);
        [F64ArgMaxFold34::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F64LayerNormPass89;
impl Pass<2, 2> for F64LayerNormPass89 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64LayerNormFold85, F64LayerNormFold86);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 2],
        partials: [f64xn::V<1>; 2],
    ) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let value = [values[0][0]; N];
        let value1 = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = add(mul(x, value), value1);
        [
            F64LayerNormFold85::take::<N>(partials[0], t1, t1),
            F64LayerNormFold86::take::<N>(partials[1], t1, t1),
        ]
    }
}

pub struct F64LayerNormPass90;
impl Pass<4, 0> for F64LayerNormPass90 {
    type Lanes = f64xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 4],
        _: [f64xn::V<1>; 0],
    ) -> [f64xn::V<1>; 0] {
        use f64xn::*;
        let scale1 = [values[0][0]; N];
        let shift = [values[1][0]; N];
        let factor = [values[2][0]; N];
        let value = [values[3][0]; N];
        let x = at.operand(0);
        let gain = at.operand(1);
        let offset = at.operand(2);
        let t1 = add(mul(x, scale1), shift);
        let normalised = add(mul(t1, factor), value);
        at.store::<N>(add(mul(normalised, gain), offset));
        []
    }
}
