// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/norms.rs

#[inline(never)]
unsafe fn f32_rms_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f32xn::Lanes: Read<G>,
{
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 2, 1, G>| {
        let count = group.count();
        let eps = group.param(2);
        let [sum] = group.pass(F32RmsNormPass91, []);
        let square = div(sum, count);
        let t1 = add(square, eps);
        let t2 = i32xn::both(le(splat(3.0092655e-36), t1), le(t1, splat(3.4028235e38)));
        let t3 = i32xn::not(t2);
        let [scale1, t9] = if !i32xn::any::<1>(t3) {
            [splat(1.0), t1]
        } else {
            cold();
            let [peak] = slow_pass(F32LayerNormPass82, group, []);
            let t4 = i32xn::and(to_bits(peak), to_bits(splat(f32::INFINITY)));
            let t5 = max(splat(1.1754944e-38), from_bits(t4));
            let unit = div(splat(1.0), min(splat(8.507059e37), t5));
            let [sum1] = slow_pass(F32RmsNormPass92, group, [unit]);
            let square1 = div(sum1, count);
            let t6 = mul(mul(eps, unit), unit);
            let t7 = max(min(splat(1.1754944e-38), eps), t6);
            let t8 = add(square1, t7);
            [select(t3, unit, splat(1.0)), select(t3, t8, t1)]
        };
        let factor = div(splat(1.0), sqrt(t9));
        group.pass(F32RmsNormPass93, [scale1, factor]);
    };
    within_rows(job, kernel)
}

pub const F32_RMS_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_rms_norm_scalar_x4", needs: 0, entry: f32_rms_norm_scalar_x4::<f32> }];

pub const F32_RMS_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f32", feature = "f16"))] Variant { name: "f32_rms_norm_scalar_x4", needs: 0, entry: f32_rms_norm_scalar_x4::<f16> }];

pub const F32_RMS_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f32", feature = "bf16"))] Variant { name: "f32_rms_norm_scalar_x4", needs: 0, entry: f32_rms_norm_scalar_x4::<bf16> }];

pub const F32_RMS_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f32", feature = "f32"))] Variant { name: "f32_rms_norm_scalar_x4", needs: 0, entry: f32_rms_norm_scalar_x4::<f32> }];

#[inline(never)]
unsafe fn f64_rms_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f64xn::Lanes: Read<G>,
{
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 2, 1, G>| {
        let count = group.count();
        let eps = group.param(2);
        let [sum] = group.pass(F64RmsNormPass94, []);
        let square = div(sum, count);
        let t1 = add(square, eps);
        let t2 = i64xn::both(
            le(splat(5.696189077778436e-306), t1),
            le(t1, splat(1.7976931348623157e308)),
        );
        let t3 = i64xn::not(t2);
        let [scale1, t9] = if !i64xn::any::<1>(t3) {
            [splat(1.0), t1]
        } else {
            cold();
            let [peak] = slow_pass(F64LayerNormPass88, group, []);
            let t4 = i64xn::and(to_bits(peak), to_bits(splat(f64::INFINITY)));
            let t5 = max(splat(2.2250738585072014e-308), from_bits(t4));
            let unit = div(splat(1.0), min(splat(4.49423283715579e307), t5));
            let [sum1] = slow_pass(F64RmsNormPass95, group, [unit]);
            let square1 = div(sum1, count);
            let t6 = mul(mul(eps, unit), unit);
            let t7 = max(min(splat(2.2250738585072014e-308), eps), t6);
            let t8 = add(square1, t7);
            [select(t3, unit, splat(1.0)), select(t3, t8, t1)]
        };
        let factor = div(splat(1.0), sqrt(t9));
        group.pass(F64RmsNormPass96, [scale1, factor]);
    };
    within_rows(job, kernel)
}

pub const F64_RMS_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_rms_norm_scalar_x4", needs: 0, entry: f64_rms_norm_scalar_x4::<f64> }];

pub const F64_RMS_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f64", feature = "f16"))] Variant { name: "f64_rms_norm_scalar_x4", needs: 0, entry: f64_rms_norm_scalar_x4::<f16> }];

pub const F64_RMS_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f64", feature = "bf16"))] Variant { name: "f64_rms_norm_scalar_x4", needs: 0, entry: f64_rms_norm_scalar_x4::<bf16> }];

pub const F64_RMS_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f64", feature = "f32"))] Variant { name: "f64_rms_norm_scalar_x4", needs: 0, entry: f64_rms_norm_scalar_x4::<f32> }];

#[inline(never)]
unsafe fn f16_rms_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f32xn::Lanes: Read<G>,
{
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 2, 1, G>| {
        let count = group.count();
        let eps = group.param(2);
        let [sum] = group.pass(F32RmsNormPass91, []);
        let square = div(sum, count);
        let t1 = add(square, eps);
        let t2 = i32xn::both(le(splat(3.0092655e-36), t1), le(t1, splat(3.4028235e38)));
        let t3 = i32xn::not(t2);
        let [scale1, t9] = if !i32xn::any::<1>(t3) {
            [splat(1.0), t1]
        } else {
            cold();
            let [peak] = slow_pass(F32LayerNormPass82, group, []);
            let t4 = i32xn::and(to_bits(peak), to_bits(splat(f32::INFINITY)));
            let t5 = max(splat(1.1754944e-38), from_bits(t4));
            let unit = div(splat(1.0), min(splat(8.507059e37), t5));
            let [sum1] = slow_pass(F32RmsNormPass92, group, [unit]);
            let square1 = div(sum1, count);
            let t6 = mul(mul(eps, unit), unit);
            let t7 = max(min(splat(1.1754944e-38), eps), t6);
            let t8 = add(square1, t7);
            [select(t3, unit, splat(1.0)), select(t3, t8, t1)]
        };
        let factor = div(splat(1.0), sqrt(t9));
        group.pass(F32RmsNormPass93, [scale1, factor]);
    };
    within_rows(job, kernel)
}

