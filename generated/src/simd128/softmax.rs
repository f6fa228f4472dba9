// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softmax.rs

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F32SoftmaxPass42, [min(t2, t1)]);
        group.pass(F32SoftmaxPass43, [max(splat(0.5), sum)]);
    };
    within_rows(job, kernel)
}

pub const F32_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_softmax_simd128_x4", needs: 0, entry: f32_softmax_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f64xn::*;
    let kernel = |group: Group<Lanes, f64, 1, 2>| {
        let [peak] = group.pass(F64SoftmaxPass44, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F64SoftmaxPass46, [min(t2, t1)]);
        group.pass(F64SoftmaxPass47, [max(splat(0.5), sum)]);
    };
    within_rows(job, kernel)
}

pub const F64_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f64")] Variant { name: "f64_softmax_simd128_x4", needs: 0, entry: f64_softmax_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F16SoftmaxPass49, [min(t2, t1)]);
        let factor = div(splat(1.0), max(splat(0.5), sum));
        group.pass(F16SoftmaxPass50, [min(t2, t1), factor]);
    };
    within_rows(job, kernel)
}

pub const F16_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f16")] Variant { name: "f16_softmax_simd128_x4", needs: 0, entry: f16_softmax_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn bf16_softmax_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, bf16, 1, 4>| {
        let [peak] = group.pass(F32SoftmaxPass40, []);
        let t1 = floor(peak);
        let t2 = max(splat(0.0), sub(t1, splat(20.0)));
        let [sum] = group.pass(F16SoftmaxPass49, [min(t2, t1)]);
        let factor = div(splat(1.0), max(splat(0.5), sum));
        group.pass(F16SoftmaxPass50, [min(t2, t1), factor]);
    };
    within_rows(job, kernel)
}

pub const BF16_SOFTMAX: &[Variant<RowEntry>] =
    &[#[cfg(feature = "bf16")] Variant { name: "bf16_softmax_simd128_x4", needs: 0, entry: bf16_softmax_simd128_x4::<()> }];

pub struct F32SoftmaxPass40;
impl Pass<0, 1> for F32SoftmaxPass40 {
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
        [F32ArgMaxFold28::take::<N>(partials[0], x, x)]
    }
}

pub struct F32SoftmaxFold41;
impl Fold<f32xn::Lanes> for F32SoftmaxFold41 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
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
        let rough = add(t1, exchange(t1, 1));
        let t2 = sub(add(a, rough), rough);
        let t3 = add(t2, exchange(t2, 2));
        let t4 = add(t3, exchange(t3, 1));
        let t5 = sub(a, t2);
        let t6 = add(t5, exchange(t5, 2));
        let t7 = add(t6, exchange(t6, 1));
        [add(t4, t7)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let [lane, lane1, lane2, lane3] = transpose(partials);
        let rough = add(add(lane, lane2), add(lane1, lane3));
        let t1 = sub(add(lane, rough), rough);
        let t2 = sub(add(lane2, rough), rough);
        let t3 = sub(add(lane1, rough), rough);
        let t4 = sub(add(lane3, rough), rough);
        let t5 = add(add(t1, t2), add(t3, t4));
        let t6 = add(sub(lane, t1), sub(lane2, t2));
        let t7 = add(sub(lane1, t3), sub(lane3, t4));
        [add(t5, add(t6, t7))]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F32SoftmaxPass42;
impl Pass<1, 1> for F32SoftmaxPass42 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32SoftmaxFold41,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let shift = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-105.0), sub(x, shift));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.8446744e19)), t2);
        let head = from_bits(t3);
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
        let term = mul(t5, splat(5.421011e-20));
        let t6 = term;
        at.store::<N>(t6);
        [F32SoftmaxFold41::take::<N>(partials[0], t6, t6)]
    }
}

pub struct F32SoftmaxPass43;
impl Pass<1, 0> for F32SoftmaxPass43 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let value = [values[0][0]; N];
        let kept = at.kept();
        at.store::<N>(div(kept, value));
        []
    }
}

pub struct F64SoftmaxPass44;
impl Pass<0, 1> for F64SoftmaxPass44 {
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
        [F64ArgMaxFold34::take::<N>(partials[0], x, x)]
    }
}

pub struct F64SoftmaxFold45;
impl Fold<f64xn::Lanes> for F64SoftmaxFold45 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f64xn::V<1>; 0]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f64xn::V<1>; 9],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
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
        let rough = add(a, exchange(a, 1));
        let t1 = sub(add(a, rough), rough);
        let t2 = add(t1, exchange(t1, 1));
        let t3 = sub(a, t1);
        let t4 = add(t3, exchange(t3, 1));
        [add(t2, t4)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f64xn::V<1>]) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let [lane, lane1] = transpose(partials);
        let rough = add(lane, lane1);
        let t1 = sub(add(lane, rough), rough);
        let t2 = sub(add(lane1, rough), rough);
        let t3 = add(sub(lane, t1), sub(lane1, t2));
        [add(add(t1, t2), t3)]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f64xn::V<1>; 3]) -> [f64xn::V<1>; 2] {
        use f64xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F64SoftmaxPass46;
impl Pass<1, 1> for F64SoftmaxPass46 {
    type Lanes = f64xn::Lanes;
    type Folds = (F64SoftmaxFold45,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        partials: [f64xn::V<1>; 1],
    ) -> [f64xn::V<1>; 1] {
        use f64xn::*;
        let shift = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-746.0), sub(x, shift));
        let shifted = add(mul(t1, splat(1.4426950408889634)), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(3.402823669209385e38)), t2);
        let head = from_bits(t3);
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
        let term = mul(t5, splat(2.938735877055719e-39));
        let t6 = term;
        at.store::<N>(t6);
        [F64SoftmaxFold45::take::<N>(partials[0], t6, t6)]
    }
}

pub struct F64SoftmaxPass47;
impl Pass<1, 0> for F64SoftmaxPass47 {
    type Lanes = f64xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f64xn::V<1>; 1],
        _: [f64xn::V<1>; 0],
    ) -> [f64xn::V<1>; 0] {
        use f64xn::*;
        let value = [values[0][0]; N];
        let kept = at.kept();
        at.store::<N>(div(kept, value));
        []
    }
}

pub struct F16SoftmaxFold48;
impl Fold<f32xn::Lanes> for F16SoftmaxFold48 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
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
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 2;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F16SoftmaxPass49;
impl Pass<1, 1> for F16SoftmaxPass49 {
    type Lanes = f32xn::Lanes;
    type Folds = (F16SoftmaxFold48,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let shift = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-105.0), sub(x, shift));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.8446744e19)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t4 = add(mul(head, rest), head);
        let term = mul(t4, splat(5.421011e-20));
        [F16SoftmaxFold48::take::<N>(partials[0], term, term)]
    }
}

pub struct F16SoftmaxPass50;
impl Pass<2, 0> for F16SoftmaxPass50 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 2],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let shift = [values[0][0]; N];
        let factor = [values[1][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-105.0), sub(x, shift));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.8446744e19)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = add(mul(n, splat(-0.6931472)), t1);
        let p = add(mul(splat(0.041508842), r), splat(0.16789791));
        let p1 = add(mul(p, r), splat(0.5000316));
        let p2 = add(mul(p1, r), splat(0.9999656));
        let rest = mul(r, p2);
        let t4 = add(mul(head, rest), head);
        let term = mul(t4, splat(5.421011e-20));
        at.store::<N>(mul(term, factor));
        []
    }
}