pub const F16_RMS_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_rms_norm_scalar_x4", needs: 0, entry: f16_rms_norm_scalar_x4::<f16> }];

pub const F16_RMS_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f16", feature = "f16"))] Variant { name: "f16_rms_norm_scalar_x4", needs: 0, entry: f16_rms_norm_scalar_x4::<f16> }];

pub const F16_RMS_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f16", feature = "bf16"))] Variant { name: "f16_rms_norm_scalar_x4", needs: 0, entry: f16_rms_norm_scalar_x4::<bf16> }];

pub const F16_RMS_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "f16", feature = "f32"))] Variant { name: "f16_rms_norm_scalar_x4", needs: 0, entry: f16_rms_norm_scalar_x4::<f32> }];

#[inline(never)]
unsafe fn bf16_rms_norm_scalar_x4<G: Copy>(job: &Rows)
where
    f32xn::Lanes: Read<G>,
{
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 2, 1, G>| {
        let count = group.count();
        let eps = group.param(2);
        let [sum] = group.pass(F32RmsNormPass91, []);
        let square = div(sum, count);
        let t1 = add(square, eps);
        let t2 = i32xn::both(le(splat(3.0092655e-36), t1), le(t1, splat(3.4028235e38)));
        let t3 = i32xn::not(t2);
        let [scale1, t9] = if !i32xn::any::<1>(t3) {
            [splat(1.0), t1]
        } else {
            cold();
            let [peak] = slow_pass(F32LayerNormPass82, group, []);
            let t4 = i32xn::and(to_bits(peak), to_bits(splat(f32::INFINITY)));
            let t5 = max(splat(1.1754944e-38), from_bits(t4));
            let unit = div(splat(1.0), min(splat(8.507059e37), t5));
            let [sum1] = slow_pass(F32RmsNormPass92, group, [unit]);
            let square1 = div(sum1, count);
            let t6 = mul(mul(eps, unit), unit);
            let t7 = max(min(splat(1.1754944e-38), eps), t6);
            let t8 = add(square1, t7);
            [select(t3, unit, splat(1.0)), select(t3, t8, t1)]
        };
        let factor = div(splat(1.0), sqrt(t9));
        group.pass(F32RmsNormPass93, [scale1, factor]);
    };
    within_rows(job, kernel)
}

pub const BF16_RMS_NORM: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_rms_norm_scalar_x4", needs: 0, entry: bf16_rms_norm_scalar_x4::<bf16> }];

pub const BF16_RMS_NORM_F16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "bf16", feature = "f16"))] Variant { name: "bf16_rms_norm_scalar_x4", needs: 0, entry: bf16_rms_norm_scalar_x4::<f16> }];

pub const BF16_RMS_NORM_BF16: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "bf16", feature = "bf16"))] Variant { name: "bf16_rms_norm_scalar_x4", needs: 0, entry: bf16_rms_norm_scalar_x4::<bf16> }];

pub const BF16_RMS_NORM_F32: &[Variant<RowEntry>] =
    &[#[cfg(all(feature = "bf16", feature = "f32"))] Variant { name: "bf16_rms_norm_scalar_x4", needs: 0, entry: bf16_rms_norm_scalar_x4::<f32> }];

pub struct F32RmsNormPass91;
impl Pass<0, 1> for F32RmsNormPass91 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32LayerNormFold80,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let x = at.operand(0);
        [F32LayerNormFold80::take::<N>(partials[0], x, x)]
    }
}

pub struct F32RmsNormPass92;
impl Pass<1, 1> for F32RmsNormPass92 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32LayerNormFold80,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let unit = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = mul(x, unit);
        [F32LayerNormFold80::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F32RmsNormPass93;
impl Pass<2, 0> for F32RmsNormPass93 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let scale1 = [values[0][0]; N];
        let factor = [values[1][0]; N];
        let x = at.operand(0);
        let gain = at.operand(1);
        let t1 = mul(mul(x, scale1), factor);
        at.store::<N>(mul(t1, gain));
        []
    }
}

pub struct F64RmsNormPass94;
impl Pass<0, 1> for F64RmsNormPass94 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64LayerNormFold86,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f64xn::V<1>; 0],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let x = at.operand(0);
        [F64LayerNormFold86::take::<N>(partials[0], x, x)]
    }
}

pub struct F64RmsNormPass95;
impl Pass<1, 1> for F64RmsNormPass95 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64LayerNormFold86,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let unit = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = mul(x, unit);
        [F64LayerNormFold86::take::<N>(partials[0], t1, t1)]
    }
}

pub struct F64RmsNormPass96;
impl Pass<2, 0> for F64RmsNormPass96 {
    type Lanes = f64xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 2],
        _: [f64xn::V<1>; 0],
    ) -> [f64xn::V<1>; 0] {
        use f64xn::*;
        let scale1 = [values[0][0]; N];
        let factor = [values[1][0]; N];
        let x = at.operand(0);
        let gain = at.operand(1);
        let t1 = mul(mul(x, scale1), factor);
        at.store::<N>(mul(t1, gain));
        []
    }
}
